from dataclasses import replace
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits import encounters, refuelling, ships, upkeep
from misjump.campaign.edits.battle import begin_battle
from misjump.errors import BadInputError
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rulebook.presets import load_presets
from misjump.rules.combat.encounter import Encounter, OtherShip
from misjump.rules.ship import Mount, Ship
from tests.campaign.voyages import reread

RULES, DEMO = load_combat_rules(), demo_campaign()
FIRST, SECOND = DEMO.encounters
BOAT = Ship("Boat")


def test_copies_get_names_of_their_own_and_read_back():
    campaign = encounters.copy_encounter(DEMO, SECOND).campaign
    campaign = encounters.copy_encounter(campaign, SECOND).campaign
    campaign = encounters.remove_encounter(campaign, SECOND).campaign
    assert [each.name for each in campaign.encounters[1:]] == [f"{SECOND.name} {n}" for n in (2, 3)]
    assert reread(campaign) == campaign


def test_a_renamed_encounter_keeps_its_place():
    renamed = replace(FIRST, name=FIRST.name.upper())
    edit = encounters.change_encounter(DEMO, RULES, FIRST, renamed)
    assert edit.campaign.encounters == (renamed, SECOND)


@pytest.mark.parametrize(
    ("encounter", "reason"),
    [
        (replace(FIRST, name=" "), "needs a name"),
        (replace(FIRST, name=SECOND.name.upper()), "already an encounter"),
        (Encounter("Twins", FIRST.ships * 2), "Two ships are called Magpie"),
        (Encounter("Mirror", (OtherShip(DEMO.ship),)), "Two ships are called Long Odds"),
        (Encounter("Friends", (OtherShip(BOAT, "Players"),)), "no ship on another side"),
        (Encounter("Ghost", (OtherShip(BOAT, brief=None),)), "Nobody is aboard Boat"),
    ],
)
def test_an_encounter_that_could_not_be_fought_is_refused(encounter, reason):
    with pytest.raises(BadInputError, match=reason):
        encounters.add_encounter(DEMO, RULES, encounter)


@pytest.mark.parametrize("ship", [each.ship for each in load_presets()], ids=lambda ship: ship.name)
def test_every_preset_can_fight_with_an_average_crew(ship):
    crew, roles = encounters.usual_crew(RULES, ship)
    encounter = Encounter("Patrol", (OtherShip(ship, brief=None, crew=crew, roles=roles),))
    campaign = encounters.add_encounter(DEMO, RULES, encounter).campaign
    manned = {post.room for posts in roles.values() for post in posts}
    assert {mount.name for mount in ship.mounts if mount.weapons} <= manned
    assert begin_battle(campaign, encounter, Random(1)).campaign.battle.name == "Patrol"


def test_a_side_is_spelt_one_way():
    sides = ["Navy", " navy", "PLAYERS", ""]
    assert [encounters.side_named(s, sides) for s in sides] == ["Navy", "Navy", "Players", "Enemy"]


@pytest.fixture(scope="module")
def fighting():
    return begin_battle(ships.add_ship(DEMO, BOAT).campaign, FIRST, Random(1)).campaign


@pytest.mark.parametrize(
    "change",
    [
        lambda c: ships.edit_ship(c, c.ship, replace(c.ship, name="Short Odds")),
        lambda c: ships.board_ship(c, BOAT),
        lambda c: ships.remove_ship(c, c.ship),
        lambda c: ships.catch_up(c, c.date, c.ship),
        lambda c: refuelling.refuel(c, Atlas([]), None, Random(1)),
        upkeep.maintain,
        lambda c: upkeep.pass_time(c, 60),
        upkeep.refine_fuel,
    ],
)
def test_what_closing_a_battle_would_overwrite_is_refused(fighting, change):
    with pytest.raises(BadInputError, match="during a battle"):
        change(fighting)


def test_other_ships_and_the_encounter_itself_may_change_during_a_battle(fighting):
    campaign = ships.edit_ship(fighting, BOAT, replace(BOAT, name="Gig")).campaign
    campaign = encounters.remove_encounter(campaign, FIRST).campaign
    assert campaign.battle is fighting.battle
    assert reread(campaign) == campaign


@pytest.mark.parametrize("name", ["quarters", "Hull", "ARMOUR", "structure ", "Bridge"])
def test_a_mount_cannot_have_a_name_that_battles_use(name):
    ship = replace(BOAT, mounts=(Mount(name),))
    with pytest.raises(BadInputError, match="Another part"):
        ships.add_ship(DEMO, ship)
    with pytest.raises(BadInputError, match="no other part"):
        reread(replace(DEMO, ships=(*DEMO.ships, ship)))
