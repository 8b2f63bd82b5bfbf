"""Answers for a jump when nobody at the table gives them."""

from collections import Counter
from collections.abc import Callable
from random import Random

from misjump.rules.asks import RollAsk
from misjump.rules.dice import Throw
from misjump.rules.jump.asks import JumpAsk, Rolled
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


def seeded(jump: Jump, seed: int) -> Callable[[RollAsk], Throw]:
    """Each throw is settled by its roll's name and how many of those the jump has had, so that no
    other answer changes it: one can be taken back and given again, or given differently."""
    made = Counter(entry.ask.name for entry in jump.record if isinstance(entry, Rolled))

    def throw(ask: RollAsk) -> Throw:
        made[ask.name] += 1
        return ask.dice.roll(Random(f"{seed} {ask.name} {made[ask.name]}"))

    return throw
