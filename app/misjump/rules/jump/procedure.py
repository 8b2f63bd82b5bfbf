"""A jump being played. ``pending`` says what it needs, and ``apply`` takes the answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from misjump.rules.asks import Adjustment, Decree, RollAsk
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump import stations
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
from misjump.rules.jump.geometry import HEXSIDE_TABLE
from misjump.rules.jump.passage import Passage, RollNeededError
from misjump.rules.jump.plan import Chart, Plan
from misjump.rules.jump.result import Result, rolled_result, settled
from misjump.rules.jump.ruleset import Outcome, Rotation, Ruleset
from misjump.rules.jump.stations import End, Stations, Step
from misjump.rules.posts import Station

_MISJUMP_ROLLS = ("direction", "hexside", "distance", "parsecs")


@dataclass(frozen=True)
class Jump:
    rules: Ruleset
    plan: Plan
    stations: Stations = field(default_factory=Stations)
    totals: Mapping[str, int] = field(default_factory=dict)
    """The rolls that come after the stations, by name."""
    adjustment: Adjustment = field(default_factory=Adjustment)
    ruling: Ruling = field(default_factory=Ruling)
    record: tuple[Entry, ...] = ()

    @property
    def station(self) -> Station | None:
        """The one at work; None once they have finished, or when there are none to roll."""
        if self.ruling.outcome or self.rules.single_throw:
            return None
        return self.stations.station

    @property
    def passage(self) -> Passage:
        return Passage(self.rules, self.plan, self.stations, self.totals, self.ruling)


def pending(jump: Jump) -> JumpAsk | None:
    """The roll or choice that the jump waits for; None when it has a result."""
    ask = _unadjusted(jump)
    if not isinstance(ask, RollAsk):
        return ask
    # What is added while a station's time die waits is meant for the attempt.
    return ask if ask.incidental and ask.station else ask.adjusted(jump.adjustment)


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
            stations=stations.after_choice(jump.stations, answer),
            adjustment=jump.adjustment if answer is ask.choices[0] else Adjustment(),
            record=(*jump.record, Chosen(ask, answer)),
        )
    raise ValueError(f"{answer} does not answer {ask}")


def result(jump: Jump, chart: Chart) -> Result:
    """What came of a jump that has nothing pending."""
    return settled(rolled_result(jump.passage), jump.passage, chart)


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
    outcome, ruling = jump.passage.outcome(), replace(jump.ruling, landing=landing)
    if outcome is Outcome.DISASTER and ruling.fate is not Fate.DAMAGED:
        return replace(ruling, fate=Fate.OFF_COURSE)
    if outcome in (Outcome.MISDIRECTED, Outcome.DISASTER):
        return ruling
    return Ruling(Outcome.MISDIRECTED, landing=landing)


def sprung(before: Jump, after: Jump, landing: Hex) -> Jump:
    """``after``, sent to ``landing`` if the crew's part has just ended in anything but an abort."""
    just_done = _crew_is_done(after) and not _crew_is_done(before)
    if not just_done or after.ruling.outcome or End.ABORTED in after.stations.ends:
        return after
    return apply(after, Ruling(Outcome.MISDIRECTED, landing=landing))


def misdirected_afresh(jump: Jump) -> Jump:
    """The jump thrown off course, with any direction and distance that it had rolled forgotten."""
    ruling = replace(jump.ruling, landing=None)
    if ruling.fate is not Fate.OFF_COURSE and not _has_misdirected(jump):
        ruling = Ruling(Outcome.MISDIRECTED)
    return replace(
        apply(jump, ruling),
        totals={name: total for name, total in jump.totals.items() if name not in _MISJUMP_ROLLS},
        record=tuple(
            entry
            for entry in jump.record
            if not (isinstance(entry, Rolled) and entry.ask.name in _MISJUMP_ROLLS)
        ),
    )


def roll_names(rules: Ruleset) -> dict[str, range]:
    """The name of every roll that these rules can ask for, with the totals that it can show."""
    misjump = rules.misjump
    dice = {"jump": rules.single_throw.dice} if rules.single_throw else {}
    for station in () if rules.single_throw else Station:
        dice[station] = rules.check.dice
        dice[f"{station}-time"] = rules.stations[station].minutes.dice
    dice |= {
        "astrogation-mishap": rules.astrogation_mishap.dice,
        "engineer-mishap": rules.engineer_mishap.dice,
        "jump-time": rules.hours_in_jump.dice,
        "long-jump": rules.long_jump_days.dice,
        "distance": misjump.parsecs.dice,
    }
    if isinstance(misjump, Rotation):
        dice |= {"direction": misjump.turn.dice, "hexside": HEXSIDE_TABLE.dice}
    else:
        dice |= {"direction": HEXSIDE_TABLE.dice, "weeks": misjump.weeks.dice}
    parsecs = [total for amount in misjump.parsecs.rows.values() for total in amount.dice.totals]
    totals = {name: thrown.totals for name, thrown in dice.items()}
    return totals | {"parsecs": range(min(parsecs), max(parsecs) + 1)}


def _crew_is_done(jump: Jump) -> bool:
    return "jump" in jump.totals if jump.rules.single_throw else jump.stations.station is None


def _has_misdirected(jump: Jump) -> bool:
    try:
        return jump.station is None and jump.passage.outcome() is Outcome.MISDIRECTED
    except RollNeededError:
        return False


def _unadjusted(jump: Jump) -> JumpAsk | None:
    if jump.station:
        return stations.ask(jump.rules, jump.plan, jump.stations, jump.station)
    try:
        rolled_result(jump.passage)
    except RollNeededError as needed:
        return needed.ask
    return None


def _after_roll(jump: Jump, ask: RollAsk, throw: Throw, decreed: bool = False) -> Jump:
    if ask.station:
        at, verdict = stations.after_roll(jump.rules, jump.plan, jump.stations, ask, throw.total)
        jump = replace(jump, stations=at)
    else:
        verdict = ask.meaning(throw.total + ask.dm) if ask.meaning else ""
        jump = replace(jump, totals={**jump.totals, ask.name: throw.total + ask.dm})
    # A catch has exactly the DMs of the roll that failed, the referee's included.
    catching = (
        jump.stations.step in (Step.MISHAP_PENDING, Step.ATTEMPT) and jump.station is not None
    )
    return replace(
        jump,
        adjustment=jump.adjustment if catching else Adjustment(),
        record=(*jump.record, Rolled(ask, throw, verdict, decreed)),
    )
