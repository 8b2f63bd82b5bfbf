"""Answers for a jump when nobody at the table gives them."""

from collections.abc import Callable
from random import Random

from misjump.rules.asks import RollAsk
from misjump.rules.dice import Throw
from misjump.rules.jump.asks import JumpAsk
from misjump.rules.jump.play import Jump, apply, pending

USUAL_RETRIES = 2


def play_on(
    jump: Jump,
    throw: Callable[[RollAsk], Throw],
    retries: int = USUAL_RETRIES,
    while_: Callable[[JumpAsk], bool] = lambda _: True,
) -> Jump:
    """Answer everything, or only until an ask that ``while_`` turns down."""
    while (ask := pending(jump)) and while_(ask):
        if isinstance(ask, RollAsk):
            jump = apply(jump, throw(ask))
        else:
            jump = apply(jump, jump.rules.procedure.usual_choice(ask, retries))
    return jump


def rolling(rng: Random) -> Callable[[RollAsk], Throw]:
    return lambda ask: ask.dice.roll(rng)
