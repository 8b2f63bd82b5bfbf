from dataclasses import replace
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.prep.expedition import Expedition
from misjump.prep.stranded import prospects_at
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.hexes import Hex
from misjump.rules.ship import Damage
from tests.prep.maps import DRY, WET, atlas_of, random_atlas, ship, system

RULES, WARS = load_ruleset(), load_ruleset("interstellar-wars")
HOME, LOST = Hex(0, 0), Hex(7, 0)
ATLAS = atlas_of(system(0, 0), system(2, 0), system(4, 0), system(8, 0, WET))


def test_stranded_with_a_dry_tank():
    state = prospects_at(Expedition(ATLAS, RULES, ship(fuel=0)), LOST, HOME)
    assert state.is_stranded
    fuel, call = state.nearest_fuel, state.distress_call
    assert (fuel.hex, fuel.parsecs, fuel.in_reach) == (Hex(4, 0), 3, False)
    assert (call.hex, call.parsecs, round(call.years, 1)) == (Hex(4, 0), 3, 9.8)


def test_the_way_back_may_start_by_going_further_off():
    state = prospects_at(Expedition(ATLAS, RULES, ship(tank=4, fuel=1, scoops=True)), LOST, HOME)
    assert (state.nearest_fuel.hex, state.nearest_fuel.in_reach) == (Hex(8, 0), True)
    assert [stop.q for stop in state.way_back.stops] == [7, 8, 6, 4, 2, 0]
    assert (state.way_back.jumps, state.way_back.days) == (5, 34)


def test_fuel_in_reach_is_not_always_a_way_back():
    state = prospects_at(Expedition(ATLAS, RULES, ship(fuel=1, scoops=True)), LOST, HOME)
    assert (state.is_stranded, state.way_back, state.distress_call.parsecs) == (False, None, 3)


def test_two_jumps_to_fuel_need_somewhere_to_stop():
    craft = ship(tank=3)
    assert prospects_at(Expedition(ATLAS, RULES, craft), LOST, HOME).way_back.jumps == 4
    assert prospects_at(Expedition(ATLAS, WARS, craft), LOST, HOME).is_stranded
    stepping = atlas_of(*ATLAS.worlds(), system(6, 0, DRY))
    assert prospects_at(Expedition(stepping, WARS, craft), LOST, HOME).nearest_fuel.in_reach


@pytest.mark.parametrize("rules", [RULES, WARS])
def test_secret_fuel_opens_a_way_back(rules):
    secrets = {LOST: SecretFuel(FindKind.COMET), Hex(5, 0): SecretFuel(FindKind.CACHE)}
    state = prospects_at(Expedition(ATLAS, rules, ship(fuel=0), secrets=secrets), LOST, HOME)
    assert [leg.fuel_stop.supply for leg in state.way_back.legs[:2]] == list(secrets.values())
    assert state.distress_call is None
    assert (state.nearest_fuel.supply, state.nearest_fuel.parsecs) == (secrets[LOST], 0)


def test_a_dead_drive_reaches_nothing():
    craft = replace(ship(tank=6), damage=Damage(hits={"j-drive": 2}))
    assert prospects_at(Expedition(ATLAS, RULES, craft), LOST, HOME).is_stranded


def test_an_empty_atlas():
    state = prospects_at(Expedition(Atlas(), RULES, ship()), LOST, HOME)
    assert (state.nearest_fuel, state.way_back, state.distress_call) == (None, None, None)


def test_the_quick_search_for_the_nearest_agrees_with_measuring_to_every_world():
    rng = Random(1)
    atlas = random_atlas(rng, 40, 0.05)
    for _ in range(300):
        hex_ = Hex(rng.randint(-90, 90), rng.randint(-90, 90))
        parsecs = {world.hex: hex_.parsecs_to(world.hex) for world in atlas.worlds()}
        least = min(parsecs.values())
        assert atlas.nearest_systems(hex_) == sorted(at for at in parsecs if parsecs[at] == least)
