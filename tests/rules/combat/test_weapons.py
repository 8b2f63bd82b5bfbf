"""Beams, missiles, and the defences against them."""

import pytest

from misjump.rules.combat import aftermath, asks, overview
from misjump.rules.combat.answers import Action, Deed, PointDefence, Reaction, SetRange
from misjump.rules.combat.encounter import Brief
from misjump.rules.combat.ruleset import BANDS, Band
from misjump.rules.combat.vessel import Split
from misjump.rules.ship import Ammunition, Damage, Mount, MountKind, Screen, Weapon
from tests.rules.combat.table import BEAM, PULSE, RACK, SAND, Table, person, raider, refusal

X = None
FLIGHT = (X, X, 1, 1, 2, 5, 10)
MISSILES, SMART, NUCLEAR, CANISTERS = Ammunition


def bay(weapon, **changes):
    return raider(Mount("Gun", MountKind.BAY, (weapon,)), **changes)


@pytest.mark.parametrize(
    ("weapon", "kind", "damage", "dms"),
    [
        (PULSE, "turret", "1D6", (-1, -1, 0, -1, -2, -3, X)),
        (BEAM, "turret", "2D6", (-2, -1, -1, 0, -1, -1, -2)),
        (Weapon.PARTICLE_BEAM, "turret", "3D6", (-3, -2, -1, -1, 0, -1, -1)),
        (Weapon.PARTICLE_BEAM, "bay", "6D6", (-3, -2, -1, -1, 0, -1, -1)),
        (Weapon.FUSION_GUN, "bay", "5D6", (-2, -2, -1, 0, -1, -1, -2)),
        (Weapon.MESON_GUN, "bay", "5D6", (-4, -3, -2, -1, 0, -1, -2)),
        (SAND, "turret", None, (-2, 0, -2, X, X, X, X)),
    ],
)
def test_the_weapon_table(weapon, kind, damage, dms):
    for band, dm in zip(BANDS, dms, strict=True):
        table = Table(raider(Mount("Gun", MountKind(kind), (weapon,)), band=band), armour=0)
        if dm is X:
            table.to("Raider", asks.ActionAsk)
            assert "cannot fire" in refusal(table.battle, Action(Deed.ATTACK, "Trader", (weapon,)))
        else:
            assert table.fire("Raider", (weapon,)).ask.dm == dm
            assert str(table.roll(12).ask.dice) == (damage or "2D6")
            assert ("takes a single hit" if damage is None else "damage") in table.ask.title


def test_one_roll_serves_a_mount_and_each_weapon_adds_its_own_range_and_damage():
    one = Table().fire("Gus", (BEAM, PULSE)).roll(6, 4)
    assert one.ask.who == "Gil"
    both = Table().fire("Gus", (BEAM, PULSE)).roll(7)
    assert (both.dms, str(both.roll(4).ask.dice)) == ({"Armour": -4}, "1D6")


def test_damage_waits_for_the_end_of_the_turn_so_a_doomed_ship_still_fires():
    table = Table().set("hull", 0, ship="Raider").set("structure", 1, ship="Raider")
    table.fire().roll(12, 5).fire("Raider").roll(2, 6)
    assert aftermath.results(table.battle) == {"Players": "win", "Enemy": "die"}


def test_sand_comes_off_each_beam_from_a_turret_that_has_already_attacked():
    table = Table(raider(Mount("Gun", weapons=(BEAM, BEAM))), reflec=True).fire("Gil").roll(2)
    table.do("Raider", "attack", "Trader", (BEAM, BEAM)).say(Reaction("Gun"))
    assert table.roll(7, 8, 4).dms == {"Sand and screens": -4, "Armour": -2, "Reflec": -3}
    assert table.roll(2, 1).dms["Sand and screens"] == -1
    assert table.us.magazine[Ammunition.SAND] == 11


def test_sand_that_goes_wide_still_uses_its_canister():
    table = Table().do("Raider", "attack", "Trader", (BEAM,)).say(Reaction("Gun")).roll(2, 8)
    assert (table.dms, table.us.magazine[Ammunition.SAND]) == ({"Armour": -2}, 11)


def test_a_meson_gun_ignores_armour_and_strikes_inside_and_its_screen_needs_no_check():
    table = Table(bay(Weapon.MESON_GUN), screens=(Screen.MESON_SCREEN,))
    assert table.fire("Raider", (Weapon.MESON_GUN,)).roll(12, 7).dms == {"Sand and screens": -7}
    assert (table.roll(8, 6).us.structure, table.us.hull) == (3, 4)
    assert (table.ask.title, table.dms) == ("Trader takes a radiation hit", {})


def test_a_nuclear_damper_cancels_the_radiation_that_armour_only_hinders():
    fusion = (Weapon.FUSION_GUN,)
    bare = Table(bay(*fusion), armour=9).fire("Raider", fusion).roll(12, 5)
    assert (bare.ask.title, bare.dms) == ("Trader takes a radiation hit", {"Armour": -9})
    damped = Table(bay(*fusion), screens=(Screen.NUCLEAR_DAMPER,)).set("ammunition", 0, CANISTERS)
    assert damped.fire("Raider", fusion).roll(12, 3, 5).ask.who == "Cap"


@pytest.mark.parametrize(
    ("roll", "needs"), [(2, 11), (3, 10), (6, 10), (7, 9), (8, 8), (9, 7), (12, 7)]
)
def test_the_launch_sets_what_a_missile_needs(roll, needs):
    table = Table(bay(RACK, band=Band.LONG)).fire("Raider", (), MISSILES).roll(roll)
    assert overview.flights(table.battle)[0][3:] == (MISSILES, 12, 1, needs)
    assert table.them.magazine[MISSILES] == 12


@pytest.mark.parametrize(("band", "turns"), list(zip(BANDS, FLIGHT, strict=True)))
def test_flight_times(band, turns):
    table = Table(raider(band=band)).to("Gil")
    if turns is X:
        assert refusal(table.battle, Action(Deed.ATTACK, "Raider", (), NUCLEAR))
    else:
        table.fire("Gil", (), NUCLEAR).roll(7).say(SetRange("Trader", "Raider", Band.CLOSE))
        assert table.to_roll().battle.turn == 1 + turns
        assert str(table.roll(8).ask.dice) == "2D6"


def test_a_smart_missile_needs_eight_and_tries_until_its_fuel_is_gone():
    table = Table().fire("Gil", (), SMART)
    while overview.flights(table.battle):
        assert table.to_roll().ask.target == 8
        table.roll(7)
    assert table.battle.turn == 12


def test_point_defence_is_declared_first_replaces_the_attack_and_runs_to_a_failure():
    table = Table(raider(Mount("Gun", weapons=(RACK,) * 3))).fire("Raider", (), MISSILES).roll(8)
    assert (table.battle.turn, table.ask.missiles) == (2, 3)
    table.say(PointDefence(("Top",))).to("Pia").say(Split(dodges=1))
    table.until(lambda ask: ask.who == "Gus")
    assert table.ask.title == "Gus fires Top at a missile"
    assert table.roll(6).dms == {"Gunner": 2, "Missiles already stopped": -1}
    assert table.roll(6).ask.defence == "dodge"
    assert table.say(Reaction("")).roll(12).dms == {"Dodged": -2}
    assert (table.roll(9).dms, str(table.roll(8).ask.dice)) == ({}, "1D6")


def test_missiles_outlive_the_ship_that_launched_them():
    table = Table(raider(Mount("Gun", weapons=(RACK,)))).fire("Raider", (), MISSILES).roll(8)
    assert table.set("structure", 0, ship="Raider").battle.ending is None
    assert table.to_roll().roll(2).battle.ending


def test_damage_to_the_mount_the_bridge_and_the_sensors_spoils_attacks():
    table = Table(damage=Damage(hits={"Top": 1, "Keel": 2, "bridge": 2}))
    assert table.to("Sen").why_not("lock") == "the bridge is disabled"
    assert table.fire().dms == {"Gunner": 2, "Damaged mount": -2, "Bridge disabled": -2}
    assert table.roll(2).to("Gil").why_not("attack") == "Keel is out of action"
    assert "only an Adjacent" in table.set("hits", 2, "sensors").to("Gus").why_not("attack")


def test_a_bay_is_fired_with_capital_weapons_and_a_turret_is_not():
    crew = [person(name, ("Gunner", "capital weapons", 2)) for name in ("Gus", "Gil")]
    fusion = (Weapon.FUSION_GUN,)
    mounts = Mount("Top", MountKind.BAY, fusion), Mount("Keel", weapons=(BEAM,))
    table = Table(crew=crew, mounts=mounts)
    assert table.fire("Gus", fusion).dms == {"Gunner": 2}
    assert table.roll(2).fire("Gil").dms == {}


def test_a_screen_adds_its_gunners_skill():
    crew, meson = [person("Gus", ("Gunner", "screens", 2))], (Weapon.MESON_GUN,)
    table = Table(bay(*meson), crew=crew, screens=(Screen.MESON_SCREEN,))
    assert table.fire("Raider", meson).roll(12).dms == {"Gunner (screens)": 2}
    assert table.roll(7).dms == {"Sand and screens": -9}


def test_sand_answers_each_attack_until_the_canisters_are_gone():
    guns = (Mount(name, weapons=(BEAM,)) for name in "ABC")
    table = Table(raider(*guns), magazine={CANISTERS: 2})
    table.volley(3).say(Reaction("C")).roll(8).say(Reaction("A")).roll(8)
    assert table.ask.title == "Raider fires A at Trader"
    assert [shot.sanded for shot in table.battle.state.volley] == [False, True]


def test_only_a_turret_with_a_laser_stands_point_defence():
    mounts = Mount("Top", weapons=(PULSE,)), Mount("Keel", weapons=(Weapon.PARTICLE_BEAM,))
    table = Table(bay(RACK), mounts=mounts).fire("Raider", (), MISSILES).roll(8)
    assert "with a laser" in refusal(table.battle, PointDefence(("Keel",)))
    assert not refusal(table.battle, PointDefence(("Top",)))


def test_a_ship_in_brief_fires_sand_and_stands_point_defence():
    table = Table(raider(Mount("Gun", weapons=(BEAM, SAND)), brief=Brief(0, 0, gunner=2)))
    table.do("Gus", "attack", "Raider", (BEAM,)).say(Reaction("Top"))
    assert (table.ask.title, table.dms) == ("Raider fires sand from Gun", {"Gunner": 2})
    table.roll(6, 2).fire("Gil", (), MISSILES).roll(8).to_ask(asks.PointDefenceAsk)
    assert table.say(PointDefence(("Gun",))).to_roll().ask.title == "Raider fires Gun at a missile"
    assert overview.flights(table.roll(6).battle) == ()
