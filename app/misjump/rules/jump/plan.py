"""A jump before anyone rolls: its course, conditions and crew, and whether it can be made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from misjump.rules.checks import DM
from misjump.rules.hexes import Hex
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.posts import Station
from misjump.rules.ship import Service
from misjump.rules.words import counted


class Chart(Protocol):
    """What the rules need to know of the map."""

    def world_at(self, hex_: Hex) -> object | None: ...

    def nearest_systems(self, hex_: Hex) -> list[Hex]: ...


@dataclass(frozen=True)
class Operator:
    name: str = ""
    dms: tuple[DM, ...] = ()
    """Their own: characteristic and skill, or the penalty for lacking it."""
    trained: bool = True


@dataclass(frozen=True)
class Conditions:
    months_overdue: int = 0
    unrefined_fuel: bool = False
    """In a drive that is not built for it."""
    inside_diameters: int | None = None
    """100 or 10."""
    drive_hits: int = 0
    service: Service = Service.CIVILIAN


@dataclass(frozen=True)
class Drive:
    """What limits the ship. Fuel counts only when both it and the tonnage are known."""

    rating: int
    tons: float | None = None
    fuel: float | None = None


@dataclass(frozen=True)
class Plan:
    origin: Hex
    destination: Hex
    operators: Mapping[Station, Operator] = field(default_factory=dict)
    conditions: Conditions = Conditions()
    drive: Drive | None = None

    @property
    def course(self) -> Hex:
        return self.destination.minus(self.origin)

    @property
    def parsecs(self) -> int:
        """A jump inside one hex counts as 1."""
        return max(1, self.course.length)

    def operator(self, station: Station) -> Operator:
        return self.operators.get(station, Operator())


def circumstance_dms(rules: Ruleset, plan: Plan) -> tuple[DM, ...]:
    """The DMs on every station's rolls."""
    distance = DM(counted(plan.parsecs, "parsec"), rules.modifiers.each_parsec * plan.parsecs)
    hazards = hazard_dms(rules, plan.conditions)
    return (distance, *hazards) if distance.value else hazards


def hazard_dms(rules: Ruleset, conditions: Conditions) -> tuple[DM, ...]:
    table, months = rules.modifiers, conditions.months_overdue
    dms = (
        DM(f"Maintenance {counted(months, 'month')} overdue", table.each_month_overdue * months),
        DM("Unrefined fuel", table.unrefined_fuel * conditions.unrefined_fuel),
        DM(
            "Inside 100 diameters",
            table.inside_100_diameters * (conditions.inside_diameters == 100),
        ),
        DM("Inside 10 diameters", table.inside_10_diameters * (conditions.inside_diameters == 10)),
        DM("Naval ship", table.naval_ship * (conditions.service is Service.NAVAL)),
        DM("Scout ship", table.scout_ship * (conditions.service is Service.SCOUT)),
    )
    return tuple(dm for dm in dms if dm.value)


def station_dms(
    rules: Ruleset, plan: Plan, station: Station, chain_dm: int = 0, failures: int = 0
) -> tuple[DM, ...]:
    """Every DM on one attempt, but for any that the referee adds."""
    damaged = station is Station.ENGINEER and plan.conditions.drive_hits > 0
    dms = (
        DM("Damaged J-drive", rules.modifiers.damaged_drive * damaged),
        DM("Task chain", chain_dm),
        DM(counted(failures, "failed attempt"), rules.modifiers.each_failed_attempt * failures),
    )
    own = plan.operator(station).dms
    return (*own, *circumstance_dms(rules, plan), *(dm for dm in dms if dm.value))


def refusal(rules: Ruleset, plan: Plan, chart: Chart) -> str | None:
    """Why the jump cannot be made, if it cannot."""
    drive, distance = plan.drive, counted(plan.parsecs, "parsec")
    if drive and drive.rating == 0:
        return "this ship has no jump drive"
    if drive and plan.parsecs > drive.rating:
        return f"{distance}; this ship has jump-{drive.rating}"
    if not drive and plan.parsecs > rules.longest_jump:
        return f"{distance}; no ship has more than jump-{rules.longest_jump}"
    if plan.conditions.drive_hits >= rules.drive_hits_to_disable:
        return f"the J-drive has {counted(plan.conditions.drive_hits, 'hit')} and does not work"
    if not rules.empty_hexes_allowed and chart.world_at(plan.destination) is None:
        return f"no system is known there, and {rules.name} allows no jump to an empty hex"
    if drive and drive.tons is not None and drive.fuel is not None:
        needed = rules.jump_fuel(drive.tons, plan.parsecs)
        if needed > drive.fuel:
            return (
                f"{distance} takes {counted(needed, 'ton')} of fuel; this ship has {drive.fuel:g}"
            )
    return None
