"""Where the ship has been."""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not

from misjump.campaign.campaign import Campaign
from misjump.campaign.log import LogEntry
from misjump.campaign.survival_events import ORDERS, Incident
from misjump.rules.calendar import DAY, HOUR, Date
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result

Leg = tuple[Hex, Hex]


def is_aboard(campaign: Campaign, entry: LogEntry) -> bool:
    """An entry that names no ship belongs to whichever the crew is flying."""
    return entry.ship in ("", campaign.aboard)


def ended_on(entry: LogEntry) -> Date:
    """Of a jump, with the flight in that it made unasked."""
    came = entry.jump
    minutes = came.hours_in_jump * HOUR + came.days_to_fly_in * DAY + came.minutes_in if came else 0
    return entry.date.after(minutes)


def latest_news(campaign: Campaign) -> LogEntry | None:
    """The last entry, passing over any orders just given to a stranded crew."""
    for entry in reversed(campaign.log):
        is_order = isinstance(entry.event, Incident) and entry.event.what in ORDERS
        if entry.date != campaign.date or not is_order:
            return entry
    return None


def just_ended(campaign: Campaign) -> Result | None:
    """The ship's last jump, until anything else is logged or any time passes."""
    last = latest_news(campaign)
    if not (last and last.jump and is_aboard(campaign, last) and campaign.date == ended_on(last)):
        return None
    return last.jump if last.jump.actual == campaign.ship_hex else None


def entry_to_here(campaign: Campaign) -> LogEntry | None:
    """The ship's last logged jump, unless it has been moved since."""
    entries = (each for each in reversed(campaign.log) if each.jump and is_aboard(campaign, each))
    last, ship = next(entries, None), campaign.ship
    return last if last and last.jump and ship and last.jump.actual == ship.position else None


def where_astray(campaign: Campaign) -> Hex | None:
    """Where the ship lies, if its last jump was meant to end somewhere else."""
    entry = entry_to_here(campaign)
    came = entry.jump if entry else None
    return came.actual if came and came.actual != came.intended else None


def trail(campaign: Campaign) -> tuple[Leg, ...]:
    """Each logged jump that took the crew's ship to another hex, oldest first."""
    return Trail().follow(campaign)


class Trail:
    """Reads only the part of the log that an edit has changed."""

    def __init__(self) -> None:
        self._log: tuple[LogEntry, ...] = ()
        self._aboard = ""
        self._legs: list[Leg | None] = []
        """One for each entry."""

    def follow(self, campaign: Campaign) -> tuple[Leg, ...]:
        old, new = self._log, campaign.log
        start = end = 0
        if campaign.aboard == self._aboard:
            start = _shared(old, new)
            end = _shared(old[start:][::-1], new[start:][::-1])
        changed = new[start : len(new) - end]
        self._legs[start : len(old) - end] = [_leg(campaign, entry) for entry in changed]
        self._log, self._aboard = new, campaign.aboard
        return tuple(filter(None, self._legs))


def _shared(old: Sequence[LogEntry], new: Sequence[LogEntry]) -> int:
    """How many entries both begin with."""
    return next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))


def _leg(campaign: Campaign, entry: LogEntry) -> Leg | None:
    jump = entry.jump
    if jump and jump.actual and jump.actual != jump.origin and is_aboard(campaign, entry):
        return jump.origin, jump.actual
    return None
