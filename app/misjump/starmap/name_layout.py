"""Chooses which worlds are named from afar, and moves labels clear of the names.

Each sector is laid out by itself, within its own edges, so that tiles always agree.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.rules.hexes import COLUMN_SPACING, Hex, first_hex
from misjump.starmap import detail
from misjump.starmap.frame import CORNER, SECTOR_SIZE
from misjump.starmap.lettering import text_width
from misjump.starmap.sector_cache import per_sector
from misjump.starmap.symbols import Word, is_populous, name_of

COVERS_A_WORD = 20
"""What a label pays for each word that it covers, where moving a parsec costs 1."""
_LEAST_NAME = 9
"""In pixels."""
_WIDEST_NAME = 1.15
"""In parsecs. A longer name is set smaller, to keep clear of the next hex's symbols."""
_LEVELS = (detail.PROFILES, detail.ALL_NAMES, detail.SYMBOLS, 17, detail.CHIEF_NAMES)
_GLYPH = 0.14
"""How many parsecs round a world's centre a word must keep clear of."""
_ROW = 1.2
"""In parsecs. Names further apart than this, up or down, never touch."""
_CAPITAL_SIGNS = frozenset(
    spelt for code in ("Cp", "Cs", "Cx", "Capital") for spelt in (code, code.lower(), code.upper())
)
"""A quick test of the remarks, which spares most worlds ``World.is_capital``."""
_SHIFTS = sorted(
    ((across * COLUMN_SPACING, down / 4) for across in range(-2, 3) for down in range(-6, 7)),
    key=lambda shift: math.hypot(*shift),
)


class Box(NamedTuple):
    """Its middle, and half its width and height, in parsecs."""

    x: float
    y: float
    across: float
    down: float

    def hits(self, others: Sequence["Box"], gap: float = 0.0) -> list["Box"]:
        x, y, across, down = self
        across, down = across + gap, down + gap
        return [
            box
            for box in others
            if abs(box[1] - y) < down + box[3] and abs(box[0] - x) < across + box[2]
        ]


class ChiefName(NamedTuple):
    hex: Hex
    word: Word
    box: Box

    def box_at(self, scale: float) -> Box:
        """Closer in it spans fewer parsecs, so one set to a side moves up to its world."""
        x, y, size = self.box.x, self.box.y, name_size(self.word, scale) / scale
        pull = (self.hex.centre[0] - x) * (1 - naming_level(scale) / scale) * 0.7
        return Box(x + pull, y, text_width(self.word.text, True) * size / 2, size * 0.5)


def naming_level(scale: float) -> int:
    """The least scale at which names lie as they do at this one."""
    return next((level for level in _LEVELS if scale >= level), detail.CHIEF_NAMES)


def name_size(name: Word, scale: float) -> int:
    """In pixels."""
    parsecs = min(name.size, _WIDEST_NAME / max(text_width(name.text, True), 1))
    return max(_LEAST_NAME, round(parsecs * scale))


@per_sector(kept=150)
def chief_names(sector: Sector, level: int) -> list[ChiefName]:
    """The capitals, and then the populous worlds, whose names fit."""
    worlds = [world for world in sector.worlds.values() if world.name]
    capitals = [w for w in worlds if not _CAPITAL_SIGNS.isdisjoint(w.remarks) and w.is_capital]
    populous = [w for w in worlds if w.uwp[4] >= "9" and is_populous(w) and not w.is_capital]
    bounds, placed = _bounds(sector), []
    rows: dict[int, list[Box]] = defaultdict(list)
    gap = 0.05 if level >= detail.SYMBOLS else 5 / level
    for number, world in enumerate(capitals + populous):
        word = name_of(world, level)
        box = name_box(world, word, level)
        spots: Iterable[Box] = [box]
        if level < detail.SYMBOLS:
            # From here a name spans several hexes: only a capital's may hide another world.
            if number < len(capitals):
                spots = sorted(_around(world, box), key=lambda spot: _worlds_under(sector, spot))
            else:
                spots = (spot for spot in _around(world, box) if _is_clear(sector, spot))
            spots = (spot for spot in spots if _within(spot, bounds))
        for spot in spots:
            row = math.floor(spot.y / _ROW)
            if not spot.hits(rows[row - 1] + rows[row] + rows[row + 1], gap):
                rows[row].append(spot)
                placed.append(ChiefName(world.hex, word, spot))
                break
    return placed


def names_near(sector: Sector, label: Box, level: int) -> list[Box]:
    """Where every world's name is, from close up, wherever the label might be moved."""
    worlds = _worlds_in(sector, _reach_of(label, 1))
    return [name_box(world, name_of(world, level), level) for world in worlds if world.name]


def clear_spot(sector: Sector, label: Box, words: Sequence[Box]) -> tuple[float, Box]:
    """The nearest place for a label that covers fewest words and then worlds, and its cost."""
    reach, bounds = _reach_of(label, 0), _bounds(sector)
    words = reach.hits(words)
    least, best = math.inf, label
    for right, down in _SHIFTS:
        cost = math.hypot(right, down)
        if cost >= least:
            break
        spot = Box(label.x + right, label.y + down, label.across, label.down)
        cost += COVERS_A_WORD * len(spot.hits(words))
        if cost < least:
            cost += 0.6 * _worlds_under(sector, spot) + (0 if _within(spot, bounds) else 4)
        if cost < least:
            least, best = cost, spot
    return least, best


def _reach_of(label: Box, spare: float) -> Box:
    """All that a label could cover as it is moved about, and ``spare`` parsecs more."""
    right, down = _SHIFTS[-1]
    return Box(label.x, label.y, label.across + right + spare, label.down + down + spare)


def name_box(world: World, name: Word, scale: float) -> Box:
    x, y = world.hex.centre
    size = name_size(name, scale) / scale
    return Box(x, y + name.y, text_width(name.text, True) * size / 2, size * 0.45)


def _around(world: World, box: Box) -> Iterator[Box]:
    """The box set below the world, above it, to its right and to its left."""
    x, y = world.hex.centre
    across, down = box.across + 0.42, box.down + 0.17
    for right, below in ((0, down), (0, -down), (across, 0), (-across, 0)):
        yield Box(x + right, y + below, box.across, box.down)


def _worlds_under(sector: Sector, box: Box) -> int:
    return len(list(_worlds_in(sector, box)))


def _is_clear(sector: Sector, box: Box) -> bool:
    return next(_worlds_in(sector, box), None) is None


def _worlds_in(sector: Sector, box: Box) -> Iterator[World]:
    x, y, across, down = box
    across, down = across + _GLYPH, down + _GLYPH
    # A plain pair finds a Hex, and is far quicker to make.
    worlds = cast("Mapping[tuple[int, int], World]", sector.worlds)
    left, right = (x - across) / COLUMN_SPACING, (x + across) / COLUMN_SPACING
    for q in range(math.ceil(left), math.floor(right) + 1):
        r, last = math.ceil(y - down - q / 2), y + down - q / 2
        while r <= last:
            if (q, r) in worlds:
                yield worlds[q, r]
            r += 1


def _bounds(sector: Sector) -> Box:
    (x, y), (width, height) = first_hex(sector.position).centre, SECTOR_SIZE
    return Box(x + CORNER[0] + width / 2, y + CORNER[1] + height / 2, width / 2, height / 2)


def _within(box: Box, bounds: Box) -> bool:
    return (
        abs(box.x - bounds.x) + box.across <= bounds.across
        and abs(box.y - bounds.y) + box.down <= bounds.down
    )
