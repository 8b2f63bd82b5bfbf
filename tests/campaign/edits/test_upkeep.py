from dataclasses import replace
from random import Random

import pytest

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits import refuelling, upkeep
from misjump.campaign.log_words import entry_words
from misjump.campaign.plans import Plans
from misjump.errors import BadInputError
from misjump.rules.calendar import DAY, HOUR, Date
from misjump.rules.fuel import FindKind, FuelSource, SecretFuel
from misjump.rules.ship import Damage
from tests.campaign.edits.fleet import (
    ATLAS,
    CAMPAIGN,
    GNAT,
    POND,
    ROCK,
    VOID,
    in_jump,
    stored,
    with_mule,
)


def refuel(campaign, source=None, seed=0):
    return refuelling.refuel(campaign, ATLAS, source, Random(seed))


@pytest.mark.parametrize(
    ("source", "unrefined", "cost"), [(None, 0, "Cr20,000"), (FuelSource.UNREFINED, 40, "Cr4,000")]
)
def test_bought_fuel_fills_the_tank_at_once_and_the_log_has_the_cost(source, unrefined, cost):
    edit = refuel(CAMPAIGN, source)
    after = stored(edit)
    assert edit.name == "Refuel at Port"
    assert (after.ship.fuel, after.ship.unrefined_fuel, after.date) == (
        41,
        unrefined,
        CAMPAIGN.date,
    )
    assert entry_words(ATLAS, after.log[-1]).startswith("Took on 40 tons")
    assert entry_words(ATLAS, after.log[-1]).endswith(f"at Port, for {cost}.")


def test_gathered_fuel_takes_one_to_six_hours_and_ends_with_a_full_tank():
    leaking = with_mule(position=POND, damage=Damage(fuel_leak=1))
    ends = [refuel(leaking, seed=seed).campaign for seed in range(60)]
    assert {(end.date.minutes - CAMPAIGN.date.minutes) / HOUR for end in ends} == set(range(1, 7))
    assert {(end.ship.fuel, round(end.ship.unrefined_fuel)) for end in ends} == {(41, 41)}
    assert "water or ice at Pond, free, in " in entry_words(ATLAS, ends[0].log[-1])


@pytest.mark.parametrize(
    ("campaign", "source", "reason"),
    [
        (Campaign(""), None, "no ship"),
        (in_jump(), None, "in jump"),
        (with_mule(fuel=41), None, "tank is full"),
        (with_mule(position=None), None, "on the map"),
        (with_mule(position=VOID), None, "^No system is known here.$"),
        (with_mule(position=ROCK), None, "no starport here; there is no gas giant"),
        (with_mule(scoops=False), FuelSource.SKIMMED, "no fuel scoops"),
        (with_mule(damage=Damage(hits={"fuel": 3})), None, "destroyed"),
    ],
)
def test_refuelling_that_cannot_be_done_says_why(campaign, source, reason):
    with pytest.raises(BadInputError, match=reason):
        refuel(campaign, source)


def test_a_comet_fills_the_tank_in_an_empty_hex():
    plans = Plans(fuel={VOID: SecretFuel(FindKind.COMET)})
    filled = refuel(replace(with_mule(position=VOID), plans=plans)).campaign
    assert filled.ship.fuel == filled.ship.tank
    assert "fuel from a comet" in entry_words(ATLAS, filled.log[-1])


def test_refining_takes_as_long_as_the_processors_need():
    after = stored(upkeep.refine_fuel(with_mule(fuel=41, unrefined_fuel=30)))
    assert (after.ship.unrefined_fuel, after.date) == (0, CAMPAIGN.date.after(18 * HOUR))
    with pytest.raises(BadInputError, match="no fuel processors"):
        upkeep.refine_fuel(with_mule(unrefined_fuel=1, processors=0))
    with pytest.raises(BadInputError, match="no unrefined fuel"):
        upkeep.refine_fuel(CAMPAIGN)


def test_time_works_on_every_ship():
    campaign = with_mule(fuel=41, unrefined_fuel=41)
    campaign = campaign.with_ship(replace(GNAT, damage=Damage(fuel_leak=3)))
    mule, gnat = stored(upkeep.pass_time(campaign, 6 * HOUR)).ships
    assert (mule.fuel, mule.unrefined_fuel, gnat.fuel) == (41, 31, 2)
    assert stored(upkeep.pass_time(campaign, DAY)).ships[1].fuel == 0


def test_time_in_jump_stops_at_the_emergence():
    after = stored(upkeep.pass_time(in_jump(), 7 * DAY))
    assert after.date == after.transit.emerges
    with pytest.raises(BadInputError, match="Reveal the emergence"):
        upkeep.pass_time(after, HOUR)


def test_time_never_runs_past_what_the_file_can_hold():
    last_day = replace(CAMPAIGN, date=Date.of(365, 999_999))
    stored(upkeep.pass_time(last_day, 23 * HOUR))
    with pytest.raises(BadInputError, match="calendar ends"):
        upkeep.pass_time(last_day, DAY)


def test_maintenance_is_dated_and_logged_once_a_day_and_never_in_jump():
    later = upkeep.pass_time(CAMPAIGN, 40 * DAY).campaign
    after = stored(upkeep.maintain(later))
    assert after.ship.maintained == later.date
    assert entry_words(ATLAS, after.log[-1]) == "Maintenance done at Port."
    for campaign, reason in ((after, "today"), (in_jump(later), "in jump")):
        with pytest.raises(BadInputError, match=reason):
            upkeep.maintain(campaign)


@pytest.mark.parametrize(("tons", "fuel", "cost"), [(10, 11, "Cr5,000"), (500, 41, "Cr20,000")])
def test_a_part_fill_is_paid_for_by_the_ton_and_never_overflows(tons, fuel, cost):
    after = stored(refuelling.refuel(CAMPAIGN, ATLAS, None, Random(0), tons))
    assert (after.ship.fuel, after.ship.tank) == (fuel, 41)
    assert cost in entry_words(ATLAS, after.log[-1])
