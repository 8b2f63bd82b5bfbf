"""A ``<Sector>`` element, from a metadata file or an index, as a sector without worlds."""

import html
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache, partial
from sys import intern
from typing import TypeVar

from misjump.atlas.formats.msec import parse_msec
from misjump.atlas.formats.report import Report, quoted
from misjump.atlas.formats.stylesheet import read_colour, read_stroke, read_stylesheet
from misjump.atlas.formats.xml_tree import Element, parse_xml
from misjump.atlas.sector import Allegiance, Border, Label, Route, Sector, Stroke
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, SUBSECTOR_LETTERS, Hex, SectorXY

_Item = TypeVar("_Item")

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,4}").fullmatch
_PLAIN = Stroke()
_USUAL_ROUTE = frozenset({"Start", "End", "Allegiance", "Type"})
_NO_OFFSET = (0.0, 0.0)
_OFFSET_KEYS = {
    name: (f"{name}X", f"{name}Y") for name in ("Offset", "LabelOffset", "StartOffset", "EndOffset")
}


class _BadElementError(Exception):
    pass


def parse_metadata(text: str, report: Report) -> Element:
    """XML, JSON or MSEC."""
    first = text.lstrip()[:1]
    if first != "<":
        from misjump.atlas.formats.json_metadata import parse_json_metadata

        return (parse_json_metadata if first in {"{", "["} else parse_msec)(text, report)
    root = parse_xml(text, report)
    if root.tag != "Sector":
        raise report.error(root.line, f"is not sector metadata: it holds <{root.tag}>")
    return root


def read_position(sector: Element, report: Report) -> SectorXY | None:
    x, y = sector.first("X").text, sector.first("Y").text
    if _WHOLE_NUMBER(x) and _WHOLE_NUMBER(y):
        return int(x), int(y)
    if x or y:
        report.warn(sector.first("X").line, f"X {quoted(x)}, Y {quoted(y)} is not a position")
    return None


def read_milieu(sector: Element) -> str:
    return sector.first("DataFile").get("Milieu") or sector.get("Milieu")


def read_metadata(sector: Element, position: SectorXY, report: Report) -> Sector:
    """Its name is empty if the element gives none."""

    def each(tag: str, read: Callable[[Element, SectorXY, Report], _Item]) -> tuple[_Item, ...]:
        items = []
        for element in sector.listed(tag):
            try:
                items.append(read(element, position, report))
            except _BadElementError as error:
                report.warn(element.line, f"{error}; {tag.lower()} skipped")
        return tuple(items)

    names = [name.text for name in sector.all("Name") if name.text] or [""]
    styles = sector.first("Stylesheet")
    return Sector(
        position,
        names[0],
        has_data=False,
        abbreviation=sector.get("Abbreviation"),
        other_names=tuple(names[1:]),
        map_label=sector.get("Label"),
        prominent=_flag(sector, "Selected"),
        tags=frozenset(sector.get("Tags").split()),
        credits=_credits(sector),
        subsector_names={letter: name for letter, name in each("Subsector", _subsector) if name},
        allegiances={
            element.get("Code"): Allegiance(element.text, element.get("Base"))
            for element in sector.listed("Allegiance")
            if element.get("Code") and element.text
        },
        borders=each("Border", _border) + each("Region", _border),
        routes=each("Route", _route),
        labels=each("Label", _label),
        stylesheet=read_stylesheet(styles.text, partial(report.warn, styles.line)),
    )


def merged(outline: Sector, metadata: Sector) -> Sector:
    """Metadata's names, credits and styles replace an index's, and its lists are added."""
    name = metadata.name or outline.name
    # A name that the metadata replaces still finds the sector.
    names = (*metadata.other_names, outline.name, *outline.other_names)
    return replace(
        outline,
        name=name,
        other_names=_once(other for other in names if other and other != name),
        abbreviation=outline.abbreviation or metadata.abbreviation,
        map_label=metadata.map_label or outline.map_label,
        prominent=outline.prominent or metadata.prominent,
        tags=outline.tags | metadata.tags,
        credits=metadata.credits or outline.credits,
        subsector_names={**outline.subsector_names, **metadata.subsector_names},
        allegiances={**outline.allegiances, **metadata.allegiances},
        borders=outline.borders + metadata.borders,
        routes=outline.routes + metadata.routes,
        labels=outline.labels + metadata.labels,
        stylesheet=metadata.stylesheet or outline.stylesheet,
    )


def _once(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))


def _credits(sector: Element) -> str:
    words = re.sub(r"<(?:br|/?p|/?li)\b[^<>]*>", " ", sector.first("Credits").text)
    lines = [" ".join(html.unescape(re.sub(r"<[^<>]*>", "", words)).split())]
    for source in (sector, *sector.all("DataFile"), *sector.all("Product")):
        facts = ("Title", "Author", "Source", "Publisher", "Copyright", "Ref")
        lines.append("; ".join(f"{fact}: {source.get(fact)}" for fact in facts if source.get(fact)))
    return "\n".join(_once(filter(None, lines)))


def _subsector(element: Element, _position: SectorXY, _report: Report) -> tuple[str, str]:
    letter = element.get("Index").upper()
    if len(letter) != 1 or letter not in SUBSECTOR_LETTERS:
        raise _BadElementError(f"Index {quoted(letter)} is not a letter from A to P")
    return letter, element.text


def _border(element: Element, position: SectorXY, report: Report) -> Border:
    path = [_hex(number, position) for number in element.text.split()]
    if not path:
        raise _BadElementError("no hexes are listed")
    if path[-1] != path[0]:
        path.append(path[0])
    label_hex = element.get("LabelPosition")
    return Border(
        tuple(path),
        element.get("Allegiance"),
        _stroke(element, report),
        is_region=element.tag == "Region",
        label=element.get("Label"),
        show_label=_flag(element, "ShowLabel", default=True),
        wrap_label=_flag(element, "WrapLabel"),
        label_hex=_hex(label_hex, position) if label_hex else None,
        label_offset=_offset(element, "LabelOffset"),
    )


def _route(element: Element, position: SectorXY, report: Report) -> Route:
    if _USUAL_ROUTE.issuperset(element.attributes):
        get = element.get
        ends = _hex(get("Start"), position), _hex(get("End"), position)
        return Route(*ends, intern(get("Allegiance")), intern(get("Type")))
    stroke = _stroke(element, report)
    start = _end(element, "Start", "StartOffset", position)
    end = _end(element, "End", "EndOffset", position)
    return Route(start, end, intern(element.get("Allegiance")), intern(element.get("Type")), stroke)


def _end(route: Element, name: str, offset_name: str, position: SectorXY) -> Hex:
    offset = _offset(route, offset_name)
    if offset is not _NO_OFFSET:
        position = position[0] + int(offset[0]), position[1] + int(offset[1])
    return _hex(route.get(name), position)


def _label(element: Element, position: SectorXY, report: Report) -> Label:
    size = element.get("Size").lower()
    return Label(
        _hex(element.get("Hex"), position),
        element.text,
        read_colour(element.get("Color"), partial(report.warn, element.line)),
        size if size in {"small", "large"} else None,
        _flag(element, "Wrap"),
        _offset(element, "Offset"),
    )


def _hex(number: str, position: SectorXY) -> Hex:
    # Hex.at, written out: a large milieu has a hundred thousand of these.
    (q, r), (x, y) = _from_corner(number), position
    across = x * SECTOR_COLUMNS
    return tuple.__new__(Hex, (q + across, r + y * SECTOR_ROWS - across // 2))


@lru_cache(maxsize=2**11)
def _from_corner(number: str) -> Hex:
    if not (3 <= len(number) <= 4 and number.isdecimal()):
        raise _BadElementError(f"{quoted(number)} is not a hex such as 0412")
    return Hex.at((0, 0), *divmod(int(number), 100))


def _offset(element: Element, name: str) -> tuple[float, float]:
    x_key, y_key = _OFFSET_KEYS[name]
    if x_key not in element.attributes and y_key not in element.attributes:
        return _NO_OFFSET
    x, y = element.get(x_key) or "0", element.get(y_key) or "0"
    for text in (x, y):
        if text != "0" and not re.fullmatch(r"[-+]?(?:[0-9]{1,2}(?:\.[0-9]*)?|\.[0-9]+)", text):
            raise _BadElementError(f"{name} {quoted(text)} is not a number below 100")
    return float(x), float(y)


def _flag(element: Element, attribute: str, default: bool = False) -> bool:
    text = element.get(attribute).lower()
    return text in {"true", "1", "yes"} if text else default


def _stroke(element: Element, report: Report) -> Stroke:
    if element.attributes.keys().isdisjoint(("Color", "Style", "Width")):
        return _PLAIN
    properties = {name.lower(): element.get(name) for name in ("Color", "Style", "Width")}
    return read_stroke(properties, partial(report.warn, element.line))
