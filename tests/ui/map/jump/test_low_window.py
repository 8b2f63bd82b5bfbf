import pytest

from misjump.campaign.edits.plans import arm_at_once
from misjump.rules.dice import Throw
from tests.ui.driver import NEXT_DOOR, run
from tests.ui.map.jump.campaigns import DEMO, choose, scrolls

ARMED = arm_at_once(DEMO, DEMO.plans.misjumps[0].name).campaign


@pytest.mark.parametrize(
    ("campaign", "distance"),
    [(DEMO, ""), (ARMED, ""), (DEMO, "Inside 100 diameters")],
    ids=["routine", "armed", "hasty"],
)
def test_a_jump_is_rolled_and_entered_without_scrolling(qtbot, open_window, campaign, distance):
    window = open_window(campaign)
    window.resize(1366, 700)
    wizard = window.map.wizard
    wizard.course.jump_to(NEXT_DOOR)
    if distance:
        choose(window, "distance", distance)
    for _ in range(3):
        assert not scrolls(qtbot, window)
        assert wizard.conditions.isVisible()
        wizard.play.answer(Throw(12))
    run(window, "jump.stages")
    assert not scrolls(qtbot, window)


def test_what_gave_way_comes_back_when_there_is_room(qtbot, window):
    window.map.wizard.course.jump_to(NEXT_DOOR)
    bench = window.map.wizard.stations.bench_row
    window.resize(1366, 640)
    qtbot.waitUntil(bench.isHidden)
    window.resize(1366, 768)
    qtbot.waitUntil(bench.isVisible)


def test_rolls_left_open_are_closed_for_the_next_jump(window):
    wizard = window.map.wizard
    wizard.course.jump_to(NEXT_DOOR)
    wizard.play.misjump()
    assert wizard.rolls.button.text().startswith("The referee's choice, and ")
    wizard.rolls.set_open(True)
    wizard.play.clear()
    assert not wizard.rolls.is_open
