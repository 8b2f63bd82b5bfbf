"""What a battle records as it goes, from which its news and pictures are made."""

from enum import StrEnum
from typing import NamedTuple

from misjump.fields import Count, ShipName


class OldReport(NamedTuple):
    """One attack in one line, as format 1 kept it."""

    turn: int
    ship: str
    text: str


class Happened(StrEnum):
    """What an Event's ``ship`` did or suffered, and what its other fields then hold."""

    FIRED = "fired"
    """``who`` fired ``part`` at ``other``, and ``amount`` beams hit."""
    LAUNCHED = "launched"
    """``who`` launched ``amount`` missiles from ``part`` at ``other``."""
    MISSILE = "missile arrived"
    """One of its missiles reached ``other``. ``amount`` is 1 for a hit."""
    SHOT_DOWN = "shot down"
    """``who`` stopped a missile of ``other``'s."""
    STRUCK = "struck"
    """``amount`` hits fell on ``part``, as the location table names it."""
    WORN = "worn"
    """``part``, its hull, structure or armour, fell by ``amount`` to ``left``."""
    DAMAGED = "damaged"
    """``part`` took a hit, and now has ``amount``."""
    MENDED = "mended"
    """``who`` patched ``part``."""
    HURT = "hurt"
    """``who`` lost ``amount`` points, or got them back if it is negative. ``part`` is ``dead``,
    ``unconscious`` or empty. On a ship in brief, ``who`` is empty."""
    IRRADIATED = "irradiated"
    """``who`` took ``amount`` rads."""
    RANGE = "range"
    """Its range to ``other`` became ``part``, or empty beyond reach. ``amount`` is 1 if nearer."""
    JOINED = "joined"
    """It came into the fight."""
    LEFT = "left"
    """It left the fight, with the Status ``part``."""


class Event(NamedTuple):
    """One thing to draw, and to tell in the turn's report."""

    turn: Count
    kind: Happened
    ship: ShipName
    other: str = ""
    who: str = ""
    part: str = ""
    amount: int = 0
    left: Count = 0


class Verdict(NamedTuple):
    """How a roll of the players' went, or how their Pilot spent the Thrust."""

    turn: Count
    events: Count
    """How many the turn had had once it was made."""
    who: str
    title: str
    working: str
    text: str
