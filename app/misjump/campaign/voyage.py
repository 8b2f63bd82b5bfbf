"""Where the ship has been."""

from collections.abc import Iterable

from misjump.campaign.campaign import Campaign
from misjump.campaign.log import LogEntry
from misjump.rules.hexes import Hex

Leg = tuple[Hex, Hex]


def is_aboard(campaign: Campaign, entry: LogEntry) -> bool:
    """An entry that names no ship belongs to whichever the crew is flying."""
    return entry.ship in ("", campaign.aboard)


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
