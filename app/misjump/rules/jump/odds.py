"""The exact chance of each outcome of a jump, from its start or from any point in it."""

from collections import defaultdict
from fractions import Fraction

from misjump.rules.asks import Adjustment
from misjump.rules.dice import Throw
from misjump.rules.jump.asks import Choice, ChoiceAsk
from misjump.rules.jump.outcomes import Odds, Outcome
from misjump.rules.jump.play import Jump, apply, pending
from misjump.rules.jump.procedure import Progress
from misjump.rules.jump.unattended import USUAL_RETRIES


def odds(jump: Jump, retries: int = USUAL_RETRIES) -> Odds:
    """Of every outcome, for a crew that makes the procedure's usual choices."""
    return dict.fromkeys(Outcome, Fraction()) | dict(_onward(jump, retries))


def odds_by_choice(jump: Jump, retries: int = USUAL_RETRIES) -> dict[Choice, Odds]:
    """The odds after each answer to the choice that is pending; empty if none is."""
    ask = pending(jump)
    choices = ask.choices if isinstance(ask, ChoiceAsk) else ()
    return {choice: odds(apply(jump, choice), retries) for choice in choices}


def _onward(jump: Jump, retries: int) -> Odds:
    """Plays out each answer, as far as a point that the procedure can reckon from."""
    if jump.outcome:
        return {jump.outcome: Fraction(1)}
    is_untouched = jump.adjustment == Adjustment()
    if is_untouched and (known := jump.rules.procedure.odds(jump.situation, retries)):
        return known
    chances: dict[Outcome, Fraction] = defaultdict(Fraction)
    for after, chance in _branches(jump, retries):
        for outcome, later in _onward(after, retries).items():
            chances[outcome] += chance * later
    return chances


def _branches(jump: Jump, retries: int) -> list[tuple[Jump, Fraction]]:
    ask = pending(jump)
    assert ask is not None
    if isinstance(ask, ChoiceAsk):
        return [(apply(jump, jump.rules.procedure.usual_choice(ask, retries)), Fraction(1))]
    if ask.incidental:
        return [(apply(jump, Throw(ask.dice.count)), Fraction(1))]
    merged: dict[Progress, tuple[Jump, Fraction]] = {}
    for total, chance in ask.dice.chances().items():
        after = apply(jump, Throw(total))
        so_far = merged[after.progress][1] if after.progress in merged else 0
        merged[after.progress] = after, chance + so_far
    return list(merged.values())
