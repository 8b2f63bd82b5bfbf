"""What a ship wants of a fight, and how much she will take before she runs or yields."""

from enum import StrEnum
from typing import Annotated

from misjump.fields import Kept
from misjump.frozen import frozen
from misjump.rules.words import sentence


class Goal(StrEnum):
    DESTROY = "destroy"
    BOARD = "disable and board"
    DRIVE_OFF = "drive off"
    GET_AWAY = "get away"


class BreakingPoint(StrEnum):
    """The earliest first."""

    DAMAGED = "damaged"
    HALF_HULL = "half hull gone"
    HULL = "hull gone"
    STRUCTURE = "structure damaged"
    HALF_STRUCTURE = "half structure gone"
    NEVER = "never"

    @property
    def words(self) -> str:
        return _WHEN[self]


_WHEN = {
    BreakingPoint.DAMAGED: "at the first damage",
    BreakingPoint.HALF_HULL: "at half hull",
    BreakingPoint.HULL: "when her hull is gone",
    BreakingPoint.STRUCTURE: "once her structure is hit",
    BreakingPoint.HALF_STRUCTURE: "at half structure",
    BreakingPoint.NEVER: "never",
}
_WITH_NO_HULL = dict.fromkeys((BreakingPoint.HALF_HULL, BreakingPoint.HULL), BreakingPoint.DAMAGED)
_WANTS = {Goal.DESTROY: "destroy her enemies", Goal.DRIVE_OFF: "drive her enemies off"}


@frozen
class Intent:
    goal: Annotated[Goal, Kept.REQUIRED] = Goal.DESTROY
    runs: BreakingPoint = BreakingPoint.NEVER
    yields: BreakingPoint = BreakingPoint.NEVER


def intent_words(intent: Intent | None, has_hull: bool = True) -> str:
    """``Wants to disable and board. Runs when her hull is gone.``"""
    if intent is None:
        when = BreakingPoint.HULL.words if has_hull else "if she cannot fire"
        return f"Has no goal. Runs {when}, and never yields."
    is_running = intent.goal is Goal.GET_AWAY
    points = {"runs": BreakingPoint.NEVER if is_running else intent.runs, "yields": intent.yields}
    if not has_hull:
        points = {verb: _WITH_NO_HULL.get(at, at) for verb, at in points.items()}
    limits = [f"{verb} {at.words}" for verb, at in points.items() if at is not BreakingPoint.NEVER]
    otherwise = "never yields" if is_running else "fights to the end"
    wants = _WANTS.get(intent.goal, intent.goal)
    return f"Wants to {wants}. {sentence(', and '.join(limits) or otherwise)}."
