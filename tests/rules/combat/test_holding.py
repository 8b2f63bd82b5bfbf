"""Goes that are passed over, called for or held, and where Leadership goes."""

import pytest

from misjump.rules.combat import overview
from misjump.rules.combat.answers import Action, CallOn, Deed, HoldGo, Reaction
from misjump.rules.combat.holding import can_hold, holding, passed_over
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.vessel import Split
from misjump.rules.posts import Post
from misjump.rules.ship import Damage, Mount, Role
from tests.rules.combat.table import BEAM, ROLES, SAND, Table, raider, refusal


def rest_of_turn(table):
    turn, names = table.battle.turn, []
    while table.battle.turn == turn:
        names += [table.ask.who] * table.ask.players
        table.idle()
    return names


@pytest.mark.parametrize(
    ("changes", "idle"),
    [
        ({}, ["Doc"]),
        ({"damage": Damage(hits={"Top": 2})}, ["Gus", "Doc"]),
        ({"damage": Damage(hits={"sensors": 3})}, ["Sen", "Gus", "Gil", "Doc"]),
        ({"roles": {**ROLES, "Eng": (Post(Role.ENGINEER, "hold"),)}}, ["Eng", "Doc"]),
    ],
)
def test_those_with_nothing_to_do_are_passed_over(changes, idle):
    table = Table(**changes)
    assert passed_over(table.battle.state) == idle
    assert set(rest_of_turn(table)) == set(ROLES) - {"Cole", *idle}


def test_the_medic_is_asked_once_there_is_a_patient_anywhere():
    assert "Doc" in rest_of_turn(Table().set("END", 1, "Eng"))


def test_someone_whose_go_has_gone_by_speaks_up_and_has_it_at_once():
    table = Table(initiative={"Doc": 12}).to("Gus").say(CallOn("Doc"))
    assert rest_of_turn(table) == ["Doc", "Gus", "Gil"]
    assert "Doc" not in rest_of_turn(table)


def test_speaking_up_gives_nobody_a_second_go():
    table = Table().to("Gus")
    assert "no go that is held" in refusal(table.battle, CallOn("Sen"))


def test_a_held_go_comes_last_and_only_for_that_turn():
    table = Table().to("Sen").say(HoldGo("Sen"))
    assert holding(table.battle.state) == ["Sen"]
    assert overview.turn_order(table.battle)[-1].who == "Sen"
    assert rest_of_turn(table) == ["Eng", "Gus", "Gil", "Sen"]
    assert rest_of_turn(table) == ["Cap", "Pia", "Sen", "Eng", "Gus", "Gil"]


def test_a_held_go_can_be_called_for_sooner():
    table = Table().say(HoldGo("Cap")).to("Gus").say(CallOn("Cap"))
    assert table.say(Action(Deed.LEADERSHIP, "Gus")).roll(12).fire().dms["Leadership"] == 2


def test_the_last_go_cannot_be_held():
    table = Table(initiative={"Raider": 12}).to("Gil")
    assert not can_hold(table.battle.state)
    assert "no go now" in refusal(table.battle, HoldGo("Gil"))


def test_a_pilot_who_held_changes_the_range_late_and_keeps_a_push():
    table = Table(raider(band=Band.SHORT)).set("pushed Thrust", 1)
    table.to("Pia").say(HoldGo("Pia")).to("Raider").say(Split({"Trader": 1})).to("Pia")
    assert table.ask.thrust == 4
    table.say(Split({"Raider": 1}))
    assert table.battle.state.band("Trader", "Raider") is Band.CLOSE
    assert table.to("Pia").ask.thrust == 3


def test_leadership_is_kept_through_sand_for_the_attack():
    table = Table(initiative={"Raider": 12}).do("Cap", "leadership", "Gil").roll(8)
    table.do("Raider", "attack", "Trader", (BEAM,)).say(Reaction("Gun"))
    assert table.dms == {"Gunner": 1}
    assert table.roll(8, 2).fire("Gil").dms == {"Gunner": 1, "Leadership": 1}


def test_leadership_goes_on_sand_that_is_all_a_gunner_has_and_on_a_co_pilots_next_dodge():
    mounts = (Mount("Top", weapons=(BEAM,)), Mount("Keel", weapons=(SAND,)))
    for led, dodges in (("Gil", 0), ("Cole", 1)):
        table = Table(mounts=mounts).do("Cap", "leadership", led).roll(8)
        table.to("Pia").say(Split(dodges=dodges)).do("Raider", "attack", "Trader", (BEAM,))
        assert (table.say(Reaction("Gun")).ask.who, table.dms["Leadership"]) == (led, 1)


def test_a_gunner_who_was_passed_over_fires_once_the_sensors_are_repaired():
    roles = {**ROLES, "Eng": (Post(Role.ENGINEER),)}
    table = Table(roles=roles, damage=Damage(hits={"sensors": 2}), initiative={"Eng": 3})
    assert rest_of_turn(table.do("Eng", "repair", "sensors").roll(12)) == ["Sen", "Gus", "Gil"]


def test_the_co_pilot_speaks_up_to_move():
    table = Table().to("Gus").say(CallOn("Cole"), Action(Deed.MOVE, "hold"))
    assert (table.ask.who, table.next_turn().room_of("Cole")) == ("Gus", "hold")


def test_those_with_no_post_are_asked_once_about_empty_ones_and_may_speak_up_later():
    table = Table(roles={who: posts for who, posts in ROLES.items() if who not in ("Cap", "Gil")})
    assert rest_of_turn(table)[:3] == ["Pia", "Gil", "Cap"]
    assert "Gil" not in rest_of_turn(table)
    table.say(CallOn("Cap"), Action(Deed.MOVE, "Keel")).next_turn()
    assert table.person("Cap").posts == (Post(Role.GUNNER, "Keel"),)
