"""The Log place."""

from PySide6.QtWidgets import QWidget

from misjump.ui.kit.commands import Command
from misjump.ui.kit.place import Place
from misjump.ui.log.panel import LogPanel
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import PlaceName, Session


class LogPlace(Place[LogPanel]):
    NAME, ICON, KEY = PlaceName.LOG, "book", "F8"

    def __init__(self, session: Session, window: QWidget, map_panel: MapPanel) -> None:
        super().__init__(session, window)
        self._map_panel = map_panel

    def build_page(self) -> LogPanel:
        return LogPanel(self.session, self._map_panel)

    def commands(self) -> list[Command]:
        return self.page.commands()
