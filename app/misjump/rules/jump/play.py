"""A jump being played. ``pending`` says what it needs, and ``apply`` takes the answer."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated

from misjump.fields import Kept
from misjump.frozen import frozen
from misjump.rules.asks import Adjustment, Decree, RollAsk
from misjump.rules.checks import Edge
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import (
    Answer,
    Choice,
    ChoiceAsk,
    Chosen,
    Entry,
    Fate,
    JumpAsk,
    Rolled,
    Ruling,
)
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.passage import (
    MISHAP_ROLL,
    MISJUMP_ROLLS,
    Passage,
    RollNeededError,
    passage_rolls,
)
from misjump.rules.jump.plan import Chart, Plan
from misjump.rules.jump.procedure import End, Progress, Situation, Step
from misjump.rules.jump.result import Result, rolled_result, with_landing_hex
from misjump.rules.jump.ruleset import Ruleset


@frozen
class Jump:
    rules: Ruleset
    plan: Annotated[Plan, Kept.MERGED]
    progress: Annotated[Progress, Kept.ONE_LINE] = field(default_factory=Progress)
    totals: Annotated[Mapping[str, int], Kept.ONE_LINE] = field(default_factory=dict)
    """The rolls that come after the procedure's, by name."""
    adjustment: Adjustment = field(default_factory=Adjustment)
    ruling: Ruling = field(default_factory=Ruling)
    record: Annotated[tuple[Entry, ...], Kept.ONE_LINE] = ()

    @property
    def outcome(self) -> Outcome | None:
        """None while the procedure is still at work. Its consequences may yet need dice."""
        return self.ruling.outcome or self.progress.outcome

    @property
    def is_given_up(self) -> bool:
        """Even if an earlier station's disaster is its outcome."""
        return self.outcome is Outcome.ABORTED or End.ABORTED in self.progress.ends

    @property
    def situation(self) -> Situation:
        return Situation(self.plan, self.rules.options, self.progress)


def pending(jump: Jump) -> JumpAsk | None:
    """The roll or choice that the jump waits for; None when it has a result."""
    ask = _unadjusted(jump)
    # What is added while a station's time die waits is meant for the attempt.
    if not isinstance(ask, RollAsk) or (ask.incidental and ask.station):
        return ask
    return ask.adjusted(jump.adjustment)


def apply(jump: Jump, answer: Answer) -> Jump:
    """An Adjustment or a Ruling may come at any time; anything else must answer ``pending``."""
    if isinstance(answer, Adjustment):
        return replace(jump, adjustment=answer)
    if isinstance(answer, Ruling):
        return replace(jump, ruling=answer, adjustment=Adjustment())
    ask = pending(jump)
    if isinstance(answer, Throw) and isinstance(ask, RollAsk):
        ask.dice.totalling(answer.total)
        return _after_roll(jump, ask, answer)
    if isinstance(answer, Decree) and isinstance(ask, RollAsk):
        return _after_roll(jump, ask.as_decreed(), Throw(answer.total), decreed=True)
    if isinstance(answer, Choice) and isinstance(ask, ChoiceAsk) and answer in ask.choices:
        return replace(
            jump,
            progress=jump.rules.procedure.after_choice(jump.situation, answer),
            adjustment=jump.adjustment if answer is ask.rolling_on else Adjustment(),
            record=(*jump.record, Chosen(ask, answer)),
        )
    raise ValueError(f"{answer} does not answer {ask}")


def result(jump: Jump, chart: Chart) -> Result:
    """What came of a jump that has nothing pending."""
    passage = _passage(jump)
    return with_landing_hex(rolled_result(passage), passage, chart)


def check_after(jump: Jump, choice: Choice) -> RollAsk:
    """The roll that choosing to catch or to retry would lead to, past any time die."""
    ahead = apply(jump, choice)
    while isinstance(ask := pending(ahead), RollAsk):
        if ask.check:
            return ask
        ahead = apply(ahead, Throw(ask.dice.count))
    raise ValueError(f"no roll follows the choice to {choice}")


def placing(jump: Jump, landing: Hex) -> Ruling:
    """The ruling that puts a finished jump's ship at ``landing``, whatever the dice said."""
    ruling = replace(jump.ruling, landing=landing)
    if jump.outcome is Outcome.DISASTER and ruling.fate is not Fate.DAMAGED:
        return replace(ruling, fate=Fate.OFF_COURSE)
    if jump.outcome in (Outcome.MISDIRECTED, Outcome.DISASTER):
        return ruling
    return Ruling(Outcome.MISDIRECTED, landing=landing)


def diverted(before: Jump, after: Jump, landing: Hex) -> Jump:
    """``after``, sent to ``landing`` if the dice have just decided anything but an abort."""
    is_just_decided = after.progress.outcome and not before.progress.outcome
    if not is_just_decided or after.ruling.outcome or after.is_given_up:
        return after
    return apply(after, Ruling(Outcome.MISDIRECTED, landing=landing))


def misdirected_afresh(jump: Jump) -> Jump:
    """The jump thrown off course, with any direction and distance that it had rolled forgotten."""
    ruling = replace(jump.ruling, landing=None)
    if ruling.fate is not Fate.OFF_COURSE and jump.outcome is not Outcome.MISDIRECTED:
        ruling = Ruling(Outcome.MISDIRECTED)
    return _without_rolls(apply(jump, ruling), MISJUMP_ROLLS)


def with_mishap_row(jump: Jump, total: int) -> Jump:
    """A finished Astrogation mishap, with another row of its table by the referee's ruling."""
    return apply(_without_rolls(jump, (MISHAP_ROLL,)), Decree(total))


def _without_rolls(jump: Jump, names: tuple[str, ...]) -> Jump:
    return replace(
        jump,
        totals={name: total for name, total in jump.totals.items() if name not in names},
        record=tuple(
            entry
            for entry in jump.record
            if not (isinstance(entry, Rolled) and entry.ask.name in names)
        ),
    )


def rewound(jump: Jump, place: int) -> Jump:
    """As it stood when that entry of its record was asked for, without any ruling."""
    earlier = Jump(jump.rules, jump.plan)
    for entry in jump.record[:place]:
        if isinstance(entry, Chosen):
            earlier = apply(earlier, entry.choice)
        else:
            earlier = _after_roll(earlier, entry.ask, entry.throw, entry.decreed)
    bare, asked = _unadjusted(earlier), jump.record[place].ask
    if not (isinstance(bare, RollAsk) and isinstance(asked, RollAsk)):
        return earlier
    edges = (edge for edge in Edge if bare.adjusted(Adjustment(edge=edge)).dice == asked.dice)
    return apply(earlier, Adjustment(asked.dms[len(bare.dms) :], next(edges, None)))


def roll_names(rules: Ruleset) -> dict[str, range]:
    """The name of every roll that these rules can ask for, with the totals that it can show."""
    return rules.procedure.rolls() | passage_rolls(rules)


def _passage(jump: Jump) -> Passage:
    if jump.outcome is None:
        raise ValueError("the jump has no outcome yet")
    return Passage(jump.rules, jump.plan, jump.progress, jump.outcome, jump.totals, jump.ruling)


def _unadjusted(jump: Jump) -> JumpAsk | None:
    if jump.outcome is None:
        return jump.rules.procedure.ask(jump.situation)
    try:
        rolled_result(_passage(jump))
    except RollNeededError as needed:
        return needed.ask
    return None


def _after_roll(jump: Jump, ask: RollAsk, throw: Throw, decreed: bool = False) -> Jump:
    progress, totals = jump.progress, jump.totals
    if jump.outcome is None:
        progress, verdict = jump.rules.procedure.after_roll(jump.situation, ask, throw.total)
    else:
        totals = {**totals, ask.name: throw.total + ask.dm}
        verdict = ask.meaning(totals[ask.name]) if ask.meaning else ""
    # A catch has exactly the DMs of the roll that failed, the referee's included.
    is_same_attempt = jump.outcome is None and progress.step in (Step.ATTEMPT, Step.MISHAP_PENDING)
    return replace(
        jump,
        progress=progress,
        totals=totals,
        adjustment=jump.adjustment if is_same_attempt else Adjustment(),
        record=(*jump.record, Rolled(ask, throw, verdict, decreed)),
    )
