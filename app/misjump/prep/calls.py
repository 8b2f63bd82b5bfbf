"""What a voyage does when it calls somewhere: the stay, which fuel it takes, and how much."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from misjump.frozen import frozen
from misjump.prep.expedition import Expedition
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rules import fuel
from misjump.rules.calendar import DAY, WEEK
from misjump.rules.fuel import FuelSource, Supply
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from misjump.rules.voyage import Goal, VoyageRequest

POWER_FOR_A_LEG = 3 * WEEK
"""The jump, and two weeks in hand."""


@frozen
class FuelStop:
    supply: Supply
    tons: float
    fills: bool = False
    """Whatever room there is by then."""

    @property
    def cost(self) -> int:
        return load_fuel_rules().cost(self.supply, self.tons)


def counts_fuel(expedition: Expedition, request: VoyageRequest) -> bool:
    return expedition.burns_fuel and (request.count_fuel or request.goal is Goal.LEAST_COST)


def stay_at(expedition: Expedition, request: VoyageRequest, hex_: Hex) -> int:
    """Minutes. A ship whose plant burns fuel does not linger where there is no port."""
    world = expedition.atlas.world_at(hex_)
    has_port = world is not None and world.starport not in (None, "X", "Y")
    return request.days_at_stops * DAY if has_port or not expedition.counts_flights else 0


def is_a_detour(expedition: Expedition, supply: Supply) -> bool:
    """The ship must leave port for it."""
    return expedition.counts_flights and supply is FuelSource.SKIMMED


def choose_supply(expedition: Expedition, goal: Goal, hex_: Hex) -> Supply | None:
    """Days of flight to a gas giant are worth it only if nothing else will do, or to save money."""
    supplies = expedition.supplies(hex_)
    if expedition.passes_port and hex_ == expedition.ship.position:
        supplies = tuple(each for each in supplies if each is FuelSource.SKIMMED)
    elif expedition.counts_flights:
        near = tuple(each for each in supplies if not is_a_detour(expedition, each))
        supplies = (*near, *supplies) if goal is Goal.LEAST_COST else near or supplies
    if goal is Goal.LEAST_COST or expedition.ship.takes_unrefined:
        return min(supplies, key=lambda supply: load_fuel_rules().cost(supply), default=None)
    return next(iter(supplies), None)


def is_worth_filling(expedition: Expedition, goal: Goal, supply: Supply) -> bool:
    """If not, the ship takes only what will get it to the next fuel."""
    if goal is Goal.LEAST_COST:
        return not load_fuel_rules().cost(supply)
    return supply.is_refined or not expedition.minds_unrefined


def fuel_stop(
    expedition: Expedition, request: VoyageRequest, ship: Ship, ahead: Sequence[Hex]
) -> FuelStop | None:
    """At the first of ``ahead``, for the ship as it is on getting there."""
    supply, room = choose_supply(expedition, request.goal, ahead[0]), fuel.room_in_tank(ship)
    if supply is None or not room:
        return None
    short = round(_tons_to_next_fuel(expedition, ahead) - ship.fuel, 3)
    if max(room, short) <= expedition.plant_tons(WEEK):
        # What the plant has burnt since the tank was filled is not worth going back for.
        return None
    if is_worth_filling(expedition, request.goal, supply):
        saves_money = request.goal is Goal.LEAST_COST and room >= expedition.tons_for(1)
        is_needless = is_a_detour(expedition, supply) and short <= 0 and not saves_money
        return None if is_needless else FuelStop(supply, room, fills=True)
    return FuelStop(supply, min(room, short), fills=short >= room) if short > 0 else None


def minutes_refining(expedition: Expedition, ship: Ship, tons: float) -> int:
    """The wait for any processors to refine the next jump's fuel, and the plant's meanwhile."""
    tons += expedition.plant_tons(WEEK)
    if not fuel.would_burn_unrefined(ship, tons):
        return 0
    short = round(ship.unrefined_fuel - fuel.burnt(ship, tons).unrefined_fuel, 3)
    return load_fuel_rules().minutes_to_refine(replace(ship, unrefined_fuel=short)) or 0


def _tons_to_next_fuel(expedition: Expedition, ahead: Sequence[Hex]) -> float:
    # The first week is for the stay here, or the flight to the fuel.
    needed = expedition.plant_tons(WEEK)
    for origin, destination in pairwise(ahead):
        needed += expedition.tons_for(origin.parsecs_to(destination))
        needed += expedition.plant_tons(POWER_FOR_A_LEG)
        if expedition.supplies(destination):
            break
    return needed
