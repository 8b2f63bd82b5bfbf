"""The wizard's third page: who works each station."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.plotting import operators
from misjump.rules.checks import total_dm
from misjump.rules.words import signed
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session
from misjump.ui.ship.crew.stations import StationBoard


class CrewPage(QWidget):
    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self.board = StationBoard(session)
        layout = QVBoxLayout(self)
        layout.addWidget(self.board)
        layout.addStretch()

    def summary(self) -> str:
        jump, rules = self._play.jump, self._play.plotter.rules
        if not rules.procedure.stations:
            return "these rules use no stations"
        staff = jump.plan.operators if jump else operators(self._session.campaign, rules)
        return ", ".join(
            f"{each.name or 'nobody'} {signed(total_dm(each.dms))}" for each in staff.values()
        )
