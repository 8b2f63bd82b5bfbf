"""What the referee has prepared for later games. None of it is shown to the players."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from misjump.rules.fuel import SecretFuel
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result
from misjump.rules.voyage import VoyageRequest


@dataclass(frozen=True)
class PreparedMisjump:
    name: str
    """Unique in a campaign, whatever the case."""
    jump: Result
    """As it was rolled or picked. Only its landing binds the jump that later uses it."""
    notes: str = ""

    @property
    def landing(self) -> Hex:
        return self.jump.actual or self.jump.origin


@dataclass(frozen=True)
class SavedVoyage:
    name: str
    """Unique in a campaign, whatever the case."""
    request: VoyageRequest


@dataclass(frozen=True)
class Plans:
    misjumps: tuple[PreparedMisjump, ...] = ()
    armed: str = ""
    """The name of the misjump that the next real jump will be, whatever is rolled."""
    fuel: Mapping[Hex, SecretFuel] = field(default_factory=dict)
    voyages: tuple[SavedVoyage, ...] = ()

    @property
    def armed_misjump(self) -> PreparedMisjump | None:
        return next((each for each in self.misjumps if each.name == self.armed), None)

    def used_by(self, came: Result) -> PreparedMisjump | None:
        """The prepared misjump that a jump has turned out to be."""
        candidates = (self.armed_misjump, *self.misjumps) if came.placed else ()
        return next((each for each in candidates if each and each.landing == came.actual), None)
