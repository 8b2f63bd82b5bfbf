"""Worlds in JSON or XML: Traveller Map's lists, and any other whose items have a hex and a UWP."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from misjump.atlas.formats.cells import YES, Field, Row, pbg_of_giants
from misjump.atlas.formats.report import Report, without_terminal_codes
from misjump.atlas.formats.tables import GAS_GIANT_HEADINGS, HEADINGS, plain_heading
from misjump.atlas.formats.xml_tree import Element, parse_xml
from misjump.atlas.sector import Allegiance, Sector
from misjump.atlas.world import EHEX
from misjump.files.jsonfile import MOST_DEPTH, Json, parse_json
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, SectorXY

_Facts = Mapping[str, Json]
"""By plain heading."""
_KEYS = {each: [key for key, its in HEADINGS.items() if its is each] for each in Field}
_HEX = re.compile(r"[0-9]{3,4}").fullmatch
_WRAPPING = re.compile(r"(?m)^(?:```|//).*")
"""A Markdown fence or a comment."""
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,6}").fullmatch
_HEX_AXES = (("hexx", "hexy"), ("column", "row"), ("col", "row"), ("x", "y"))
_UWP_DIGITS = (
    *("starport", "size", "atmosphere", "hydrographics hydro hydrosphere", "population"),
    *("government", "lawlevel law", "techlevel tech tl"),
)
_EHEX_OF = {str(figure): digit for figure, digit in enumerate(EHEX)}
_BELTS = ("planetoidbelts", "belts", "pb")
_MULTIPLIER = ("populationmultiplier", "populationmodifier", "popmult")
_BASE_FLAGS = {"navalbase": "N", "hasnavalbase": "N", "scoutbase": "S", "hasscoutbase": "S"}


@dataclass
class ListedSector:
    """The part of a list that lies in one sector."""

    name: str
    position: SectorXY | None
    abbreviation: str
    rows: list[Row] = field(default_factory=list)
    """Numbered by their place among all the file's worlds."""
    subsector_names: dict[str, str] = field(default_factory=dict)
    allegiances: dict[str, Allegiance] = field(default_factory=dict)

    def outline(self, position: SectorXY) -> Sector:
        return Sector(
            position,
            self.name,
            has_data=False,
            abbreviation=self.abbreviation,
            subsector_names=self.subsector_names,
            allegiances=self.allegiances,
        )


def world_report(file: str) -> Report:
    """JSON is often all on one line."""
    return Report(file, unit="world")


def listed_sectors(text: str, report: Report) -> list[ListedSector]:
    text = _WRAPPING.sub("", text)
    is_xml = text.lstrip().startswith("<")
    file = report.file
    document = _as_json(parse_xml(text, Report(file))) if is_xml else parse_json(text, file)
    title = _text(_facts(document), "sector", "sectorname", "name")
    sectors: dict[SectorXY | str, ListedSector] = {}
    for number, facts in enumerate(_worlds(document, {}), 1):
        cells = _cells(facts)
        if not cells[Field.HEX]:
            report.warn(number, f"{cells[Field.NAME] or 'it'} has a UWP but no hex; skipped")
            continue
        name, position = _text(facts, "sector", "sectorname") or title, _position(facts)
        new = ListedSector(name, position, _text(facts, "sectorabbreviation"))
        sector = sectors.setdefault(position or name, new)
        sector.rows.append((number, cells))
        if (letter := _text(facts, "ss")) and (subsector := _text(facts, "subsectorname")):
            sector.subsector_names[letter] = subsector
        if polity := _text(facts, "allegiancename"):
            sector.allegiances[cells[Field.ALLEGIANCE]] = Allegiance(polity)
    if not sectors:
        raise report.error(0, "holds no sector data: nothing in it has a hex and a UWP")
    return list(sectors.values())


def _as_json(element: Element, depth: int = 0) -> Json:
    if depth > MOST_DEPTH or not (element.children or element.attributes):
        return element.text
    values: dict[str, list[Json]] = {key: [value] for key, value in element.attributes.items()}
    for child in element.children:
        values.setdefault(child.tag, []).append(_as_json(child, depth + 1))
    return {key: each[0] if len(each) == 1 else each for key, each in values.items()}


def _facts(value: Json) -> _Facts:
    if not isinstance(value, dict):
        return {}
    # Backwards, so that the first of two keys that differ only in case wins.
    return {plain_heading(key): each for key, each in reversed(value.items())}


def _worlds(value: Json, system: _Facts) -> Iterator[_Facts]:
    """``system`` is the nearest object above that has a hex, whose main world this may be."""
    if isinstance(value, list):
        for item in value:
            yield from _worlds(item, system)
    elif isinstance(value, dict):
        facts = _facts(value)
        if _uwp(facts):
            yield {**system, **facts}
        elif _HEX(_hex(facts)):
            inner = (world for each in value.values() for world in _worlds(each, facts))
            main = _facts(facts.get("mainworld"))
            found = [{**facts, **main}] if _uwp(main) else list(inner)
            # Worlds with hexes of their own are a sector's, whose X and Y only looked like one.
            is_one_system = len({_hex(each) for each in found}) == 1
            yield from found[:1] if is_one_system else found
        else:
            for key, each in value.items():
                yield from _worlds(each, {**_facts(each), "hex": key} if _HEX(key) else system)


def _cells(facts: _Facts) -> list[str]:
    cells = [_cell(facts, each) for each in Field]
    cells[Field.HEX], cells[Field.UWP] = _hex(facts), _uwp(facts)
    cells[Field.BASES] = cells[Field.BASES] or "".join(
        letter for key, letter in _BASE_FLAGS.items() if _text(facts, key).lower() in YES
    )
    digits = (_text(facts, *keys) for keys in (_MULTIPLIER, _BELTS))
    known = "".join(digit if len(digit) == 1 else "?" for digit in digits)
    giants = pbg_of_giants(_text(facts, *GAS_GIANT_HEADINGS))[-1]
    cells[Field.PBG] = cells[Field.PBG] or (known + giants).replace("???", "")
    # Some generators give a whole line of a sector file as the UWP.
    if " " in cells[Field.UWP]:
        from misjump.atlas.formats.legacy import legacy_rows

        for _, line in legacy_rows([(0, cells[Field.UWP])], Report("")):
            cells[Field.UWP] = ""
            return [cell or in_line for cell, in_line in zip(cells, line, strict=True)]
    return cells


def _cell(facts: _Facts, wanted: Field) -> str:
    return _text(facts, *_KEYS[wanted])


def _text(facts: _Facts, *keys: str) -> str:
    """Of the first key that has any. A list of words counts."""
    for key in keys:
        value = facts.get(key)
        items = value if isinstance(value, list) else [value]
        if text := " ".join(str(each) for each in items if isinstance(each, str | bool)).strip():
            if _WHOLE_NUMBER(whole := text.removesuffix(".0")):
                return whole
            return " ".join(without_terminal_codes(text).split())
    return ""


def _uwp(facts: _Facts) -> str:
    """As it is written, or else from a key for each of its digits."""
    if (written := _cell(facts, Field.UWP)) or "starport" not in facts:
        return written
    figures = [_text(facts, *keys.split()) for keys in _UWP_DIGITS]
    digits = [_EHEX_OF.get(each, each) for each in figures]
    return f"{''.join(digits[:-1])}-{digits[-1]}" if all(digits) else ""


def _hex(facts: _Facts) -> str:
    written = _cell(facts, Field.HEX)
    if pair := re.fullmatch(r"\(?([0-9]{1,2})[ ,:-]+([0-9]{1,2})\)?", written):
        return f"{int(pair[1]):02}{int(pair[2]):02}"
    if written:
        return written
    for holder in (*(_facts(facts.get(key)) for key in _KEYS[Field.HEX]), facts):
        for axes in _HEX_AXES:
            if found := _numbers(holder, *axes):
                return f"{found[0]:02}{found[1]:02}"
    return ""


def _position(facts: _Facts) -> SectorXY | None:
    if world := _numbers(facts, "worldx", "worldy"):
        # Traveller Map counts these from Core 0140.
        return world[0] // SECTOR_COLUMNS, (world[1] + SECTOR_ROWS - 1) // SECTOR_ROWS
    return _numbers(facts, "sectorx", "sectory")


def _numbers(facts: _Facts, first: str, second: str) -> tuple[int, int] | None:
    x, y = _text(facts, first), _text(facts, second)
    return (int(x), int(y)) if _WHOLE_NUMBER(x) and _WHOLE_NUMBER(y) else None
