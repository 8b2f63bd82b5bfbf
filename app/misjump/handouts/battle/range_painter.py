"""Paints a RangeChart: the players' ship on the left, the bands across, and a lane to a ship."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from misjump.handouts.battle.painting import FontOf, plate, write
from misjump.handouts.battle.range_chart import Lane, Missiles, RangeChart
from misjump.rules.combat.ruleset import BANDS
from misjump.rules.words import counted
from misjump.starmap.drawing import faded
from misjump.starmap.lettering import map_font
from misjump.starmap.style import load_style

_HULL = ((1, 0), (-0.8, 0.7), (-0.4, 0), (-0.8, -0.7))
_DART = ((0.6, 0), (-0.6, 0.6), (-0.6, -0.6))
# In multiples of the type's size.
_HEADING = 1.8
_ROW = 1.45
_HOME = 6.2


class RangeColours(NamedTuple):
    ground: QColor
    band: QColor
    """Of the nearest. The others fade from it."""
    plate: QColor
    text: QColor
    quiet: QColor
    ours: QColor
    ally: QColor
    enemy: QColor
    threat: QColor


def chart_height(chart: RangeChart, size: int) -> float:
    """The least that shows it with type of that many pixels."""
    return size * (_HEADING + 0.4 + _ROW * sum(map(_rows, chart.lanes)))


def paint_ranges(
    painter: QPainter,
    room: QRectF,
    chart: RangeChart,
    size: int,
    colours: RangeColours | None = None,
    font_of: FontOf = map_font,
) -> None:
    """Where the lanes need more height than there is, everything is drawn smaller."""
    scale = min(1, room.height() / chart_height(chart, size))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(room.topLeft())
    painter.scale(scale, scale)
    width, height = room.width() / scale, room.height() / scale
    _Painting(painter, width, height, chart, size, colours or _map_colours(), font_of).paint()
    painter.restore()


def _map_colours() -> RangeColours:
    colours = load_style().colours
    return RangeColours(
        ground=colours.ground,
        band=faded(colours.intended, 0.27),
        plate=colours.plate,
        text=colours.text,
        quiet=colours.faint_text,
        ours=colours.jump_range,
        ally=colours.actual,
        enemy=colours.origin.lighter(110),
        threat=colours.amber,
    )


def _rows(lane: Lane) -> int:
    return 1 + bool(lane.missiles)


class _Painting:
    def __init__(
        self,
        painter: QPainter,
        width: float,
        height: float,
        chart: RangeChart,
        size: int,
        colours: RangeColours,
        font_of: FontOf,
    ) -> None:
        self._painter = painter
        self._width = width
        self._height = height
        self._chart = chart
        self._size = size
        self._colours = colours
        self._font_of = font_of
        self._write = partial(write, painter, font_of=font_of)
        self._home = size * _HOME
        self._step = (width - self._home) / len(BANDS)

    def paint(self) -> None:
        size, lanes = self._size, self._chart.lanes
        self._paint_bands()
        spare = (self._height - chart_height(self._chart, size)) / max(1, len(lanes))
        top = size * _HEADING
        for lane in lanes:
            height = size * _ROW * _rows(lane) + spare
            self._paint_lane(lane, QRectF(self._home, top, self._width - self._home, height))
            top += height
        middle = (size * _HEADING + self._height) / 2
        colour = self._colours.ours
        self._shape(_HULL, self._home / 2, middle, size * 1.4, colour)
        name = QRectF(size * 0.3, 0, self._home - size * 0.6, size * _HEADING)
        self._write(name, self._chart.ship, size, colour, True, 0.5)

    def _text_width(self, text: str, bold: bool = False) -> float:
        """As a multiple of the type's size."""
        return QFontMetricsF(self._font_of(self._size, bold)).horizontalAdvance(text) / self._size

    def _paint_bands(self) -> None:
        painter, colours, size = self._painter, self._colours, self._size
        plate(painter, QRectF(0, 0, self._width, self._height), colours.ground, size / 2)
        held = {lane.band for lane in self._chart.lanes if not lane.is_out}
        for place, band in enumerate(BANDS):
            column = QRectF(self._home + place * self._step, 2, self._step - 2, self._height - 4)
            plate(
                painter,
                column,
                faded(colours.band, 1 - place / 9),
                size / 3,
            )
            column.setHeight(size * _HEADING - 4)
            ink = colours.text if band in held else colours.quiet
            self._write(column, band.title(), round(size * 0.9), ink, band in held, 0.5)

    def _paint_lane(self, lane: Lane, room: QRectF) -> None:
        colours, size, row = self._colours, self._size, self._size * _ROW
        colour = colours.ally if lane.is_ally else colours.enemy
        colour = colours.quiet if lane.is_out else colour
        # With room to spare, the words go above the track; without, they lie on it.
        is_roomy = room.height() >= row * (_rows(lane) + 1.2)
        y = room.center().y() + row * (0.55 * is_roomy - 0.5 * bool(lane.missiles))
        if lane.band:
            x = room.left() + (BANDS.index(lane.band) + 0.5 - 0.36 * lane.closed) * self._step
            self._painter.setPen(QPen(faded(colour, 0.6), size / 9, Qt.PenStyle.DotLine))
            self._painter.drawLine(QPointF(room.left(), y), QPointF(x, y))
        else:
            x = room.left() + size if lane.is_ally else room.right() - size
        reach = size * (1.1 if is_roomy else 0.8)
        self._shape(_HULL, x, y, reach if lane.is_ally else -reach, colour)
        if is_roomy and lane.band:
            self._label(lane, colour, QRectF(room.left(), y - row * 1.6, room.width(), row), x)
        elif x < room.center().x():
            beside = QRectF(x + size * 1.2, y - row / 2, room.right() - x - size * 1.2, row)
            self._label(lane, colour, beside, x)
        else:
            beside = QRectF(room.left(), y - row / 2, x - size * 1.2 - room.left(), row)
            self._label(lane, colour, beside, x)
        below = y + row * (0.6 if is_roomy else 0.5)
        self._paint_missiles(lane, QRectF(room.left(), below, room.width() - 4, row * 0.92), x)

    def _label(self, lane: Lane, colour: QColor, room: QRectF, near: float) -> None:
        size, pad = self._size, self._size * 0.4
        remark = self._text_width(lane.remark) * size + 1.5 * pad if lane.remark else 0
        for_name = max(room.width() / 4, room.width() - 4 - remark - 2 * pad)
        name = min(self._text_width(lane.name, True) * size, for_name)
        width = min(room.width() - 4, name + remark + 2 * pad)
        left = max(room.left(), min(near - width / 2, room.right() - 4 - width))
        box = QRectF(left, room.top() + 1, width, room.height() - 2)
        plate(self._painter, box, self._colours.plate, pad)
        box.adjust(pad, 0, -pad, 0)
        named = QRectF(box.left(), box.top(), min(name, box.width()), box.height())
        self._write(named, lane.name, size, colour, True)
        box.setLeft(named.right() + 1.5 * pad)
        self._write(box, lane.remark, size, self._colours.text)

    def _paint_missiles(self, lane: Lane, room: QRectF, ship: float) -> None:
        """Each as far along the lane as it has come, nudged aside so that none covers another."""
        size = round(self._size * 0.92)
        longest = max((each.turns for each in lane.missiles), default=0) + 1

        def place(missiles: Missiles) -> float:
            to_go = (ship - room.left()) * missiles.turns / longest
            return room.left() + to_go if missiles.target == self._chart.ship else ship - to_go

        flying = sorted(lane.missiles, key=place)
        for brevity in range(2):
            texts = [self._missile_words(lane, each, bool(brevity)) for each in flying]
            widths = [(self._text_width(text, True) + 2.1) * size for text in texts]
            if sum(widths) <= room.width():
                break
        squeeze = min(1, room.width() / max(1, sum(widths)))
        widths, size = [width * squeeze for width in widths], max(1, int(size * squeeze))
        left = room.left()
        for at, (missiles, text) in enumerate(zip(flying, texts, strict=True)):
            left = min(max(left, place(missiles) - widths[at] / 2), room.right() - sum(widths[at:]))
            box = QRectF(left, room.top(), widths[at] - size * 0.2, room.height())
            self._pill(box, text, size, missiles.target == self._chart.ship, lane.is_ally)
            left += widths[at]

    def _missile_words(self, lane: Lane, missiles: Missiles, is_brief: bool) -> str:
        if is_brief:
            return f"{missiles.number} in {missiles.turns}"
        is_stranger = missiles.ship not in (lane.name, self._chart.ship)
        source = f" from {missiles.ship}" if is_stranger else ""
        return f"{counted(missiles.number, 'missile')}{source} {missiles.when}"

    def _pill(self, box: QRectF, text: str, size: int, is_incoming: bool, at_ally: bool) -> None:
        colours = self._colours
        is_threat = is_incoming or at_ally
        plate(self._painter, box, colours.threat if is_threat else colours.ours, size * 0.6)
        x = box.left() + size * 0.7 if is_threat else box.right() - size * 0.7
        self._shape(
            _DART, x, box.center().y(), size * (-0.55 if is_threat else 0.55), colours.ground
        )
        words = box.adjusted(size * 0.5, 0, -size * 1.3, 0).translated(size * 0.8 * is_threat, 0)
        self._write(words, text, size, colours.ground, True)

    def _shape(
        self,
        outline: tuple[tuple[float, float], ...],
        x: float,
        y: float,
        reach: float,
        ink: QColor,
    ) -> None:
        """It points to the right, or with a negative reach to the left."""
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(ink)
        points = [QPointF(x + along * reach, y + across * reach) for along, across in outline]
        self._painter.drawPolygon(QPolygonF(points))
