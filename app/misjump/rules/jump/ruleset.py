"""One way of playing a jump: its procedure, what each outcome does, and the ship's limits."""

from dataclasses import field
from enum import StrEnum
from typing import Annotated

from misjump.fields import Among, Between, Form, Kept, Positive
from misjump.frozen import frozen
from misjump.rules.dice import Amount, Dice, Table
from misjump.rules.jump.options import CourseEnd, Options
from misjump.rules.jump.outcomes import DELAYED, Outcome
from misjump.rules.jump.plan import Chart, Plan
from misjump.rules.jump.procedure import Procedure
from misjump.rules.ship import MOST_HITS, MOST_JUMP
from misjump.rules.words import counted

_ONE_DIE = Amount(Dice(1))
Parsecs = Table[Annotated[Amount, Form("parsecs")]]
"""One throw picks the dice that give a misjump's distance."""


class WrongPlace(StrEnum):
    ROCK = "rock"
    OTHER_BODY = "other_body"
    STARS_LIMIT = "stars_limit"


@frozen
class Emergence:
    """Where an Astrogation mishap puts the ship."""

    hex: CourseEnd
    where: str
    place: WrongPlace | None = None
    """Without it, a rock at the origin and the star's limit at the destination."""


@frozen
class Rotation:
    """A misjump that turns the intended course."""

    turn: Table[Annotated[int, Form("turn")]]
    """Degrees, a multiple of 30; starboard is positive."""
    parsecs: Parsecs


@frozen
class Scatter:
    """A misjump straight along a random hexside."""

    parsecs: Parsecs
    weeks: Amount | None = None
    """Without them it takes as long as any jump."""


@frozen
class IllEffects:
    """What an inaccurate or a misdirected jump does to those who make it."""

    internal_hits: Annotated[int, Between(0, 99)] = 0
    sickness: bool = False


@frozen(kw_only=True)
class Ruleset:
    extends: str = ""
    """The ruleset that this one's file lay over. Its figures are already in these."""
    name: str = ""
    description: str = ""
    procedure: Annotated[Procedure, Kept.MERGED]
    empty_hexes_allowed: bool
    longest_jump: Annotated[int, Between(1, MOST_JUMP)]
    drive_hits_to_disable: Annotated[int, Between(1, MOST_HITS)]
    days_between_maintenance: Positive
    fuel_per_parsec: Annotated[float, Between(0, 1)]
    """As a share of the hull's tonnage."""
    hours_in_jump: Amount
    days_late: Amount = _ONE_DIE
    inaccurate_days: Amount = _ONE_DIE
    """The flight in to the destination, after an inaccurate jump."""
    inaccurate_diameters: Amount | None = None
    """How far out an inaccurate jump ends, in place of those days."""
    astrogation_mishap: Table[Emergence] | None = None
    misjump: Rotation | Scatter
    ill_effects: Annotated[IllEffects, Kept.ONE_LINE] = field(default_factory=IllEffects)
    revival: Annotated[str, Among(("mongoose-1e", "mongoose-2e", "cepheus"))] = "mongoose-1e"
    """Whose rule wakes a sleeper from a low berth."""
    options: Annotated[Options, Kept.ONE_LINE] = field(default_factory=Options)

    @property
    def outcomes(self) -> list[Outcome]:
        """Those worth offering to a referee who replaces the dice's."""
        foreign = {*DELAYED, *([] if self.astrogation_mishap else [Outcome.ASTROGATION_MISHAP])}
        return [each for each in Outcome if each not in foreign - self.procedure.outcomes]

    def months_overdue(self, days_since_maintenance: int) -> int:
        return max(0, (days_since_maintenance - 1) // self.days_between_maintenance)

    def jump_fuel(self, tons: float, parsecs: int) -> float:
        # Rounded so that 0.1 × 3 × 100 is 30 tons and not a hair more.
        return round(self.fuel_per_parsec * tons * parsecs, 3)


def refusal(rules: Ruleset, plan: Plan, chart: Chart) -> str | None:
    """Why the jump cannot be made, if it cannot."""
    drive, distance = plan.drive, counted(plan.parsecs, "parsec")
    if drive and drive.is_wreck:
        return "this ship is a wreck"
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
