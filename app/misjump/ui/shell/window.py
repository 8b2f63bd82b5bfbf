"""The main window: a bar, a rail, and the place that the rail has chosen.

It imports what fills it only in ``fill``, so that it can be on screen before the game is loaded.
"""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QPoint
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QMainWindow, QStackedWidget, QWidget

from misjump.ui.kit.cards import Invitation, Rule
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.keys import press_focused_button
from misjump.ui.kit.settings import open_settings
from misjump.ui.kit.tab_order import step_in_layout_order
from misjump.ui.kit.toast import Toast
from misjump.ui.shell.help.icon import app_icon

if TYPE_CHECKING:
    from collections.abc import Iterator

    from misjump.campaign.campaign import Campaign
    from misjump.rules.hexes import Hex
    from misjump.ui.kit.commands import Command, HasCommands
    from misjump.ui.kit.place import Place
    from misjump.ui.session import Session

_GEOMETRY = "window/geometry"


class MainWindow(QMainWindow):
    def __init__(self, session: Session | None = None, rng: Random | None = None) -> None:
        """With no session, it says that it is opening until it is filled."""
        super().__init__()
        self._is_filled = False
        self.setWindowIcon(app_icon())
        self.resize(1366, 740)
        if isinstance(geometry := open_settings().value(_GEOMETRY), QByteArray):
            self.restoreGeometry(geometry)
        if session:
            self.fill(session, rng)
        else:
            self.setWindowTitle("Misjump")
            self.setCentralWidget(Invitation("hexagon", "Misjump", "Opening…"))

    def fill(self, session: Session, rng: Random | None = None) -> None:
        from misjump.ui.battle.place import BattlePlace
        from misjump.ui.files.campaigns.menu import CampaignMenu
        from misjump.ui.files.download.downloader import Downloader
        from misjump.ui.files.handouts.menu import Handouts
        from misjump.ui.files.importing.importer import Importer
        from misjump.ui.files.sectors.opening import SectorOpener
        from misjump.ui.log.place import LogPlace
        from misjump.ui.map.place import MapPlace
        from misjump.ui.players.screen import PlayersScreen
        from misjump.ui.shell.bar import Bar
        from misjump.ui.shell.help.menu import HelpMenu
        from misjump.ui.shell.menus import Menus
        from misjump.ui.shell.rail import Rail
        from misjump.ui.shell.search import FindBox
        from misjump.ui.ship.place import ShipPlace

        self._is_filled = True
        self.session = session
        session.setParent(self)
        rng = rng or Random()
        self.map = MapPlace(session, self, rng)
        self.ship = ShipPlace(session, self, rng)
        self.battle = BattlePlace(session, self, rng)
        self.log = LogPlace(session, self)
        places: tuple[Place[Any], ...] = self.map, self.ship, self.battle, self.log
        self.places = {place.NAME: place for place in places}
        panel = self.map.panel
        self.players = PlayersScreen(session, self, panel.view)
        self.finder = FindBox(session, lambda: self.menus.commands, panel.view)
        self.finder.named = self.map.misjumps.named
        self.sectors = SectorOpener(session, self, panel.view)
        self.downloader = Downloader(session, self, panel.view)
        self.handouts = Handouts(
            session, self, panel.view, lambda: self.map.play.shown, lambda: self.map.voyage
        )
        self.help = HelpMenu(self, lambda: self.menus.commands)
        self.campaigns = CampaignMenu(session, self)
        self.campaigns.needs_of = self._readying_for
        self.bar = Bar(session, self.finder, self.sectors.status)
        self.rail = Rail(session, places)
        self._pages = QStackedWidget()
        for place in places:
            place.holder = self._pages
        self.toast = Toast(self)
        self._lay_out()
        self.importer = Importer(self, self.screens, self.campaigns.open)
        self.menus: Menus = Menus(self, session, map(self.screens.guarded, self._commands()))
        self._connect()
        self._show_place()
        self.battle.follow_campaign()
        self.map.wizard.resume()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_focused_button(self, event, QAbstractButton):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return step_in_layout_order(self, forwards)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._is_filled and self.campaigns.may_close())
        if event.isAccepted():
            open_settings().setValue(_GEOMETRY, self.saveGeometry())

    def _lay_out(self) -> None:
        from misjump.ui.shell.screens import Screens

        below = QWidget()
        below.setLayout(row(self.rail, Rule(upright=True), self._pages, stretch=self._pages, gap=0))
        places = column(self.bar, Rule(), below, stretch=below)
        self.screens = Screens(
            self.session,
            places,
            self.campaigns,
            self.sectors,
            self.map.jump_menu.show_a_misjump,
            self.map.wizard.getting_ready,
        )
        self.setCentralWidget(self.screens)

    def _commands(self) -> list[Command]:
        from misjump.ui.kit.commands import Command
        from misjump.ui.shell.looks import look_commands
        from misjump.ui.shell.undo import Undo

        parts: tuple[HasCommands, ...] = (
            *(self.campaigns, self.sectors, Undo(self.session, self), self.finder, self.players),
            *self.places.values(),
            *(self.handouts, self.downloader, self.help, self.screens, self.importer),
        )
        return [
            *(place.visit_command() for place in self.places.values()),
            *(command for part in parts for command in part.commands()),
            *look_commands(),
            Command(
                "help.example",
                "Help",
                "The article's &example",
                self._open_example,
                group=20,
                tip="The Goofy Holler, roll by roll, in a window of its own",
            ),
            Command("quit", "File", "&Quit", self.close, ("Ctrl+Q",), group=99),
        ]

    def _readying_for(self, campaign: Campaign) -> Iterator[object]:
        yield from self.sectors.reading_for(campaign)
        yield from self.map.wizard.getting_ready()
        yield from self.map.wizard.stations.making_tokens(len(campaign.crew))
        if campaign.battle:
            yield from self.battle.readying_screen()
            yield campaign.battle.ask

    def _open_example(self) -> None:
        from misjump.ui.shell.example import ExampleWindow

        ExampleWindow(self.session.atlas, self)

    def _connect(self) -> None:
        session, map_ = self.session, self.map
        session.announced.connect(self.toast.say)
        session.place_changed.connect(self._show_place)
        self.finder.filters_wanted.connect(map_.search.open)
        self.finder.world_found.connect(map_.preview_course)
        self.finder.area_found.connect(map_.panel.show_area)
        self.finder.lit.connect(map_.panel.light_up)
        self.downloader.open_wanted.connect(self.sectors.open)
        self.downloader.reload_wanted.connect(self.sectors.reload)
        map_.universe.download_wanted.connect(self.downloader.download_around)
        map_.view.hex_context.connect(self._offer_menu)

    def _show_place(self) -> None:
        page, last = self.places[self.session.place].page, self._pages.currentWidget()
        # A page that was hidden with the focus in it would search the window for a neighbour.
        self._pages.setFocus()
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        if last not in (None, page):
            # Left in the stack, its least size would hold for every place.
            self._pages.removeWidget(last)
        self.screens.places.setFocusProxy(page)
        page.setFocus()

    def _offer_menu(self, hex_: Hex, at: QPoint) -> None:
        from misjump.ui.map.hex_menu import hex_menu

        hex_menu((*self.places.values(), self.handouts), hex_, self).popup(at)
