"""The panels around the map, whose places are remembered."""

from functools import partial

from PySide6.QtCore import QByteArray, QObject, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from misjump.ui.commands import Command
from misjump.ui.settings import open_settings

LEFT = Qt.DockWidgetArea.LeftDockWidgetArea
RIGHT = Qt.DockWidgetArea.RightDockWidgetArea
BOTTOM = Qt.DockWidgetArea.BottomDockWidgetArea
_SIZES = {LEFT: 310, RIGHT: 350, BOTTOM: 130}
_GEOMETRY, _STATE = "window/geometry", "window/panels"


class Docks(QObject):
    needed = Signal()
    """A panel is about to be brought forward."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._docks: dict[str, QDockWidget] = {}
        self._keys: dict[str, str] = {}
        self._first: dict[Qt.DockWidgetArea, QDockWidget] = {}
        self._usual = QByteArray()
        self._put_away: QByteArray | None = None
        # The wizard needs the whole height of a laptop's screen.
        window.setCorner(Qt.Corner.BottomLeftCorner, LEFT)
        window.setCorner(Qt.Corner.BottomRightCorner, RIGHT)
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)

    def add(self, title: str, panel: QWidget, area: Qt.DockWidgetArea, key: str) -> None:
        """Panels added to one side become tabs, with the first in front."""
        dock = self._docks[title] = QDockWidget(title)
        self._keys[title] = key
        dock.setObjectName(title)
        dock.setWidget(panel)
        self._window.addDockWidget(area, dock)
        first = self._first.setdefault(area, dock)
        if first is not dock:
            self._window.tabifyDockWidget(first, dock)
            first.raise_()

    def is_in_front(self, title: str) -> bool:
        return not self._docks[title].visibleRegion().isEmpty()

    def bring_forward(self, title: str) -> None:
        self.needed.emit()
        self._docks[title].show()
        self._docks[title].raise_()

    def restore(self) -> None:
        self._resize()
        self._usual = self._window.saveState()
        settings = open_settings()
        geometry, state = settings.value(_GEOMETRY), settings.value(_STATE)
        if isinstance(geometry, QByteArray) and isinstance(state, QByteArray):
            self._window.restoreGeometry(geometry)
            self._window.restoreState(state)

    def remember(self) -> None:
        settings = open_settings()
        settings.setValue(_GEOMETRY, self._window.saveGeometry())
        settings.setValue(_STATE, self._put_away or self._window.saveState())

    def put_away(self) -> None:
        self._put_away = self._window.saveState()
        for dock in self._docks.values():
            dock.hide()

    def bring_back(self) -> None:
        if self._put_away is not None:
            self._window.restoreState(self._put_away)
            self._put_away = None

    def commands(self) -> list[Command]:
        menu = "View/&Panels"
        return [
            *(
                Command(
                    f"panel.{title.lower()}", menu, title, partial(self._use, title), (key,), 80
                )
                for title, key in self._keys.items()
            ),
            Command("panel.reset", menu, "&Put them all back", self._reset, group=81),
        ]

    def _use(self, title: str) -> None:
        self.bring_forward(title)
        panel = self._docks[title].widget()
        controls = [panel, *panel.findChildren(QWidget)] if panel else []
        for control in controls:
            takes_keys = control.focusPolicy() & Qt.FocusPolicy.TabFocus
            if takes_keys and control.isVisible() and control.isEnabled():
                control.setFocus(Qt.FocusReason.ShortcutFocusReason)
                return

    def _reset(self) -> None:
        self.needed.emit()
        self._window.restoreState(self._usual)
        self._resize()

    def _resize(self) -> None:
        for area, dock in self._first.items():
            across = Qt.Orientation.Vertical if area is BOTTOM else Qt.Orientation.Horizontal
            self._window.resizeDocks([dock], [_SIZES[area]], across)
