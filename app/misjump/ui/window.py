"""The main window: the map in the middle, and the panels docked around it."""

from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from misjump.atlas.landmark import landmark
from misjump.atlas.places import describe_place
from misjump.rules.hexes import Hex
from misjump.ui.commands import Command, Menus
from misjump.ui.crew.panel import CrewPanel
from misjump.ui.desk import Desk
from misjump.ui.docks import BOTTOM, LEFT, RIGHT, Docks
from misjump.ui.download.downloader import Downloader
from misjump.ui.encounters.menu import Encounters
from misjump.ui.find.box import FindBox
from misjump.ui.find.panel import SearchPanel
from misjump.ui.handouts.menu import Handouts
from misjump.ui.help.icon import app_icon
from misjump.ui.help.menu import HelpMenu
from misjump.ui.hex_menu import hex_menu
from misjump.ui.jump.menu import JumpMenu
from misjump.ui.jump.play import JumpPlay
from misjump.ui.jump.wizard import JumpWizard
from misjump.ui.keeper.keeper import CampaignKeeper
from misjump.ui.log.panel import LogPanel
from misjump.ui.map.panel import MapPanel
from misjump.ui.notes.hex_notes import HexNotes
from misjump.ui.players.screen import PlayersScreen
from misjump.ui.prepare.panel import PreparePanel
from misjump.ui.recovery.menu import Recovery
from misjump.ui.roles.menu import RolesMenu
from misjump.ui.sectors.opening import SectorOpener
from misjump.ui.ship.panel import ShipPanel
from misjump.ui.ship.status import ShipStatus
from misjump.ui.stage import Stage
from misjump.ui.undo import Undo
from misjump.ui.universe.editor import UniverseEditor
from misjump.ui.widgets.controls import column, row
from misjump.ui.widgets.labels import OneLine
from misjump.ui.world.panel import WorldPanel

if TYPE_CHECKING:
    from misjump.ui.battle.screen import BattleScreen


class MainWindow(QMainWindow):
    def __init__(self, desk: Desk, rng: Random | None = None) -> None:
        super().__init__()
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.resize(1366, 740)
        self._rng = rng = rng or Random()
        self.desk = desk
        desk.setParent(self)
        self.map = MapPanel(desk)
        self.play = JumpPlay(desk, rng, self)
        self.wizard = JumpWizard(desk, self.play, self.map)
        self.crew = CrewPanel(desk)
        self.ship = ShipPanel(desk, self.map, rng)
        self.log = LogPanel(desk, self.map)
        self.notes = HexNotes(desk, self.map, self)
        self.players = PlayersScreen(desk, self, self.map.view)
        self.finder = FindBox(desk, self.map.view.middle_hex)
        self.search = SearchPanel(desk, self.map, lambda: self.play.plotter.ship_hex)
        self.sectors = SectorOpener(desk, self, self.map)
        self.downloader = Downloader(desk, self, self.map)
        self.universe = UniverseEditor(desk, self, self.map, rng)
        self.prepare = PreparePanel(desk, self.play, self.map, rng)
        self.handouts = Handouts(
            desk, self, self.map, lambda: self.play.shown, lambda: self.prepare.voyage
        )
        self.help = HelpMenu(self, self.all_commands)
        self.keeper = CampaignKeeper(desk, self)
        self.encounters = Encounters(desk, self, rng)
        self.recovery = Recovery(desk, self, rng)
        self.roles = RolesMenu(desk, self)
        self.docks = Docks(self)
        chart = column(self.downloader.banner, self.universe.banner, self.map, stretch=self.map)
        self.stage = Stage(desk, self.docks, chart, lambda: self.battle)
        self._jump_menu = JumpMenu(desk, self.wizard)
        self._pointer = OneLine()
        self._lay_out()
        self.menus = Menus(self, self._commands(), self.stage.hides)
        self._connect()
        self.map.view.show_subsector(self.play.plotter.ship_hex or landmark(desk.atlas))
        self.map.setFocus()
        self.stage.follow_campaign()
        self.wizard.resume()

    @cached_property
    def battle(self) -> "BattleScreen":
        """Made when it is first wanted, so that the map need not wait for it."""
        from misjump.ui.battle.screen import BattleScreen

        screen = BattleScreen(self.desk, self.play, self._rng)
        screen.setParent(self.stage)
        screen.hide()
        screen.jumped.connect(self.wizard.plot)
        self.menus.add(screen.commands())
        return screen

    def all_commands(self) -> list[Command]:
        """The battle screen's too, which join the menus when it is made."""
        _ = self.battle
        return self.menus.commands

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        target = self.childAt(event.position().toPoint())
        if self.keeper.is_campaign(path):
            self.keeper.open(path)
        elif target and self.crew.isAncestorOf(target):
            self.crew.import_crew(path)
        else:
            self.sectors.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.keeper.may_close())
        if event.isAccepted():
            self.docks.remember()

    def _lay_out(self) -> None:
        world = WorldPanel(self.desk)
        self.setCentralWidget(self.stage)
        self.docks.add("Crew", self.crew, LEFT, "F2")
        self.docks.add("Ship", self.ship, LEFT, "F3")
        self.docks.add("World", column(world, self.notes.box, stretch=world), LEFT, "F4")
        self.docks.add("Search", self.search, LEFT, "F5")
        self.docks.add("Prepare", self.prepare, LEFT, "F6")
        self.docks.add("Jump", self.wizard, RIGHT, "F7")
        self.docks.add("Log", self.log, BOTTOM, "F8")
        self.docks.restore()
        # A menu bar gives its corner widget only its size hint; the holder's includes a minimum.
        corner = QWidget(self.menuBar())
        corner.setLayout(row(self.finder))
        self.menuBar().setCornerWidget(corner)
        for widget in (self.sectors.status, self._pointer, ShipStatus(self.desk)):
            self.statusBar().addPermanentWidget(widget)

    def _commands(self) -> list[Command]:
        parts = (
            *(self.keeper, self.sectors, Undo(self.desk), self.finder, self.search),
            *(self.map, self.players, self.docks, self.crew, self.ship, self.log, self.notes),
            *(self._jump_menu, self.prepare, self.handouts, self.downloader, self.universe),
            *(self.encounters, self.recovery, self.roles, self.stage, self.help),
        )
        quit_ = Command("quit", "File", "&Quit", self.close, ("Ctrl+Q",), group=99)
        return [*(command for part in parts for command in part.commands()), quit_]

    def _connect(self) -> None:
        desk, view = self.desk, self.map.view
        desk.announced.connect(self._announce)
        desk.commands_changed.connect(self.menus.refresh)
        self.finder.found.connect(desk.select)
        self.finder.found.connect(self.map.go_to)
        self.finder.found.connect(self._show_world)
        self.finder.area_found.connect(self.map.show_area)
        self.finder.lit.connect(self.map.light_up)
        self.search.summoned.connect(lambda: self.docks.bring_forward("Search"))
        self.wizard.wanted.connect(lambda: self.docks.bring_forward("Jump"))
        self.prepare.summoned.connect(lambda: self.docks.bring_forward("Prepare"))
        self.downloader.open_wanted.connect(self.sectors.open)
        self.downloader.reload_wanted.connect(self.sectors.reload)
        self.universe.download_wanted.connect(self.downloader.download_around)
        self.menus.menu("Battle").aboutToShow.connect(self.all_commands)
        self.play.changed.connect(self._offer_sector)
        view.hex_clicked.connect(self._show_world)
        view.hex_hovered.connect(self._name_hex)
        view.hex_context.connect(self._offer_menu)

    def _announce(self, text: str) -> None:
        self.statusBar().showMessage(text, 15_000)

    def _offer_sector(self) -> None:
        shown = self.play.shown
        self.universe.offer_sector(shown.result.actual if shown else None)

    def _show_world(self) -> None:
        """Not over a list that the referee is working down."""
        if self.docks.is_in_front("Crew") or self.docks.is_in_front("Ship"):
            self.docks.bring_forward("World")

    def _name_hex(self, hex_: Hex | None) -> None:
        self._pointer.setText("" if hex_ is None else describe_place(self.desk.atlas, hex_))

    def _offer_menu(self, hex_: Hex, at: QPoint) -> None:
        parts = (self._jump_menu, self.prepare, self.ship, self.notes, self.universe, self.handouts)
        hex_menu(parts, hex_, self).popup(at)
