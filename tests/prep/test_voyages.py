from dataclasses import replace

import pytest

from misjump.prep.expedition import Expedition
from misjump.prep.routes.router import CancelledError
from misjump.prep.voyages import NoRoute, plan_voyage
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.calendar import DAY, HOUR, Date
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import GETS_THERE, Outcome
from misjump.rules.ship import Damage
from misjump.rules.voyage import VoyageRequest
from tests.prep.maps import DRY, REFINED, UNREFINED, WET, atlas_of, ship, system

RULES, WARS = load_ruleset(), load_ruleset("interstellar-wars")
START = Date.of(1, 1105)
A_JUMP = 161 * HOUR + 70


def voyage(*uwps, craft=None, rules=RULES, middle=None, **asked):
    """Along a line of worlds 2 parsecs apart; None leaves a gap."""
    worlds = [
        system(2 * at, 0, uwp, **(middle or {} if at == 1 else {}))
        for at, uwp in enumerate(uwps)
        if uwp
    ]
    request = VoyageRequest((Hex(0, 0), Hex(2 * len(uwps) - 2, 0)), **asked)
    return plan_voyage(Expedition(atlas_of(*worlds), rules, craft or ship(), date=START), request)


def test_legs_have_fuel_dates_and_odds():
    found = voyage(REFINED, REFINED, UNREFINED, DRY)
    first, second, third = found.legs
    assert first.fuel_stop is None
    assert (second.fuel_stop.supply, second.fuel_stop.tons) == (FuelSource.REFINED, 20)
    assert (third.fuel_stop.cost, found.cost) == (2_000, 12_000)
    assert [leg.plan.conditions.unrefined_fuel for leg in found.legs] == [False, False, True]
    assert (second.departs, found.arrives) == (START.after(A_JUMP), START.after(3 * A_JUMP))
    safe, risky = first.odds[Outcome.ARRIVED], third.odds[Outcome.ARRIVED]
    assert risky < safe
    assert (found.risk, found.days) == (1 - safe * safe * risky, 20)


def test_the_risk_is_shared_among_the_first_things_to_go_wrong():
    found = voyage(REFINED, UNREFINED, DRY)
    first, second = (leg.odds for leg in found.legs)
    disaster = first[Outcome.DISASTER] + first[Outcome.ARRIVED] * second[Outcome.DISASTER]
    assert found.chance_of(Outcome.DISASTER) == disaster > 0
    assert sum(found.chance_of(each) for each in Outcome if each not in GETS_THERE) == found.risk


def test_a_ship_with_processors_waits_for_them():
    first, leg = voyage(DRY, WET, DRY, craft=ship(scoops=True, processors=2)).legs
    assert leg.departs == first.arrives.after(210 + DAY // 2)
    assert not leg.plan.conditions.unrefined_fuel


@pytest.mark.parametrize(("kept", "months"), [(True, [0, 0, 0]), (False, [0, 0, 1])])
def test_maintenance_can_lapse_on_the_way(kept, months):
    craft = ship(maintained=START)
    found = voyage(*[REFINED] * 4, craft=craft, keep_maintained=kept, days_at_stops=10)
    assert [leg.plan.conditions.months_overdue for leg in found.legs] == months
    assert found.days == 40


def test_going_nowhere():
    found = voyage(DRY)
    assert (found.stops, found.jumps, found.risk, found.days) == ((Hex(0, 0),), 0, 0, 0)


def test_a_gap():
    found = voyage(REFINED, None, REFINED, craft=ship(tank=4))
    assert str(found) == (
        "Every way from W0/0 to W4/0 has a gap of more than 2 parsecs. "
        "There would be one with jump-4 or stops in empty hexes."
    )
    assert voyage(REFINED, None, REFINED, craft=ship(tank=4), empty_hexes=True).jumps == 2
    barred = voyage(REFINED, None, REFINED, craft=ship(tank=4), rules=WARS, empty_hexes=True)
    assert barred.remedies == ("jump-4",)


def test_no_fuel_on_the_way():
    assert voyage(REFINED, WET, REFINED) == NoRoute(
        "the fuel runs out on every way there: the tank holds enough for 2 parsecs",
        ("fuel scoops", "a full tank for 4 parsecs"),
    )
    empty = voyage(DRY, REFINED, craft=ship(fuel=0))
    assert "none at W0/0" in empty.reason
    assert empty.remedies == ("a full tank",)


@pytest.mark.parametrize(
    ("middle", "asked"),
    [
        ({"zone_code": "A"}, {"avoid_amber": True}),
        ({"zone_code": "R"}, {"avoid_red": True}),
        ({"allegiance": "ZhCo"}, {"avoid_allegiances": frozenset({"Zh"})}),
        ({"allegiance": "ZhCo"}, {"avoid_allegiances": frozenset({"ZhCo"})}),
        ({}, {"avoid_worlds": frozenset({Hex(2, 0)})}),
    ],
)
def test_avoiding(middle, asked):
    assert voyage(*[REFINED] * 3, middle=middle).jumps == 2
    found = voyage(*[REFINED] * 3, middle=middle, **asked)
    assert "to be avoided" in found.reason
    assert found.remedies == ("nothing avoided",)


@pytest.mark.parametrize(
    ("uwp", "remarks"),
    [("F560677-9", ()), ("G560677-9", ()), ("???????-?", ("{Anomaly}", "{Fuel}"))],
)
def test_a_spaceport_or_a_depot_is_a_fuel_stop(uwp, remarks):
    found = voyage(REFINED, uwp, REFINED, middle={"remarks": remarks}, anomalies=True)
    assert found.legs[1].fuel_stop.supply is FuelSource.UNREFINED


def test_an_anomaly_is_no_stop_unless_asked_for():
    middle = {"remarks": ("{Anomaly}",)}
    assert voyage(*[REFINED] * 3, middle=middle).remedies == ("stops at anomalies",)
    assert voyage(*[REFINED] * 3, middle=middle, anomalies=True).jumps == 2


def test_refusals():
    wrecked = ship(damage=Damage(hits={"j-drive": 2}))
    assert voyage(DRY, DRY, craft=wrecked).reason == "the J-drive does not work"
    assert voyage(DRY, DRY, craft=ship(0)).reason == "this ship has no jump drive"
    assert "no jump to an empty hex" in voyage(DRY, None, rules=WARS).reason
    assert voyage(DRY, None).jumps == 1


def test_house_rules_with_free_jumps():
    assert voyage(DRY, DRY, DRY, rules=replace(RULES, fuel_per_parsec=0)).cost == 0


@pytest.mark.parametrize(("count_fuel", "tank"), [(False, 2), (True, 2), (True, 999)])
def test_a_destination_far_off_the_map(count_fuel, tank):
    request = VoyageRequest((Hex(0, 0), Hex(10**7, 10**7)), count_fuel=count_fuel)
    found = plan_voyage(Expedition(atlas_of(system(0, 0)), RULES, ship(tank=tank)), request)
    assert found.remedies == ()


def test_cancelling():
    expedition = Expedition(atlas_of(system(0, 0), system(1, 0)), RULES, ship())
    with pytest.raises(CancelledError):
        plan_voyage(expedition, VoyageRequest((Hex(0, 0), Hex(1, 0))), lambda: True)
