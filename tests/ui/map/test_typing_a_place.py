"""Letters typed with the keyboard on the map or a tab go to the field that asks for a place."""

from PySide6.QtTest import QTest

from misjump.atlas.places import place_name
from tests.ui.driver import NEXT_DOOR, click_hex, enter


def type_a_name(window):
    name = place_name(window.session.atlas, NEXT_DOOR)
    QTest.keyClicks(window.focusWidget(), name[0])
    enter(name[1:])


def test_they_plot_a_jump(window):
    window.map.view.setFocus()
    type_a_name(window)
    assert window.map.play.plotter.destination == NEXT_DOOR


def test_they_end_a_voyage(window):
    window.map.tabs.setCurrentWidget(window.map.voyages)
    type_a_name(window)
    assert window.map.voyages.planner.draft.end == NEXT_DOOR


def test_they_leave_a_plotted_course_alone(window):
    click_hex(window, NEXT_DOOR)
    window.map.view.setFocus()
    assert not window.map.wizard.take_typing("P")
