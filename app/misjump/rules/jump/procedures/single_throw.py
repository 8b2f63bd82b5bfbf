"""Classic Traveller's jump: one throw, on which high is bad, and no stations."""

from collections import defaultdict
from dataclasses import field, replace
from fractions import Fraction
from typing import Annotated

from misjump.fields import Kept, Key
from misjump.frozen import frozen
from misjump.rules.asks import RollAsk
from misjump.rules.dice import Dice
from misjump.rules.jump.asks import referees_roll
from misjump.rules.jump.modifiers import Modifiers
from misjump.rules.jump.outcomes import Odds, Outcome
from misjump.rules.jump.procedure import Procedure, Progress, Situation, Stations


@frozen
class Thresholds:
    dice: Dice
    misdirected_from: int
    disaster_from: int

    def outcome(self, total: int) -> Outcome:
        if total >= self.disaster_from:
            return Outcome.DISASTER
        return Outcome.MISDIRECTED if total >= self.misdirected_from else Outcome.ARRIVED


@frozen
class SingleThrow(Procedure):
    throw: Annotated[Thresholds, Key("single_throw"), Kept.ONE_LINE]
    modifiers: Modifiers
    stations: Annotated[Stations, Kept.NEVER] = field(default_factory=dict)

    @property
    def outcomes(self) -> frozenset[Outcome]:
        return frozenset({Outcome.ARRIVED, Outcome.MISDIRECTED, Outcome.DISASTER})

    def rolls(self) -> dict[str, range]:
        return {"jump": self.throw.dice.totals}

    def ask(self, now: Situation) -> RollAsk:
        plan, throw = now.plan, self.throw
        dms = self.modifiers.distance(plan.parsecs) + self.modifiers.hazards(plan.conditions)
        ask = referees_roll("jump", "Jump", throw.dice, lambda t: throw.outcome(t).words, dms)
        return replace(ask, high_is_bad=True)

    def after_roll(self, now: Situation, ask: RollAsk, total: int) -> tuple[Progress, str]:
        outcome = self.throw.outcome(total + ask.dm)
        return replace(now.progress, outcome=outcome), outcome.words

    def odds(self, now: Situation, retries: int) -> Odds:
        dm, chances = self.ask(now).dm, defaultdict[Outcome, Fraction](Fraction)
        for total, chance in self.throw.dice.chances().items():
            chances[self.throw.outcome(total + dm)] += chance
        return chances
