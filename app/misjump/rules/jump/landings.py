"""The exact chance of each hex that a misdirected jump can reach."""

from collections import defaultdict
from fractions import Fraction
from typing import TypeVar

from misjump.rules.hexes import HEXSIDES, Hex
from misjump.rules.jump.geometry import misjump_start, settle, veer
from misjump.rules.jump.plan import Chart, Plan
from misjump.rules.jump.ruleset import Rotation, Ruleset, Table

_T = TypeVar("_T")


def landing_chances(rules: Ruleset, plan: Plan, chart: Chart) -> dict[Hex, Fraction]:
    """Given that the jump is misdirected, so they sum to 1."""
    start = misjump_start(plan, rules.options)
    chances: dict[Hex, Fraction] = defaultdict(Fraction)
    for vector, chance in _vectors(rules, plan).items():
        chances[settle(start.plus(vector), plan.origin, rules.options, chart)] += chance
    return dict(chances)


def _vectors(rules: Ruleset, plan: Plan) -> dict[Hex, Fraction]:
    misjump = rules.misjump
    turns = _rows(misjump.turn) if isinstance(misjump, Rotation) else {0: Fraction(1)}
    if isinstance(misjump, Rotation) and plan.course.length:
        return _veered(plan.course, turns, _distances(rules))
    # The course is any hexside, and turning the course turns the result: one stands for all six.
    sixths: dict[Hex, Fraction] = defaultdict(Fraction)
    for vector, chance in _veered(HEXSIDES[0], turns, _distances(rules)).items():
        sixths[min(map(vector.turned, range(6)))] += chance / 6
    return {vector.turned(side): chance for vector, chance in sixths.items() for side in range(6)}


def _veered(
    course: Hex, turns: dict[int, Fraction], distances: dict[int, Fraction]
) -> dict[Hex, Fraction]:
    chances: dict[Hex, Fraction] = defaultdict(Fraction)
    for turn, heading in turns.items():
        for parsecs, distance in distances.items():
            chances[veer(course, turn, parsecs)] += heading * distance
    return chances


def _distances(rules: Ruleset) -> dict[int, Fraction]:
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for amount, chance in _rows(rules.misjump.parsecs).items():
        for total, share in amount.dice.chances().items():
            chances[amount.of(total)] += chance * share
    return chances


def _rows(table: Table[_T]) -> dict[_T, Fraction]:
    chances: dict[_T, Fraction] = defaultdict(Fraction)
    for total, chance in table.dice.chances().items():
        chances[table.row(total)] += chance
    return chances
