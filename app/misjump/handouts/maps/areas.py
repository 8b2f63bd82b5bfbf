"""The part of space that a handout is cropped to, and what it is called."""

import math

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import address, place_name, sector_name, subsector_name
from misjump.frozen import frozen
from misjump.rules.hexes import SECTOR, SECTOR_ROWS, SUBSECTOR, Block, Hex
from misjump.starmap import detail
from misjump.starmap.outline import Point, inset_corners, outer_edges, range_corners
from misjump.starmap.viewport import Viewport

LONGEST_JUMP_MAP = 12
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_LEAST_JUMP_MAP = 480
"""In pixels: a short jump's hexes are drawn larger, so as to fill a page."""


@frozen
class Area:
    title: str
    subtitle: str
    viewport: Viewport
    outline: tuple[Point, ...] = ()
    """In parsecs; none for the whole of the viewport."""
    hexes: frozenset[Hex] = frozenset()
    """Those inside the outline."""
    neighbours: tuple[str, ...] = ()
    """Clockwise from coreward."""

    def holds(self, hex_: Hex) -> bool:
        x, y = self.viewport.pixel_of(hex_)
        is_in_view = 0 <= x <= self.viewport.width and 0 <= y <= self.viewport.height
        return hex_ in self.hexes if self.outline else is_in_view


def view_area(atlas: Atlas, viewport: Viewport) -> Area:
    middle = Hex.containing(*viewport.centre)
    if min(viewport.width, viewport.height) / viewport.scale < SECTOR_ROWS / 2:
        return Area(subsector_name(atlas, middle), sector_name(atlas, middle), viewport)
    return Area(sector_name(atlas, middle), "", viewport)


def subsector_area(atlas: Atlas, hex_: Hex) -> Area:
    def neighbour(other: Hex) -> str:
        if other.sector == hex_.sector:
            return subsector_name(atlas, other)
        return f"{subsector_name(atlas, other)}, {sector_name(atlas, other)}"

    subtitle = f"Subsector {hex_.subsector} of {sector_name(atlas, hex_)}"
    names = tuple(map(neighbour, _neighbours(SUBSECTOR, hex_)))
    return _cropped(subsector_name(atlas, hex_), subtitle, *_shape(SUBSECTOR, hex_), names=names)


def sector_area(atlas: Atlas, hex_: Hex) -> Area:
    names = tuple(sector_name(atlas, other) for other in _neighbours(SECTOR, hex_))
    subtitle = "Sector at {},{}".format(*hex_.sector)
    # The closest scale at which the subsectors' names are still drawn.
    scale = detail.LONG_ALLEGIANCES - 1
    return _cropped(sector_name(atlas, hex_), subtitle, *_shape(SECTOR, hex_), scale, names)


def jump_area(atlas: Atlas, centre: Hex, parsecs: int) -> Area:
    x, y = centre.centre
    return _cropped(
        f"Jump-{parsecs} from {place_name(atlas, centre)}",
        f"{address(atlas, centre)} · {subsector_name(atlas, centre)}",
        tuple((x + right, y + down) for right, down in range_corners(parsecs)),
        frozenset(centre.within(parsecs)),
        max(detail.PROFILES, _LEAST_JUMP_MAP // (2 * parsecs + 1)),
    )


def _neighbours(block: Block, hex_: Hex) -> list[Hex]:
    return [block.beyond(hex_, right, down) for right, down in _SIDES]


def _shape(block: Block, hex_: Hex) -> tuple[tuple[Point, ...], frozenset[Hex]]:
    """The outline and the hexes of the subsector or sector that holds a hex."""
    outline = inset_corners(outer_edges(block.rim(hex_), Hex(0, 0)))
    return tuple(outline), frozenset(block.hexes(hex_))


def _cropped(
    title: str,
    subtitle: str,
    outline: tuple[Point, ...],
    hexes: frozenset[Hex],
    scale: float = detail.PROFILES,
    names: tuple[str, ...] = (),
) -> Area:
    xs, ys = zip(*outline, strict=True)
    centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    width, height = (math.ceil((max(axis) - min(axis)) * scale) for axis in (xs, ys))
    return Area(title, subtitle, Viewport(centre, scale, width, height), outline, hexes, names)
