"""Which fuel a voyage takes at a stop, and whether it fills the tank."""

from misjump.prep.expedition import Expedition
from misjump.rules.fuel import Supply
from misjump.rules.hexes import Hex
from misjump.rules.voyage import Goal, VoyageRequest


def counts_fuel(expedition: Expedition, request: VoyageRequest) -> bool:
    return expedition.burns_fuel and (request.count_fuel or request.goal is Goal.LEAST_COST)


def choose_supply(expedition: Expedition, goal: Goal, hex_: Hex) -> Supply | None:
    supplies = expedition.supplies(hex_)
    if goal is Goal.LEAST_COST or expedition.ship.takes_unrefined:
        return min(supplies, key=lambda supply: supply.cost(1), default=None)
    return next(iter(supplies), None)


def is_worth_filling(expedition: Expedition, goal: Goal, supply: Supply) -> bool:
    """If not, the ship takes only what will get it to the next fuel."""
    if goal is Goal.LEAST_COST:
        return not supply.cost(1)
    return supply.is_refined or not expedition.minds_unrefined
