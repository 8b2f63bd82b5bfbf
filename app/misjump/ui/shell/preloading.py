"""Imports and builds, while the referee is reading the first screen, what a start leaves out."""

import gc
import pkgutil
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QObject

from misjump.campaign.read_aloud import load_script
from misjump.ui.files.new_campaign.stock import reading_the_stock
from misjump.ui.files.sectors.loader import reading_the_starter
from misjump.ui.kit.background import END_SLICE, SlicedWork
from misjump.ui.kit.getting_ready import building, importing
from misjump.ui.kit.waiting_clicks import WaitingClicks
from misjump.ui.shell.window import MainWindow

_FULL_COLLECTION_EVERY = 500
"""Of the lesser ones. Python's 10 would look over the map's caches every few clicks."""
_FIRST_PICTURE_MS = 100
_QUIET_MS = 300
_URGENT_SECONDS, _IDLE_SECONDS = 0.008, 0.005


class Preloader(QObject):
    """So that no first click waits for it.

    It waits for the sectors to be read. The places then come at once, and the rest stands aside
    while the map moves.
    """

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._steps = self._building_places()
        self._work = SlicedWork(self)
        self._clicks = WaitingClicks(window)
        for signal in (self._clicks.changed, window.sectors.loaded, window.session.atlas_changed):
            signal.connect(self._go_on)
        self.has_places = self.is_finished = False
        # What a start has made stays, and a full collection that looked it over would stall.
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], _FULL_COLLECTION_EVERY)
        self._go_on()

    def _go_on(self) -> None:
        if self._clicks.is_waiting or self._window.sectors.is_loading:
            self._work.cancel()
        elif not self.has_places:
            self._work.start(
                self._steps,
                self._go_on_when_idle,
                slice_seconds=_URGENT_SECONDS,
                delay_ms=_FIRST_PICTURE_MS,
            )
        elif not self.is_finished:
            self._work.start(
                self._steps, self._finish, slice_seconds=_IDLE_SECONDS, delay_ms=_QUIET_MS
            )

    def _go_on_when_idle(self) -> None:
        self.has_places, self._steps = True, self._loading_the_rest()
        self._window.map.view.viewport_changed.connect(self._go_on)
        self._go_on()

    def _finish(self) -> None:
        self.is_finished = True
        self._window.session.campaign_opened.connect(self._follow_opening)
        gc.freeze()

    def _follow_opening(self) -> None:
        """Behind the welcome there was no ship to fill this panel with."""
        steps = self._window.map.stranded.getting_ready()
        self._work.start(steps, lambda: None, slice_seconds=_IDLE_SECONDS, delay_ms=_QUIET_MS)

    def _building_places(self) -> Iterator[object]:
        window, map_ = self._window, self._window.map
        yield from map_.world.getting_ready()
        yield from map_.wizard.getting_ready()
        yield from map_.voyages.getting_ready()
        yield from map_.misjumps.getting_ready()
        for place in window.places.values():
            yield from place.getting_ready()

    def _loading_the_rest(self) -> Iterator[object]:
        window, map_ = self._window, self._window.map
        yield from building(map_.wizard.conditions, "form")
        # The first misjump needs it for the way back.
        yield from importing("networkx")
        yield from _importing_all("rules.combat", "atlas", "campaign", "handouts", "ui")
        yield from reading_the_stock()
        yield load_script()
        yield from reading_the_starter()
        yield from map_.wizard.flying.getting_ready()
        yield from map_.systems.getting_ready()
        yield from map_.stranded.getting_ready()
        yield from map_.read_aloud.getting_ready()
        yield from building(map_.systems.page, "body_card")
        yield END_SLICE
        yield map_.misjumps.page.shading.forecast()
        yield from window.battle.readying_list()
        yield from window.battle.readying_screen()


def _importing_all(*names: str) -> Iterator[object]:
    for name in names:
        package = import_module(f"misjump.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield from importing(module.name)
