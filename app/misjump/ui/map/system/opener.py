"""Chooses between the starmap and a system. The system's page is built when first wanted."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QStackedWidget

from misjump.atlas.system.scene import SystemScene
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.systems import set_counting, set_stars_mask
from misjump.campaign.flights import came_out_wrong
from misjump.campaign.system_scenes import is_told_in_system, system_scene, unplanned_arrival
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result
from misjump.ui.kit.commands import Command
from misjump.ui.kit.getting_ready import building
from misjump.ui.kit.place import HexCommand
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.picker import MapPicker
from misjump.ui.session import PlaceName, Session

if TYPE_CHECKING:
    from misjump.ui.map.system.page import SystemPage


class SystemOpener(QStackedWidget):
    fly_wanted = Signal(str)
    """With the id of a body in the ship's system."""

    def __init__(self, session: Session, play: JumpPlay, map_: MapPanel, picker: MapPicker) -> None:
        super().__init__()
        self._session, self._play, self._map, self._picker = session, play, map_, picker
        self._logged: Result | None = None
        """In place of the wizard's jump, until that or the campaign next changes."""
        self._followed: tuple[object, ...] = ()
        self._had_outcome = self._was_away = False
        self.addWidget(map_)
        self.setFocusProxy(map_)
        map_.view.installEventFilter(self)
        for wanted in (map_.wanted, session.campaign_opened):
            wanted.connect(self.show_starmap)
        session.campaign_opened.connect(self._forget)
        session.jump_wanted.connect(self._show_logged)
        # It follows every change to the campaign and the atlas.
        play.changed.connect(self.follow_jump)

    @property
    def hex(self) -> Hex | None:
        return self._session.opened_system

    @cached_property
    def page(self) -> "SystemPage":
        from misjump.ui.map.system.page import SystemPage

        page = SystemPage(self._session, self._go_back)
        page.fly_wanted.connect(self.fly_wanted)
        self.addWidget(page)
        return page

    def getting_ready(self) -> Iterator[object]:
        return building(self, "page")

    def commands(self) -> list[Command]:
        session = self._session
        return [
            Command(
                "system.open",
                "View",
                "Inside t&he system",
                self._toggle,
                keys=("Ctrl+3",),
                group=11,
                tip="The stars, orbits and gas giants of the selected world, or else the ship's",
                enabled=lambda: bool(self.hex or self._wanted_hex()),
                checked=lambda: self.hex is not None,
                needs=self.getting_ready,
            ),
            Command(
                "system.ship",
                "View",
                "The ship in its system",
                lambda: self.open(self._ships_system()),
                group=11,
                enabled=lambda: self._ships_system() is not None,
                needs=self.getting_ready,
            ),
            self._option(
                "count_flights",
                "Count plant fuel and flights",
                "The power plant burns fuel, and flying within a system takes time",
                lambda: session.campaign.counts_fuel_and_flights,
                set_counting,
            ),
            self._option(
                "stars_mask",
                "Stars mask worlds",
                "A ship must also clear the star's 100 diameters, which can take days",
                lambda: session.campaign.stars_mask_worlds,
                set_stars_mask,
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        has_world = self._session.atlas.world_at(hex_) is not None
        return [("Inside the system", partial(self.open, hex_))] if has_world else []

    def on_the_starmap(self, command: Command) -> Command:
        """Goes back to it first, so that a key never acts on what cannot be seen."""

        def run() -> None:
            if own := self.hex and self.page.map_commands.get(command.id):
                own()
            else:
                self.show_starmap()
                command.run()

        return replace(command, run=run, needs=command.getting_ready)

    def open(self, hex_: Hex | None) -> None:
        self._session.go_to(PlaceName.MAP)
        self._show(hex_)
        self.setFocus()

    def show_starmap(self) -> None:
        self._show(None)

    def step_back(self) -> bool:
        """Closes the body's card, or else the system. False if the starmap was already shown."""
        if self.hex is None:
            return False
        (self.page.close_card if self.page.card else self._go_back)()
        return True

    def follow_jump(self) -> None:
        """A misjump is shown among the hexes until the ship has come out of it."""
        self._logged = None
        play, came = self._play, self._shown_result()
        plan = play.jump.plan if play.jump else None
        if came:
            wrong = came if is_told_in_system(came) else None
        else:
            wrong = None if plan else unplanned_arrival(self._session.campaign)
        world = self._session.atlas.world_at(wrong.actual) if wrong and wrong.actual else None
        course = (plan.origin, plan.destination) if plan and not came else None
        followed = world and world.hex, wrong and wrong.spot, came and came.actual, course
        is_new, self._followed = followed != self._followed, followed
        ship = self._session.campaign.ship
        is_away = ship is not None and not ship.spot.is_at_mainworld
        if is_new and (world or came or course or self._had_outcome):
            self._show(world.hex if world else None)
        elif self._was_away and not is_away and self.hex and not self.page.card:
            # Back in port, the next thing to do is on the starmap.
            self._go_back()
        else:
            self._show(self.hex)
        self._had_outcome, self._was_away = came is not None, is_away

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A double click on a world of the starmap."""
        if event.type() != QEvent.Type.MouseButtonDblClick or not isinstance(event, QMouseEvent):
            return False
        point = event.position()
        hex_ = self._map.view.view_at(point).hex_at(point.x(), point.y())
        is_left = event.button() == Qt.MouseButton.LeftButton
        if not is_left or self._picker.pick or not self._session.atlas.world_at(hex_):
            return False
        self.open(hex_)
        return True

    def _option(
        self,
        name: str,
        text: str,
        tip: str,
        is_on: Callable[[], bool],
        edit: Callable[[Campaign, bool], Edit],
    ) -> Command:
        def toggle() -> None:
            self._session.do(edit(self._session.campaign, not is_on()))

        return Command(f"campaign.{name}", "Campaign", text, toggle, (), 80, tip, checked=is_on)

    def _show(self, hex_: Hex | None) -> None:
        session = self._session
        scene = self._scene(hex_) if hex_ else None
        was, session.opened_system = self.hex, hex_ if scene else None
        if scene:
            self.page.show_scene(scene)
        if self.hex == was:
            return
        if scene:
            self._picker.end()
        page = self.page if scene else self._map
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.setFocusProxy(page)
        self.setCurrentWidget(page)
        if not scene:
            self.page.show_scene(None)
        if had_focus:
            page.setFocus()
        session.commands_changed.emit()

    def _scene(self, hex_: Hex) -> SystemScene | None:
        campaign, play, came = self._session.campaign, self._play, self._shown_result()
        is_coming = not self._logged and (play.jump is None or play.plotter.is_real)
        if came and is_coming and came.actual == hex_ and came_out_wrong(came):
            # The flights are weighed against the power that the jump will leave.
            campaign = play.on_arrival()
        return system_scene(campaign, self._session.atlas, hex_, came)

    def _shown_result(self) -> Result | None:
        shown = self._play.shown
        return self._logged or (shown.result if shown else None)

    def _show_logged(self, came: Result) -> None:
        self._logged = came
        self._show(came.actual if is_told_in_system(came) else None)

    def _go_back(self) -> None:
        hex_, view = self.hex, self._map.view.destination
        self.show_starmap()
        if hex_ and not view.shows(hex_):
            self._map.go_to(hex_)

    def _toggle(self) -> None:
        if self.hex and self._session.place is PlaceName.MAP:
            self._go_back()
        else:
            self.open(self.hex or self._wanted_hex())

    def _wanted_hex(self) -> Hex | None:
        selected = self._session.selected
        has_world = selected and self._session.atlas.world_at(selected)
        return selected if has_world else self._ships_system()

    def _ships_system(self) -> Hex | None:
        """Where the jump on the map leaves it, if there is one."""
        came = self._shown_result()
        hex_ = came.actual if came else self._session.campaign.ship_hex
        return hex_ if hex_ and self._session.atlas.world_at(hex_) else None

    def _forget(self) -> None:
        self._followed, self._had_outcome, self._was_away = (), False, False
