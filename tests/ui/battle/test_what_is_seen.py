"""The referee's battle screen, apart from the question that it asks."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.battle import begin_battle, play_turn
from misjump.campaign.edits.jump_out import course_under_fire
from misjump.campaign.knowledge import crew_knowledge
from misjump.campaign.storage.file import create_file
from misjump.rules.combat.answers import BringIn, Figure, Overrule
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.events import Event, Happened
from misjump.rules.combat.final_report import final_report
from misjump.rules.combat.turn_report import turn_report
from misjump.ui.battle.report import EndingPage
from misjump.ui.files.campaigns.dialogs import FileList
from misjump.ui.kit.battle import shots as drawing
from misjump.ui.kit.board.packing import Style
from misjump.ui.kit.labels import Text
from misjump.ui.kit.theme import theme
from misjump.ui.map.jump.wizard import JumpWizard
from misjump.ui.session import PlaceName
from misjump.ui.ship.status import StatusPanel
from tests.campaign.battles import crowded_demo
from tests.rules.combat.table import raider
from tests.ui.driver import NEXT_DOOR, click, enter, press, run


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


def test_cards_made_ahead_are_neither_shown_nor_chosen_without_a_ship(window):
    list(window.battle.screen.getting_ready(window.size()))
    side = begun(window).side
    assert [card.ship for card in side.cards if card.isVisible()] == ["Magpie"]
    click(side.cards[0])
    click(side.cards[0])
    assert [card.is_chosen for card in side.cards] == [False] * 4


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


def test_a_gunners_dm_on_the_plan_counts_damage_and_wounds(qtbot, window):
    screen = begun(window)

    def figure():
        return screen.rooms.plan.seats["gunner@Dorsal turret"].occupants[0].figure

    qtbot.waitUntil(lambda: figure() == "+3")
    screen.play.answer(Overrule("Long Odds", Figure.HITS, 1, "Dorsal turret"))
    qtbot.waitUntil(lambda: figure() == "+1")
    screen.play.answer(Overrule("Long Odds", Figure.DEX, 4, "Brask"))
    qtbot.waitUntil(lambda: figure() == "−1")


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


def test_a_backup_from_one_battle_is_restored_in_another(window, tmp_path, qtbot):
    peace, path = window.session.campaign, tmp_path / "game.yaml"
    campaign = begin_battle(peace, peace.encounters[1], Random(1)).campaign
    for _ in range(3):
        campaign = play_turn(campaign).campaign
    create_file(campaign, path)
    window.campaigns.open(path)
    run(window, "players.open")
    window.session.do(Edit("Start afresh", peace))
    screen = begun(window)
    run(window, "battle.turn")
    run(window, "campaign.save")

    def ships():
        return [card.ship for card in screen.side.cards if card.isVisible()]

    run(window, "campaign.restore")
    window.findChild(FileList).accept()
    assert ships() == ["Red Ledger", "Gnat", "Patience"]
    assert screen.side.report.items == turn_report(campaign.battle).items
    run(window, "battle.turn")
    assert screen.play.battle.turn == 4
    window.session.history.undo()
    window.session.history.undo()
    assert ships() == ["Magpie"]


def wait_to_see(qtbot, *widgets):
    def are_whole():
        assert [w for w in widgets if w.visibleRegion().boundingRect() != w.rect()] == []

    qtbot.waitUntil(are_whole)


def test_the_notes_on_one_enemy_are_never_scrolled(qtbot, window):
    window.resize(1366, 730)
    side = begun(window).side
    wait_to_see(qtbot, side.notes)
    assert not side.area.verticalScrollBar().isVisible()


def test_four_enemies_the_notes_a_jump_and_a_report_are_all_in_view(qtbot, open_window):
    demo = crowded_demo()
    window = open_window(demo.with_ship(replace(demo.ship, tank=200, fuel=200)))
    window.resize(1366, 730)
    screen, session = begun(window), window.session
    side = screen.side
    screen.play.play_turn()
    for card, part in product(side.cards, ("m-drive", "sensors")):
        screen.play.answer(Overrule(card.ship, Figure.HITS, 1, part))
    campaign = session.campaign
    screen.play.answer(
        course_under_fire(campaign, campaign.battle, session.atlas, session.rules, NEXT_DOOR)
    )
    wait_to_see(qtbot, *side.cards, side.notes, side.jump_card, side.report)
    assert (window.height(), side.jump_card.odds.isVisible()) == (730, True)
    assert side.report.headlines()[:2] == [each.headline for each in side.report.items[:2]]
    for fold in (side.rolls, side.standing_orders):
        fold.set_open(True)
        wait_to_see(qtbot, *side.cards, side.notes, fold.content)
        fold.set_open(False)


def test_the_bar_follows_the_fuel_in_a_battle(window):
    begun(window).play.answer(Overrule("Long Odds", Figure.FUEL, 24))
    assert window.bar.fuel.value == "24 of 41 t"


def test_each_side_is_told_on_its_card_and_on_the_strip(window):
    screen = begun(window)
    screen.play.answer(BringIn(raider(name="Kite", side="Navy")))
    screen.play.answer(BringIn(raider(name="Dove", side=PLAYERS)))
    words = [card.accessibleDescription().splitlines()[2] for card in screen.side.cards]
    assert words == ["Side: Enemy", "Side: Navy", "Ally"]
    assert [lane.state for lane in screen.ranges.chart.lanes] == ["", "third side", "ally"]


def test_a_wreck_is_called_one_everywhere_and_cannot_jump(window):
    screen = begun(window)
    screen.play.answer(Overrule("Long Odds", Figure.STRUCTURE, 0))
    screen.close_battle()
    session, wizard = window.session, window.findChild(JumpWizard)
    assert "The ship is a wreck" in [e.text() for e in wizard.findChildren(Text) if e.isVisible()]
    wizard.course.set_destination(next(iter(session.campaign.notes)))
    assert wizard.course.problem.text() == "This ship is a wreck."
    assert crew_knowledge(session.campaign, session.atlas).text.startswith("Long Odds is a wreck")
    session.go_to(PlaceName.SHIP)
    status = window.findChild(StatusPanel)
    assert (window.bar.ship.caption, status.damage.headline.text()) == ("Wreck", "A wreck")
    assert status.maintenance.isHidden()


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
        assert screen.rooms.plan.spots
        assert screen.card.sheet.verticalScrollBar().maximum() == 0
        assert screen.rooms.view.area.verticalScrollBar().maximum() == 0
        assert screen.side.notes.visibleRegion().boundingRect() == screen.side.notes.rect()

    while "Thrust" not in screen.card.title.text():
        enter("")
    qtbot.waitUntil(has_settled)
    assert all(cell.style is not Style.TOKEN for cell in screen.rooms.plan.placed.cells)
    assert all(lane.short_remark for lane in screen.ranges.chart.lanes)
    assert sum(cell.one is not None for cell in screen.rooms.plan.placed.cells) == 30


def test_a_volley_that_hits_is_never_called_a_miss(window, qtbot, monkeypatch):
    ranges, called = begun(window).ranges, set()
    monkeypatch.setattr(drawing, "_paint_caption", lambda *given: called.add(given[3]))
    ranges.shots.follow("Long Odds", [])
    hit = Event(1, Happened.FIRED, "Magpie", "Long Odds", amount=1)
    ranges.shots.follow("Long Odds", [hit, hit._replace(amount=0)])
    qtbot.waitUntil(lambda: ranges.grab() and not ranges.shots.is_playing)
    assert called == {"Hit"}
