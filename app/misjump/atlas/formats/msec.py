"""MSEC metadata, a keyword and its value on each line, as the element that its XML would be."""

import re
from collections.abc import Iterator

from misjump.atlas.formats.cells import UWP
from misjump.atlas.formats.report import Report, quoted, without_terminal_codes
from misjump.atlas.formats.xml_tree import MOST_ELEMENTS, Element

_TELLING_LINE = re.compile(
    r"^(?:(?:border|region|label)[ \t]+[0-9]{4}\b|route[ \t]+[-+0-9]|ally[ \t]+\S\S[ \t])",
    re.IGNORECASE | re.MULTILINE,
).search
_SECTOR_LINE = re.compile(r"^sector[ \t]+\S", re.IGNORECASE | re.MULTILINE).search
_SUBSECTOR_LINE = re.compile(r"^[a-p](?:[ \t]|$)", re.IGNORECASE | re.MULTILINE).search
_END = r"(?:([-+]?[0-9]) ([-+]?[0-9]) )?([0-9]{4})"
_ROUTE = re.compile(rf"{_END} {_END}(?: (\S+))?").fullmatch
_ROUTE_KEYS = ("StartOffsetX", "StartOffsetY", "Start", "EndOffsetX", "EndOffsetY", "End", "Color")
_UNUSED_KEYWORDS = re.compile("domain|alpha|beta|gamma|delta|base|[0-9]{4}").fullmatch
_UNUSED_OPTIONS = frozenset({"", "left", "right", "subsec", "quad", "sect", "custom"})
_LOW = "0.85"


def looks_like_msec(text: str) -> bool:
    has_keywords = _TELLING_LINE(text) or (_SECTOR_LINE(text) and _SUBSECTOR_LINE(text))
    return bool(has_keywords) and not re.search(UWP, text)


def parse_msec(text: str, report: Report) -> Element:
    if text.count("\n") > MOST_ELEMENTS:
        raise report.error(0, f"is longer than the limit of {MOST_ELEMENTS:,} lines")
    sector = Element("Sector", 0, {})
    for line, (first, *words) in _statements(without_terminal_codes(text)):
        keyword = first.lower()
        if element := _element(line, keyword, words):
            sector.children.append(element)
        elif not _UNUSED_KEYWORDS(keyword):
            report.warn(line, f"{quoted(' '.join((first, *words)))} is not MSEC; skipped")
    if not sector.children:
        raise report.error(0, "is not sector metadata in XML, JSON or MSEC")
    return sector


def _statements(text: str) -> Iterator[tuple[int, list[str]]]:
    """An indented line carries on the one above."""
    start, words = 0, list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip()[:1] in {"", "#"}:
            continue
        if words and not line[0].isspace():
            yield start, words
            words = []
        start = start if words else number
        words += line.split()
    if words:
        yield start, words


def _element(line: int, keyword: str, words: list[str]) -> Element | None:
    def made(tag: str, attributes: dict[str, str], text: list[str]) -> Element:
        return Element(tag, line, attributes, pieces=[" ".join(text)])

    if keyword == "sector":
        return made("Name", {}, words)
    if re.fullmatch("[a-p]", keyword):
        return made("Subsector", {"Index": keyword}, words)
    if not words:
        return None
    if keyword == "ally":
        return made("Allegiance", {"Code": words[0]}, words[1:])
    if keyword in {"border", "region"}:
        if words[-1][0].isdigit():
            return made(keyword.title(), {}, words)
        return made(keyword.title(), {"Color": words[-1]}, words[:-1])
    if keyword == "route" and (route := _ROUTE(" ".join(words))):
        return made("Route", dict(zip(_ROUTE_KEYS, route.groups(""), strict=True)), [])
    if keyword == "label":
        return made("Label", _label_attributes(words[0]), words[1:])
    return None


def _label_attributes(word: str) -> dict[str, str]:
    number, *options = re.split("[,/]", word)
    attributes = {"Hex": number}
    for option in map(str.lower, options):
        if option in {"small", "large"}:
            attributes["Size"] = option
        elif option == "low":
            attributes["OffsetY"] = _LOW
        elif re.fullmatch("[-+]?[0-9]{1,4}", option):
            attributes["OffsetY"] = str(int(option) / 100)
        elif option not in _UNUSED_OPTIONS:
            attributes["Color"] = option
    return attributes
