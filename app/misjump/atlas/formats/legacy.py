"""Data without a header: legacy SEC, and the many home-made layouts that resemble it.

A hex and a UWP anchor each row, and the PBG divides what follows. A lone letter may be a base,
a zone or a gas giant, so the whole file is looked over before any row is read.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from misjump.atlas.formats.cells import LEGACY_BASES, UWP, WORD, ZONE_WORDS, Field, Line, Row
from misjump.atlas.formats.report import Report, quoted

_NAME_FIRST = re.compile(rf"([0-9]{{4}})[ ,;|]+((?i:{UWP}))(?![^ ,;|])").search
_HEX_FIRST = re.compile(rf"[ |]*([0-9]{{4}})[ ,;:|]+(.*?)[ ,;|]((?i:{UWP}))(?![^ ,;|])").match
_DAMAGED = re.compile(
    rf"(?<!\S){UWP}(?!\S)|[0-9]{{4}} +(?=(?:\S*?[0-9?]){{3}})[A-Za-z?][\w?-]{{4,11}}(?!\S)"
    r"|[0-9]{4} +\S{5,8}-\S(?!\S)"
).search
_DELIMITER = re.compile(rf'{UWP}"?([,;])').search
_SPARE_COLUMNS = re.compile(r"\w\w +-+ +\S+ +.*\||\| +- +\w{4}").search
_LONE_LETTER = re.compile(r"   ([A-Z])(?:  +| +[A-Z] +)$").search
_MAP_ART = re.compile(r"[\\/|_].*[\\/|_]").search
_PBG = (
    re.compile(r"(?<![^ ,;])([0-9X?][0-9A-Z?]{2})(?![^ ,;])").search,
    re.compile(r"(?<![^ ,;])([A-F][0-9A-F][0-9])(?= +\S\S| *$)").search,
    # Run together with the zone before it or the allegiance after it.
    re.compile(r"(?<![^ ,;])[ARGUF]?([0-9]{3})(?=(?:[A-Za-z-][\w-]{1,3})?(?: |$))").search,
)
_STAR = re.compile(r"(?<!\S)[(\[*]?[OBAFGKM][0-9] ?(?:I[ab]|I{1,3}|IV|VI{0,2}|D)\b")
_TRADE_CODES = "Ag As Ba Cp Cs Cx De Fl Ga Hi Ht Ic In Lo Lt Na Ni Po Ri Va Wa"
_TRADE_CODE = re.compile(rf"\b(?:{_TRADE_CODES.replace(' ', '|')})\b").search
_SHOUTED_CODES = frozenset(_TRADE_CODES.upper().split())
_SERIAL_NAME = re.compile(r"[A-P]-[0-9]{1,3}").fullmatch
_SOLOMANI_BASES = {"F": "K", "K": "KM"}
_ZONE_LETTERS = frozenset("GARBFU-")
_PLAIN_ZONES = frozenset({"A", "R", *ZONE_WORDS})
_ROWS_SAMPLED = 60
_NO_EXTENSIONS = ("",) * (len(Field) - Field.IMPORTANCE)


class _Parts(NamedTuple):
    line: int
    hex: str
    name: str
    uwp: str
    middle: str
    """Bases, remarks and zone, with their padding."""
    pbg: str
    end: str
    """Allegiance and stars."""


class _Middle(NamedTuple):
    bases: str
    remarks: str
    zone: str
    allegiance: str = ""
    gas_giant: bool = False


class _Layout:
    """What the rows of a file, taken together, show about its columns."""

    def __init__(self, rows: Sequence[_Parts]) -> None:
        middles = {row.middle for row in rows}
        codes = (code.start() for middle in middles if (code := _TRADE_CODE(middle)))
        self._remarks_start = min(codes, default=0)
        self._zone_is_beside_pbg = any(re.search(r"   [AR] {1,2}$", middle) for middle in middles)

    def read(self, middle: str, before_pbg: bool) -> _Middle:
        words = WORD.findall(middle)
        indent = len(middle) - len(middle.lstrip(" "))
        bases = words.pop(0) if words and self._is_bases(words[0], indent) else ""
        if not before_pbg:
            return _without_pbg(bases, words)
        padding = len(middle) - len(middle.rstrip(" "))
        zone = words.pop() if words and self._is_zone(words[-1], padding) else ""
        return _Middle(bases, " ".join(words), zone)

    def _is_bases(self, word: str, indent: int) -> bool:
        if word in _SHOUTED_CODES:
            return indent < min(3, self._remarks_start)
        is_letters = word.isalpha() and word.isupper() and word not in ZONE_WORDS
        return indent < max(3, self._remarks_start) and (len(word) == 1 or is_letters)

    def _is_zone(self, word: str, padding: int) -> bool:
        if word.upper() in ZONE_WORDS or (padding <= 2 and word in _ZONE_LETTERS):
            return True
        return word in _PLAIN_ZONES and not self._zone_is_beside_pbg


def legacy_rows(lines: Sequence[Line], report: Report) -> Iterator[Row]:
    hex_leads = _hex_leads(lines)
    rows = [parts for line in lines if (parts := _parts(line, hex_leads, report))]
    if dashed := next((row for row in rows if _SPARE_COLUMNS(f"{row.middle}|{row.end}")), None):
        report.warn(dashed.line, "more columns than a list has, and no header; some may be misread")
    layout = _Layout(rows)
    shapes = {(row.middle, bool(row.pbg)) for row in rows}
    middles = {shape: layout.read(*shape) for shape in shapes}
    one_letter_bases = all(len(middle.bases) < 2 for middle in middles.values())
    marks_giants = not any(row.pbg for row in rows) and _marks_giants(middles.values(), report)
    for row in rows:
        bases, remarks, zone, allegiance, gas_giant = middles[row.middle, bool(row.pbg)]
        pbg, stars = row.pbg, row.end
        if pbg:
            allegiance, late_zone, stars = _after_pbg(row.end)
            zone = late_zone or zone
            if (lone := _LONE_LETTER(row.middle)) and remarks.split()[-1:] == [lone[1]]:
                report.warn(row.line, f"the lone {lone[1]} could be a base; read as a remark")
            if row.middle.strip() in {"A", "R"} and len(row.middle) < 6 and bases and not zone:
                report.warn(row.line, f"the lone {bases} could be a zone; read as a base")
        elif marks_giants:
            pbg = "??1" if gas_giant else "??0"
        if one_letter_bases or bases in {"A", "B", "2"}:
            bases = _t5_bases(bases, allegiance)
        cells = row.hex, row.name, row.uwp, bases, remarks, zone, pbg, allegiance, stars
        yield row.line, cells + _NO_EXTENSIONS


def _hex_leads(lines: Sequence[Line]) -> bool:
    """Whether hexes come before names, which settles a row whose name ends in four digits."""
    texts = [text.replace("\t", "  ") for _, text in lines[:_ROWS_SAMPLED]]
    return sum(bool(_HEX_FIRST(text)) - bool(_NAME_FIRST(text)) for text in texts) > 0


def _parts(line: Line, hex_leads: bool, report: Report) -> _Parts | None:
    number, text = line
    if text[0] in "$@":
        return None
    # Two blanks for a tab keep an empty cell wider than the gap between two full ones.
    text = text.replace("\t", "  ")
    if saved_as_csv := _DELIMITER(text):
        text = text.replace('"', "").replace(saved_as_csv[1], "  ")
    if not (hex_leads and _HEX_FIRST(text)) and (anchor := _NAME_FIRST(text)):
        name, (hex_, uwp) = text[: anchor.start()], anchor.groups()
    elif anchor := _HEX_FIRST(text):
        hex_, name, uwp = anchor.groups()
    else:
        if _DAMAGED(text) and not _MAP_ART(text):
            report.warn(number, f"no hex and UWP can be read in {quoted(text)}; row skipped")
        return None
    name = name.strip(" ,;|").rstrip(".+ ")
    if name == hex_ or _SERIAL_NAME(name):
        name = ""
    tail = text[anchor.end() :].replace("|", " ")
    for search in _PBG:
        if pbg := search(tail):
            return _Parts(number, hex_, name, uwp, tail[: pbg.start(1)], pbg[1], tail[pbg.end() :])
    star = _STAR.search(tail)
    cut = star.start() if star else len(tail)
    return _Parts(number, hex_, name, uwp, tail[:cut], "", tail[cut:])


def _without_pbg(bases: str, words: list[str]) -> _Middle:
    zone = allegiance = ""
    remarks = []
    for word in words:
        if not zone and (word in _PLAIN_ZONES or word.upper() in ZONE_WORDS):
            zone = word
        elif zone and not allegiance and len(word) in {2, 4} and not _TRADE_CODE(word):
            allegiance = word
        elif word not in {"G", "-"}:
            remarks.append(word)
    return _Middle(bases, " ".join(remarks), zone, allegiance, "G" in words)


def _marks_giants(middles: Iterable[_Middle], report: Report) -> bool:
    marked = [middle for middle in middles if middle.gas_giant]
    # Beside another zone, it cannot be one.
    if marked and not any(middle.zone for middle in marked):
        report.warn(0, "a lone G is read as a gas giant, not as a green zone")
    return bool(marked)


def _after_pbg(text: str) -> tuple[str, str, str]:
    """The allegiance, a zone that some put after it, and the stars."""
    words = text.replace(",", " ").replace(";", " ").split()
    has_allegiance = words and 2 <= len(words[0]) <= 4 and words[0].upper() not in ZONE_WORDS
    allegiance = words.pop(0) if has_allegiance and not _STAR.match(" ".join(words)) else ""
    zone = words.pop(0) if words and words[0].upper() in _PLAIN_ZONES else ""
    if words and not zone and words[-1].upper() in _PLAIN_ZONES:
        zone = words.pop()
    return allegiance, zone, " ".join(words)


def _t5_bases(code: str, allegiance: str) -> str:
    if allegiance.startswith("So") and code in _SOLOMANI_BASES:
        return _SOLOMANI_BASES[code]
    return LEGACY_BASES.get(code, code)
