"""A board of a ship's rooms that scrolls, over a line that says what a drop would do."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.ui.kit.board.board import Board
from misjump.ui.kit.board.model import BoardModel
from misjump.ui.kit.controls import column, scrolling
from misjump.ui.kit.keys import COPY_DRAG_KEY
from misjump.ui.kit.labels import Hint

_HOW = (
    "Drag someone to another post, or click a post. "
    f"Hold {COPY_DRAG_KEY} as you drag for an extra role."
)


class RoomsPlan(QWidget):
    def __init__(self, model: BoardModel) -> None:
        super().__init__()
        self._model = model
        self.board = Board(model, columns=2)
        self.cost = Hint()
        self.cost.setAlignment(Qt.AlignmentFlag.AlignTop)
        # Were it to grow in mid-drag, the seats would move under the pointer.
        self.cost.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        spare = QWidget()
        self.area = scrolling(column(self.board, spare, stretch=spare))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.area, stretch=1)
        layout.addWidget(self.cost)
        self.board.aimed.connect(self._show_cost)
        self.board.carried_to.connect(self.area.ensureVisible)

    def refresh(self) -> None:
        self.board.refresh()
        self._show_cost("")
        for seat in self.board.seats.values():
            if any(one.is_up for one in seat.seat.occupants):
                self.area.ensureWidgetVisible(seat, 0, 0)

    def _show_cost(self, cost: str) -> None:
        self.cost.setText(cost or (_HOW if self._model.candidates() else ""))
        roles = QPalette.ColorRole
        self.cost.setForegroundRole(roles.WindowText if cost else roles.PlaceholderText)
