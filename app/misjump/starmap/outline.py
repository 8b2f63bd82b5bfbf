"""The line round an area of hexes, which follows their outer edges.

Corners are whole numbers: across in thirds of a column, and down in halves of a row.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from misjump.rules.hexes import COLUMN_SPACING, HEXSIDES, SECTOR_COLUMNS, SECTOR_ROWS, Hex
from misjump.starmap.frame import CORNER, SECTOR_SIZE

Point = tuple[float, float]
Edge = tuple[int, int, int]
"""A hex's q and r, and one of its sides, numbered as in ``HEXSIDES``."""

_THIRD = COLUMN_SPACING / 3
_LEFT, _TOP = CORNER
_RIGHT, _BOTTOM = _LEFT + SECTOR_SIZE[0], _TOP + SECTOR_SIZE[1]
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
    steps = _clockwise_steps(path, origin)
    if not steps:
        return [(*hex_.minus(origin), side) for hex_ in path[:1] for side in range(6)]
    return [
        (q, r, side)
        for (_, _, came), (q, r, goes) in pairwise(steps[-1:] + steps)
        for side in _SWEEPS[came][goes]
    ]


def _clockwise_steps(path: Sequence[Hex], origin: Hex) -> list[Edge]:
    """Each hex of the walk, counted from ``origin``, and the side by which it is left."""
    q0, r0 = origin
    steps: list[Edge] = []
    twice_area = 0
    for (q, r), (next_q, next_r) in pairwise([*path, *path[:1]]):
        twice_area += q * next_r - r * next_q
        if (side := _SIDE_OF.get((next_q - q, next_r - r))) is not None:
            steps.append((q - q0, r - r0, side))
        elif q != next_q or r != next_r:
            steps += _stride(Hex(q - q0, r - r0), Hex(next_q - q0, next_r - r0))
    return _clockwise_steps(path[::-1], origin) if twice_area < 0 else steps


def _stride(here: Hex, goal: Hex) -> Iterator[Edge]:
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


def trace_in_sector(
    path: Sequence[Hex], origin: Hex, inset: float, smooth: bool = False
) -> tuple[list[Point], list[list[Point]]]:
    """An area's polygon, and the stretches of its line, in the sector whose 0101 is ``origin``.

    Where the area carries on next door there is no line, and the polygon has a straight side.
    ``smooth`` leaves out the zigzag of straight runs, and so nearly half of the corners.
    """
    steps = _clockwise_steps(path, origin)
    if not steps:
        q, r = path[0].minus(origin) if path else (-1, 0)
        if not (0 <= q < SECTOR_COLUMNS and 0 <= r + q // 2 < SECTOR_ROWS):
            return [], []
        corners = inset_corners(outer_edges(path, origin), inset)
        return corners, [corners + corners[:1]]
    turns = _turns(inset, smooth)
    area: list[Point] = []
    lines: list[list[Point]] = []
    line: list[Point] = []
    came = steps[-1][2]
    for q, r, goes in steps:
        x, y = q * COLUMN_SPACING, r + q / 2
        if 0 <= q < SECTOR_COLUMNS and 0 <= r + q // 2 < SECTOR_ROWS:
            del line[-1:]  # Each hex's corners begin where the last one's ended.
            for right, down in turns[came][goes]:
                line.append((x + right, y + down))
        else:
            if line:
                lines.append(line)
                area += line
                line = []
            _add_on_rim(area, x, y)
        came = goes
    return area + line, [*lines, line] if line else lines


def _add_on_rim(area: list[Point], x: float, y: float) -> None:
    """Filling costs by the corner, so a point in line with the last two replaces the last."""
    x = _LEFT if x < _LEFT else _RIGHT if x > _RIGHT else x
    y = _TOP if y < _TOP else _BOTTOM if y > _BOTTOM else y
    if len(area) > 1 and (x == area[-1][0] == area[-2][0] or y == area[-1][1] == area[-2][1]):
        area.pop()
    area.append((x, y))


@cache
def _turns(inset: float, smooth: bool) -> list[list[list[Point]]]:
    """The corners that the line passes at a hex, by the ways in which the walk comes and goes."""

    def corners(came: int, sides: Sequence[int]) -> list[Point]:
        # The line reaches and leaves a hex round a corner that it shares with a neighbour.
        first = (came + 4) % 6
        last = (first + len(sides)) % 6
        edges = [(0, 0, (first + 1) % 6), *((0, 0, side) for side in sides)]
        passed = inset_corners(edges, inset)[1:]
        if smooth and len(sides) == 2:
            del passed[1]
        onward = (last + 4) % 6
        step = HEXSIDES[last]
        return [*passed, inset_corners([(0, 0, (last + 5) % 6), (*step, onward)], inset)[1]]

    return [[corners(came, sides) for sides in _SWEEPS[came]] for came in range(6)]


def range_corners(parsecs: int, inset: float = 0.0) -> list[Point]:
    """The polygon round all hexes within so many parsecs of the origin."""
    origin = Hex(0, 0)
    return inset_corners(outer_edges(list(origin.ring(parsecs)), origin), inset)
