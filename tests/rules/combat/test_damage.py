"""The hit tables, crew hits, wounds, and what lasts afterwards."""

from dataclasses import replace

import pytest

from misjump.rules.asks import Decree, RollAsk
from misjump.rules.character import PHYSICAL
from misjump.rules.combat import aftermath, recovery
from misjump.rules.combat.answers import TakeWound
from misjump.rules.ship import Damage, Mount, MountKind, Weapon
from tests.rules.combat.table import CREW, TRADER, Table, move_to, person, raider, rules

STR, DEX, END = PHYSICAL
ON_BRIDGE = ["Cap", "Pia", "Cole", "Sen", "Doc"]
HOLED = Damage(hull=4)


def hurt(table):
    """Who is asked to roll 2D6 damage before the next turn, every other die being its lowest."""
    names = []
    while isinstance(table.ask, RollAsk):
        if table.ask.title == f"{table.ask.who} is hit":
            assert str(table.ask.dice) == "2D6"
            names.append(table.ask.who)
        table.roll(table.ask.dice.count)
    return names


@pytest.mark.parametrize(
    ("least", "most", "hits"),
    [
        (-3, 0, ()),
        (1, 4, (1,)),
        (5, 8, (1, 1)),
        (9, 12, (2,)),
        (13, 16, (1, 1, 1)),
        (17, 20, (1, 1, 2)),
        (21, 24, (2, 2)),
        (25, 28, (3,)),
        (29, 32, (3, 1)),
        (33, 36, (3, 2)),
        (37, 40, (3, 2, 1)),
        (41, 46, (3, 3)),
        (47, 49, (3, 3, 1)),
        (50, 52, (3, 3, 2)),
    ],
)
def test_damage_to_hits(least, most, hits):
    assert rules().hits_from(least) == rules().hits_from(most) == hits


@pytest.mark.parametrize(
    ("changes", "column"),
    [
        ({}, "hull sensors M-drive turret hull armour hull tank M-drive sensors hull"),
        (
            {"damage": HOLED},
            "structure plant J-drive bay structure crew structure hold J-drive plant bridge",
        ),
        ({"tons": 50}, "hull plant hold tank hull armour hull turret M-drive crew bridge"),
    ],
)
def test_the_location_table(changes, column):
    for total, place in enumerate(column.split(), 2):
        log = Table(**changes).struck(total).battle.log
        assert next(line.text for line in log if "It strikes" in line.text).endswith(f"{place}.")


@pytest.mark.parametrize(
    ("location", "damage", "names"),
    [
        (5, Damage(), ["Gus"]),
        (4, Damage(), ["Eng"]),
        (3, HOLED, ["Eng"]),
        (12, HOLED, ON_BRIDGE),
        *((location, Damage(), []) for location in (3, 6, 7, 9)),
        *((location, HOLED, []) for location in (4, 6, 9)),
    ],
)
def test_a_double_hit_hurts_those_in_the_room_once(location, damage, names):
    assert hurt(Table(damage=damage).struck(location, hits=2)) == names


@pytest.mark.parametrize(
    ("room", "location", "hull"), [("j-drive", 4, 0), ("fuel", 9, 4), ("hold", 9, 0), ("Top", 5, 0)]
)
def test_an_engineer_elsewhere_is_hurt_by_a_hit_on_wherever_they_are(room, location, hull):
    mounts = (Mount("Top", MountKind.BAY, (Weapon.MESON_GUN,)),)
    table = Table(crew=CREW[4:5], mounts=mounts).set("hull", hull)
    table.say(move_to(table.battle, "Trader", "Eng", room)._replace(at_once=True))
    assert hurt(table.struck(location)) == ["Eng"]


def test_someone_on_the_move_is_hurt_where_they_started():
    assert hurt(Table().do("Eng", "move", "hold").struck(4)) == ["Eng"]


@pytest.mark.parametrize(("roll", "names"), [(10, ON_BRIDGE), (11, [each.name for each in CREW])])
def test_the_bridges_first_hit_hurts_everyone_only_if_the_table_says_so(roll, names):
    assert hurt(Table(damage=HOLED).struck(12).roll(roll)) == names


@pytest.mark.parametrize(
    ("roll", "dice", "count"), [(4, 0, 0), (5, 2, 1), (8, 2, 1), (9, 4, 1), (11, 2, 8), (12, 4, 8)]
)
def test_the_crew_damage_table(roll, dice, count):
    table = Table(damage=HOLED).struck(7).roll(roll)
    while isinstance(table.ask, RollAsk):
        table.roll(table.ask.dice.count)
    assert list(table.wounds.values()) == [dice] * count


def test_the_power_plants_second_hit_gives_rads_that_cost_end_for_good():
    table = Table(damage=Damage(hull=4, hits={"power plant": 1})).struck(3).roll(5, 2, 10)
    assert hurt(table) == ["Eng"]
    pia = aftermath.crew_after(table.battle, CREW)[1]
    assert (pia.rads, pia.wounds) == (100, {END: 1})
    assert recovery.healed(rules(), pia, 5) == pia


def test_a_destroyed_power_plant_disables_the_ship():
    table = Table(damage=Damage(hull=4, hits={"power plant": 2})).struck(3).roll(2)
    assert (table.us.status, aftermath.results(table.battle)["Players"]) == ("disabled", "die")


@pytest.mark.parametrize(("hits", "thrust"), [(1, 5), (2, 2), (3, 0)])
def test_hits_on_the_m_drive(hits, thrust):
    assert Table(thrust=6).struck(4, hits).us.thrust == thrust


def test_hits_pass_from_armour_to_hull_to_the_inside_on_the_row_rolled():
    table = Table(armour=1, damage=Damage(hull=3)).struck(7, hits=3)
    assert (table.us.armour, table.us.hull, table.ask.title) == (0, 0, "Trader takes a crew hit")


def test_hits_pass_on_from_a_system_that_is_destroyed_or_lacking():
    assert Table(damage=Damage(hits={"sensors": 2})).struck(3, hits=3).us.hull == 2
    assert Table(damage=HOLED, jump=0).struck(4).us.structure == 3
    assert Table(damage=HOLED).struck(5, hits=2).us.structure == 2


def test_fuel_and_cargo_are_lost_step_by_step():
    ship = aftermath.ship_after(Table(unrefined_fuel=20).struck(9, hits=2).roll(5, 5).battle)
    assert (ship.fuel, ship.unrefined_fuel, ship.damage.fuel_leak) == (19.5, 9.75, 5)
    assert Table().struck(9, hits=3).us.fuel == 0
    assert Table(damage=HOLED).struck(9, hits=2).roll(5, 2).us.cargo_lost == 60


def test_wounds_come_off_end_then_the_players_pick_and_lower_dms():
    crew = [replace(each, armour=1) for each in CREW]
    table = Table(crew=crew).struck(5).roll(1, 12)
    assert table.ask.points == 4
    assert table.say(TakeWound(DEX)).person("Gus").character.wounds == {END: 7, DEX: 4}
    assert table.fire().dms == {"Gunner": 2, "DEX (wounded)": -1, "Damaged mount": -2}


@pytest.mark.parametrize(("damage", "state"), [(14, "unconscious"), (21, "dead")])
def test_going_down_empties_the_station(damage, state):
    table = Table(raider()).struck(5).roll(1).say(Decree(damage)).idle()
    assert table.person("Gus").state == state
    assert table.to("Eng").idle().ask.who == "Gil"


def test_lasting_repairs_go_a_step_at_a_time():
    damage = Damage(1, 1, 1, {"fuel": 1, "Top": 3, "bridge": 2}, half_hit=True, fuel_leak=3)
    ship = replace(TRADER, damage=damage)
    jobs = recovery.repair_jobs(rules(), ship)
    assert {job.part: job.cost for job in jobs}["structure"] == "Cr500,000"
    for job in jobs:
        ship = recovery.repaired(ship, job.part)
    assert ship.damage == Damage(hits={"bridge": 1})
    spares = [recovery.spares_used(rules(), effect) for effect in range(-1, 7)]
    assert spares == [0, 1, 1, 0.8, 0.6, 0.4, 0.2, 0]


def test_healing_afterwards():
    light = person("Ann", scores=(7, 7, 12, 7, 7, 7), wounds={END: 3, DEX: 6})
    grave = replace(light, wounds={END: 9, DEX: 1, STR: 1})

    def regained(before, heal, *rolled):
        return sum(before.wounds.values()) - sum(heal(rules(), before, *rolled).wounds.values())

    assert [regained(light, recovery.after_day, roll) for roll in (4, None)] == [5, 2]
    assert regained(grave, recovery.after_day, 6) == -1
    assert regained(light, recovery.after_day_of_care, 2) == 5
    assert [regained(grave, recovery.after_surgery, effect) for effect in (2, -2)] == [4, -2]
    assert [regained(light, recovery.after_first_aid, 2, m) for m in (5, 60, 61)] == [4, 2, 0]


def test_a_later_hit_on_the_bridge_hurts_those_on_it_with_no_roll_on_the_table():
    table = Table(damage=Damage(hull=4, hits={"bridge": 1})).struck(12)
    assert table.ask.title == "Cap is hit"
    assert hurt(table) == ON_BRIDGE
