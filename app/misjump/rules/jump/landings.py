"""The exact chance of each hex that a misdirected jump can reach."""

from collections import defaultdict
from fractions import Fraction

from misjump.rules.hexes import HEXSIDES, Hex
from misjump.rules.jump.geometry import landing_hex, misjump_start, veer
from misjump.rules.jump.plan import Chart, Plan
from misjump.rules.jump.ruleset import Rotation, Ruleset
from misjump.rules.jump.weights import chances_of, weights_of


def landing_chances(rules: Ruleset, plan: Plan, chart: Chart) -> dict[Hex, Fraction]:
    """Given that the jump is misdirected, so they sum to 1."""
    start = misjump_start(plan, rules.options)
    weights: dict[Hex, int] = defaultdict(int)
    for vector, weight in _vectors(rules, plan).items():
        weights[landing_hex(start.plus(vector), plan.origin, rules.options, chart)] += weight
    return chances_of(weights)


def _vectors(rules: Ruleset, plan: Plan) -> dict[Hex, int]:
    misjump = rules.misjump
    turns = weights_of(misjump.turn.chances()) if isinstance(misjump, Rotation) else {0: 1}
    distances = weights_of(_distances(rules))
    if isinstance(misjump, Rotation) and plan.course.length:
        return _veered(plan.course, turns, distances)
    # The course is any hexside, and turning the course turns the result: one stands for all six.
    sixths: dict[Hex, int] = defaultdict(int)
    for vector, weight in _veered(HEXSIDES[0], turns, distances).items():
        sixths[min(map(vector.turned, range(6)))] += weight
    return {vector.turned(side): weight for vector, weight in sixths.items() for side in range(6)}


def _veered(course: Hex, turns: dict[int, int], distances: dict[int, int]) -> dict[Hex, int]:
    weights: dict[Hex, int] = defaultdict(int)
    for turn, heading in turns.items():
        for parsecs, distance in distances.items():
            weights[veer(course, turn, parsecs)] += heading * distance
    return weights


def _distances(rules: Ruleset) -> dict[int, Fraction]:
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for amount, chance in rules.misjump.parsecs.chances().items():
        for total, share in amount.dice.chances().items():
            chances[amount.of(total)] += chance * share
    return chances
