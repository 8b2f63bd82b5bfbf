"""A jump before anyone rolls: its course, conditions and crew."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Protocol

from misjump.fields import Kept, Key
from misjump.frozen import frozen
from misjump.rules.checks import DM
from misjump.rules.hexes import Hex
from misjump.rules.posts import Station
from misjump.rules.ship import Service


class Chart(Protocol):
    """What the rules need to know of the map."""

    def world_at(self, hex_: Hex) -> object | None: ...

    def nearest_systems(self, hex_: Hex) -> list[Hex]: ...


@frozen
class Operator:
    name: str = ""
    dms: tuple[DM, ...] = ()
    """Their own: characteristic and skill, or the penalty for lacking it."""
    trained: bool = True


@frozen
class Conditions:
    months_overdue: int = 0
    unrefined_fuel: bool = False
    """In a drive that is not built for it."""
    inside_diameters: int | None = None
    """100 or 10."""
    drive_hits: int = 0
    service: Service = Service.CIVILIAN
    plot_age: int | None = None
    """Months out of date, of a plot that was bought or made beforehand; None without one."""
    has_whole_months: Annotated[bool, Kept.NEVER] = False
    """The months overdue were given as such, and not counted from a date."""
    under_fire: bool = False
    """It is made out of a battle, so no flight out comes first."""


@frozen
class Drive:
    """What limits the ship. Fuel counts only when both it and the tonnage are known."""

    rating: int
    tons: float | None = None
    fuel: float | None = None
    is_wreck: bool = False


@frozen
class Plan:
    origin: Annotated[Hex, Key("from")]
    destination: Annotated[Hex, Key("to")]
    operators: Mapping[Station, Operator] = field(default_factory=dict)
    conditions: Conditions = Conditions()
    drive: Drive | None = None

    @property
    def course(self) -> Hex:
        return self.destination.minus(self.origin)

    @property
    def parsecs(self) -> int:
        """A jump inside one hex counts as 1."""
        return max(1, self.course.length)

    def operator(self, station: Station) -> Operator:
        return self.operators.get(station, Operator())
