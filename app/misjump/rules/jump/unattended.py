"""Answers for a jump when nobody at the table gives them."""

from collections.abc import Callable
from random import Random

from misjump.rules.asks import RollAsk
from misjump.rules.dice import Throw
from misjump.rules.jump.asks import Choice, ChoiceAsk, JumpAsk
from misjump.rules.jump.procedure import Jump, apply, pending

USUAL_RETRIES = 2


def usual_choice(ask: ChoiceAsk, retries: int) -> Choice:
    """Always try the catch; retry so many times, then abort."""
    if Choice.CATCH in ask.choices:
        return Choice.CATCH
    return Choice.RETRY if ask.failures <= retries else Choice.ABORT


def play_on(
    jump: Jump,
    throw: Callable[[RollAsk], Throw],
    retries: int = USUAL_RETRIES,
    while_: Callable[[JumpAsk], bool] = lambda _: True,
) -> Jump:
    """Answer everything, or only until an ask that ``while_`` turns down."""
    while (ask := pending(jump)) and while_(ask):
        jump = apply(jump, throw(ask) if isinstance(ask, RollAsk) else usual_choice(ask, retries))
    return jump


def rolling(rng: Random) -> Callable[[RollAsk], Throw]:
    return lambda ask: ask.dice.roll(rng)
