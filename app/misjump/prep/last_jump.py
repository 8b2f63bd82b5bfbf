"""Whether the ship is still where a jump that went wrong has left it."""

from misjump.campaign.campaign import Campaign
from misjump.campaign.voyage import is_aboard
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result


def last_misjump(campaign: Campaign) -> Result | None:
    """The misjump that the ship is in, or that left it where it lies."""
    came = campaign.transit.result if campaign.transit else _jump_to_here(campaign)
    return came if came and came.is_off_course else None


def where_astray(campaign: Campaign) -> Hex | None:
    """Where the ship lies, if its last jump was meant to end somewhere else."""
    came = _jump_to_here(campaign)
    return came.actual if came and came.actual != came.intended else None


def _jump_to_here(campaign: Campaign) -> Result | None:
    """The ship's last logged jump, unless it has been moved since."""
    jumps = (entry.jump for entry in reversed(campaign.log) if is_aboard(campaign, entry))
    last, ship = next(filter(None, jumps), None), campaign.ship
    return last if last and ship and last.actual == ship.position else None
