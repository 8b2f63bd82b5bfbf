"""Paints a jump's rings, arrows and arc, and dims the map around them."""

import math
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QRegion

from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded, mixed
from misjump.starmap.jump.course import Role, Shapes, trimmed
from misjump.starmap.jump.printed import Printed
from misjump.starmap.style import MapStyle

_WIDTH = 2.2
_HEAD = 12


def colour_of(role: Role, style: MapStyle) -> QColor:
    return QColor(getattr(style.colours, role))


def paint_dimming(
    painter: QPainter, shapes: Shapes, printed: Printed, style: MapStyle, strength: float
) -> None:
    """Over all but the hexes of the jump."""
    view, course, has_landed = shapes.viewport, shapes.course, shapes.motion.labels > 0
    lit = [ring.hex for ring in shapes.rings if has_landed or ring.role is not Role.ACTUAL]
    holes = QPainterPath()
    for hex_ in lit + ([course.fuel] if course.fuel and has_landed else []):
        hole, radius = QPainterPath(), shapes.rings[0].radius
        hole.addEllipse(QPointF(*view.pixel_of(hex_)), radius, radius)
        holes |= hole
        if box := printed.name_at(hex_):
            hole = QPainterPath()
            hole.addRect(_in_pixels(shapes, *box))
            holes |= hole
    whole = QPainterPath()
    whole.addRect(0, 0, view.width, view.height)
    painter.save()
    # Smoothing so large a shape is slow, and the rings cover the edges of its holes.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    shade = faded(style.colours.ground, style.tints.dimming * strength * shapes.motion.approach)
    painter.fillPath(whole - holes, shade)
    painter.restore()


def paint_strokes(painter: QPainter, shapes: Shapes, printed: Printed, style: MapStyle) -> None:
    size, motion, colours = shapes.size, shapes.motion, style.colours
    if shapes.arc:
        inner = [
            QLineF(shapes.apex, at).pointAt(
                min(1.0, shapes.rings[0].radius / QLineF(shapes.apex, at).length())
            )
            for at in reversed(shapes.arc)
        ]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(colours.text, 0.07))
        painter.drawPolygon(QPolygonF([*shapes.arc, *inner]))
    for ring in shapes.rings:
        strength = motion.labels if ring.role is Role.ACTUAL else 1.0
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(colour_of(ring.role, style), style.tints.ring * strength))
        painter.drawEllipse(ring.at, ring.radius, ring.radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.save()
    _keep_off_names(painter, shapes, printed)
    for role, guide in shapes.guides.items():
        painter.setPen(line_pen(colour_of(role, style), 1.5 * size, 0.5, 3))
        painter.drawLine(guide)
    if shapes.arc:
        painter.setPen(line_pen(colours.text, 1.5 * size))
        painter.drawPolyline(QPolygonF(shapes.arc))
    if shapes.to_fuel:
        painter.setPen(line_pen(faded(colours.fuel, motion.labels), 2 * size, 1, 2.5))
        painter.drawLine(shapes.to_fuel)
    for ring in shapes.rings:
        paint_ring(painter, ring.role, ring.at, ring.radius, size, style, motion.labels)
    inks = {Role.INTENDED: colours.intended}
    inks[Role.ACTUAL] = mixed(colours.intended, colours.actual, min(1.0, 2 * motion.swing))
    for role, arrow in shapes.arrows.items():
        _paint_shaft(painter, arrow, size, inks[role], colours.ground)
    painter.restore()
    for role, arrow in shapes.arrows.items():
        paint_head(painter, arrow, size, inks[role])


def paint_ring(
    painter: QPainter,
    role: Role,
    at: QPointF,
    radius: float,
    size: float,
    style: MapStyle,
    shown: float = 1.0,
) -> None:
    colour = colour_of(role, style)
    if role is not Role.ACTUAL:
        dashes = (2, 2.2) if role is Role.INTENDED else ()
        painter.setPen(line_pen(colour, _WIDTH * size, *dashes))
        painter.drawEllipse(at, radius, radius)
        return
    # It closes in on its hex as it appears.
    for width, inside in ((1.2, 0), (_WIDTH, 3.8)):
        drawn = radius * (1 + 0.8 * (1 - shown)) - inside * size
        painter.setPen(line_pen(faded(colour, shown), width * size))
        painter.drawEllipse(at, drawn, drawn)


def _paint_shaft(
    painter: QPainter, arrow: QLineF, size: float, colour: QColor, ground: QColor
) -> None:
    if shaft := trimmed(arrow, 0, 0.8 * _head_length(arrow, size)):
        # The casing stands it clear of the routes and borders that it crosses.
        for ink, width in ((faded(ground, 0.7), _WIDTH + 3.5), (colour, _WIDTH + 0.4)):
            painter.setPen(QPen(ink, width * size, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(shaft)


def paint_head(painter: QPainter, arrow: QLineF, size: float, colour: QColor) -> None:
    back = (arrow.p1() - arrow.p2()) * (_head_length(arrow, size) / arrow.length())
    neck, barb = arrow.p2() + back, QPointF(-back.y(), back.x()) * 0.45
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([arrow.p2(), neck + barb, neck - barb]))


def _head_length(arrow: QLineF, size: float) -> float:
    return min(_HEAD * size, 0.8 * arrow.length())


def _keep_off_names(painter: QPainter, shapes: Shapes, printed: Printed) -> None:
    if names := list(_names_crossed(shapes, printed)):
        free = QRegion(0, 0, shapes.viewport.width, shapes.viewport.height)
        for name in names:
            free -= QRegion(name.toAlignedRect())
        painter.setClipRegion(free, Qt.ClipOperation.IntersectClip)


def _names_crossed(shapes: Shapes, printed: Printed) -> Iterator[QRectF]:
    ends = [*(ring.hex for ring in shapes.rings), *filter(None, [shapes.course.fuel])]
    view = shapes.viewport
    if view.scale < detail.ALL_NAMES:
        return
    for arrow in shapes.arrows.values():
        steps = math.ceil(arrow.length() / view.scale)
        points = (arrow.pointAt(step / steps).toTuple() for step in range(steps))
        ends += [view.hex_at(x, y) for x, y in points if 0 < x < view.width and 0 < y < view.height]
    for hex_ in set().union(*map(_around, ends)):
        if box := printed.name_at(hex_):
            yield _in_pixels(shapes, *box).adjusted(-1, 0, 1, 0)


@lru_cache(maxsize=256)
def _around(hex_: Hex) -> frozenset[Hex]:
    return frozenset(hex_.within(1))


def _in_pixels(shapes: Shapes, x: float, y: float, across: float, down: float) -> QRectF:
    view = shapes.viewport
    corner = view.to_pixels(x - across, y - down)
    return QRectF(*corner, 2 * across * view.scale, 2 * down * view.scale)


def line_pen(colour: QColor, width: float, *dashes: float) -> QPen:
    pen = QPen(colour, width, c=Qt.PenCapStyle.RoundCap)
    if dashes:
        pen.setDashPattern(list(dashes))
    return pen
