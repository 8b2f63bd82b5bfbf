"""The week in jump as a picture: a dial with an arc for each day, and the ship going round it."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from misjump.starmap.jump.course import polar
from misjump.starmap.overlays.ship import paint_ship
from misjump.ui.kit.theme import theme

USUAL_DAYS = 7


def paint_week(painter: QPainter, room: QRectF, day: float) -> None:
    """``day`` is 1 on the first, with a fraction while the ship moves on to the next. The dial
    says nothing of how long the jump will last: after a week it goes round again, in amber."""
    colours, width = theme().colours, room.height() / 16
    radius = room.height() / 2 - 1.5 * width
    dial = QRectF(room.center() - QPointF(radius, radius), room.center() + QPointF(radius, radius))
    step, gap = 360 / USUAL_DAYS, 9
    for number in range(USUAL_DAYS):
        start = 90 - number * step - gap / 2
        for colour, days in (
            (colours.chip, 1.0),
            (colours.intended, day - 0.5 - number),
            (colours.warning, day - 0.5 - number - USUAL_DAYS),
        ):
            if days > 0:
                painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(dial, round(16 * start), round(-16 * (step - gap) * min(1, days)))
    angle = math.tau * (day - 0.5) / USUAL_DAYS
    painter.translate(room.center() + polar(angle - math.pi / 2, radius))
    bright = colours.warning if day > USUAL_DAYS + 0.5 else colours.accent
    paint_ship(painter, 1.45 * width, bright, colours.window, math.degrees(angle) + 90)
