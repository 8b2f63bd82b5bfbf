from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits import (
    battle,
    berths,
    flights,
    recovery,
    ships,
    stranded,
    upkeep,
    ways_out,
)
from misjump.campaign.edits.plans import place_fuel
from misjump.campaign.log_words import entry_words
from misjump.campaign.reserves import Happening, reserves_of
from misjump.errors import BadInputError
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.asks import Adjustment, Decree
from misjump.rules.calendar import DAY, HOUR, WEEK, YEAR
from misjump.rules.character import Berth, Character, Skill
from misjump.rules.checks import DM
from misjump.rules.combat import aftermath
from misjump.rules.dice import Throw
from misjump.rules.fuel import FindKind
from misjump.rules.ship import Damage
from misjump.rules.spot import AT_JUMP_POINT, AT_MAINWORLD, IN_DEEP_SPACE, Site, Spot
from misjump.rules.upkeep import Power
from tests.campaign.edits.fleet import ATLAS, GNAT, POND, ROCK, VOID, in_jump, stored, with_mule

FIRST = load_ruleset("mongoose")


def adrift(**changes):
    figures = {"design": "Far trader", "fuel": 0.75, "position": VOID, "spot": IN_DEEP_SPACE}
    return replace(with_mule(**figures | changes), log=())


def later(campaign, minutes=100 * YEAR):
    return stored(upkeep.pass_time(campaign, minutes))


def until_asked(campaign):
    while not due(campaign):
        campaign = later(campaign)
    return campaign


def due(campaign):
    return reserves_of(campaign).due


def since_start(campaign):
    return campaign.date.minutes - adrift().date.minutes


def at_power(campaign, power):
    return stored(stranded.set_power(campaign, power))


def asleep(campaign, *names):
    for name in names or [one.name for one in campaign.crew]:
        campaign = stored(berths.put_to_sleep(campaign, name))
    return campaign


def last_words(campaign):
    return entry_words(ATLAS, campaign.log[-1])


def living(campaign):
    return [one.name for one in campaign.crew if not one.is_dead]


@pytest.mark.parametrize("power", Power)
def test_many_short_steps_burn_what_one_long_one_does(power):
    start = stepped = at_power(adrift(), power)
    for _ in range(1000):
        stepped = upkeep.time_passed(stepped, 7)
    assert stepped == upkeep.time_passed(start, 7000)
    assert stepped.ship.fuel < 0.75


def test_the_plant_burns_in_jump_and_on_a_world_but_not_in_port():
    assert later(with_mule(), WEEK).ship.fuel == 1
    assert later(with_mule(position=POND, spot=AT_MAINWORLD), WEEK).ship.fuel == 0.75
    assert later(in_jump(), 84 * HOUR).ship.fuel == 0.875


def test_a_ship_that_the_crew_is_not_aboard_burns_nothing():
    campaign = adrift().with_ship(replace(GNAT, spot=IN_DEEP_SPACE))
    assert later(campaign, WEEK).ships[1].fuel == GNAT.fuel


def test_a_campaign_that_does_not_count_fuel_is_never_stopped():
    old = replace(adrift(), counts_fuel_and_flights=False)
    assert later(old, 10 * YEAR) == replace(old, date=old.date.after(10 * YEAR))


@pytest.mark.parametrize(("power", "weeks"), [("normal", 3), ("low", 6), ("cold", 300)])
def test_time_stops_a_day_before_the_fuel_ends_and_then_asks(power, weeks):
    warned = later(at_power(asleep(adrift(low_berths=8)), Power(power)))
    assert (since_start(warned), due(warned)) == (weeks * WEEK - DAY, None)
    asked = later(warned)
    assert (since_start(asked), due(asked)) == (weeks * WEEK, Happening.DRY)
    assert asked.ship.fuel > 0
    with pytest.raises(BadInputError, match="Time has stopped: the tank runs dry"):
        later(asked, 1)


def test_what_cannot_be_refused_leaves_the_question_waiting():
    after = upkeep.time_passed(adrift(), YEAR)
    assert (after.ship.fuel, len(living(after)), due(after)) == (0.001, 8, Happening.DRY)


def test_work_and_flights_are_refused_if_the_tank_would_run_dry_first():
    with pytest.raises(BadInputError, match="30 days, and the tank runs dry in 21 days"):
        recovery.after_work(adrift(), 30 * DAY)
    far_out = adrift(position=POND, spot=Spot(Site.ROCK), fuel=0.01)
    with pytest.raises(BadInputError, match="the tank runs dry in 6 hours"):
        flights.fly_to(far_out, ATLAS)
    with pytest.raises(BadInputError, match="no thrust below normal power"):
        flights.fly_to(at_power(adrift(position=POND, spot=AT_JUMP_POINT), Power.LOW), ATLAS)


def test_a_leak_brings_the_question_sooner():
    assert since_start(until_asked(adrift(fuel=10, damage=Damage(fuel_leak=1)))) == 10 * HOUR


def test_a_crew_that_runs_out_dies_two_weeks_after_the_fuel_if_the_referee_says_so():
    dry = stored(stranded.let_it_happen(until_asked(asleep(adrift(), "Rosa"))))
    assert (dry.ship.fuel, last_words(dry)) == (0, "The tank runs dry, and the plant stops.")
    end = later(dry)
    assert (since_start(end), due(end), len(living(end))) == (5 * WEEK, Happening.NO_AIR, 8)
    end = stored(stranded.let_it_happen(end))
    assert (living(end), due(end)) == (["Rosa"], Happening.BERTHS_FAIL)
    end = stored(stranded.let_it_happen(end))
    assert (living(end), last_words(end)) == ([], "The low berths fail: Rosa dies.")
    assert reserves_of(end).coming() == []


def test_the_referee_can_put_off_each_end():
    def gained(campaign):
        return since_start(until_asked(stored(stranded.put_it_off(campaign)))) - since_start(
            campaign
        )

    asked = until_asked(adrift())
    assert gained(asked) == WEEK
    assert gained(later(stranded.let_it_happen(asked).campaign)) == DAY
    assert gained(until_asked(adrift(fuel=41))) == DAY
    sleeping = until_asked(asleep(adrift(low_berths=8)))
    assert gained(later(stranded.let_it_happen(sleeping).campaign)) == WEEK


def test_air_goes_by_who_is_awake_and_a_cold_ship_has_two_weeks_of_it():
    four_awake = asleep(adrift(fuel=41), "Rosa", "Nikki", "Juno", "Brask")
    assert since_start(until_asked(four_awake)) // DAY == 520
    cold = until_asked(at_power(four_awake, Power.COLD))
    assert (since_start(cold), due(cold)) == (2 * WEEK, Happening.NO_AIR)
    assert due(at_power(cold, Power.LOW)) is None


def test_any_fuel_starts_a_stopped_plant():
    dry = later(stranded.let_it_happen(until_asked(adrift())).campaign, WEEK)
    again = later(dry.with_ship(replace(dry.ship, fuel=1)), WEEK)
    assert (again.ship.fuel, again.survival.unpowered) == (0.75, 0)


def test_three_searches_at_no_dm_succeed_42_per_cent_of_the_time():
    scout = Character("Ann", skills=(Skill("Sensors", "", 0),))
    searching = ways_out.start_search(replace(adrift(), crew=(scout,), stations={})).campaign
    ask = ways_out.waiting_search(reserves_of(upkeep.pass_time(searching, YEAR).campaign))
    assert round(1 - (1 - ask.chance) ** 3, 3) == Fraction("0.421")


def test_ice_is_found_flown_to_and_loaded():
    campaign = later(stored(ways_out.start_search(at_power(adrift(sensors_dm=-2), Power.LOW))))
    ask = ways_out.waiting_search(reserves_of(campaign))
    assert (since_start(campaign), ask.prompt) == (WEEK, "Milford needs 9+ on the dice")
    campaign = stored(ways_out.roll_search(campaign, Throw(8)))
    assert last_words(campaign) == "Milford searches for a week, and finds nothing."
    campaign = stored(stranded.adjust_roll(later(campaign), Adjustment((DM("Hunch", 1),))))
    campaign = stored(ways_out.roll_search(campaign, Throw(8)))
    campaign = stored(ways_out.roll_search(campaign, Throw(3)))
    assert last_words(campaign) == "Milford finds a comet, 3 AU off."
    assert "Hunch +1" in campaign.log[-1].rolls[0]
    with pytest.raises(BadInputError, match="yet to reach"):
        ways_out.load_find(campaign, ATLAS, Random(1))
    campaign = later(stored(ways_out.set_out(campaign)))
    assert (since_start(campaign) - 2 * WEEK) // HOUR == 117
    campaign = stored(ways_out.load_find(campaign, ATLAS, Random(1)))
    assert (campaign.ship.fuel, campaign.survival.power) == (41, Power.NORMAL)
    assert campaign.ship.unrefined_fuel > 40


def test_a_search_finds_what_the_referee_has_put_there():
    campaign = place_fuel(adrift(), VOID, FindKind.DERELICT).campaign
    campaign = ways_out.roll_search(later(ways_out.start_search(campaign).campaign), Decree(10))
    campaign = stored(ways_out.roll_search(campaign.campaign, Decree(0)))
    campaign = stored(ways_out.load_find(ways_out.set_out(campaign).campaign, ATLAS, Random(1)))
    assert (campaign.ship.fuel, campaign.ship.unrefined_fuel) == (41, 0)


def test_sleepers_and_cold_ships_do_not_search():
    campaign = asleep(adrift(), "Milford")
    assert "Milford" not in [one.name for one in ways_out.searchers(reserves_of(campaign))]
    assert not campaign.character("Milford").is_fit_for_duty
    cold = at_power(ways_out.start_search(campaign).campaign, Power.COLD)
    assert later(cold, 10 * DAY).survival.efforts.search_left == WEEK
    with pytest.raises(BadInputError, match="cold ship has no sensors"):
        ways_out.start_search(cold)


def test_the_search_ends_when_the_ship_is_moved():
    moved = ships.move_ship(ways_out.start_search(adrift()).campaign, ATLAS, ROCK).campaign
    assert later(moved, 8 * DAY).survival.efforts is None


def test_berths_fill_up_with_the_emergency_ones_last():
    campaign = asleep(adrift(low_berths=1, emergency_berths=1), "Rosa", "Nikki")
    assert [campaign.character(name).asleep_in for name in ("Rosa", "Nikki")] == list(Berth)
    assert [last_words(campaign)] * len(campaign.log) == ["Rosa and Nikki go into the low berths."]
    with pytest.raises(BadInputError, match="every berth is taken"):
        asleep(campaign, "Juno", "Brask", "Tamsin", "Milford")


def test_someone_who_has_only_just_lain_down_gets_up_without_a_roll():
    assert stored(berths.wake(asleep(adrift(), "Rosa"), "Rosa")) == adrift()


def waking(name="Brask", **ship):
    return stored(berths.wake(later(asleep(adrift(**ship), name), DAY), name))


@pytest.mark.parametrize(
    ("ruleset", "ship", "prompt"),
    [
        ("mongoose", {}, "Doc Halloran needs 5+"),
        ("mongoose-1e", {}, "Doc Halloran needs 5+"),
        ("mongoose-2e", {}, "Doc Halloran needs 3+"),
        ("mongoose-2e", {"low_berths": 0, "emergency_berths": 1}, "Doc Halloran needs 4+"),
        ("cepheus", {}, "Doc Halloran rolls 2D6, and cannot fail"),
    ],
)
def test_revival_follows_the_ruleset(ruleset, ship, prompt):
    ask = berths.waiting_revival(reserves_of(waking(**ship)), load_ruleset(ruleset))
    assert ask.prompt.startswith(prompt)


def test_in_cepheus_the_medic_aids_and_the_sleeper_rolls():
    rules = load_ruleset("cepheus")
    aided = stored(berths.roll_revival(waking("Tamsin"), rules, Throw(4), Random(1)))
    assert berths.waiting_revival(reserves_of(aided), rules).prompt.startswith("Tamsin needs 3+")
    up = stored(berths.roll_revival(aided, rules, Throw(3), Random(1)))
    assert (last_words(up), len(up.log[-1].rolls)) == ("Tamsin is revived.", 2)


@pytest.mark.parametrize("lives", [True, False])
def test_a_failed_revival_waits_for_the_referee(lives):
    failed = stored(berths.roll_revival(waking(), FIRST, Throw(4), Random(1)))
    assert "Brask" in living(failed)
    settled = stored(berths.settle_revival(failed, FIRST, lives, Random(1)))
    assert ("Brask" in living(settled), settled.character("Brask").asleep_in) == (lives, None)


def called():
    campaign = at_power(asleep(adrift(low_berths=8)), Power.COLD)
    return stored(ways_out.send_call(campaign, ROCK))


def test_a_call_is_answered_with_the_crew_asleep():
    come = later(called())
    assert (due(come), since_start(come)) == (Happening.RESCUE, round(3.26 * YEAR) + WEEK)
    saved = stored(ways_out.be_rescued(come, is_carried=False))
    assert (saved.ship.fuel, saved.survival.power) == (41, Power.NORMAL)
    woken = berths.wake(saved, *living(saved)).campaign
    ask = berths.waiting_revival(reserves_of(woken), FIRST)
    assert (ask.title, ask.who) == ("Revive Doc Halloran", "A rescuer")


def test_rescuers_can_carry_the_ship_to_their_world():
    carried = stored(ways_out.be_rescued(later(called()), is_carried=True))
    assert (carried.ship.position, carried.ship.fuel) == (ROCK, 1)
    assert last_words(carried) == "Rescuers bring the ship to Rock."


def test_the_referee_can_move_the_rescue_or_call_it_off():
    campaign = called()
    assert (
        since_start(later(stored(ways_out.set_rescue(campaign, campaign.date.after(DAY))))) == DAY
    )
    assert due(until_asked(stored(ways_out.set_rescue(campaign, None)))) is Happening.DRY
    with pytest.raises(BadInputError, match="before today"):
        ways_out.set_rescue(campaign, campaign.date.after(-DAY))


def test_a_ship_with_a_destroyed_plant_has_two_weeks_of_air_and_can_still_call():
    wreck = adrift(fuel=30, damage=Damage(hits={"power plant": 3}))
    end = until_asked(stored(ways_out.send_call(wreck, ROCK)))
    assert (since_start(end), due(end), end.ship.fuel) == (2 * WEEK, Happening.NO_AIR, 30)
    assert not reserves_of(end).can_call


def test_sleepers_sit_out_a_battle_and_sleep_on_after_it():
    campaign = asleep(demo_campaign(), "Brask")
    fighting = battle.begin_battle(campaign, campaign.encounters[0], Random(1)).campaign
    assert "Brask" not in fighting.battle.state.ours.crew
    assert aftermath.crew_after(fighting.battle, fighting.crew) == campaign.crew
