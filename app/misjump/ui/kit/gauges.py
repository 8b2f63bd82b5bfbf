"""Amounts drawn: a gauge for a share, and pips for a count."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.rules.calendar import WEEK
from misjump.rules.ship import Ship
from misjump.ui.kit.theme import Tone, theme

_LEAST_PART = 4
_LEAST_PITCH = 7
_MOST_PIPS = 12
Parts = Iterable[tuple[float, Tone]]
"""From the left, each as a share of the whole."""


def fuel_parts(ship: Ship, is_low: bool) -> Parts:
    """Amber for what is unrefined and harmful, and for too little to jump."""
    tank = ship.tank or 1
    harmful = ship.fuel if is_low else 0 if ship.takes_unrefined else ship.unrefined_fuel
    return ((ship.fuel - harmful) / tank, Tone.ACCENT), (harmful / tank, Tone.WARNING)


def time_tone(minutes: float) -> Tone:
    """For how long power or air will last."""
    return Tone.HARM if minutes < WEEK else Tone.WARNING if minutes < 4 * WEEK else Tone.PLAIN


def paint_gauge(painter: QPainter, room: QRectF, parts: Parts) -> None:
    """A part that is not nothing is always wide enough to see."""
    colours, track = theme().colours, QPainterPath()
    track.addRoundedRect(room, room.height() / 2, room.height() / 2)
    widths = [(max(_LEAST_PART, share * room.width()), tone) for share, tone in parts if share > 0]
    squeeze = min(1.0, room.width() / max(1.0, sum(width for width, _ in widths)))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(track, colours.edge)
    left = room.left()
    for width, tone in widths:
        part = QPainterPath()
        part.addRect(left, room.top(), width * squeeze, room.height())
        painter.fillPath(track.intersected(part), colours.of(tone))
        left += width * squeeze
    painter.restore()


def paint_pips(painter: QPainter, room: QRectF, left: int, full: int, tone: Tone) -> None:
    """Too many to count at a glance become a gauge."""
    if full > min(_MOST_PIPS, room.width() / _LEAST_PITCH):
        paint_gauge(painter, room, [(left / full, tone)])
        return
    colours, step = theme().colours, min(room.height() * 2.2, (room.width() + 3) / max(1, full))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for at in range(full):
        painter.setBrush(colours.of(tone) if at < left else colours.edge)
        pip = QRectF(room.left() + at * step, room.top(), step - 3, room.height())
        painter.drawRoundedRect(pip, 2, 2)
    painter.restore()


class Gauge(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._parts: Parts = ()

    def show_parts(self, parts: Parts, in_words: str) -> None:
        self._parts = tuple(parts)
        self.setAccessibleDescription(in_words)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(120, 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_gauge(painter, QRectF(self.rect()), self._parts)
