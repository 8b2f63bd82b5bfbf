"""The window that the players watch. It is given what the crew knows, and nothing else."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.knowledge import Knowledge
from misjump.handouts.players_picture import players_hexes, players_overlay
from misjump.rules.hexes import Hex
from misjump.ui.players.battle import BattlePage
from misjump.ui.players.map import PlayersMap
from misjump.ui.players.sidebar import Sidebar

_NOTES_SHOWN = 3


class PlayersWindow(QWidget):
    closed = Signal()

    def __init__(self, known: Knowledge) -> None:
        # With a parent it would float over the referee's window, and be minimised with it.
        super().__init__()
        self.setWindowTitle("Misjump: the players' screen")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(480, 300)
        self.resize(1120, 630)
        self.map = PlayersMap(known.atlas)
        self.sidebar = Sidebar()
        chart = QWidget()
        beside = QHBoxLayout(chart)
        beside.setContentsMargins(0, 0, 0, 0)
        beside.setSpacing(0)
        beside.addWidget(self.map, stretch=2)
        beside.addWidget(self.sidebar, stretch=1)
        self.pages = QStackedLayout(self)
        self.pages.addWidget(chart)
        self.battle = BattlePage()
        self.pages.addWidget(self.battle)
        self._known = known
        self._followed: tuple[Hex, ...] = ()
        self.map.viewport_changed.connect(self._list_notes)
        self._refresh()

    def show_knowledge(self, known: Knowledge) -> None:
        if known != self._known:
            self._known = known
            self._refresh()

    def follow_ship(self) -> None:
        self.map.hold(self._followed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F9:
            self.close()
        elif event.key() in (Qt.Key.Key_F11, Qt.Key.Key_Escape) and self.isFullScreen():
            self.showNormal()
        elif event.key() == Qt.Key.Key_F11:
            self.showFullScreen()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _refresh(self) -> None:
        known = self._known
        self.battle.show_battle(known.battle)
        self.pages.setCurrentIndex(1 if known.battle else 0)
        self.map.set_atlas(known.atlas)
        self.map.set_overlay("known", players_overlay(known))
        self.sidebar.show_knowledge(known)
        if (hexes := players_hexes(known)) != self._followed:
            self._followed = hexes
            self.follow_ship()
        self._list_notes()

    def _list_notes(self) -> None:
        """Those nearest the middle of the view."""
        known, view = self._known, self.map.destination
        pixels = ((hex_, *view.pixel_of(hex_)) for hex_ in known.notes)
        seen = [hex_ for hex_, x, y in pixels if 0 < x < view.width and 0 < y < view.height]
        nearest = sorted(seen, key=self.map.middle_hex().parsecs_to)[:_NOTES_SHOWN]
        notes = (f"{place_name(known.atlas, at)}: {known.notes[at].strip()}" for at in nearest)
        self.sidebar.show_notes("\n\n".join(notes))
