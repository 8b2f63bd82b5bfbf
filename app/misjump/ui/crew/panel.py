"""The Crew panel: the roster, with the jump stations under it."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.ui.commands import Command
from misjump.ui.crew.roster import Roster
from misjump.ui.crew.stations import StationBoard
from misjump.ui.desk import Desk


class CrewPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.roster = Roster()
        self.stations = StationBoard(desk)
        layout = QVBoxLayout(self)
        layout.addWidget(self.roster, stretch=1)
        layout.addWidget(self.stations)
        desk.campaign_changed.connect(self._refresh)
        self._refresh()

    def commands(self) -> list[Command]:
        return [
            Command("crew.best", "Campaign", "&Best crew", self.stations.pick_best, ("Ctrl+B",))
        ]

    def _refresh(self) -> None:
        self.roster.show_crew(self._desk.campaign.crew)
