"""What a log entry can record besides a jump: places and figures, and no sentences."""

from enum import StrEnum
from typing import NamedTuple

from misjump.campaign.survival_events import Incident
from misjump.fields import Count, Tons
from misjump.frozen import frozen
from misjump.rules.combat.account import Account
from misjump.rules.combat.health import Health
from misjump.rules.fuel import FindKind, FuelSource
from misjump.rules.hexes import Hex


@frozen
class Refuelling:
    at: Hex | None
    tons: Tons
    source: FuelSource | FindKind
    credits: int = 0
    minutes: Count = 0


@frozen
class Flight:
    at: Hex
    minutes: Count
    to: str = ""
    """As it was called then. Empty in the players' copy, at a world hidden from them."""
    towed: bool = False


@frozen
class Maintenance:
    at: Hex | None


class Replacement(NamedTuple):
    part: str
    per_cent: Count
    """Of its price, which only the referee knows."""


@frozen
class Repairs:
    job: str = ""
    """Empty when everything was put right at once."""
    jobs: Count = 1
    worker: str = ""
    failed: bool = False
    minutes: Count = 0
    spares: Tons = 0
    spares_credits: int = 0
    shipyard_credits: int = 0
    replaced: tuple[Replacement, ...] = ()


class Remedy(StrEnum):
    FIRST_AID = "first aid"
    SURGERY = "surgery"
    CARE = "medical care"
    REST = "rest"
    WORK = "healing at work"
    DECREE = "healing"

    @property
    def is_checked(self) -> bool:
        return self in (Remedy.FIRST_AID, Remedy.SURGERY)

    @property
    def needs_medic(self) -> bool:
        return self.is_checked or self is Remedy.CARE

    @property
    def is_daily(self) -> bool:
        return self in (Remedy.CARE, Remedy.REST, Remedy.WORK)


class Patient(NamedTuple):
    health: Health
    """Afterwards."""
    gained: int


@frozen
class Healing:
    remedy: Remedy
    patients: tuple[Patient, ...]
    medic: str = ""
    days: Count = 1


Event = Refuelling | Flight | Maintenance | Account | Repairs | Healing | Incident
EVENTS: dict[str, type] = {
    "refuelling": Refuelling,
    "flight": Flight,
    "maintenance": Maintenance,
    "battle": Account,
    "repairs": Repairs,
    "healing": Healing,
    "survival": Incident,
}
"""By the name of their kind, which never changes."""
