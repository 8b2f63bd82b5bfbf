"""Works out what a file or some pasted text holds, and reads the characters and ships in it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import islice, pairwise
from pathlib import Path

from misjump.atlas.formats.cells import UWP
from misjump.atlas.formats.data import looks_like_data
from misjump.atlas.formats.kinds import METADATA, Kind, kind_of
from misjump.campaign.format.document import VERSION_KEY
from misjump.campaign.sheets.blocks import read_pasted, stray_notes
from misjump.campaign.sheets.exports import is_person, name_in, read_person
from misjump.campaign.sheets.layout import lines_of
from misjump.campaign.sheets.people_found import first_lines, is_about_people
from misjump.campaign.sheets.sheet import MOST_CHARACTERS, TOO_MANY, BadLine, Sheet, SheetsRead
from misjump.campaign.sheets.ship_blocks import ship_blocks
from misjump.campaign.sheets.ship_exports import (
    is_foundry_ship,
    is_plain_ship,
    read_foundry_ship,
    read_plain_ship,
)
from misjump.campaign.sheets.ship_sheet import ShipSheet
from misjump.campaign.sheets.ship_text import read_ship
from misjump.campaign.sheets.values import Record, body_of, from_yaml, named, text_of
from misjump.errors import BadInputError
from misjump.files.jsonfile import MOST_CHARACTERS as MOST_BYTES
from misjump.files.jsonfile import Json, parse_json
from misjump.files.reading import PICTURE_SUFFIXES, decoded, read_bytes
from misjump.files.yamlfile import parse_yaml
from misjump.rules.words import counted

MOST_TEXT = 2**20
MOST_LINES = 10_000
PASTED = "Pasted text"
NOT_IMPORTED = "is a campaign, which is opened by itself and not imported"
_GLANCE = 2**16
_NOTHING = (
    "holds no character, ship or sector that Misjump can find: it looks for characteristics, "
    "a tonnage with drives, or worlds with a hex and a UWP"
)
_ADVICE = {
    (
        ".xls",
        ".xlsx",
        ".ods",
        ".numbers",
    ): "is a workbook; save it as CSV, or paste its cells",
    (".pdf", ".doc", ".docx", ".odt", ".rtf"): "is a document; copy its text and paste that",
    PICTURE_SUFFIXES: ("is a picture; to make it a portrait, drop it on someone in the crew"),
}
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[][{"])')
_LOOSE_STRINGS = re.compile(r'[\s[]*"[^"\n]*"\s+"')
"""Text in quotation marks and brackets, with none of JSON's commas."""
_FENCE = re.compile(r"(?m)^```\w*$")
"""Around text that was copied from a chat."""
_PROGRAM = re.compile(
    r"(?ims)^```(?:py(?:thon)?3?|js|javascript|ts|typescript|ruby|perl|lua|(?:ba)?sh|c|cpp|java|go"
    r"|rust|clojure|css|html|sql|dataview\w*)[ \t]*$.*?(?:^```|\Z)"
)
_ACTORS_KEY = re.compile(
    r'(?i)"(?:dex|upp|stats|characteristics|attributes|abilities|scores'
    r'|items|system"|d?ton|displ|hull)'
)
_OF_DMS = re.compile(r"(?:^|[_ -]|(?=[A-Z]))(?i:dms?|mods?|modifiers?)$")
_NESTED_YAML = re.compile(r"(?m)^[ -]*+\w++:[ ]*(?:\n[ ]+\S|\n- |[{[])")
_MAY_BE_SHEETS = (Kind.TEXT, Kind.MSEC, Kind.FOREIGN)
_PEOPLE = ("traveller", "npc", "character", "")


class Holds(Enum):
    SHEETS = auto()
    """Characters and ships, or nothing that can be read."""
    SECTORS = auto()
    METADATA = auto()
    """Of a sector."""
    CAMPAIGN = auto()


@dataclass
class Source:
    name: str
    holds: Holds = Holds.SHEETS
    path: Path | None = None
    text: str = ""
    """If it has no file."""
    sheets: list[Sheet] = field(default_factory=list)
    ships: list[ShipSheet] = field(default_factory=list)
    bad_lines: list[BadLine] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.sheets or self.ships)

    def fault(self, bad: BadLine) -> str:
        """With the file, the line, the cause and the text."""
        text = f": {' '.join(bad.text.split())[:120]}" if bad.text else ""
        return f"{self.name}{', ' if bad.line else ': '}{bad}{text}"


def read_sources(paths: Sequence[Path]) -> list[Source]:
    """A sector's metadata is passed over if its worlds are among them, since those bring it."""
    sources = list(map(read_source, dict.fromkeys(paths)))
    with_worlds = {
        each.path.with_suffix("") for each in sources if each.path and each.holds is Holds.SECTORS
    }
    return [
        replace(each, holds=Holds.SECTORS) if each.holds is Holds.METADATA else each
        for each in sources
        if not (each.holds is Holds.METADATA and each.path)
        or each.path.with_suffix("") not in with_worlds
    ]


def read_source(path: Path) -> Source:
    """Never raises: whatever is wrong is among its bad lines."""
    source = Source(path.name, path=path)
    advice = next((text for ends, text in _ADVICE.items() if path.suffix.lower() in ends), "")
    try:
        if advice:
            raise BadInputError(advice)
        if path.is_dir() or path.suffix.lower() == ".zip":
            return replace(source, holds=Holds.SECTORS)
        _read(source, decoded(read_bytes(path, MOST_BYTES)).text, path.stem)
    except BadInputError as error:
        return _refused(source, error)
    return source


def read_text(text: str, name: str = PASTED) -> Source:
    """Never raises."""
    source = Source(name, text=text)
    try:
        _read(source, text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff"), "")
    except BadInputError as error:
        return _refused(source, error)
    return source


def _refused(source: Source, error: BadInputError) -> Source:
    place = rf"^(?:{re.escape(str(source.path))}|{re.escape(source.name)})(?:, line (\d+))?: "
    found = re.match(place, str(error))
    bad = (
        BadLine(int(found[1] or 0), str(error)[found.end() :]) if found else BadLine(0, str(error))
    )
    return Source(source.name, path=source.path, bad_lines=[bad])


def _read(source: Source, text: str, stem: str) -> None:
    text = _FENCE.sub("", text.rstrip()) if text.lstrip().startswith("```") else text
    opening = text[:_GLANCE].strip()
    if re.search(rf"""(?m)^[{{ "']*{VERSION_KEY}["']?\s*:""", opening):
        source.holds = Holds.CAMPAIGN
        return
    is_json, suffix = _JSON.match(opening), source.path.suffix.lower() if source.path else ""
    if suffix == ".json" or (is_json and not _LOOSE_STRINGS.match(opening)):
        document = parse_json(text, source.name)
        # A long list of worlds would take seconds to search for people.
        _read_document(source, document if _ACTORS_KEY.search(text) else None, stem)
    elif not _is_mostly_worlds(opening) and kind_of(opening) in _MAY_BE_SHEETS:
        if len(text) > MOST_TEXT:
            raise BadInputError(f"is larger than the limit of {MOST_TEXT // 2**20} MB for text")
        if text.count("\n") > MOST_LINES:
            raise BadInputError(f"has more than the limit of {MOST_LINES:,} lines")
        if "\0" in opening:
            raise BadInputError("is not text")
        if suffix in (".yaml", ".yml") or _NESTED_YAML.search(opening):
            _read_yaml(source, text, stem, must_be=suffix in (".yaml", ".yml"))
        if source.is_empty and not source.bad_lines:
            _read_lines(source, text, stem)
    if source.ships or any(sheet.scores for sheet in source.sheets):
        return
    # A UWP may lack its dash, but a roster's UPP column is not one of UWPs.
    has_worlds = re.search(UWP, opening) or (
        not re.search(r"(?i)\bupp\b", opening) and looks_like_data(opening)
    )
    if (kind := kind_of(opening)) not in (Kind.TEXT, Kind.FOREIGN) or has_worlds:
        source.holds = Holds.METADATA if kind in METADATA else Holds.SECTORS
        source.sheets, source.bad_lines, source.notes = [], [], []
    elif source.is_empty and not source.bad_lines and (text.strip() or source.path):
        source.bad_lines.append(BadLine(0, _NOTHING))


def _without_programs(source: Source, text: str) -> str:
    """Markdown may hold some. The other lines keep their numbers."""
    text, count = _PROGRAM.subn(lambda found: "\n" * found[0].count("\n"), text)
    if count:
        source.notes.append(f"{counted(count, 'block')} of program code left out")
    return text


def _is_mostly_worlds(opening: str) -> bool:
    """A character's sheet may give the UWP of their homeworld."""
    lines = [line for line in opening.splitlines() if line.strip() and not line.startswith("#")]
    worlds = sum(bool(re.search(UWP, line)) for line in lines)
    is_crew = re.search(r"(?i)\b(?:upp|skills|dex)\b", opening)
    return worlds > min(20, len(lines) / 2) and not is_crew


def _read_yaml(source: Source, text: str, stem: str, *, must_be: bool) -> None:
    try:
        documents = [from_yaml(parse_yaml(each, source.name)) for each in _documents(text)]
    except BadInputError:
        if must_be:
            raise
    else:
        _read_document(source, documents, stem)


def _documents(text: str) -> Iterator[str]:
    """Each with its own line numbers."""
    starts = [0, *(found.start() for found in re.finditer(r"(?m)^---\s*$", text)), len(text)]
    for start, end in islice(pairwise(starts), MOST_CHARACTERS + 1):
        yield "\n" * text.count("\n", 0, start) + text[start:end]


def _read_document(source: Source, document: Json, stem: str) -> None:
    found = list(islice(_actors(document, stem), MOST_CHARACTERS + 1))
    if len(found) > MOST_CHARACTERS:
        raise BadInputError(TOO_MANY)
    for record, key, read in found:
        try:
            sheet = read(record, key or "Unnamed")
        except BadInputError as error:
            source.bad_lines.append(BadLine(0, f"{(name_in(record) or key)[:80]}: {error}"))
            continue
        if isinstance(sheet, Sheet):
            source.sheets.append(sheet)
        else:
            source.ships.append(sheet)


def _actors(
    value: Json, key: str
) -> Iterator[tuple[Record, str, Callable[[Record, str], Sheet | ShipSheet]]]:
    """Each person or ship, the key that it stands under, and its reader."""
    if isinstance(value, list):
        for each in value:
            yield from _actors(each, key)
    elif not isinstance(value, dict):
        return
    elif is_foundry_ship(value):
        yield value, key, read_foundry_ship
    elif body_of(value) and "items" in value and text_of(value.get("type")).lower() not in _PEOPLE:
        yield value, key, _refuse_actor
    elif is_person(value):
        yield value, key, read_person
    else:
        if is_plain_ship(value):
            yield value, key, read_plain_ship
        inside = (
            actor
            for inner, each in value.items()
            if not _OF_DMS.search(inner)
            for actor in _actors(each, key if inner.islower() and len(value) == 1 else inner)
        )
        found = list(islice(inside, MOST_CHARACTERS + 1))
        # A record of how someone was made holds their earlier selves too.
        name = named(value, "name")
        yield from [actor for actor in found if name and named(actor[0], "name") == name] or found


def _refuse_actor(record: Record, _name: str) -> Sheet:
    kind = text_of(record.get("type"))[:40]
    raise BadInputError(f"its type in Foundry is '{kind}', which is neither a character nor a ship")


def _read_lines(source: Source, text: str, stem: str) -> None:
    """The ships are taken out first, so that their lines are not counted against the people."""
    nameless = stem or ("Unnamed" if "\n" in text.strip() else "")
    text = _without_programs(source, text)
    reading, rest = read_pasted(text, nameless), text.splitlines()
    people = first_lines(reading, rest)
    for lines in islice(ship_blocks(lines_of(text), people), MOST_CHARACTERS):
        try:
            source.ships.append(read_ship(lines, stem or "Unnamed ship"))
        except BadInputError as error:
            written = "\n".join(line.written for line in lines)
            source.bad_lines.append(BadLine(lines[0].number, str(error), written))
        rest[lines[0].number - 1 : lines[-1].number] = [""] * (
            lines[-1].number - lines[0].number + 1
        )
    if source.ships or source.bad_lines:
        reading = read_pasted("\n".join(rest), nameless) if people else SheetsRead(())
    if (reading.sheets or reading.bad_lines) and is_about_people(reading, is_typed=not stem):
        source.sheets += reading.sheets
        source.bad_lines += reading.bad_lines
        source.notes += reading.notes
    elif source.ships:
        source.notes += stray_notes(lines_of("\n".join(rest)))
