"""An extra named DM, a Boon or a Bane for the roll that is waiting."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from misjump.rules.checks import DM, Edge
from misjump.rules.jump.asks import Adjustment
from misjump.ui.widgets.controls import SignedNumber, button, row


class AdjustRow(QWidget):
    adjusted = Signal(object)
    """With the whole new Adjustment."""

    def __init__(self, quicker_way: str) -> None:
        super().__init__()
        self._adjustment = Adjustment()
        tips = {
            Edge.BOON: "An extra die; the best count",
            Edge.BANE: "An extra die; the worst count",
        }
        self.edges = {
            edge: button(edge.capitalize(), partial(self.toggle, edge), tips[edge]) for edge in Edge
        }
        self.extra = button(
            "Extra DM…", self.ask_for_dm, f"Add a named DM to this roll ({quicker_way})"
        )
        self.clear = button("Clear", lambda: self.adjusted.emit(Adjustment()))
        self.reason = QLineEdit()
        self.reason.setAccessibleName("The extra DM's name")
        self.reason.setPlaceholderText("What for?")
        self.amount = SignedNumber("The extra DM", 1)
        self._editor = QWidget()
        self._editor.setLayout(
            row(self.reason, self.amount, button("Add", self._add), stretch=self.reason)
        )
        self._editor.hide()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(row(self.extra, *self.edges.values(), self.clear))
        layout.addWidget(self._editor)
        for toggle in (*self.edges.values(), self.clear):
            toggle.setCheckable(toggle is not self.clear)
            toggle.setMinimumWidth(50)
        self.reason.returnPressed.connect(self._add)
        self.amount.lineEdit().returnPressed.connect(self._add)

    def show_adjustment(self, adjustment: Adjustment) -> None:
        self._adjustment = adjustment
        for edge, toggle in self.edges.items():
            toggle.setChecked(adjustment.edge is edge)
        self.clear.setVisible(bool(adjustment.dms))

    def toggle(self, edge: Edge) -> None:
        chosen = None if self._adjustment.edge is edge else edge
        self.adjusted.emit(replace(self._adjustment, edge=chosen))

    def ask_for_dm(self) -> None:
        self._editor.setVisible(self._editor.isHidden())
        self.reason.setFocus()

    def _add(self) -> None:
        if self._editor.isHidden():
            return
        self.amount.interpretText()
        dm = DM(self.reason.text().strip() or "Referee", self.amount.value())
        self._editor.hide()
        self.reason.clear()
        self.adjusted.emit(replace(self._adjustment, dms=(*self._adjustment.dms, dm)))
