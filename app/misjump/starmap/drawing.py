"""Small aids to drawing with Qt, which need no atlas."""

import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain

from PySide6.QtCore import QByteArray, QDataStream
from PySide6.QtGui import QColor, QPainter, QPolygonF

from misjump.rules.hexes import Hex
from misjump.starmap.viewport import Viewport


@contextmanager
def restoring(painter: QPainter) -> Iterator[None]:
    """Puts back the painter's state, even if the steps that paint are cancelled."""
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def in_parsecs(painter: QPainter, viewport: Viewport, origin: Hex) -> Iterator[None]:
    """Draw in parsecs from the centre of a hex. Small numbers stay exact in an SVG."""
    with restoring(painter):
        painter.translate(*viewport.pixel_of(origin))
        painter.scale(viewport.scale, viewport.scale)
        yield


def polygon(points: Iterable[tuple[float, float]]) -> QPolygonF:
    # Qt's own stream format is a count and the doubles: far quicker than a QPointF for each.
    numbers = [*chain.from_iterable(points)]
    data = QByteArray(struct.pack(f">I{len(numbers)}d", len(numbers) // 2, *numbers))
    result = QPolygonF()
    QDataStream(data) >> result
    return result


def faded(colour: QColor, strength: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(1.0, max(0.0, colour.alphaF() * strength)))
    return result


def mixed(first: QColor, second: QColor, share: float) -> QColor:
    """With this share of the second."""

    def between(start: int, end: int) -> int:
        return round(start + (end - start) * share)

    return QColor(
        between(first.red(), second.red()),
        between(first.green(), second.green()),
        between(first.blue(), second.blue()),
    )
