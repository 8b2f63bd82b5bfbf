"""The referee's battle screen, apart from the question that it asks."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.battle import begin_battle
from misjump.rules.combat.answers import Figure, Overrule
from misjump.rules.combat.final_report import final_report
from misjump.ui.battle.report import EndingPage
from misjump.ui.kit.theme import theme
from tests.campaign.battles import crowded_demo
from tests.ui.driver import click, enter, press, run


def begun(window, number=0):
    campaign = window.session.campaign
    window.session.do(begin_battle(campaign, campaign.encounters[number], Random(3)))
    run(window, "battle.turn")
    return window.battle.screen


def test_the_enemy_and_the_notes_are_in_view_beside_the_players_plan(window):
    screen = begun(window)
    screen.play.answer(Overrule("Magpie", Figure.HITS, 1, "m-drive"))
    (card,) = screen.side.cards
    assert [chip.tag.text for chip in card.chips.chips] == ["M-drive: 1 hit"]
    assert card.wants.text().startswith("Wants to disable and board")
    assert "she wants the pump parts" in screen.side.notes.text()
    assert not screen.rooms.other_ship


def test_a_ships_card_shows_its_plan_until_it_is_clicked_again(window):
    screen = begun(window, 1)
    click(card := screen.side.cards[0])
    assert (screen.rooms.other_ship, card.is_chosen) == ("Red Ledger", True)
    assert "Captain Voss" in screen.rooms.plan.model.candidates()
    assert QApplication.focusWidget() is screen.card.field
    run(window, "battle.next_plan")
    assert (screen.rooms.other_ship, card.is_chosen) == ("Gnat", False)
    click(screen.rooms.back)
    assert not screen.rooms.other_ship


def test_a_gunners_dm_on_the_plan_counts_damage_and_wounds(window):
    screen = begun(window)

    def figure():
        return screen.rooms.plan.seats["gunner@Dorsal turret"].occupants[0].figure

    assert figure() == "+3"
    screen.play.answer(Overrule("Long Odds", Figure.HITS, 1, "Dorsal turret"))
    assert figure() == "+1"
    screen.play.answer(Overrule("Long Odds", Figure.DEX, 4, "Brask"))
    assert figure() == "−1"


def test_shots_are_drawn_without_holding_up_the_next_answer(window, qtbot):
    screen = begun(window)
    qtbot.wait(20)
    shots, before = screen.ranges.shots, screen.ranges.grab().toImage()
    run(window, "battle.turn")
    assert shots.is_playing
    asked = screen.play.ask
    enter("x")
    assert screen.play.ask != asked
    qtbot.waitUntil(lambda: not shots.is_playing)
    press(window, "Ctrl+Z")
    press(window, "Ctrl+Z")
    assert not shots.is_playing
    assert screen.ranges.grab().toImage() == before


def test_nothing_is_drawn_with_motion_off(window):
    theme().has_motion = False
    screen = begun(window)
    run(window, "battle.turn")
    assert screen.play.battle.state.events
    assert not screen.ranges.shots.is_playing


def test_another_battle_may_take_the_place_of_this_one(window):
    """As restoring a backup does."""
    peace = window.session.campaign
    other = begin_battle(peace, peace.encounters[1], Random(1)).campaign
    screen = begun(window)
    first = window.session.campaign
    for campaign, turns in ((other, 3), (first, 0)):
        window.session.do(Edit("Restore a backup", campaign))
        for _ in range(turns):
            run(window, "battle.turn")
        shown = [card.ship for card in screen.side.cards if card.isVisible()]
        assert shown == list(campaign.battle.state.vessels)[1:]
    window.session.history.undo()
    assert screen.side.name.text() == "A call for help"


def test_the_end_is_told_with_its_cost(window, qtbot):
    screen = begun(window)
    run(window, "battle.finish")
    page = screen.findChild(EndingPage)
    qtbot.waitUntil(page.isVisible)
    report = final_report(screen.play.battle)
    assert (page.headline.text(), page.costs.items) == (report.headline, report.costs)


@pytest.mark.parametrize("size", [(1366, 740), (1920, 1050)])
def test_thirty_aboard_and_four_enemies_are_in_view(open_window, qtbot, size):
    window = open_window(crowded_demo())
    window.resize(*size)
    screen = begun(window)

    def has_settled():
        assert screen.rooms.view.area.verticalScrollBar().maximum() == 0
        assert screen.side.notes.visibleRegion().boundingRect() == screen.side.notes.rect()

    qtbot.waitUntil(has_settled)
    assert sum(cell.one is not None for cell in screen.rooms.plan.placed.cells) == 30
