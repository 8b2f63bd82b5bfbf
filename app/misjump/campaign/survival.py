"""What a campaign keeps of the crew's power and air, and of their efforts to get out of a hex."""

from dataclasses import field
from typing import Annotated

from misjump.fields import Between, Count, Modifier
from misjump.frozen import frozen
from misjump.rules.asks import Adjustment
from misjump.rules.calendar import Date
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.rules.upkeep import Power

Minutes = Annotated[int, Between(0)]


@frozen
class Find:
    """Fuel that the crew has found, and has yet to load."""

    kind: FindKind
    au: Annotated[int, Between(0, 9999)] | None = None
    """None until it is rolled."""
    flight_left: Minutes | None = None
    """None until the ship sets out, and 0 once it is alongside."""
    rolls: tuple[str, ...] = ()
    """For the log, once it is known how far off it is."""


@frozen
class DistressCall:
    to: Hex
    sent: Date
    rescue: Date | None = None
    """The referee's secret. None if nobody is coming."""


@frozen
class Efforts:
    """They end when the ship leaves the hex. Until then, any secret fuel there must be found."""

    at: Hex
    search_left: Minutes | None = None
    """Until the next roll; None while nobody is searching."""
    searcher: str = ""
    """The referee's choice, in place of the best."""
    find: Find | None = None
    call: DistressCall | None = None


@frozen
class Revival:
    names: tuple[str, ...]
    """Those who wait to be woken. The rest is about the first."""
    aid: Modifier | None = None
    """From the medic's roll, where the sleeper rolls next."""
    failed: bool = False
    rolls: tuple[str, ...] = ()


@frozen
class Survival:
    power: Power = Power.NORMAL
    part_burnt: Count = 0
    """Of the kilogram now burning, so that short steps add up to a long one."""
    plant_stopped: bool = False
    """The referee has let the tank run dry. Any fuel starts it again."""
    unpowered: Minutes = 0
    air_used: Minutes = 0
    """Person-minutes."""
    without_life_support: Minutes = 0
    efforts: Efforts | None = None
    revival: Revival | None = None
    has_rescuers: bool = False
    """Their medic is at hand until the last sleeper is up."""
    adjustment: Adjustment = field(default_factory=Adjustment)
    """To the roll that is waiting."""
