from dataclasses import replace
from random import Random

import pytest

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.campaign.campaign import Edit
from misjump.campaign.edits import flights, jumps, refuelling, ships
from misjump.campaign.events import Flight
from misjump.campaign.flights import jump_result, ship_in_system, with_spots_settled
from misjump.campaign.knowledge import crew_knowledge
from misjump.campaign.log_words import entry_words
from misjump.campaign.plans import Plans
from misjump.campaign.players_log import PlayersLog
from misjump.campaign.plotting import campaign_plan
from misjump.errors import BadInputError
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.calendar import DAY, HOUR
from misjump.rules.dice import Table, Throw
from misjump.rules.fuel import FindKind, FuelSource, SecretFuel
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate, Ruling
from misjump.rules.jump.options import CourseEnd
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.play import Jump, apply
from misjump.rules.jump.ruleset import Emergence
from misjump.rules.jump.unattended import play_on
from misjump.rules.ship import Damage, System
from misjump.rules.spot import (
    AT_JUMP_POINT,
    AT_MAINWORLD,
    IN_DEEP_SPACE,
    IN_PORT,
    Site,
    Spot,
)
from tests.campaign.edits.fleet import stored, with_mule

TERRA, SHULGIILI, LONE, VOID = (Hex.at((0, 0), 1, row) for row in (1, 2, 3, 4))
_WORLDS = (
    World(TERRA, "Terra", "A867A69-F", pbg="114", stars="G2 V", world_count=10),
    World(SHULGIILI, "Shulgiili", "C665677-9", pbg="902", stars="M0 V M4 V", world_count=7),
    World(LONE, "Lone", "X500000-0", pbg="100", stars="G2 V", world_count=1),
)
ATLAS = Atlas([Sector((0, 0), "Reach", {world.hex: world for world in _WORLDS})])
FULL = with_mule(fuel=41)
RULES = load_ruleset()
OUT_OF_TERRA = 377
"""Minutes at Thrust 1: 22,627 seconds."""
ON_THE_LIMIT = Spot(Site.STARS_LIMIT, bearing=191)
"""A right angle from Terra."""
WRECKED = Damage(hits={System.M_DRIVE: 3})


def ended(outcome, campaign=FULL, to=SHULGIILI, rules=RULES, row=1, ruling=None, **conditions):
    """Its mishap or inaccuracy die shows ``row``, and every other die 3."""
    plan = campaign_plan(campaign, rules, campaign.ship_hex, to)
    jump = Jump(rules, replace(plan, conditions=replace(plan.conditions, **conditions)))

    def throw(ask):
        return Throw(
            row if ask.name in ("astrogation-mishap", "inaccuracy") else 3 * ask.dice.count
        )

    return play_on(apply(jump, ruling or Ruling(outcome)), throw)


def after(outcome, campaign=FULL, **how):
    return stored(jumps.make_jump(campaign, ATLAS, ended(outcome, campaign, **how)))


def minutes_between(before, later):
    return later.date.minutes - before.date.minutes


def test_a_routine_jump_flies_out_and_in_and_burns_fuel_all_the_way():
    made = after(Outcome.ARRIVED)
    came = made.log[-1].jump
    assert (came.minutes_out, came.minutes_in) == (OUT_OF_TERRA, 327)
    assert minutes_between(FULL, made) == OUT_OF_TERRA + 158 * HOUR + 327
    assert (made.ship.is_berthed, len(made.log) - len(FULL.log)) == (True, 1)
    assert made.ship.fuel == pytest.approx(21 - 0.25 * (158 * HOUR + 704) / (7 * DAY), abs=0.002)


def test_a_masking_star_makes_the_flight_in_days_long():
    masked = replace(FULL, stars_mask_worlds=True)
    assert after(Outcome.ARRIVED, masked).log[-1].jump.minutes_in == round(164_291 / 60)


@pytest.mark.parametrize(("to", "spot"), [(LONE, AT_MAINWORLD), (VOID, IN_DEEP_SPACE)])
def test_only_a_starport_has_a_berth(to, spot):
    assert after(Outcome.ARRIVED, with_mule(fuel=41, position=SHULGIILI), to=to).ship.spot == spot


@pytest.mark.parametrize(
    ("spot", "conditions", "minutes"),
    [
        (IN_PORT, {"inside_diameters": 100}, 119),
        (IN_PORT, {"inside_diameters": 10}, 0),
        (IN_PORT, {"under_fire": True}, 0),
        (AT_JUMP_POINT, {}, 0),
        (ON_THE_LIMIT, {}, 0),
        (Spot(Site.BODY, "gas giant 1"), {}, 1248),
    ],
)
def test_the_flight_out_is_from_where_the_ship_is(spot, conditions, minutes):
    made = after(Outcome.ARRIVED, with_mule(fuel=41, spot=spot), **conditions)
    assert made.log[-1].jump.minutes_out == minutes


@pytest.mark.parametrize("outcome", [Outcome.FAILED_JUMP, Outcome.NO_JUMP, Outcome.ABORTED])
def test_a_jump_that_goes_nowhere_leaves_the_ship_where_it_went_in(outcome):
    ship = after(outcome).ship
    assert (ship.position, ship.spot) == (TERRA, AT_JUMP_POINT)


@pytest.mark.parametrize(
    ("row", "to", "hex_", "site"),
    [
        (1, SHULGIILI, TERRA, Site.ROCK),
        (2, SHULGIILI, SHULGIILI, Site.JUMP_POINT),
        (3, LONE, LONE, Site.STARS_LIMIT),
        (6, SHULGIILI, SHULGIILI, Site.STARS_LIMIT),
    ],
)
def test_each_astrogation_mishap_has_its_place_and_keeps_it(row, to, hex_, site):
    made = after(Outcome.ASTROGATION_MISHAP, row=row, to=to)
    ship, came = made.ship, made.log[-1].jump
    assert (ship.position, ship.spot.site, came.minutes_in) == (hex_, site, 0)
    assert (ship.spot.body != "mainworld") == ("wrong planet" in came.emergence) == (row == 2)
    assert after(Outcome.ASTROGATION_MISHAP, row=row, to=to).ship.spot == ship.spot == came.spot


def test_other_dice_give_other_bearings():
    def bearing(seed):
        jump = apply(Jump(RULES, campaign_plan(FULL, RULES, TERRA, LONE)), ruling)
        rng = Random(seed)
        return jump_result(FULL, ATLAS, play_on(jump, lambda ask: ask.dice.roll(rng))).spot.bearing

    ruling = Ruling(Outcome.ASTROGATION_MISHAP)
    assert len(set(map(bearing, range(20)))) > 8


@pytest.mark.parametrize(
    ("end", "site"), [(CourseEnd.ORIGIN, Site.ROCK), (CourseEnd.DESTINATION, Site.STARS_LIMIT)]
)
def test_a_house_rule_in_free_text_keeps_its_words_and_gets_a_place(end, site):
    dice = RULES.astrogation_mishap.dice
    table = Table(dice, dict.fromkeys(dice.totals, Emergence(end, "inside a nebula")))
    made = after(Outcome.ASTROGATION_MISHAP, rules=replace(RULES, astrogation_mishap=table))
    assert (made.ship.spot.site, made.log[-1].jump.emergence) == (site, "inside a nebula")


@pytest.mark.parametrize(("ruleset", "minutes"), [("cepheus", 4 * DAY), ("mongoose-2e", 653)])
def test_an_inaccurate_jump_leaves_the_flight_in_to_be_flown(ruleset, minutes):
    rules = replace(load_ruleset(ruleset), ill_effects=RULES.ill_effects)
    made = after(Outcome.INACCURATE, rules=rules, row=4)
    assert minutes_between(FULL, made) < 8 * DAY
    assert minutes_between(made, flights.fly_to(made, ATLAS).campaign) == minutes


def test_a_misjump_into_a_system_ends_on_the_stars_limit_even_when_moved_there():
    thrown = after(None, ruling=Ruling(Outcome.MISDIRECTED, landing=LONE))
    entered = jumps.enter_jump(FULL, ATLAS, ended(Outcome.ARRIVED)).campaign
    moved = jumps.reveal_position(jumps.move_emergence(entered, LONE).campaign).campaign
    assert thrown.ship.spot.site is moved.ship.spot.site is Site.STARS_LIMIT
    assert (moved.log[-1].jump.minutes_in, entered.ship.is_berthed) == (0, False)
    assert after(None, ruling=Ruling(Outcome.DISASTER, Fate.DAMAGED)).ship.spot == AT_JUMP_POINT


@pytest.mark.parametrize("outcome", [Outcome.ARRIVED, Outcome.ASTROGATION_MISHAP])
def test_a_campaign_that_counts_no_flights_plays_as_it_did(outcome):
    old = replace(FULL, counts_fuel_and_flights=False)
    made = after(outcome, old, row=5)
    assert (minutes_between(old, made), made.ship.fuel, made.ship.spot) == (158 * HOUR, 21, IN_PORT)
    assert refuelling.refuel(made, ATLAS, None, Random(1)).campaign.date == made.date
    skimmed = refuelling.refuel(made, ATLAS, FuelSource.SKIMMED, Random(1)).campaign
    assert minutes_between(made, skimmed) <= 6 * HOUR
    assert skimmed.ship.spot == IN_PORT
    with pytest.raises(BadInputError, match="does not count flights"):
        flights.fly_to(made, ATLAS, "gas giant 1")


def test_a_flight_passes_the_time_and_is_logged():
    adrift = with_mule(spot=ON_THE_LIMIT)
    home = stored(flights.fly_to(adrift, ATLAS))
    assert (minutes_between(adrift, home), home.ship.spot) == (round(288_536 / 60), IN_PORT)
    assert entry_words(ATLAS, home.log[-1]) == "Flew to Terra, in 3 days 8 hours 9 minutes."
    with pytest.raises(BadInputError, match="already at Terra"):
        flights.fly_to(home, ATLAS)
    out = stored(flights.fly_to_jump_point(home, ATLAS))
    assert (out.ship.spot, out.ship.fuel < home.ship.fuel) == (AT_JUMP_POINT, True)


def test_a_flight_that_outlasts_the_power_needs_the_referees_word():
    adrift = with_mule(spot=ON_THE_LIMIT, fuel=0.05)
    with pytest.raises(flights.OutlastsError, match="runs dry"):
        flights.fly_to(adrift, ATLAS)
    assert flights.fly_to(adrift, ATLAS, anyway=True).campaign.ship.is_berthed


def test_a_ship_with_no_thrust_is_towed_only_where_there_is_a_port():
    towed = flights.fly_to(with_mule(spot=AT_JUMP_POINT, damage=WRECKED), ATLAS).campaign
    assert towed.log[-1].event == Flight(TERRA, OUT_OF_TERRA, "Terra", towed=True)
    stuck = after(Outcome.ARRIVED, with_mule(fuel=41, damage=WRECKED), to=LONE)
    assert stuck.ship.spot == AT_JUMP_POINT
    with pytest.raises(BadInputError, match="no thrust"):
        flights.fly_to(stuck, ATLAS)


def test_fuel_is_fetched_from_where_it_is_and_what_is_at_hand_comes_first():
    skimmed = stored(refuelling.refuel(with_mule(), ATLAS, FuelSource.SKIMMED, Random(1)))
    flight, fuel = (entry.event for entry in skimmed.log[-2:])
    assert (skimmed.ship.spot.site, skimmed.ship.fuel) == (Site.BODY, 41)
    assert minutes_between(FULL, skimmed) == flight.minutes + fuel.minutes
    low = with_mule(spot=skimmed.ship.spot)
    assert refuelling.sources_here(low, ATLAS)[0] is FuelSource.SKIMMED
    bought = refuelling.refuel(low, ATLAS, FuelSource.REFINED, Random(1)).campaign
    assert (bought.ship.is_berthed, minutes_between(low, bought)) == (True, flight.minutes)


@pytest.mark.parametrize("source", [None, *FuelSource])
def test_every_refuelling_command_can_use_a_find(source):
    plans = Plans(fuel={VOID: SecretFuel(FindKind.CACHE)})
    stranded = replace(with_mule(position=VOID, spot=IN_DEEP_SPACE), plans=plans)
    assert refuelling.refuel(stranded, ATLAS, source, Random(1)).campaign.ship.fuel == 41


@pytest.mark.parametrize(
    ("hex_", "spot"), [(SHULGIILI, IN_PORT), (LONE, AT_MAINWORLD), (VOID, IN_DEEP_SPACE)]
)
def test_a_ship_moved_by_hand_is_at_the_mainworld(hex_, spot):
    adrift = with_mule(spot=ON_THE_LIMIT)
    moved = ships.move_ship(adrift, ATLAS, hex_).campaign
    assert with_spots_settled(adrift, moved, ATLAS).ship.spot == spot


def test_a_ship_at_a_body_that_is_no_more_is_taken_to_be_by_the_mainworld():
    lost = stored(Edit("", with_mule(position=LONE, spot=Spot(Site.JUMP_POINT, "gas giant 9"))))
    assert ship_in_system(lost, ATLAS).words == "at the jump point of Lone"
    assert flights.fly_to(lost, ATLAS).campaign.ship.spot == AT_MAINWORLD


def test_the_crew_is_told_nothing_of_a_hidden_system():
    secret = replace(FULL, hidden=frozenset({SHULGIILI}))
    adrift = after(Outcome.ASTROGATION_MISHAP, secret, row=2)
    flown = flights.fly_to(adrift, ATLAS, "gas giant 2").campaign
    for campaign in (adrift, flown, after(Outcome.ARRIVED, secret)):
        known, entry = (
            crew_knowledge(campaign, ATLAS),
            PlayersLog(campaign, ATLAS).entry(campaign.log[-1]),
        )
        assert "Shulgiili" not in f"{known.text} {entry}"
        assert (known.in_system, known.destinations) == ("", ())
        assert entry.jump is None or (entry.jump.spot, entry.jump.minutes_in) == (None, 0)
