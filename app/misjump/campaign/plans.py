"""What the referee has prepared for later games. The players see only a voyage under way."""

from collections.abc import Mapping
from dataclasses import field, replace
from itertools import dropwhile
from typing import Annotated

from misjump.fields import Among, Count, Kept, Name
from misjump.frozen import frozen
from misjump.rules.fuel import SecretFuel
from misjump.rules.hexes import Hex, Place
from misjump.rules.jump.result import Result
from misjump.rules.voyage import VoyageRequest


@frozen
class PreparedMisjump:
    name: Name
    """Unique in a campaign, whatever the case."""
    jump: Result
    """As it was rolled or picked. Only its landing binds the jump that later uses it."""
    notes: str = ""

    @property
    def landing(self) -> Hex:
        return self.jump.actual or self.jump.origin


@frozen
class SavedVoyage:
    name: Name
    """Unique in a campaign, whatever the case."""
    request: Annotated[VoyageRequest, Kept.MERGED]


@frozen
class Progress:
    """Of a voyage that has set out."""

    behind: Annotated[tuple[Hex, ...], Kept.ONE_LINE]
    """Each place that the ship has been, from the start to where it is."""
    ahead: Annotated[tuple[Hex, ...], Kept.ONE_LINE] = ()
    """The stops to come. With none, the way on is yet to be settled."""
    months_overdue: Count = 0
    """The drive's maintenance, when the ship set out."""

    @property
    def legs_done(self) -> int:
        return max(0, len(self.behind) - 1)


@frozen
class VoyageDraft:
    """The voyage being planned or flown, which may lack a name or an end."""

    name: str = ""
    start: Hex | None = None
    """None is wherever the ship is."""
    end: Hex | None = None
    between: Annotated[VoyageRequest, Kept.MERGED] = field(default_factory=VoyageRequest)
    """Its waypoints leave out the two ends, and any that the ship has passed."""
    under_way: Progress | None = None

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

    def reaching(self, hex_: Hex) -> "VoyageDraft":
        """With the ship now there, by plan or not. At its end, a voyage makes way for the next."""
        progress, waypoints = self.under_way, self.between.waypoints
        if progress is None or progress.behind[-1:] == (hex_,):
            return self
        ahead = progress.ahead
        skipped = ahead[: ahead.index(hex_)] if hex_ in ahead else None
        is_on_route = skipped is not None and not set(skipped).intersection(waypoints)
        ahead = ahead[ahead.index(hex_) + 1 :] if is_on_route else ()
        waypoints = tuple(dropwhile(hex_.__eq__, waypoints))
        if hex_ == self.end and not waypoints:
            return NEW_VOYAGE
        progress = replace(progress, behind=(*progress.behind, hex_), ahead=ahead)
        return replace(self, between=replace(self.between, waypoints=waypoints), under_way=progress)

    def request(self, ship_hex: Hex | None) -> VoyageRequest | None:
        """None until it has both ends."""
        start = self.start or ship_hex
        if start is None or self.end is None:
            return None
        return replace(self.between, waypoints=(start, *self.between.waypoints, self.end))


NEW_VOYAGE = VoyageDraft(between=VoyageRequest(avoid_red=True, anomalies=True, days_at_stops=7))
"""A request's own defaults cannot change, since files leave them out."""


@frozen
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

    def voyage_at(self, ship_hex: Hex | None) -> VoyageDraft:
        """The command line moves a ship without a thought for its voyage."""
        return self.planning.reaching(ship_hex) if ship_hex else self.planning

    def used_by(self, came: Result) -> PreparedMisjump | None:
        """The prepared misjump that a jump has turned out to be."""
        candidates = (self.armed_misjump, *self.misjumps) if came.placed else ()
        return next((each for each in candidates if each and each.landing == came.actual), None)
