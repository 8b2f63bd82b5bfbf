"""The exact chance of each outcome of a jump, from its start or from any point in it."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache

from misjump.rules.asks import Adjustment
from misjump.rules.checks import Check, Grade, total_dm
from misjump.rules.dice import Dice, Throw
from misjump.rules.jump import stations
from misjump.rules.jump.asks import Choice, ChoiceAsk, JumpAsk
from misjump.rules.jump.passage import RollNeededError
from misjump.rules.jump.plan import station_dms
from misjump.rules.jump.procedure import Jump, apply, pending
from misjump.rules.jump.ruleset import Outcome
from misjump.rules.jump.stations import End, Step
from misjump.rules.jump.unattended import USUAL_RETRIES, usual_choice
from misjump.rules.jump.weights import chances_of, weights_of
from misjump.rules.posts import Station

Odds = Mapping[Outcome, Fraction]
"""Every outcome, in the order of Outcome. They sum to 1."""

_Ends = dict[tuple[End, int], int]
"""Weights, by how a station finishes and the task chain DM that is then in force."""


def odds(jump: Jump, retries: int = USUAL_RETRIES) -> Odds:
    """For a crew that always tries the catch, and retries so often at each station."""
    chances = dict.fromkeys(Outcome, Fraction())
    for outcome, chance in _onward(jump, retries):
        chances[outcome] += chance
    return chances


def odds_by_choice(jump: Jump, retries: int = USUAL_RETRIES) -> dict[Choice, Odds]:
    """The odds after each answer to the choice that is pending; empty if none is."""
    ask = pending(jump)
    choices = ask.choices if isinstance(ask, ChoiceAsk) else ()
    return {choice: odds(apply(jump, choice), retries) for choice in choices}


def risk(chances: Odds) -> Fraction:
    """The chance of anything but arriving."""
    return 1 - chances[Outcome.ARRIVED]


def _onward(jump: Jump, retries: int) -> list[tuple[Outcome, Fraction]]:
    """Plays the procedure itself as far as an attempt that the referee has not touched."""
    if jump.station is None:
        try:
            return [(jump.passage.outcome(), Fraction(1))]
        except RollNeededError:
            pass
    elif jump.stations.step in (Step.TIME, Step.ATTEMPT) and jump.adjustment == Adjustment():
        return _through_stations(jump, retries)
    ask = pending(jump)
    assert ask is not None
    return [
        (outcome, chance * later)
        for after, chance in _branches(jump, ask, retries)
        for outcome, later in _onward(after, retries)
    ]


def _branches(jump: Jump, ask: JumpAsk, retries: int) -> list[tuple[Jump, Fraction]]:
    if isinstance(ask, ChoiceAsk):
        return [(apply(jump, usual_choice(ask, retries)), Fraction(1))]
    if ask.incidental:
        return [(apply(jump, Throw(ask.dice.count)), Fraction(1))]
    merged: dict[object, tuple[Jump, Fraction]] = {}
    for total, chance in ask.dice.chances().items():
        after = apply(jump, Throw(total))
        key = after.stations if ask.station else total
        merged[key] = after, chance + (merged[key][1] if key in merged else 0)
    return list(merged.values())


def _through_stations(jump: Jump, retries: int) -> list[tuple[Outcome, Fraction]]:
    at = jump.stations
    going = {(at.ends, at.chain_dm): 1}
    finished: dict[tuple[End, ...], int] = {}
    for station in tuple(Station)[len(at.ends) :]:
        failures = at.failures if station is at.station else 0
        attempts = range(failures, max(failures, retries) + 1)
        dms = [total_dm(station_dms(jump.rules, jump.plan, station, 0, n)) for n in attempts]
        # Every way that the dice can fall, for an attempt and a catch each time.
        whole = sum(_ways(jump.rules.check.dice).values()) ** (2 * len(attempts))
        chain_dms = {chain_dm for _, chain_dm in going}
        worked = {dm: _station_ends(jump, station, dm, dms, whole) for dm in chain_dms}
        finished = defaultdict(int, {ends: weight * whole for ends, weight in finished.items()})
        before, going = going, defaultdict(int)
        for (ends, chain_dm), weight in before.items():
            for (end, passed_on), share in worked[chain_dm].items():
                if end is End.ABORTED or station is Station.ENGINEER:
                    finished[*ends, end] += weight * share
                else:
                    going[(*ends, end), passed_on] += weight * share
    return _outcomes(jump, finished)


def _outcomes(
    jump: Jump, finished: Mapping[tuple[End, ...], int]
) -> list[tuple[Outcome, Fraction]]:
    table = jump.rules.engineer_mishap
    rows = _ways(table.dice)
    decided: dict[Outcome | None, int] = defaultdict(int)
    for ends, weight in finished.items():
        decided[stations.outcome_of(ends)] += weight
    weights = {outcome: decided[outcome] * sum(rows.values()) for outcome in Outcome}
    for total, ways in rows.items():
        weights[table.row(total)] += decided[None] * ways
    return list(chances_of(weights).items())


def _station_ends(jump: Jump, station: Station, chain_dm: int, dms: list[int], whole: int) -> _Ends:
    """Shares out ``whole``, which the dice must divide exactly at every throw. ``dms`` has the
    total on each attempt that the crew would make, but for the task chain."""
    rules, first = jump.rules, station is Station.ASTROGATION
    catches = stations.may_catch(rules, jump.plan, station)
    falls = sum(_ways(rules.check.dice).values())
    ends: _Ends = defaultdict(int)
    trying = whole
    for own in dms:
        dm = own if first else own + chain_dm
        grades = _grades(rules.check, dm)
        throws = _chained(jump, dm) if first else {(g, chain_dm): n for g, n in grades.items()}
        again = 0
        for (grade, passed_on), ways in throws.items():
            weight = trying // falls * ways
            if grade is Grade.SUCCESS:
                ends[End.SUCCESS, passed_on] += weight
            elif not stations.leaves_mishap(rules, grade):
                again += weight
            elif not catches:
                ends[End.MISHAP, passed_on] += weight
            else:
                again += weight // falls * grades[Grade.SUCCESS]
                ends[End.MISHAP, passed_on] += weight // falls * grades[Grade.FAILURE]
                ends[End.DISASTER, passed_on] += weight // falls * grades[Grade.CRITICAL_FAILURE]
        if not (trying := again):
            break
    ends[End.ABORTED, chain_dm] = trying
    return {end: weight for end, weight in ends.items() if weight}


def _chained(jump: Jump, dm: int) -> dict[tuple[Grade, int], int]:
    """Astrogation's throws, by their grade and the DM that they give the other two."""
    check = jump.rules.check
    throws: dict[tuple[Grade, int], int] = defaultdict(int)
    for total, ways in _ways(check.dice).items():
        grade = check.grade(total, dm)
        throws[grade, stations.chain_dm_from(jump.rules, grade, check.effect(total, dm))] += ways
    return throws


@lru_cache(maxsize=256)
def _grades(check: Check, dm: int) -> Mapping[Grade, int]:
    throws = dict.fromkeys(Grade, 0)
    for total, ways in _ways(check.dice).items():
        throws[check.grade(total, dm)] += ways
    return throws


@cache
def _ways(dice: Dice) -> Mapping[int, int]:
    return weights_of(dice.chances())
