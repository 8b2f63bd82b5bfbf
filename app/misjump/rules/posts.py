"""Who does what aboard a ship."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, NamedTuple

from misjump.fields import CrewName, Kept
from misjump.rules.ship import Role


class Station(StrEnum):
    """A job in a jump. A procedure says which of them it uses."""

    ASTROGATION = "astrogation"
    PILOT = "pilot"
    ENGINEER = "engineer"


class Post(NamedTuple):
    """A battle role and where it is worked."""

    role: Role
    room: str = ""
    """A Gunner's mount, or the room of an Engineer or a Medic. Empty on the bridge."""


Posts = Annotated[tuple[Post, ...], Kept.ONE_LINE]
BattleRoles = Mapping[CrewName, Posts]
"""By character's name: their own post first, then any extra ones."""
