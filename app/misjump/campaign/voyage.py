"""Where the ship has been."""

from misjump.campaign.campaign import Campaign
from misjump.campaign.log import LogEntry
from misjump.rules.hexes import Hex

Leg = tuple[Hex, Hex]


def is_aboard(campaign: Campaign, entry: LogEntry) -> bool:
    """An entry that names no ship belongs to whichever the crew is flying."""
    return entry.ship in ("", campaign.aboard)


def trail(campaign: Campaign) -> tuple[Leg, ...]:
    """Each logged jump that took the crew's ship to another hex, oldest first."""
    return tuple(
        (jump.origin, jump.actual)
        for entry in campaign.log
        if (jump := entry.jump)
        and jump.actual is not None
        and jump.actual != jump.origin
        and is_aboard(campaign, entry)
    )
