"""What the crew is asked about a jump under fire."""

from misjump.rules.combat.answers import JumpNow
from misjump.rules.combat.asks import JumpAsk
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.prompts.prompt import NOTHING, Option, Prompt, put_to
from misjump.rules.words import counted


def jump(battle: Battle, ask: JumpAsk) -> Prompt:
    """Enter never jumps: the last roll of the turn was answered with it a moment ago."""
    risk, wait = "Clear of the 100-diameter limit", ""
    if ask.inside_diameters:
        risk = f"A grave risk, inside {ask.inside_diameters} diameters"
        wait = f"The limit is {counted(ask.turns_to_limit, 'turn')} away"
    options = (
        Option("J", "Jump now", risk, answer=JumpNow(True)),
        Option(NOTHING, "Fight on for another turn", wait, answer=JumpNow(False)),
    )
    return put_to(ask, "", "do you jump?", "", options, JumpNow(False))
