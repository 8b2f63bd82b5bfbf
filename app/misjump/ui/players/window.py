"""The window that the players watch. It is given what the crew knows, and nothing else."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QStackedWidget, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.knowledge import OUT_OF_JUMP, Knowledge
from misjump.handouts.players_picture import (
    mark_size,
    players_hexes,
    players_jump_overlay,
    players_overlays,
    players_scene,
    system_mark_size,
)
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.overlay import Overlay
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.system_view import SystemView
from misjump.ui.players.battle import BattlePage
from misjump.ui.players.panel import Panel

_NOTES_SHOWN = 3
_MOST_OVERLAYS = 6
_MISJUMP_MS = 7000
"""From the start of a misjump's animation until the system that it ended in is shown."""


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
        self.map = _PlayersMap(known.atlas)
        self.system = _PlayersSystem()
        self._charts = QStackedWidget()
        self._charts.addWidget(self.map)
        self._charts.addWidget(self.system)
        self.panel = Panel(known)
        chart = QWidget()
        beside = QHBoxLayout(chart)
        beside.setContentsMargins(0, 0, 0, 0)
        beside.setSpacing(0)
        beside.addWidget(self._charts, stretch=2)
        beside.addWidget(self.panel, stretch=1)
        self.pages = QStackedLayout(self)
        self.pages.addWidget(chart)
        self.battle = BattlePage()
        self.pages.addWidget(self.battle)
        self._known = known
        self._followed: tuple[tuple[Hex, ...], bool] = (), False
        self._is_revealing = False
        self._sent: Hex | None = None
        """The system that the referee has sent."""
        self._keeps_starmap = False
        self.misjump_pause = QTimer(self, singleShot=True, interval=_MISJUMP_MS)
        self.misjump_pause.timeout.connect(self._send)
        self.map.viewport_changed.connect(self._follow_view)
        self._refresh()

    def show_knowledge(self, known: Knowledge) -> None:
        if known != self._known:
            before, is_news = self._known.system, _has_just_jumped(self._known, known)
            self._known = known
            if (before and before.ship) != (known.system and known.system.ship):
                self._sent, self._keeps_starmap = None, False
            self._refresh(is_news)

    def show_hexes(self, hexes: Sequence[Hex]) -> None:
        self._send(keeps_starmap=True)
        self.map.fill_with(hexes)

    def show_system(self, hex_: Hex) -> bool:
        """False if it is not on their charts."""
        is_known = self._known.scene_at(hex_) is not None
        if is_known:
            self._send(hex_)
        return is_known

    def follow_ship(self) -> None:
        self._send()
        if misjump := self._misjump():
            self.map.jumps.frame(misjump)
        else:
            self.map.fill_with(players_hexes(self._known))

    def replay(self, landing: Hex) -> None:
        """Only if that is where the misjump that they know of ended."""
        if (misjump := self._misjump()) and misjump.actual == landing:
            self._play(misjump)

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

    def _refresh(self, is_news: bool = False) -> None:
        known = self._known
        self.battle.show_knowledge(known)
        self.pages.setCurrentIndex(1 if known.battle else 0)
        self.map.set_atlas(known.atlas)
        self.map.show_overlays(players_overlays(known))
        if (followed := (players_hexes(known), bool(known.jump))) != self._followed:
            self._followed = followed
            if is_news and (misjump := self._misjump()):
                self._play(misjump)
                self._is_revealing = self.map.jumps.is_playing
            else:
                self.follow_ship()
        self._show_chart()
        self._fill_panel()

    def _play(self, misjump: JumpOverlay) -> None:
        self._send(keeps_starmap=True)
        self.map.jumps.play(misjump)
        self.misjump_pause.start()

    def _send(self, system: Hex | None = None, keeps_starmap: bool = False) -> None:
        """With neither, they see the system if the ship is out in it, and else the starmap."""
        self.misjump_pause.stop()
        self._sent, self._keeps_starmap = system, keeps_starmap
        self._show_chart()

    def _show_chart(self) -> None:
        scene = self._known.scene_at(self._sent) if self._sent else players_scene(self._known)
        self.system.show_scene(None if self._keeps_starmap else scene)
        self._charts.setCurrentWidget(self.system if self.system.scene else self.map)

    def _misjump(self) -> JumpOverlay | None:
        jump = players_jump_overlay(self._known)
        return jump if jump and jump.is_astray else None

    def _follow_view(self) -> None:
        if self._is_revealing and not self.map.jumps.is_playing:
            self._is_revealing = False
            self._fill_panel()
        elif not self.map.jumps.is_playing:
            self._list_notes()

    def _fill_panel(self) -> None:
        """The words wait for the arrow to land."""
        known = self._known
        if self._is_revealing and (came := known.jump):
            course = came.origin, came.intended
            known = replace(
                known,
                voyage=None,
                jump=None,
                position=None,
                course=course,
                headline=OUT_OF_JUMP,
                details=(),
            )
        self.panel.show_knowledge(known)
        self._list_notes()

    def _list_notes(self) -> None:
        """Those nearest the middle of the view."""
        known, view = self._known, self.map.destination
        seen = filter(view.shows, known.notes)
        nearest = sorted(seen, key=self.map.middle_hex().parsecs_to)[:_NOTES_SHOWN]
        notes = [(place_name(known.atlas, at), known.notes[at]) for at in nearest]
        self.panel.show_notes([] if self._is_revealing or known.call or known.rolls else notes)


def _has_just_jumped(before: Knowledge, now: Knowledge) -> bool:
    """Not when an undo goes back to a jump that they have already seen end."""
    if now.jump and now.jump.actual == now.jump.origin:
        return before.course == (now.jump.origin, now.jump.intended)
    return len(now.trail) > len(before.trail)


class _PlayersSystem(SystemView):
    @property
    def mark_size(self) -> float:
        return system_mark_size(self.height())


class _PlayersMap(MapView):
    """Its marks grow with the window."""

    def show_overlays(self, overlays: Sequence[Overlay]) -> None:
        for layer in range(_MOST_OVERLAYS):
            self.set_overlay(str(layer), overlays[layer] if overlays[layer:] else None, layer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.jumps.size = mark_size(self.height())
        super().resizeEvent(event)
