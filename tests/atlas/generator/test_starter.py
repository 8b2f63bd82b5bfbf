from collections import Counter
from itertools import pairwise

import pytest

from misjump.atlas.generator.names import is_fit
from misjump.atlas.generator.profiles import trade_codes
from misjump.atlas.generator.starter import starter_files
from misjump.atlas.loading import load_atlas
from misjump.atlas.world import Zone
from misjump.rules.hexes import Hex
from tests.support import ROOT

HOME = Hex.at((0, 0), 13, 26)
POSITIONS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]


@pytest.fixture(scope="module")
def atlas():
    loaded = load_atlas(milieu="Starter")
    assert loaded.warnings == ()
    return loaded.atlas


@pytest.fixture(scope="module")
def sectors(atlas):
    return [atlas.sector_at(Hex.at(position, 1, 1)) for position in POSITIONS]


def reachable(start, neighbours):
    found, edge = {start}, [start]
    while edge:
        fresh = set(neighbours(edge.pop())) - found
        found |= fresh
        edge += fresh
    return found


def encloses(path, hex_):
    x, y = hex_.centre
    corners = [step.centre for step in path]
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) / (y2 - y1) * (x2 - x1)
        for (x1, y1), (x2, y2) in pairwise(corners)
    )
    return hex_ in path or crossings % 2 == 1


def test_the_committed_files_are_what_the_generator_makes():
    made = {name: text.encode() for name, text in starter_files().items()}
    kept = {path.name: path.read_bytes() for path in (ROOT / "sectors").glob("[!.]*")}
    stale = sorted(name for name in made | kept if made.get(name) != kept.get(name))
    assert not stale, "run packaging/make_starter.py"


def test_every_place_has_a_fit_name_of_its_own(atlas, sectors):
    names = [world.name for world in atlas.worlds()]
    for sector in sectors:
        assert len(sector.subsector_names) == 16
        names += [sector.name, *sector.subsector_names.values()]
    assert [name for name, uses in Counter(names).items() if uses > 1] == []
    assert [name for name in names if not is_fit(name)] == []
    assert len({sector.abbreviation for sector in sectors}) == 9


def test_every_world_has_stars_and_the_trade_codes_of_its_profile(atlas):
    for world in atlas.worlds():
        codes = trade_codes(world.uwp)
        assert world.remarks[: len(codes)] == codes
        assert world.stars


def test_a_border_holds_its_own_worlds_and_no_others(sectors):
    for sector in sectors:
        for world in sector.worlds.values():
            rulers = [b.allegiance for b in sector.borders if encloses(b.path, world.hex)]
            assert (rulers or ["NaHu"]) == [world.allegiance], world
            assert world.allegiance in sector.allegiances


def test_no_border_runs_off_the_chart(sectors):
    paths = [border.path for sector in sectors for border in sector.borders]
    assert {hex_.sector for path in paths for hex_ in path} == set(POSITIONS)


def test_each_polity_has_one_capital_with_routes_to_its_provinces(atlas, sectors):
    routes = [route for sector in sectors for route in sector.routes]
    capitals = [world for world in atlas.worlds() if world.has_remark("Cx")]
    polities = {world.allegiance for world in atlas.worlds()} - {"NaHu"}
    assert sorted(world.allegiance for world in capitals) == sorted(polities)
    for capital in capitals:
        legs = [{r.start, r.end} for r in routes if r.allegiance == capital.allegiance]
        served = reachable(
            capital.hex, lambda at, legs=legs: [end for leg in legs if at in leg for end in leg]
        )
        for world in atlas.worlds():
            if world.is_capital and world.allegiance == capital.allegiance:
                assert world.hex in served


def test_routes_join_starports_outside_red_zones(atlas, sectors):
    for route in (route for sector in sectors for route in sector.routes):
        assert 1 <= route.start.parsecs_to(route.end) <= 4
        for world in map(atlas.world_at, (route.start, route.end)):
            assert world.starport in "ABCDE"
            assert world.zone is not Zone.RED


def test_the_first_subsector_is_a_frontier_worth_playing(atlas):
    home = atlas.world_at(HOME)
    assert home.starport == "A"
    assert home.gas_giants
    local = [w for w in atlas.sector_at(HOME).worlds.values() if w.hex.subsector == "J"]
    assert {world.zone for world in local} == {None, Zone.AMBER, Zone.RED}
    assert len({world.allegiance for world in local}) == 3
    main = reachable(HOME, lambda at: filter(atlas.world_at, at.ring(1)))
    assert len(main) >= 12


def test_a_jump_2_ship_can_reach_most_of_the_setting(atlas):
    found = reachable(HOME, lambda at: filter(atlas.world_at, at.within(2)))
    assert len(found) > 0.85 * len(list(atlas.worlds()))


def test_the_course_that_help_replays_is_there(atlas):
    assert atlas.world_at(Hex.at((0, 0), 14, 27))
    landing = Hex.at((1, 0), 8, 39)
    assert atlas.is_charted(landing)
    assert [landing.parsecs_to(hex_) for hex_ in atlas.nearest_systems(landing)] == [2]
