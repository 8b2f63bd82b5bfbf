"""Where the ship has been."""

from collections.abc import Iterable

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
    return _legs(campaign, campaign.log)


def trail_after(before: Campaign, legs: tuple[Leg, ...], campaign: Campaign) -> tuple[Leg, ...]:
    """The trail, given that of an earlier campaign: most edits touch only the end of the log."""
    old, new = before.log, campaign.log
    shared = min(len(old), len(new))
    if before.aboard != campaign.aboard or old[:shared] != new[:shared]:
        return trail(campaign)
    kept = len(legs) - len(_legs(before, old[shared:]))
    return legs[:kept] + _legs(campaign, new[shared:])


def _legs(campaign: Campaign, entries: Iterable[LogEntry]) -> tuple[Leg, ...]:
    return tuple(
        (jump.origin, jump.actual)
        for entry in entries
        if (jump := entry.jump)
        and jump.actual is not None
        and jump.actual != jump.origin
        and is_aboard(campaign, entry)
    )
