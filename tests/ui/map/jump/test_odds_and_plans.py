from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.stations import swap
from misjump.campaign.plans import Plans, PreparedMisjump
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.posts import Station
from misjump.ui.map.jump.odds import OddsInFull
from tests.ui.driver import HOME, NEXT_DOOR, click, click_hex, enter, markers, pick, press
from tests.ui.map.jump.campaigns import (
    chips,
    choose,
    overruling,
)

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
    choose(window, "rules", "Interstellar Wars")
    click_hex(window, NEXT_DOOR)
    odds = window.map.wizard.odds
    assert (odds.chance.text(), odds.advice.isVisible()) == ("96.6%", False)
    choose(window, "distance", "Inside 100 diameters")
    assert odds.chance.text() != "96.6%"
    assert "Inside 100 D −4, saves 2 h 38 min" in chips(window.map.wizard.conditions)
    assert odds.advice.text().startswith("Flying clear of 100 diameters")
    enter(2)
    click(odds.why)
    in_full = [label.text() for label in odds.findChild(OddsInFull).findChildren(QLabel)]
    assert {"Catch", "Let it stand", "Disaster"} <= set(in_full)


def test_with_two_stations_swapped_the_advice_is_the_best_crew(open_window):
    window = open_window(swap(demo_campaign(), Station.ASTROGATION, Station.ENGINEER).campaign)
    click_hex(window, NEXT_DOOR)
    assert window.map.wizard.odds.advice.text().startswith("Best crew cuts the risk")


@pytest.mark.parametrize("dice", [(7, 11, 9), (7, 7, 2, 2), (7, 2, "l", 9)])
def test_an_armed_misjump_happens_whatever_is_rolled_and_is_used_up(prepared, dice):
    window = prepared("Ambush")
    assert "Ambush is armed" in window.map.wizard.odds.armed.headline.text()
    enter(*dice)
    assert (markers(window).actual, markers(window).title) == (LAIR, "Ambush")
    click(window.map.wizard.next.others[0])
    campaign = window.session.campaign
    assert (campaign.ship.position, campaign.plans) == (LAIR, Plans())
    assert (campaign.log[-1].name, campaign.log[-1].notes) == (
        "",
        "Prepared as Ambush. Pirates wait",
    )


def test_rolling_the_rest_uses_it_too(prepared):
    window = prepared("Ambush")
    click(window.map.wizard.rest)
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
    assert overruling(window).prepared.isVisible()
    pick(overruling(window).prepared, "Ambush")
    assert markers(window).actual == LAIR


def test_a_misjump_can_be_kept_for_later(window):
    click_hex(window, NEXT_DOOR)
    press(window, "Ctrl+M")
    landing = markers(window).actual
    click(window.map.wizard.next.others[1])
    campaign = window.session.campaign
    assert [each.landing for each in campaign.plans.misjumps[1:]] == [landing]
    assert campaign.ship.position == HOME
