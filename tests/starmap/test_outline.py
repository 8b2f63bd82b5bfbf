import math
from itertools import pairwise

import pytest

from misjump.rules.hexes import COLUMN_SPACING, HEXSIDES, Hex
from misjump.starmap.outline import area_in_sector, inset_corners, lines_in_sector, outer_edges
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
    edges = outer_edges(list(centre.ring(2)), ORIGIN)
    inside = [hex_ for hex_ in centre.within(2) if hex_.sector == (0, 0)]
    shape = area_in_sector(edges)
    area = sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(shape + shape[:1])) / 2
    assert area == pytest.approx(len(inside) * COLUMN_SPACING)
    drawn = sum(len(line) - 1 for line in lines_in_sector(edges, 0))
    assert drawn == sum(Hex(q, r) in inside for q, r, _ in edges_of(centre.within(2)))
