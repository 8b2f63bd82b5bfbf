"""Buttons for what can also be typed: an extra DM, a Boon, a Bane, or a decreed total."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from misjump.rules.asks import Adjustment
from misjump.rules.checks import Edge
from misjump.rules.typed_dice import with_dm, with_edge_toggled
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import SignedNumber, row


class AdjustRow(QWidget):
    adjusted = Signal(object)
    """With the whole new Adjustment."""

    def __init__(self, decree: Callable[[], object]) -> None:
        super().__init__()
        self._adjustment = Adjustment()
        tips = {
            Edge.BOON: "An extra die; the best count (or type boon)",
            Edge.BANE: "An extra die; the worst count (or type bane)",
        }
        self.edges = {
            edge: Button(edge.capitalize(), partial(self.toggle, edge), tips[edge]) for edge in Edge
        }
        self.extra = Button(
            "Extra DM…", self.ask_for_dm, "Add a named DM to this roll (or type +2 cover)"
        )
        self.decree = Button("Decree…", decree, "Set the total, DMs and all (or type =9)")
        self.clear = Button("Clear", lambda: self.adjusted.emit(Adjustment()))
        self.reason = QLineEdit()
        self.reason.setAccessibleName("The extra DM's name")
        self.reason.setPlaceholderText("What for?")
        self.amount = SignedNumber("The extra DM", 1)
        self._editor = QWidget()
        self._editor.setLayout(
            row(self.reason, self.amount, Button("Add", self._add), stretch=self.reason)
        )
        self._editor.hide()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(row(self.extra, *self.edges.values(), self.decree, self.clear))
        layout.addWidget(self._editor)
        for each in (self.extra, *self.edges.values(), self.decree, self.clear):
            each.setCheckable(each in self.edges.values())
            each.setMinimumWidth(each.fontMetrics().horizontalAdvance(each.text()) + 12)
        self.reason.returnPressed.connect(self._add)
        self.amount.lineEdit().returnPressed.connect(self._add)

    def show_adjustment(self, adjustment: Adjustment) -> None:
        self._adjustment = adjustment
        for edge, toggle in self.edges.items():
            toggle.setChecked(adjustment.edge is edge)
        self.clear.setVisible(bool(adjustment.dms))

    def toggle(self, edge: Edge) -> None:
        self.adjusted.emit(with_edge_toggled(self._adjustment, edge))

    def ask_for_dm(self) -> None:
        self._editor.setVisible(self._editor.isHidden())
        self.reason.setFocus()

    def _add(self) -> None:
        if self._editor.isHidden():
            return
        self.amount.interpretText()
        adjustment = with_dm(self._adjustment, self.reason.text(), self.amount.value())
        self._editor.hide()
        self.reason.clear()
        self.adjusted.emit(adjustment)
