from dataclasses import replace

import pytest

from misjump.campaign.edits.plans import place_fuel
from misjump.campaign.log import LogEntry
from misjump.prep.trouble import is_stranded
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.fuel import FindKind
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.ship import Damage
from misjump.rules.spot import AT_JUMP_POINT, AT_MAINWORLD, IN_PORT, Site, Spot
from tests.campaign.edits.fleet import ATLAS, POND, PORT, ROCK, VOID
from tests.campaign.edits.test_stranded import adrift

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


def test_secret_fuel_must_be_found_unless_the_ship_came_for_it():
    cached = place_fuel(adrift(), VOID, FindKind.CACHE).campaign
    assert not is_stranded(cached, ATLAS, RULES)
    assert is_stranded(thrown_there(cached), ATLAS, RULES)
