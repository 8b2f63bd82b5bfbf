"""A jump's hexes, and where its rings, arrows and arc lie in a view."""

import math
from enum import StrEnum, auto
from itertools import count, pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF

from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.viewport import Viewport

_RING = 0.54
"""In parsecs: round a world's symbols, and outside the ring of its zone."""
_LEAST_RING = 9
_SHORTEST_ARROW = 19
_GAP, _GAP_BELOW_EDGE = 0.21, 0.09
"""In parsecs: its height, and how far its middle is below the edge between two hexes."""
_ARC_STEPS = 24
BEFORE_LABELS = 0.86
"""The progress at which the lines are whole, and the words and insets are yet to appear."""


class Role(StrEnum):
    """Each is named for its colour in a style."""

    ORIGIN = auto()
    INTENDED = auto()
    ACTUAL = auto()


@frozen
class Course:
    origin: Hex
    intended: Hex | None = None
    actual: Hex | None = None
    measured_from: Hex | None = None
    """Where the actual course starts, and its angle is taken, if not at the origin."""
    fuel: Hex | None = None
    """The nearest to the actual hex, if it is to be marked."""
    nearest: Hex | None = None
    """The system nearest to an empty actual hex. It is not marked, only kept in sight."""
    ring_parsecs: float = _RING

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """What a view must hold to show the whole jump."""
        hexes = self.origin, self.intended, self.actual, self.measured_from
        return tuple(dict.fromkeys(hex_ for hex_ in hexes if hex_ is not None))

    @property
    def ends_elsewhere(self) -> bool:
        return self.actual not in (None, self.origin, self.intended)

    @property
    def neighbour(self) -> Hex | None:
        """The one world that is named beside the picture, and so should be in it."""
        return self.fuel or self.nearest

    @property
    def apex(self) -> Hex:
        """Where the green arrow starts."""
        return self.measured_from if self.ends_elsewhere and self.measured_from else self.origin


class Motion(NamedTuple):
    """How far each part of a misjump's animation has got, from 0 to 1, in their order."""

    approach: float = 1.0
    swing: float = 1.0
    stretch: float = 1.0
    labels: float = 1.0

    @staticmethod
    def at(progress: float) -> "Motion":
        def eased(start: float, end: float) -> float:
            part = min(1.0, max(0.0, (progress - start) / (end - start)))
            return part * part * (3 - 2 * part)

        drawn = BEFORE_LABELS
        return Motion(eased(0, 0.12), eased(0.18, 0.46), eased(0.46, drawn), eased(drawn, 1))


class Ring(NamedTuple):
    role: Role
    hex: Hex
    at: QPointF
    radius: float


class Shapes:
    """In the view's pixels. ``size`` multiplies whatever is not measured in parsecs."""

    def __init__(
        self, course: Course, viewport: Viewport, size: float, progress: float = 1.0
    ) -> None:
        self.course, self.viewport, self.size = course, viewport, size
        self.motion = Motion.at(progress)
        self._radius = max(_LEAST_RING * size, course.ring_parsecs * viewport.scale)
        self.rings = self._rings()
        self.apex = self._pixel(course.apex)
        self.arrows: dict[Role, QLineF] = {}
        self.arc: list[QPointF] = []
        """From the intended heading round to the actual."""
        self.guides: dict[Role, QLineF] = {}
        """Each carries on an arrow that stops short of the arc."""
        self.to_fuel: QLineF | None = None
        origin, intended, actual = course.origin, course.intended, course.actual
        if intended is not None and intended != origin:
            role = Role.ACTUAL if actual == intended else Role.INTENDED
            self._add_arrow(role, origin, self._pixel(intended), self._clearance(intended))
        if actual is not None and course.ends_elsewhere and actual != course.apex:
            self._add_misjump(actual)
        if actual is not None and course.fuel not in (None, actual):
            line = QLineF(self._pixel(actual), self._pixel(course.fuel or actual))
            self.to_fuel = trimmed(line, self._clearance(actual), 0.16 * viewport.scale)

    @property
    def lines(self) -> list[QLineF]:
        """All that words and insets should keep off, besides the rings."""
        chords = [QLineF(start, end) for start, end in pairwise(self.arc[::4])]
        fuel = [self.to_fuel] if self.to_fuel else []
        return [*self.arrows.values(), *self.guides.values(), *chords, *fuel]

    def _pixel(self, hex_: Hex) -> QPointF:
        return QPointF(*self.viewport.pixel_of(hex_))

    def _rings(self) -> list[Ring]:
        """Those in one hex, or from afar at one point, lie one round another."""
        course, rings = self.course, list[Ring]()
        for role, hex_ in zip(Role, (course.origin, course.intended, course.actual), strict=True):
            if hex_ is not None:
                at = self._pixel(hex_)
                shared = sum(QLineF(ring.at, at).length() < 4 for ring in rings)
                steps = shared + (role is Role.ACTUAL) * 0.8
                radius = self._radius + 4.5 * self.size * steps
                rings.append(Ring(role, hex_, at, radius))
        return rings

    def _clearance(self, hex_: Hex) -> float:
        return max((ring.radius for ring in self.rings if ring.hex == hex_), default=0)

    def _add_arrow(self, role: Role, start: Hex, end: QPointF, clearance: float) -> None:
        line = QLineF(self._pixel(start), end)
        length, scale = line.length(), self.viewport.scale
        # Where the rings nearly touch, the arrow has to begin inside the first.
        before = min(self._clearance(start), length - clearance - _SHORTEST_ARROW * self.size)
        if scale >= detail.ALL_NAMES and 0 < length < 1.01 * scale:
            # Between neighbours, only the gap from one's name to the other's starport is free.
            middle = length / 2 + _GAP_BELOW_EDGE * line.dy()
            before, clearance = middle - _GAP * scale / 2, length - middle - _GAP * scale / 2
        if arrow := trimmed(line, max(0.0, before), clearance):
            self.arrows[role] = arrow

    def _add_misjump(self, actual: Hex) -> None:
        course, motion = self.course, self.motion
        flown = self._pixel(actual) - self.apex
        meant = self._pixel(course.intended or course.origin) - self._pixel(course.origin)
        heading = bearing(flown if meant.isNull() else meant)
        turn = math.remainder(bearing(flown) - heading, math.tau)
        lengths = math.hypot(*meant.toTuple()), math.hypot(*flown.toTuple())
        reach = lengths[0] + (lengths[1] - lengths[0]) * motion.stretch
        swung = turn * motion.swing
        tip = self.apex + polar(heading + swung, reach)
        if motion.swing:
            self._add_arrow(Role.ACTUAL, course.apex, tip, self._clearance(actual))
        if abs(swung) < 0.01:
            return
        moving = max(self._radius, 0.62 * min(reach, lengths[0]))
        radius = moving + (self._arc_radius(turn, lengths) - moving) * motion.labels
        steps = range(_ARC_STEPS + 1)
        self.arc = [self.apex + polar(heading + swung * n / _ARC_STEPS, radius) for n in steps]
        drawn = lengths[0] if course.apex == course.origin else 0
        for role, way, length in ((Role.INTENDED, 0, drawn), (Role.ACTUAL, swung, reach)):
            if length < radius:
                ends = length + self._radius, radius + 14 * self.size
                self.guides[role] = QLineF(*(self.apex + polar(heading + way, at) for at in ends))

    def _arc_radius(self, turn: float, lengths: tuple[float, float]) -> float:
        """Wider for a slight turn, and never through a ring."""
        least, gap = self._radius + 12 * self.size, self._radius + 10 * self.size
        widest = (150 if abs(turn) < 1.1 else 70) * self.size
        widest = min(widest, min(self.viewport.width, self.viewport.height) / 4)
        wanted = max(least, min(0.45 * max(lengths), widest))
        radii = (wanted + way * 4 * step for step in count() for way in (1, -1))
        return next(
            radius
            for radius in radii
            if radius >= least and all(abs(radius - length) >= gap for length in lengths)
        )


def polar(angle: float, length: float) -> QPointF:
    """Angles are in radians, clockwise from the right."""
    return QPointF(math.cos(angle) * length, math.sin(angle) * length)


def bearing(vector: QPointF) -> float:
    return math.atan2(vector.y(), vector.x())


def trimmed(line: QLineF, before: float, after: float) -> QLineF | None:
    """Shorter by so much at each end; None if nothing is left."""
    length = line.length()
    if length - before - after < 1:
        return None
    return QLineF(line.pointAt(before / length), line.pointAt(1 - after / length))
