"""Where a system's orbits, bodies, rings and ship lie in a frame, in pixels."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from misjump.atlas.system.scene import SystemScene
from misjump.frozen import frozen
from misjump.rules.star_system import AU_KM, Body, BodyKind, Point
from misjump.starmap.jump.course import Role, bearing, polar, trimmed

_EDGE = 26
_STAR_GAP = 1.6
"""From the star to the first orbit, in gaps between orbits."""
_FAR_GAP = 0.6
_WIDEST_GAP = 64
_LIMIT_GAP = 5
_RING = 17
_SHIP = 8
_ROCK = 6
_SHORTEST_FLIGHT = 20
LARGE_GIANT_KM = 100_000


@frozen
class SystemFrame:
    width: int
    height: int
    size: float = 1.0
    """Of marks and words, against the usual."""
    zoom: float = 1.0
    shift: tuple[float, float] = (0, 0)
    """Of the star from the middle."""
    covered: tuple[tuple[int, int, int, int], ...] = ()
    """The left, top, width and height of whatever floats over the picture."""
    is_captioned: bool = True
    """False where something else gives its name and says that it is schematic."""
    is_labelled: bool = True
    """False for a thumbnail."""

    @property
    def rect(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)


class Disc(NamedTuple):
    at: QPointF
    radius: float

    def gap_to(self, point: QPointF) -> float:
        return QLineF(self.at, point).length() - self.radius

    def grown(self, by: float) -> "Disc":
        return Disc(self.at, self.radius + by)


class Orbit(NamedTuple):
    au: float
    radius: float
    is_far: bool
    """A companion's, with the empty orbits inside it left out."""


class Marks:
    def __init__(self, scene: SystemScene, frame: SystemFrame) -> None:
        self.scene, self.frame, self.size = scene, frame, frame.size
        system, size = scene.system, frame.size
        self.centre = frame.rect.center() + QPointF(*frame.shift)
        numbers = _orbit_numbers(scene)
        room = max(20.0, min(frame.width, frame.height) / 2 - _EDGE * size)
        are_far = [number - numbers[0] > at for at, number in enumerate(numbers)]
        steps = [*accumulate((_FAR_GAP if far else 1 for far in are_far[1:]), initial=_STAR_GAP)]
        self.gap = gap = frame.zoom * min(_WIDEST_GAP * size, room / steps[-1])
        self.orbits = [
            Orbit(system.au_of(number), step * gap, is_far)
            for number, step, is_far in zip(numbers, steps, are_far, strict=True)
        ]
        # Bodies shrink a little in a crowd.
        self._body_size = size * min(1.15, max(0.7, gap / size / 34))
        self.star = Disc(self.centre, min(0.55 * gap, _star_radius(system.primary.radius) * size))
        self.stars_limit = Disc(self.centre, self.radius_of(system.primary.limit_km / AU_KM))
        self.bodies = {body.id: self._disc(body) for body in system.placed()}
        if giant := self.bodies.get(system.mainworld.moon_of):
            moon = self.bodies[system.mainworld.id]
            away = giant.radius + moon.radius + 4 * size
            at = giant.at + polar(_angle(system.mainworld.bearing), away)
            self.bodies[system.mainworld.id] = Disc(at, moon.radius)
        self.limits = {body.id: self._limit(body) for body in system.placed()}
        self.rings = self._rings()
        self.ship = self._ship()
        self.flight = self._flight()
        self.rock = self._rock()

    def radius_of(self, au: float) -> float:
        """Orbits are evenly spaced, and what lies between two is in proportion."""
        stops = [Orbit(0, self.star.radius + 0.2 * self.gap, False), *self.orbits]
        at = min(max(1, bisect_left([stop.au for stop in stops], au)), len(stops) - 1)
        inner, outer = stops[at - 1], stops[at]
        share = min(1.3, (au - inner.au) / (outer.au - inner.au))
        return inner.radius + share * (outer.radius - inner.radius)

    def pixel_of(self, point: Point) -> QPointF:
        return self.centre + polar(_angle(point.bearing), self.radius_of(point.au))

    def extent(self, body_id: str) -> Disc:
        """A body with its limit, or with the ring that is drawn round it."""
        limit = self.limits[body_id]
        return next((ring for ring in self.rings.values() if ring.at == limit.at), limit)

    def _disc(self, body: Body) -> Disc:
        if body.star:
            radius = 0.55 * _star_radius(body.star.radius)
        elif body.kind is BodyKind.GAS_GIANT:
            radius = 12.5 if body.diameter_km > LARGE_GIANT_KM else 10
        elif body.kind is BodyKind.MAINWORLD:
            radius = 5 if body.is_belt or body.moon_of else 7
        else:
            radius = 2.8 + body.diameter_km / 6000
        return Disc(self.pixel_of(Point(body.au or 0, body.bearing)), radius * self._body_size)

    def _limit(self, body: Body) -> Disc:
        """Far larger than life. A moon shares its giant's."""
        main = self.scene.system.mainworld
        if main.moon_of and body.id in (main.id, main.moon_of):
            giant, moon = self.bodies[main.moon_of], self.bodies[main.id]
            radius = (giant.gap_to(moon.at) + moon.radius) / 2 + giant.radius
            middle = giant.at + polar(_angle(main.bearing), radius - giant.radius)
            return Disc(middle, radius + 4 * self.size)
        return self.bodies[body.id].grown(_LIMIT_GAP * self.size)

    def _rings(self) -> dict[Role, Disc]:
        scene, radius = self.scene, _RING * self.size
        rings = {}
        for role, point in ((Role.ORIGIN, scene.origin), (Role.INTENDED, scene.intended)):
            if point is not None:
                # To scale, a jump point cannot be told from its world.
                body = self._body_near(point)
                limit = self.limits[body.id] if body else Disc(self.pixel_of(point), 0)
                rings[role] = Disc(limit.at, max(radius, limit.radius))
        if scene.actual is not None:
            rings[Role.ACTUAL] = self._clear_of_bodies(scene.actual, radius, [*rings.values()])
        return rings

    def _ship(self) -> Disc | None:
        point, radius = self.scene.ship, _SHIP * self.size
        if point is None:
            return None
        if point == self.scene.actual:
            return Disc(self.rings[Role.ACTUAL].at, radius)
        body = self._body_near(point)
        if body and point.km_to(body.point) < body.diameter_km:
            disc = self.bodies[body.id]
            way = _angle(body.bearing + (0 if body.moon_of else 70))
            return Disc(disc.at + polar(way, disc.radius + 0.7 * radius), radius)
        return self._clear_of_bodies(point, radius)

    def _flight(self) -> QLineF | None:
        start = self.rings.get(Role.ACTUAL, self.ship)
        if start is None or self.scene.bound_for not in self.bodies:
            return None
        end = self.extent(self.scene.bound_for)
        line = QLineF(start.at, end.at)
        if line.length() < start.radius + end.radius + 14 * self.size:
            return None
        return trimmed(line, start.radius + 3 * self.size, end.radius + 2 * self.size)

    def _rock(self) -> Disc | None:
        """Beside the ship on its way round the star, so clear of the flight in."""
        ship, radius = self.rings.get(Role.ACTUAL, self.ship), _ROCK * self.size
        if ship is None or not self.scene.is_by_rock:
            return None
        outward, reach = bearing(ship.at - self.centre), ship.radius + radius + 3 * self.size
        places = (ship.at + polar(outward + turn * math.pi / 2, reach) for turn in (1, -1))
        return Disc(
            max(places, key=lambda at: min(each.gap_to(at) for each in self.limits.values())),
            radius,
        )

    def _body_near(self, point: Point) -> Body | None:
        """The nearest in truth of those whose mark the point would fall on."""
        pixel = self.pixel_of(point)
        bodies = self.scene.system.placed()
        near = (body for body in bodies if self.limits[body.id].gap_to(pixel) < 0)
        return min(near, key=lambda body: point.km_to(body.point), default=None)

    def _clear_of_bodies(self, point: Point, radius: float, rings: Sequence[Disc] = ()) -> Disc:
        """Touching the body whose jump point it is. Any other is moved round the star, so that
        it still shows how far out it is. By choice it leaves room for a flight to the rings."""
        furthest = self.orbits[-1].radius + _EDGE * self.size - radius

        def clear(places: Iterable[QPointF], apart: float) -> Iterator[QPointF]:
            taken = [*self.limits.values(), self.star, *(ring.grown(apart) for ring in rings)]
            return (at for at in places if all(each.gap_to(at) > radius - 0.5 for each in taken))

        body, beside = self._body_near(point), []
        if body and point.km_to(self.scene.system.jump_point(body)) < body.limit_km / 2:
            limit, turns = self.limits[body.id], sorted(range(-170, 181, 10), key=abs)
            ways = (_angle(body.bearing + turn) for turn in turns)
            beside = [limit.at + polar(way, limit.radius + radius) for way in ways]
            # Beyond the outermost orbit there may be no room.
            beside = [at for at in beside if QLineF(self.centre, at).length() < furthest]
        out = max(min(self.radius_of(point.au), furthest), self.star.radius + radius)
        around = (
            self.centre + polar(_angle(point.bearing + turn), out + further * radius)
            for further in range(4)
            for turn in sorted(range(-90, 91, 3), key=abs)
        )
        flight = _SHORTEST_FLIGHT * self.size
        places = chain(clear(beside, flight), clear(beside, 0), clear(around, flight))
        return Disc(next(places, self.pixel_of(point)), radius)


def _orbit_numbers(scene: SystemScene) -> list[int]:
    """The whole orbits to draw: all that span the planets and the ship, then the companions'."""
    system = scene.system
    points = (scene.ship, scene.origin, scene.intended, scene.actual)
    distances = [body.au or 0 for body in system.placed() if not body.star]
    distances += [point.au for point in points if point]
    limit = system.primary.limit_km / AU_KM
    first = max(0, bisect_left(system.orbits, min(distances) + 1e-6) - 1)
    # The limit is given an orbit inside it, if it has one, so that it is drawn in proportion.
    first = min(first, max(0, bisect_left(system.orbits, limit) - 1)) if limit > 0.2 else first
    # A point a little beyond the last orbit needs no other.
    last = bisect_left(system.orbits, max(*distances, limit) / 1.1)
    last = min(len(system.orbits) - 1, max(last, first + 2))
    companions = {math.ceil(body.orbit or 0) for body in system.placed(BodyKind.COMPANION)}
    return sorted({*range(first, last + 1), *companions})


def _angle(degrees: float) -> float:
    return math.radians(degrees - 90)


def _star_radius(suns: float) -> float:
    return min(30.0, max(8.0, 19 * math.pow(suns, 0.22)))
