"""The article's jump: three stations in turn, each to attempt, catch, retry or abort."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from misjump.fields import Kept, Positive
from misjump.frozen import frozen
from misjump.rules.asks import RollAsk
from misjump.rules.checks import DM, Check, Grade, RollUnder, TaskChain, total_dm
from misjump.rules.dice import Amount, Table
from misjump.rules.jump.asks import Choice, ChoiceAsk, JumpAsk, referees_roll
from misjump.rules.jump.modifiers import Modifiers, nonzero
from misjump.rules.jump.outcomes import Odds, Outcome
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.procedure import End, Procedure, Progress, Situation, Stations, Step
from misjump.rules.jump.procedures.attempts import Attempts, Ends, chain_dm_from
from misjump.rules.jump.weights import chances_of, weights_of
from misjump.rules.posts import Station

_ASTROGATION, _PILOT, _ENGINEER = _ORDER = Station.ASTROGATION, Station.PILOT, Station.ENGINEER
_MISHAP_ROLL = "engineer-mishap"


@frozen
class LongJump:
    margin: Positive
    """By which the Engineer's catch must miss."""
    days: Amount


@frozen
class ThreeStations(Procedure):
    STATIONS = _ORDER
    HAS_CATCHES = True

    check: Annotated[Check, Kept.ONE_LINE]
    stations: Stations
    modifiers: Modifiers
    task_chain: TaskChain | None
    anyone_may_catch: bool
    long_jump: Annotated[LongJump, Kept.ONE_LINE]
    engineer_mishap: Table[Outcome]

    @property
    def rolls_under(self) -> bool:
        return isinstance(self.check, RollUnder)

    @property
    def outcomes(self) -> frozenset[Outcome]:
        own = Outcome.ARRIVED, Outcome.ABORTED, Outcome.NO_JUMP, Outcome.ASTROGATION_MISHAP
        return frozenset({*own, Outcome.DISASTER, *self.engineer_mishap.rows.values()})

    def rolls(self) -> dict[str, range]:
        return self._station_rolls(dict.fromkeys(_ORDER, self.check)) | {
            _MISHAP_ROLL: self.engineer_mishap.dice.totals,
            "long-jump": self.long_jump.days.dice.totals,
        }

    def extra_days(self, progress: Progress) -> Amount | None:
        return self.long_jump.days if progress.long_jump else None

    def ask(self, now: Situation) -> JumpAsk:
        at = now.progress
        if len(at.ends) >= len(_ORDER):
            table, title = self.engineer_mishap, f"{self.stations[_ENGINEER].title} mishap"
            return referees_roll(_MISHAP_ROLL, title, table.dice, lambda t: table.row(t).words)
        station = _ORDER[len(at.ends)]
        if at.step is Step.MISHAP_PENDING:
            return self._choice_ask(now, station, Choice.CATCH, Choice.LET_STAND)
        if at.step is Step.FAILED:
            return self._choice_ask(now, station, Choice.RETRY, Choice.ABORT)
        if at.step is Step.TIME:
            return self._time_ask(now, station)
        chain_dm = 0 if station is _ASTROGATION else at.carried_dm
        dms = self._dms(now.plan, station, chain_dm, at.failures)
        return self._check_ask(now, station, self.check, dms)

    def after_roll(self, now: Situation, ask: RollAsk, total: int) -> tuple[Progress, str]:
        at, station = now.progress, ask.station
        if station is None:
            outcome = self.engineer_mishap.row(total + ask.dm)
            return replace(at, outcome=outcome), outcome.words
        if ask.check is None:
            return self._after_time(at, station, total)
        grade, effect = ask.check.grade(total, ask.dm), ask.check.effect(total, ask.dm)
        if at.step is Step.CATCH:
            if station is _ENGINEER and effect <= -self.long_jump.margin:
                at = replace(at, long_jump=now.options.long_jump)
            return _after_catch(at, grade)
        if station is _ASTROGATION:
            at = replace(at, carried_dm=chain_dm_from(self.task_chain, grade, effect))
        if grade is Grade.SUCCESS:
            return _finished(at, End.SUCCESS), str(grade)
        if grade is Grade.FAILURE and not now.options.rushed:
            return at.failed(), str(grade)
        if self._may_catch(now.plan, station):
            return replace(at, step=Step.MISHAP_PENDING), f"{grade}; a mishap is pending"
        return _finished(at, End.MISHAP), f"{grade}; untrained, so the mishap stands"

    def after_choice(self, now: Situation, choice: Choice) -> Progress:
        if choice in (Choice.CATCH, Choice.RETRY):
            return replace(now.progress, step=Step.CATCH if choice is Choice.CATCH else Step.TIME)
        return _finished(now.progress, End.ABORTED if choice is Choice.ABORT else End.MISHAP)

    def usual_choice(self, ask: ChoiceAsk, retries: int) -> Choice:
        """Always try the catch; retry so many times, then abort."""
        has_tried_enough = Choice.RETRY in ask.choices and ask.failures > retries
        return Choice.ABORT if has_tried_enough else ask.choices[0]

    def minutes_to_prepare(self, plan: Plan, minutes: Mapping[Station, int]) -> int:
        """Astrogation, then the other two side by side, unless one person must do both."""
        astrogation, pilot, engineer = (minutes.get(station, 0) for station in _ORDER)
        names = {plan.operator(station).name.casefold() for station in (_PILOT, _ENGINEER)}
        one_person = len(names) == 1 and names != {""}
        return astrogation + (pilot + engineer if one_person else max(pilot, engineer))

    def odds(self, now: Situation, retries: int) -> Odds | None:
        at = now.progress
        if len(at.ends) >= len(_ORDER) or at.step not in (Step.TIME, Step.ATTEMPT):
            return None
        going = {(at.ends, at.carried_dm): 1}
        finished: dict[tuple[End, ...], int] = {}
        for station in _ORDER[len(at.ends) :]:
            failures = at.failures if station is _ORDER[len(at.ends)] else 0
            attempts = self._attempts(now, station, range(failures, max(failures, retries) + 1))
            worked: dict[int, Ends] = {dm: attempts.ends(dm) for dm in {dm for _, dm in going}}
            finished = defaultdict(int, {ends: n * attempts.ways for ends, n in finished.items()})
            before, going = going, defaultdict(int)
            for (ends, chain_dm), weight in before.items():
                for (end, passed_on), share in worked[chain_dm].items():
                    if end is End.ABORTED or station is _ENGINEER:
                        finished[*ends, end] += weight * share
                    else:
                        going[(*ends, end), passed_on] += weight * share
        return self._odds_of(finished)

    def _attempts(self, now: Situation, station: Station, failures: range) -> Attempts:
        return Attempts(
            self.check,
            [total_dm(self._dms(now.plan, station, 0, failed)) for failed in failures],
            self._may_catch(now.plan, station),
            now.options.rushed,
            station is _ASTROGATION,
            self.task_chain,
        )

    def _odds_of(self, finished: Mapping[tuple[End, ...], int]) -> Odds:
        rows = weights_of(self.engineer_mishap.chances())
        weights: dict[Outcome, int] = defaultdict(int)
        for ends, weight in finished.items():
            decided = _outcome_of(ends)
            for outcome, ways in ({decided: sum(rows.values())} if decided else rows).items():
                weights[outcome] += weight * ways
        return chances_of(weights)

    def _dms(self, plan: Plan, station: Station, chain_dm: int, failures: int) -> tuple[DM, ...]:
        modifiers = self.modifiers
        return (
            *plan.operator(station).dms,
            *modifiers.distance(plan.parsecs),
            *modifiers.hazards(plan.conditions),
            *(modifiers.engineers(plan.conditions) if station is _ENGINEER else ()),
            *nonzero(DM("Task chain", chain_dm)),
            *modifiers.retrying(failures),
        )

    def _may_catch(self, plan: Plan, station: Station) -> bool:
        return self.anyone_may_catch or plan.operator(station).trained


def _after_catch(at: Progress, grade: Grade) -> tuple[Progress, str]:
    if grade is Grade.SUCCESS:
        return at.failed(), "caught"
    if grade is Grade.FAILURE:
        return _finished(at, End.MISHAP), "not caught; the mishap stands"
    return _finished(at, End.DISASTER), "critical failure; disaster"


def _finished(at: Progress, end: End) -> Progress:
    at = at.finished(end)
    is_last = end is End.ABORTED or len(at.ends) == len(_ORDER)
    return replace(at, outcome=_outcome_of(at.ends)) if is_last else at


def _outcome_of(ends: tuple[End, ...]) -> Outcome | None:
    """What the stations' ends decide; None when the Engineer's mishap table must."""
    if End.DISASTER in ends:
        return Outcome.DISASTER
    if End.ABORTED in ends:
        return Outcome.ABORTED
    astrogation, pilot, engineer = ends
    if pilot is End.MISHAP:
        return Outcome.NO_JUMP
    if engineer is End.MISHAP:
        return None
    return Outcome.ASTROGATION_MISHAP if astrogation is End.MISHAP else Outcome.ARRIVED
