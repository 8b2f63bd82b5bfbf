"""Dice that the table has thrown are never lost or thrown again without a word."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QMessageBox

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.jumps import move_emergence
from misjump.campaign.edits.ships import move_ship
from misjump.campaign.storage.file import open_file
from misjump.rules.character import Presence
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Rolled, Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.ui.map.jump.rules_dialog import RulesDialog
from tests.ui.driver import NEXT_DOOR, click, click_hex, enter, hold_enter, press, prompt, run
from tests.ui.map.jump.campaigns import (
    DEMO,
    choose,
    rolls_in_full,
    with_presence,
    with_ship,
)


@pytest.fixture
def mid_jump(window):
    click_hex(window, NEXT_DOOR)
    enter(7, 11)
    return window


def rolls(window):
    record = window.map.play.jump.record if window.map.play.jump else ()
    checks = [each for each in record if isinstance(each, Rolled) and not each.ask.incidental]
    return ", ".join(str(each.throw.total) for each in checks)


def amended(window, campaign):
    return Edit("Amend", replace(campaign, jump=window.session.campaign.jump))


def answer(window, words):
    (box,) = (each for each in window.findChildren(QMessageBox) if each.isVisible())
    next(each for each in box.buttons() if words in each.text()).click()


def test_undo_takes_back_starting_over(mid_jump):
    click(mid_jump.map.wizard.over)
    assert rolls(mid_jump) == ""
    press(mid_jump, "Ctrl+Z")
    assert rolls(mid_jump) == "7, 11"


def test_undoing_a_move_of_the_ship_brings_the_rolls_back(mid_jump):
    session, before = mid_jump.session, mid_jump.session.campaign
    session.do(move_ship(session.campaign, session.atlas, Hex.at((0, 0), 13, 27)))
    assert rolls(mid_jump) == ""
    press(mid_jump, "Ctrl+Z")
    assert (session.campaign, rolls(mid_jump)) == (before, "7, 11")


def test_rolls_are_redone_across_an_edit_that_changed_the_plan(mid_jump):
    mid_jump.session.do(amended(mid_jump, with_ship(unrefined_fuel=41)))
    enter(9)
    played = mid_jump.map.play.jump
    for keys in ["Ctrl+Z"] * 4 + ["Ctrl+Y"] * 4:
        press(mid_jump, keys)
    assert mid_jump.map.play.jump == played


def test_a_roll_taken_back_is_not_redone_under_other_conditions(mid_jump):
    press(mid_jump, "Ctrl+Z")
    choose(mid_jump, "distance", "Inside 100 diameters")
    assert not mid_jump.menus.actions["redo"].isEnabled()


def test_other_rules_are_asked_about_and_can_be_undone(mid_jump):
    run(mid_jump, "jump.rules")
    dialog = mid_jump.findChild(RulesDialog)
    dialog.use("gurps")
    dialog.accept()
    assert (mid_jump.session.campaign.rules, rolls(mid_jump)) == (DEMO.rules, "7, 11")
    answer(mid_jump, "begin again")
    assert (mid_jump.session.campaign.rules.ruleset, rolls(mid_jump)) == ("gurps", "")
    run(mid_jump, "undo")
    assert rolls(mid_jump) == "7, 11"


def test_a_jump_keeps_its_house_rules_though_their_file_changes(open_window, tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("extends: mongoose\n", "utf-8")
    window = open_window(replace(DEMO, rules=replace(DEMO.rules, ruleset=house)))
    click_hex(window, NEXT_DOOR)
    enter(7)
    waiting = prompt(window)
    house.write_text("extends: mongoose\ncheck: {target: 6}\n", "utf-8")
    run(window, "jump.rules")
    window.findChild(RulesDialog).accept()
    assert (rolls(window), prompt(window)) == ("7", waiting)
    click(window.map.wizard.over)
    assert prompt(window) == "Milford needs 6+"


def test_a_replaced_outcome_still_guards_the_rolls(mid_jump):
    mid_jump.map.play.answer(Ruling(Outcome.FAILED_JUMP))
    assert mid_jump.map.hex_commands(NEXT_DOOR)[0][0] != "Jump to here"


def test_quitting_asks_and_saves_the_jump(mid_jump, tmp_path):
    mid_jump.campaigns.saver.save_to(tmp_path / "game.yaml")
    enter(2)
    assert not mid_jump.close()
    answer(mid_jump, "Save")
    assert not mid_jump.isVisible()
    assert open_file(tmp_path / "game.yaml")[0] == mid_jump.session.campaign
    assert not mid_jump.campaigns.rescue()


def test_a_crash_keeps_the_jump(mid_jump):
    assert open_file(mid_jump.campaigns.rescue())[0].jump == mid_jump.session.campaign.jump


def test_a_mere_course_is_not_work(window):
    click_hex(window, NEXT_DOOR)
    assert not window.campaigns.rescue()
    assert window.close()


def test_taking_back_a_roll_never_changes_the_dice_of_someone_who_is_away(open_window):
    window = open_window(with_presence("Rosa", Presence.AWAY))
    click_hex(window, NEXT_DOOR)
    thrown = set()
    for total in (7, 9, 12, 7):
        enter(total)
        thrown.add(tuple(e.throw for e in window.map.play.jump.record if e.ask.who == "Rosa"))
        press(window, "Ctrl+Z")
    (rosas,) = thrown
    assert rosas


def test_an_absent_astrogator_keeps_their_dice_when_the_plan_changes(open_window):
    window = open_window(with_presence("Milford", Presence.AWAY))
    click_hex(window, NEXT_DOOR)

    def thrown():
        return [entry.throw for entry in window.map.play.jump.record[:2]]

    first = thrown()
    choose(window, "distance", "Inside 100 diameters")
    assert thrown() == first
    assert "Inside 100 diameters −4" in map(str, window.map.play.jump.record[1].ask.dms)
    window.map.play.set_what_if(True)
    run(window, "jump.time_dice")
    assert thrown() == first
    window.session.do(amended(window, DEMO))
    assert prompt(window).startswith("Milford")


def test_dice_typed_at_a_choice_are_that_operator_s_though_they_have_just_left(mid_jump):
    enter(2)
    mid_jump.session.do(amended(mid_jump, with_presence("Nikki", Presence.AWAY)))
    enter(2)
    assert (rolls(mid_jump), prompt(mid_jump)) == ("7, 11, 2, 2", "Disaster")


def test_a_tank_drained_in_the_middle_is_pointed_out(mid_jump):
    mid_jump.session.do(amended(mid_jump, with_ship(fuel=5)))
    assert rolls(mid_jump) == "7, 11"
    assert "this ship has 5" in mid_jump.map.wizard.card.prompt.problem.text()


def test_a_dm_is_never_broken_across_lines(mid_jump):
    rolls_in_full(mid_jump)
    assert "2\xa0parsecs\xa0−2" in mid_jump.map.wizard.rolls.listing.text()


@pytest.fixture
def in_jump(mid_jump):
    mid_jump.session.set_audience(True)
    enter(9, "")
    return mid_jump


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_held_enter_rolls_nothing_and_reveals_nothing(mid_jump, is_marked):
    hold_enter(is_marked)
    assert rolls(mid_jump) == "7, 11"
    mid_jump.session.set_audience(True)
    enter(9, "")
    entered = mid_jump.session.campaign
    hold_enter(is_marked)
    assert entered.transit
    assert mid_jump.session.campaign is entered


def test_an_enter_too_many_after_the_last_reveal_does_nothing(in_jump):
    enter(*[""] * 12)
    assert in_jump.session.campaign.ship.position == NEXT_DOOR
    assert in_jump.map.wizard.hasFocus()
    assert in_jump.toast.label.text().endswith("tons of fuel left.")


def test_naming_the_place_where_it_comes_out_anyway_is_no_misjump(in_jump):
    campaign = in_jump.session.campaign
    assert move_emergence(campaign, NEXT_DOOR).campaign == campaign


def test_misjump_has_a_key_that_a_mac_leaves_free(window):
    press(window, "Ctrl+Shift+J")
    assert prompt(window) == "Misjump"


def test_undo_brings_back_the_rolls_of_a_misjump_kept_for_later(mid_jump):
    enter(2, "l", 5, 6, 12, 27)
    assert prompt(mid_jump) == "Misjump"
    rolled, landing = rolls(mid_jump), mid_jump.map.play.result.actual
    click(mid_jump.map.wizard.next.others[1])
    assert [each.landing for each in mid_jump.session.campaign.plans.misjumps[1:]] == [landing]
    assert rolls(mid_jump) == ""
    run(mid_jump, "undo")
    assert (rolls(mid_jump), mid_jump.map.play.result.actual) == (rolled, landing)
    assert mid_jump.session.campaign.plans == DEMO.plans
