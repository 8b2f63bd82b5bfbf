"""A ship: how it is built, what it carries, and what has been done to it."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from typing import Annotated

from misjump.fields import MOST_COUNT, Between, Count, Kept, Modifier, Name, PartName, PerCent, Tons
from misjump.frozen import frozen
from misjump.rules.calendar import Date
from misjump.rules.hexes import Place
from misjump.rules.spot import IN_PORT, Site, Spot

MOST_JUMP = 36
"""The highest rating that a ship or house rules may give."""
MOST_HITS = 3
"""That any system or mount can take."""


class Service(StrEnum):
    CIVILIAN = "civilian"
    NAVAL = "naval"
    SCOUT = "scout"


class MountKind(StrEnum):
    TURRET = "turret"
    BAY = "bay"


class Weapon(StrEnum):
    PULSE_LASER = "pulse laser"
    BEAM_LASER = "beam laser"
    PARTICLE_BEAM = "particle beam"
    FUSION_GUN = "fusion gun"
    MESON_GUN = "meson gun"
    MISSILE_RACK = "missile rack"
    SANDCASTER = "sandcaster"


class Ammunition(StrEnum):
    MISSILES = "missiles"
    SMART_MISSILES = "smart missiles"
    NUCLEAR_MISSILES = "nuclear missiles"
    SAND = "sand canisters"


Magazine = Annotated[Mapping[Ammunition, Count], Kept.ONE_LINE]


class Screen(StrEnum):
    MESON_SCREEN = "meson screen"
    NUCLEAR_DAMPER = "nuclear damper"


class System(StrEnum):
    """What a hit can damage, besides a mount, the armour, the hull and the structure."""

    BRIDGE = "bridge"
    SENSORS = "sensors"
    M_DRIVE = "m-drive"
    J_DRIVE = "j-drive"
    POWER_PLANT = "power plant"
    FUEL = "fuel"
    HOLD = "hold"


class Role(StrEnum):
    """A job in a battle."""

    CAPTAIN = "captain"
    PILOT = "pilot"
    CO_PILOT = "co-pilot"
    ENGINEER = "engineer"
    GUNNER = "gunner"
    MEDIC = "medic"
    SENSORS = "sensors"


@frozen
class Mount:
    name: Name
    """Unique on its ship, and no System's name."""
    kind: MountKind = MountKind.TURRET
    weapons: tuple[Weapon, ...] = ()


@frozen
class Damage:
    hull: Count = 0
    structure: Count = 0
    armour: Count = 0
    hits: Annotated[Mapping[PartName, Count], Kept.NO_ZEROES, Kept.ONE_LINE] = field(
        default_factory=dict
    )
    """By System or by a mount's name, with no zeroes."""
    half_hit: bool = False
    """On the M-drive, from pushing it."""
    fuel_leak: Count = 0
    """Tons an hour."""
    cargo_lost: PerCent = 0


@frozen
class Ship:
    name: Name
    """Unique in a campaign, whatever the case."""
    design: str = ""
    """Such as "Far trader"."""
    tons: Annotated[int, Between(1, MOST_COUNT), Kept.REQUIRED] = 100
    jump: Annotated[int, Between(0, MOST_JUMP), Kept.REQUIRED] = 1
    thrust: Annotated[int, Between(0, 99), Kept.REQUIRED] = 1
    tank: Annotated[Tons, Kept.REQUIRED] = 0.0
    """Tons of fuel when full."""
    fuel: Annotated[Tons, Kept.ALWAYS] = 0.0
    unrefined_fuel: Tons = 0.0
    """How much of the fuel aboard is unrefined."""
    takes_unrefined: bool = False
    scoops: bool = False
    processors: Tons = 0.0
    """Tons of fuel processors."""
    plant_fuel: Tons | None = None
    """Tons a week. This and the next three are None when not given: see ``rules.upkeep``."""
    staterooms: Count | None = None
    low_berths: Count | None = None
    emergency_berths: Count | None = None
    service: Service = Service.CIVILIAN
    armour: Annotated[int, Between(0, 999)] = 0
    sensors_dm: Modifier = 0
    stealth: bool = False
    reflec: bool = False
    screens: tuple[Screen, ...] = ()
    mounts: Annotated[tuple[Mount, ...], Kept.ONE_LINE] = ()
    magazine: Magazine = field(default_factory=dict)
    built_for: tuple[frozenset[Role], ...] = ()
    """Roles that one person may combine without penalty, wherever they are worked."""
    position: Place | None = None
    """None for a ship that is lost, or not yet placed."""
    spot: Annotated[Spot, Kept.ONE_LINE] = IN_PORT
    """Where it is in that hex. It stays in port unless the campaign counts flights."""
    maintained: Date | None = None
    """None when nobody is keeping count."""
    damage: Damage = field(default_factory=Damage)

    @property
    def hull(self) -> int:
        return self.tons // 50

    @property
    def structure(self) -> int:
        return max(1, self.tons // 50)

    @property
    def is_armed(self) -> bool:
        return any(mount.weapons for mount in self.mounts)

    @property
    def is_wreck(self) -> bool:
        return self.damage.structure >= self.structure

    @property
    def hardpoints(self) -> int:
        return max(1, self.tons // 100)

    @property
    def is_berthed(self) -> bool:
        """At a starport of class A to D."""
        return self.spot.site is Site.PORT

    def hits(self, part: str) -> int:
        return self.damage.hits.get(part, 0)
