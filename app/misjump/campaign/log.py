"""The campaign's memory: what happened, and what the referee has written on the map."""

from enum import StrEnum
from typing import Annotated

from misjump.campaign.events import Event
from misjump.fields import Form, Kept, Key
from misjump.frozen import frozen
from misjump.rules.calendar import DAY, HOUR, Date
from misjump.rules.jump.result import Result


@frozen
class LogEntry:
    date: Date
    """For a jump, when the drive fired or the crew gave up."""
    text: str = ""
    """The referee's own words, which the players may read. They replace the program's."""
    name: str = ""
    """What the players call a misjump."""
    notes: str = ""
    """The referee's own; never shown to the players."""
    ship: str = ""
    jump: Result | None = None
    rules: str = ""
    """The name of the ruleset that the jump was played by."""
    rolls: Annotated[tuple[str, ...], Form("lines")] = ()
    """A line for each, with its dice, DMs and target as they were then."""
    event: Annotated[Event | None, Kept.ONE_LINE] = None
    old_text: str = ""
    """As format 1 kept it. The program may have written it, and named a secret in it."""

    @property
    def listed_on(self) -> Date:
        """A jump is listed by when it came out, which both the referee and the players know."""
        return self.date.after(self.jump.hours_in_jump * HOUR) if self.jump else self.date


class Stage(StrEnum):
    IN_JUMP = "in jump"
    EMERGED = "emerged"
    """The crew knows that the jump is over, but not yet where they are."""


@frozen
class Transit:
    """A jump that the referee has made and the players have yet to see the end of."""

    entry: LogEntry
    """It joins the log once all is revealed."""
    stage: Annotated[Stage, Kept.REQUIRED] = Stage.IN_JUMP

    @property
    def result(self) -> Result:
        if self.entry.jump is None:
            raise ValueError("a transit needs a jump")
        return self.entry.jump

    @property
    def emerges(self) -> Date:
        return self.entry.listed_on

    def whole_days_at(self, now: Date) -> int:
        """Since the drive fired."""
        return max(0, (now.minutes - self.entry.date.minutes) // DAY)


@frozen
class Note:
    text: str
    is_secret: Annotated[bool, Key("secret"), Kept.ALWAYS] = True
