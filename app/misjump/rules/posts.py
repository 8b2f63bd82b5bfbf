"""Who does what aboard a ship."""

from collections.abc import Mapping
from typing import NamedTuple

from misjump.rules.ship import Role


class Post(NamedTuple):
    """A battle role and where it is worked."""

    role: Role
    room: str = ""
    """A Gunner's mount, or the room of an Engineer or a Medic. Empty on the bridge."""


BattleRoles = Mapping[str, tuple[Post, ...]]
"""By character's name: their own post first, then any extra ones."""
