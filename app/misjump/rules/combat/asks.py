"""The choices that a battle can wait for. Each holds all that a screen needs to put it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from misjump.frozen import frozen
from misjump.rules.asks import Ask
from misjump.rules.character import Characteristic
from misjump.rules.checks import DM, total_dm
from misjump.rules.combat.answers import Action, Reassign
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Defence
from misjump.rules.combat.vessel import Split
from misjump.rules.ship import Ammunition, Role, Weapon


class Odds(NamedTuple):
    dms: tuple[DM, ...]
    chance: Fraction

    @property
    def dm(self) -> int:
        return total_dm(self.dms)


class Option(NamedTuple):
    """One thing that could be done."""

    name: str
    """The mount or the ship that it concerns, as the answer must give it."""
    title: str
    odds: Odds | None = None
    """None when it needs no check, or cannot be done."""
    why_not: str = ""
    """Empty when it can be done."""
    who: str = ""
    """Who would roll."""


class Offer(NamedTuple):
    action: Action
    title: str
    odds: Odds | None = None
    why_not: str = ""


@frozen
class ActionAsk(Ask):
    """Answered by the Action of one of its offers."""

    role: Role | None
    """None for someone with no post."""
    offers: tuple[Offer, ...]
    """Exactly the legal actions. Moves and waiting come last."""
    impossible: tuple[Offer, ...]


class Course(NamedTuple):
    """The range to one ship, and the Thrust still needed to change it."""

    other: str
    band: Band
    to_close: int | None
    """None at Adjacent."""
    to_open: int
    """From Distant, this much is an escape."""


@frozen
class ThrustAsk(Ask):
    """Answered by a Split. Docking, each gun lined up and each dodge cost 1."""

    thrust: int
    pushed: int
    """How much of ``thrust`` the Engineer found."""
    courses: tuple[Course, ...]
    docking: tuple[Option, ...]
    line_ups: tuple[Option, ...]
    dodge: Option
    take_co_pilot: Reassign | None
    """With no Co-Pilot: apply this first, and the Pilot can dodge as an extra role."""
    last_split: Split | None


class Incoming(NamedTuple):
    """One shot of a volley, or one missile as it arrives."""

    mount: str
    """Empty for a missile."""
    beams: tuple[Weapon, ...]
    missiles: Ammunition | None
    dodged: bool
    can_be_answered: bool


@frozen
class ReactionAsk(Ask):
    """Answered by a Reaction, before any of the volley is rolled. It is asked again while
    another of the shots could be answered."""

    defence: Defence
    attacker: str
    shots: tuple[Incoming, ...]
    """All that are aimed at this ship."""
    odds: Odds | None
    """None for a screen, which needs no check."""


@frozen
class PointDefenceAsk(Ask):
    """Answered by a PointDefence, at the start of a turn in which missiles will arrive."""

    missiles: int
    mounts: tuple[Option, ...]


@frozen
class SharesAsk(Ask):
    """Answered by Shares. Initiative and engineering may have only the second pool."""

    first: int
    second: int
    guns: tuple[str, ...]
    repairs_this_turn: bool


@frozen
class WoundAsk(Ask):
    """Answered by a TakeWound: END is gone, and the rest comes off STR or DEX."""

    points: int
    scores: Mapping[Characteristic, int]


@frozen
class RestoreAsk(Ask):
    """Answered by a Restore that shares out what first aid gave back."""

    points: int
    lost: Mapping[Characteristic, int]
