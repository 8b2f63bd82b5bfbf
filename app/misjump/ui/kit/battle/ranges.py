"""The range strip: the players' ship on the left, the bands across, and a lane to each ship."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF

from misjump.handouts.battle.range_chart import Lane, Missiles, RangeChart
from misjump.rules.combat.ruleset import BANDS
from misjump.rules.combat.vessel import Status
from misjump.rules.words import clipped, counted
from misjump.ui.kit.battle import side_tone
from misjump.ui.kit.lettering import paint_line, width_of
from misjump.ui.kit.theme import Tone, theme

SHIP = ((1, 0), (-1, 0.8), (-0.45, 0), (-1, -0.8))
DART = ((1, 0), (-1, 0.6), (-1, -0.6))
# In multiples of the type's size.
_HEADING, _HOME, _FOOT = 1.8, 4.2, 0.3
_TIGHT_LANE, _ROOMY_LANE = 1.45, 3.4
_LEAST_TRACK = 4.6
_SHORTEST_NAME = 9
_LONGEST_NAME = 24
"""In letters."""
_MOST_LANES = 6
"""More than this share the same height, in smaller type."""


class _Words(NamedTuple):
    text: str
    tone: Tone
    bold: bool = False


def strip_height(chart: RangeChart, size: float) -> float:
    """It depends only on how many ships there are, so that nothing under it moves in a fight."""
    lanes = len(chart.lanes)
    return size * (_HEADING + _FOOT + max(_LEAST_TRACK, _TIGHT_LANE * min(lanes, _MOST_LANES)))


def paint_shape(
    painter: QPainter,
    outline: Sequence[tuple[float, float]],
    at: QPointF,
    reach: float,
    ink: QColor,
) -> None:
    """It points to the right, or with a negative reach to the left."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon(QPolygonF([at + QPointF(*point) * reach for point in outline]))


class RangeStrip:
    """Laid out in a room, with type of ``size`` pixels, or smaller if its lanes need that."""

    def __init__(self, chart: RangeChart, room: QRectF, size: float) -> None:
        self._chart, self.room = chart, room
        lanes = max(1, len(chart.lanes))
        self.size = size = min(size, room.height() / (_HEADING + _FOOT + _TIGHT_LANE * lanes))
        self._track = room.adjusted(size * _HOME, size * _HEADING, 0, -size * _FOOT)
        self.headings = QRectF(self._track.left(), room.top(), self._track.width(), size * 1.5)
        """Where the bands' names are."""
        self._step = self._track.width() / len(BANDS)
        self._lane_height = self._track.height() / lanes
        self._is_roomy = self._lane_height >= size * _ROOMY_LANE
        self._rise = 0.45 * size * self._is_roomy
        home = QPointF(room.left() + size * _HOME / 2, self._track.center().y() - self._rise)
        self.ships = {chart.ship: home} | {
            lane.name: self._place(at, lane) for at, lane in enumerate(chart.lanes)
        }
        """Where each is drawn."""

    def font(self, bold: bool = False) -> QFont:
        font = theme().font(bold=bold)
        font.setPixelSize(max(1, round(self.size)))
        return font

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_bands(painter)
        self._paint_home(painter)
        for lane in self._chart.lanes:
            self._paint_lane(painter, lane)
        painter.restore()

    def _place(self, at: int, lane: Lane) -> QPointF:
        track = self._track
        if lane.band:
            x = track.left() + (BANDS.index(lane.band) + 0.5 - 0.45 * lane.closed) * self._step
        else:
            x = track.left() - 0.9 * self.size if lane.is_ally else track.right() - 1.4 * self.size
        return QPointF(x, track.top() + (at + 0.5) * self._lane_height - self._rise)

    def _paint_bands(self, painter: QPainter) -> None:
        colours, room, ground = theme().colours, self.room, QPainterPath()
        ground.addRoundedRect(room, self.size * 0.7, self.size * 0.7)
        painter.fillPath(ground, colours.map)
        held = {lane.band for lane in self._chart.lanes if not lane.is_out}
        for place, band in enumerate(BANDS):
            left = round(self._track.left() + place * self._step)
            column, outline = (
                QRectF(left, room.top(), self._step - 2, room.height()),
                QPainterPath(),
            )
            outline.addRect(column if band is not BANDS[-1] else column.adjusted(0, 0, 3, 0))
            wash = colours.wash(Tone.ACCENT, 0.115 * (1 - place / 8.5))
            painter.fillPath(ground.intersected(outline), wash)
            column.setHeight(self.size * _HEADING)
            font, ink = self.font(band in held), colours.text if band in held else colours.quiet
            font.setPixelSize(max(1, round(min(self.size * 0.95, self._step / 5.3))))
            paint_line(painter, column, band.capitalize(), font, ink, Qt.AlignmentFlag.AlignHCenter)

    def _paint_home(self, painter: QPainter) -> None:
        """A ship that has left is not drawn."""
        status, colours, size = self._chart.status, theme().colours, self.size
        at, is_out = self.ships[self._chart.ship], status is not Status.FIGHTING
        line = QRectF(self.room.left(), at.y() - 0.7 * size, _HOME * size, 1.4 * size)
        if status not in (Status.JUMPED, Status.ESCAPED):
            paint_shape(painter, SHIP, at, size * 1.15, colours.quiet if is_out else colours.accent)
            line.translate(0, 1.7 * size)
        if is_out:
            font, words = self.font(), "yielded" if status is Status.SURRENDERED else status
            font.setPixelSize(max(1, round(size * 0.85)))
            paint_line(painter, line, words, font, colours.quiet, Qt.AlignmentFlag.AlignHCenter)

    def _paint_lane(self, painter: QPainter, lane: Lane) -> None:
        tone = Tone.QUIET if lane.is_out else side_tone(lane.side)
        at, size, ink = self.ships[lane.name], self.size, theme().colours.of(tone)
        reach = size * (1.1 if self._is_roomy else 0.8)
        if lane.band and not lane.is_out and self._chart.status is Status.FIGHTING:
            pen = QPen(theme().colours.wash(tone, 0.7), max(1, size / 10))
            pen.setDashPattern([5, 4])
            painter.setPen(pen)
            painter.drawLine(QPointF(self._track.left(), at.y()), at - QPointF(reach, 0))
        paint_shape(painter, SHIP, at, reach if lane.is_ally else -reach, ink)
        label = [_Words(clipped(lane.name, _LONGEST_NAME), tone, True)]
        label += [_Words(lane.state, Tone.QUIET if lane.is_out else Tone.PLAIN)] * bool(lane.state)
        before = QRectF(self._track.left(), 0, at.x() - reach - self._track.left(), size * 1.4)
        before.moveTop(at.y() - before.height() / 2)
        after = QRectF(before)
        after.setLeft(at.x() + reach + size * 0.3)
        after.setRight(self._track.right() - size * 0.3)
        if self._is_roomy:
            self._paint_darts(painter, lane, before)
            is_after = self._width(label) <= after.width()
            self._write(painter, after if is_after else before, label, 0 if is_after else 1)
            self._paint_beneath(painter, at, lane)
        else:
            self._paint_beside(painter, (before, after), lane, label)

    def _paint_beneath(self, painter: QPainter, ship: QPointF, lane: Lane) -> None:
        """The missiles under their track, and then the remark under its ship."""
        track = self._track
        line = QRectF(track.left(), ship.y() + self.size * 0.95, track.width(), self.size * 1.4)
        middle = (track.left() + ship.x()) / 2
        salvos = self._fullest(_salvo_wordings(lane), line.width())
        remark = self._fullest(_remarks(lane), line.width() - self._width(salvos) - self.size)
        # The missiles move over, if that is what leaves room for the remark.
        middle = min(
            middle, line.right() - self._width(remark) - self.size - self._width(salvos) / 2
        )
        for words, near in ((salvos, middle), (remark, ship.x() + self.size * 2)):
            if words:
                width = min(self._width(words), line.width())
                left = max(line.left(), min(near - width / 2, line.right() - width))
                self._write(painter, QRectF(left, line.top(), width, line.height()), words, 0)
                line.setLeft(left + width + self.size)

    def _paint_beside(
        self,
        painter: QPainter,
        rooms: tuple[QRectF, QRectF],
        lane: Lane,
        label: list[_Words],
    ) -> None:
        """All on one line, before and after its ship. The remark needs room to spare."""
        before, after = rooms
        is_after = after.width() >= min(self._width(label), self.size * _SHORTEST_NAME)
        left, right = ([], label) if is_after else (label, [])
        spare = [before.width() - self._width(left), after.width() - self._width(right)]
        salvos = self._fullest(_salvo_wordings(lane), max(spare))
        if self._width(salvos) <= spare[0] or spare[0] > spare[1]:
            left = salvos + left
        else:
            right = right + salvos
        remark = self._fullest(_remarks(lane), after.width() - self._width(right))
        if right and remark:
            right = right + remark
        else:
            left = self._fullest(_remarks(lane), before.width() - self._width(left)) + left
        self._write(painter, before, left, 0.5 if right else 1)
        self._write(painter, after, right, 0)

    def _paint_darts(self, painter: QPainter, lane: Lane, track: QRectF) -> None:
        """The fewer turns a salvo has to go, the nearer it is drawn to its target."""
        for salvo in lane.missiles if lane.band else ():
            is_incoming, share = salvo.target != lane.name, _share_to_go(salvo)
            x = track.left() + track.width() * (share if is_incoming else 1 - share)
            ink = theme().colours.warning if is_incoming else theme().colours.accent
            reach = self.size * (-0.5 if is_incoming else 0.5)
            paint_shape(painter, DART, QPointF(x, track.center().y()), reach, ink)

    def _fullest(self, wordings: Sequence[list[_Words]], width: float) -> list[_Words]:
        """The first that fits, or else the last."""
        return next((each for each in wordings if self._width(each) <= width), wordings[-1])

    def _width(self, words: Sequence[_Words]) -> float:
        return sum(width_of(each.text, self.font(each.bold)) + self.size * 0.7 for each in words)

    def _write(self, painter: QPainter, room: QRectF, words: list[_Words], side: float) -> None:
        """From 0 (left) to 1 (right). Words that lie on a track have a plate behind them."""
        width = min(room.width(), self._width(words))
        if width <= 0:
            return
        box = QRectF(room.left() + (room.width() - width) * side, room.top(), width, room.height())
        if side:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme().colours.card)
            painter.drawRoundedRect(box, self.size * 0.4, self.size * 0.4)
        box.adjust(self.size * 0.35, 0, 0, 0)
        for each in words:
            if box.width() > self.size:
                ink = theme().colours.of(each.tone)
                paint_line(painter, box, each.text, self.font(each.bold), ink)
            box.adjust(self._width([each]), 0, 0, 0)


def _remarks(lane: Lane) -> list[list[_Words]]:
    """The longest first, and last none."""
    return [*([_Words(text, Tone.QUIET)] for text in (lane.remark, lane.short_remark) if text), []]


def _salvo_wordings(lane: Lane) -> list[list[_Words]]:
    """The longest first."""
    return [_salvo_words(lane, brevity) for brevity in range(3)]


def _salvo_words(lane: Lane, brevity: int) -> list[_Words]:
    """Those that it has fired at the players, and then those fired at it."""
    words: list[_Words] = []
    for is_at_it in (False, True):
        if salvos := [each for each in lane.missiles if (each.target == lane.name) == is_at_it]:
            first, later = salvos[0], sum(each.number for each in salvos[1:])
            text = counted(first.number, "missile") + f", {first.when}" * (
                brevity < 2 or not is_at_it
            )
            text += f"; {later} more after" * bool(later and not brevity)
            if brevity == 2 and words:
                text = str(first.number)
            if is_at_it and not lane.is_ally:
                words.append(_Words(f"{text} →", Tone.ACCENT))
            else:
                words.append(_Words(f"← {text}", Tone.WARNING))
    return words


def _share_to_go(salvo: Missiles) -> float:
    return 0.08 + 0.84 * salvo.turns / (salvo.turns + 2)
