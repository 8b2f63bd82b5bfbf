from functools import partial
from random import Random

import pytest
from PySide6.QtTest import QTest

from misjump.campaign.edits.battle import begin_battle
from misjump.rules.combat.answers import Figure
from misjump.rules.combat.state import Ending
from misjump.ui.battle.end_dialog import EndDialog
from misjump.ui.battle.report import EndingPage
from misjump.ui.session import PlaceName
from tests.ui.battle.referee import Referee, ambushed
from tests.ui.driver import click, press, run


@pytest.fixture
def fight(open_window):
    return partial(ambushed, open_window)


def test_a_surrender_leads_to_the_aftermath_and_back_to_the_map(fight):
    referee = fight()
    referee.overrule(Figure.HULL, 1)
    run(referee.window, "battle.end")
    referee.screen.findChild(EndDialog).accept()
    assert "Wolf & Co yields" in referee.card.findChild(EndingPage).headline.text()
    referee.card.field.entered.emit("")
    assert referee.battle.ending is Ending.SURRENDER
    click(referee.card.close_it)
    assert referee.battle is None
    assert referee.window.session.campaign.ship.damage.hull == 3
    assert referee.window.map.page.isVisible()


@pytest.mark.parametrize("number", [0, 1])
def test_the_demo_battles_play_to_their_end_within_a_laptop_screen(window, number):
    campaign = window.session.campaign
    window.session.do(begin_battle(campaign, campaign.encounters[number], Random(2)))
    run(window, "battle.turn")
    run(window, "battle.finish")
    assert window.battle.screen.card.close_it.isVisible()
    assert window.minimumSizeHint().width() <= 1366
    assert window.minimumSizeHint().height() <= 740
    run(window, "battle.close")
    assert window.session.campaign.log[-1].event.encounter == campaign.encounters[number].name


def test_goes_that_do_not_fit_the_order_of_the_turn_are_counted(window):
    campaign = window.session.campaign
    window.session.do(begin_battle(campaign, campaign.encounters[1], Random(1)))
    strip = window.battle.screen.order
    strip.resize(2000, strip.height())
    assert [go for go, _ in strip.boxes()] == strip.goes
    strip.resize(300, strip.height())
    *shown, (more, box) = strip.boxes()
    assert more.name == f"+{len(strip.goes) - len(shown)}"
    assert box.right() <= 300


def test_a_ships_goes_in_the_order_of_the_turn_look_different(window):
    campaign = window.session.campaign
    window.session.do(begin_battle(campaign, campaign.encounters[0], Random(1)))
    strip = window.battle.screen.order
    strip.resize(2000, strip.height())
    hers = [box.toRect() for go, box in strip.boxes() if go.name == "Magpie"]
    pictures = [strip.grab(box).toImage() for box in hers]
    assert [pictures.count(each) for each in pictures] == [1, 1]


def test_its_commands_are_there_before_its_page_is(window):
    window.menus.refresh()
    assert not window.menus.actions["battle.overrule"].isEnabled()
    assert window.battle.built is None


def test_a_key_does_nothing_while_the_map_is_shown_but_the_menu_comes_back(fight):
    referee = fight()
    window, before = referee.window, referee.battle
    press(window, "F12")
    assert window.session.place is PlaceName.MAP
    press(window, "Ctrl+E")
    assert referee.battle is before
    run(window, "battle.orders.dodge.never")
    assert referee.screen.isVisible()
    press(window, "Ctrl+E")
    assert referee.battle.turn == 2


def test_a_hidden_battle_catches_up_when_it_is_shown(fight):
    referee = fight()
    run(referee.window, "battle.turn")
    press(referee.window, "F12")
    press(referee.window, "Ctrl+Z")
    assert (referee.battle.turn, referee.screen.heading.text()) == (1, "Turn 2")
    press(referee.window, "F12")
    assert referee.screen.heading.text() == "Turn 1"
    assert referee.card.field.hasFocus()


def test_the_log_of_a_whole_battle_has_every_line(window):
    campaign = window.session.campaign
    window.session.do(begin_battle(campaign, campaign.encounters[1], Random(2)))
    run(window, "battle.finish")
    referee = Referee(window)
    lines = [" ".join(line.text.split()) for line in referee.battle.state.log]
    assert len(lines) > 100
    assert referee.log.splitlines() == lines


def test_on_a_tall_screen_the_question_stays_near_its_field(fight):
    window = fight().window
    window.resize(1920, 1050)
    card = window.battle.screen.card
    QTest.qWait(30)
    end_of_question = card.options.mapTo(card, card.options.rect().bottomLeft()).y()
    assert 0 < card.prompt.mapTo(card, card.prompt.rect().topLeft()).y() - end_of_question < 200


def test_enter_on_a_button_presses_it_and_rolls_nothing(fight):
    window = fight().window
    before, rolls = window.session.campaign, window.battle.screen.side.rolls
    rolls.button.setFocus()
    press(window, "Return")
    assert (rolls.is_open, window.session.campaign is before) == (True, True)
