import json
from dataclasses import replace

import pytest

from misjump.campaign.demo import demo_campaign
from misjump.campaign.sheets.intake import Delivery, ToCrew, take_in, usual_destination
from misjump.campaign.sheets.ship_sheet import built
from misjump.campaign.sheets.sources import read_source, read_text
from misjump.rules.ship import Ammunition, Damage, MountKind, Screen, Weapon
from tests.campaign.sheets.reading import INPUTS, people

BEAM, PULSE, SAND = Weapon.BEAM_LASER, Weapon.PULSE_LASER, Weapon.SANDCASTER
RACK = Weapon.MISSILE_RACK
LIST = """Slow Match
Tonnage: 300
Jump: 2
Thrust: 3
Fuel: 64 tons
Armour: 4
Turrets: 2 x double turret (beam lasers), triple turret (2 missile racks, sandcaster)
Staterooms: 8
Low berths: 6"""
TABLE = """Slow Match
TL12\t\tTons\tCost (MCr)
Hull\t300 tons, Streamlined\t-\t18
Armour\tCrystaliron, Armour: 4\t15\t3.6
M-Drive\tThrust 3\t9\t18
J-Drive\tJump 2\t20\t30
Power Plant\tFusion, Power 150\t10\t10
Fuel Tanks\t4 weeks of operation, J-2\t64\t-
Weapons\tDouble Turret (beam lasers) x2\t2\t3
\tTriple Turret (missile rack x2, sandcaster)\t1\t2.75
Software\tJump Control/3\t-\t0.3
Staterooms\tStandard x8\t32\t4
\tLow Berths x6\t3\t0.3
Cargo\t\t100\t-"""
MARKDOWN = """## Slow Match
| Section | Item | Tons | Power | Cost |
|---|---|---|---|---|
| Hull | Standard hull | **300.00** |  | 15,000 |
|  | Crystaliron, Armour: 4 | 15.00 |  | 3,600 |
| Drives | M-Drive 3 | 9.00 | 90.00 | 18,000 |
|  | Jump 2 | 20.00 | 60.00 | 30,000 |
| Fuel | 4 weeks of operation | 64.00 |  |  |
| Weapons | Double turret (beam lasers) × 2 | 2.00 | 18.00 | 3,000 |
|  | Triple turret (missile rack × 2, sandcaster) | 1.00 | 1.00 | 2,750 |
| Rooms | Staterooms × 8 | 32.00 |  | 4,000 |
|  | Low berths × 6 | 3.00 | 1.00 | 300 |"""
PARAGRAPH = """## TL11 Slow Match

Using a 300-ton hull (6 Hull, 6 Structure), she runs a blockade. It mounts jump drive C, maneuver \
drive E and power plant E, giving a performance of Jump-2 and 3-G acceleration. Fuel tankage of 64 \
tons supports the power plant for four weeks and one Jump-2 jump. There are eight staterooms and \
six low berths. The ship has three hardpoints. Installed on the hardpoints are two double turrets \
armed with beam lasers and one triple turret armed with two missile racks and a sandcaster. 36 \
smart missiles are carried as ammunition for the missile turret. There is a 20-ton launch. The \
hull is armored with Crystaliron (4 points). She has two tons of fuel processors and fuel scoops."""
LINE = (
    "Slow Match, 300 dtons, J-2, 3G, 64 tons of fuel, armor 4, 8 staterooms, 6 low berths. "
    "Two twin beam laser turrets and a triple turret (2 missile racks, 1 sandcaster)."
)
PLAIN = json.dumps(
    {
        "name": "Slow Match",
        "hull": {"tonnage": 300},
        "drives": {"jump": {"rating": 2, "tonnage": 20}, "thrust": 3},
        "armour": {"type": "crystaliron", "rating": 4},
        "fuel": {"total": 64},
        "staterooms": 8,
        "low_berths": 6,
        "turrets": [
            {"type": "double", "weapons": ["beam_laser", "beam_laser"], "count": 2},
            {"type": "triple", "weapons": ["missile_rack", "missile_rack", "sandcaster"]},
        ],
    }
)


def ship_in(source):
    assert not source.bad_lines
    (sheet,) = source.ships
    return built(sheet)


def figures(ship):
    return ship.tons, ship.jump, ship.thrust, ship.tank, ship.fuel, ship.armour


def arms(ship):
    return [mount.weapons for mount in ship.mounts]


@pytest.mark.parametrize(
    "text",
    [LIST, TABLE, TABLE.replace("\t", " "), MARKDOWN, PARAGRAPH, LINE, PLAIN],
    ids=["list", "table", "table from a PDF", "Markdown", "paragraph", "line", "JSON"],
)
def test_one_ship_however_she_is_written(text):
    source = read_text(text)
    ship, _ = ship_in(source)
    assert (ship.name, *figures(ship)) == ("Slow Match", 300, 2, 3, 64, 64, 4)
    assert arms(ship) == [(BEAM, BEAM), (BEAM, BEAM), (RACK, RACK, SAND)]
    assert (ship.staterooms, ship.low_berths, source.sheets) == (8, 6, [])


@pytest.mark.parametrize(
    "table",
    [
        'Item,Tons,Cost,\nHull,"1,200",80,\nJump 2,65,97.5,\nFuel,240.5,0,',
        "sep=;\nTern\nCost;Item;Tons\n80;Hull;1.200\n97,5;Jump 2;65\n0;Fuel;240,5",
    ],
)
def test_a_design_table_as_a_spreadsheet_saves_it(table):
    ship, _ = ship_in(read_text(f"{table}\nThrust 1"))
    assert figures(ship)[:4] == (1200, 2, 1, 240.5)


def test_her_plant_fittings_and_magazine():
    ship, notes = ship_in(read_text(PARAGRAPH))
    assert (ship.plant_fuel, ship.processors, ship.scoops) == (1, 2, True)
    assert ship.magazine == {Ammunition.SMART_MISSILES: 36, Ammunition.SAND: 20}
    assert notes[0] == "no sand canisters given: taken as 20"
    assert notes[1].endswith("There is a 20-ton launch")
    assert ship_in(read_text(LIST))[0].plant_fuel is None


def test_the_keys_of_a_home_made_ship_that_are_not_read_are_listed():
    text = json.dumps({**json.loads(PLAIN), "cargo": {"hold": 82}, "owner": "Al", "notes": ""})
    assert ship_in(read_text(text))[1][-1] == "left out: cargo; owner"


def test_ships_and_their_crew_in_one_text():
    second = PARAGRAPH.replace("Slow Match", "Quick Fuse")
    source = read_text(f"{LIST}\n\nAl 777777 Pilot-1\n\n{second}\n\n## Bo 888888\nMedic-2")
    assert [each.name for each in source.ships] == ["Slow Match", "Quick Fuse"]
    assert people(source) == ["Al 777777 Pilot-1", "Bo 888888 Medic-2"]


@pytest.mark.parametrize(
    ("more", "note"),
    [
        ("", "armour not given: taken as 0"),
        ("3 single turrets (pulse laser)", "1 mount left out: she has only 2 hardpoints"),
        ("Turret (railgun)", "railgun is left out"),
        ("Particle barbette", "a barbette is taken for a turret"),
        ("Weapons: 2 lasers", "'lasers' is taken for a beam laser"),
    ],
)
def test_whatever_is_assumed_is_said(more, note):
    _, notes = ship_in(read_text(f"Tern\n200-ton hull, jump-1, 1G\n{more}"))
    assert any(note in each for each in notes)


def test_a_bay_is_named_for_its_weapon_and_a_cargo_bay_is_none():
    ship, _ = ship_in(read_text("Tern\n900-ton hull, jump-1, 1G\nCargo bay\nTwo missile bays"))
    assert [(each.kind, *each.weapons) for each in ship.mounts] == [(MountKind.BAY, RACK)] * 2


def test_a_figure_beyond_reason_is_refused():
    (bad,) = read_text("Tern\n200-ton hull, jump-77, 1G").bad_lines
    assert str(bad) == "line 1: Tern: jump is 77: expected 0 to 36"


def test_a_twodsix_ship():
    ship, _ = ship_in(read_source(INPUTS / "foundry-ship.json"))
    assert (ship.name, *figures(ship)) == ("Patient Heron", 200, 2, 1, 44, 30, 0)
    assert arms(ship) == [(BEAM,), (BEAM,)]


def test_a_twodsix_ships_components():
    heron = json.loads((INPUTS / "foundry-ship.json").read_text())
    heron["system"]["shipStats"]["fuel"]["isRefined"] = False
    heron["system"]["shipStats"]["drives"]["mDrive"]["rating"] = 0
    heron["items"] = [
        {"name": name, "type": "component", "system": {"subtype": kind, "quantity": count, **more}}
        for name, kind, count, more in (
            ("Hardpoint", "mount", 2, {}),
            ("Twin Pulse Laser", "armament", 2, {}),
            ("Sandcaster", "armament", 1, {}),
            ("Sand barrels", "otherInternal", 12, {}),
            ("m-drive", "drive", 1, {"rating": "4-G"}),
            ("Avionics", "electronics", 1, {"rating": "DM+1"}),
            ("Fuel Processors", "otherInternal", 3, {"weight": 1}),
            ("Air/raft", "vehicle", 1, {}),
            ("Workshop", "otherInternal", 1, {}),
            ("Staterooms", "accomodations", 5, {}),
            ("Emergency Low Berths", "accomodations", 2, {}),
        )
    ]
    ship, notes = ship_in(read_text(json.dumps(heron)))
    assert notes[-1] == "left out: Air/raft; Workshop"
    assert arms(ship) == [(PULSE, PULSE, SAND), (PULSE, PULSE)]
    assert (ship.thrust, ship.sensors_dm, ship.processors, ship.unrefined_fuel) == (4, 1, 3, 30)
    assert (ship.staterooms, ship.low_berths, ship.emergency_berths) == (5, None, 2)
    assert ship.magazine == {Ammunition.SAND: 12}


def test_an_mgt2e_ship_goes_by_her_fittings():
    def hardware(name, **part):
        return {"name": name, "type": "hardware", "system": {"hardware": part}}

    craft = {"dtons": "400", "type": "Raider", "jdrive": 1, "mdrive": 1, "armour": 0}
    items = [
        hardware("Jump drive", system="j-drive", rating=3),
        hardware("Tank", system="fuel", rating=100),
        hardware("Tank", system="fuel", rating="24"),
        hardware("Crystaliron", system="armour", rating=4),
        hardware("Nose", system="weapon", mount="turret2", weapons={"a": {"quantity": 2}}),
        hardware("Keel", system="weapon", mount="bay.small", weapons={"b": {"quantity": 1}}),
        hardware("Meson Screen", system="general", mount="turret1"),
        {"_id": "a", "name": "Pulse Laser", "type": "weapon", "system": {}},
        {"_id": "b", "name": "Fusion Gun Bay", "type": "weapon", "system": {}},
    ]
    system = {"spacecraft": craft | {"fuel": {"value": 80, "max": 40}}}
    export = {"name": "Gannet", "type": "spacecraft", "system": system, "items": items}
    ship, _ = ship_in(read_text(json.dumps(export)))
    assert (ship.design, *figures(ship)) == ("Raider", 400, 3, 1, 124, 80, 4)
    assert arms(ship) == [(PULSE, PULSE), (Weapon.FUSION_GUN,)]
    assert (ship.mounts[1].kind, ship.screens) == (MountKind.BAY, (Screen.MESON_SCREEN,))


def test_the_crews_ship_keeps_her_place_damage_and_gunners():
    demo = demo_campaign()
    before = demo.with_ship(old := replace(demo.ship, damage=Damage(hull=1), fuel=5))
    (sheet,) = read_text(LIST.replace("Slow Match", old.name)).ships
    after = take_in(before, [], [Delivery(sheet, usual_destination(before, old.name))]).campaign
    assert (after.ship.tons, after.ship.fuel, after.ship.damage) == (300, 5, old.damage)
    assert (after.ship_hex, after.battle_roles) == (before.ship_hex, before.battle_roles)


def test_a_ship_is_boarded_or_met():
    demo, (sheet,) = demo_campaign(), read_text(LIST).ships
    boarded = take_in(demo, [], [Delivery(sheet, ToCrew.BOARDED)]).campaign
    assert (boarded.aboard, boarded.ship_hex) == ("Slow Match", demo.ship_hex)
    met = take_in(demo, [], [Delivery(sheet, "Blockade")] * 2).campaign
    assert [each.name for each in met.encounters[-1].ships] == ["Slow Match"]
    assert (met.ships, usual_destination(met, "slow match")) == (demo.ships, "Blockade")
