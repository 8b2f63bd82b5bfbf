from dataclasses import replace

import pytest

from misjump.campaign.campaign import Edit
from misjump.campaign.log import Stage
from misjump.rules.calendar import DAY
from misjump.rules.character import Presence
from misjump.rules.hexes import Hex
from misjump.rules.jump.options import Landing
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.ship import System
from misjump.ui.map.jump.rules_dialog import RulesDialog
from tests.ui.driver import (
    HOME,
    NEXT_DOOR,
    click,
    click_hex,
    drag_hex,
    enter,
    markers,
    press,
    prompt,
    run,
    settle,
)
from tests.ui.map.jump.campaigns import DEMO, chips, choose, conditions, with_presence, with_ship


def test_each_answer_and_the_jump_itself_are_steps_of_one_history(window):
    click_hex(window, NEXT_DOOR)
    enter(7, 11, 9, "")
    made = window.session.campaign
    came = made.log[-1].jump
    assert (made.ship.position, made.ship.fuel) == (NEXT_DOOR, pytest.approx(0.75, abs=0.03))
    flying = came.minutes_out + came.minutes_in
    assert made.date == DEMO.date.after(flying + came.minutes_to_prepare + came.hours_in_jump * 60)
    assert any(line.startswith("Pilot (Rosa) rolled 11") for line in made.log[-1].rolls)
    assert window.menus.actions["undo"].text() == "&Undo Jump to Tinderbox"
    press(window, "Ctrl+Z")
    assert (replace(window.session.campaign, jump=None), prompt(window)) == (DEMO, "A clean jump")
    assert window.menus.actions["undo"].text() == "&Undo Nikki's roll"
    for _ in range(3):
        press(window, "Ctrl+Z")
    assert (window.session.campaign, prompt(window)) == (DEMO, "Milford needs 4+")
    for _ in range(4):
        press(window, "Ctrl+Y")
    assert window.session.campaign == made


def test_a_what_if_changes_nothing_and_is_not_shown_to_the_players(window):
    click(window.map.wizard.course.opener)
    click(window.map.wizard.course.what_if)
    click_hex(window, NEXT_DOOR)
    enter(7, 11, 9)
    assert (window.session.campaign, window.session.is_modified) == (DEMO, False)
    enter("")
    assert window.session.campaign == DEMO


def test_maintenance_and_fuel_reach_the_wizard_by_themselves(open_window):
    window = open_window(with_ship(unrefined_fuel=41, maintained=DEMO.date.after(-29 * DAY)))
    click_hex(window, NEXT_DOOR)
    assert prompt(window) == "Milford needs 7+"
    assert chips(window.map.wizard.conditions)[::2] == [
        "Unrefined fuel −2",
        "Maintenance overdue −1",
    ]
    form = conditions(window)
    assert "100-diameter limit is" in form.limit.text()
    click(form.unrefined)
    form.hide()
    assert prompt(window) == "Milford needs 5+"


def test_the_next_jump_is_not_inside_the_limit_because_the_last_one_was(window):
    choose(window, "distance", "Inside 100 diameters")
    click_hex(window, NEXT_DOOR)
    enter(3, "a", "")
    assert window.map.play.plotter.conditions.inside_diameters == 100
    click_hex(window, NEXT_DOOR)
    enter(12, 12, 12, "")
    assert window.map.play.plotter.conditions.inside_diameters is None


def test_a_dry_tank_refuses_the_jump(open_window):
    window = open_window(with_ship(fuel=20))
    click_hex(window, NEXT_DOOR)
    assert "takes 40 tons of fuel" in window.map.wizard.course.problem.text()
    assert window.map.wizard.course.refuel.isVisible()


def test_a_character_whose_player_is_away_is_rolled_for(open_window):
    window = open_window(with_presence("Rosa", Presence.AWAY))
    click_hex(window, NEXT_DOOR)
    enter(12)
    assert prompt(window).startswith("Nikki")


def test_a_character_ashore_leaves_their_station_untrained(open_window):
    window = open_window(with_presence("Milford", Presence.ASHORE))
    click_hex(window, NEXT_DOOR)
    assert prompt(window) == "Astrogation needs 9+"


def test_undo_takes_back_whichever_came_last(window):
    click_hex(window, NEXT_DOOR)
    enter(7)
    window.session.do(Edit("Rename", replace(DEMO, name="Other")))
    press(window, "Ctrl+Z")
    assert (window.session.campaign.name, prompt(window)[:4]) == (DEMO.name, "Rosa")
    press(window, "Ctrl+Z")
    assert prompt(window).startswith("Milford")


def test_a_damaged_drive_stays_damaged(window):
    click_hex(window, NEXT_DOOR)
    enter(7, 7, 2, 2)
    enter("d")
    click(window.map.wizard.next.first)
    assert window.session.campaign.ship.hits(System.J_DRIVE) == 2


def test_with_an_audience_the_jump_is_revealed_in_stages(qtbot, window):
    window.session.set_audience(True)
    click_hex(window, NEXT_DOOR)
    enter(7, 11, 9, "")
    assert window.session.campaign.ship.position == HOME
    enter("")
    assert window.map.wizard.aftermath.days.title.text() == "In jump, day 2"
    elsewhere = Hex.at((0, 0), 15, 24)
    drag_hex(window, NEXT_DOOR, elsewhere)
    assert markers(window).actual == elsewhere
    run(window, "transit.emerge")
    transit = window.session.campaign.transit
    assert (transit.stage, window.session.campaign.date) == (Stage.EMERGED, transit.emerges)
    assert window.session.campaign.ship.position == HOME
    enter("")
    settle(qtbot, window)
    made = window.session.campaign
    assert (made.transit, made.ship.position) == (None, elsewhere)
    assert (made.log[-1].jump.outcome, made.log[-1].jump.placed) == (Outcome.MISDIRECTED, True)


@pytest.mark.parametrize(
    ("rules", "asked", "dice"),
    [
        ("GURPS Traveller", "Milford needs 12 or less", (10, 10, 10)),
        ("Classic Traveller", "The referee rolls 2D6", (12,)),
    ],
)
def test_the_other_rulesets_play_through(window, rules, asked, dice):
    choose(window, "rules", rules)
    click_hex(window, NEXT_DOOR)
    assert prompt(window) == asked
    enter(*dice)
    assert prompt(window) == "A clean jump"


def test_house_rules_and_options_are_chosen_in_a_dialog(window, tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("extends: mongoose\ncheck: {target: six}\n", "utf-8")
    run(window, "jump.rules")
    dialog = window.findChild(RulesDialog)
    dialog.use(house)
    assert "house.yaml, line 2: check.target: expected a whole number" in dialog.problem.text()
    house.write_text("extends: mongoose\ncheck: {target: 6}\n", "utf-8")
    dialog.use(house)
    click(dialog.nearest_system)
    dialog.accept()
    rules = window.session.rules
    assert (rules.procedure.check.target, rules.options.land_at) == (6, Landing.NEAREST_SYSTEM)


def test_missing_house_rules_are_named_and_the_campaign_still_opens(open_window, tmp_path):
    window = open_window(replace(DEMO, rules=replace(DEMO.rules, ruleset=tmp_path / "gone.yaml")))
    assert "gone.yaml" in window.session.rules_problem
    assert window.map.wizard.conditions.problem.isVisible()
