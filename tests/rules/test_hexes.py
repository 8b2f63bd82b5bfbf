import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from misjump.rules.hexes import SECTOR, SUBSECTOR, SUBSECTOR_LETTERS, Hex, first_hex

hexes = st.builds(Hex, st.integers(-12_000, 12_000), st.integers(-12_000, 12_000))
sectors = st.tuples(st.integers(-400, 400), st.integers(-400, 400))


@pytest.mark.parametrize(
    ("start", "end", "parsecs"),
    [
        (((0, 0), 1, 1), ((0, 0), 2, 1), 1),
        (((0, 0), 1, 1), ((0, 0), 2, 2), 2),
        (((0, 0), 2, 1), ((0, 0), 1, 2), 1),
        (((0, 0), 1, 1), ((0, 0), 32, 40), 55),
        (((-1, 0), 32, 10), ((0, 0), 1, 11), 1),
        (((-1, 0), 32, 10), ((0, 0), 1, 9), 2),
        (((-4, -1), 19, 10), ((0, 0), 1, 40), 125),
    ],
)
def test_distances(start, end, parsecs):
    assert Hex.at(*start).parsecs_to(Hex.at(*end)) == parsecs


@pytest.mark.parametrize(
    ("column", "row", "letter"),
    [(1, 1, "A"), (8, 10, "A"), (9, 10, "B"), (19, 11, "G"), (32, 40, "P")],
)
def test_subsectors(column, row, letter):
    assert Hex.at((-4, -1), column, row).subsector == letter


@given(sectors, st.integers(1, 32), st.integers(1, 40))
def test_sector_and_number_come_back(sector, column, row):
    hex_ = Hex.at(sector, column, row)
    assert (hex_.sector, hex_.column, hex_.row) == (sector, column, row)


@given(hexes)
def test_every_hex_has_one_address(hex_):
    assert Hex.at(hex_.sector, hex_.column, hex_.row) == hex_


@given(hexes, st.floats(0, math.tau), st.floats(0, 0.49))
def test_a_point_near_the_centre_is_in_the_hex(hex_, angle, reach):
    x, y = hex_.centre
    assert Hex.containing(x + reach * math.cos(angle), y + reach * math.sin(angle)) == hex_


def test_even_columns_sit_half_a_hex_lower():
    assert Hex.at((-1, -1), 2, 5).centre[1] - Hex.at((-1, -1), 1, 5).centre[1] == 0.5


@given(hexes, st.integers(1, 12))
def test_a_ring_holds_each_hex_at_its_distance_once(centre, parsecs):
    ring = list(centre.ring(parsecs))
    assert len(set(ring)) == len(ring) == 6 * parsecs
    assert {centre.parsecs_to(hex_) for hex_ in ring} == {parsecs}


@given(sectors, st.sampled_from(SUBSECTOR_LETTERS))
def test_a_subsector_holds_the_eighty_hexes_of_its_letter(sector, letter):
    first = first_hex(sector, letter)
    held = SUBSECTOR.hexes(SUBSECTOR.middle(first))
    assert len(set(held)) == 80
    assert {(hex_.sector, hex_.subsector) for hex_ in held} == {(sector, letter)}
    assert SUBSECTOR.corners(held[37]) == (first, held[-1])


@pytest.mark.parametrize(
    ("block", "corners", "middle", "next_door"),
    [
        (SECTOR, ["0101", "3240"], "1620", Hex.at((-2, -2), 19, 10)),
        (SUBSECTOR, ["1701", "2410"], "2005", Hex.at((-3, -2), 27, 40)),
    ],
)
def test_blocks_at_negative_positions(block, corners, middle, next_door):
    hex_ = Hex.at((-3, -1), 19, 10)
    assert [corner.number for corner in block.corners(hex_)] == corners
    rim = block.rim(hex_)
    assert [rim[0].number, rim[block.columns].number] == corners
    assert block.middle(hex_).number == middle
    assert block.beyond(hex_, 1, -1) == next_door
