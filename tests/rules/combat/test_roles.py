"""What the Captain, the pilots, the Engineer, the Medic and the Sensors operator do."""

from fractions import Fraction

import pytest

from misjump.rules.character import Characteristic
from misjump.rules.combat import aftermath, asks, board, overview
from misjump.rules.combat.answers import Reaction, Restore, SetOrders
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.vessel import Order, Orders, Split
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Damage, Mount, Role
from tests.rules.combat.table import (
    BEAM,
    RACK,
    ROLES,
    TRADER,
    Table,
    crewed_raider,
    person,
    raider,
    refusal,
    rules,
)


@pytest.mark.parametrize(
    ("role", "check", "skill", "characteristic", "dm"),
    [
        (Role.CAPTAIN, "Tactics", ("Tactics", "naval"), "EDU", 1),
        (Role.CAPTAIN, "Leadership", ("Leadership", ""), "SOC", 1),
        (Role.PILOT, "Line up a shot, or dock", ("Pilot", "spacecraft"), "DEX", 1),
        (Role.CO_PILOT, "Dodge", ("Pilot", "small craft"), "DEX", 0),
        (Role.ENGINEER, "Repair", ("Mechanic", ""), "EDU", 1),
        (Role.ENGINEER, "Push", ("Engineer", "M-drive"), "EDU", -1),
        (Role.GUNNER, "Attack", ("Gunner", "turrets"), "DEX", 1),
        (Role.GUNNER, "Attack", ("Gunner", "capital weapons"), "DEX", 0),
        (Role.MEDIC, "First aid", ("Medic", ""), "INT", 1),
        (Role.SENSORS, "Lock on", ("Sensors", ""), "INT", 1),
        (Role.SENSORS, "Electronic warfare", ("Electronics", "sensors"), "EDU", 1),
    ],
)
def test_each_check_has_its_skill_and_characteristic(role, check, skill, characteristic, dm):
    post = Post(role, "Top" if role is Role.GUNNER else "")
    odds = board.odds_at(rules(), TRADER, person("Any", (*skill, 1)), post)[check]
    assert (odds.dms[1].name, odds.dm) == (characteristic, dm)


def test_leadership_helps_the_next_check_and_adds_to_a_lined_up_shot():
    table = Table().do("Cap", "leadership", "Gus").roll(12)
    table.say(Split(line_up=("Top",))).roll(4)
    offer = table.to("Gus").ask.offers[0]
    assert table.fire().dms == {"Gunner": 2, "Leadership": 2, "Lined up": -2}
    assert offer.odds == (table.ask.dms, Fraction(26, 36))
    assert table.roll(2).next_turn().fire().dms == {"Gunner": 2}


def test_leadership_is_spent_by_one_check():
    table = Table().do("Cap", "leadership", "Pia").roll(7).say(Split(line_up=("Top", "Keel")))
    assert table.dms == {"Pilot": 2, "Leadership": 1}
    assert table.roll(7).dms == {"Pilot": 2}


@pytest.mark.parametrize(
    ("split", "reason"),
    [
        (Split({"Raider": -2}, 1, ("Top",)), "Thrust 3"),
        (Split({"Raider": 5}, -2), "Thrust 3"),
        (Split(line_up=("Top", "Top")), "only once"),
        (Split(dock="Raider"), "Adjacent"),
    ],
)
def test_a_split_that_is_against_the_rules(split, reason):
    assert reason in refusal(Table().to("Pia").battle, split)


@pytest.mark.parametrize(
    ("ours", "theirs", "course"),
    [(3, 3, ("short", 1, 3)), (-3, 1, ("medium", 7, 3)), (-3, -3, ("long", 11, 9))],
)
def test_closing_adds_both_ships_thrust_and_carries_the_rest_over(ours, theirs, course):
    table = Table().to("Pia").say(Split({"Raider": ours}), Split({"Trader": theirs}))
    assert overview.ranges(table.battle)["Trader"][0][1:] == course


def test_opening_beyond_distant_is_an_escape():
    table = Table(raider(band=Band.DISTANT), thrust=25)
    for _ in range(2):
        table.to("Pia").say(Split({"Raider": -25})).idle()
    assert aftermath.results(table.battle) == {"Players": "flee", "Enemy": "win"}


@pytest.mark.parametrize(("theirs", "docked"), [(8, "Raider"), (9, "")])
def test_docking_is_opposed_and_a_tie_changes_nothing(theirs, docked):
    table = Table(raider(band=Band.ADJACENT)).to("Pia").say(Split(dock="Raider"))
    assert (table.dms, table.ask.chance) == (
        {"Pilot": 2, "Docking resisted": -2},
        Fraction(575, 1296),
    )
    assert table.roll(9, theirs).us.docked_with == docked


def test_docking_with_a_ship_that_cannot_move_is_a_plain_check():
    table = Table(raider(band=Band.ADJACENT, thrust=0)).to("Pia").say(Split(dock="Raider"))
    assert table.roll(6).us.docked_with == "Raider"


def test_each_dodge_answers_one_attack_and_costs_its_thrust_even_when_it_fails():
    guns = (Mount(name, weapons=(BEAM,)) for name in "ABC")
    table = Table(raider(*guns)).to("Pia").say(Split(dodges=2))
    table.say(SetOrders("Trader", Orders(dodge=Order.ALWAYS, sand=Order.NEVER)))
    assert table.volley(3).ask.title == "Cole dodges A"
    assert table.roll(7, 6).dms == {"Dodged": -2}
    assert (table.roll(9).ask.title, table.dms) == ("Raider fires B at Trader", {})
    assert table.roll(7).ask.title == "Raider fires C at Trader"


def test_with_no_co_pilot_the_pilot_may_dodge_as_an_extra_role():
    table = Table(roles={**ROLES, "Cole": ()}).to("Pia")
    assert table.ask.dodge.why_not == "there is no Co-Pilot"
    table.say(table.ask.take_co_pilot, Split(dodges=1)).do("Raider", "attack", "Trader", (BEAM,))
    assert table.say(Reaction("Gun")).dms == {"Pilot": 2, "Extra role": -1}


def test_a_repair_removes_one_hit_until_the_battle_ends():
    table = Table(damage=Damage(hits={"power plant": 2})).do("Eng", "repair", "power plant")
    assert table.dms == {"Mechanic": 1, "Two hits": -2}
    assert table.roll(12).hits == {"power plant": 1}
    assert table.do("Eng", "repair", "power plant").dms == {"Mechanic": 1}
    assert table.roll(7).hits == {}
    assert aftermath.ship_after(table.battle).damage == Damage(hits={"power plant": 2})


def test_what_cannot_be_repaired():
    table = Table(damage=Damage(1, 1, 1, {"m-drive": 3, "Top": 1})).to("Eng")
    assert {offer.action.deed for offer in table.ask.offers} == {"move", "wait"}
    assert "three hits" in table.why_not("repair", "m-drive")
    assert table.why_not("repair", "Top") == "Eng must first go to Top"
    assert table.why_not("push") == "the M-drive is disabled"


def test_a_repair_stops_a_leak_and_brings_back_no_fuel():
    roles = {"Eng": (Post(Role.ENGINEER, "fuel"),)}
    table = Table(roles=roles, damage=Damage(hits={"fuel": 1}, fuel_leak=5)).next_turn()
    assert table.do("Eng", "repair", "fuel").roll(9).next_turn().us.fuel == 39.5


@pytest.mark.parametrize(("roll", "thrust"), [(2, 3), (8, 3), (10, 5), (12, 6)])
def test_a_push_adds_its_effect_to_the_next_split_only(roll, thrust):
    table = Table().do("Eng", "push")
    assert table.dms == table.roll(roll).dms == {"Engineer": 2, "Pushing the drive": -2}
    assert table.roll(8).to("Pia").ask.thrust == thrust
    assert table.idle().to("Pia").ask.thrust == 3


def test_two_half_hits_are_one_that_cannot_be_repaired():
    table = Table().do("Eng", "push").roll(2, 7).next_turn()
    assert (table.us.half_hit, table.hits) == (True, {})
    table.do("Eng", "push").roll(2, 7).next_turn()
    assert (table.us.half_hit, table.hits, table.us.thrust) == (False, {"m-drive": 1}, 2)
    assert "pushing" in table.to("Eng").why_not("repair", "m-drive")


def test_the_drive_is_pushed_only_from_its_room():
    table = Table(roles={"Eng": (Post(Role.ENGINEER, "hold"),)}).to("Eng")
    assert table.why_not("push") == "Eng must first go to the M-drive"


@pytest.mark.parametrize(("turns", "left"), [(1, 3), (2, 5), (10, 5)])
def test_first_aid_restores_twice_its_effect_only_when_prompt(turns, left):
    table = Table().set("END", 0, "Cap")
    for _ in range(turns):
        table.next_turn()
    assert table.do("Doc", "first aid", "Cap").roll(8).wounds == {"Cap": left}
    assert "no untreated wound" in table.to("Doc").why_not("first aid", "Cap")


def test_the_medic_must_be_with_the_patient_and_takes_two_on_themself():
    table = Table().set("END", 3, "Gus").set("END", 3, "Doc").to("Doc")
    assert table.why_not("first aid", "Gus") == "Doc must first go to Top"
    assert table.do("Doc", "first aid", "Doc").dms == {"Medic": 2, "Treating oneself": -2}
    assert table.roll(2).wounds["Doc"] == 4


def test_the_unconscious_wake_once_first_aid_has_lifted_them_from_zero():
    table = Table().struck(6).set("END", 0, "Cap").set("STR", 0, "Cap")
    assert table.ask.who == "Pia"
    table.do("Doc", "first aid", "Cap").roll(7)
    assert "only 2 points" in refusal(table.battle, Restore({Characteristic.STR: 3}))
    assert table.say(Restore({Characteristic.STR: 2})).to_roll().dms == {"END (wounded)": -3}
    assert table.roll(10).to_roll().dms["Earlier tries"] == 1
    assert table.roll(10).ask.title == "Cap, Captain"


def test_a_lock_lasts_until_the_operators_next_action():
    table = Table(initiative={"Gus": 9}).do("Sen", "lock", "Raider").roll(7)
    assert table.fire("Gil", (), Ammunition.MISSILES).dms["Sensor lock"] == 1
    assert table.roll(2).fire("Gus").dms["Sensor lock"] == 1
    assert "Sensor lock" not in table.roll(2).fire("Gil").dms


def test_stealth_and_damage_hinder_a_lock_and_the_suite_does_not_count():
    table = Table(raider(stealth=True), sensors_dm=-2, damage=Damage(hits={"sensors": 1}))
    dms = table.do("Sen", "lock", "Raider").dms
    assert dms == {"Electronics": 1, "Damaged sensors": -2, "Stealth": -4}


def test_jamming_is_unopposed_takes_the_suite_and_does_not_stack():
    table = Table(roles={**ROLES, "Cole": (Post(Role.SENSORS),)}, sensors_dm=1)
    table.do("Cole", "jam", "Raider").roll(12).do("Sen", "jam", "Raider")
    assert table.dms == {"Electronics": 1, "Electronics suite": 1}
    assert table.roll(6).fire("Raider").dms == {"Jammed": -1}
    assert table.roll(2).fire("Raider").dms == {}


def test_smart_missiles_are_jammed_one_by_one_until_a_failure():
    table = Table(raider(Mount("Gun", weapons=(RACK,) * 3)))
    table.fire("Raider", (), Ammunition.SMART_MISSILES).do("Sen", "jam missiles")
    assert table.dms == {"Electronics": 1, "Smart missiles": -2}
    assert table.roll(9).dms["Missiles already stopped"] == -1
    assert isinstance(table.roll(9).ask, asks.ActionAsk)
    assert overview.flights(table.battle)[0].missiles == 2


def test_a_drive_that_is_disabled_after_a_push_gives_no_thrust():
    table = Table(initiative={"Eng": 12}).do("Eng", "push").roll(12, 12).struck(4, hits=3).roll(2)
    assert table.idle().ask.title == "Raider splits Thrust 3"
    assert "Trader cannot manoeuvre: it has no Thrust." in [line.text for line in table.battle.log]


def test_a_repair_brings_back_no_cargo():
    roles = {"Eng": (Post(Role.ENGINEER, "hold"),)}
    table = Table(roles=roles, damage=Damage(hits={"hold": 1}, cargo_lost=30))
    assert (table.do("Eng", "repair", "hold").roll(9).hits, table.us.cargo_lost) == ({}, 30)


def test_jamming_breaks_no_lock():
    table = Table(crewed_raider(), initiative={"Foe Sen": 12})
    table.do("Foe Sen", "lock", "Trader").roll(12).do("Sen", "jam", "Raider").roll(12)
    table.do("Foe Gus", "attack", "Trader", (BEAM,)).to_roll()
    assert table.dms == {"Gunner": 2, "Sensor lock": 1, "Jammed": -1}


def test_docking_costs_a_thrust_and_ends_when_a_ship_is_out_of_the_fight():
    table = Table(raider(band=Band.ADJACENT, thrust=0), raider(name="Other")).to("Pia")
    assert "Thrust 3" in refusal(table.battle, Split(dodges=3, dock="Raider"))
    assert table.say(Split(dodges=2, dock="Raider")).roll(6).us.docked_with == "Raider"
    assert table.set("structure", 0, ship="Raider").us.docked_with == ""


def test_a_wreck_does_not_go_on_closing_the_range():
    table = Table(raider(), raider(name="Kite")).to("Raider").say(Split({"Trader": 3})).to("Gus")
    table.set("structure", 0, ship="Raider").next_turn().next_turn().next_turn()
    assert not [line.text for line in table.battle.log if "are now at" in line.text]
