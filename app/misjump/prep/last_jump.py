"""Whether the ship is still where a jump that went wrong has left it."""

import re

from misjump.campaign.campaign import Campaign
from misjump.campaign.log import LogEntry
from misjump.campaign.read_aloud import Reading
from misjump.campaign.voyage import is_aboard
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result
from misjump.rules.words import clipped

_LONGEST_NOTE = 600
_NO_NOTE = re.compile(r"(Prepared as [^.]*\.)?")
"""A prepared misjump leaves its name in the log's notes, even with nothing written of it."""


def last_misjump(campaign: Campaign) -> Result | None:
    """The misjump that the ship is in, or that left it where it lies."""
    came = campaign.transit.result if campaign.transit else _jump_to_here(campaign)
    return came if came and came.is_off_course else None


def where_astray(campaign: Campaign) -> Hex | None:
    """Where the ship lies, if its last jump was meant to end somewhere else."""
    came = _jump_to_here(campaign)
    return came.actual if came and came.actual != came.intended else None


def arrival_note(campaign: Campaign) -> Reading | None:
    """What the referee wrote of the misjump that left the ship here, and of what it has found."""
    entry = None if campaign.transit else entry_to_here(campaign)
    efforts = campaign.survival.efforts
    is_found = efforts and efforts.find and efforts.at == campaign.ship_hex
    find = campaign.plans.fuel.get(efforts.at) if efforts and is_found else None
    notes = [entry.notes] if entry and entry.jump and entry.jump.is_off_course else []
    notes += [f"The {find.kind}: {find.notes}"] if find and find.notes else []
    lines = tuple(clipped(note, _LONGEST_NOTE) for note in notes if not _NO_NOTE.fullmatch(note))
    return Reading("The players don't see this", lines) if lines else None


def _jump_to_here(campaign: Campaign) -> Result | None:
    entry = entry_to_here(campaign)
    return entry.jump if entry else None


def entry_to_here(campaign: Campaign) -> LogEntry | None:
    """The ship's last logged jump, unless it has been moved since."""
    entries = (each for each in reversed(campaign.log) if each.jump and is_aboard(campaign, each))
    last, ship = next(entries, None), campaign.ship
    return last if last and last.jump and ship and last.jump.actual == ship.position else None
