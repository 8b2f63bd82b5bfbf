"""The campaign's memory: what happened, and what the referee has written on the map."""

from dataclasses import dataclass
from enum import StrEnum

from misjump.rules.calendar import HOUR, Date
from misjump.rules.jump.result import Result


@dataclass(frozen=True)
class LogEntry:
    date: Date
    """For a jump, when the drive fired or the crew gave up."""
    text: str
    name: str = ""
    """What the players call a misjump."""
    notes: str = ""
    """The referee's own; never shown to the players."""
    ship: str = ""
    jump: Result | None = None
    rolls: tuple[str, ...] = ()
    """A line for each, with its dice, DMs and target as they were then."""


class Stage(StrEnum):
    IN_JUMP = "in jump"
    EMERGED = "emerged"
    """The crew knows that the jump is over, but not yet where they are."""


@dataclass(frozen=True)
class Transit:
    """A jump that the referee has made and the players have yet to see the end of."""

    entry: LogEntry
    """It joins the log once all is revealed."""
    stage: Stage = Stage.IN_JUMP

    @property
    def result(self) -> Result:
        if self.entry.jump is None:
            raise ValueError("a transit needs a jump")
        return self.entry.jump

    @property
    def emerges(self) -> Date:
        return self.entry.date.after(self.result.hours_in_jump * HOUR)


@dataclass(frozen=True)
class Note:
    text: str
    is_secret: bool = True
