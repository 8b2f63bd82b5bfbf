"""A jump is broken off, saved, opened in another window and finished."""

from dataclasses import replace

import pytest

from misjump.campaign.rules_choice import RulesChoice
from misjump.campaign.storage.file import create_file
from misjump.rulebook.rulesets import RULESET_IDS
from misjump.rules.jump.asks import ChoiceAsk
from tests.ui.driver import NEXT_DOOR, click, click_hex, enter, prompt
from tests.ui.map.jump.campaigns import (
    DEMO,
)


@pytest.fixture
def reopened(open_window, tmp_path):
    def reopen(window):
        path = tmp_path / f"{len(list(tmp_path.glob('*.yaml')))}.yaml"
        create_file(window.session.campaign, path)
        again = open_window()
        again.campaigns.document.load(path)
        return again

    return reopen


def under(ruleset):
    return replace(DEMO, rules=RulesChoice(ruleset))


@pytest.mark.parametrize("ruleset", RULESET_IDS)
def test_a_jump_is_taken_up_at_every_roll(open_window, reopened, ruleset):
    window = open_window(under(ruleset))
    click_hex(window, NEXT_DOOR)
    enter("")
    while window.map.play.ask:
        jump, said = window.map.play.jump, prompt(window)
        window = reopened(window)
        assert (window.map.play.jump, prompt(window)) == (jump, said)
        assert window.map.wizard.card.field.hasFocus()
        ask = window.map.play.ask
        enter(ask.dice.count * (3 if ruleset == "gurps" else 5))
    window = reopened(window)
    enter("")
    assert window.session.campaign.jump is None
    assert window.session.campaign.ship.position == NEXT_DOOR


def test_extra_dms_a_boon_and_a_choice_are_kept(window, reopened):
    click_hex(window, NEXT_DOOR)
    enter("-2 smoke", "boon")
    jump, window = window.map.play.jump, reopened(window)
    assert window.map.play.jump.adjustment == jump.adjustment
    assert prompt(window) == "Milford needs 6+"
    enter("1 2 3")
    window = reopened(window)
    assert isinstance(window.map.play.ask, ChoiceAsk)
    enter("r")
    jump, window = window.map.play.jump, reopened(window)
    assert window.map.play.jump == jump


@pytest.mark.parametrize("ruleset", ["mongoose", "cepheus", "mongoose-2e"])
def test_each_answer_can_be_taken_back_after_reopening(open_window, reopened, ruleset):
    window = open_window(under(ruleset))
    click_hex(window, NEXT_DOOR)
    earlier = []
    for typed in ("+1 charts, boon", "2 2 1", "r", 9, 2):
        if window.map.play.ask and (typed != "r" or isinstance(window.map.play.ask, ChoiceAsk)):
            earlier.append(window.map.play.jump)
            enter(typed)
    window = reopened(window)
    for jump in reversed(earlier[1:]):
        if window.map.play.shown:
            window.map.wizard.aftermath.change.set_open(True)
        click(window.map.wizard.back)
        assert window.map.play.jump == jump


def test_a_jump_is_finished_though_its_house_rules_have_gone(open_window, reopened, tmp_path):
    house = tmp_path / "house.txt"
    house.write_text("extends: cepheus\n", "utf-8")
    window = open_window(under(house))
    click_hex(window, NEXT_DOOR)
    enter(10)
    jump = window.map.play.jump
    house.unlink()
    assert reopened(window).map.play.jump == jump


@pytest.mark.parametrize(
    ("ruleset", "stations"),
    [("mongoose", 3), ("mongoose-2e", 2), ("mongoose-1e", 2), ("cepheus", 2)],
)
def test_a_ruleset_shows_only_its_own_stations(open_window, ruleset, stations):
    window = open_window(under(ruleset))
    assert len(window.map.wizard.stations.rows.spots) == stations
