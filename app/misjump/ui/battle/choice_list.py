"""Lettered choices, each a card that holds its DMs and its chance."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from misjump.ui.battle.choices import Choice, Choices
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import Hint, tooltip
from misjump.ui.kit.painted_list import paint_line
from misjump.ui.kit.theme import CORNER, Size, theme

_COLUMNS = 4
_GAP = 5
_KEY_SIDE = 20
_LINE = 17


class ChoiceList(QWidget):
    def __init__(self, choices: Choices, chosen: Callable[[Choice], None]) -> None:
        super().__init__()
        self.choices = choices
        self.buttons = {each: _ChoiceCard(each, each is choices.usual) for each in choices.offered}
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(_GAP)
        for group, members in groupby(choices.offered, lambda choice: choice.group):
            if not group:
                for choice in members:
                    layout.addWidget(self.buttons[choice])
                continue
            layout.addSpacing(2)
            layout.addWidget(Hint(group))
            grid = QGridLayout()
            for place, choice in enumerate(members):
                grid.addWidget(self.buttons[choice], *divmod(place, _COLUMNS))
            for column in range(_COLUMNS):
                grid.setColumnStretch(column, 1)
            layout.addLayout(grid)
        for reason in choices.impossible:
            layout.addWidget(Hint(reason, Size.CAPTION))
        for choice, button in self.buttons.items():
            button.clicked.connect(partial(lambda each, _checked=False: chosen(each), choice))


class _ChoiceCard(QAbstractButton):
    """The usual choice, which Enter takes, has an edge of the accent."""

    def __init__(self, choice: Choice, is_usual: bool) -> None:
        super().__init__()
        self._choice = choice
        self._is_usual = is_usual
        self._details = choice.detail.splitlines()
        self.setAccessibleName(f"{choice.key} {choice.title}".strip())
        usual = "Enter takes this one." if is_usual else ""
        self.setAccessibleDescription(f"{choice.group or choice.detail} {choice.chance} {usual}")
        self.setToolTip(tooltip("\n".join(filter(None, (choice.title, choice.detail, usual)))))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        padding = 14 if self._choice.group else 17
        return QSize(120, theme().px(padding + _LINE * (1 + len(self._details))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, choice = theme(), self._choice
        colours, line, inset = look.colours, look.px(_LINE), 6 if choice.group else 10
        room = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        edge = colours.accent if self._is_usual else colours.edge
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.text if self.hasFocus() else edge))
            painter.setBrush(colours.selected if self.underMouse() else colours.card)
            painter.drawRoundedRect(room, CORNER - 2, CORNER - 2)
            room.adjust(inset, 0, -inset, 0)
            room.setLeft(paint_key(painter, room, choice.key) + inset)
            if choice.chance and not choice.group:
                font = look.font(Size.HEADING, bold=True)
                right = Qt.AlignmentFlag.AlignRight
                paint_line(painter, room, choice.chance, font, colours.text, right)
                room.adjust(0, 0, -QFontMetricsF(font).horizontalAdvance(choice.chance) - inset, 0)
            top = room.center().y() - line * (1 + len(self._details)) / 2
            words = QRectF(room.left(), top, room.width(), line)
            paint_line(painter, words, choice.title, look.font(bold=not choice.group), colours.text)
            for detail in self._details:
                words.translate(0, line)
                paint_line(painter, words, detail, look.font(12), colours.quiet)


class KeyCap(QWidget):
    def __init__(self, key: str) -> None:
        super().__init__()
        self._key = key
        self.setAccessibleName(key)
        self.setFixedSize(theme().px(_KEY_SIDE), theme().px(_KEY_SIDE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_key(painter, QRectF(self.rect()), self._key)


def paint_key(painter: QPainter, room: QRectF, key: str) -> float:
    """At the left of the room. Gives its right edge."""
    look, side = theme(), theme().px(_KEY_SIDE)
    cap = QRectF(room.left(), room.center().y() - side / 2, side, side)
    if key:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(look.colours.chip)
        painter.drawRoundedRect(cap, 5, 5)
        middle = Qt.AlignmentFlag.AlignHCenter
        paint_line(painter, cap, key, look.font(12, bold=True), look.colours.text, middle)
    return cap.right()
