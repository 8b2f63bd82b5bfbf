"""Routes against a plain search that tries every jump and every purchase."""

import heapq
from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from misjump.atlas.fuel import fuel_sources
from misjump.atlas.loading import load_atlas
from misjump.atlas.places import find_place
from misjump.prep.expedition import Expedition
from misjump.prep.voyages import NoRoute, plan_voyage
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.checks import DM
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.jump.odds import odds
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.plan import Conditions, Operator, Plan
from misjump.rules.jump.play import Jump
from misjump.rules.posts import Station
from misjump.rules.voyage import Goal, VoyageRequest
from tests.prep.maps import atlas_of, random_atlas, ship, system
from tests.support import real_data

RULES = load_ruleset()
CREW = {station: Operator("", (DM("Own", 3),)) for station in Station}


@cache
def arrives(parsecs, unrefined):
    plan = Plan(Hex(0, 0), Hex(parsecs, 0), CREW, Conditions(unrefined_fuel=unrefined))
    return odds(Jump(RULES, plan))[Outcome.ARRIVED]


def may_stop(atlas, request, hex_):
    world = atlas.world_at(hex_)
    if hex_ in request.waypoints or hex_ in request.avoid_worlds:
        return hex_ in request.waypoints
    if world is None:
        return request.empty_hexes and (request.count_fuel or atlas.is_charted(hex_))
    barred = (request.avoid_red and world.zone_code == "R") or world.is_anomaly
    return not barred and world.allegiance[:2] not in request.avoid_allegiances


def plain_search(atlas, craft, request):
    """The best (risk or cost, jumps, parsecs), or None."""
    goal, points = request.goal, request.waypoints
    tank, dirty = int(craft.tank // 10), int(craft.unrefined_fuel // 10)
    queue = [(Fraction(), 0, 0, points[0], 1, int(craft.fuel // 10), dirty)]
    done = set()
    while queue:
        harm, jumps, parsecs, *state = heapq.heappop(queue)
        here, stage, fuel, dirty = state
        if stage == len(points):
            return harm, jumps, parsecs
        if tuple(state) in done:
            continue
        done.add(tuple(state))
        for source in fuel_sources(atlas.world_at(here), craft) if fuel < tank else ():
            cost = load_fuel_rules().cost(source, 10) * (goal is Goal.LEAST_COST)
            foul = goal is Goal.LEAST_RISK and source is not FuelSource.REFINED
            heapq.heappush(
                queue, (harm + cost, jumps, parsecs, here, stage, fuel + 1, dirty + foul)
            )
        for there in here.within(min(craft.jump, fuel) if request.count_fuel else craft.jump):
            if there != here and may_stop(atlas, request, there):
                far = here.parsecs_to(there)
                left = fuel - far * request.count_fuel
                worse = harm
                if goal is Goal.LEAST_RISK:
                    worse = 1 - (1 - harm) * arrives(far, left < dirty)
                after = there, stage + (there == points[stage]), left, min(dirty, left)
                heapq.heappush(queue, (worse, jumps + 1, parsecs + far, *after))
    return None


@pytest.mark.parametrize(
    ("goal", "count_fuel"),
    [*((goal, True) for goal in Goal), (Goal.FEWEST_JUMPS, False), (Goal.LEAST_RISK, False)],
)
def test_routes_equal_a_plain_search(goal, count_fuel):
    found_some = []
    for seed in range(40):
        rng = Random(seed)
        atlas = random_atlas(rng, 7, rng.choice((0.3, 0.5)))
        hexes = sorted(world.hex for world in atlas.worlds())
        tank = rng.randint(1, 4)
        craft = ship(rng.randint(1, 3), tank, rng.randint(1, tank), scoops=rng.random() < 0.5)
        craft = replace(craft, unrefined_fuel=rng.choice((0, 0, 10)))
        request = VoyageRequest(
            tuple(rng.sample(hexes, rng.choice((2, 2, 3)))),
            goal,
            frozenset(rng.sample(hexes, 2)),
            avoid_red=rng.random() < 0.5,
            avoid_allegiances=frozenset({"Zh"} if rng.random() < 0.3 else ()),
            count_fuel=count_fuel,
            empty_hexes=rng.random() < 0.25 and (count_fuel or goal is Goal.FEWEST_JUMPS),
        )
        best = plain_search(atlas, craft, request)
        found = plan_voyage(Expedition(atlas, RULES, craft, CREW), request)
        found_some.append(best is not None)
        if best is None:
            assert isinstance(found, NoRoute), seed
            continue
        harm = {Goal.LEAST_RISK: found.risk, Goal.LEAST_COST: found.cost}.get(goal, 0)
        assert (harm, found.jumps, found.parsecs) == best, seed
        assert all(may_stop(atlas, request, stop) for stop in found.stops)
        aboard = craft.fuel
        for leg in found.legs if count_fuel else ():
            aboard += leg.fuel_stop.tons if leg.fuel_stop else 0
            assert 10 * leg.plan.parsecs <= aboard <= craft.tank
            aboard -= 10 * leg.plan.parsecs
    assert 10 < sum(found_some) < 40


@pytest.mark.parametrize("count_fuel", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_so_do_routes_across_many_sectors(seed, count_fuel):
    rng = Random(seed)
    atlas = random_atlas(rng, 45, 0.16)
    hexes = sorted(world.hex for world in atlas.worlds())
    craft = ship(3, 5, scoops=True)
    request = VoyageRequest((hexes[40], hexes[-40]), count_fuel=count_fuel)
    found = plan_voyage(Expedition(atlas, RULES, craft), request)
    ranked = None if isinstance(found, NoRoute) else (0, found.jumps, found.parsecs)
    assert ranked == plain_search(atlas, craft, request)


def test_a_detour_far_longer_than_the_distance():
    hairpin = [(q, r) for q in range(150) for r in (0, 3)] + [(149, 1), (149, 2)]
    atlas = atlas_of(*(system(*at) for at in hairpin))
    request = VoyageRequest((Hex(0, 0), Hex(0, 3)))
    found = plan_voyage(Expedition(atlas, RULES, ship(1)), request)
    assert (0, found.jumps, found.parsecs) == plain_search(atlas, ship(1), request)
    assert found.jumps > 290


def test_the_routes_from_regina():
    atlas = load_atlas(real_data("sectors", "M1105")).atlas

    def route(place, jump, anomalies=True):
        ends = find_place(atlas, "Spinward Marches 1910"), find_place(atlas, place)
        request = VoyageRequest(ends, count_fuel=False, anomalies=anomalies)
        return plan_voyage(Expedition(atlas, RULES, ship(jump)), request)

    for place, jump, figures in [
        ("Spinward Marches 3124", 2, (11, 21)),
        ("Core 2118", 4, (38, 140)),
        ("Solomani Rim 1827", 2, (160, 304)),
        ("Solomani Rim 1827", 4, (63, 243)),
    ]:
        found = route(place, jump)
        assert (found.jumps, found.parsecs) == figures
    # The jump-4 routes cross the rifts by deep-space stations, which the data marks as anomalies.
    assert route("Core 2118", 4, anomalies=False).jumps == 39
    assert route("Solomani Rim 1827", 1).remedies[0] == "jump-2"
