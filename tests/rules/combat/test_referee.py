"""What the referee can overrule, and what each side is told before a roll."""

import pytest

from misjump.rules.combat import overview
from misjump.rules.combat.answers import SetDocking, SetSalvo, SetSensors
from misjump.rules.combat.players_view import players_view
from misjump.rules.combat.stakes import stakes
from misjump.rules.combat.vessel import Split
from misjump.rules.ship import Ammunition
from tests.rules.combat.table import BEAM, Table, refusal


def test_a_half_hit_can_be_given_or_taken_away():
    table = Table().set("half hit", 1).do("Eng", "push").roll(2, 2).next_turn()
    assert table.hits == {"m-drive": 1}
    assert not table.set("half hit", 1).set("half hit", 0).us.half_hit


def test_the_gunner_and_dex_of_a_ship_in_brief():
    table = Table().set("Gunner skill", 3, ship="Raider").set("crew's DEX", 4, ship="Raider")
    assert table.fire("Raider").dms == {"Gunner": 3, "DEX": -1}


def test_help_that_has_already_been_rolled():
    table = Table().set("Leadership DM", 2, "Gus").set("lined-up DM", -1, "Top")
    assert table.fire().dms == {"Gunner": 2, "Leadership": 2, "Lined up": -1}


def test_locks_and_jamming():
    table = Table(initiative={"Gus": 12, "Raider": 11})
    table.say(SetSensors("Trader", "Sen", "Raider", "Raider"))
    assert table.fire().dms == {"Gunner": 2, "Sensor lock": 1}
    assert table.roll(2).fire("Raider").dms == {"Jammed": -1}
    assert table.say(SetSensors("Trader", "Sen", "Raider", "")).dms == {}
    assert "not at the sensors" in refusal(table.battle, SetSensors("Trader", "Gus", "Raider", ""))


def test_docking_brings_the_ships_together():
    table = Table().say(SetDocking("Raider", "Trader", True))
    assert overview.ranges(table.battle)["Trader"][0].band == "adjacent"
    assert (table.us.docked_with, table.them.docked_with) == ("Raider", "Trader")
    table.say(SetDocking("Trader", "Raider", False))
    assert (table.us.docked_with, table.them.docked_with) == ("", "")


def test_what_a_salvo_needs():
    table = Table().fire("Gil", (), Ammunition.MISSILES).roll(2).say(SetSalvo(1, 1, 1, 4))
    assert table.to_roll().ask.target == 4


def test_the_players_are_told_what_their_dice_need():
    def needs():
        return [option.needs for option in players_view(table.battle).prompt.options]

    table = Table()
    assert needs()[:2] == ["needs 7+", "needs 6+"]
    table.fire()
    assert needs() == ["needs 6+"]


@pytest.mark.parametrize(
    ("dice", "lines"),
    [
        ((), []),
        ((6,), ["2–4: no damage · 5–8: 1 single hit · 9–12: 2 single hits"]),
    ],
)
def test_the_referee_is_told_what_an_attack_may_do(dice, lines):
    battle = Table().fire("Gus", (BEAM,)).roll(*dice).battle
    told = [" ".join(line.split()) for line in stakes(battle)]
    assert told == [*lines, "Raider has armour 4, hull 8 and structure 8."]


def test_the_pilot_is_offered_the_last_split():
    split = Split({"Raider": -1}, 1)
    assert Table().to("Pia").say(split).next_turn().to("Pia").ask.last_split == split
