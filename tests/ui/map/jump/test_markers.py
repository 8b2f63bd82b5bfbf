import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from misjump.atlas.places import place_name
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.starmap.style import load_style
from misjump.ui.kit.theme import Scheme, theme
from misjump.ui.session import PlaceName
from tests.starmap.scenes import shows
from tests.ui.driver import HOME, LEFT, NEXT_DOOR, markers, press

LANDING = HOME.plus(Hex(27, 0))


def misjump(window):
    play = window.map.play
    play.plot(HOME, NEXT_DOOR)
    play.rule(Ruling(Outcome.MISDIRECTED, turn=-30, parsecs=27))
    return window.map.view


@pytest.fixture
def still(window):
    """The misjump as it is once its animation is over."""
    theme().has_motion = False
    view = misjump(window)
    view.repaint()
    return view


def in_inset(view, end, hex_):
    inset = next(each for each in view.jumps.insets if end in each.hexes)
    return QPointF(*inset.view.pixel_of(hex_)).toPoint() + inset.frame.topLeft()


def test_the_view_closes_in_and_then_follows_the_arrow_out(qtbot, window):
    view, scales = window.map.view, []
    view.viewport_changed.connect(lambda: scales.append(view.viewport.scale))
    misjump(window)
    assert view.jumps.is_playing
    qtbot.waitUntil(lambda: not view.jumps.is_playing)
    assert max(scales) > scales[0] > scales[-1]
    for x, y in map(view.viewport.pixel_of, (HOME, LANDING)):
        assert view.rect().contains(round(x), round(y))


def test_a_key_skips_the_animation_and_is_still_typed(qtbot, window):
    view, field = misjump(window), QLineEdit(window)
    field.show()
    field.setFocus()
    before = view.viewport
    qtbot.waitUntil(lambda: view.viewport != before)
    QTest.keyClick(field, Qt.Key.Key_7)
    assert (view.jumps.is_playing, view.viewport, field.text()) == (False, view.destination, "7")


def test_without_motion_nothing_glides(still):
    assert still.viewport == still.destination
    still.show_subsector(HOME)
    assert still.viewport == still.destination


def test_its_key_replays_it(window, still):
    theme().has_motion = True
    still.setFocus()
    press(window, "Ctrl+Shift+A")
    assert still.jumps.is_playing


def test_there_is_nothing_to_replay_before_a_misjump(window):
    window.menus.refresh()
    assert not window.menus.actions["jump.replay"].isEnabled()


def test_the_nearest_fuel_is_marked(window, still):
    assert place_name(window.session.atlas, markers(window).fuel) == "Half a Hope"


def test_insets_keep_clear_of_what_floats_over_the_map(window, still):
    panel = window.map.panel
    assert len(still.jumps.insets) == 2
    for floating in (panel.buttons, panel.whereabouts):
        assert not any(each.frame.intersects(floating.geometry()) for each in still.jumps.insets)


def test_the_green_ring_is_dragged_in_its_inset_which_holds_still(window, still):
    before, there = still.jumps.insets, LANDING.plus(Hex(1, -1))
    start, end = (in_inset(still, LANDING, hex_) for hex_ in (LANDING, there))
    QTest.mousePress(still, LEFT, pos=start)
    QTest.mouseMove(still, end)
    still.repaint()
    assert (markers(window).actual, still.jumps.insets) == (there, before)
    QTest.mouseRelease(still, LEFT, pos=end)
    assert window.map.play.result.actual == there


def test_a_click_in_an_inset_picks_the_hex_that_it_shows(window, still):
    QTest.mouseClick(still, LEFT, pos=in_inset(still, HOME, NEXT_DOOR))
    assert window.session.selected == NEXT_DOOR


def test_a_logged_jump_is_drawn_on_request_until_a_course_is_plotted(window, still):
    session, came = window.session, window.map.play.result
    window.map.play.clear()
    session.go_to(PlaceName.SHIP)
    session.jump_wanted.emit(came, "Oops")
    assert (session.place, markers(window).actual, markers(window).title) == (
        PlaceName.MAP,
        LANDING,
        "Oops",
    )
    window.map.play.plot(HOME, NEXT_DOOR)
    assert markers(window).actual is None


def test_the_map_follows_the_theme(qtbot, window):
    theme().set_scheme(Scheme.LIGHT)
    qtbot.waitSignal(theme().changed).wait()
    image = window.map.view.grab().toImage()
    assert shows(image, load_style("light").colours.ground)
    assert not shows(image, load_style().colours.ground)


def test_insets_hold_still_in_a_zoom_and_go_once_names_can_be_read(qtbot, still):
    before = still.jumps.insets
    still.zoom(2)
    still.repaint()
    assert still.jumps.insets == before
    qtbot.waitUntil(lambda: not still.jumps.insets)


def test_a_course_at_the_maps_edge_is_framed_once_begun_but_not_by_a_click(window):
    view = window.map.view
    view.centre_on(HOME.plus(Hex(0, -round(view.destination.height / view.destination.scale / 2))))
    before = view.destination
    window.map.wizard.course.take_click(NEXT_DOOR)
    assert view.destination == before
    window.map.play.begin()
    seen = view.destination
    assert seen.scale < seen.pixel_of(NEXT_DOOR)[1] < seen.height - seen.scale
