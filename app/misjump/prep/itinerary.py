"""A route flown on paper: each leg's fuel, dates and odds."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from misjump.campaign.flights import mainworld_spot, working_thrust
from misjump.frozen import frozen
from misjump.prep.calls import (
    FuelStop,
    counts_fuel,
    fuel_stop,
    is_a_detour,
    minutes_refining,
    stay_at,
)
from misjump.prep.expedition import Expedition
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rules import fuel
from misjump.rules.calendar import DAY, HOUR, Date
from misjump.rules.dice import Amount
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.jump.odds import odds
from misjump.rules.jump.outcomes import Odds, Outcome, risk
from misjump.rules.jump.plan import Conditions, Plan
from misjump.rules.jump.play import Jump
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.spot import AT_JUMP_POINT, IN_DEEP_SPACE, IN_PORT, Spot, nearest_giant
from misjump.rules.voyage import VoyageRequest


class Shortage(Enum):
    JUMP = auto()
    """The plant has left too little fuel for the jump."""
    AT_STOP = auto()
    """The tank runs dry before the ship is ready to leave."""
    ON_THE_WAY = auto()


class Hop(NamedTuple):
    """A flight inside a system."""

    to: str
    minutes: int


@frozen
class Leg:
    plan: Plan
    fuel_stop: FuelStop | None
    """At its origin, before the jump."""
    departs: Date
    arrives: Date
    fuel_left: float | None
    """Tons on arrival; None when fuel is not counted."""
    odds: Odds
    stay: int = 0
    """Minutes in port at its origin."""
    shortage: Shortage | None = None
    """At any time from the ship's arrival at its origin."""
    to_port: Hop | None = None
    """Before all else, for a ship that lies elsewhere in the system."""
    to_giant: Hop | None = None


@frozen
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
    def first_short_leg(self) -> Leg | None:
        return next((leg for leg in self.legs if leg.shortage), None)

    @property
    def short_legs(self) -> int:
        return sum(leg.shortage is not None for leg in self.legs)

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


class _Trip:
    """The ship as it goes. Only where flights are counted does it fly, or its plant burn."""

    def __init__(self, expedition: Expedition, start: Hex) -> None:
        self._expedition = expedition
        self.ship, self.date = expedition.ship, expedition.date
        self._thrust = max(1, working_thrust(self.ship))
        self.has_run_dry = False
        self.hops: dict[bool, Hop] = {}
        """Those to a body, by whether it is the mainworld."""
        self.come_out_at(start)
        is_here = self.ship.position == start and self.ship.spot != IN_DEEP_SPACE
        self._spot = self.ship.spot if is_here and self._system else self._port

    def come_out_at(self, hex_: Hex) -> None:
        self._system = self._expedition.system_at(hex_)
        self._port = mainworld_spot(self._expedition.atlas.world_at(hex_))
        self._spot = AT_JUMP_POINT

    def wait(self, minutes: int) -> None:
        burns = 0 if self._spot == IN_PORT else self._expedition.plant_tons(minutes)
        self.has_run_dry |= burns > 0 and burns >= self.ship.fuel
        self.ship = load_fuel_rules().refined(self.ship, minutes)
        if burns:
            self.ship = fuel.burnt(self.ship, burns)
        self.date = self.date.after(minutes)

    def fly_to_port(self) -> None:
        self._fly(self._port)

    def fly_out(self) -> None:
        if self._system:
            self._fly(self._spot.way_out(self._system))

    def refuel(self, stop: FuelStop) -> FuelStop:
        """With the tons that it turns out to take."""
        if stop.supply is FuelSource.SKIMMED and self._system:
            self._fly(nearest_giant(self._system, self._spot) or self._spot)
        elif isinstance(stop.supply, FuelSource):
            self.fly_to_port()
        self.wait(_average(load_fuel_rules().minutes(stop.supply)))
        if stop.fills:
            stop = replace(stop, tons=fuel.room_in_tank(self.ship))
        self.ship = fuel.refuelled(self.ship, stop.supply, stop.tons)
        return stop

    def _fly(self, end: Spot) -> None:
        if self._system:
            minutes = self._spot.minutes_to(end, self._system, self._thrust) or 0
            if minutes and end.is_at(end.body):
                self.hops[end.is_at_mainworld] = Hop(end.body_in(self._system).name, minutes)
            self._spot = AT_JUMP_POINT
            self.wait(minutes)
        self._spot = end


def itinerary(
    expedition: Expedition,
    request: VoyageRequest,
    stops: Sequence[Hex],
    pause: Callable[[], object] = lambda: None,
) -> Voyage:
    """For stops that the ship can really make. Every die that sets a time shows its average.

    Each stop is made in the order that ``flying.next_leg`` plays it. ``pause`` is called before
    each, so that work on a thread can let the window have its turn.
    """
    counted, trip = counts_fuel(expedition, request), _Trip(expedition, stops[0])
    known: dict[tuple[int, Conditions], tuple[Odds, int]] = {}
    legs: list[Leg] = []
    for at, (origin, destination) in enumerate(pairwise(stops)):
        pause()
        tons = expedition.tons_for(origin.parsecs_to(destination))
        stay = stay_at(expedition, request, origin) if at else expedition.first_stay
        trip.has_run_dry, trip.hops = False, {}
        if stay:
            trip.fly_to_port()
        stays_until = trip.date.after(stay)
        stop = fuel_stop(expedition, request, trip.ship, stops[at:]) if counted else None
        if stop and is_a_detour(expedition, stop.supply):
            trip.wait(stay)
        stop = stop and trip.refuel(stop)
        refining = minutes_refining(expedition, trip.ship, tons) if counted else 0
        trip.wait(max(refining, stays_until.minutes - trip.date.minutes))
        departs, shortage = trip.date, None
        hops = trip.hops.get(True), trip.hops.get(False)
        if trip.has_run_dry or trip.ship.fuel < tons:
            shortage = Shortage.AT_STOP if trip.has_run_dry else Shortage.JUMP
        unrefined = counted and fuel.would_burn_unrefined(trip.ship, tons)
        due = expedition.date if request.keep_maintained else departs
        plan = expedition.plan(origin, destination, unrefined, due)
        if (key := (plan.parsecs, plan.conditions)) not in known:
            chances = odds(Jump(expedition.rules, plan), expedition.retries)
            known[key] = chances, _minutes(expedition.rules, plan, chances)
        chances, in_jump = known[key]
        trip.ship = fuel.burnt(trip.ship, tons)
        trip.fly_out()
        trip.come_out_at(destination)
        trip.wait(in_jump)
        trip.fly_to_port()
        shortage = shortage or (Shortage.ON_THE_WAY if trip.has_run_dry else None)
        left, shortage = (trip.ship.fuel, shortage) if counted else (None, None)
        legs.append(Leg(plan, stop, departs, trip.date, left, chances, stay, shortage, *hops))
    return Voyage(tuple(stops), tuple(legs), expedition.date)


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
