"""What the referee has prepared for later games. None of it is shown to the players."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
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
class VoyageDraft:
    """The voyage being planned, which may lack a name or an end."""

    name: str = ""
    start: Hex | None = None
    """None is wherever the ship is."""
    end: Hex | None = None
    between: Annotated[VoyageRequest, Kept.MERGED] = field(default_factory=VoyageRequest)
    """Its waypoints leave out the two ends."""

    @staticmethod
    def of(request: VoyageRequest, ship_hex: Hex | None, name: str = "") -> "VoyageDraft":
        """A voyage that starts where the ship is goes on starting there as the ship moves."""
        points = request.waypoints
        return VoyageDraft(
            name,
            points[0] if points and points[0] != ship_hex else None,
            points[-1] if points[1:] else None,
            replace(request, waypoints=points[1:-1]),
        )

    def by_way_of(self, hex_: Hex) -> "VoyageDraft":
        """After any other waypoints."""
        between = self.between
        return replace(self, between=replace(between, waypoints=(*between.waypoints, hex_)))

    def avoiding(self, hex_: Hex) -> "VoyageDraft":
        between = self.between
        return replace(self, between=replace(between, avoid_worlds=between.avoid_worlds | {hex_}))

    def request(self, ship_hex: Hex | None) -> VoyageRequest | None:
        """None until it has both ends."""
        start = self.start or ship_hex
        if start is None or self.end is None:
            return None
        return replace(self.between, waypoints=(start, *self.between.waypoints, self.end))


NEW_VOYAGE = VoyageDraft(between=VoyageRequest(avoid_red=True, anomalies=True, days_at_stops=7))
"""A request's own defaults cannot change, since files leave them out."""


@dataclass(frozen=True)
class Plans:
    misjumps: Annotated[tuple[PreparedMisjump, ...], Kept.BY_NAME] = ()
    armed: Annotated[str, Among("misjumps")] = ""
    """The name of the misjump that the next real jump will be, whatever is rolled."""
    fuel: Mapping[Place, Annotated[SecretFuel, Kept.MERGED]] = field(default_factory=dict)
    voyages: Annotated[tuple[SavedVoyage, ...], Kept.BY_NAME] = ()
    planning: VoyageDraft = NEW_VOYAGE

    @property
    def armed_misjump(self) -> PreparedMisjump | None:
        return next((each for each in self.misjumps if each.name == self.armed), None)

    def used_by(self, came: Result) -> PreparedMisjump | None:
        """The prepared misjump that a jump has turned out to be."""
        candidates = (self.armed_misjump, *self.misjumps) if came.placed else ()
        return next((each for each in candidates if each and each.landing == came.actual), None)
