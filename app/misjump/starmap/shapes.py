"""The map's symbols as filled paths of radius 1, so that they need no font."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QTransform

from misjump.starmap.drawing import polygon
from misjump.starmap.symbols import Shape

_ROCKS = (
    (-0.62, -0.42, 0.17),
    (-0.05, -0.52, 0.13),
    (0.52, -0.4, 0.19),
    (-0.85, 0.12, 0.12),
    (-0.22, 0.02, 0.22),
    (0.36, 0.14, 0.13),
    (0.85, 0.1, 0.14),
    (-0.45, 0.55, 0.14),
    (0.2, 0.6, 0.17),
)


def pointed(points: int, waist: float | None = None) -> QPainterPath:
    """A regular polygon with a corner at the top, or with a ``waist``, a star."""
    radii = [1.0] * points if waist is None else [1.0, waist] * points
    turn = math.tau / len(radii)
    path = QPainterPath()
    path.addPolygon(
        polygon((r * math.sin(n * turn), -r * math.cos(n * turn)) for n, r in enumerate(radii))
    )
    path.closeSubpath()
    return path


def _discs(*discs: tuple[float, float, float]) -> QPainterPath:
    path = QPainterPath()
    for x, y, radius in discs:
        path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _spokes(count: int, x: float = 0, inner: float = 0, outer: float = 1) -> QPainterPath:
    path = QPainterPath()
    for spoke in range(count):
        right, up = math.sin(math.tau * spoke / count), math.cos(math.tau * spoke / count)
        path.moveTo(x + right * inner, -up * inner)
        path.lineTo(x + right * outer, -up * outer)
    return path


def _stroked(width: float, *paths: QPainterPath) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setCurveThreshold(0.001)
    whole = QPainterPath()
    for path in paths:
        whole.addPath(path)
    return stroker.createStroke(whole)


def _arc(start: float, sweep: float, height: float = 2) -> QPainterPath:
    path, bounds = QPainterPath(), QRectF(-1, -height / 2, 2, height)
    path.arcMoveTo(bounds, start)
    path.arcTo(bounds, start, sweep)
    return path


@cache
def shape_paths() -> dict[Shape, QPainterPath]:
    ringed = _stroked(0.13, QTransform().rotate(-25).map(_arc(0, 360, height=0.6)))
    ringed.addPath(_stroked(0.56, _discs((0, 0, 0.28))))
    return {
        Shape.DISC: _discs((0, 0, 1)),
        Shape.BELT: _discs(*_ROCKS),
        Shape.ASTERISK: _stroked(0.28, _spokes(6)),
        Shape.TWO_ASTERISKS: _stroked(0.22, *(_spokes(5, x, 0, 0.5) for x in (-0.6, 0.6))),
        Shape.CROSSHAIR: _stroked(0.18, _discs((0, 0, 0.62)), _spokes(4, inner=0.25)),
        Shape.RINGED_DISC: ringed,
        Shape.RING: _discs((0, 0, 1.05), (0, 0, 0.95)),
        # Open below for the name, and above for the hex number.
        Shape.OPEN_RING: _stroked(0.09, _arc(-38, 104), _arc(114, 104)),
        Shape.STAR: QTransform.fromScale(1.1, 1.1).map(pointed(5, 0.42)),
        Shape.FOUR_POINTED_STAR: pointed(4, 0.4),
        Shape.TRIANGLE: pointed(3).translated(0, 0.15),
        Shape.SQUARE: QTransform().rotate(45).map(pointed(4)),
        Shape.DIAMOND: pointed(4),
    }
