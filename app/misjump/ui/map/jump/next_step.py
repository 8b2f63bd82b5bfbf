"""The foot of the wizard once the dice are done: one filled button, and what else may be done."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import row
from misjump.ui.kit.keys import ENTER, HeldEnterGuard
from misjump.ui.kit.labels import menu_text, tooltip
from misjump.ui.kit.theme import GAP, theme

_HALF_ROW = 140


class Step(NamedTuple):
    text: str
    tip: str
    run: Callable[[], object]


class NextStep(QWidget):
    """While it has the focus, Enter takes the first step."""

    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._steps: Sequence[Step] = ()
        self._was_typed_at = False
        self.first = Button("", partial(self._take, 0), kind=Kind.PRIMARY)
        self.others = [Button("", partial(self._take, place)) for place in (1, 2)]
        self.first.setAutoDefault(True)
        self.setFocusProxy(self.first)
        self.first.installEventFilter(self)
        HeldEnterGuard(self.first)
        self._second_row = QWidget()
        self._buttons = row(*self.others)
        self._second_row.setLayout(self._buttons)
        # So that the filled button stays where it is, whatever else is on offer.
        self._second_row.setMinimumHeight(self.others[0].sizeHint().height())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(self.first)
        layout.addWidget(self._second_row)
        for button in (self.first, *self.others):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def offer(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._share_second_row()
        for place, button in enumerate((self.first, *self.others)):
            button.setVisible(place < len(steps))
            if place < len(steps):
                button.setText(menu_text(steps[place].text))
                button.setToolTip(tooltip(steps[place].tip))

    def _share_second_row(self) -> None:
        """Evenly, unless one label needs more than its half."""
        widths = [self.fontMetrics().horizontalAdvance(step.text) for step in self._steps[1:]]
        is_even = all(width + 2 * GAP < theme().px(_HALF_ROW) for width in widths)
        for place, width in enumerate(widths):
            self._buttons.setStretch(place, 1 if is_even else width + 2 * GAP)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """One roll too many, typed and entered, must not make the jump."""
        if event.type() == QEvent.Type.FocusIn:
            self._was_typed_at = False
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in ENTER and self._was_typed_at:
            self._was_typed_at = False
            self.refused.emit("No roll is waiting.")
            return True
        self._was_typed_at |= event.text().isdigit()
        return False

    def _take(self, place: int) -> None:
        self._steps[place].run()
