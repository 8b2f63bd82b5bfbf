"""The referee's side of the players' screen: its commands, and all that it is told."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from misjump.campaign.edits.notes import set_secret_rolls
from misjump.rules.hexes import Hex
from misjump.ui.kit.background import SlicedWork
from misjump.ui.kit.commands import Command
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.campaign.knowledge import Knowledge
    from misjump.ui.players.window import PlayersWindow

_MENU = "View/Pla&yers' screen"
_SHARE_OF_REFEREES = 0.66
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio
_SLICE_SECONDS = 0.01
_DELAY_MS = 100
"""So that the referee's window is painted first, and takes the next key."""


class PlayersScreen(QObject):
    def __init__(self, session: Session, window: QWidget, referees_map: MapView) -> None:
        super().__init__(window)
        self._referees_map = referees_map
        self._session = session
        self._referee = window
        self.window: PlayersWindow | None = None
        """None until it is first opened."""
        self._is_open = False
        self.copying = SlicedWork(self)
        self.catching_up = SlicedWork(self)
        window.installEventFilter(self)
        for changed in (session.campaign_changed, session.atlas_changed):
            changed.connect(self._catch_up_soon)
        session.replay_wanted.connect(self._replay)

    def commands(self) -> list[Command]:
        def command(
            name: str,
            text: str,
            run: Callable[[], object],
            tip: str,
            *keys: str,
            enabled: Callable[[], bool] | None = None,
            checked: Callable[[], bool] | None = None,
        ) -> Command:
            return Command(f"players.{name}", _MENU, text, run, keys, 30, tip, enabled, checked)

        return [
            command(
                "open",
                "&Show the players' screen",
                self.toggle,
                "A second window with only what the crew knows",
                "F9",
                checked=lambda: self._is_open,
            ),
            command(
                "full_screen",
                "&Full screen on another monitor",
                self._fill_a_monitor,
                "Fill a television or a projector; Escape there makes it a window again",
            ),
            command(
                "send_view",
                "Send my &view to it",
                self._send_view,
                "Show the players the part of the map, or the system, that you are looking at",
                enabled=lambda: self._is_open,
            ),
            command(
                "follow_ship",
                "Send it &back to the ship",
                lambda: self.open().follow_ship(),
                "Show the players the ship and its course again",
                enabled=lambda: self._is_open,
            ),
            command(
                "secret_rolls",
                "&Roll in secret",
                self._toggle_secret_rolls,
                "Keep prompts and rolls off the players' screen",
                checked=lambda: self._session.campaign.secret_rolls,
            ),
            command(
                "copy_picture",
                "Copy the players' &picture",
                self._copy_picture,
                "Copy the map or the battle as the crew knows it, to paste into a chat",
                "Ctrl+Shift+C",
            ),
            command(
                "copy_text",
                "Copy the prompt or result as &text",
                self._copy_text,
                "Copy what is happening, as far as the crew knows",
                "Ctrl+Shift+X",
            ),
        ]

    def open(self) -> "PlayersWindow":
        if self.window is None:
            from misjump.ui.players.window import PlayersWindow

            self.window = PlayersWindow(self._known())
            self.window.closed.connect(self._closed)
            self._place(self.window)
        if not self._is_open:
            self._is_open = True
            self.catch_up()
            self.window.follow_ship()
            self.window.show()
            self._session.set_audience(True)
        elif self.catching_up.is_running:
            self.catch_up()
        return self.window

    def catch_up(self) -> None:
        self.catching_up.cancel()
        if self.window and self._is_open:
            self.window.show_knowledge(self._known())

    def toggle(self) -> None:
        if self.window and self._is_open:
            self.window.close()
        else:
            self.open()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Not at Close, which the referee may still cancel; and minimising is spontaneous.
        if event.type() == QEvent.Type.Hide and not event.spontaneous() and self._is_open:
            self.toggle()
        return False

    def _catch_up_soon(self) -> None:
        if self._is_open:
            self.catching_up.start(
                self._catching_up(), lambda: None, slice_seconds=0, delay_ms=_DELAY_MS
            )

    def _catching_up(self) -> Iterator[None]:
        known = self._known()
        yield
        if self.window and self._is_open:
            yield from self.window.battle.getting_ready(known)
        if self.window and self._is_open:
            self.window.show_knowledge(known)

    def _known(self) -> "Knowledge":
        from misjump.campaign.knowledge import crew_knowledge

        return crew_knowledge(self._session.campaign, self._session.atlas)

    def _replay(self, landing: Hex) -> None:
        if self._is_open:
            self.open().replay(landing)

    def _closed(self) -> None:
        self._is_open = False
        self._session.set_audience(False)

    def _other_monitors(self) -> list[QScreen]:
        return [each for each in QGuiApplication.screens() if each != self._referee.screen()]

    def _place(self, window: QWidget) -> None:
        """On another monitor, or else clear of the referee's bar, side panel and dice."""
        if others := self._other_monitors():
            window.setScreen(others[0])
            window.move(others[0].availableGeometry().center() - window.rect().center())
        else:
            room = self._referee.size() * _SHARE_OF_REFEREES
            window.resize(window.size().scaled(room.boundedTo(window.size()), _KEEP_SHAPE))
            window.move(self._referees_map.mapToGlobal(QPoint()))

    def _fill_a_monitor(self) -> None:
        window = self.open()
        if not (others := self._other_monitors()):
            self._session.announced.emit(
                "There is no other monitor. F11 on that window fills this one"
            )
            return
        # Asked again, it moves on to the next monitor.
        here = window.screen()
        at = others.index(here) + window.isFullScreen() if here in others else 0
        monitor = others[at % len(others)]
        window.showNormal()
        window.setScreen(monitor)
        window.move(monitor.geometry().topLeft())
        window.showFullScreen()

    def _send_view(self) -> None:
        view = self._referees_map.destination
        if (system := self._session.opened_system) is None:
            self.open().show_hexes([view.hex_at(0, 0), view.hex_at(view.width, view.height)])
        elif not self.open().show_system(system):
            self._session.announced.emit("That world is hidden from the players")

    def _toggle_secret_rolls(self) -> None:
        campaign = self._session.campaign
        self._session.do(set_secret_rolls(campaign, not campaign.secret_rolls))

    def _copy_picture(self) -> None:
        from misjump.handouts.players_picture import painting_players_picture, players_scene
        from misjump.ui.players.battle import painting_battle

        known, take = self._known(), QGuiApplication.clipboard().setImage
        view = self.window.map.destination if self.window and self._is_open else None
        scene = self.window.system.scene if self.window and view else players_scene(known)
        is_battle = known.battle is not None
        steps = (
            painting_battle(known, take)
            if is_battle
            else painting_players_picture(known, view, take, scene)
        )
        say = partial(self._session.announced.emit, "Copied the players' picture")
        self.copying.start(steps, say, slice_seconds=_SLICE_SECONDS)

    def _copy_text(self) -> None:
        from misjump.handouts.battle.words import battle_headline, battle_text

        known = self._known()
        battle = known.battle
        QGuiApplication.clipboard().setText(battle_text(battle) if battle else known.text)
        headline = battle_headline(battle) if battle else known.headline
        self._session.announced.emit(f"Copied: {headline}")
