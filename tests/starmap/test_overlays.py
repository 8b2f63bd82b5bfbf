from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF

from misjump.atlas.atlas import Atlas
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.jump_range import JumpRangeOverlay
from misjump.starmap.overlays.selection import SelectionOverlay
from misjump.starmap.style import load_style
from misjump.starmap.viewport import Viewport
from tests.starmap.scenes import at, colour_at, picture, sector_of, shows

pytestmark = pytest.mark.usefixtures("qapp")
STYLE = load_style()
EMPTY = Atlas([sector_of()])
ORIGIN = at(9, 9)


def jump_to(intended, actual, **more):
    names = "Tallow", "Snuffer's World", "Lantern Deep 2231"
    return JumpOverlay(ORIGIN, intended, actual, *names, "30° to port, 27 parsecs", "Oops", **more)


def test_the_range_tints_exactly_the_hexes_in_reach():
    view = Viewport(ORIGIN.centre, 70, 520, 520)
    image = picture(EMPTY, view, [JumpRangeOverlay(ORIGIN, 2)])
    tinted = {h for h in ORIGIN.within(3) if colour_at(image, view, h) != STYLE.colours.ground}
    assert tinted == set(ORIGIN.within(2))


@pytest.mark.parametrize("scale", [0.25, 15, 256])
def test_the_selection_shows_at_every_zoom(scale):
    view = Viewport(ORIGIN.centre, scale, 320, 320)
    assert shows(picture(EMPTY, view, [SelectionOverlay(ORIGIN)]), STYLE.colours.selection)


@pytest.mark.parametrize("scale", [0.25, 4, 15, 58])
def test_each_marker_shows_at_every_zoom(scale):
    view = Viewport(ORIGIN.centre, scale, 600, 500)
    image = picture(EMPTY, view, [jump_to(at(11, 9), at(7, 11))])
    for colour in (STYLE.colours.origin, STYLE.colours.intended, STYLE.colours.actual):
        assert shows(image, colour)


def test_hexes_are_those_that_are_given():
    assert JumpOverlay(ORIGIN).hexes == (ORIGIN,)
    assert jump_to(Hex(0, 0), ORIGIN).hexes == (ORIGIN, Hex(0, 0))


def test_markers_in_one_hex_share_a_label():
    plates, _ = jump_to(at(11, 9), at(11, 9)).plates(Viewport(ORIGIN.centre, 15, 700, 640), STYLE)
    assert [line.text for line in plates[1].lines] == ["INTENDED", "ACTUAL", "Snuffer's World"]


@settings(max_examples=150)
@given(
    intended=st.sampled_from(list(ORIGIN.within(3))),
    actual=st.sampled_from([*ORIGIN.within(3), *ORIGIN.ring(9), *ORIGIN.ring(30)]),
    scale=st.sampled_from([1, 15, 25, 58]),
    margin=st.sampled_from([0, 60]),
    from_intended=st.booleans(),
)
def test_labels_keep_apart_in_view_and_off_the_markers(
    intended, actual, scale, margin, from_intended
):
    jump = jump_to(intended, actual, measured_from=intended if from_intended else None)
    view = Viewport((0, 0), 1, 700, 640).fitting(jump.hexes, margin, scale)
    _, boxes = jump.plates(view, STYLE)
    assert len(boxes) == len(jump.hexes) + 1
    assert all(QRectF(0, 0, 700, 640).contains(box) for box in boxes)
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))
    assert not any(box.contains(QPointF(*view.pixel_of(h))) for box in boxes for h in jump.hexes)
