"""What the referee asks of a voyage."""

from enum import StrEnum
from typing import Annotated

from misjump.fields import Between
from misjump.frozen import frozen
from misjump.rules.hexes import Hex


class Goal(StrEnum):
    FEWEST_JUMPS = "fewest jumps"
    LEAST_RISK = "least risk"
    LEAST_COST = "least fuel cost"


@frozen
class VoyageRequest:
    waypoints: tuple[Hex, ...] = ()
    """In order, both ends included. A waypoint is never avoided."""
    goal: Goal = Goal.FEWEST_JUMPS
    avoid_worlds: frozenset[Hex] = frozenset()
    avoid_amber: bool = False
    avoid_red: bool = False
    avoid_allegiances: frozenset[str] = frozenset()
    """Codes. A polity's, such as ``Zh``, covers its parts, such as ``ZhCo``."""
    count_fuel: bool = True
    """The least fuel cost counts it regardless."""
    empty_hexes: bool = False
    """Stop in them, if the ruleset allows it."""
    anomalies: bool = False
    """Stop at them."""
    keep_maintained: bool = True
    """The drive falls no further overdue on the way."""
    days_at_stops: Annotated[int, Between(0, 365)] = 0
    """At each stop between the ends; refuelling fits inside them."""
