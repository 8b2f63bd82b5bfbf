"""What would most improve the odds of a jump that is being planned."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from misjump.frozen import frozen
from misjump.rules.checks import DM
from misjump.rules.hexes import HEXSIDES
from misjump.rules.jump.odds import odds
from misjump.rules.jump.outcomes import Odds, Outcome, risk
from misjump.rules.jump.plan import Operator, Plan
from misjump.rules.jump.play import Jump
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.jump.unattended import USUAL_RETRIES
from misjump.rules.posts import Station
from misjump.rules.words import counted, percent

_LACK_OF_SKILL = ("Untrained", "Jack")
"""How the names of the DMs that training does away with begin."""


@frozen
class Advice:
    change: str
    """Such as ``Refined fuel``."""
    risk_now: Fraction
    risk_then: Fraction
    of_what: str

    def __str__(self) -> str:
        now, then = percent(self.risk_now), percent(self.risk_then)
        return f"{self.change} cuts {self.of_what} from {now} to {then}."


def advice(
    rules: Ruleset,
    plan: Plan,
    retries: int = USUAL_RETRIES,
    best_crew: Mapping[Station, Operator] | None = None,
) -> list[Advice]:
    """Each single change that helps by enough to show. Those that lower the risk come first, the
    best at their head, and then those that only make a clean arrival likelier."""
    now = odds(Jump(rules, plan), retries)
    changes = {change: odds(jump, retries) for change, jump in _changes(rules, plan)}
    if best_crew and best_crew != plan.operators:
        # First, so that it wins a tie: it costs nothing.
        changes = {
            "Best crew": odds(Jump(rules, replace(plan, operators=best_crew)), retries)
        } | changes
    found: dict[str, Advice] = {}
    for of_what, measure in (("the risk", risk), ("the chance of any trouble", _trouble)):
        weighed = (Advice(n, measure(now), measure(then), of_what) for n, then in changes.items())
        for each in sorted(weighed, key=lambda each: each.risk_then):
            if each.risk_then < each.risk_now and percent(each.risk_then) != percent(each.risk_now):
                found.setdefault(each.change, each)
    return list(found.values())


def _trouble(chances: Odds) -> Fraction:
    return 1 - chances[Outcome.ARRIVED]


def _changes(rules: Ruleset, plan: Plan) -> Iterator[tuple[str, Jump]]:
    now = plan.conditions
    for change, conditions in (
        ("Refined fuel", replace(now, unrefined_fuel=False)),
        ("Maintaining the drive", replace(now, months_overdue=0)),
        ("Flying clear of 100 diameters", replace(now, inside_diameters=None)),
        ("Repairing the J-drive", replace(now, drive_hits=0)),
        ("A fresh plot", replace(now, plot_age=now.plot_age and 0)),
    ):
        if conditions != now:
            yield change, Jump(rules, replace(plan, conditions=conditions))
    if shorter := plan.parsecs - 1:
        nearer = plan.origin.plus(HEXSIDES[0].times(shorter))
        change = f"A jump of only {counted(shorter, 'parsec')}"
        yield change, Jump(rules, replace(plan, destination=nearer))
    if rules.options.rushed:
        calm = replace(rules, options=replace(rules.options, rushed=False))
        yield "Not rushing", Jump(calm, plan)
    for station, needs in rules.procedure.stations.items():
        change, operator = _better_trained(plan.operator(station), needs.skill)
        yield change, Jump(rules, replace(plan, operators={**plan.operators, station: operator}))


def _better_trained(operator: Operator, skill: str) -> tuple[str, Operator]:
    whose = f" for {operator.name}" if operator.name else ""
    if operator.trained:
        better = replace(operator, dms=(*operator.dms, DM(skill, 1)))
        return f"One more level of {skill}{whose}", better
    kept = tuple(dm for dm in operator.dms if not dm.name.startswith(_LACK_OF_SKILL))
    return f"Training in {skill}{whose}", replace(operator, dms=kept, trained=True)
