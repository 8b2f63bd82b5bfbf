"""A list of places for the side panel, each on two painted lines."""

from typing import NamedTuple, TypeVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from misjump.ui.kit.painted_list import PaintedList
from misjump.ui.kit.theme import Size, Tone, theme

_T = TypeVar("_T")
_ROW_HEIGHT = 42
_PADDING = 6


class Row(NamedTuple):
    """Two lines, each with a left and a right end. Only the left ends are ever cut short."""

    title: str
    figure: str
    detail: str
    remark: str = ""
    tone: Tone = Tone.QUIET
    """Of the remark."""
    tip: str = ""


class RowList(PaintedList[_T]):
    reached = Signal(object)
    """With the place that the referee has moved to, or clicked."""
    opened = Signal(object)
    """With the place that Enter was pressed on."""

    FIGURES_LEAD = False
    """The figures are what is looked for, so they are as bold as the titles."""

    def __init__(self, name: str) -> None:
        super().__init__(name, _ROW_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(2 * _ROW_HEIGHT)
        self.picked.connect(self._reach_chosen)
        self.clicked.connect(self._reach_chosen)
        self.entered.connect(self.open_chosen)

    def row_at(self, at: int) -> Row:
        raise NotImplementedError

    def row_words(self, row: int) -> str:
        return ", ".join(filter(None, self.row_at(row)[:4]))

    def row_tip(self, row: int) -> str:
        return self.row_at(row).tip

    def paint_row(self, painter: QPainter, room: QRectF, row: int) -> None:
        look, words = theme(), self.row_at(row)
        room = room.adjusted(_PADDING, look.px(4), -_PADDING - 2, 0)
        upper = QRectF(room.left(), room.top(), room.width(), look.px(18))
        lower = QRectF(room.left(), upper.bottom(), room.width(), look.px(16))
        painter.setFont(look.font(bold=True) if self.FIGURES_LEAD else look.font(12))
        upper = _write_right(painter, upper, words.figure, Tone.PLAIN)
        painter.setFont(look.font(bold=True))
        _write_left(painter, upper, words.title, Tone.PLAIN)
        painter.setFont(look.font(Size.CAPTION))
        lower = _write_right(painter, lower, words.remark, words.tone)
        _write_left(painter, lower, words.detail, Tone.QUIET)

    def open_chosen(self) -> None:
        if self.chosen is not None:
            self.opened.emit(self.chosen)

    def _reach_chosen(self) -> None:
        if self.chosen is not None:
            self.reached.emit(self.chosen)


def _write_right(painter: QPainter, room: QRectF, text: str, tone: Tone) -> QRectF:
    """Gives back the room that is left."""
    painter.setPen(theme().colours.of(tone))
    painter.drawText(room, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)
    return room.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(text) - _PADDING, 0)


def _write_left(painter: QPainter, room: QRectF, text: str, tone: Tone) -> None:
    # In the middle, since an address ends with its hex's number.
    cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(room.width()))
    painter.setPen(theme().colours.of(tone))
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, cut)
