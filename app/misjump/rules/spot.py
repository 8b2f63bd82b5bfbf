"""Where a ship is inside its hex, and how long it takes to fly from there."""

from enum import StrEnum
from typing import Annotated

from misjump.fields import Between
from misjump.frozen import frozen
from misjump.rules.star_system import (
    LIMIT_DIAMETERS,
    MAINWORLD,
    Body,
    BodyKind,
    Point,
    StarSystem,
    flight_minutes,
)
from misjump.rules.words import km_words

INNER_DIAMETERS = 10
"""Closer in than this, a jump's DM is worse again."""


class Site(StrEnum):
    PORT = "port"
    """Berthed at the mainworld's starport, of class A to D."""
    BODY = "body"
    NEAR = "near"
    """So many km out from a body."""
    JUMP_POINT = "jump point"
    STARS_LIMIT = "star's limit"
    ROCK = "rock"
    """A stray one, in the outer system."""
    SPACE = "deep space"
    """In an empty hex."""


_OF_A_BODY = (Site.PORT, Site.BODY, Site.NEAR, Site.JUMP_POINT)


@frozen
class Spot:
    """It names a body and not a point, so a ship goes along with a body that the referee moves."""

    site: Site = Site.PORT
    body: str = MAINWORLD
    km: Annotated[int, Between(0, 10**15)] = 0
    bearing: Annotated[int, Between(0, 359)] = 0
    """From the star, of a spot that is by no body."""

    @property
    def is_at_mainworld(self) -> bool:
        return self.is_at(MAINWORLD)

    def is_at(self, body_id: str) -> bool:
        return self.site in (Site.PORT, Site.BODY) and self.body == body_id

    def body_in(self, system: StarSystem) -> Body:
        """The mainworld stands in for one that an edit to the world's row has taken away."""
        body = system.body(self.body)
        return body if body and body.au is not None else system.mainworld

    def point_in(self, system: StarSystem) -> Point:
        if self.site in _OF_A_BODY:
            return self.body_in(system).point.outward(self._km_out(system))
        if self.site is Site.ROCK:
            return Point(system.au_of(system.outer_orbit), self.bearing)
        return system.on_stars_limit(self.bearing)

    def km_to(self, other: "Spot", system: StarSystem) -> float:
        return self.point_in(system).km_to(other.point_in(system))

    def minutes_to(self, other: "Spot", system: StarSystem, thrust: int) -> int | None:
        """None at Thrust 0, which never arrives."""
        return flight_minutes(self.km_to(other, system), thrust)

    def diameters_inside(self, system: StarSystem) -> int | None:
        """The limit that it is within, as a jump's conditions have it: 10, 100 or None."""
        if self.site not in _OF_A_BODY:
            return None
        body, km = self.body_in(system), self._km_out(system)
        if km < round(INNER_DIAMETERS * body.diameter_km):
            return INNER_DIAMETERS
        return LIMIT_DIAMETERS if km < int(system.jump_km(body)) else None

    def way_out(self, system: StarSystem, inside: int | None = None) -> "Spot":
        """The nearest spot to jump from: clear of every limit, or as far as ``inside`` needs."""
        now = self.diameters_inside(system)
        if now is None or (inside is not None and now >= inside):
            return self
        body = self.body_in(system)
        if inside is None:
            return Spot(Site.JUMP_POINT, body.id)
        return Spot(Site.NEAR, body.id, round(INNER_DIAMETERS * body.diameter_km))

    def words(self, system: StarSystem) -> str:
        """Such as ``at the jump point of Regina IV``, to fit inside a sentence."""
        name = self.body_in(system).name
        return {
            Site.PORT: f"in port at {name}",
            Site.BODY: f"at {name}",
            Site.NEAR: f"{km_words(self.km)} from {name}",
            Site.JUMP_POINT: f"at the jump point of {name}",
            Site.ROCK: "by a stray rock in the outer system",
        }.get(self.site, "on the star's 100-diameter limit")

    def _km_out(self, system: StarSystem) -> float:
        if self.site is Site.JUMP_POINT:
            return system.jump_km(self.body_in(system))
        return self.km if self.site is Site.NEAR else 0


IN_PORT = Spot()
AT_MAINWORLD = Spot(Site.BODY)
"""With no berth."""
AT_JUMP_POINT = Spot(Site.JUMP_POINT)
IN_DEEP_SPACE = Spot(Site.SPACE)


def nearest_giant(system: StarSystem, start: Spot) -> Spot | None:
    giants = (Spot(Site.BODY, giant.id) for giant in system.placed(BodyKind.GAS_GIANT))
    return min(giants, key=lambda giant: start.km_to(giant, system), default=None)
