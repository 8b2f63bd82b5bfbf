import math
from dataclasses import replace

import pytest

from misjump.rulebook.presets import load_presets
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.rules import upkeep
from misjump.rules.calendar import DAY, HOUR, WEEK, YEAR
from misjump.rules.ship import Ship
from misjump.rules.words import lasting, time_left

RULES = load_upkeep_rules()
PRESETS = {preset.ship.design: preset.ship for preset in load_presets()}
FAR_TRADER = replace(PRESETS["Far trader"], fuel=0.75)


def test_a_far_trader_with_three_quarters_of_a_ton() -> None:
    assert upkeep.endurance(RULES, FAR_TRADER) == (3, 6, 300)
    assert upkeep.air_supply(RULES, FAR_TRADER, aboard=4) // 4 // DAY == 520


def test_it_lasts_cold_for_a_call_of_one_parsec_but_not_two() -> None:
    cold = upkeep.endurance(RULES, FAR_TRADER).cold * WEEK
    assert upkeep.rescue_minutes(RULES, 1) < cold < upkeep.rescue_minutes(RULES, 2)


def test_a_rescuer_takes_a_week_for_each_jump() -> None:
    assert upkeep.rescue_minutes(RULES, 3) - upkeep.call_minutes(RULES, 3) == 2 * WEEK


def test_a_week_at_one_g_crosses_a_parsec_in_162_years() -> None:
    assert round(upkeep.sublight_years(RULES, 1, thrust=1, weeks=1)) == 162


@pytest.mark.parametrize(
    ("design", "figures"),
    [
        ("Scout", (0.25, 4, 0, 0)),
        ("Free trader", (0.25, 10, 20, 0)),
        ("Far trader", (0.25, 10, 6, 0)),
        ("Fat trader", (2.5, 13, 9, 0)),
        ("Yacht", (2.5, 10, 0, 0)),
        ("Patrol corvette", (1, 12, 4, 0)),
        ("Mercenary cruiser", (3, 25, 0, 0)),
        ("Corsair", (1, 10, 0, 0)),
        ("Patrol frigate", (6, 10, 0, 5)),
    ],
)
def test_a_ship_without_figures_has_those_of_its_design(
    design: str, figures: tuple[float, ...]
) -> None:
    assert upkeep.fittings(RULES, Ship("Old", design.upper())) == figures


def test_a_ships_own_figures_come_first_even_when_they_are_zero() -> None:
    ship = Ship("Refit", "Far trader", plant_fuel=0, low_berths=0, emergency_berths=2)
    assert upkeep.fittings(RULES, ship) == (0, 10, 0, 2)
    assert upkeep.berth_places(RULES, ship) == 8
    assert upkeep.endurance(RULES, ship).normal == math.inf


@pytest.mark.parametrize(("tank", "plant"), [(48, 2), (40, 0.25), (0, 0.25)])
def test_an_unknown_plant_burns_a_quarter_of_what_a_full_jump_leaves(
    tank: float, plant: float
) -> None:
    assert upkeep.fittings(RULES, Ship("Odd", tons=200, jump=2, tank=tank)).plant_fuel == plant


def test_without_staterooms_given_there_is_one_for_each_aboard() -> None:
    assert upkeep.air_supply(RULES, Ship("Odd"), aboard=3) == 3 * 5000 * HOUR


@pytest.mark.parametrize(
    ("minutes", "words"),
    [
        (0, "no time"),
        (40, "40 minutes"),
        (5 * HOUR, "5 hours"),
        (DAY, "1 day"),
        (10 * DAY, "10 days"),
        (2 * WEEK, "2 weeks"),
        (3 * WEEK - 40, "3 weeks"),
        (6.52 * YEAR, "6.5 years"),
        (1620 * YEAR, "1,620 years"),
    ],
)
def test_a_span_is_given_in_one_unit(minutes: float, words: str) -> None:
    assert lasting(minutes) == words


@pytest.mark.parametrize(
    ("minutes", "words"),
    [
        (0, "no time"),
        (59.9999, "1 hour"),
        (DAY - 10, "23 hours"),
        (12.6 * DAY, "12 days"),
        (2 * WEEK, "2 weeks"),
        (3 * WEEK - 40, "20 days"),
        (34.9 * DAY, "34 days"),
        (48 * DAY, "6 weeks"),
        (6.59 * YEAR, "6.5 years"),
        (159.9 * YEAR, "159 years"),
    ],
)
def test_the_time_left_is_never_rounded_up(minutes, words):
    assert time_left(minutes) == words
