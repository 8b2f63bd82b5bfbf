"""A ship: how it is built, what it carries, and what has been done to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from misjump.rules.calendar import Date
from misjump.rules.hexes import Hex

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


@dataclass(frozen=True)
class Mount:
    name: str
    """Unique on its ship, and no System's name."""
    kind: MountKind = MountKind.TURRET
    weapons: tuple[Weapon, ...] = ()


@dataclass(frozen=True)
class Damage:
    hull: int = 0
    structure: int = 0
    armour: int = 0
    hits: Mapping[str, int] = field(default_factory=dict)
    """By System or by a mount's name, with no zeroes."""
    half_hit: bool = False
    """On the M-drive, from pushing it."""
    fuel_leak: int = 0
    """Tons an hour."""
    cargo_lost: int = 0
    """Per cent."""


@dataclass(frozen=True)
class Ship:
    name: str
    """Unique in a campaign, whatever the case."""
    design: str = ""
    """Such as "Far trader"."""
    tons: int = 100
    jump: int = 1
    thrust: int = 1
    tank: float = 0.0
    """Tons of fuel when full."""
    fuel: float = 0.0
    unrefined_fuel: float = 0.0
    """How much of the fuel aboard is unrefined."""
    takes_unrefined: bool = False
    scoops: bool = False
    processors: float = 0.0
    """Tons of fuel processors."""
    service: Service = Service.CIVILIAN
    armour: int = 0
    sensors_dm: int = 0
    stealth: bool = False
    reflec: bool = False
    screens: tuple[Screen, ...] = ()
    mounts: tuple[Mount, ...] = ()
    magazine: Mapping[Ammunition, int] = field(default_factory=dict)
    built_for: tuple[frozenset[Role], ...] = ()
    """Roles that one person may combine without penalty, wherever they are worked."""
    position: Hex | None = None
    """None for a ship that is lost, or not yet placed."""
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
    def hardpoints(self) -> int:
        return max(1, self.tons // 100)

    def hits(self, part: str) -> int:
        return self.damage.hits.get(part, 0)
