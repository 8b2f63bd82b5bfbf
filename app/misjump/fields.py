"""What a dataclass can say, in ``Annotated``, about how one of its fields is kept in a file.

``files.converter`` reads and writes by these. With none, a field's key is its name, and it is
left out when it has its default. So in a released format, a renamed field needs a Key, and a
default may never change.
"""

from enum import Enum, auto
from typing import Annotated

from misjump.frozen import frozen

MOST_COUNT = 10**9


@frozen
class Key:
    name: str


@frozen
class Between:
    least: float | None
    most: float | None = None


@frozen
class Among:
    choices: tuple[str, ...] | str
    """The choices, or the name under which a record around this one offers them."""


@frozen
class Form:
    """It is not written as its type usually is, but by the converter's form of this name."""

    name: str


class Kept(Enum):
    REQUIRED = auto()
    """A file must give it, though it has a default in the program."""
    ALWAYS = auto()
    """Written even when it has its default, for a reader of the file to see."""
    NEVER = auto()
    """Not in the file. Without a default, it is None until its record's check fills it in."""
    MERGED = auto()
    """Its keys stand among those of the record that holds it."""
    ONE_LINE = auto()
    """Written on one line; of a list of records, each is."""
    NOT_BLANK = auto()
    NO_ZEROES = auto()
    """Of a mapping of counts: a zero is the same as no row."""
    BY_NAME = auto()
    """A list of records whose names differ, whatever the case. A dict has them as its keys."""


Name = Annotated[str, Kept.NOT_BLANK]
Count = Annotated[int, Between(0, MOST_COUNT)]
Tons = Annotated[float, Between(0, MOST_COUNT)]
Positive = Annotated[int, Between(1)]
Modifier = Annotated[int, Between(-99, 99)]
PerCent = Annotated[int, Between(0, 100)]
# Names that must be those of something else in the same file.
CrewName = Annotated[str, Among("crew")]
ShipName = Annotated[str, Among("ships")]
MountName = Annotated[str, Among("mounts")]
PartName = Annotated[str, Among("parts")]
