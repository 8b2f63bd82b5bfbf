"""What came of a jump, in words that name its places."""

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import describe_place, place_name
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate
from misjump.rules.jump.geometry import degrees_between, turn_words
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.spot import Site
from misjump.rules.words import clipped, counted, duration, sentence


def course_words(atlas: Atlas, origin: Hex, destination: Hex) -> str:
    """Such as ``Regina to Hefry``."""
    return f"{place_name(atlas, origin)} to {place_name(atlas, destination)}"


def headline(result: Result) -> str:
    words = sentence(result.outcome.words)
    return f"{words}: {result.fate}" if result.fate else words


def consequence(atlas: Atlas, result: Result, is_stranded: bool = False) -> str:
    """What the jump means for the ship, in a few words."""
    if result.actual is None:
        return "The ship is lost" if result.fate else "The ship may be lost"
    place = clipped(place_name(atlas, result.actual))
    is_empty = atlas.world_at(result.actual) is None
    if result.is_off_course and not (is_empty or is_stranded):
        if result.actual == result.origin:
            return f"Thrown back to {place}"
        if result.actual == result.intended:
            return f"At {place}, by sheer luck"
    is_in_the_void = is_empty and result.actual != result.intended and result.fuel_spent
    if is_stranded or result.is_off_course or is_in_the_void:
        if not is_empty:
            return f"Stranded at {place}" if is_stranded else f"Thrown to {place}"
        space = "an empty hex" if atlas.is_charted(result.actual) else "uncharted space"
        return f"Stranded in {space}" if is_stranded else f"Thrown into {space}"
    if result.outcome is Outcome.ASTROGATION_MISHAP and result.actual != result.intended:
        return f"Back in the {place} system"
    # A jump written into the log by hand does not say how late it was.
    late = f"{counted(result.days_late, 'day')} late" if result.days_late else "Late"
    return {
        Outcome.ARRIVED: f"Arrived at {place}",
        Outcome.LATE: f"{late} at {place}",
        Outcome.ABORTED: f"Still at {place}",
        Outcome.NO_JUMP: "The drive does not fire",
        Outcome.FAILED_JUMP: f"Back at {place}",
        Outcome.DISASTER: "The drive fails",
    }.get(result.outcome, "Right star, wrong place")


def deviation(result: Result) -> str:
    """``30° to port, 27 parsecs``; empty for a ship that is at either end of its course."""
    if (found := turn_and_distance(result)) is None:
        return ""
    return ", ".join(filter(None, (found[0], counted(found[1], "parsec"))))


def turn_and_distance(result: Result) -> tuple[str, int] | None:
    """Such as ``30° to port`` and 27. Only the distance is for the players: an angle that is no
    multiple of 30 would tell them that the referee chose the hex. With no course, no turn."""
    actual, rolled = result.actual, result.misdirection
    if actual is None or not result.is_off_course:
        return None
    course = result.intended.minus(result.origin)
    if rolled and rolled.landing == actual and rolled.turn is not None:
        return turn_words(rolled.turn) if course.length else "", rolled.parsecs
    flown = actual.minus(rolled.start if rolled else result.origin)
    has_turn = course.length and flown.length
    return turn_words(degrees_between(course, flown)) if has_turn else "", flown.length


def arrival_words(result: Result) -> str:
    """What is amiss with a ship that is in a system, to follow the place's name."""
    if result.days_to_fly_in:
        return f", after a flight of {counted(result.days_to_fly_in, 'day')} from where it came out"
    if result.days_late:
        return f", {counted(result.days_late, 'day')} late"
    return result.emergence and f", but {result.emergence}"


def story(atlas: Atlas, result: Result) -> list[str]:
    """Where the ship is, what is near it, and what the jump cost: a sentence for each."""
    lines = [_whereabouts(atlas, result)]
    if result.actual is not None and result.is_off_course:
        lines += _off_course(atlas, result, result.actual)
    if result.drive_hits:
        lines.append(f"The J-drive takes {counted(result.drive_hits, 'hit')}.")
    if hits := result.ill_effects.internal_hits:
        lines.append(f"The ship takes {counted(hits, 'internal hit')}.")
    if result.ill_effects.sickness:
        lines.append("All aboard are ill for some hours around the emergence.")
    if costs := _costs(result):
        lines.append(f"{sentence('; '.join(costs))}.")
    if result.decreed:
        lines.append("The referee chose this outcome.")
    return lines


def _whereabouts(atlas: Atlas, result: Result) -> str:
    if result.actual is None:
        if result.fate is Fate.LOST:
            return "The ship is lost."
        return "The referee decides whether the ship is damaged, thrown off course or lost."
    place = describe_place(atlas, result.actual)
    at = f"{'at' if atlas.world_at(result.actual) else 'in'} {place}"
    match result.outcome:
        case Outcome.ABORTED:
            return f"The crew gives up. The ship stays {at}."
        case Outcome.NO_JUMP:
            return f"The drive does not fire. The ship stays {at}, and a new try starts afresh."
        case Outcome.FAILED_JUMP:
            return f"The ship comes out where it went in, {at}."
        case Outcome.ASTROGATION_MISHAP | Outcome.INACCURATE:
            return f"The ship comes out {at}, but {result.emergence}."
        case Outcome.LATE:
            return f"The ship comes out {at}{arrival_words(result)}."
    if result.spot and result.spot.site is Site.STARS_LIMIT and atlas.world_at(result.actual):
        at += ", on the star's 100-diameter limit"
    return f"The ship {'comes out' if result.hours_in_jump else 'is'} {at}."


def _off_course(atlas: Atlas, result: Result, actual: Hex) -> list[str]:
    short = counted(actual.parsecs_to(result.intended), "parsec")
    rest = f", and is {short} from {place_name(atlas, result.intended)}"
    lines = [f"It went {deviation(result)}{rest if result.intended != result.origin else ''}."]
    if atlas.world_at(actual) is None and (systems := atlas.nearest_systems(actual)):
        nearest = min(systems, key=result.origin.parsecs_to)
        away = counted(actual.parsecs_to(nearest), "parsec")
        known = "" if atlas.is_charted(actual) else "charted "
        others = f", with {counted(len(systems) - 1, 'other')} as near" if systems[1:] else ""
        lines.append(
            f"The nearest {known}system is {describe_place(atlas, nearest)}, {away} away{others}."
        )
    if result.misdirection and result.misdirection.landing != actual:
        rolled = describe_place(atlas, result.misdirection.landing)
        mover = "the referee moved it" if result.placed else "it was drawn to the nearest system"
        lines.append(f"The dice gave {rolled}; {mover}.")
    return lines


def _costs(result: Result) -> list[str]:
    costs = [f"{duration(result.minutes_out)} to fly out"] if result.minutes_out else []
    if result.minutes_to_prepare:
        costs.append(f"{duration(result.minutes_to_prepare)} to prepare")
    if result.hours_in_jump:
        costs.append(f"{duration(result.hours_in_jump * 60)} in jump")
    if result.days_to_fly_in:
        costs.append(f"{counted(result.days_to_fly_in, 'day')} to fly in")
    if result.minutes_in:
        costs.append(f"{duration(result.minutes_in)} to fly in")
    if result.actual is not None:
        parsecs = counted(max(1, result.origin.parsecs_to(result.intended)), "parsec")
        costs.append(f"fuel for {parsecs} spent" if result.fuel_spent else "no fuel spent")
    return costs
