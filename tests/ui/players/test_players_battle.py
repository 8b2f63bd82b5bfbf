from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication

from misjump.campaign.edits.battle import close_battle, play_turn
from misjump.campaign.knowledge import crew_knowledge
from misjump.handouts.battle.words import battle_text
from misjump.handouts.players_picture import painting_players_picture
from misjump.rules.asks import Decree, RollAsk
from misjump.rules.combat.answers import Action, Deed, Figure, Overrule
from misjump.rules.combat.asks import ActionAsk, ThrustAsk
from misjump.rules.combat.battle import apply, pending
from misjump.rules.combat.state import Phase
from misjump.rules.combat.unattended import suggestion
from misjump.rules.combat.vessel import Split
from misjump.ui.map.panel import MapPanel
from misjump.ui.players.screen import PlayersScreen
from misjump.ui.session import Session
from tests.campaign.battles import fighting
from tests.campaign.voyages import ATLAS
from tests.rules.combat.table import crewed_raider


def players_picture(knowledge):
    taken = []
    list(painting_players_picture(knowledge, None, taken.append))
    return taken[0]


def known(campaign):
    return crew_knowledge(campaign, ATLAS)


def after_the_pilots(captain, total, split, *rulings):
    """The enemy's Captain does this and rolls that, and its Pilot splits Thrust so."""
    campaign = fighting(crewed_raider(), rulings=rulings)
    battle = campaign.battle
    while battle.phase is not Phase.CREW:
        ask = pending(battle)
        if isinstance(ask, RollAsk):
            answer = Decree(8 if ask.players else total)
        elif isinstance(ask, ActionAsk | ThrustAsk) and not ask.players:
            answer = captain if isinstance(ask, ActionAsk) else split
        else:
            answer = suggestion(battle)
        battle = apply(battle, answer)
    return replace(campaign, battle=battle)


def test_the_enemys_bridge_and_figures_leave_no_trace(qapp):
    one = after_the_pilots(Action(Deed.TACTICS), 10, Split({"Trader": 1}, dodges=2))
    other = after_the_pilots(
        Action(Deed.LEADERSHIP, "Foe Gus"),
        4,
        Split({"Trader": -2}, line_up=("Top",)),
        Overrule("Raider", Figure.HULL, 1),
        Overrule("Raider", Figure.END, 2, "Foe Doc"),
        Overrule("Raider", Figure.AMMUNITION, 3, "missiles"),
    )
    assert one.battle.state.gaps != other.battle.state.gaps
    assert known(one) == known(other)
    assert players_picture(known(one)) == players_picture(known(other))
    ours = after_the_pilots(Action(Deed.WAIT), 8, Split(), Overrule("Trader", Figure.HULL, 1))
    assert players_picture(known(one)) != players_picture(known(ours))


def test_secret_rolls_keep_the_dice_off_but_not_whose_go_it_is():
    campaign = play_turn(fighting()).campaign
    assert any("2D6" in line for line in known(campaign).battle.log)
    secret = known(replace(campaign, secret_rolls=True)).battle
    assert secret.log == ()
    assert all(slot.initiative is None for slot in secret.order)
    assert battle_text(secret).endswith("Cap, Captain")


@pytest.fixture
def table(qtbot):
    session = Session(ATLAS, fighting())
    qtbot.addWidget(referee := MapPanel(session))
    yield session, PlayersScreen(session, referee, referee.view)
    referee.close()


def test_the_battle_takes_the_maps_place_until_it_is_closed(table, qtbot):
    session, screen = table
    qtbot.addWidget(window := screen.open())
    assert (window.battle.isVisible(), window.map.isVisible()) == (True, False)
    session.do(close_battle(session.campaign))
    assert (window.battle.isVisible(), window.map.isVisible()) == (False, True)


def test_the_battle_is_copied_as_text_and_as_a_picture(table):
    session, screen = table
    run = {each.id: each.run for each in screen.commands()}
    run["players.copy_text"]()
    lines = QGuiApplication.clipboard().text().splitlines()
    assert (lines[0], lines[2]) == ("Turn 1: captains", "Raider: Medium range.")
    run["players.copy_picture"]()
    screen.copying.run_slice()
    assert QGuiApplication.clipboard().image() == players_picture(known(session.campaign))
    assert QGuiApplication.clipboard().image().width() == 1600
