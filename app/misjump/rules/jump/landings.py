"""The exact chance of each hex that a misdirected jump can reach."""

from collections import defaultdict
from fractions import Fraction
from typing import TypeVar

from misjump.rules.hexes import Hex
from misjump.rules.jump.geometry import HEXSIDE_TABLE, misjump_start, settle, veer
from misjump.rules.jump.plan import Chart, Plan
from misjump.rules.jump.ruleset import Rotation, Ruleset, Table

_T = TypeVar("_T")


def landing_chances(rules: Ruleset, plan: Plan, chart: Chart) -> dict[Hex, Fraction]:
    """Given that the jump is misdirected, so they sum to 1."""
    start = misjump_start(plan, rules.options)
    distances = _distances(rules)
    thrown: dict[Hex, Fraction] = defaultdict(Fraction)
    for (course, turn), heading in _headings(rules, plan).items():
        for parsecs, distance in distances.items():
            thrown[start.plus(veer(course, turn, parsecs))] += heading * distance
    chances: dict[Hex, Fraction] = defaultdict(Fraction)
    for hex_, chance in thrown.items():
        chances[settle(hex_, plan.origin, rules.options, chart)] += chance
    return dict(chances)


def _headings(rules: Ruleset, plan: Plan) -> dict[tuple[Hex, int], Fraction]:
    """By the course and the turn from it."""
    hexsides = _rows(HEXSIDE_TABLE)
    if not isinstance(rules.misjump, Rotation):
        return {(hexside, 0): chance for hexside, chance in hexsides.items()}
    turns = _rows(rules.misjump.turn)
    if plan.course.length:
        return {(plan.course, turn): chance for turn, chance in turns.items()}
    # One hexside turned by 60° is the next, and all are equally likely, so only the half step
    # counts. Its side still does: a tie goes to the hex nearer the course.
    headings: dict[tuple[Hex, int], Fraction] = defaultdict(Fraction)
    for turn, chance in turns.items():
        half_step = 0 if turn % 60 == 0 else 30 if turn % 360 < 180 else -30
        for hexside, share in hexsides.items():
            headings[hexside, half_step] += chance * share
    return headings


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
