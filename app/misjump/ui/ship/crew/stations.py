"""The jump stations that the rules use, as a board."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.ui.kit.board.board import Board
from misjump.ui.kit.board.stations import BEST_CREW_TIP, JumpStations
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.session import Session


class StationBoard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        model = JumpStations(session)
        self.pick_best, self.can_pick_best = model.pick_best, model.can_pick_best
        self.board = Board(model)
        self.best = Button("Best crew", self.pick_best, BEST_CREW_TIP)
        self._unused = Hint("These rules use none.")
        heading = OneLine("Jump stations", bold=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(row(heading, self.best, stretch=heading))
        layout.addWidget(self.board)
        layout.addWidget(self._unused)
        layout.addStretch()
        session.campaign_changed.connect(self._refresh)
        # House rules can be read again without the campaign changing.
        session.commands_changed.connect(self._refresh)
        self._shown: tuple[object, ...] = ()
        self._refresh()

    def _refresh(self) -> None:
        state = (self._session.campaign.crew, self._session.campaign.stations, self._session.rules)
        if state != self._shown:
            self._shown = state
            self.board.refresh()
            self.best.setEnabled(self.can_pick_best())
            has_stations = bool(self._session.rules.procedure.stations)
            for widget in (self.board, self.best):
                widget.setVisible(has_stations)
            self._unused.setHidden(has_stations)
