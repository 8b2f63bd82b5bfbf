"""The Map place: the starmap, what floats over it, and its one side panel."""

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from misjump.atlas.landmark import landmark
from misjump.rules.hexes import Hex
from misjump.starmap.detail import ALL_NAMES
from misjump.ui.kit.cards import Rule
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.place import HexCommand, Place
from misjump.ui.kit.theme import MARGIN, theme
from misjump.ui.kit.waiting_clicks import in_next_turn, when_ready
from misjump.ui.map.jump.markers import JumpMarkers
from misjump.ui.map.jump.menu import JumpMenu
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.jump.wizard import JumpWizard
from misjump.ui.map.misjumps.tab import MisjumpsTab
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.picker import MapPicker
from misjump.ui.map.read_aloud import ReadAloud
from misjump.ui.map.ruler import Ruler
from misjump.ui.map.search.opener import SearchOpener
from misjump.ui.map.stranded.tab import StrandedTab
from misjump.ui.map.system.opener import SystemOpener
from misjump.ui.map.universe.editor import UniverseEditor
from misjump.ui.map.voyage.tab import VoyageTab
from misjump.ui.map.voyage_marks import VoyageMarks
from misjump.ui.map.world.hex_notes import HexNotes
from misjump.ui.map.world.opener import CardOpener
from misjump.ui.session import PlaceName, Session

if TYPE_CHECKING:
    from misjump.prep.itinerary import Voyage

_SIDE_WIDTH = 330


class MapPlace(Place[QWidget]):
    NAME, ICON, KEY = PlaceName.MAP, "hexagon", "F2"

    def __init__(
        self, session: Session, window: QWidget, rng: Random, wizard: JumpWizard | None = None
    ) -> None:
        """The wizard is the slowest part to build, so it may be built beforehand."""
        super().__init__(session, window)
        self.panel = MapPanel(session)
        self.view = self.panel.view
        self.wizard = wizard or JumpWizard(session, JumpPlay(session, rng, self))
        self.play = self.wizard.play
        self.stranded = StrandedTab(session, self.wizard, rng)
        self.markers = JumpMarkers(session, self.play, self.panel)
        self.picker = MapPicker(session, self.panel)
        self.systems = SystemOpener(session, self.play, self.panel, self.picker)
        self.ruler = Ruler(session, self.view, self.picker)
        self.search = SearchOpener(session, self.panel)
        self.world = CardOpener(session, self.panel, self.search)
        self.notes = HexNotes(session, self.panel, self.world)
        self.universe = UniverseEditor(session, window, self.panel, rng)
        self.read_aloud = ReadAloud(session, self.wizard, self.stranded.play)
        self.marks = VoyageMarks(session, self.view)
        # Parents first, since each change of parent styles all the wizard's widgets again.
        self._page = QWidget()
        self._side = QWidget(self._page)
        self.tabs = QTabWidget(self._side)
        self.tabs.setAccessibleName("Jump, voyage or misjumps")
        self.tabs.addTab(self.wizard, "Jump")
        self.voyages = VoyageTab(session, self.tabs, self.wizard, self.panel, self.picker, rng)
        self.misjumps = MisjumpsTab(session, self.tabs, self.play, self.panel, self.picker)
        self.jump_menu = JumpMenu(session, self.wizard)
        self.wizard.wanted.connect(lambda: self._show_tab(self.wizard))
        self.view.hex_clicked.connect(self._take_click)
        self.wizard.card.field.escaped.connect(self.systems.setFocus)
        self.tabs.currentChanged.connect(self._follow_tab)
        self.wizard.course.asked.connect(self.systems.show_starmap)
        self.markers.misjump_coming.connect(self.systems.show_starmap)
        self.systems.fly_wanted.connect(self.wizard.flying.fly)
        self.markers.misjump_coming.connect(self.world.close_card)
        for field in (self.wizard.course.origin, self.wizard.course.destination):
            field.place_chosen.connect(self.markers.show_course)
        self.wizard.course.voyage_wanted.connect(self._plan_voyage)
        self.wizard.ended.connect(self._return_to_ship)
        self.play.changed.connect(self._offer_sector)
        theme().changed.connect(self._fit_side)
        self.view.show_around(self.play.plotter.ship_hex or landmark(session.atlas))
        self.systems.follow_jump()

    @property
    def voyage(self) -> "Voyage | None":
        return self.voyages.voyage

    def build_page(self) -> QWidget:
        page, margins = self._page, row(self.tabs)
        margins.setContentsMargins(MARGIN, 2, MARGIN, 10)
        self._side.setLayout(margins)
        self._fit_side()
        maps = column(self.read_aloud.strip, self.systems, stretch=self.systems)
        page.setLayout(row(maps, Rule(upright=True), self._side, stretch=maps, gap=0))
        page.setFocusProxy(self.systems)
        page.installEventFilter(self)
        return page

    def commands(self) -> list[Command]:
        parts = self.search, self.panel, self.notes, self.ruler, self.universe, self.world
        jump_tab = Command(
            "map.jump_tab", "Jump", "Go to the Jump tab", self._go_to_jump, ("F7",), 10
        )
        jump_here = Command(
            "map.jump_here",
            "Jump",
            "Jump to the selected hex",
            self._jump_to_selection,
            group=10,
            enabled=self._can_jump_to_selection,
            needs=self.wizard.conditions.getting_ready,
        )
        on_the_starmap = (
            self.systems.on_the_starmap(command)
            for part in (*parts, self.marks, self.markers, self.voyages, self.misjumps)
            for command in part.commands()
        )
        return [jump_tab, jump_here, *self.systems.commands(), *self.read_aloud.commands()] + [
            command.in_place(self.session, self.NAME)
            for command in (*self.jump_menu.commands(), *self.stranded.commands(), *on_the_starmap)
        ]

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        parts = self.jump_menu, self.ruler, self.voyages, self.misjumps, self.notes, self.universe
        return [offer for part in (self.systems, *parts) for offer in part.hex_commands(hex_)]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Sees the keys that nothing on the page has used."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() == Qt.Key.Key_Escape:
            return self.systems.step_back()
        if event.modifiers() & Qt.KeyboardModifier.AltModifier:
            return False
        if self.voyages.is_in_sight and self.voyages.built:
            return self.voyages.built.course.end.begin_with(event.text())
        return self.wizard.take_typing(event.text())

    def preview_course(self, hex_: Hex) -> None:
        """As a click would, but only to a world in range, and not in place of another course."""
        in_next_turn(self.session, partial(self._preview_course, hex_))

    def _preview_course(self, hex_: Hex) -> None:
        plotter = self.play.plotter
        is_near = plotter.origin and 0 < plotter.origin.parsecs_to(hex_) <= plotter.rating
        if is_near and plotter.destination is None and self.wizard.isVisible():
            self._take_click(hex_)

    def _take_click(self, hex_: Hex) -> None:
        needs = self.wizard.conditions.getting_ready
        when_ready(self.session, needs, partial(self.wizard.course.take_click, hex_))

    def _show_tab(self, tab: QWidget) -> None:
        self.visit()
        self.tabs.setCurrentWidget(tab)

    def _follow_tab(self) -> None:
        """The other tabs work on the starmap."""
        if self.tabs.currentWidget() is not self.wizard:
            self.systems.show_starmap()

    def _go_to_jump(self) -> None:
        self._show_tab(self.wizard)
        self.wizard.setFocus()
        self.wizard.resume()

    def _plan_voyage(self, end: Hex) -> None:
        self.play.clear()
        self.voyages.open().course.set_end(end)

    def _can_jump_to_selection(self) -> bool:
        hex_ = self.session.selected
        return hex_ is not None and bool(self.jump_menu.hex_commands(hex_))

    def _jump_to_selection(self) -> None:
        if (hex_ := self.session.selected) is not None:
            self._show_tab(self.wizard)
            self.wizard.course.jump_to(hex_)

    def _return_to_ship(self) -> None:
        """From the far view that a misjump needed."""
        origin = self.play.plotter.origin
        if origin and self.view.destination.scale < ALL_NAMES:
            self.view.show_around(origin)

    def _fit_side(self) -> None:
        self._side.setFixedWidth(theme().px(_SIDE_WIDTH))

    def _offer_sector(self) -> None:
        shown = self.play.shown
        self.universe.offer_sector(shown.result.actual if shown else None)
