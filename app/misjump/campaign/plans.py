"""What the referee has prepared for later games. None of it is shown to the players."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from misjump.fields import Among, Kept, Name
from misjump.rules.fuel import SecretFuel
from misjump.rules.hexes import Hex, Place
from misjump.rules.jump.result import Result
from misjump.rules.voyage import VoyageRequest


@dataclass(frozen=True)
class PreparedMisjump:
    name: Name
    """Unique in a campaign, whatever the case."""
    jump: Result
    """As it was rolled or picked. Only its landing binds the jump that later uses it."""
    notes: str = ""

    @property
    def landing(self) -> Hex:
        return self.jump.actual or self.jump.origin


@dataclass(frozen=True)
class SavedVoyage:
    name: Name
    """Unique in a campaign, whatever the case."""
    request: Annotated[VoyageRequest, Kept.MERGED]


@dataclass(frozen=True)
class Plans:
    misjumps: Annotated[tuple[PreparedMisjump, ...], Kept.BY_NAME] = ()
    armed: Annotated[str, Among("misjumps")] = ""
    """The name of the misjump that the next real jump will be, whatever is rolled."""
    fuel: Mapping[Place, Annotated[SecretFuel, Kept.MERGED]] = field(default_factory=dict)
    voyages: Annotated[tuple[SavedVoyage, ...], Kept.BY_NAME] = ()

    @property
    def armed_misjump(self) -> PreparedMisjump | None:
        return next((each for each in self.misjumps if each.name == self.armed), None)

    def used_by(self, came: Result) -> PreparedMisjump | None:
        """The prepared misjump that a jump has turned out to be."""
        candidates = (self.armed_misjump, *self.misjumps) if came.placed else ()
        return next((each for each in candidates if each and each.landing == came.actual), None)
