from dataclasses import replace

import pytest

from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rules import fuel
from misjump.rules.calendar import DAY
from misjump.rules.fuel import FindKind, FuelSource, SecretFuel
from misjump.rules.ship import Ship

SHIP = Ship("Marten", tons=200, tank=44, fuel=14, processors=1)


def tank(ship):
    return ship.fuel, ship.unrefined_fuel


@pytest.mark.parametrize(
    ("source", "tons", "aboard"),
    [
        (FuelSource.REFINED, None, (44, 0)),
        (FuelSource.SKIMMED, None, (44, 30)),
        (FuelSource.UNREFINED, 10, (24, 10)),
        (FuelSource.WATER, 99, (44, 30)),
        (FuelSource.WATER, -5, (14, 0)),
        (SecretFuel(FindKind.COMET), None, (44, 30)),
        (SecretFuel(FindKind.DERELICT), 6, (20, 0)),
    ],
)
def test_refuelling(source, tons, aboard):
    assert tank(fuel.refuelled(SHIP, source, tons)) == aboard


def test_prices():
    assert [load_fuel_rules().cost(source, 20) for source in FuelSource] == [10_000, 2_000, 0, 0]


def test_refining():
    ship = fuel.refuelled(SHIP, FuelSource.SKIMMED)
    assert tank(load_fuel_rules().refined(ship, DAY)) == (44, 10)
    assert load_fuel_rules().minutes_to_refine(ship) == DAY * 1.5
    assert tank(load_fuel_rules().refined(ship, 9 * DAY)) == (44, 0)
    assert load_fuel_rules().minutes_to_refine(replace(ship, processors=0)) is None
    assert load_fuel_rules().minutes_to_refine(replace(SHIP, processors=0)) == 0


def test_refined_fuel_burns_first():
    ship = fuel.refuelled(SHIP, FuelSource.SKIMMED)
    assert [tank(fuel.burnt(ship, tons)) for tons in (14, 20, 99)] == [(30, 30), (24, 24), (0, 0)]
    assert not fuel.would_burn_unrefined(ship, 14)
    assert fuel.would_burn_unrefined(ship, 14.1)
    assert not fuel.would_burn_unrefined(replace(ship, takes_unrefined=True), 40)
    assert not fuel.would_burn_unrefined(SHIP, 40)
