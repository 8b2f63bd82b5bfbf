"""Paints the rooms and people of a ship's plan."""

from collections.abc import Mapping

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen

from misjump.ui.kit.board import model
from misjump.ui.kit.board.hull import hull_outline
from misjump.ui.kit.board.layout import Cell, Layout, PlacedRoom
from misjump.ui.kit.board.marks import (
    figure_tone,
    paint_faded,
    paint_pill,
    paint_wounds,
    pill_around,
)
from misjump.ui.kit.board.model import Standing
from misjump.ui.kit.board.packing import LINE, PADDING, Style
from misjump.ui.kit.gauges import paint_gauge
from misjump.ui.kit.lettering import Line, width_of
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face, paint_token

_TOKEN_SIDES = {Style.TALL: 31, Style.WIDE: 26, Style.NAMED: 21, Style.LISTED: 15, Style.TOKEN: 23}
_CORNER, _OVERRUN = 9, 6


def token_rect(cell: Cell, scale: float) -> QRectF:
    side, rect = round(_TOKEN_SIDES[cell.style] * scale), cell.rect
    if cell.style is Style.TALL:
        return QRectF(round(rect.center().x() - side / 2), rect.top() + 3 * scale, side, side)
    left = rect.center().x() - side / 2 if cell.style is Style.TOKEN else rect.left() + 4 * scale
    return QRectF(round(left), round(rect.center().y() - side / 2), side, side)


def floor_pill(placed: PlacedRoom, preview: Standing, scale: float) -> QRectF:
    """Just inside the room's aft wall, or across it where it would otherwise hide something."""
    room = placed.rect
    heading = room.top() + (PADDING + LINE * (1 + bool(placed.room.contents))) * scale
    lowest = max((cell.rect.bottom() for cell in placed.cells), default=heading - 2)
    y = max(room.bottom() - 14 * scale, lowest + 11.5 * scale)
    return pill_around(QPointF(room.center().x(), y), _pill_text(preview), _zoom(scale))


class PlanPainter:
    """``lettering`` is the scale of its words, if not that of its rooms; and names are ``names``
    times as large as other words."""

    def __init__(
        self, painter: QPainter, scale: float, lettering: float | None = None, names: float = 1
    ) -> None:
        self._painter = painter
        self._scale = scale
        self._zoom = _zoom(lettering or scale)
        self._name_size = Size.CAPTION * names

    def room(self, placed: PlacedRoom) -> None:
        painter, colours, room, scale = self._painter, theme().colours, placed.room, self._scale
        is_harmed = room.tone is model.Tone.BAD
        frame = placed.rect.adjusted(0.5, 0.5, -0.5, -0.5)
        painter.setPen(colours.harm if is_harmed else colours.outline)
        for ground in (colours.map, colours.wash(Tone.HARM)) if is_harmed else (colours.card,):
            painter.setBrush(ground)
            painter.drawRoundedRect(frame, _CORNER, _CORNER)
        top = placed.rect.adjusted(PADDING * scale, (PADDING - 2) * scale, -PADDING * scale, 0)
        top.setHeight(LINE * scale)
        below = top.translated(0, LINE * scale)
        self._heading(placed, top, below)
        if room.level is not None:
            gauge = QRectF(below.left(), below.bottom() + 2 * scale, below.width(), 4 * scale)
            paint_gauge(painter, gauge, [(room.level, Tone.ACCENT)])

    def _heading(self, placed: PlacedRoom, top: QRectF, below: QRectF) -> None:
        """Damage that would cut the title goes below it. Contents lose a clause before a letter."""
        room, line = placed.room, Line(self._painter, top, self._zoom)
        tone, bold = Tone.HARM if room.tone is model.Tone.BAD else Tone.QUIET, self._font(bold=True)
        # Words may run into the padding rather than be cut short.
        line.room = top.adjusted(0, 0, 0 if room.damage else _OVERRUN * self._scale, 0)
        below = below.adjusted(0, 0, _OVERRUN * self._scale, 0)
        spare = top.width() - width_of(room.title, bold) - 4
        is_roomy = width_of(room.damage, bold) <= spare
        second = Line(self._painter, below, self._zoom)
        if is_roomy:
            line.right(room.damage, tone, bold=True)
        elif room.contents and room.zone is not model.Zone.STORES:
            second.room = below.adjusted(0, 0, -_OVERRUN * self._scale * bool(room.damage), 0)
            second.right(room.damage, tone, bold=True)
        else:
            line.right("!" * room.hits, tone, bold=True)
        line.left(room.title, Tone.PLAIN, bold=True)
        is_whole = room.level is None or width_of(room.contents, self._font()) <= below.width()
        contents = room.contents if is_whole else room.contents.partition(", ")[0]
        second.left(contents, Tone.QUIET)

    def _font(self, bold: bool = False, size: float = Size.CAPTION) -> QFont:
        return theme().font(size * self._zoom, bold)

    def outline(self, rect: QRectF, tone: Tone, width: float) -> None:
        """Around what the pointer, a drag or the focus is on."""
        colours = theme().colours
        self._painter.setPen(QPen(colours.of(tone), width) if width else Qt.PenStyle.NoPen)
        self._painter.setBrush(colours.wash(tone, 0.09))
        self._painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), _CORNER, _CORNER)

    def hits(self, layout: Layout, glows: Mapping[str, float]) -> None:
        """By room, from 0 to 1. One that is on no room is on the hull."""
        painter, colours = self._painter, theme().colours
        rooms = {each.room.name: each.rect for each in layout.rooms}
        for name, glow in glows.items():
            painter.setPen(QPen(colours.wash(Tone.HARM, glow), (1 + 3 * glow) * self._scale))
            if name in rooms:
                painter.setBrush(colours.wash(Tone.HARM, 0.45 * glow))
                painter.drawRoundedRect(rooms[name], _CORNER, _CORNER)
            else:
                painter.strokePath(hull_outline(layout), painter.pen())

    def token(self, rect: QRectF, one: Standing | None, face: Face | None) -> None:
        painter = self._painter
        paint_token(painter, rect, face)
        if one and (one.has_acted or not one.is_working):
            paint_faded(painter, rect)
        if one and one.is_up:
            painter.setPen(QPen(theme().colours.accent, 2 * self._zoom))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(rect + QMarginsF(3, 3, 3, 3) * self._zoom)
        paint_wounds(painter, rect, one.wounds if one else 0)

    def words(self, cell: Cell, preview: Standing | None, is_target: bool) -> None:
        """In a drag, what the one who is carried would have there takes the place of the role."""
        if cell.style is Style.TOKEN:
            return
        one, (first, second) = cell.one, self._lines(cell)
        is_centred = cell.style is Style.TALL
        figure = width_of(one.figure, self._font()) + 3 if one and cell.style is Style.NAMED else 0
        name = self._short(one.name, first.width() - figure) if one else cell.seat.title
        tone = Tone.PLAIN if one and one.is_working and not preview else Tone.QUIET
        if cell.style is Style.WIDE and not (one or preview):
            first.moveTop(cell.rect.center().y() - first.height() / 2)
        if cell.style is Style.LISTED:
            Line(self._painter, first, self._zoom).left(name, tone)
            return
        if one and cell.style is Style.NAMED:
            line = Line(self._painter, first.adjusted(0, 0, 3 * self._scale, 0), self._zoom)
            line.left(name, tone, self._name_size, bold=True)
            if width_of(one.figure, self._font()) <= line.room.width():
                line.left(one.figure, Tone.WARNING if one.tone is model.Tone.BAD else Tone.QUIET)
            return
        self._write(first, is_centred, name, tone, is_name=one is not None)
        if preview and preview.is_allowed:
            text = _pill_text(preview)
            pill = pill_around(second.center() + QPointF(0, 1), text, self._zoom)
            if not is_centred:
                pill.moveLeft(second.left() - 2)
            paint_pill(self._painter, pill, text, figure_tone(preview), is_target, self._zoom)
        elif one and one.note:
            tone = Tone.HARM if one.wounds and not one.is_working else Tone.QUIET
            self._write(second, is_centred, one.note, tone)
        elif one:
            tone = Tone.WARNING if one.tone is model.Tone.BAD else Tone.QUIET
            self._write(second, is_centred, f"{one.role} {one.figure}".strip(), tone)

    def floor_preview(self, room: PlacedRoom, preview: Standing, is_target: bool) -> None:
        """Quiet for the untrained, or a drag would turn every room amber."""
        pill, text = floor_pill(room, preview, self._scale), _pill_text(preview)
        tone = figure_tone(preview) if is_target or preview.tone is model.Tone.GOOD else Tone.QUIET
        paint_pill(self._painter, pill, text, tone, is_target, self._zoom)

    def _lines(self, cell: Cell) -> tuple[QRectF, QRectF]:
        rect, token, height = cell.rect, token_rect(cell, self._scale), 14 * self._scale
        if cell.style is Style.TALL:
            first = QRectF(rect.left() + 2, token.bottom() + 3, rect.width() - 4, height)
        else:
            has_two = cell.style is Style.WIDE
            left, top = (
                token.right() + (3 if cell.style is Style.LISTED else 6) * self._scale,
                rect.center().y() - height / (2 - has_two),
            )
            first = QRectF(left, top, rect.right() - left, height)
        return first, first.translated(0, height)

    def _write(
        self, room: QRectF, is_centred: bool, text: str, tone: Tone, is_name: bool = False
    ) -> None:
        size = self._name_size if is_name else Size.CAPTION
        spare = room.width() - width_of(text, self._font(is_name, size))
        room = room.adjusted(max(0, spare / 2) * is_centred, 0, 0, 0)
        Line(self._painter, room, self._zoom).left(text, tone, size, is_name)

    def _short(self, name: str, width: float) -> str:
        """``Oyelaran`` says more than ``Captain O…``."""
        last = name.split()[-1]
        fits = width_of(name, self._font(True, self._name_size)) <= width
        return name if fits or len(last) < 3 or not last[0].isupper() else last


def _pill_text(preview: Standing) -> str:
    return f"{preview.role} {preview.figure}".strip() or preview.note


def _zoom(scale: float) -> float:
    """The theme's fonts have the text's own scale in them already."""
    return scale * 100 / theme().text_scale
