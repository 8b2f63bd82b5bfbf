"""The three stations in turn: attempt, catch, retry or abort."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from misjump.rules.asks import RollAsk
from misjump.rules.checks import Grade
from misjump.rules.jump.asks import Choice, ChoiceAsk, JumpAsk
from misjump.rules.jump.plan import Plan, station_dms
from misjump.rules.jump.ruleset import Outcome, Ruleset
from misjump.rules.posts import Station
from misjump.rules.words import counted

_ORDER = tuple(Station)


class Step(Enum):
    TIME = auto()
    ATTEMPT = auto()
    MISHAP_PENDING = auto()
    CATCH = auto()
    FAILED = auto()


class End(Enum):
    """How one station finished."""

    SUCCESS = auto()
    MISHAP = auto()
    DISASTER = auto()
    ABORTED = auto()


@dataclass(frozen=True)
class Stations:
    """How far the crew has got."""

    ends: tuple[End, ...] = ()
    step: Step = Step.TIME
    failures: int = 0
    chain_dm: int = 0
    """What Astrogation's latest attempt gives the other two."""
    long_jump: bool = False
    minutes: tuple[int, ...] = (0,) * len(_ORDER)

    @property
    def station(self) -> Station | None:
        """The one at work; None when all is settled."""
        if len(self.ends) == len(_ORDER) or End.ABORTED in self.ends:
            return None
        return _ORDER[len(self.ends)]


def ask(rules: Ruleset, plan: Plan, at: Stations, station: Station) -> JumpAsk:
    title = rules.stations[station].title
    who = plan.operator(station).name or title
    if at.step is Step.MISHAP_PENDING:
        return ChoiceAsk(
            "", who, True, title, station, (Choice.CATCH, Choice.LET_STAND), at.failures
        )
    if at.step is Step.FAILED:
        return ChoiceAsk("", who, True, title, station, (Choice.RETRY, Choice.ABORT), at.failures)
    if at.step is Step.TIME:
        minutes = rules.stations[station].minutes
        return RollAsk(
            *("", who, True, f"{title} time", minutes.dice),
            name=f"{station}-time",
            meaning=lambda total: counted(minutes.of(max(1, total)), "minute"),
            station=station,
            incidental=True,
        )
    if at.step is Step.CATCH:
        title += ", catching the mishap"
    elif at.failures:
        title += f", attempt {at.failures + 1}"
    chain_dm = 0 if station is Station.ASTROGATION else at.chain_dm
    dms = station_dms(rules, plan, station, chain_dm, at.failures)
    return RollAsk(
        "",
        who,
        True,
        title,
        rules.check.dice,
        dms,
        rules.check,
        name=station.value,
        station=station,
    )


def after_roll(
    rules: Ruleset, plan: Plan, at: Stations, ask: RollAsk, total: int
) -> tuple[Stations, str]:
    """The new state, and the roll's verdict in words."""
    station, dm, check = ask.station, ask.dm, ask.check or rules.check
    assert station is not None
    if at.step is Step.TIME:
        taken = rules.stations[station].minutes.of(max(1, total + dm))
        minutes = tuple(m + taken * (s is station) for s, m in zip(_ORDER, at.minutes, strict=True))
        return replace(at, step=Step.ATTEMPT, minutes=minutes), counted(taken, "minute")
    grade, effect = check.grade(total, dm), check.effect(total, dm)
    if at.step is Step.CATCH:
        if station is Station.ENGINEER and effect <= -rules.long_jump_margin:
            at = replace(at, long_jump=rules.options.long_jump)
        return _after_catch(at, grade)
    if station is Station.ASTROGATION:
        at = replace(at, chain_dm=chain_dm_from(rules, grade, effect))
    if grade is Grade.SUCCESS:
        return _finished(at, End.SUCCESS), "success"
    if not leaves_mishap(rules, grade):
        return _failed(at), "failure"
    if may_catch(rules, plan, station):
        return replace(at, step=Step.MISHAP_PENDING), f"{grade}; a mishap is pending"
    return _finished(at, End.MISHAP), f"{grade}; untrained, so the mishap stands"


def after_choice(at: Stations, choice: Choice) -> Stations:
    match choice:
        case Choice.CATCH:
            return replace(at, step=Step.CATCH)
        case Choice.LET_STAND:
            return _finished(at, End.MISHAP)
        case Choice.RETRY:
            return replace(at, step=Step.TIME)
        case Choice.ABORT:
            return _finished(at, End.ABORTED)


def leaves_mishap(rules: Ruleset, failure: Grade) -> bool:
    return failure is Grade.CRITICAL_FAILURE or rules.options.rushed


def may_catch(rules: Ruleset, plan: Plan, station: Station) -> bool:
    return rules.anyone_may_catch or plan.operator(station).trained


def chain_dm_from(rules: Ruleset, grade: Grade, effect: int) -> int:
    if rules.task_chain is None:
        return 0
    # Snake eyes can come with a good Effect, which must not help anyone.
    return rules.task_chain.dm(min(effect, -1) if grade is Grade.CRITICAL_FAILURE else effect)


def outcome_of(ends: tuple[End, ...]) -> Outcome | None:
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


def minutes_to_prepare(plan: Plan, minutes: tuple[int, ...]) -> int:
    """Astrogation, then the other two side by side, unless one person must do both."""
    astrogation, pilot, engineer = minutes
    names = {plan.operator(station).name.casefold() for station in _ORDER[1:]}
    one_person = len(names) == 1 and names != {""}
    return astrogation + (pilot + engineer if one_person else max(pilot, engineer))


def _after_catch(at: Stations, grade: Grade) -> tuple[Stations, str]:
    if grade is Grade.SUCCESS:
        return _failed(at), "caught"
    if grade is Grade.FAILURE:
        return _finished(at, End.MISHAP), "not caught; the mishap stands"
    return _finished(at, End.DISASTER), "critical failure; disaster"


def _failed(at: Stations) -> Stations:
    return replace(at, step=Step.FAILED, failures=at.failures + 1)


def _finished(at: Stations, end: End) -> Stations:
    return replace(at, ends=(*at.ends, end), step=Step.TIME, failures=0)
