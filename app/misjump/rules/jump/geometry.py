"""Where a misdirected jump goes: the course turned as a hex vector, in whole numbers."""

import math
from fractions import Fraction

from misjump.rules.dice import Dice
from misjump.rules.hexes import HEXSIDES, Hex
from misjump.rules.jump.plan import Chart, Plan
from misjump.rules.jump.ruleset import CourseEnd, Landing, Options, Table

HEXSIDE_TABLE = Table(Dice(1), dict(enumerate(HEXSIDES, start=1)))


def veer(course: Hex, turn: int, parsecs: int) -> Hex:
    """The vector ``parsecs`` long that best follows ``course`` turned clockwise by ``turn``,
    a multiple of 30 degrees."""
    hexsides, half_step = divmod(turn // 30, 2)
    heading = course.turned(hexsides)
    if half_step:
        heading = heading.plus(heading.turned(1))

    def miss(candidate: Hex) -> int:
        # Both are scaled by the heading's length, so that nothing need be divided.
        gap = candidate.times(heading.length).minus(heading.times(parsecs))
        return _dot(gap, gap)

    def tie_break(candidate: Hex) -> Fraction | int:
        if turn % 180 == 0:
            return heading.q * candidate.r - heading.r * candidate.q
        # The cosine of its angle to the course, squared to stay rational, with its sign.
        along = _dot(candidate, course)
        return Fraction(along * abs(along), _dot(candidate, candidate))

    # The scaled point lies on the ring, so the answer is in or beside the hex that holds it.
    beside = Hex(heading.q * parsecs // heading.length, heading.r * parsecs // heading.length)
    square = (beside.plus(Hex(q, r)) for q in (0, 1) for r in (0, 1))
    misses = {candidate: miss(candidate) for candidate in square if candidate.length == parsecs}
    least = min(misses.values())
    return max((candidate for candidate in misses if misses[candidate] == least), key=tie_break)


def misjump_start(plan: Plan, options: Options) -> Hex:
    """The hex that a misjump's distance is counted from."""
    return plan.origin if options.measure_from is CourseEnd.ORIGIN else plan.destination


def hexside_words(hexside: Hex) -> str:
    x, y = hexside.centre
    return ("rimward" if y > 0 else "coreward") + ("-trailing" if x > 0 else "-spinward" * (x < 0))


def settle(hex_: Hex, origin: Hex, options: Options, chart: Chart) -> Hex:
    """Where a ship thrown to ``hex_`` comes out, which a kind referee makes the nearest system."""
    if options.land_at is Landing.EXACT_HEX:
        return hex_
    systems = chart.nearest_systems(hex_)
    return min(systems, key=lambda system: (origin.parsecs_to(system), system), default=hex_)


def degrees_between(course: Hex, flown: Hex) -> int:
    """How far to starboard of ``course`` a vector points, from -179 to 180."""
    (x1, y1), (x2, y2) = course.centre, flown.centre
    degrees = round(math.degrees(math.atan2(x1 * y2 - y1 * x2, x1 * x2 + y1 * y2)))
    return 180 if degrees == -180 else degrees


def turn_words(degrees: int) -> str:
    if degrees % 180 == 0:
        return "dead astern" if degrees % 360 else "straight ahead"
    return f"{abs(degrees)}° to {'starboard' if degrees > 0 else 'port'}"


def _dot(a: Hex, b: Hex) -> int:
    """Twice the dot product of the two vectors as drawn."""
    return 2 * a.q * b.q + 2 * a.r * b.r + a.q * b.r + a.r * b.q
