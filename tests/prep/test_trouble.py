from dataclasses import replace
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.campaign.edits.plans import place_fuel
from misjump.campaign.edits.refuelling import refuel
from misjump.campaign.edits.ways_out import grant_find, put_alongside
from misjump.campaign.log import LogEntry
from misjump.campaign.plans import Plans
from misjump.campaign.systems import system_at
from misjump.errors import BadInputError
from misjump.prep.trouble import is_stranded
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.calendar import DAY
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.ship import Damage
from misjump.rules.spot import AT_JUMP_POINT, AT_MAINWORLD, IN_PORT, Site, Spot, nearest_giant
from tests.campaign.edits.fleet import ATLAS, POND, PORT, ROCK, VOID, stored
from tests.campaign.edits.test_stranded import adrift, later

RULES = load_ruleset("mongoose")


def thrown_there(campaign):
    came = Result(Outcome.MISDIRECTED, PORT, POND, VOID, 0, 160, True)
    return replace(campaign, log=(LogEntry(campaign.date, jump=came),))


@pytest.mark.parametrize(
    ("ship", "is_so"),
    [
        ({}, True),
        ({"fuel": 40.5}, False),
        ({"fuel": 20.5}, True),
        ({"fuel": 41, "damage": Damage(hits={"j-drive": 3})}, True),
    ],
)
def test_a_ship_thrown_into_an_empty_hex_is_stranded_unless_it_can_reach_fuel(ship, is_so):
    assert is_stranded(thrown_there(adrift(**ship)), ATLAS, RULES) is is_so


@pytest.mark.parametrize(
    ("position", "spot", "fuel", "is_so"),
    [
        (PORT, IN_PORT, 0, False),
        (ROCK, AT_MAINWORLD, 1, True),
        (POND, AT_JUMP_POINT, 0.1, False),
        (POND, Spot(Site.ROCK), 0.01, True),
    ],
)
def test_in_a_system_it_goes_by_whether_there_is_fuel_that_it_can_fly_to(
    position, spot, fuel, is_so
):
    assert is_stranded(adrift(position=position, spot=spot, fuel=fuel), ATLAS, RULES) is is_so


@pytest.mark.parametrize(
    ("ship", "is_so"), [({}, False), ({"scoops": False}, True), ({"thrust": 0}, True)]
)
def test_a_ship_that_can_skim_where_it_lies_need_not_last_to_port(ship, is_so):
    atlas = Atlas([Sector((0, 0), "Reach", {POND: World(POND, "Pond", "E565677-9", pbg="101")})])
    at_giant = nearest_giant(system_at(adrift(), atlas, POND), AT_MAINWORLD)
    campaign = adrift(position=POND, spot=at_giant, fuel=0.01, **ship)
    assert is_stranded(campaign, atlas, RULES) is is_so


CAME_FOR_IT = replace(adrift(), plans=Plans(fuel={VOID: SecretFuel(FindKind.CACHE)}))


def test_a_crew_that_came_for_secret_fuel_can_take_it():
    assert not is_stranded(CAME_FOR_IT, ATLAS, RULES)
    assert refuel(CAME_FOR_IT, ATLAS, None, Random(1)).campaign.ship.fuel == 41


@pytest.mark.parametrize(
    "campaign",
    [thrown_there(CAME_FOR_IT), stored(place_fuel(adrift(), VOID, FindKind.CACHE))],
    ids=["misjumped", "put there since"],
)
def test_any_other_crew_must_reach_it_first_and_can_then_draw_on_it_again(campaign):
    for waiting in (campaign, later(campaign, DAY), grant_find(campaign).campaign):
        assert is_stranded(waiting, ATLAS, RULES)
        with pytest.raises(BadInputError, match="No system"):
            refuel(waiting, ATLAS, None, Random(1))
    alongside = put_alongside(campaign).campaign
    assert is_stranded(alongside, ATLAS, RULES)
    some = stored(refuel(alongside, ATLAS, None, Random(1), tons=5))
    assert some.survival.efforts.find is None
    assert refuel(some, ATLAS, None, Random(1)).campaign.ship.fuel == 41
