from dataclasses import replace
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.prep.expedition import Expedition
from misjump.prep.nearby import Nearby
from misjump.prep.stranded import prospect_lines, prospects_at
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
    assert prospect_lines(ATLAS, state) == [
        "The ship has 0 tons of fuel left.",
        "The nearest it can use is refined fuel from the starport at W4/0 (S0/0 0503), "
        "3 parsecs away and out of reach.",
        "It is stranded.",
        "A distress call takes 9.8 years to reach the nearest inhabited world, W4/0 (S0/0 0503), "
        "3 parsecs away.",
    ]


def test_the_way_back_may_start_by_going_further_off():
    state = prospects_at(Expedition(ATLAS, RULES, ship(tank=4, fuel=1, scoops=True)), LOST, HOME)
    assert (state.nearest_fuel.hex, state.nearest_fuel.in_reach) == (Hex(8, 0), True)
    assert [stop.q for stop in state.way_back.stops] == [7, 8, 6, 4, 2, 0]
    assert (
        prospect_lines(ATLAS, state)[-1] == "The way back to W0/0 takes 5 jumps and about 34 days."
    )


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
    assert "It can take on fuel from a comet where it is." in prospect_lines(ATLAS, state)


def test_a_dead_drive_reaches_nothing():
    craft = replace(ship(tank=6), damage=Damage(hits={"j-drive": 2}))
    assert prospects_at(Expedition(ATLAS, RULES, craft), LOST, HOME).is_stranded


def test_an_empty_atlas():
    state = prospects_at(Expedition(Atlas(), RULES, ship()), LOST, HOME)
    assert (state.nearest_fuel, state.way_back, state.distress_call) == (None, None, None)


def test_the_quick_search_for_the_nearest_agrees_with_the_atlas():
    rng = Random(1)
    atlas = random_atlas(rng, 40, 0.05)
    nearby = Nearby(atlas)
    for _ in range(300):
        hex_ = Hex(rng.randint(-90, 90), rng.randint(-90, 90))
        assert nearby.nearest_systems(hex_) == atlas.nearest_systems(hex_)
