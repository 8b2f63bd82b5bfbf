"""A jump's prompts and rolls in words, the same in the wizard, the terminal and the log."""

from misjump.rules.checks import Grade, RollUnder
from misjump.rules.jump.asks import Choice, ChoiceAsk, Chosen, Entry, JumpAsk, Rolled
from misjump.rules.jump.procedure import Procedure
from misjump.rules.words import signed

_CHOSEN = {
    Choice.CATCH: "tries to catch it",
    Choice.LET_STAND: "lets the mishap stand",
    Choice.RETRY: "tries again",
    Choice.ABORT: "aborts the jump",
    Choice.JUMP_ANYWAY: "jumps on the failed plot",
}


def prompt(ask: JumpAsk) -> str:
    """What the referee says aloud: ``Nikki needs 3+ on the dice``."""
    if isinstance(ask, ChoiceAsk):
        if Choice.CATCH in ask.choices:
            return f"{ask.who} may try to catch the mishap"
        return f"{ask.who} failed: retry or abort?"
    return ask.prompt


def usual_choices(procedure: Procedure) -> str:
    """What the odds assume of a crew, and what rolling the rest does for it."""
    if procedure.HAS_CATCHES:
        return "tries every catch and retries twice"
    return "plots until it succeeds" if procedure.stations else "takes the throw as it comes"


def verdict(roll: Rolled) -> str:
    """A success is told by its Effect. Snake eyes fail whatever the DMs, so the Effect may be
    more than the margin over what the dice needed."""
    is_plain_success = roll.verdict == Grade.SUCCESS and roll.effect is not None
    return f"success, Effect {signed(roll.effect or 0)}" if is_plain_success else roll.verdict


def sum_of(roll: Rolled) -> str:
    """``7 + 2 = 9 against 4``; empty where there is nothing to add or to reach."""
    ask, total = roll.ask, roll.throw.total
    if isinstance(ask.check, RollUnder):
        return f"{total} against skill {ask.dm}"
    added = f"{total} {'+' if ask.dm > 0 else '−'} {abs(ask.dm)} = {total + ask.dm}".replace(
        "-", "−"
    )
    if ask.target is None:
        return added if ask.dm else ""
    return f"{added if ask.dm else total} against {ask.target}"


def entry_line(entry: Entry) -> str:
    """One line that holds the whole of a roll: who, the dice, every DM, the target, the verdict."""
    if isinstance(entry, Chosen):
        return f"{entry.ask.who} {_CHOSEN[entry.choice]}"
    ask, throw = entry.ask, entry.throw
    who = f" ({ask.who})" if ask.station and not ask.title.startswith(ask.who) else ""
    faces = f" ({' '.join(map(str, throw.faces))})" if len(throw.faces) > 1 else ""
    shown = f"rolled {throw.total} on {ask.dice}{faces}"
    if entry.decreed:
        shown = f"totalled {throw.total} by the referee's ruling"
    line = f"{ask.title}{who} {shown}"
    if ask.dms:
        line += f" with {', '.join(map(str, ask.dms))}"
    if ask.target is not None:
        line += f" against {ask.target}"
    return f"{line} → {verdict(entry)}"
