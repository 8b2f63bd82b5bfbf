"""Cards for what the referee keeps by name, such as saved voyages."""

from collections.abc import Callable

from PySide6.QtCore import (
    QSize,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QScrollArea,
    QSizePolicy,
)

from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import Size, Tone

_GAP = 6


class NamedCard(Card):
    """Something of the referee's, with one button. A click elsewhere on it, or Enter, opens it."""

    def __init__(
        self, opened: Callable[[str], object], make_button: Callable[["NamedCard"], Button]
    ) -> None:
        super().__init__()
        self._opened = opened
        self.title = OneLine(bold=True)
        self.detail = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.button = make_button(self)
        words = column(self.title, self.detail, gap=1)
        self.body.setContentsMargins(11, 7, 8, 7)
        self.body.addLayout(row(words, self.button, stretch=words))
        self.setProperty("opens", True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def name(self) -> str:
        return self.title.text()

    def show_words(self, name: str, detail: str) -> None:
        self.title.setText(name)
        self.detail.setText(detail)
        self.setAccessibleName(name)
        self.setAccessibleDescription(detail)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_inside = self.rect().contains(event.position().toPoint())
        if is_inside and event.button() == Qt.MouseButton.LeftButton:
            self._opened(self.name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.hasFocus() and event.key() in (*ENTER, Qt.Key.Key_Space):
            self._opened(self.name)
        else:
            super().keyPressEvent(event)


class CardList(QScrollArea):
    """As tall as its cards up to a limit, beyond which it scrolls."""

    def __init__(self, make_card: Callable[[], NamedCard], most_in_sight: float) -> None:
        super().__init__()
        self._make_card = make_card
        self._most_in_sight = most_in_sight
        self._holder = column(gap=_GAP)
        self._holder.setProperty("scrolled", True)
        self.cards: list[NamedCard] = []
        self.setWidget(self._holder)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def set_count(self, count: int) -> list[NamedCard]:
        """For the caller to fill in."""
        while len(self.cards) > count:
            card = self.cards.pop()
            card.hide()
            card.deleteLater()
        while len(self.cards) < count and (layout := self._holder.layout()):
            self.cards.append(card := self._make_card())
            layout.addWidget(card)
        self.updateGeometry()
        return self.cards

    def sizeHint(self) -> QSize:
        step = self.cards[0].sizeHint().height() + _GAP if self.cards else _GAP
        return QSize(200, round(min(max(1, len(self.cards)), self._most_in_sight) * step) - _GAP)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.cards[0].sizeHint().height() if self.cards else 0)
