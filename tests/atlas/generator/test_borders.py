from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from misjump.atlas.generator.borders import grow_territories, outlines
from misjump.rules.hexes import Hex

ORIGIN = Hex(0, 0)


def numbers(*places):
    return [Hex.at((0, 0), *divmod(place, 100)) for place in places]


def test_an_outline_runs_clockwise_from_the_top_of_the_leftmost_column():
    assert outlines(numbers(413, 513, 412)) == [tuple(numbers(412, 513, 413, 412))]


def test_a_spur_is_walked_out_and_back_and_an_island_stands_alone():
    assert outlines(numbers(101, 102, 103, 909)) == [
        tuple(numbers(101, 102, 103, 102, 101)),
        tuple(numbers(909)),
    ]


@given(st.sets(st.sampled_from(list(ORIGIN.within(3))), min_size=1))
def test_outlines_are_closed_walks_that_touch_the_whole_rim(hexes):
    paths = outlines(hexes)
    for path in paths:
        assert path[0] == path[-1]
        assert all(one.parsecs_to(other) == 1 for one, other in pairwise(path))
    assert hexes & set(ORIGIN.ring(3)) <= set().union(*paths) <= hexes


def test_polities_share_no_hex_and_leave_neutral_ground_alone():
    stars = set(ORIGIN.within(12))
    held = grow_territories({"A": {Hex(-2, 0): 4}, "B": {Hex(2, 0): 4}}, stars, {Hex(-6, 0)})
    assert not held["A"] & held["B"]
    assert Hex(6, 0) in held["B"]
    assert Hex(-6, 0) not in held["A"]
