"""What a board is told and what it asks. It knows no rules and holds no assignments."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Shape(Enum):
    """How many lines a seat takes, besides one for each occupant."""

    FULL = auto()
    """Its title, and an invitation while it is empty."""
    SLIM = auto()
    """Its title."""
    BARE = auto()
    """Its title, only while it is empty."""


class Standing(NamedTuple):
    """How a character does at a seat, or would."""

    name: str
    figure: str = ""
    """Such as ``+2``."""
    note: str = ""
    """A word or two, such as ``untrained`` or ``wounded``."""
    tone: Tone = Tone.PLAIN
    caption: str = ""
    """What else the move would do, such as ``takes a turn to get there``."""
    detail: str = ""
    """The arithmetic, for a tooltip."""
    is_allowed: bool = True
    """When it is not, the caption says why and the move is never made."""
    is_up: bool = False
    """It is their go."""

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
    shape: Shape = Shape.FULL
    detail: str = ""
    """For a tooltip."""


class Room(NamedTuple):
    title: str
    """Without a title or a caption, the seats stand alone."""
    seats: tuple[Seat, ...]
    caption: str = ""
    """Such as the damage there."""
    tone: Tone = Tone.PLAIN
    columns: int = 1
    """Seats abreast. A room takes as many of the board's columns."""
    detail: str = ""
    """For a tooltip."""


class Move(NamedTuple):
    name: str
    source: str | None
    """The seat that they leave. None from the roster, or when they also keep the one they have."""
    target: str | None
    """None takes them off the source."""
    onto: str = ""
    """The occupant that they were dropped on, for a seat that holds several."""


class BoardModel(Protocol):
    def rooms(self) -> Sequence[Room]: ...

    def candidates(self) -> Sequence[str]:
        """Everyone that a seat's menu offers."""

    def preview(self, move: Move) -> Standing:
        """Asked only of a move that has a target."""

    def apply(self, move: Move) -> None:
        """Make the move. The board shows it when it is next told to ``refresh``."""
