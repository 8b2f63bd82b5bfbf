"""Fuel: where it comes from, what it costs, and what refining and burning do to a ship's tank."""

import math
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum

from misjump.frozen import frozen
from misjump.rules.calendar import DAY, HOUR
from misjump.rules.dice import Amount, Dice
from misjump.rules.ship import Ship


class FuelSource(StrEnum):
    """Best first."""

    REFINED = "refined"
    UNREFINED = "unrefined"
    SKIMMED = "skimmed"
    WATER = "water"

    @property
    def words(self) -> str:
        return {
            FuelSource.REFINED: "refined fuel from the starport",
            FuelSource.UNREFINED: "unrefined fuel from the starport",
            FuelSource.SKIMMED: "fuel skimmed from a gas giant",
            FuelSource.WATER: "fuel from water or ice",
        }[self]

    @property
    def is_refined(self) -> bool:
        return self is FuelSource.REFINED

    @property
    def needs_scoops(self) -> bool:
        return self in (FuelSource.SKIMMED, FuelSource.WATER)


class FindKind(StrEnum):
    COMET = "comet"
    DERELICT = "derelict"
    CACHE = "fuel cache"

    @property
    def words(self) -> str:
        return "fuel from a cache" if self is FindKind.CACHE else f"fuel from a {self}"


@frozen
class SecretFuel:
    """Fuel that the referee has put in a hex. It fills any ship's tank, free."""

    kind: FindKind
    notes: str = ""

    @property
    def words(self) -> str:
        return self.kind.words

    @property
    def is_refined(self) -> bool:
        return self.kind is not FindKind.COMET


Supply = FuelSource | SecretFuel


@frozen
class FuelRules:
    """``resources/ships/fuel.yaml`` explains each."""

    prices: Mapping[FuelSource, int]
    hours_to_gather: Dice
    tons_a_day_per_processor: int

    def cost(self, supply: Supply, tons: float = 1) -> int:
        return round(self.prices.get(supply, 0) * tons) if isinstance(supply, FuelSource) else 0

    def minutes(self, supply: Supply) -> Amount | None:
        """How long gathering it takes. The rules give no time for fuel that is ready to pump."""
        is_wild = supply.needs_scoops if isinstance(supply, FuelSource) else not supply.is_refined
        return Amount(self.hours_to_gather, times=HOUR) if is_wild else None

    def refined(self, ship: Ship, minutes: int) -> Ship:
        """After the fuel processors have run for so long."""
        if not (ship.processors and ship.unrefined_fuel):
            return ship
        done = ship.processors * self.tons_a_day_per_processor * max(0, minutes) / DAY
        return replace(ship, unrefined_fuel=max(0.0, _tidy(ship.unrefined_fuel - done)))

    def minutes_to_refine(self, ship: Ship) -> int | None:
        """Until all the fuel aboard is refined; None if the ship has no processors to do it."""
        if not ship.unrefined_fuel:
            return 0
        if not ship.processors:
            return None
        days = ship.unrefined_fuel / (ship.processors * self.tons_a_day_per_processor)
        return math.ceil(_tidy(days * DAY))


def room_in_tank(ship: Ship) -> float:
    return max(0.0, _tidy(ship.tank - ship.fuel))


def refuelled(ship: Ship, source: Supply, tons: float | None = None) -> Ship:
    """With ``tons`` more aboard, or a full tank; never more than the tank holds."""
    taken = room_in_tank(ship) if tons is None else min(max(0.0, tons), room_in_tank(ship))
    unrefined = ship.unrefined_fuel + (0 if source.is_refined else taken)
    return replace(ship, fuel=_tidy(ship.fuel + taken), unrefined_fuel=_tidy(unrefined))


def burnt(ship: Ship, tons: float) -> Ship:
    """With so much less fuel. The refined goes first."""
    left = max(0.0, _tidy(ship.fuel - tons))
    return replace(ship, fuel=left, unrefined_fuel=min(ship.unrefined_fuel, left))


def would_burn_unrefined(ship: Ship, tons: float) -> bool:
    """Whether burning so much would put unrefined fuel into a drive that is not built for it."""
    return not ship.takes_unrefined and burnt(ship, tons).unrefined_fuel < ship.unrefined_fuel


def _tidy(tons: float) -> float:
    """To the kilogram, so that tenths of a ton add up."""
    return round(tons, 3)
