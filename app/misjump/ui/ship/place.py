"""The Ship place."""

from pathlib import Path
from random import Random

from PySide6.QtWidgets import QWidget

from misjump.rules.hexes import Hex
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import row
from misjump.ui.kit.place import HexCommand, Place
from misjump.ui.session import PlaceName, Session
from misjump.ui.ship.crew.panel import CrewPanel
from misjump.ui.ship.panel import ShipPanel
from misjump.ui.ship.repairs.menu import Recovery
from misjump.ui.ship.roles.menu import RolesMenu


class ShipPlace(Place[QWidget]):
    NAME, ICON, KEY = PlaceName.SHIP, "ship", "F3"

    def __init__(self, session: Session, window: QWidget, rng: Random) -> None:
        super().__init__(session, window)
        self.crew = CrewPanel(session)
        self.panel = ShipPanel(session, rng)
        self.recovery = Recovery(session, window, rng)
        self.roles = RolesMenu(session, window)
        _ = self.page

    def build_page(self) -> QWidget:
        page = QWidget()
        page.setLayout(row(self.crew, self.panel))
        return page

    def import_crew(self, path: Path) -> None:
        self.crew.import_crew(path)

    def commands(self) -> list[Command]:
        parts = self.crew, self.panel, self.recovery, self.roles
        return [command for part in parts for command in part.commands()]

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        return self.panel.hex_commands(hex_)
