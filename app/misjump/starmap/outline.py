"""The line round an area of hexes, which follows their outer edges.

Corners are whole numbers: across in thirds of a column, and down in halves of a row.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from misjump.rules.hexes import COLUMN_SPACING, HEXSIDES, SECTOR_COLUMNS, SECTOR_ROWS, Hex

Point = tuple[float, float]
Edge = tuple[int, int, int]
"""A hex's q and r, and one of its sides, numbered as in ``HEXSIDES``."""

_THIRD = COLUMN_SPACING / 3
_SIDE_OF = {(step.q, step.r): side for side, step in enumerate(HEXSIDES)}
_CORNERS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))
"""Where each side starts, going clockwise."""
_INWARD = tuple((-step.centre[0], -step.centre[1]) for step in HEXSIDES)
_SWEEPS = tuple(
    tuple(
        tuple((came + 4 + turn) % 6 for turn in range((goes - came - 4) % 6)) for goes in range(6)
    )
    for came in range(6)
)
"""The sides of a hex that face outwards, by the directions in which a walk enters and leaves."""


def outer_edges(path: Sequence[Hex], origin: Hex) -> list[Edge]:
    """The edges round a walk just inside an area, clockwise, counted from ``origin``.

    The walk may be unclosed, anticlockwise, a single hex, or skip hexes along a straight line.
    """
    walk = [(q - origin.q, r - origin.r) for q, r in path]
    if sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(walk + walk[:1])) < 0:
        walk.reverse()
    steps = list(_steps(walk))
    if not steps:
        return [(q, r, side) for q, r in walk[:1] for side in range(6)]
    return [
        (q, r, side)
        for (_, _, came), (q, r, goes) in pairwise(steps[-1:] + steps)
        for side in _SWEEPS[came][goes]
    ]


def _steps(walk: list[tuple[int, int]]) -> Iterator[Edge]:
    for (q, r), (next_q, next_r) in pairwise(walk + walk[:1]):
        side = _SIDE_OF.get((next_q - q, next_r - r))
        if side is not None:
            yield q, r, side
            continue
        here, goal = Hex(q, r), Hex(next_q, next_r)
        while here != goal:
            _, side = min(
                (math.dist(here.plus(step).centre, goal.centre), side)
                for side, step in enumerate(HEXSIDES)
            )
            yield here.q, here.r, side
            here = here.plus(HEXSIDES[side])


def inset_corners(edges: Sequence[Edge], inset: float = 0.0) -> list[Point]:
    """Where each edge starts, in parsecs, on a line ``inset`` parsecs inside the edges."""
    # Neighbouring edges always meet at 120°, so the sum of their normals is 1.5 deep.
    push = inset / 1.5
    return [
        (
            (3 * q + _CORNERS[side][0]) * _THIRD + (_INWARD[side][0] + _INWARD[last][0]) * push,
            r + (q + _CORNERS[side][1]) / 2 + (_INWARD[side][1] + _INWARD[last][1]) * push,
        )
        for (_, _, last), (q, r, side) in pairwise([*edges[-1:], *edges])
    ]


def lines_in_sector(edges: Sequence[Edge], inset: float) -> list[list[Point]]:
    """The stretches of the line that lie in the sector whose hex 0101 is the origin."""
    corners = inset_corners(edges, inset)
    corners += corners[:1]
    inside = (0 <= q < SECTOR_COLUMNS and 0 <= r + q // 2 < SECTOR_ROWS for q, r, _ in edges)
    lines, start = [], 0
    for is_inside, run in groupby(inside):
        end = start + len(list(run))
        if is_inside:
            lines.append(corners[start : end + 1])
        start = end
    return lines


def area_in_sector(edges: Sequence[Edge]) -> list[Point]:
    """The area's polygon, with whatever strays next door pressed onto the sector's own edge."""
    last_x, last_y = 3 * (SECTOR_COLUMNS - 1), 2 * SECTOR_ROWS - 1
    points = []
    for q, r, side in edges:
        x, y = 3 * q + _CORNERS[side][0], 2 * r + q + _CORNERS[side][1]
        if not (0 < x < last_x and 0 <= y <= last_y):
            lowered = min(max((x + 1) // 3, 0), SECTOR_COLUMNS - 1) % 2
            y = min(max(y, lowered - 1), last_y + lowered)
            x = min(max(x, y % 2 - 2), last_x + 1 + y % 2)
        points.append((x * _THIRD, y / 2))
    return points


def range_corners(parsecs: int, inset: float = 0.0) -> list[Point]:
    """The polygon round all hexes within so many parsecs of the origin."""
    origin = Hex(0, 0)
    return inset_corners(outer_edges(list(origin.ring(parsecs)), origin), inset)
