"""The referee's own worlds and generated sectors in the campaign file.

Nothing here leans on the readers of sector files, which guess, and may one day guess otherwise.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from misjump.atlas.world import World
from misjump.campaign.universe import GeneratedSector, Universe
from misjump.errors import BadInputError
from misjump.fields import MOST_COUNT
from misjump.files.game_values import read_place, read_sector, write_place
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline, given
from misjump.rules.hexes import SUBSECTOR_LETTERS, Hex, SectorXY, is_in_sector

_KEYS = (
    *("name", "uwp", "bases", "remarks", "zone", "pbg", "allegiance", "stars", "importance"),
    *("economy", "culture", "nobility", "worlds", "resource_units"),
)
_HEADER = "|".join(("hex", *_KEYS))
_UWP = re.compile(r"[A-HXY?][0-9A-Z?]{6}-[0-9A-Z?]").fullmatch
_PBG = re.compile(r"[0-9A-Z?]{3}").fullmatch
_FIGURE = re.compile(r"[-+]?[0-9]{1,10}").fullmatch
_HEX = re.compile(r"[0-9]{3,4}").fullmatch
_REMARKS = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|[^\s,])+").findall
_ZONES = {"": "", "GREEN": "G", "AMBER": "A", "RED": "R", **{code: code for code in "GARBFU"}}


def write_universe(universe: Universe) -> dict[str, object]:
    changes = sorted(universe.worlds.items(), key=lambda change: change[0])
    return given(
        {
            "worlds": [_write_world(world) for _, world in changes if world],
            "removed": [Inline(write_place(hex_)) for hex_, world in changes if not world],
            "generated": [_write_sector(*each) for each in universe.generated.items()],
        }
    )


def read_universe(node: Node) -> Universe:
    node.only("worlds", "removed", "generated")
    worlds: dict[Hex, World | None] = {}
    readers: dict[str, Callable[[Node], World | None]] = {
        "worlds": _read_world,
        "removed": _read_removal,
    }
    for key, read in readers.items():
        for item in node.get(key) or ():
            world, hex_ = read(item), read_place(item)
            if hex_ in worlds:
                raise item.error(f"hex {hex_.number} of this sector is changed twice")
            worlds[hex_] = world
    generated: dict[SectorXY, GeneratedSector] = {}
    for item in node.get("generated") or ():
        position = read_sector(item.only("sector", "name", "subsectors", "worlds")["sector"])
        if position in generated:
            raise item.error("sector {},{} is generated twice".format(*position))
        generated[position] = _read_generated(item, position)
    return Universe(worlds, generated)


def _write_world(world: World) -> dict[str, object]:
    # A figure of 0 is known, and so is not left out.
    values = zip(_KEYS, world[1:], strict=True)
    return write_place(world.hex) | {key: each for key, each in values if each or each == 0}


def _read_world(node: Node) -> World:
    node.only("sector", "hex", *_KEYS)
    hex_ = read_place(node)
    cells = ["" if key == "remarks" else node.optional(key, Node.text, "") for key in _KEYS]
    try:
        world = _world(hex_, cells)
    except BadInputError as error:
        raise node.error(str(error)) from error
    return world._replace(remarks=node.optional("remarks", _read_remarks, ()))


def _read_remarks(node: Node) -> tuple[str, ...]:
    is_list = isinstance(node.value, list)
    return tuple(map(Node.name, node) if is_list else _REMARKS(node.text()))


def _read_removal(node: Node) -> None:
    node.only("sector", "hex")


def _write_sector(position: SectorXY, sector: GeneratedSector) -> dict[str, object]:
    """The worlds are one block of text: as YAML values they would take ten times as long."""
    return {
        "sector": position,
        "name": sector.name,
        "subsectors": Inline(sector.subsector_names),
        "worlds": "\n".join([_HEADER, *map(_row, sector.worlds.values())]),
    }


def _row(world: World) -> str:
    figures = ("" if figure is None else str(figure) for figure in world[-2:])
    return "|".join(
        (world.hex.number, *world[1:4], " ".join(world.remarks), *world[5:-2], *figures)
    )


def _read_generated(node: Node, position: SectorXY) -> GeneratedSector:
    names = node.get("subsectors")
    lettered = names.only(*SUBSECTOR_LETTERS).mapping() if names else {}
    return GeneratedSector(
        node["name"].name(),
        {letter: name.text() for letter, name in lettered.items() if not name.is_blank},
        node["worlds"].parsed(lambda table: _read_table(table, position)),
    )


# Every save reads its own text back, and these tables seldom change.
@lru_cache(maxsize=64)
def _read_table(table: str, position: SectorXY) -> dict[Hex, World]:
    header, *rows = [line.strip() for line in table.split("\n") if line.strip()] or [""]
    if "".join(header.lower().split()) != _HEADER:
        raise BadInputError(f"must begin with the line '{_HEADER}'")
    worlds: dict[Hex, World] = {}
    for row in rows:
        number, *cells = map(str.strip, row.split("|"))
        try:
            if len(cells) != len(_KEYS):
                raise BadInputError(f"has {len(cells) + 1} cells, and needs {len(_KEYS) + 1}")
            world = _world(_hex(position, number), cells)
            if worlds.setdefault(world.hex, world) is not world:
                raise BadInputError("its hex is given twice")
        except BadInputError as error:
            raise BadInputError(f"the row '{row[:24]}…': {error}") from error
    return worlds


def _hex(position: SectorXY, number: str) -> Hex:
    column, row = divmod(int(number), 100) if _HEX(number) else (0, 0)
    if not is_in_sector(column, row):
        raise BadInputError("does not begin with a hex from 0101 to 3240")
    return Hex.at(position, column, row)


def _world(hex_: Hex, cells: Sequence[str]) -> World:
    name, uwp, bases, remarks, zone, pbg, allegiance, stars, *extensions, count, units = cells
    importance, economy, culture, nobility = extensions
    uwp, zone, pbg = uwp.strip().upper(), zone.strip().upper(), pbg.strip().upper() or "???"
    if not _UWP(uwp):
        raise BadInputError(f"uwp must be such as B565677-9, not '{uwp[:20]}'")
    if zone not in _ZONES:
        raise BadInputError(f"zone must be A, R, G, B, F or U, not '{zone[:20]}'")
    if not _PBG(pbg):
        raise BadInputError(f"pbg must be three digits such as '412', not '{pbg[:20]}'")
    return World(
        *(hex_, name, uwp, bases, tuple(_REMARKS(remarks)), _ZONES[zone], pbg, allegiance, stars),
        *(importance, economy, culture, nobility),
        _figure("worlds", count),
        _figure("resource_units", units),
    )


def _figure(key: str, text: str) -> int | None:
    if not text:
        return None
    if not _FIGURE(text) or abs(int(text)) > MOST_COUNT:
        raise BadInputError(f"{key} must be a whole number up to {MOST_COUNT:,}, not '{text[:20]}'")
    return int(text)
