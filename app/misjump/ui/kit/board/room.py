"""A group of seats under one heading."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from misjump.ui.kit.board.lettering import Line, tone_colour
from misjump.ui.kit.board.model import Room
from misjump.ui.kit.board.seat import SeatButton
from misjump.ui.kit.labels import tooltip

_SPACING = 4


class RoomBox(QWidget):
    def __init__(self, room: Room) -> None:
        super().__init__()
        self.buttons = [SeatButton(seat) for seat in room.seats]
        self._grid = QGridLayout(self)
        self._grid.setSpacing(_SPACING)
        for place, button in enumerate(self.buttons):
            row, column = divmod(place, room.columns)
            span = room.columns - column if button is self.buttons[-1] else 1
            self._grid.addWidget(button, row, column, 1, span)
        for column in range(room.columns):
            self._grid.setColumnStretch(column, 1)
        self._grid.setRowStretch(self._grid.rowCount(), 1)
        self.show_room(room)

    def show_room(self, room: Room) -> None:
        """It must have the seats that this box was made with."""
        self.room = room
        self.setAccessibleName(room.title)
        self.setAccessibleDescription(room.caption)
        self.setToolTip(tooltip(room.detail))
        edge = _SPACING if self._heading_height() and room.seats else 0
        self._grid.setContentsMargins(edge, self._heading_height(), edge, edge)
        for button, seat in zip(self.buttons, room.seats, strict=True):
            button.show_seat(seat)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._heading_height():
            return
        palette = self.palette()
        colour = tone_colour(palette, self.room.tone)
        wash = tone_colour(palette, self.room.tone)
        wash.setAlphaF(0.1)
        heading = QRect(2 * _SPACING, 0, self.width() - 4 * _SPACING, self._heading_height())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), wash)
            line = Line(painter, heading, self.font())
            line.left(self.room.title, palette.windowText().color(), QFont.Weight.Bold)
            line.right(self.room.caption, colour)

    def _heading_height(self) -> int:
        has_heading = self.room.title or self.room.caption
        return self.fontMetrics().height() + _SPACING + 2 if has_heading else 0
