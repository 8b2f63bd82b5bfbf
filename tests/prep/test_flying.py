from dataclasses import replace
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.campaign.edits.jumps import make_jump
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.plans import (
    arm_misjump,
    draft_voyage,
    place_fuel,
    prepare_misjump,
    with_voyage,
    with_voyage_followed,
)
from misjump.campaign.edits.upkeep import pass_time
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.log_words import entry_kind, entry_words
from misjump.campaign.plans import NEW_VOYAGE, Progress, VoyageDraft
from misjump.campaign.survival_events import Deed, Incident
from misjump.errors import BadInputError
from misjump.prep.flying import (
    is_due_for_service,
    leg_past_port,
    next_leg,
    skipping_ahead,
    voyaging_expedition,
)
from misjump.prep.itinerary import Shortage
from misjump.prep.voyage_words import shortage_words
from misjump.prep.voyages import NoRoute, plan_voyage
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.calendar import DAY, HOUR
from misjump.rules.fuel import FindKind, FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.play import apply, result
from misjump.rules.jump.result import Result
from misjump.rules.jump.unattended import play_on, rolling
from misjump.rules.spot import Site, Spot
from misjump.rules.voyage import VoyageRequest
from tests.campaign.edits.fleet import in_jump, stored, with_mule
from tests.prep.dice import Sixes
from tests.prep.maps import DRY, REFINED, UNREFINED, atlas_of, system

RULES = load_ruleset("mongoose")
STOPS = [Hex(0, 2 * step) for step in range(7)]
START, END = STOPS[0], STOPS[-1]


def line(uwp=REFINED):
    return atlas_of(*(system(*stop, uwp) for stop in STOPS))


def mule(counts=False, **changes):
    return replace(with_mule(position=START, **changes), log=(), counts_fuel_and_flights=counts)


def asking(campaign, waypoints=(START, END), **options):
    draft = VoyageDraft.of(VoyageRequest(waypoints, **options), campaign.ship_hex)
    return draft_voyage(campaign, draft).campaign


def planned(campaign, atlas):
    draft = campaign.plans.planning
    return plan_voyage(
        voyaging_expedition(campaign, atlas, RULES),
        draft.request(campaign.ship_hex),
        settled=draft.under_way.ahead if draft.under_way else (),
    )


def flown(campaign, atlas, rng=None, waypoints=(START, END), **options):
    campaign = asking(campaign, waypoints, **options)
    voyage = planned(campaign, atlas)
    *_, last = skipping_ahead(campaign, atlas, RULES, voyage.stops, voyage.jumps, rng or Sixes())
    return voyage, last


def set_out(campaign, atlas):
    return stored(next_leg(campaign, atlas, RULES, planned(campaign, atlas).stops, Sixes()))


def ended(campaign, atlas, ruling=None):
    jump = JumpSetting(campaign).jump(campaign.jump)
    jump = play_on(apply(jump, ruling) if ruling else jump, rolling(Sixes()))
    return with_voyage_followed(make_jump(campaign, atlas, jump).campaign)


def jumps(campaign):
    return [entry for entry in campaign.log if entry.jump]


@pytest.mark.parametrize(("uwp", "processors"), [(REFINED, 2), (UNREFINED, 2), (UNREFINED, 0)])
def test_it_refuels_as_planned_and_logs_each_jump(uwp, processors):
    voyage, flight = flown(mule(processors=processors, scoops=False, plant_fuel=0), line(uwp))
    after = stored(flight.edit)
    assert (flight.legs_flown, flight.has_gone_wrong, flight.obstacle) == (6, False, "")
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
    assert any(flight.has_gone_wrong for flight in flights)
    for flight in (flight for flight in flights if flight.has_gone_wrong):
        after, here = flight.edit.campaign, STOPS[flight.legs_flown]
        jump = JumpSetting(after).jump(after.jump)
        assert result(jump, atlas).outcome is not Outcome.ARRIVED
        assert after.ship.position == jump.plan.origin == here
        assert len(jumps(after)) == flight.legs_flown
        assert after.plans.planning.request(here).waypoints == (here, END)


def test_an_armed_misjump_happens_on_the_first_leg():
    came = Result(Outcome.MISDIRECTED, START, STOPS[1], Hex(9, 9))
    campaign = arm_misjump(prepare_misjump(mule(), came, "Trap").campaign, "Trap").campaign
    _, flight = flown(campaign, line())
    assert flight.legs_flown == 0
    assert result(flight.edit.campaign.jump.kept, line()).actual == Hex(9, 9)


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


def test_a_new_way_on_uses_only_secret_fuel_that_the_crew_has_found_or_is_sent_to():
    atlas = atlas_of(system(*START), system(*STOPS[2]))
    campaign = place_fuel(asking(mule(), (START, STOPS[2])), STOPS[1], FindKind.DERELICT).campaign
    draft = replace(campaign.plans.planning, under_way=Progress((END, START)))
    thrown = with_voyage(campaign, draft)
    assert isinstance(planned(thrown, atlas), NoRoute)
    found = logged(thrown, Incident(Deed.FOUND, at=STOPS[1], find=FindKind.DERELICT))
    for knowing in (found, with_voyage(campaign, draft.by_way_of(STOPS[1]))):
        assert list(planned(knowing, atlas).stops) == STOPS[:3]


def test_a_ship_that_is_elsewhere_or_in_jump_cannot_set_out():
    with pytest.raises(BadInputError, match="is not at W0/2"):
        flown(mule(), line(), waypoints=(STOPS[1], END))
    with pytest.raises(BadInputError, match="in jump"):
        flown(in_jump(mule()), line())


def test_no_voyage_sets_out_during_a_battle():
    with pytest.raises(BadInputError, match="during a battle"):
        flown(replace(mule(), battle=object()), line())


def test_a_leg_is_made_ready_and_waits_for_the_tables_dice():
    atlas = line()
    first = set_out(asking(mule(), days_at_stops=7), atlas)
    assert first.date == mule().date
    assert not JumpSetting(first).has_tables_dice(first.jump)
    there = ended(first, atlas)
    progress = there.plans.planning.under_way
    assert (progress.behind, progress.ahead) == (tuple(STOPS[:2]), tuple(STOPS[2:]))
    second = set_out(there, atlas)
    assert (second.date, second.ship.fuel) == (there.date.after(7 * DAY), 41)
    assert second.jump.kept.plan.destination == STOPS[2]


def test_days_already_spent_in_port_count_towards_the_stay():
    atlas = line()
    there = ended(set_out(asking(mule(True), days_at_stops=7), atlas), atlas)
    for days, stays in ((5, 7), (9, 9)):
        later = pass_time(there, days * DAY).campaign
        assert set_out(later, atlas).date == there.date.after(stays * DAY)


def test_the_voyage_ends_when_the_ship_gets_there_and_not_before_its_waypoints():
    atlas, campaign = line(), asking(mule(), (START, STOPS[2], STOPS[1]))
    for _ in range(3):
        assert campaign.plans.planning.end == STOPS[1]
        campaign = ended(set_out(campaign, atlas), atlas)
    assert campaign.plans.planning == NEW_VOYAGE


def test_after_a_misjump_the_way_on_starts_where_the_ship_is_with_no_stay():
    aside = system(1, 4)
    atlas = atlas_of(aside, *(system(*stop) for stop in STOPS))
    campaign = set_out(asking(mule(), days_at_stops=7), atlas)
    astray = ended(campaign, atlas, Ruling(Outcome.MISDIRECTED, landing=aside.hex))
    assert astray.plans.planning.under_way.behind == (START, aside.hex)
    way_on = planned(astray, atlas)
    assert (way_on.stops[0], way_on.stops[-1], way_on.legs[0].stay) == (aside.hex, END, 0)
    assert set_out(astray, atlas).plans.planning.under_way.ahead == way_on.stops[1:]


def test_after_a_mishap_the_ship_flies_to_port_and_then_has_its_stay():
    atlas = line()
    campaign = set_out(asking(mule(True), days_at_stops=7), atlas)
    adrift = ended(campaign, atlas, Ruling(Outcome.ASTROGATION_MISHAP))
    assert not adrift.ship.is_berthed
    leg, ready = planned(adrift, atlas).legs[0], set_out(adrift, atlas)
    assert ready.date == leg.departs > adrift.date.after(8 * DAY)


def test_the_stops_are_kept_until_the_referee_asks_for_others():
    beside = system(1, 3)
    atlas = atlas_of(beside, *(system(*stop) for stop in STOPS))
    campaign = asking(mule())
    long_way = (START, STOPS[1], beside.hex, *STOPS[2:])
    there = ended(next_leg(campaign, atlas, RULES, long_way, Sixes()).campaign, atlas)
    assert planned(there, atlas).stops == long_way[1:]
    changed = draft_voyage(there, there.plans.planning.avoiding(beside.hex)).campaign
    assert planned(changed, atlas).stops == tuple(STOPS[1:])
    assert changed.plans.planning.under_way.legs_done == 1


@pytest.mark.parametrize(
    ("uwp", "giants", "supply"),
    [
        (REFINED, 1, FuelSource.REFINED),
        (UNREFINED, 1, FuelSource.UNREFINED),
        ("E565677-9", 1, FuelSource.WATER),
        ("E560677-9", 2, FuelSource.SKIMMED),
        (DRY, 1, FuelSource.SKIMMED),
    ],
)
def test_with_flights_counted_each_leg_is_played_as_it_was_planned(uwp, giants, supply):
    atlas = atlas_of(*(system(*stop, uwp, pbg=f"10{giants}", stars="M0 V") for stop in STOPS))
    campaign = asking(mule(True, scoops=True, processors=2), (START, STOPS[3]), days_at_stops=7)
    while campaign.plans.planning.end:
        leg = planned(campaign, atlas).legs[0]
        ready = set_out(campaign, atlas)
        campaign = ended(ready, atlas)
        came = campaign.log[-1].jump
        # Sixes make each die that sets a time run over its average.
        assert 0 <= ready.date.minutes - leg.departs.minutes <= 3 * HOUR
        flying = leg.arrives.minutes - leg.departs.minutes - 161 * HOUR - 70
        assert flying == came.minutes_out + came.minutes_in > 0
        assert campaign.ship.fuel == pytest.approx(leg.fuel_left, abs=0.03)
        assert not any("Unrefined" in roll for roll in campaign.log[-1].rolls)
    assert leg.fuel_stop.supply is supply


def test_a_plan_says_where_the_plant_runs_dry_and_a_skip_stops_short_of_it():
    atlas, thirsty = line(), mule(True, plant_fuel=2)
    voyage, flight = flown(thirsty, atlas)
    assert voyage.legs[0].shortage is Shortage.ON_THE_WAY
    assert shortage_words(atlas, voyage) == "The tank runs dry between W0/0 and W0/2."
    assert (flight.legs_flown, flight.obstacle) == (0, "The plant would run dry on the way.")
    assert not flown(mule(False, plant_fuel=2), atlas)[0].first_short_leg


def test_a_plan_says_when_the_flight_in_from_a_mishap_outlasts_the_power():
    adrift = asking(mule(True, fuel=0.1, spot=Spot(Site.ROCK)))
    assert "dry in the W0/0 system" in shortage_words(line(), planned(adrift, line()))
    with pytest.raises(BadInputError, match="runs dry"):
        set_out(adrift, line())


def test_after_a_jump_that_did_not_fire_the_ship_tries_again_from_where_it_is():
    atlas = line()
    still = ended(
        set_out(asking(mule(True), days_at_stops=7), atlas), atlas, Ruling(Outcome.NO_JUMP)
    )
    again = set_out(still, atlas)
    assert still.ship.fuel < 41
    assert (again.date, again.ship, again.log) == (still.date, still.ship, still.log)


def at_the_wrong_planet(atlas):
    campaign = set_out(asking(mule(counts=True, scoops=True), days_at_stops=7), atlas)
    arrived = ended(campaign, atlas)
    return arrived.with_ship(replace(arrived.ship, spot=Spot(Site.JUMP_POINT, "gas giant 1")))


def test_a_ship_far_from_port_may_skim_and_go_on():
    atlas = atlas_of(*(system(*stop, pbg="101") for stop in STOPS))
    campaign = at_the_wrong_planet(atlas)
    voyage = planned(campaign, atlas)
    usual, direct = voyage.legs[0], leg_past_port(campaign, atlas, RULES, voyage)
    assert (usual.to_port.to, direct.to_port) == ("W0/2", None)
    assert direct.to_giant.minutes < DAY < usual.to_port.minutes
    after = next_leg(campaign, atlas, RULES, voyage.stops, Sixes(), passes_port=True).campaign
    assert after.log[-1].event.source is FuelSource.SKIMMED
    assert after.ship.spot == Spot(Site.BODY, "gas giant 1")
    assert abs(after.date.minutes - direct.departs.minutes) < 6 * HOUR


def test_a_ship_that_cannot_skim_is_not_offered_a_way_past_the_port():
    atlas = atlas_of(*(system(*stop, pbg="101") for stop in STOPS))
    campaign = at_the_wrong_planet(atlas)
    campaign = campaign.with_ship(replace(campaign.ship, scoops=False))
    assert leg_past_port(campaign, atlas, RULES, planned(campaign, atlas)) is None


def test_each_service_is_foretold_before_the_stay_in_which_it_falls_due():
    atlas, campaign, services = line(), asking(mule(), days_at_stops=14), []
    for _ in STOPS[1:]:
        is_foretold = is_due_for_service(campaign, RULES, planned(campaign, atlas).legs[0].departs)
        ready = set_out(campaign, atlas)
        services.append("maintenance" in map(entry_kind, ready.log[len(campaign.log) :]))
        assert is_foretold == services[-1]
        campaign = ended(ready, atlas)
    assert any(services)


def test_a_route_leaves_fuel_for_the_plant_where_it_can():
    atlas = atlas_of(*(system(0, step) for step in range(5)))
    campaign = asking(mule(counts=True, tank=40, fuel=40), (START, Hex(0, 4)))
    voyage = planned(campaign, atlas)
    assert (voyage.jumps, voyage.short_legs) == (4, 0)
    assert planned(replace(campaign, counts_fuel_and_flights=False), atlas).jumps == 2


def test_a_route_goes_round_a_stop_where_the_tank_would_run_dry():
    far_giant = system(0, 2, DRY, pbg="101", stars="A0 V")
    ends = system(0, 0), system(0, 4)
    campaign = asking(mule(counts=True, scoops=True, thrust=1, plant_fuel=0.5), (START, Hex(0, 4)))
    assert planned(campaign, atlas_of(*ends, far_giant)).short_legs
    voyage = planned(campaign, atlas_of(*ends, far_giant, system(1, 1), system(1, 3)))
    assert (far_giant.hex in voyage.stops, voyage.short_legs) == (False, 0)


def test_a_depots_fuel_is_logged_as_the_depots():
    atlas = atlas_of(system(0, 0, DRY, remarks=("{Fuel}",)), system(0, 2))
    _, flight = flown(mule(fuel=1), atlas, waypoints=STOPS[:2])
    assert "unrefined fuel from the depot" in entry_words(atlas, flight.edit.campaign.log[0])
