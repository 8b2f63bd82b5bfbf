"""What a board is told and what it asks. It knows no rules and holds no assignments."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from misjump.ui.kit.tokens import Face


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Zone(Enum):
    """Where a room lies on a ship's plan."""

    BRIDGE = auto()
    MOUNTS = auto()
    QUARTERS = auto()
    STORES = auto()
    DRIVES = auto()


class Standing(NamedTuple):
    """How a character does at a seat, or would."""

    name: str
    figure: str = ""
    """Such as ``+2``."""
    note: str = ""
    """A word or two, such as ``untrained`` or ``unconscious``."""
    tone: Tone = Tone.PLAIN
    caption: str = ""
    """What else the move would do, such as ``takes a turn to get there``."""
    detail: str = ""
    """The arithmetic, for a tooltip."""
    is_allowed: bool = True
    """When it is not, the caption says why and the move is never made."""
    is_up: bool = False
    """It is their go."""
    role: str = ""
    """What they do there, such as ``Medic``."""
    wounds: int = 0
    """Points lost."""
    is_working: bool = True
    has_acted: bool = False
    """They have had this turn's go."""
    is_extra: bool = False
    """They would hold it as well as another post."""

    @property
    def verdict(self) -> str:
        return f"{self.figure} {self.note}".strip()

    @property
    def in_full(self) -> str:
        return ", ".join(filter(None, (self.verdict, self.caption)))


class Seat(NamedTuple):
    id: str
    """Unique on its board."""
    title: str
    occupants: tuple[Standing, ...] = ()
    caption: str = ""
    tone: Tone = Tone.PLAIN
    """The caption's."""
    is_floor: bool = False
    """It is the room itself, which holds any number, and not one post in it."""


class Room(NamedTuple):
    title: str
    seats: tuple[Seat, ...]
    zone: Zone = Zone.STORES
    contents: str = ""
    """Such as its weapons."""
    damage: str = ""
    """In a word or two."""
    tone: Tone = Tone.PLAIN
    level: float | None = None
    """How full it is, from 0 to 1, if it is a tank."""
    detail: str = ""
    """For a tooltip."""
    name: str = ""
    """As the rules know it."""
    hits: int = 0
    """Marked with a ``!`` each, where there is no room for ``damage``."""


class Move(NamedTuple):
    name: str
    source: str | None
    """The seat that they leave. None when they have none, or also keep the one they have."""
    target: str | None
    """None takes them off the source."""


class BoardModel(Protocol):
    def rooms(self) -> Sequence[Room]: ...

    def candidates(self) -> Sequence[str]:
        """Everyone that a seat's menu offers."""

    def face(self, name: str) -> Face: ...

    def preview(self, move: Move) -> Standing:
        """Asked only of a move that has a target."""

    def apply(self, move: Move) -> None:
        """Make the move. The board shows it when it is next told to ``refresh``."""
