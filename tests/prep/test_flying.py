from dataclasses import replace
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.campaign.edits.plans import arm_misjump, place_fuel, prepare_misjump
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.log_words import entry_kind, entry_words
from misjump.errors import BadInputError
from misjump.prep.expedition import expedition_of
from misjump.prep.flying import fly
from misjump.prep.voyages import plan_voyage
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.calendar import DAY
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.play import result
from misjump.rules.jump.result import Result
from misjump.rules.voyage import VoyageRequest
from tests.campaign.edits.fleet import in_jump, stored, with_mule
from tests.prep.dice import Sixes
from tests.prep.maps import DRY, REFINED, UNREFINED, atlas_of, system

RULES = load_ruleset("mongoose")
STOPS = [Hex(0, 2 * step) for step in range(7)]
START, END = STOPS[0], STOPS[-1]


def line(uwp=REFINED):
    return atlas_of(*(system(*stop, uwp) for stop in STOPS))


def mule(**changes):
    return replace(with_mule(position=START, **changes), log=())


def flown(campaign, atlas, rng=None, waypoints=(START, END), **options):
    request = VoyageRequest(waypoints, **options)
    voyage = plan_voyage(expedition_of(campaign, atlas, RULES), request)
    return voyage, fly(campaign, atlas, RULES, request, voyage, rng or Sixes())


def jumps(campaign):
    return [entry for entry in campaign.log if entry.jump]


@pytest.mark.parametrize(("uwp", "processors"), [(REFINED, 2), (UNREFINED, 2), (UNREFINED, 0)])
def test_it_refuels_as_planned_and_logs_each_jump(uwp, processors):
    voyage, flight = flown(mule(processors=processors, scoops=False, plant_fuel=0), line(uwp))
    after = stored(flight.edit)
    assert (flight.legs_flown, flight.gone_wrong, flight.obstacle) == (6, None, "")
    assert [entry.jump.actual for entry in jumps(after)] == STOPS[1:]
    assert (after.ship.position, after.ship.tank) == (END, 41)
    assert after.ship.fuel == voyage.legs[-1].fuel_left
    bought = [entry_words(Atlas(), each) for each in after.log if entry_kind(each) == "refuelling"]
    for text, leg in zip(bought, voyage.legs, strict=True):
        assert f"Cr{leg.fuel_stop.cost:,}" in text
    burnt_unrefined = any("Unrefined" in roll for entry in jumps(after) for roll in entry.rolls)
    assert burnt_unrefined == (not processors)


def test_it_spends_the_days_at_each_stop_between_the_ends():
    ends = (START, STOPS[3])
    hurried, rested = (flown(mule(), line(), None, ends, days_at_stops=n)[1] for n in (0, 2))
    assert rested.edit.campaign.date.minutes - hurried.edit.campaign.date.minutes == 2 * 2 * DAY


@pytest.mark.parametrize("kept", [True, False])
def test_the_drive_falls_overdue_only_if_maintenance_lapses(kept):
    _, flight = flown(mule(), line(), days_at_stops=14, keep_maintained=kept)
    rolls = [roll for entry in jumps(flight.edit.campaign) for roll in entry.rolls]
    assert any("overdue" in roll for roll in rolls) != kept


def test_it_stops_before_making_the_first_jump_that_goes_wrong():
    campaign, atlas = replace(mule(), stations={}), line()
    flights = [flown(campaign, atlas, Random(seed))[1] for seed in range(12)]
    assert any(flight.gone_wrong for flight in flights)
    for flight in (flight for flight in flights if flight.gone_wrong):
        after, here = flight.edit.campaign, STOPS[flight.legs_flown]
        assert result(flight.gone_wrong, atlas).outcome is not Outcome.ARRIVED
        assert after.ship.position == flight.gone_wrong.plan.origin == here
        assert len(jumps(after)) == flight.legs_flown
        assert after.plans.planning.request(here).waypoints == (here, END)
        assert JumpSetting(after).jump(after.jump) == flight.gone_wrong


def test_an_armed_misjump_happens_on_the_first_leg():
    came = Result(Outcome.MISDIRECTED, START, STOPS[1], Hex(9, 9))
    campaign = arm_misjump(prepare_misjump(mule(), came, "Trap").campaign, "Trap").campaign
    _, flight = flown(campaign, line())
    assert flight.legs_flown == 0
    assert result(flight.gone_wrong, line()).actual == Hex(9, 9)


def test_a_voyage_that_ignored_fuel_stops_where_it_runs_dry():
    atlas = atlas_of(*(system(*stop, DRY if stop == STOPS[3] else REFINED) for stop in STOPS))
    waypoints = (START, STOPS[1], STOPS[5], END)
    _, flight = flown(mule(), atlas, waypoints=waypoints, count_fuel=False)
    assert "takes 40 tons of fuel" in flight.obstacle
    rest = flight.edit.campaign.plans.planning
    assert (rest.start, rest.between.waypoints, rest.end) == (None, (STOPS[5],), END)


def test_it_refuels_at_a_secret_comet():
    atlas = atlas_of(system(*START), system(*STOPS[2]))
    campaign = place_fuel(mule(), STOPS[1], FindKind.COMET).campaign
    _, flight = flown(campaign, atlas, waypoints=(START, STOPS[2]))
    assert flight.legs_flown == 2
    assert any("comet" in entry_words(Atlas(), entry) for entry in flight.edit.campaign.log)


def test_a_ship_that_is_elsewhere_or_in_jump_cannot_set_out():
    with pytest.raises(BadInputError, match="is not at W0/2"):
        flown(mule(), line(), waypoints=(STOPS[1], END))
    with pytest.raises(BadInputError, match="in jump"):
        flown(in_jump(mule()), line())


def test_no_voyage_sets_out_during_a_battle():
    with pytest.raises(BadInputError, match="during a battle"):
        flown(replace(mule(), battle=object()), line())
