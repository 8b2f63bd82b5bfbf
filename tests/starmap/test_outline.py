import math
from itertools import pairwise

import pytest

from misjump.rules.hexes import COLUMN_SPACING, HEXSIDES, Hex
from misjump.starmap.outline import inset_corners, outer_edges, trace_in_sector
from tests.starmap.scenes import at

ORIGIN = Hex(0, 0)
RING = list(at(9, 9).ring(2))


def edges_of(area):
    area = set(area)
    return sorted(
        (*hex_, side)
        for hex_ in area
        for side, step in enumerate(HEXSIDES)
        if hex_.plus(step) not in area
    )


@pytest.mark.parametrize(
    "path",
    [RING, RING + RING[:1], RING[::-1], RING[::2], [hex_ for hex_ in RING for _ in range(2)]],
    ids=["unclosed", "closed", "anticlockwise", "corners only", "repeats"],
)
def test_the_line_follows_the_outer_edges(path):
    assert sorted(outer_edges(path, ORIGIN)) == edges_of(at(9, 9).within(2))


@pytest.mark.parametrize(
    "path", [[], [at(2, 2)], [at(2, 2)] * 2, [at(2, 2), at(2, 3), at(3, 4), at(2, 3), at(2, 2)]]
)
def test_single_hexes_and_spurs_are_outlined(path):
    assert sorted(outer_edges(path, ORIGIN)) == edges_of(path)


def test_an_inset_line_lies_inside_its_hex():
    corners = inset_corners(outer_edges([ORIGIN], ORIGIN), 0.1)
    assert [math.hypot(*corner) for corner in corners] == pytest.approx([0.4 / COLUMN_SPACING] * 6)


@pytest.mark.parametrize("centre", [at(32, 9), at(1, 10), at(8, 1), at(9, 40), at(33, 20)])
def test_an_area_is_cut_at_the_sectors_edge(centre):
    inside = [hex_ for hex_ in centre.within(2) if hex_.sector == (0, 0)]
    shape, lines = trace_in_sector(list(centre.ring(2)), ORIGIN, 0)
    area = sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(shape + shape[:1])) / 2
    assert area == pytest.approx(len(inside) * COLUMN_SPACING, abs=0.4)
    drawn = sum(len(line) - 1 for line in lines)
    assert drawn == sum(Hex(q, r) in inside for q, r, _ in edges_of(centre.within(2)))


@pytest.mark.parametrize(
    "path", [RING, RING[::-1], [at(2, 2)], [at(2, 2), at(2, 3), at(3, 4), at(2, 3), at(2, 2)]]
)
def test_a_traced_line_passes_every_corner_and_closes(path):
    def rounded(points):
        return sorted((round(x, 6), round(y, 6)) for x, y in points)

    _, (line,) = trace_in_sector(path, ORIGIN, 0.1)
    assert line[0] == pytest.approx(line[-1])
    assert rounded(line[1:]) == rounded(inset_corners(outer_edges(path, ORIGIN), 0.1))


def test_a_smooth_line_leaves_out_a_corner_at_each_hex_of_a_straight_run():
    path = list(at(9, 9).ring(4))
    (_, (jagged,)), (_, (smooth,)) = (trace_in_sector(path, ORIGIN, 0, s) for s in (False, True))
    assert set(smooth) < set(jagged)
    assert len(jagged) - len(smooth) == 6 * 3


def test_an_area_that_fills_its_sector_has_no_line_and_few_corners():
    rim = [at(column, 0) for column in range(33)] + [at(33, row) for row in range(41)]
    rim += [at(column, 41) for column in range(33, 0, -1)] + [at(0, r) for r in range(41, 0, -1)]
    shape, lines = trace_in_sector(rim, ORIGIN, 0.1)
    assert lines == []
    assert len(shape) <= 6
