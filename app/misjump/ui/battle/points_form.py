"""Points to hand out among uses, by clicking or dragging along a row of pips."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from misjump.rules.combat.answers import Decision
from misjump.ui.battle.allotments import Allotment, Points
from misjump.ui.battle.choice_list import KeyCap
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import Hint, OneLine, Text, tooltip
from misjump.ui.kit.theme import GAP, Size, Tone, theme

_PITCH, _WIDEST, _MOST_PIPS = 24, 170, 24


class Pips(QWidget):
    wanted = Signal(int)

    def __init__(self, name: str, most: int) -> None:
        super().__init__()
        self._most = min(most, _MOST_PIPS)
        self._pitch = min(_PITCH, _WIDEST / max(1, self._most))
        self._pressed = 0
        self.count = 0
        self.setAccessibleName(name)
        self.setFixedSize(QSize(round(self._pitch * self._most), _PITCH))

    def show_count(self, count: int) -> None:
        self.count = count
        self.setAccessibleDescription(str(count))
        self.update()

    def place_of(self, number: int) -> QRectF:
        side = self._pitch * 0.75
        return QRectF((number - 0.875) * self._pitch, (_PITCH - side) / 2, side, side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A click on the last filled pip empties it, or there would be no way down to none.
        self._pressed = number = self._number_at(event)
        self.wanted.emit(number - 1 if number == self.count else number)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (number := self._number_at(event)) != self._pressed:
            self._pressed = number
            self.wanted.emit(number)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme().colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(1, self._most + 1):
                is_filled = number <= self.count
                painter.setPen(QPen(colours.accent if is_filled else colours.disabled, 1.2))
                painter.setBrush(colours.accent if is_filled else colours.field)
                painter.drawEllipse(self.place_of(number))

    def _number_at(self, event: QMouseEvent) -> int:
        return max(0, min(self._most, int(event.position().x() // self._pitch) + 1))


class PointsForm(QWidget):
    clicked = Signal()

    def __init__(self, allotment: Allotment) -> None:
        super().__init__()
        self.allotment = allotment
        self.pips = [Pips(use.title, min(use.most, allotment.total)) for use in allotment.uses]
        self.left = OneLine(bold=True)
        self.forecast = Text()
        self._pool = Pips(f"{allotment.unit} left", allotment.total)
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(3, 1)
        for place, (key, use) in enumerate(zip(allotment.keys, allotment.uses, strict=True)):
            detail = OneLine(use.detail, tone=Tone.QUIET)
            detail.setToolTip(tooltip(use.detail))
            for column, widget in enumerate((KeyCap(key), OneLine(use.title), self.pips[place])):
                grid.addWidget(widget, place, column)
            grid.addWidget(detail, place, 3)
            self.pips[place].setCursor(Qt.CursorShape.PointingHandCursor)
            self.pips[place].wanted.connect(partial(self._give, place))
        card = Card()
        card.body.addLayout(row(self.left, self._pool, stretch=self.left))
        card.body.addLayout(grid)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(card)
        layout.addWidget(self.forecast)
        for reason in allotment.impossible:
            layout.addWidget(Hint(reason, Size.CAPTION))
        self.show_points(allotment.start())

    def answer(self) -> Decision:
        return self.allotment.answer(self._points)

    def show_points(self, points: Points) -> None:
        self._points, allotment = points, self.allotment
        for pips, count in zip(self.pips, points, strict=True):
            pips.show_count(count)
        left = allotment.total - sum(points)
        self._pool.show_count(left)
        self.left.setText(f"{allotment.unit} left: {left} of {allotment.total}")
        self.forecast.show_text(allotment.forecast(points))

    def _give(self, place: int, wanted: int) -> None:
        self.show_points(self.allotment.given(self._points, place, wanted))
        self.clicked.emit()
