from dataclasses import replace

import pytest

from misjump.campaign.demo import demo_campaign
from misjump.campaign.plans import Plans, PreparedMisjump
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from tests.ui.driver import HOME, NEXT_DOOR, click, click_hex, enter, markers, pick, press

LAIR = Hex.at((0, 0), 20, 31)
AMBUSH = PreparedMisjump(
    "Ambush", Result(Outcome.MISDIRECTED, HOME, NEXT_DOOR, LAIR), "Pirates wait"
)


@pytest.fixture
def prepared(open_window):
    def plot(armed=""):
        window = open_window(replace(demo_campaign(), plans=Plans((AMBUSH,), armed)))
        click_hex(window, NEXT_DOOR)
        return window

    return plot


def test_the_odds_follow_the_conditions_and_the_choice_at_hand(window):
    pick(window.map.wizard.conditions.rules, "Interstellar Wars")
    click_hex(window, NEXT_DOOR)
    odds = window.map.wizard.odds
    assert "96.6%" in odds.table.text()
    pick(window.map.wizard.conditions.distance, "Inside 100 diameters")
    assert "96.6%" not in odds.table.text()
    assert odds.advice.text().startswith("Flying clear of 100 diameters")
    enter(2)
    assert "Let it stand" in odds.table.text()


@pytest.mark.parametrize("dice", [(7, 11, 9), (7, 7, 2, 2), (7, 2, "l", 9)])
def test_an_armed_misjump_happens_whatever_is_rolled_and_is_used_up(prepared, dice):
    window = prepared("Ambush")
    assert "Ambush is armed" in window.map.wizard.odds.armed.text()
    enter(*dice)
    assert (markers(window).actual, markers(window).title) == (LAIR, "Ambush")
    enter("")
    campaign = window.session.campaign
    assert (campaign.ship.position, campaign.plans) == (LAIR, Plans())
    assert (campaign.log[-1].name, campaign.log[-1].notes) == (
        "",
        "Prepared as Ambush. Pirates wait",
    )


def test_rolling_the_rest_springs_it_too(prepared):
    window = prepared("Ambush")
    click(window.map.wizard.card.rest)
    assert markers(window).actual == LAIR


def test_an_abort_leaves_it_armed(prepared):
    window = prepared("Ambush")
    enter(3, "a", "")
    assert (window.session.campaign.ship.position, window.session.campaign.plans.armed) == (
        HOME,
        "Ambush",
    )


def test_it_is_offered_when_a_jump_goes_astray(prepared):
    window = prepared()
    enter(7, 7, 2, "l", 3)
    assert window.map.wizard.outcome.prepared.isVisible()
    pick(window.map.wizard.outcome.prepared, "Ambush")
    assert markers(window).actual == LAIR


def test_a_misjump_can_be_kept_for_later(window):
    click_hex(window, NEXT_DOOR)
    press(window, "Ctrl+M")
    landing = markers(window).actual
    click(window.map.wizard.outcome.keep)
    campaign = window.session.campaign
    assert [each.landing for each in campaign.plans.misjumps] == [landing]
    assert campaign.ship.position == HOME


def test_the_longest_odds_do_not_widen_the_wizard(qtbot, window):
    width = window.map.wizard.width()
    click_hex(window, NEXT_DOOR)
    press(window, "Ctrl+D")
    enter("Fog")
    assert "0.001%" in window.map.wizard.odds.table.text()
    qtbot.wait(20)
    assert window.map.wizard.width() == width
