"""The jump stations that the rules use, as rows to drop people on."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from misjump.ui.kit.board import model
from misjump.ui.kit.board.board import Board
from misjump.ui.kit.board.marks import figure_tone, paint_pill, pill_around
from misjump.ui.kit.board.model import BoardModel, Seat
from misjump.ui.kit.board.spot import Spot, SpotKey
from misjump.ui.kit.lettering import Line
from misjump.ui.kit.theme import CORNER, Size, Tone, theme
from misjump.ui.kit.tokens import paint_token

_ROW, _COMPACT_ROW, _GAP = 50, 39, 6


class Mark(NamedTuple):
    """At the right of a row: how its roll went."""

    figure: str = ""
    tone: Tone = Tone.PLAIN
    note: str = ""
    is_up: bool = False


class StationRows(Board):
    def __init__(self, model: BoardModel) -> None:
        super().__init__(model)
        self.marks: Mapping[str, Mark] = {}
        self._is_compact = False

    def show_marks(self, marks: Mapping[str, Mark]) -> None:
        """By seat."""
        self.marks = marks
        self.update()

    def set_compact(self, is_compact: bool) -> None:
        if is_compact != self._is_compact:
            self._is_compact = is_compact
            self.arrange()
            self.update()

    def height_when(self, is_compact: bool) -> int:
        return max(0, len(self.seats) * (_row_height(is_compact) + _GAP) - _GAP)

    def arrange(self) -> None:
        height = _row_height(self._is_compact)
        self.setFixedHeight(self.height_when(self._is_compact))
        keys = (
            SpotKey(seat.id, seat.occupants[0].name if seat.occupants else "")
            for seat in self.seats.values()
        )
        rows = {
            key: QRectF(0, at * (height + _GAP), self.width(), height)
            for at, key in enumerate(keys)
        }
        self.place_spots(rows)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for key, spot in self.spots.items():
                self._paint_frame(painter, spot)
                self._paint_words(painter, self.seats[key.seat], QRectF(spot.geometry()))

    def _paint_frame(self, painter: QPainter, spot: Spot) -> None:
        colours, px, (seat, name) = theme().colours, theme().px, spot.key
        is_lit = seat == self.target or (spot.hasFocus() and not self.carried)
        is_hovered = spot.underMouse() and not self.carried
        is_up = self.marks.get(seat, Mark()).is_up and not self.carried
        edge = colours.outline if is_hovered else colours.edge
        painter.setPen(QPen(colours.accent if is_lit or is_up else edge, 1))
        painter.setBrush(colours.selected if is_lit else colours.card)
        frame = QRectF(spot.geometry()).adjusted(0.5, 0.5, -0.5, -0.5)
        painter.drawRoundedRect(frame, CORNER, CORNER)
        is_lifted = self.carried == (name, seat) and not self.is_copying
        face = self.model.face(name) if name and not is_lifted else None
        paint_token(painter, QRectF(11, frame.center().y() - px(14), px(28), px(28)), face)

    def _paint_words(self, painter: QPainter, seat: Seat, rect: QRectF) -> None:
        px, one = theme().px, next(iter(seat.occupants), None)
        top = QRectF(px(28) + 19, rect.center().y() - px(17), rect.width() - px(28) - 30, px(18))
        preview = self.previews.get(seat.id)
        if preview:
            text = preview.figure if preview.tone is model.Tone.GOOD else preview.verdict
            pill = pill_around(QPointF(0, top.center().y()), text)
            pill.moveRight(top.right())
            paint_pill(painter, pill, text, figure_tone(preview), seat.id == self.target)
        elif mark := self.marks.get(seat.id):
            marked = Line(
                painter,
                QRectF(top.left() + px(84), rect.top(), top.width() - px(84), rect.height()),
            )
            marked.right(mark.figure, mark.tone, Size.BODY, bold=True)
            marked.right(mark.note and f"{mark.note} · ", Tone.QUIET)
            top.setRight(marked.room.right())
        title = top.adjusted(0, 0, -pill.width() - 4 if preview else 0, 0)
        Line(painter, title).left(seat.title, Tone.PLAIN, Size.BODY, bold=True)
        words = f"{one.name} {one.figure}".strip() if one else ""
        remark = (one.note if one else seat.caption) or ""
        is_bad = model.Tone.BAD in (seat.tone, one and one.tone)
        below = Line(painter, top.translated(0, px(16)))
        if preview and preview.caption:
            below.left(preview.caption, Tone.QUIET)
        else:
            tone = Tone.WARNING if is_bad else Tone.QUIET
            below.left(" · ".join(filter(None, (words, remark))), tone)


def _row_height(is_compact: bool) -> int:
    return theme().px(_COMPACT_ROW if is_compact else _ROW)
