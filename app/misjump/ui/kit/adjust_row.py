"""Controls for what can also be typed: an extra DM, a Boon, a Bane, or a decreed total."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.rules.asks import Adjustment
from misjump.rules.checks import Edge
from misjump.rules.typed_dice import with_dm, with_edge_toggled
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import SignedNumber, line, row

_TIPS = {
    Edge.BOON: "An extra die; the best count (or type boon)",
    Edge.BANE: "An extra die; the worst count (or type bane)",
}


class AdjustRow(QWidget):
    """Hidden until it is asked for, and again once it has been used."""

    adjusted = Signal(object)
    """With the whole new Adjustment."""
    left = Signal()

    def __init__(self, decree: Callable[[], object]) -> None:
        super().__init__()
        self._adjustment = Adjustment()
        self.edges = {
            edge: Button(edge.capitalize(), partial(self.toggle, edge), _TIPS[edge])
            for edge in Edge
        }
        self.decree = Button("Set total", decree, "Decree the total, DMs and all (or type =9)")
        self.reason = line("The extra DM's name", "", "What for?")
        self.amount = SignedNumber("The extra DM", 1)
        add = Button("Add", self._add, "Add this DM to the roll (or type +2 cover)")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.addLayout(row(self.reason, self.amount, add, stretch=self.reason, gap=6))
        layout.addLayout(row(*self.edges.values(), self.decree, gap=6))
        for toggle in self.edges.values():
            toggle.setCheckable(True)
        self.reason.returnPressed.connect(self._add)
        self.amount.lineEdit().returnPressed.connect(self._add)
        self.hide()

    def show_adjustment(self, adjustment: Adjustment) -> None:
        self._adjustment = adjustment
        for edge, toggle in self.edges.items():
            toggle.setChecked(adjustment.edge is edge)

    def toggle(self, edge: Edge) -> None:
        self.leave()
        self.adjusted.emit(with_edge_toggled(self._adjustment, edge))

    def ask_for_dm(self) -> None:
        if self.isHidden():
            self.show()
            self.reason.setFocus()
        else:
            self.leave()

    def leave(self) -> None:
        if not self.isHidden():
            self.left.emit()
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        else:
            super().keyPressEvent(event)

    def _add(self) -> None:
        if self.isHidden():
            return
        self.amount.interpretText()
        adjustment = with_dm(self._adjustment, self.reason.text(), self.amount.value())
        self.leave()
        self.reason.clear()
        self.adjusted.emit(adjustment)
