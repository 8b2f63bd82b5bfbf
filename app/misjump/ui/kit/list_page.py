"""The frame of a place that has a list on the left, and the chosen row in full on the right."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QVBoxLayout, QWidget

from misjump.ui.kit.cards import Rule
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.keys import press_focused_button
from misjump.ui.kit.labels import OneLine, Problem
from misjump.ui.kit.theme import GAP, MARGIN, Size, Tone, theme

_INSET = 20
_MOST_FOR_LIST = 0.45


class ListPage(QWidget):
    """While it is hidden it does nothing, and it catches up when it is shown."""

    def __init__(self, title: str, list_width: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._list_width = list_width
        self._title = OneLine(title, Size.HEADING, bold=True)
        self.count = OneLine(tone=Tone.QUIET)
        self.problem = Problem()
        self._full = QWidget(self)
        self._left = QWidget(self._full)
        self._actions = QHBoxLayout()
        self._stack = QStackedLayout(self)
        theme().changed.connect(self._fit_list)

    def refresh(self) -> None:
        raise NotImplementedError

    def refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def fill(
        self, listing: QWidget, buttons: Iterable[QWidget], detail: QWidget, invitation: QWidget
    ) -> None:
        """``buttons`` go above the list."""
        self._listing = self._first_stop = listing
        heading = row(self._title, self.count, *buttons, stretch=self.count)
        heading.setContentsMargins(GAP + 2, 0, GAP, 0)
        left = QVBoxLayout(self._left)
        left.setContentsMargins(GAP, MARGIN - 2, 4, 0)
        left.setSpacing(GAP)
        left.addLayout(heading)
        left.addWidget(listing)
        detail.setContentsMargins(_INSET, MARGIN, _INSET, GAP)
        self.area = scrolling(detail)
        self.problem.setContentsMargins(_INSET, GAP, _INSET, 0)
        self._actions.setContentsMargins(_INSET, GAP, _INSET, 10)
        self._actions.setSpacing(GAP)
        right = QVBoxLayout()
        right.addWidget(self.area, stretch=1)
        right.addWidget(self.problem)
        right.addLayout(self._actions)
        both = row(self._left, Rule(upright=True), gap=0)
        both.addLayout(right, stretch=1)
        self._full.setLayout(both)
        self._stack.addWidget(self._full)
        self._stack.addWidget(invitation)

    def set_actions(self, others: Sequence[QWidget], primary: QWidget) -> None:
        """Beneath the chosen row."""
        for button in others:
            self._actions.addWidget(button, alignment=Qt.AlignmentFlag.AlignBottom)
        self._actions.addStretch()
        self._actions.addWidget(primary)

    def show_empty(self, is_empty: bool, first_step: QWidget) -> None:
        """``first_step`` is the invitation's button."""
        if self._first_stop is not (wanted := first_step if is_empty else self._listing):
            had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
            self._stack.setCurrentIndex(int(is_empty))
            self._first_stop = wanted
            if had_focus:
                wanted.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not a focus proxy, with which Tab would skip whatever comes before the list.
        self._first_stop.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_focused_button(self, event):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_list()

    def _fit_list(self) -> None:
        most = round(self.width() * _MOST_FOR_LIST)
        self._left.setFixedWidth(min(theme().px(self._list_width), most))
