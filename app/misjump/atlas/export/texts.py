"""Writes sectors in Traveller Map's formats: T5 tab-delimited data, XML metadata and an index."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from misjump.atlas.sector import Border, Label, Route, Sector, Stroke
from misjump.atlas.world import World
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, Hex, SectorXY

_HEADER = "Hex Name UWP Bases Remarks Zone PBG Allegiance Stars {Ix} (Ex) [Cx] Nobility W RU"
# The tab format has no quoting, so nothing that ends a cell or a line can stand in one.
_BREAKS = re.compile("[\x00-\x1f\x85\u2028\u2029]+")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FACTS = ("Title", "Author", "Source", "Publisher", "Copyright", "Ref")
_FACT = re.compile(f"(?:^|; )({'|'.join(_FACTS)}): (?=\\S)")


class IndexEntry(NamedTuple):
    sector: Sector
    data_file: str
    """Empty where there is none."""
    metadata_file: str


def tab_text(sector: Sector) -> str:
    """The sector's worlds, one to a line, in the order of their hex numbers."""
    worlds = sorted(sector.worlds.values(), key=lambda world: world.hex.number)
    rows = [_HEADER.split(), *map(world_cells, worlds)]
    return "".join("\t".join(map(_cell, row)) + "\n" for row in rows)


def metadata_xml(sector: Sector, notice: str = "") -> str:
    """Everything about the sector but its worlds. The notice becomes a comment."""
    root = _heading(sector)
    if notice:
        root.insert(0, ElementTree.Comment(f" {notice} "))
    root.extend(_element("Name", name) for name in sector.other_names)
    root.extend(_credits(sector.credits))
    for tag, children in _lists(sector).items():
        if children:
            ElementTree.SubElement(root, tag).extend(children)
    if sector.stylesheet:
        root.append(_element("Stylesheet", "".join(_style_rules(sector.stylesheet)) + "\n  "))
    return _document(root)


def milieu_files(sectors: Iterable[Sector], milieu: str) -> dict[str, str]:
    """The text of each file of a folder that holds these sectors, by name, with their index."""
    taken: set[str] = set()
    index_name = f"{file_stem(milieu, taken)}.xml"
    files, entries = {}, []
    for sector in sectors:
        stem = file_stem(sector.name, taken)
        entry = IndexEntry(sector, f"{stem}.tab" if sector.has_data else "", f"{stem}.xml")
        if entry.data_file:
            files[entry.data_file] = tab_text(sector)
        files[entry.metadata_file] = metadata_xml(sector)
        entries.append(entry)
    return {index_name: index_xml(entries, milieu), **files}


def index_xml(entries: Iterable[IndexEntry], milieu: str) -> str:
    index = Element("Sectors")
    for sector, data_file, metadata_file in entries:
        entry = _heading(sector)
        entry.set("Milieu", milieu)
        if data_file:
            entry.append(_element("DataFile", data_file, Type="TabDelimited", Milieu=milieu))
        if metadata_file:
            entry.append(_element("MetadataFile", metadata_file))
        index.append(entry)
    return _document(index)


def file_stem(name: str, taken: set[str]) -> str:
    """A name that is safe on every file system and is not yet in ``taken``, which gains it."""
    plain = "-".join(re.findall("[a-z0-9]+", name.lower()))[:60] or "sector"
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", plain):
        plain += "-sector"  # Windows keeps these names for devices.
    stem, copies = plain, 1
    while stem in taken:
        copies += 1
        stem = f"{plain}-{copies}"
    taken.add(stem)
    return stem


def _cell(text: str) -> str:
    # Readers trim the space, and without it would take the quotes for a spreadsheet's.
    return " " * text.startswith('"') + _BREAKS.sub(" ", text)


def world_cells(world: World) -> list[str]:
    """A row of the table."""
    return [
        world.hex.number,
        world.name,
        world.uwp,
        world.bases,
        " ".join(world.remarks),
        world.zone_code,
        world.pbg,
        world.allegiance,
        world.stars,
        world.importance and f"{{ {world.importance} }}",
        world.economy and f"({world.economy})",
        world.culture and f"[{world.culture}]",
        world.nobility,
        "" if world.world_count is None else str(world.world_count),
        "" if world.resource_units is None else str(world.resource_units),
    ]


def _credits(credits: str) -> list[Element]:
    """Readers make one line of the prose, and one of the attributes of each Product."""
    prose = credits.splitlines()
    products: list[Element] = []
    while prose and (facts := _facts(prose[-1])):
        products.insert(0, _element("Product", **facts))
        prose.pop()
    markup = " <br>".join(html.escape(line, quote=False) for line in prose)
    return [_element("Credits", markup), *products] if markup else products


def _facts(line: str) -> dict[str, str]:
    """Of a line such as ``Title: Embers; Author: Ash``; none if it would read back otherwise."""
    _, *parts = _FACT.split(line)
    facts = dict(zip(parts[::2], parts[1::2], strict=True))
    read_back = "; ".join(f"{fact}: {facts[fact].strip()}" for fact in _FACTS if fact in facts)
    return facts if read_back == line else {}


def _heading(sector: Sector) -> Element:
    heading = _element(
        "Sector",
        Abbreviation=sector.abbreviation,
        Label=sector.map_label,
        Selected=sector.prominent and "true",
        Tags=" ".join(sorted(sector.tags)),
    )
    heading.append(_element("X", str(sector.position[0])))
    heading.append(_element("Y", str(sector.position[1])))
    heading.append(_element("Name", sector.name))
    return heading


def _lists(sector: Sector) -> dict[str, list[Element]]:
    here = sector.position
    return {
        "Subsectors": [
            _element("Subsector", name, Index=letter)
            for letter, name in sorted(sector.subsector_names.items())
        ],
        "Allegiances": [
            _element("Allegiance", allegiance.name, Code=code, Base=allegiance.parent)
            for code, allegiance in sector.allegiances.items()
        ],
        "Borders": [_border(border, here) for border in sector.borders if not border.is_region],
        "Regions": [_border(border, here) for border in sector.borders if border.is_region],
        "Routes": [_route(route, here) for route in sector.routes],
        "Labels": [_label(label, here) for label in sector.labels],
    }


def _border(border: Border, here: SectorXY) -> Element:
    return _element(
        "Region" if border.is_region else "Border",
        " ".join(_number(hex_, here) for hex_ in border.path),
        Allegiance=border.allegiance,
        Label=border.label,
        ShowLabel=not border.show_label and "false",
        WrapLabel=border.wrap_label and "true",
        LabelPosition=border.label_hex and _number(border.label_hex, here),
        LabelOffsetX=border.label_offset[0],
        LabelOffsetY=border.label_offset[1],
        **_stroke(border.stroke),
    )


def _route(route: Route, here: SectorXY) -> Element:
    return _element(
        "Route",
        Start=route.start.number,
        End=route.end.number,
        StartOffsetX=route.start.sector[0] - here[0],
        StartOffsetY=route.start.sector[1] - here[1],
        EndOffsetX=route.end.sector[0] - here[0],
        EndOffsetY=route.end.sector[1] - here[1],
        Allegiance=route.allegiance,
        Type=route.kind,
        **_stroke(route.stroke),
    )


def _label(label: Label, here: SectorXY) -> Element:
    return _element(
        "Label",
        label.text,
        Hex=_number(label.hex, here),
        Color=label.colour,
        Size=label.size,
        Wrap=label.wrap and "true",
        OffsetX=label.offset[0],
        OffsetY=label.offset[1],
    )


def _stroke(stroke: Stroke) -> dict[str, str | None]:
    return {
        "Color": stroke.colour,
        "Style": stroke.style and stroke.style.capitalize(),
        "Width": None if stroke.width is None else str(stroke.width),
    }


def _style_rules(stylesheet: Mapping[tuple[str, str], Stroke]) -> Iterator[str]:
    for (element, code), stroke in stylesheet.items():
        selector = element + (code and "." + re.sub(r"(\W)", r"\\\1", code))
        settings = {"color": stroke.colour, "style": stroke.style, "width": stroke.width}
        body = "".join(f" {key}: {value};" for key, value in settings.items() if value is not None)
        yield f"\n    {selector} {{{body} }}"


def _number(hex_: Hex, here: SectorXY) -> str:
    """A hex as sector ``here`` counts it: 00, 33 and 41 lie just outside."""
    column = hex_.column + SECTOR_COLUMNS * (hex_.sector[0] - here[0])
    row = hex_.row + SECTOR_ROWS * (hex_.sector[1] - here[1])
    return f"{column:02}{row:02}"


def _element(tag: str, text: str = "", /, **attributes: object) -> Element:
    """An element with those of the attributes that say something."""
    element = Element(tag, {name: str(value) for name, value in attributes.items() if value})
    element.text = text
    return element


def _document(root: Element) -> str:
    ElementTree.indent(root)
    text = _NOT_XML.sub(" ", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'
