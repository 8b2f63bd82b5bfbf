"""Paints a system. It is the one picture for both screens, handouts and the command line."""

import math
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from misjump.atlas.system.scene import SystemScene
from misjump.rules.star_system import Body, BodyKind, Star
from misjump.starmap.drawing import faded, mixed
from misjump.starmap.jump.captions import paint_captions
from misjump.starmap.jump.course import Role, bearing, polar, trimmed
from misjump.starmap.jump.strokes import colour_of, line_pen, paint_head, paint_ring
from misjump.starmap.lettering import CAP_HEIGHT, map_font, text_width
from misjump.starmap.overlays.ship import paint_ship
from misjump.starmap.style import MapStyle
from misjump.starmap.system.labels import LEADING, Label, Labels
from misjump.starmap.system.marks import LARGE_GIANT_KM, Disc, Marks, SystemFrame

_WHITE = QColor(Qt.GlobalColor.white)
_MOST_ROCKS = 600
_ROCK_SHAPE = (1.0, 0.7, 0.95, 0.8, 1.05, 0.6, 0.9)
_REACH = 6
"""In pixels: how far from a body a click may be."""


class SystemPicture:
    def __init__(self, scene: SystemScene, frame: SystemFrame, style: MapStyle) -> None:
        self.marks = Marks(scene, frame)
        self.labels = Labels(self.marks, style)
        self._style, self._size = style, frame.size

    def body_at(self, point: QPointF) -> str:
        """The id of the body whose mark, name or belt is there, if any."""
        marks = self.marks
        gap, nearest = min((disc.gap_to(point), id_) for id_, disc in marks.bodies.items())
        if gap < _REACH * self._size:
            return nearest
        named = (label.body_id for label in self.labels.words if label.box.contains(point))
        from_star = Disc(marks.centre, 0).gap_to(point)
        belts = (
            body.id
            for body in marks.scene.system.placed()
            if body.is_belt and abs(marks.radius_of(body.au or 0) - from_star) < _REACH
        )
        return next(named, "") or next(belts, "")

    def paint(self, painter: QPainter, selected: str = "") -> None:
        """Fills the frame."""
        marks, colours = self.marks, self._style.colours
        painter.save()
        painter.fillRect(marks.frame.rect, colours.ground)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_orbits(painter)
        for label in self.labels.words:
            # The lines stop short of the words.
            painter.fillRect(label.box, colours.ground)
        if marks.scene.system.stars_mask:
            _fill(painter, marks.stars_limit, faded(colours.fuel, self._style.tints.ring * 0.6))
        self._paint_star(painter, marks.star, marks.scene.system.primary)
        self._paint_flight(painter)
        for role, ring in marks.rings.items():
            _fill(painter, ring, faded(colour_of(role, self._style), self._style.tints.ring))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            paint_ring(painter, role, ring.at, ring.radius, self._size, self._style)
        for body in reversed(marks.scene.system.placed()):
            self._paint_body(painter, body)
        self._paint_selection(painter, selected)
        self._paint_rock(painter)
        self._paint_ship(painter)
        for label in self.labels.words:
            self._paint_label(painter, label)
        paint_captions(painter, self.labels.tags, colours.ground)
        painter.restore()

    def _paint_orbits(self, painter: QPainter) -> None:
        marks, colours, size = self.marks, self._style.colours, self._size
        for orbit in marks.orbits:
            pen = line_pen(colours.orbit, size, *((2, 5) if orbit.is_far else ()))
            _outline(painter, Disc(marks.centre, orbit.radius), pen)
        for body in marks.scene.system.placed():
            orbit_disc = Disc(marks.centre, marks.radius_of(body.au or 0))
            if body.is_belt and not body.moon_of:
                self._paint_rocks(painter, orbit_disc, body.id)
            elif (body.orbit or 0) % 1 and not body.moon_of:
                _outline(painter, orbit_disc, QPen(faded(colours.orbit, 0.5), size))
        ink = faded(colours.fuel, 0.85 if marks.scene.system.stars_mask else 0.5)
        _outline(painter, marks.stars_limit, line_pen(ink, size, 4, 5))

    def _paint_rocks(self, painter: QPainter, orbit: Disc, seed: str) -> None:
        spread = min(4 * self._size, self.marks.gap / 7)
        count = min(_MOST_ROCKS, round(2.4 * orbit.radius / self._size))
        for grade, (width, strength) in enumerate(((1.3, 0.4), (1.8, 0.55), (2.4, 0.7))):
            rocks = _rocks(seed)[grade:count:3][:: 2 if grade == 2 else 1]
            points = [orbit.at + polar(way, orbit.radius + out * spread) for way, out in rocks]
            painter.setPen(line_pen(faded(self._style.colours.dry, strength), width * self._size))
            painter.drawPoints(points)

    def _paint_star(self, painter: QPainter, disc: Disc, star: Star) -> None:
        colour, reach = self._style.stars[star.colour], 1.9 * disc.radius
        glow = QRadialGradient(disc.at, reach)
        for stop, strength in ((0.0, 1), (0.36, 1), (0.5, 0.55), (0.68, 0.16), (1.0, 0)):
            glow.setColorAt(stop, faded(colour, strength))
        _fill(painter, Disc(disc.at, reach), glow)
        # Apart and opaque, since some PDF viewers lose a gradient that fades out.
        core = QRadialGradient(disc.at, 0.72 * disc.radius)
        core.setColorAt(0, mixed(colour, _WHITE, 0.8))
        core.setColorAt(1, colour)
        _fill(painter, Disc(disc.at, core.radius()), core)

    def _paint_body(self, painter: QPainter, body: Body) -> None:
        marks, colours, disc = self.marks, self._style.colours, self.marks.bodies[body.id]
        if body.star:
            self._paint_star(painter, disc, body.star)
            return
        is_chief = body.kind in (BodyKind.MAINWORLD, BodyKind.GAS_GIANT)
        limit = marks.limits[body.id]
        is_ringed = marks.extent(body.id) in marks.rings.values()
        if is_chief and not (body.moon_of or is_ringed):
            _outline(painter, limit, line_pen(faded(colours.fuel, 0.6), self._size, 1.5, 3))
        if body.kind is BodyKind.GAS_GIANT:
            colour = colours.gas_giant if body.diameter_km > LARGE_GIANT_KM else colours.small_giant
        elif is_chief:
            colour = colours.wet if marks.scene.world.is_wet else colours.dry
        else:
            colour = mixed(colours.dry, colours.ground, 0.25)
        # Lit from the star's side.
        lit = disc.at + polar(bearing(marks.centre - disc.at), 0.5 * disc.radius)
        shading = QRadialGradient(lit, 1.6 * disc.radius)
        shading.setColorAt(0, mixed(colour, _WHITE, 0.2))
        shading.setColorAt(0.55, colour)
        shading.setColorAt(1, colour.darker(165))
        _fill(painter, disc, shading)

    def _paint_selection(self, painter: QPainter, selected: str) -> None:
        pen = QPen(self._style.colours.selection, 1.6 * self._size)
        if disc := self.marks.bodies.get(selected):
            # A moon and its giant share a limit, so either is ringed inside it.
            is_alone = self.marks.limits[selected].at == disc.at
            around = self.marks.extent(selected) if is_alone else disc.grown(self._size)
            _outline(painter, around.grown(1.5 * self._size), pen)
            return
        for label in self.labels.words:
            if selected and label.body_id == selected:
                painter.setPen(pen)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(label.box.adjusted(-3, -1, 3, 1), 4, 4)

    def _paint_flight(self, painter: QPainter) -> None:
        flight, size, colours = self.marks.flight, self._size, self._style.colours
        if flight is None:
            return
        colour = colours.actual if Role.ACTUAL in self.marks.rings else colours.ship
        if shaft := trimmed(flight, 0, 10 * size):
            painter.setPen(line_pen(colour, 2 * size, 2.5, 3))
            painter.drawLine(shaft)
        paint_head(painter, flight, 0.9 * size, colour)

    def _paint_rock(self, painter: QPainter) -> None:
        if rock := self.marks.rock:
            step = math.tau / len(_ROCK_SHAPE)
            corners = (polar(at * step, out * rock.radius) for at, out in enumerate(_ROCK_SHAPE))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(mixed(self._style.colours.dry, self._style.colours.ground, 0.25))
            painter.drawPolygon([rock.at + corner for corner in corners])

    def _paint_ship(self, painter: QPainter) -> None:
        ship, flight, colours = self.marks.ship, self.marks.flight, self._style.colours
        if ship:
            heading = math.degrees(bearing(flight.p2() - flight.p1())) + 90 if flight else 45
            painter.save()
            painter.translate(ship.at)
            paint_ship(painter, ship.radius, colours.ship, colours.ground, heading)
            painter.restore()

    def _paint_label(self, painter: QPainter, label: Label) -> None:
        if label.leader:
            painter.setPen(QPen(self._style.colours.faint_text, self._size))
            painter.drawLine(label.leader)
        top = label.box.top()
        for line in label.lines:
            spare = label.box.width() - 4 - text_width(line.text, line.bold) * line.size
            baseline = top + line.size * (LEADING + CAP_HEIGHT) / 2
            painter.setFont(map_font(line.size, line.bold))
            painter.setPen(line.colour)
            painter.drawText(
                QPointF(label.box.left() + 2 + label.side * spare, baseline), line.text
            )
            top += line.size * LEADING


system_picture = lru_cache(maxsize=6)(SystemPicture)


@lru_cache(maxsize=16)
def _rocks(seed: str) -> list[tuple[float, float]]:
    """Each one's angle, and how far it is off the orbit, from −1 to 1. Always the same."""
    chance = Random(seed)
    return [(chance.uniform(0, math.tau), chance.triangular(-1.4, 1.4)) for _ in range(_MOST_ROCKS)]


def _fill(painter: QPainter, disc: Disc, brush: QColor | QRadialGradient) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawEllipse(disc.at, disc.radius, disc.radius)


def _outline(painter: QPainter, disc: Disc, pen: QPen) -> None:
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(disc.at, disc.radius, disc.radius)
