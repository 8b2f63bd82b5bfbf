"""Turns what the referee types into a hex, and a hex into words."""

import difflib
import re
import unicodedata

from misjump.atlas.atlas import Atlas
from misjump.atlas.search.finding import Kind, named, search
from misjump.atlas.search.spelling import fold
from misjump.atlas.sector import Sector
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex, SectorXY, is_in_sector
from misjump.rules.words import clipped, first_few

_ADDRESS = re.compile(r"(?P<sector>.*?)[ ,:/]*(?P<number>[0-9]{4})")
_POSITION = re.compile(r"\(? ?([-+]?[0-9]{1,6}) ?, ?([-+]?[0-9]{1,6}) ?\)?")
_DESCRIPTION = re.compile(r".*\((?P<address>[^()]+[0-9]{4}) ?\)")
_DASHES = str.maketrans("−–", "--")
_LONGEST_IN_A_HEADING = 22
_MOST_LISTED = 13
_HOW = "a world's name, or a sector and a hex such as “0,0 1910”"


def find_place(atlas: Atlas, text: str, near: Hex | None = None) -> Hex:
    """The hex named by ``Regina``, ``Spinward Marches 1910``, ``Spin 1910`` or ``1,3 0839``.

    With ``near``, a bare ``1910`` is that hex of its sector. It never settles an ambiguous name.
    """
    text = _tidied(text)
    if not text:
        raise BadInputError(f"No place was given: give {_HOW}")
    try:
        if (hex_ := read_address(atlas, text, near)) is not None:
            return hex_
    except BadInputError:
        # Some worlds have names such as "Depot 4471".
        if not any(match.kind is Kind.WORLD for match in named(atlas, text)):
            raise
    return _world_named(atlas, text, near)


def read_address(atlas: Atlas, text: str, near: Hex | None = None) -> Hex | None:
    """The hex that a sector and four digits name; None if the text has another form."""
    text = _tidied(text)
    if described := _DESCRIPTION.fullmatch(text):
        text = described["address"]
    if not (parts := _ADDRESS.fullmatch(text)):
        return None
    number = parts["number"]
    if parts["sector"]:
        position = _position(atlas, parts["sector"])
    elif near is not None:
        position = near.sector
    elif len(atlas.sectors) == 1:
        (position,) = atlas.sectors
    else:
        raise BadInputError(f"Hex {number} of which sector? Put the sector's name before it")
    column, row = int(number[:2]), int(number[2:])
    if not is_in_sector(column, row):
        raise BadInputError(f"There is no hex {number}: a sector runs from 0101 to 3240")
    return Hex.at(position, column, row)


def address(atlas: Atlas, hex_: Hex) -> str:
    """Sector and hex, in a form that :func:`find_place` reads back."""
    sector = atlas.sector_at(hex_)
    if sector and _is_known_by_name(atlas, sector):
        return f"{sector.name} {hex_.number}"
    return f"{hex_.sector[0]},{hex_.sector[1]} {hex_.number}"


def place_name(atlas: Atlas, hex_: Hex) -> str:
    """The world's name, or else the address."""
    world = atlas.world_at(hex_)
    return world.name if world and world.name else address(atlas, hex_)


def short_place_name(atlas: Atlas, hex_: Hex) -> str:
    """For a heading. A long name is cut, and an address keeps its hex's number."""
    world = atlas.world_at(hex_)
    if world and world.name:
        return clipped(world.name, _LONGEST_IN_A_HEADING)
    sector = address(atlas, hex_).rpartition(" ")[0]
    return f"{clipped(sector, _LONGEST_IN_A_HEADING)} {hex_.number}"


def describe_place(atlas: Atlas, hex_: Hex) -> str:
    """What is there and where that is, worded to fit inside a sentence."""
    where = address(atlas, hex_)
    if world := atlas.world_at(hex_):
        return f"{world.name} ({where})" if world.name else f"an unnamed system, {where}"
    return f"an empty hex, {where}" if atlas.is_charted(hex_) else f"uncharted space, {where}"


def subsector_name(atlas: Atlas, hex_: Hex) -> str:
    """Such as ``Regina subsector``, or ``Subsector C`` for one without a name."""
    sector = atlas.sector_at(hex_)
    name = sector.subsector_names.get(hex_.subsector) if sector else None
    return f"{name} subsector" if name else f"Subsector {hex_.subsector}"


def sector_name(atlas: Atlas, hex_: Hex) -> str:
    """Its name, or such as ``Sector 2,4`` for one without."""
    sector = atlas.sector_at(hex_)
    return sector.name if sector and sector.name else "Sector {},{}".format(*hex_.sector)


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).split())


def _is_known_by_name(atlas: Atlas, sector: Sector) -> bool:
    key = fold(sector.name)
    if not key or _POSITION.fullmatch(_tidied(sector.name).rstrip(" ,:/")):
        return False
    return len(atlas.sectors_called(key)) == 1


def _position(atlas: Atlas, text: str) -> SectorXY:
    if position := _POSITION.fullmatch(text):
        return int(position[1]), int(position[2])
    sectors = _sectors_named(atlas, fold(text))
    if len(sectors) == 1:
        return sectors[0].position
    if sectors:
        listed = _listed(["{} ({},{})".format(each.name, *each.position) for each in sectors])
        raise BadInputError(
            f"“{text}” could be {len(sectors)} sectors: {listed}. Give its name or position"
        )
    names = {fold(sector.name): sector.name for sector in atlas.sectors.values()}
    close = [names[key] for key in difflib.get_close_matches(fold(text), names, cutoff=0.7)]
    raise BadInputError(f"No sector is called “{text}”{_suggestion(close)}")


def _sectors_named(atlas: Atlas, key: str) -> list[Sector]:
    if not key:
        return []
    sectors = atlas.sectors.values()
    return (
        atlas.sectors_called(key)
        or [sector for sector in sectors if fold(sector.abbreviation) == key]
        or [sector for sector in sectors if key in map(fold, sector.other_names)]
        or [sector for sector in sectors if len(key) >= 4 and fold(sector.name).startswith(key)]
    )


def _world_named(atlas: Atlas, text: str, near: Hex | None) -> Hex:
    matches = named(atlas, text)
    worlds = [match for match in matches if match.kind is Kind.WORLD]
    # "Kara" and "Ka'ra" are different names to someone who types one of them exactly.
    worlds = [each for each in worlds if _tidied(each.name).casefold() == text.casefold()] or worlds
    if len(worlds) == 1:
        return worlds[0].hex
    if worlds:
        if near is not None:
            worlds.sort(key=lambda match: near.parsecs_to(match.hex))
        listed = _listed([address(atlas, match.hex) for match in worlds])
        raise BadInputError(
            f"{len(worlds)} worlds are called “{text}”: {listed}. Give the sector and hex"
        )
    if matches:
        raise BadInputError(
            f"“{text}” is a {matches[0].kind}: name a world, or a hex such as "
            f"“{address(atlas, matches[0].hex)}”"
        )
    close = search(atlas, text, near or Hex(0, 0), limit=4, kinds=[Kind.WORLD])
    advice = _suggestion(list(dict.fromkeys(match.name for match in close))) or f": give {_HOW}"
    raise BadInputError(f"No world is called “{text}”{advice}")


def _listed(items: list[str]) -> str:
    return "; ".join(first_few(items, _MOST_LISTED))


def _suggestion(names: list[str]) -> str:
    return f". Did you mean {' or '.join(names)}?" if names else ""
