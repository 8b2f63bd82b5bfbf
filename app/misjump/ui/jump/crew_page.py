"""The wizard's third page: who works each station."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.plotting import operators
from misjump.rules.checks import total_dm
from misjump.rules.words import signed
from misjump.ui.crew.stations import StationBoard
from misjump.ui.desk import Desk
from misjump.ui.jump.play import JumpPlay


class CrewPage(QWidget):
    def __init__(self, desk: Desk, play: JumpPlay) -> None:
        super().__init__()
        self._desk = desk
        self._play = play
        self.board = StationBoard(desk)
        layout = QVBoxLayout(self)
        layout.addWidget(self.board)
        layout.addStretch()

    def summary(self) -> str:
        jump, rules = self._play.jump, self._play.plotter.rules
        if not rules.procedure.stations:
            return "these rules use no stations"
        staff = jump.plan.operators if jump else operators(self._desk.campaign, rules)
        return ", ".join(
            f"{each.name or 'nobody'} {signed(total_dm(each.dms))}" for each in staff.values()
        )
