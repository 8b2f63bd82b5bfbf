"""The welcome's picture: a misjump across an imaginary map."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from misjump.rules.hexes import Hex
from misjump.ui.kit.theme import Size, Tone, theme

_ORIGIN, _INTENDED, _ACTUAL = Hex(-4, 3), Hex(-1, 3), Hex(5, -5)
_HEXES_ACROSS, _HEXES_DOWN = 12, 11
_COURSE = QLineF(*_ORIGIN.centre, *_ACTUAL.centre)
_STEPS = [_COURSE.pointAt(step / 9) for step in range(10)]
_BESIDE_THE_COURSE = {near for at in _STEPS for near in Hex.containing(at.x(), at.y()).within(1)}
_RING = 0.56
_ABOVE_THE_LINE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
_CORNERS = [
    QPointF(math.cos(a), math.sin(a)) / 3**0.5 for a in map(math.radians, (0, 60, 120, 180))
]
"""Half of a hex's outline. Its neighbours draw the rest."""


class MisjumpPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("A ship aims for a nearby world, and comes out far away")

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme().colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), colours.map)
            self._paint_map(painter)
            fade = QLinearGradient(0, 0, self.width() * 0.22, 0)
            clear = QColor(colours.window)
            clear.setAlpha(0)
            fade.setStops([(0.0, colours.window), (1.0, clear)])
            painter.fillRect(self.rect(), fade)
            self._paint_turn(painter)
            self._paint_arrow(painter, _INTENDED, colours.intended)
            self._paint_arrow(painter, _ACTUAL, colours.good)
            self._paint_ring(painter, _ORIGIN, "ORIGIN", colours.harm, Qt.PenStyle.SolidLine)
            self._paint_ring(painter, _INTENDED, "INTENDED", colours.intended, Qt.PenStyle.DashLine)
            self._paint_ring(painter, _ACTUAL, "ACTUAL", colours.good, Qt.PenStyle.SolidLine)

    @property
    def _scale(self) -> float:
        """Pixels to a parsec."""
        return max(24, min(self.width() / _HEXES_ACROSS, self.height() / _HEXES_DOWN))

    def _point(self, hex_: Hex) -> QPointF:
        return QRectF(self.rect()).center() + QPointF(*hex_.centre) * self._scale

    def _hexes_in_sight(self) -> Iterator[Hex]:
        across, down = (int(side / self._scale * 0.6) + 2 for side in (self.width(), self.height()))
        return (
            Hex(0, 0).shifted(x, y) for x, y in product(range(-across, across), range(-down, down))
        )

    def _paint_map(self, painter: QPainter) -> None:
        colours, scale = theme().colours, self._scale
        for hex_ in self._hexes_in_sight():
            at, chance = self._point(hex_), Random(hash(hex_)).random()
            painter.setPen(QPen(colours.edge, 1))
            painter.drawPolyline([at + corner * scale for corner in _CORNERS])
            is_on_course = hex_ in (_ORIGIN, _INTENDED)
            if is_on_course or (chance < 0.3 and hex_ not in _BESIDE_THE_COURSE):
                tone = Tone.ACCENT if is_on_course or chance < 0.17 else Tone.QUIET
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.wash(tone, 1 if is_on_course else 0.4))
                painter.drawEllipse(at, scale * 0.1, scale * 0.1)
                if chance < 0.1:
                    painter.drawEllipse(at + QPointF(0.24, -0.2) * scale, scale / 26, scale / 26)

    def _paint_turn(self, painter: QPainter) -> None:
        origin, reach, colours = self._point(_ORIGIN), self._scale * 1.7, theme().colours
        first, last = (QLineF(origin, self._point(end)) for end in (_INTENDED, _ACTUAL))
        circle = QRectF(origin.x() - reach, origin.y() - reach, 2 * reach, 2 * reach)
        sixteenths = round(first.angle() * 16), round(first.angleTo(last) * 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.wash(Tone.PLAIN, 0.05))
        painter.drawPie(circle, *sixteenths)
        painter.setPen(QPen(colours.text, 1.5))
        painter.drawArc(circle, *sixteenths)
        painter.save()
        painter.translate(last.center())
        painter.rotate(-last.angle())
        painter.setFont(theme().font(Size.HEADING, bold=True))
        painter.setPen(colours.good)
        words = f"{_ORIGIN.parsecs_to(_ACTUAL)} parsecs"
        painter.drawText(QRectF(-200, -48, 400, 40), _ABOVE_THE_LINE, words)
        painter.restore()

    def _paint_arrow(self, painter: QPainter, end: Hex, colour: QColor) -> None:
        course = QLineF(self._point(_ORIGIN), self._point(end))
        gap, length = self._scale * (_RING + 0.1 * (end == _ACTUAL)), course.length()
        painter.save()
        painter.translate(course.p1())
        painter.rotate(-course.angle())
        painter.setPen(QPen(colour, 2.5))
        painter.drawLine(QLineF(self._scale * _RING, 0, length - gap - 10, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        head = QPolygonF([QPointF(0, 0), QPointF(-14, -6.5), QPointF(-14, 6.5)])
        painter.drawPolygon(head.translated(length - gap, 0))
        painter.restore()

    def _paint_ring(
        self, painter: QPainter, hex_: Hex, tag: str, colour: QColor, line: Qt.PenStyle
    ) -> None:
        at, radius, wash = self._point(hex_), self._scale * _RING, QColor(colour)
        wash.setAlphaF(0.12)
        painter.setPen(QPen(colour, 2.5, line))
        painter.setBrush(wash)
        painter.drawEllipse(at, radius, radius)
        if hex_ == _ACTUAL:
            painter.setPen(QPen(colour, 1.2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(at, radius + 6, radius + 6)
        painter.setFont(theme().font(10, bold=True))
        plate = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(tag) + 18, theme().px(18))
        plate.moveCenter(at + QPointF(0, radius + 3))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2)
        painter.setPen(theme().colours.on_accent)
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, tag)
