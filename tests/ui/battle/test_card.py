"""The referee's card: its questions, and answering them by keyboard and by mouse."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from misjump.campaign.storage.file import create_file, open_file
from misjump.rules.character import Characteristic
from misjump.rules.combat import asks
from misjump.rules.combat.answers import Figure, Reassign, SetRange
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.vessel import Split
from misjump.rules.ship import Ammunition, Mount, System, Weapon
from tests.ui.battle.referee import WOLF, Referee, ambushed
from tests.ui.driver import click, enter, press, run


@pytest.fixture
def fight(open_window):
    return partial(ambushed, open_window)


def test_a_turn_by_keyboard(fight):
    referee = fight()
    enter("a 8")
    assert referee.title == "Rosa, how do you spend 2 Thrust?"
    enter("cd 12")
    assert "1 to line up Dorsal turret, 1 for dodging" in referee.log
    enter("3 4", "b9", 12)
    assert referee.title == "Brask, what do you fire?"
    enter("2")
    assert "2 on 2D6 + 2 Gunner + 1 DEX + 2 Lined up + 1" in referee.log
    enter(2, 2, "x")
    assert referee.title == "Tamsin, which shot do you dodge?"
    assert referee.options == ["A Dodge Bow", "B Dodge Stern", "X Don't dodge"]
    enter("b 9", "x")
    assert "Tamsin dodges Stern: 9 on 2D6" in referee.log
    assert referee.battle.turn == 2
    assert QApplication.focusWidget() is referee.card.field


def test_a_turn_by_mouse(fight):
    referee = fight()
    roll = partial(click, referee.card.prompt.usual)
    referee.choose("Lead", "Juno")
    roll()
    referee.choose("Close with")
    assert [row.points for row in referee.card.options.rows] == [2, 0, 0, 0, 0, 0]
    assert "3 more Thrust to change the range" in referee.card.notes.text()
    referee.choose("dodging")
    roll()
    assert referee.battle.state.ours.last_split == Split({WOLF.name: 1}, 1)
    referee.choose("Jam <b>Wolf")
    roll()
    referee.choose("Go to another room", "Hold")
    referee.choose("Do nothing")
    referee.choose("Missiles alone")
    assert referee.title == f"Juno, roll to launch at {WOLF.name}"
    roll()
    referee.choose("Don't dodge")
    referee.choose("Sand against Stern")
    roll()
    referee.choose("Save the sand")
    ours = referee.battle.state.ours
    assert (ours.magazine[Ammunition.MISSILES], ours.magazine[Ammunition.SAND]) == (11, 19)
    assert (referee.battle.turn, ours.crew["Nikki"].room) == (2, System.HOLD)
    assert referee.window.focusWidget() is referee.card.field


def test_what_is_typed_is_shown_before_it_is_entered(fight):
    card = fight().card
    QTest.keyClicks(card.field, "b ju")
    assert [row.option.title for row in card.options.rows if row.is_picked] == ["Lead Juno"]
    card.field.clear()
    assert [row.option.title for row in card.options.rows if row.is_picked] == ["Lead Brask"]


def test_thrust_is_never_lost_without_a_word(fight):
    referee = fight()
    referee.until("Rosa, how")
    enter("d1")
    assert "leaves 1 Thrust unspent: add a letter, or X" in referee.problem
    assert referee.card.warning.text() == "This leaves 1 Thrust unspent."
    enter("a")
    referee.until("Nikki, what")
    enter("b 12", 12)
    referee.until("Rosa, how do you spend 4 Thrust?")
    enter("")
    assert referee.battle.state.ours.last_split == Split({WOLF.name: 4})


def test_the_pilots_longest_question_is_all_in_view(fight):
    referee = fight()
    referee.window.resize(1366, 740)
    referee.screen.play.answer(SetRange("Long Odds", WOLF.name, Band.ADJACENT))
    referee.screen.play.answer(Reassign("Long Odds", "Tamsin", ()))
    referee.until("Rosa, how")
    QTest.keyClicks(referee.card.field, "bx")
    QTest.qWait(30)
    assert [name[0] for name in referee.options] == list("BDEFMX")
    assert referee.card.sheet.verticalScrollBar().maximum() == 0
    referee.card.field.clear()
    enter("f")
    assert [name[0] for name in referee.options] == list("BCDEMX")


def test_a_go_is_held_and_called_for_and_the_medic_speaks_up(fight):
    referee = fight()
    referee.until("Milford")
    enter("h")
    assert referee.title.startswith("Nikki")
    enter("s")
    assert "Milford or Doc Halloran" in referee.problem
    click(referee.chip("Milford goes now"))
    assert referee.title.startswith("Milford")
    run(referee.window, "battle.hold")
    enter("s doc", "x", "x", "x")
    assert referee.title == "Doc Halloran, what do you do?"
    assert "Nobody needs first aid" in referee.card.context.text()
    enter("m dorsal", "x", "x")
    assert referee.title.startswith("Milford")


def test_a_battle_saved_in_mid_volley_goes_on_next_week(fight, open_window, tmp_path):
    referee = fight(gunner=1)
    run(referee.window, "battle.rolls.damage")
    referee.until("Tamsin, roll to dodge")
    enter("+2 debris")
    create_file(referee.window.session.campaign, tmp_path / "game.yaml")
    before = referee.battle
    resumed = Referee(open_window(open_file(tmp_path / "game.yaml")[0]))
    assert resumed.battle == before
    enter(7)
    assert "Tamsin dodges Bow: 7 on 2D6 + 1 Pilot + 1 DEX + 2 debris = 11" in resumed.log
    run(resumed.window, "battle.turn")
    assert resumed.battle.turn == 2


def test_a_choice_and_its_dice_undo_together(fight):
    referee = fight()
    before, log = referee.battle, referee.log
    enter("a 8")
    assert referee.window.session.history.undoText() == "Captain Oyelaran: Use Tactics"
    press(referee.window, "Ctrl+Z")
    assert (referee.battle, referee.log) == (before, log)


@pytest.mark.parametrize(
    ("at", "typed", "problem"),
    [
        ("Captain", "a 13", "2D6 cannot show 13"),
        ("Captain", "x 7", "takes no dice"),
        ("Captain", "fire", "Type a letter"),
        ("Rosa, how", "a 7", "takes no dice"),
        ("roll to lead", "=", "such as =9"),
        ("roll to lead", "h", "no go now that can be held"),
    ],
)
def test_a_slip_of_the_fingers_changes_nothing(fight, at, typed, problem):
    referee = fight()
    referee.until(at)
    before = referee.battle
    enter(typed)
    assert problem in referee.problem
    assert referee.battle is before


def test_a_roll_takes_a_boon_or_a_decree(fight):
    referee = fight()
    enter("a", "boon")
    assert referee.ask.dice.keep == "highest"
    run(referee.window, "battle.decree")
    enter(11)
    assert "11 by the referee's ruling" in referee.log
    assert referee.battle.state.ours.tactics == 3


def test_a_dm_given_with_a_choice_goes_on_its_roll_or_lapses(fight):
    referee = fight()
    enter("+2 cover, a 7")
    assert "+ 2 cover" in referee.log
    referee.until("Milford")
    enter("boon", "x")
    assert referee.battle.state.adjustment.edge is None


def test_standing_orders_answer_a_whole_volley(fight):
    referee = fight()
    referee.until("which shot do you dodge")
    referee.screen.side.standing_orders.set_open(True)
    chips = referee.screen.side.orders.chips.chips
    assert [chip.tag.text for chip in chips] == ["Dodge: ask", "Sand: ask", "Point defence: ask"]
    click(chips[0])
    referee.pick("Never")
    assert referee.title == "Juno, which shot do you fire sand at?"
    run(referee.window, "battle.orders.sand.never")
    assert referee.battle.turn == 2


def test_the_referee_plays_the_enemy(fight):
    referee = fight()
    run(referee.window, "battle.enemy")
    referee.until(asks.SharesAsk)
    referee.choose("Stern")
    click(referee.chip("Keep for the whole battle"))
    shares = referee.battle.state.vessels[WOLF.name].shares
    assert (shares.guns, shares.whole_battle) == ({"Stern": 3}, True)
    referee.until(f"{WOLF.name}, what do you fire?")
    enter("a 7")
    assert "is rolled later" in referee.problem


def test_point_defence_wounds_and_first_aid_are_asked_on_the_card(fight):
    racks = (Mount("Bow", weapons=(Weapon.MISSILE_RACK,)),)
    referee = fight(replace(WOLF, mounts=racks, magazine={Ammunition.MISSILES: 1}))
    referee.overrule(Figure.END, 1, "Rosa")
    referee.overrule(Figure.STR, 4, "Rosa")
    referee.until("Doc Halloran, whom do you treat?")
    enter("a 7")
    assert referee.title == "Rosa, where do you get back 4 points?"
    enter("c")
    assert "Rosa is at STR 4/7, DEX 10/10, END 5/8" in referee.log
    referee.until("Brask and Juno, who shoots at the missiles?")
    enter("b")
    assert referee.battle.state.ours.point_defence == ("Ventral turret",)

    referee.overrule(Figure.ARMOUR, 0)
    referee.overrule(Figure.HULL, 0)
    run(referee.window, "battle.rolls.enemy")
    run(referee.window, "battle.rolls.incidental")
    referee.until("shoot down a missile")
    enter("=0")
    referee.until("for a missile to hit Long Odds")
    enter("=20", 3)
    referee.until("Long Odds takes a single hit")
    enter(12, 7)
    referee.until("Rosa, you are hit")
    enter(10)
    referee.choose("Take it on DEX")
    assert referee.battle.state.ours.crew["Rosa"].character.current(Characteristic.DEX) == 8


def test_dice_typed_with_the_focus_anywhere_on_the_screen_reach_the_field(fight):
    referee = fight()
    screen, field = referee.screen, referee.card.field
    screen.side.rolls.set_open(True)
    screen.side.standing_orders.set_open(True)
    stops = [each for each in screen.findChildren(QWidget) if each.isVisible()]
    stops = [each for each in stops if each.focusPolicy() is not Qt.FocusPolicy.NoFocus]
    assert len(stops) > 15
    for stop in stops:
        stop.setFocus()
        QTest.keyClick(QApplication.focusWidget(), "8")
        assert (field.text(), field.hasFocus()) == ("8", True), stop
        field.clear()


def test_the_menu_asks_who_speaks_up(fight):
    referee = fight()
    referee.until("Juno, what")
    run(referee.window, "battle.speak_up")
    referee.pick("Doc Halloran speaks up")
    referee.choose("Do nothing")
    assert referee.title == "Doc Halloran, what do you do?"
