"""Where a misdirected jump goes: the course turned as a hex vector, in whole numbers."""

import math
from fractions import Fraction

from misjump.rules.dice import Dice, Table
from misjump.rules.hexes import HEXSIDES, Hex
from misjump.rules.jump.options import CourseEnd, Landing, Options
from misjump.rules.jump.plan import Chart, Plan

HEXSIDE_TABLE = Table(Dice(1), dict(enumerate(HEXSIDES, start=1)))


def veer(course: Hex, turn: int, parsecs: int) -> Hex:
    """The vector ``parsecs`` long that best follows ``course`` turned clockwise by ``turn``,
    a multiple of 30 degrees."""
    hexsides, half_step = divmod(turn // 30, 2)
    heading = course.turned(hexsides)
    if half_step:
        heading = heading.plus(heading.turned(1))
    length, q, r = heading.length, heading.q * parsecs, heading.r * parsecs
    # The scaled point lies on a side of the ring, at a hex or between two that are neighbours.
    (low_q, past_q), (low_r, past_r) = divmod(q, length), divmod(r, length)
    if not (past_q or past_r):
        return Hex(low_q, low_r)
    if past_q and past_r:
        before, after = Hex(low_q, low_r + 1), Hex(low_q + 1, low_r)
    else:
        before, after = Hex(low_q, low_r), Hex(low_q + bool(past_q), low_r + bool(past_r))
    past = past_q or past_r
    if 2 * past != length:
        return before if 2 * past < length else after

    def tie_break(candidate: Hex) -> Fraction | int:
        if turn % 180 == 0:
            return heading.q * candidate.r - heading.r * candidate.q
        # The cosine of its angle to the course, squared to stay rational, with its sign.
        along = _dot(candidate, course)
        return Fraction(along * abs(along), _dot(candidate, candidate))

    return max(before, after, key=tie_break)


def misjump_start(plan: Plan, options: Options) -> Hex:
    """The hex that a misjump's distance is counted from."""
    return plan.origin if options.measure_from is CourseEnd.ORIGIN else plan.destination


def hexside_words(hexside: Hex) -> str:
    x, y = hexside.centre
    return ("rimward" if y > 0 else "coreward") + ("-trailing" if x > 0 else "-spinward" * (x < 0))


def landing_hex(hex_: Hex, origin: Hex, options: Options, chart: Chart) -> Hex:
    """Where a ship thrown to ``hex_`` comes out, which a kind referee makes the nearest system."""
    if options.land_at is Landing.EXACT_HEX:
        return hex_
    systems = chart.nearest_systems(hex_)
    if len(systems) == 1:
        return systems[0]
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
