import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from misjump.rules.hexes import Hex
from misjump.rules.jump.geometry import degrees_between, veer

courses = st.sampled_from(list(Hex(0, 0).within(6))[1:])
turns = st.sampled_from([0, 30, -30, 60, -60, 180])
distances = st.integers(1, 36)


@pytest.mark.parametrize(
    ("turn", "parsecs", "sector", "number"),
    [
        (0, 2, (0, 3), "1427"),
        (0, 1, (0, 3), "1327"),
        (30, 4, (0, 3), "1330"),
        (-60, 10, (0, 3), "2326"),
        (180, 3, (0, 3), "1223"),
        (-30, 27, (1, 3), "0839"),
        (60, 30, (-1, 4), "3008"),
    ],
)
def test_from_shulgiili_towards_shuruppak(turn, parsecs, sector, number):
    origin = Hex.at((0, 3), 13, 26)
    landing = origin.plus(veer(Hex.at((0, 3), 14, 27).minus(origin), turn, parsecs))
    assert (landing.sector, landing.number) == (sector, number)


@given(courses, turns, distances)
def test_the_ship_goes_exactly_the_distance_rolled(course, turn, parsecs):
    assert veer(course, turn, parsecs).length == parsecs


@given(courses, turns, distances)
def test_turning_the_course_turns_the_landing(course, turn, parsecs):
    assert veer(course.turned(1), turn, parsecs) == veer(course, turn, parsecs).turned(1)


@given(courses, st.sampled_from([30, -30, 60, -60]), distances)
def test_a_mirror_swaps_port_and_starboard(course, turn, parsecs):
    def mirrored(vector):
        return Hex(-vector.q, vector.r + vector.q)

    assert veer(mirrored(course), -turn, parsecs) == mirrored(veer(course, turn, parsecs))


@given(courses, turns, distances)
def test_no_hex_of_the_ring_is_nearer_the_true_bearing(course, turn, parsecs):
    bearing = complex(*course.centre) * complex(
        math.cos(math.radians(turn)), math.sin(math.radians(turn))
    )
    q = bearing.real / (math.sqrt(3) / 2)
    r = bearing.imag - q / 2
    point = bearing * parsecs / max(abs(q), abs(r), abs(q + r))
    best = min(abs(complex(*hex_.centre) - point) for hex_ in Hex(0, 0).ring(parsecs))
    assert abs(complex(*veer(course, turn, parsecs).centre) - point) == pytest.approx(
        best, abs=1e-6
    )


@pytest.mark.parametrize(("turn", "landing"), [(30, Hex(0, -1)), (-30, Hex(0, -1))])
def test_a_tie_goes_towards_the_intended_course(turn, landing):
    assert veer(Hex(0, -1), turn, 1) == landing


def test_starboard_is_clockwise_on_the_map():
    assert degrees_between(Hex(0, -1), Hex(1, -1)) == 60
    assert degrees_between(Hex(0, -1), Hex(0, 3)) == 180
