"""A route flown on paper: each leg's fuel, dates and odds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import pairwise

from misjump.prep.expedition import Expedition
from misjump.prep.refuelling import choose_supply, counts_fuel, is_worth_filling
from misjump.rules import fuel
from misjump.rules.calendar import DAY, HOUR, Date
from misjump.rules.dice import Amount
from misjump.rules.fuel import Supply
from misjump.rules.hexes import Hex
from misjump.rules.jump.odds import odds
from misjump.rules.jump.outcomes import Odds, Outcome, risk
from misjump.rules.jump.plan import Conditions, Plan
from misjump.rules.jump.play import Jump
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.ship import Ship
from misjump.rules.voyage import VoyageRequest


@dataclass(frozen=True)
class FuelStop:
    supply: Supply
    tons: float

    @property
    def cost(self) -> int:
        return self.supply.cost(self.tons)


@dataclass(frozen=True)
class Leg:
    plan: Plan
    fuel_stop: FuelStop | None
    """At its origin, before the jump."""
    departs: Date
    arrives: Date
    fuel_left: float | None
    """Tons on arrival; None when fuel is not counted."""
    odds: Odds


@dataclass(frozen=True)
class Voyage:
    stops: tuple[Hex, ...]
    """Both ends included."""
    legs: tuple[Leg, ...]
    starts: Date

    @property
    def jumps(self) -> int:
        return len(self.legs)

    @property
    def parsecs(self) -> int:
        return sum(leg.plan.parsecs for leg in self.legs)

    @property
    def cost(self) -> int:
        return sum(leg.fuel_stop.cost for leg in self.legs if leg.fuel_stop)

    @property
    def arrives(self) -> Date:
        return self.legs[-1].arrives if self.legs else self.starts

    @property
    def fuel_stops(self) -> frozenset[Hex]:
        return frozenset(leg.plan.origin for leg in self.legs if leg.fuel_stop)

    @property
    def days(self) -> int:
        return round((self.arrives.minutes - self.starts.minutes) / DAY)

    @property
    def risk(self) -> Fraction:
        """The chance that some leg does not get there."""
        return 1 - math.prod((1 - risk(leg.odds) for leg in self.legs), start=Fraction(1))

    def chance_of(self, mishap: Outcome) -> Fraction:
        """That it is the first thing to go wrong. The chances of all mishaps sum to the risk."""
        chance = Fraction()
        for leg in reversed(self.legs):
            chance = leg.odds[mishap] + (1 - risk(leg.odds)) * chance
        return chance


def itinerary(expedition: Expedition, request: VoyageRequest, stops: Sequence[Hex]) -> Voyage:
    """For stops that the ship can really make. Every die that sets a time shows its average."""
    rules, ship, date = expedition.rules, expedition.ship, expedition.date
    counted = counts_fuel(expedition, request)
    known: dict[tuple[int, Conditions], tuple[Odds, int]] = {}
    legs: list[Leg] = []
    for at, (origin, destination) in enumerate(pairwise(stops)):
        tons = expedition.tons_for(origin.parsecs_to(destination))
        fuel_stop, waiting, unrefined = None, 0, False
        if counted:
            if fuel_stop := _fuel_stop(expedition, request, ship, stops[at:]):
                ship = fuel.refuelled(ship, fuel_stop.supply, fuel_stop.tons)
                waiting = _average(fuel_stop.supply.minutes)
            refining = minutes_refining(ship, tons)
            ship = fuel.refined(ship, refining)
            waiting += refining
            unrefined = fuel.would_burn_unrefined(ship, tons)
        resting = max(0, request.days_at_stops * DAY - waiting) if legs else 0
        date = date.after(waiting + resting)
        due = expedition.date if request.keep_maintained else date
        plan = expedition.plan(origin, destination, unrefined, due)
        if (key := (plan.parsecs, plan.conditions)) not in known:
            chances = odds(Jump(rules, plan), expedition.retries)
            known[key] = chances, _minutes(rules, plan, chances)
        chances, under_way = known[key]
        ship = fuel.refined(fuel.burnt(fuel.refined(ship, resting), tons), under_way)
        departs, date = date, date.after(under_way)
        left = ship.fuel if counted else None
        legs.append(Leg(plan, fuel_stop, departs, date, left, chances))
    return Voyage(tuple(stops), tuple(legs), expedition.date)


def _fuel_stop(
    expedition: Expedition, request: VoyageRequest, ship: Ship, ahead: Sequence[Hex]
) -> FuelStop | None:
    supply = choose_supply(expedition, request.goal, ahead[0])
    if supply is None:
        return None
    tons = fuel.room_in_tank(ship)
    if not is_worth_filling(expedition, request.goal, supply):
        needed = 0.0
        for origin, destination in pairwise(ahead):
            needed += expedition.tons_for(origin.parsecs_to(destination))
            if expedition.supplies(destination):
                break
        tons = min(tons, round(needed - ship.fuel, 3))
    return FuelStop(supply, tons) if tons > 0 else None


def minutes_refining(ship: Ship, tons: float) -> int:
    """The wait for any processors to refine the next jump's fuel."""
    if not fuel.would_burn_unrefined(ship, tons):
        return 0
    short = round(ship.unrefined_fuel - fuel.burnt(ship, tons).unrefined_fuel, 3)
    return fuel.minutes_to_refine(replace(ship, unrefined_fuel=short)) or 0


def _minutes(rules: Ruleset, plan: Plan, chances: Odds) -> int:
    """To prepare a jump at the first attempt and to make it, with its share of any delay."""
    days = chances[Outcome.LATE] * rules.days_late.average
    if not rules.inaccurate_diameters:
        days += chances[Outcome.INACCURATE] * rules.inaccurate_days.average
    preparing = rules.procedure.minutes_at_first_try(plan, _average)
    return preparing + _average(rules.hours_in_jump) * HOUR + round(days * DAY)


@cache
def _average(amount: Amount | None) -> int:
    return round(amount.average) if amount else 0
