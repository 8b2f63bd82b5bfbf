"""A star system in one plane: its stars and bodies, their limits, and the flights between them."""

import math
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, NamedTuple

from misjump.fields import Between
from misjump.frozen import frozen
from misjump.rules.hexes import Hex

AU_KM = 149_597_871
SUN_KM = 1_391_400
LIMIT_DIAMETERS = 100
LAST_ORBIT = 20
MAINWORLD = "mainworld"
"""The id of the body that every system has."""
_METRES_PER_SECOND_SQUARED = 10


def flight_seconds(km: float, thrust: float) -> int | None:
    """From rest to rest, turning over halfway. None at Thrust 0, which never arrives."""
    if km <= 0:
        return 0
    if thrust <= 0:
        return None
    return round(2 * math.sqrt(1000 * km / (_METRES_PER_SECOND_SQUARED * thrust)))


def flight_minutes(km: float, thrust: float) -> int | None:
    seconds = flight_seconds(km, thrust)
    return None if seconds is None else round(seconds / 60)


def flight_km(seconds: float, thrust: float) -> float:
    """How far a flight of that length goes."""
    return _METRES_PER_SECOND_SQUARED * thrust * (seconds / 2) ** 2 / 1000


class Point(NamedTuple):
    au: float
    """From the primary's centre."""
    bearing: float
    """Degrees clockwise from the top of the picture."""

    def km_to(self, other: "Point") -> float:
        # The law of cosines, in a form that keeps its precision for points close together.
        half_angle = math.radians(self.bearing - other.bearing) / 2
        across = 2 * math.sqrt(self.au * other.au) * math.sin(half_angle)
        return math.hypot(self.au - other.au, across) * AU_KM

    def outward(self, km: float) -> "Point":
        """So much further from the star."""
        return Point(self.au + km / AU_KM, self.bearing)


class Star(NamedTuple):
    """Its figures have the Sun as 1."""

    type: str
    """Such as ``G2 V``, ``D`` or ``BD``."""
    radius: float
    luminosity: float
    mass: float
    colour: str
    """A spectral letter, ``D`` for a white dwarf or its like, or ``BD``."""
    is_assumed: bool = False

    @property
    def diameter_km(self) -> float:
        return self.radius * SUN_KM

    @property
    def limit_km(self) -> float:
        return LIMIT_DIAMETERS * self.diameter_km


class BodyKind(StrEnum):
    MAINWORLD = "mainworld"
    GAS_GIANT = "gas_giant"
    BELT = "belt"
    WORLD = "world"
    COMPANION = "companion"

    @property
    def words(self) -> str:
        return "companion star" if self is BodyKind.COMPANION else self.replace("_", " ")


@frozen
class Body:
    id: str
    """``mainworld``, ``gas giant 1``, ``belt 2``, ``world 3``, ``companion 1``. Never changes."""
    name: str
    kind: BodyKind
    orbit: float | None
    """Whole or half. None for a body with no slot, which is listed but has no place."""
    au: float | None
    bearing: float
    diameter_km: float
    """Of a belt, that of the rock that a ship makes for."""
    is_belt: bool = False
    """A belt, or a mainworld of size 0."""
    moon_of: str = ""
    """The id of the gas giant whose orbit and bearing it shares."""
    moon_km: float = 0
    star: Star | None = None
    """A companion's."""
    note: str = ""
    """The referee's secret."""

    @property
    def limit_km(self) -> float:
        """Its own 100 diameters."""
        return LIMIT_DIAMETERS * self.diameter_km

    @property
    def point(self) -> Point:
        """A moon lies on the side of its giant away from the star."""
        if self.au is None:
            raise ValueError(f"{self.id} has no orbit")
        return Point(self.au, self.bearing).outward(self.moon_km)


@frozen
class BodyChange:
    """What the referee has made of one body. Each blank leaves it as laid out."""

    name: str = ""
    orbit: Annotated[float, Between(0, LAST_ORBIT)] | None = None
    note: str = ""


@frozen
class StarSystem:
    hex: Hex
    name: str
    primary: Star
    bodies: tuple[Body, ...]
    """The mainworld, gas giants, belts, other worlds, then companions."""
    orbits: tuple[float, ...]
    """The AU of each whole orbit."""
    habitable: int
    outer_orbit: int
    """The last that a planet is laid out in, where a ship lost in the outer system comes out."""
    stars_mask: bool = False
    """Whether the primary's limit counts towards a jump point."""

    @property
    def mainworld(self) -> Body:
        return self.bodies[0]

    @property
    def stars(self) -> tuple[Star, ...]:
        return self.primary, *(body.star for body in self.bodies if body.star)

    @property
    def outward(self) -> list[Body]:
        """From the star, and then those with no orbit."""
        return sorted(self.bodies, key=lambda body: math.inf if body.au is None else body.point.au)

    @property
    def masked(self) -> bool:
        """The primary's limit reaches past the mainworld's own, whether or not that is counted."""
        return self._km_to_stars_limit(self.mainworld) > self.mainworld.limit_km

    def body(self, body_id: str) -> Body | None:
        return next((body for body in self.bodies if body.id == body_id), None)

    def placed(self, *kinds: BodyKind) -> tuple[Body, ...]:
        """The bodies that have an orbit: all, or those of some kinds."""
        placed = (body for body in self.bodies if body.au is not None)
        return tuple(body for body in placed if not kinds or body.kind in kinds)

    def au_of(self, orbit: float) -> float:
        return orbit_au(self.orbits, orbit)

    def on_stars_limit(self, bearing: float) -> Point:
        return Point(self.primary.limit_km / AU_KM, bearing)

    def jump_km(self, body: Body | None = None, stars_mask: bool | None = None) -> float:
        """From a body, or the mainworld, to its jump point. Masking is the system's unless said."""
        body = body or self.mainworld
        limits = [body.limit_km]
        if giant := self.body(body.moon_of):
            limits.append(giant.limit_km - body.moon_km)
        if self.stars_mask if stars_mask is None else stars_mask:
            limits.append(self._km_to_stars_limit(body))
        return max(limits)

    def jump_point(self, body: Body | None = None, stars_mask: bool | None = None) -> Point:
        """On the side away from the star."""
        body = body or self.mainworld
        return body.point.outward(self.jump_km(body, stars_mask))

    def changed(self, changes: Mapping[str, BodyChange]) -> "StarSystem":
        """A giant that is moved takes its moon along. A moon that is moved becomes a planet."""
        bodies = {body.id: self._changed(body, changes.get(body.id)) for body in self.bodies}
        moon = bodies[MAINWORLD]
        if giant := bodies.get(moon.moon_of):
            if changes.get(MAINWORLD, BodyChange()).orbit in (None, giant.orbit):
                bodies[MAINWORLD] = replace(moon, orbit=giant.orbit, au=giant.au)
            else:
                bodies[MAINWORLD] = replace(moon, moon_of="", moon_km=0)
        return replace(self, bodies=tuple(bodies.values()))

    def _changed(self, body: Body, change: BodyChange | None) -> Body:
        if change is None:
            return body
        if change.orbit is not None:
            body = replace(body, orbit=change.orbit, au=self.au_of(change.orbit))
        return replace(body, name=change.name or body.name, note=change.note)

    def _km_to_stars_limit(self, body: Body) -> float:
        return 0 if body.au is None else self.primary.limit_km - body.au * AU_KM


def orbit_au(orbits: tuple[float, ...], orbit: float) -> float:
    """A half orbit is midway in AU."""
    inner = min(int(orbit), len(orbits) - 2)
    return round(orbits[inner] + (orbit - inner) * (orbits[inner + 1] - orbits[inner]), 6)
