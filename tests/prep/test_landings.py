from random import Random

import pytest

from misjump.atlas.loading import load_atlas
from misjump.prep.expedition import Expedition
from misjump.prep.landings import Finding, forecast
from misjump.prep.stranded import after_jump, prospects_at
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.hexes import Hex
from misjump.rules.jump.example import example_plan
from misjump.rules.jump.plan import Plan
from misjump.rules.words import percent
from tests.prep.maps import atlas_of, random_atlas, ship, system
from tests.support import real_data, worlds_within

RULES = load_ruleset()
PLAN = Plan(Hex(5, 5), Hex(6, 5))


def test_the_articles_course():
    atlas = load_atlas(real_data("sectors", "M1105")).atlas
    seen = forecast(atlas, RULES, example_plan())
    assert (len(seen.landfalls), percent(seen.totals[Finding.EMPTY])) == (177, "75.7%")


def test_totals():
    atlas = atlas_of(
        system(5, 5, allegiance="ImDd"),
        system(6, 5, allegiance="ImDs"),
        system(4, 5, allegiance="ZhCo"),
        system(3, 5, allegiance="NaHu", zone_code="R"),
    )
    seen = forecast(atlas, RULES, PLAN)
    chance = {landfall.hex.q: landfall.chance for landfall in seen.systems}
    assert seen.totals[Finding.SYSTEM] == chance[6] + chance[4] + chance[3]
    assert (seen.totals[Finding.FOREIGN], seen.totals[Finding.RED_ZONE]) == (chance[4], chance[3])
    off_the_map = sum(each.chance for each in seen.landfalls if each.hex.sector != (0, 0))
    assert seen.totals[Finding.UNCHARTED] == off_the_map > 0
    assert seen.totals[Finding.EMPTY] == 1 - off_the_map - sum(chance.values())
    assert Finding.STRANDED not in seen.totals
    chances = [landfall.chance for landfall in seen.landfalls]
    assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize("name", ["mongoose", "interstellar-wars"])
def test_stranded_means_no_fuel_in_reach(name):
    rules, atlas = load_ruleset(name), random_atlas(Random(3), 14, 0.2)
    expedition = after_jump(Expedition(atlas, rules, ship(1, 3)), PLAN)
    seen = forecast(atlas, rules, PLAN, expedition)
    assert 0 < seen.totals[Finding.STRANDED] < 1
    saved = [each for each in seen.landfalls if Finding.STRANDED not in each.findings]
    assert seen.endings == (
        sum(each.chance for each in saved if each.world),
        sum(each.chance for each in saved if not each.world),
        seen.totals[Finding.STRANDED],
    )
    for landfall in seen.landfalls[:60]:
        state = prospects_at(expedition, landfall.hex, PLAN.destination)
        assert state.fuel_left == 20
        assert state.is_stranded == (Finding.STRANDED in landfall.findings)
        fuels = [
            world.hex for world in worlds_within(atlas, landfall.hex, 2) if world.starport in "AC"
        ]
        if rules.empty_hexes_allowed and landfall.hex.parsecs_to(PLAN.destination) > 2:
            assert state.is_stranded == (not fuels)


def test_secret_fuel_saves_a_ship_that_can_jump_to_it_but_not_one_that_must_search_for_it():
    atlas = atlas_of(system(5, 5), system(6, 5))
    landing = max(
        (each.hex for each in forecast(atlas, RULES, PLAN).landfalls), key=PLAN.origin.parsecs_to
    )

    def is_stranded_with_a_comet_at(comet):
        secrets = {comet: SecretFuel(FindKind.COMET)}
        landed = after_jump(Expedition(atlas, RULES, ship(1, 2), secrets=secrets), PLAN)
        landfalls = forecast(atlas, RULES, PLAN, landed).landfalls
        return Finding.STRANDED in next(each.findings for each in landfalls if each.hex == landing)

    assert is_stranded_with_a_comet_at(landing)
    assert not is_stranded_with_a_comet_at(landing.plus(Hex(0, 1)))
