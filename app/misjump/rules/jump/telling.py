"""A jump's prompts and rolls in words, the same in the wizard, the terminal and the log."""

from itertools import groupby

from misjump.rules.checks import RollOver, number_needed
from misjump.rules.jump.asks import Ask, Choice, ChoiceAsk, Chosen, Entry, RollAsk

_CHOSEN = {
    Choice.CATCH: "tries to catch it",
    Choice.LET_STAND: "lets the mishap stand",
    Choice.RETRY: "tries again",
    Choice.ABORT: "aborts the jump",
}


def prompt(ask: Ask) -> str:
    """What the referee says aloud: ``Nikki needs 3+ on the dice``."""
    if isinstance(ask, ChoiceAsk):
        if Choice.CATCH in ask.choices:
            return f"{ask.who} may try to catch the mishap"
        return f"{ask.who} failed: retry or abort?"
    if ask.check is None:
        return f"{ask.who} rolls {ask.dice}"
    needed = needs(ask)
    return f"{ask.who} needs {needed} on the dice" if needed else f"{ask.who} cannot succeed"


def needs(ask: RollAsk) -> str:
    """``5+`` or ``12 or less``; empty if this is no check, or no throw can pass it."""
    needed = number_needed(ask.check, ask.dm) if ask.check else None
    if needed is None:
        return ""
    return f"{needed}+" if isinstance(ask.check, RollOver) else f"{needed} or less"


def table_of(ask: RollAsk) -> list[tuple[str, str]]:
    """For a roll that is no check: each run of totals, and what it would mean."""
    if (meaning := ask.meaning) is None:
        return []
    runs = groupby(ask.dice.totals, key=lambda total: meaning(total + ask.dm))
    return [(_span(list(totals)), words) for words, totals in runs]


def entry_line(entry: Entry) -> str:
    """One line that holds the whole of a roll: who, the dice, every DM, the target, the verdict."""
    if isinstance(entry, Chosen):
        return f"{entry.ask.who} {_CHOSEN[entry.choice]}"
    ask, throw = entry.ask, entry.throw
    who = f" ({ask.who})" if ask.station and not ask.title.startswith(ask.who) else ""
    faces = f" ({' '.join(map(str, throw.faces))})" if len(throw.faces) > 1 else ""
    line = f"{ask.title}{who} rolled {throw.total} on {ask.dice}{faces}"
    if ask.dms:
        line += f" with {', '.join(map(str, ask.dms))}"
    if isinstance(ask.check, RollOver):
        line += f" against {ask.check.target}"
    return f"{line} → {entry.verdict}"


def _span(totals: list[int]) -> str:
    return str(totals[0]) if len(totals) == 1 else f"{totals[0]}–{totals[-1]}"
