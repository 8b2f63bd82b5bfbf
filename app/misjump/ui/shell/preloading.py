"""Imports and builds, while the referee is reading the first screen, what a start leaves out."""

import gc
import importlib
import pkgutil
from collections.abc import Iterator
from operator import attrgetter
from types import ModuleType

from PySide6.QtCore import QObject

import misjump.atlas
import misjump.campaign
import misjump.handouts
import misjump.rules.combat
import misjump.ui.battle
import misjump.ui.log
import misjump.ui.map
import misjump.ui.ship
from misjump.atlas.system.figures import system_figures
from misjump.campaign.read_aloud import load_script
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.ui.files.sectors.loader import reading_the_starter
from misjump.ui.kit.background import SlicedWork, ThreadedWork
from misjump.ui.shell.window import MainWindow

_FULL_COLLECTION_EVERY = 500
"""Of the lesser ones. Python's 10 would look over the map's caches every few clicks."""
_FIRST_PICTURE_MS = 100
_QUIET_MS = 300
_URGENT_SECONDS, _IDLE_SECONDS = 0.008, 0.005


class Preloader(QObject):
    """So that no first click waits for it.

    What is one click away comes at once. The rest stands aside while the map moves or loads.
    """

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._rest = self._loading_the_rest()
        self._work = SlicedWork(self)
        self._thread = ThreadedWork(self)
        self.has_places = self.is_finished = False
        # What a start has made stays, and a full collection that looked it over would stall.
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], _FULL_COLLECTION_EVERY)
        self._work.start(
            self._building_places(),
            self._go_on_when_idle,
            slice_seconds=_URGENT_SECONDS,
            delay_ms=_FIRST_PICTURE_MS,
        )

    def _go_on_when_idle(self) -> None:
        self.has_places = True
        self._window.map.view.viewport_changed.connect(self._wait)
        self._window.session.atlas_changed.connect(self._wait)
        self._window.sectors.loaded.connect(self._wait)
        self._wait()

    def _wait(self) -> None:
        if self._window.sectors.is_loading:
            self._work.cancel()
        elif not self.is_finished:
            self._work.start(
                self._rest, self._load_networkx, slice_seconds=_IDLE_SECONDS, delay_ms=_QUIET_MS
            )

    def _load_networkx(self) -> None:
        """Its import cannot be cut into steps, and the first misjump needs it for the way back."""
        self._thread.start(lambda _job: importlib.import_module("networkx"), self._finish)

    def _finish(self, _module: ModuleType) -> None:
        self.is_finished = True
        gc.freeze()

    def _building_places(self) -> Iterator[object]:
        window, map_ = self._window, self._window.map
        yield from _importing(misjump.ui.map)
        yield system_figures()
        yield from _building(map_, "world.card", "voyages.page", "misjumps.page")
        yield from _importing(misjump.rules.combat, misjump.ui.ship)
        yield load_combat_rules()
        yield load_upkeep_rules()
        yield load_fuel_rules()
        yield from _building(window, "ship.page")
        yield from _importing(misjump.ui.battle, misjump.ui.log)
        yield from _building(window, "battle.encounters", "log.page")

    def _loading_the_rest(self) -> Iterator[object]:
        window, map_ = self._window, self._window.map
        yield from _building(map_.wizard, "aftermath", "conditions.form", "flying.panel")
        yield from _importing(misjump.atlas, misjump.campaign, misjump.handouts, misjump.ui)
        from misjump.campaign.beginning import STOCK_CREW
        from misjump.campaign.sheets.blocks import read_pasted
        from misjump.campaign.sheets.stock_crew import stock_crew_in
        from misjump.rulebook.presets import load_presets

        yield load_presets()
        yield load_script()
        yield read_pasted(STOCK_CREW)
        yield stock_crew_in(window.session.campaign)
        yield from reading_the_starter()
        yield from _building(map_, "systems.page", "systems.page.body_card", "misjumps.page.detail")
        yield from _building(window, "map.stranded.panel", "map.stranded.card", "battle.screen")
        yield from window.battle.screen.getting_ready(map_.page.size())
        yield from map_.read_aloud.building()


def _importing(*packages: ModuleType) -> Iterator[object]:
    for package in packages:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield importlib.import_module(module.name)


def _building(owner: object, *names: str) -> Iterator[object]:
    """Each part is built when it is first read."""
    for name in names:
        yield (widget := attrgetter(name)(owner))
        yield widget.ensurePolished()
