"""What came of a jump."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from misjump.fields import Count, Kept, Key
from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate, Ruling
from misjump.rules.jump.geometry import landing_hex
from misjump.rules.jump.outcomes import GETS_THERE, STAYS, Outcome
from misjump.rules.jump.passage import Misdirection, Passage, RollNeededError
from misjump.rules.jump.plan import Chart
from misjump.rules.jump.ruleset import IllEffects
from misjump.rules.spot import Spot

_UNHARMED = IllEffects()


@frozen
class Result:
    outcome: Outcome
    origin: Annotated[Hex, Key("from")]
    intended: Annotated[Hex, Key("to")]
    actual: Hex | None
    """None when the ship is lost, or a disaster's fate is not yet chosen."""
    minutes_to_prepare: Count = 0
    hours_in_jump: Count = 0
    fuel_spent: bool = False
    emergence: str = ""
    """Where in its hex an Astrogation mishap or an inaccurate jump leaves the ship."""
    misdirection: Annotated[Misdirection | None, Key("rolled"), Kept.ONE_LINE] = None
    """What the dice gave, even when the ship came out somewhere else."""
    fate: Fate | None = None
    drive_hits: Count = 0
    """Taken in a disaster."""
    decreed: bool = False
    placed: bool = False
    """The referee, not the dice, chose the actual hex."""
    days_late: Count = 0
    """They are among the hours in jump."""
    days_to_fly_in: Count = 0
    ill_effects: Annotated[IllEffects, Kept.MERGED] = _UNHARMED
    # The rest are known only in a campaign, which has the ship's place and the systems.
    minutes_out: Count = 0
    """The flight to where the drive fires."""
    spot: Annotated[Spot | None, Kept.ONE_LINE] = None
    """Where in the actual hex the jump ends."""
    minutes_in: Count = 0
    flown_to: Annotated[Spot | None, Kept.ONE_LINE] = None
    """The end of that flight in, which only a jump that comes out as plotted has."""

    @property
    def is_off_course(self) -> bool:
        return self.misdirection is not None or self.placed


def rolled_result(passage: Passage) -> Result:
    """Raises RollNeededError until every die has been thrown."""
    plan, ruling, outcome = passage.plan, passage.ruling, passage.outcome
    result = Result(
        outcome,
        plan.origin,
        plan.destination,
        plan.origin,
        passage.rules.procedure.minutes_to_prepare(plan, passage.progress.minutes),
        decreed=ruling.outcome is not None,
    )
    if outcome in STAYS:
        return result
    if passage.is_off_course:
        result = _off_course(result, passage)
    elif outcome is Outcome.ASTROGATION_MISHAP:
        actual, where = passage.emergence()
        result = replace(result, actual=actual, emergence=where)
    elif outcome is Outcome.INACCURATE:
        where, days = passage.inaccuracy()
        result = replace(result, actual=plan.destination, emergence=where, days_to_fly_in=days)
    elif outcome in GETS_THERE:
        result = replace(result, actual=plan.destination, days_late=passage.days_late())
    if outcome in (Outcome.INACCURATE, Outcome.MISDIRECTED):
        result = replace(result, ill_effects=passage.rules.ill_effects)
    if outcome is not Outcome.DISASTER or ruling.fate is Fate.OFF_COURSE:
        result = replace(result, hours_in_jump=passage.hours_in_jump(), fuel_spent=True)
    if outcome is Outcome.DISASTER:
        result = _after_disaster(result, ruling, passage.rules.drive_hits_to_disable)
    return result


def with_landing_hex(result: Result, passage: Passage, chart: Chart) -> Result:
    """With the one step that needs the map: the option to land at the nearest system."""
    if result.misdirection is None or result.placed:
        return result
    landing = landing_hex(result.misdirection.landing, result.origin, passage.rules.options, chart)
    return replace(result, actual=landing)


def moved_to(result: Result, landing: Hex) -> Result:
    """A finished jump with the ship put somewhere else, which makes it a misjump."""
    if landing == result.actual:
        return result
    if result.outcome not in (Outcome.MISDIRECTED, Outcome.DISASTER):
        result = replace(result, outcome=Outcome.MISDIRECTED, decreed=True)
    result = replace(result, emergence="", days_late=0, days_to_fly_in=0)
    return replace(result, actual=landing, placed=True, spot=None, minutes_in=0, flown_to=None)


def _off_course(result: Result, passage: Passage) -> Result:
    if passage.ruling.landing is None:
        misdirection = passage.misdirection()
        return replace(result, actual=misdirection.landing, misdirection=misdirection)
    with suppress(RollNeededError):
        result = replace(result, misdirection=passage.misdirection())
    return replace(result, actual=passage.ruling.landing, placed=True)


def _after_disaster(result: Result, ruling: Ruling, disabling_hits: int) -> Result:
    if ruling.fate in (None, Fate.LOST):
        return replace(result, actual=None, fate=ruling.fate)
    if ruling.landing is not None:
        result = replace(result, actual=ruling.landing, placed=True)
    usual_hits = disabling_hits if ruling.fate is Fate.DAMAGED else 0
    hours = result.hours_in_jump if ruling.hours_in_jump is None else ruling.hours_in_jump
    return replace(
        result,
        fate=ruling.fate,
        hours_in_jump=hours,
        fuel_spent=ruling.fuel_spent is not False,
        drive_hits=usual_hits if ruling.drive_hits is None else ruling.drive_hits,
    )
