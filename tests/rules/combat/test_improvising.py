from dataclasses import replace

import pytest

from misjump.rules.character import Characteristic
from misjump.rules.checks import DM
from misjump.rules.combat import asks
from misjump.rules.combat.answers import BringIn, CallCheck
from misjump.rules.combat.players_view import players_view
from misjump.rules.combat.ruleset import Band
from tests.rules.combat.table import Table, crewed_raider, raider, refusal

HARD = DM("Difficult", -2)


@pytest.mark.parametrize(
    ("skill", "dms"),
    [
        ("engineer (m-drive)", {"engineer": 2}),
        ("Engineer (J-drive)", {}),
        ("Persuade", {"Untrained": -3}),
        ("", {}),
    ],
)
def test_any_check_interrupts_the_battle_and_costs_no_go(skill, dms):
    table = Table().fire()
    waiting = table.ask
    table.say(CallCheck("Trader", "Eng", skill, Characteristic.SOC, HARD, "to bluff"))
    assert table.dms == {**dms, "Difficult": -2}
    prompt = players_view(table.battle).prompt
    assert (prompt.who, prompt.context) == (("Eng",), "To bluff")
    effect = 4 + table.ask.dm
    assert table.roll(12).ask == waiting
    assert table.battle.log[-1].public.endswith(f"Effect {effect:+}.".replace("-", "−"))
    assert not table.battle.state.ours.crew["Eng"].has_acted


def test_a_check_needs_someone_and_something():
    battle = Table().battle
    assert refusal(battle, CallCheck("Trader", "Zed", "Pilot")) == "Zed is not aboard Trader"
    assert "name a skill" in refusal(battle, CallCheck("Trader", "Eng"))


def test_a_ship_that_is_brought_in_rolls_initiative_and_fights_that_turn():
    table = Table().say(BringIn(raider(name="Second", band=Band.LONG)))
    assert (table.ask.ship, table.ask.title) == ("Second", "Second rolls initiative")
    table.roll(7).to("Second", asks.ActionAsk)
    assert (table.battle.turn, table.battle.state.band("Trader", "Second")) == (1, Band.LONG)
    assert [each.name for each in players_view(table.battle).contacts] == ["Raider", "Second"]


def test_an_ally_has_a_range_only_to_the_enemy():
    ally = crewed_raider(Band.SHORT)
    ally = replace(ally, side="Players", ship=replace(ally.ship, name="Friend"))
    gaps = Table().say(BringIn(ally)).battle.state.gaps
    assert {pair: gap.band for pair, gap in gaps.items()} == {
        ("Trader", "Raider"): Band.MEDIUM,
        ("Raider", "Friend"): Band.MEDIUM,
    }


def test_two_ships_cannot_share_a_name():
    assert "already a ship called" in refusal(Table().battle, BringIn(raider(name="RAIDER")))
