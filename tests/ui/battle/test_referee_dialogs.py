"""Jumping out, calling a check and bringing in a ship, in the real window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from misjump.campaign.knowledge import crew_knowledge
from misjump.rules.combat.answers import Figure, Overrule
from misjump.rules.jump.outcomes import Outcome
from misjump.ui.session import PlaceName
from tests.campaign.edits.test_jump_out import Fight
from tests.ui.driver import click, enter, pick, press, run


@pytest.fixture
def window(open_window):
    window = open_window(Fight(limit=3).campaign)
    window.session.go_to(PlaceName.BATTLE)
    return window


def opened(window):
    return [each for each in window.findChildren(QDialog) if each.isVisible()][-1]


def accept(qtbot, window, dialog):
    dialog.accept()
    assert dialog.problem.text() == ""
    window.activateWindow()
    qtbot.waitUntil(window.battle.screen.card.field.hasFocus)


def test_every_destination_has_room_in_the_jump_dialog(window):
    click(window.battle.screen.side.jump_card.plot)
    nearby = opened(window).nearby
    needed = max(chip.geometry().bottom() for chip in nearby.chips)
    assert nearby.minimumHeight() > needed > nearby.chips[0].height()


def test_a_misjump_under_fire_carries_on_in_the_wizard_and_undoes(qtbot, window):
    session, card = window.session, window.battle.screen.side.jump_card
    click(card.plot)
    accept(qtbot, window, opened(window))
    now, *_, later = (each for each in card.odds.lines if each.isVisible())
    assert (now.when.text(), later.headline.text()) == ("Now", "over 99% to arrive")
    assert card.detail.text().endswith("Clear of the limit in 3 turns.")
    run(window, "battle.turn")
    enter("j 11", "j 11", "j 2", "x", "5")
    left = window.bar.fuel.value
    enter("c")
    assert window.bar.fuel.value == left == "21 of 41 t"
    assert crew_knowledge(session.campaign, session.atlas).fuel == "fuel 21 of 41 tons"
    assert (session.place, session.campaign.battle) == (PlaceName.MAP, None)
    enter("6", "12", "27")
    assert window.map.play.result.outcome is Outcome.MISDIRECTED
    assert (window.map.play.result.minutes_out, window.bar.fuel.value) == (0, left)
    for _ in range(5):
        press(window, "Ctrl+Z")
    assert (session.campaign.jump, session.campaign.battle.ask.title) == (None, "Engineer mishap")


def test_a_jump_with_too_little_fuel_is_refused_in_the_dialog(window):
    window.battle.play.answer(Overrule("Long Odds", Figure.FUEL, 19))
    card = window.battle.screen.side.jump_card
    assert card.trouble.text() == "There is too little fuel for even one parsec."
    run(window, "battle.jump")
    dialog = opened(window)
    QTest.keyClicks(dialog.destination, "Merrow\r")
    dialog.accept()
    assert "takes 20 tons of fuel; this ship has 19" in dialog.problem.text()
    assert window.session.campaign.battle.state.jump_out is None


def test_a_check_is_set_up_in_a_dialog_and_rolled_on_the_prompt(qtbot, window):
    run(window, "battle.check")
    dialog = opened(window)
    pick(dialog.who, "Juno")
    dialog.skill.setEditText("gambler")
    pick(dialog.difficulty, "Difficult (−2)")
    assert dialog.outlook.headline.text() == "Juno needs 8+ · 42%"
    accept(qtbot, window, dialog)
    assert window.battle.screen.card.title.text() == "Juno, roll Gambler with INT"
    enter("9")
    assert window.session.campaign.battle.log[-1].public.endswith("Success, Effect +1.")


@pytest.mark.parametrize("crew", ["Veteran, in brief (+3/+2)", "A full, average crew"])
def test_every_ship_on_offer_can_be_brought_in(qtbot, window, crew):
    run(window, "battle.bring_in")
    dialog = opened(window)
    for place in range(dialog.source.count()):
        dialog.source.setCurrentIndex(place)
        pick(dialog.crew, crew)
        assert len(dialog.edit().campaign.battle.state.vessels) == 3
    dialog.name.setText("<b>Late & Co")
    pick(dialog.range, "Short")
    pick(dialog.intent.goal, "Drive off")
    accept(qtbot, window, dialog)
    fight = window.session.campaign.battle.state
    late = fight.vessels["<b>Late & Co"]
    assert (late.intent.goal, fight.band("Long Odds", late.name)) == ("drive off", "short")
    assert bool(late.crew) == ("full" in crew)


def test_the_odds_of_one_world_are_not_shown_under_the_name_of_another(window):
    run(window, "battle.jump")
    dialog = opened(window)
    assert dialog.odds.isVisible()
    QTest.keyClicks(dialog.destination, "Tinderbox")
    assert not dialog.odds.isVisible()
    QTest.keyClicks(dialog.destination, "\r")
    assert dialog.odds.isVisible()


@pytest.mark.parametrize(("key", "side"), [("A", "Players"), ("z", "Enemy"), ("h", "Third party")])
def test_a_stray_letter_makes_no_new_side(window, key, side):
    run(window, "battle.bring_in")
    dialog = opened(window)
    QTest.keyClicks(dialog.side, key)
    assert list(dialog.edit().campaign.battle.state.vessels.values())[-1].side == side
