"""What a battle leaves behind."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from misjump.rules.character import Character
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.ruleset import DESTROYED, DISABLED
from misjump.rules.combat.state import Ending
from misjump.rules.combat.vessel import Status
from misjump.rules.ship import Damage, Ship


class Result(StrEnum):
    WIN = "win"
    FLEE = "flee"
    DIE = "die"
    """Every ship of the side is destroyed or disabled."""
    DRAW = "draw"
    YIELD = "yield"
    """By surrender or boarding."""


def results(battle: Battle) -> dict[str, Result]:
    """By side, the players' first."""
    statuses: dict[str, set[Status]] = {}
    for vessel in battle.state.vessels.values():
        statuses.setdefault(vessel.side, set()).add(vessel.status)
    is_contested = sum(Status.FIGHTING in each for each in statuses.values()) > 1
    return {side: _result(each, is_contested) for side, each in statuses.items()}


def _result(statuses: set[Status], is_contested: bool) -> Result:
    if Status.FIGHTING in statuses:
        return Result.DRAW if is_contested else Result.WIN
    if statuses & {Status.ESCAPED, Status.JUMPED}:
        return Result.FLEE
    return Result.YIELD if statuses & {Status.SURRENDERED, Status.BOARDED} else Result.DIE


def minutes_elapsed(battle: Battle) -> int:
    return battle.turn * battle.rules.minutes_per_turn


def jump_fuel(battle: Battle) -> float:
    """Of the jump by which the players left, if they did. It is the jump that draws it."""
    out = battle.state.jump_out
    if battle.ending is not Ending.JUMP or out is None:
        return 0
    return out.jump.rules.jump_fuel(battle.state.ours.ship.tons, out.jump.plan.parsecs)


def ship_after(battle: Battle, name: str = "") -> Ship:
    """The players' ship, or the one named, as it lasts: with its battle repairs lapsed."""
    vessel = battle.state.vessels[name] if name else battle.state.ours
    ship, hits = vessel.ship, dict(vessel.hits)
    for part, patched in vessel.patches.items():
        if hits.get(part, 0) < DESTROYED:
            hits[part] = min(DISABLED, hits.get(part, 0) + patched)
    fuel_kept = min(1, vessel.fuel / ship.fuel) if ship.fuel else 0
    return replace(
        ship,
        fuel=vessel.fuel,
        unrefined_fuel=min(vessel.fuel, round(ship.unrefined_fuel * fuel_kept, 2)),
        magazine=dict(vessel.magazine),
        damage=Damage(
            hull=ship.hull - vessel.hull,
            structure=ship.structure - vessel.structure,
            armour=ship.armour - vessel.armour,
            hits=hits,
            half_hit=vessel.half_hit,
            fuel_leak=vessel.fuel_leak,
            cargo_lost=vessel.cargo_lost,
        ),
    )


def crew_after(battle: Battle, crew: Iterable[Character]) -> tuple[Character, ...]:
    """The players' roster, with the wounds and rads of those who were in the battle."""
    fought = {name: hand.character for name, hand in battle.state.ours.crew.items()}
    return tuple(
        replace(each, wounds=after.wounds, rads=after.rads)
        if (after := fought.get(each.name))
        else each
        for each in crew
    )
