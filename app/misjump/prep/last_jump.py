"""Whether the ship is still where a jump that went wrong has left it."""

import re

from misjump.campaign.campaign import Campaign
from misjump.campaign.read_aloud import Reading
from misjump.campaign.voyage import entry_to_here
from misjump.rules.jump.result import Result
from misjump.rules.words import clipped

_LONGEST_NOTE = 600
_NO_NOTE = re.compile(r"(Prepared as [^.]*\.)?")
"""A prepared misjump leaves its name in the log's notes, even with nothing written of it."""


def last_misjump(campaign: Campaign) -> Result | None:
    """The misjump that the ship is in, or that left it where it lies."""
    entry = campaign.transit.entry if campaign.transit else entry_to_here(campaign)
    came = entry.jump if entry else None
    return came if came and came.is_off_course else None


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
