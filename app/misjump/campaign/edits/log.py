"""Entries written, corrected and deleted. None of this moves the ship or the date."""

from collections.abc import Iterable
from dataclasses import replace

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.events import Event
from misjump.campaign.log import LogEntry
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate
from misjump.rules.jump.outcomes import GETS_THERE, STAYS, Outcome
from misjump.rules.jump.passage import OFF_THE_MARK
from misjump.rules.jump.result import Result

OPEN_ENDED = (Outcome.ASTROGATION_MISHAP, Outcome.MISDIRECTED, Outcome.DISASTER)
"""The outcomes that do not themselves say where the ship came out."""


def logged(campaign: Campaign, event: Event, rolls: Iterable[str] = ()) -> Campaign:
    entry = LogEntry(campaign.date, ship=campaign.aboard, rolls=tuple(rolls), event=event)
    return replace(campaign, log=(*campaign.log, entry))


def write_entry(campaign: Campaign, entry: LogEntry) -> Edit:
    return Edit("Write a log entry", replace(campaign, log=_in_order(campaign.log, entry)))


def correct_entry(campaign: Campaign, index: int, entry: LogEntry) -> Edit:
    """It keeps its place unless its date has changed."""
    if entry.date == campaign.log[index].date:
        return Edit("Correct a log entry", _with_entry(campaign, index, entry))
    rest = delete_entry(campaign, index).campaign.log
    return Edit("Correct a log entry", replace(campaign, log=_in_order(rest, entry)))


def delete_entry(campaign: Campaign, index: int) -> Edit:
    log = campaign.log[:index] + campaign.log[index + 1 :]
    return Edit("Delete a log entry", replace(campaign, log=log))


def name_entry(campaign: Campaign, index: int, name: str) -> Edit:
    named = _with_entry(campaign, index, replace(campaign.log[index], name=name))
    return Edit("Name a log entry", named, merges=f"log name {index}")


def annotate_entry(campaign: Campaign, index: int, notes: str) -> Edit:
    noted = _with_entry(campaign, index, replace(campaign.log[index], notes=notes))
    return Edit("Notes on a log entry", noted, merges=f"log notes {index}")


def jump_by_hand(
    outcome: Outcome, origin: Hex, intended: Hex, actual: Hex | None, was: Result | None = None
) -> Result:
    """A jump as the referee says it went, with as much of ``was`` as can still be true."""
    actual = _landing(outcome, origin, intended, actual)
    old = was or Result(outcome, origin, intended, actual)
    has_same_course = (old.outcome, old.origin, old.intended) == (outcome, origin, intended)
    if was and has_same_course and was.actual == actual:
        return was
    has_flown = outcome not in STAYS
    came = Result(
        outcome,
        origin,
        intended,
        actual,
        old.minutes_to_prepare,
        old.hours_in_jump if has_flown else 0,
        fuel_spent=has_flown,
        misdirection=old.misdirection if has_same_course else None,
        placed=outcome is Outcome.MISDIRECTED,
    )
    if outcome in (Outcome.ASTROGATION_MISHAP, Outcome.INACCURATE):
        is_still_true = old.outcome is outcome and old.emergence
        return replace(came, emergence=old.emergence if is_still_true else OFF_THE_MARK)
    if outcome is Outcome.DISASTER:
        fate = {None: Fate.LOST, origin: Fate.DAMAGED}.get(actual, Fate.OFF_COURSE)
        return replace(came, fate=fate, drive_hits=old.drive_hits, placed=fate is Fate.OFF_COURSE)
    return came


def _landing(outcome: Outcome, origin: Hex, intended: Hex, actual: Hex | None) -> Hex | None:
    if outcome not in OPEN_ENDED:
        return intended if outcome in GETS_THERE else origin
    if actual is None and outcome is not Outcome.DISASTER:
        raise BadInputError("Say where the ship came out")
    return actual


def _with_entry(campaign: Campaign, index: int, entry: LogEntry) -> Campaign:
    return replace(campaign, log=(*campaign.log[:index], entry, *campaign.log[index + 1 :]))


def _in_order(log: tuple[LogEntry, ...], entry: LogEntry) -> tuple[LogEntry, ...]:
    """After the last entry that is no later. A log edited by hand need not be sorted."""
    at = len(log)
    while at and log[at - 1].date > entry.date:
        at -= 1
    return (*log[:at], entry, *log[at:])
