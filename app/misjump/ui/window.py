"""The main window: the map in the middle, and the panels docked around it."""

from dataclasses import replace
from pathlib import Path
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.landmark import landmark
from misjump.atlas.places import describe_place
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.hexes import Hex
from misjump.rules.jump.example import example_plan
from misjump.rules.jump.plan import Drive
from misjump.ui.commands import Command, Menus
from misjump.ui.desk import Desk
from misjump.ui.find.box import FindBox
from misjump.ui.jump.play import JumpPlay, Setup
from misjump.ui.jump.wizard import JumpWizard
from misjump.ui.map.panel import MapPanel
from misjump.ui.sectors.opening import SectorOpener
from misjump.ui.widgets.controls import row
from misjump.ui.widgets.labels import OneLine
from misjump.ui.world.panel import WorldPanel


class MainWindow(QMainWindow):
    def __init__(self, atlas: Atlas, rng: Random | None = None) -> None:
        super().__init__()
        self.setWindowTitle("Misjump")
        self.setAcceptDrops(True)
        self.resize(1366, 740)
        self.desk = desk = Desk(atlas, parent=self)
        self.map = MapPanel(desk)
        setup = Setup(load_ruleset(), Drive(2), operators=example_plan().operators)
        self.play = play = JumpPlay(desk, setup, rng or Random(), self)
        self.wizard = JumpWizard(desk, play, self.map)
        self.finder = FindBox(desk, self.map.view.middle_hex)
        self.sectors = SectorOpener(desk, self)
        self._pointer = OneLine()
        self.setCentralWidget(self.map)
        self._dock("World", WorldPanel(desk), Qt.DockWidgetArea.LeftDockWidgetArea)
        self._dock("Jump", self.wizard, Qt.DockWidgetArea.RightDockWidgetArea)
        keys = QKeySequence.StandardKey
        parts = (self.map, self.wizard, self.finder, self.sectors)
        self.menus = Menus(
            self,
            [
                *(command for part in parts for command in part.commands()),
                Command("quit", "File", "&Quit", self.close, ("Ctrl+Q",), group=99),
                Command("undo", "Edit", "&Take back", play.take_back, (keys.Undo,), 0),
                Command("redo", "Edit", "&Redo", play.redo, (keys.Redo,), 0),
            ],
        )
        corner = QWidget()
        corner.setLayout(row(self.finder))
        self.menuBar().setCornerWidget(corner)
        self.statusBar().addPermanentWidget(self._pointer)
        desk.announced.connect(self.statusBar().showMessage)
        desk.commands_changed.connect(self.menus.refresh)
        self.finder.found.connect(desk.select)
        self.finder.found.connect(self.map.go_to)
        self.finder.area_found.connect(self.map.show_area)
        self.map.view.hex_hovered.connect(self._name_hex)
        self.map.view.hex_context.connect(self._offer_menu)
        self.sectors.opened.connect(self._begin)
        self._begin()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.sectors.open(Path(event.mimeData().urls()[0].toLocalFile()))

    def _dock(self, title: str, panel: QWidget, area: Qt.DockWidgetArea) -> None:
        dock = QDockWidget(title)
        dock.setObjectName(title)
        dock.setWidget(panel)
        self.addDockWidget(area, dock)

    def _begin(self) -> None:
        self.wizard.example.close()
        self.play.set_up(replace(self.play.setup, origin=None, destination=None))
        self.map.view.show_subsector(landmark(self.desk.atlas))

    def _name_hex(self, hex_: Hex | None) -> None:
        self._pointer.setText("" if hex_ is None else describe_place(self.desk.atlas, hex_))

    def _offer_menu(self, hex_: Hex, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, run in self.wizard.hex_commands(hex_):
            menu.addAction(text, run)
        menu.popup(at)
