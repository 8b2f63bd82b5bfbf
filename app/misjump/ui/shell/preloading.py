"""Imports and builds, while the referee is reading the first screen, what a start leaves out."""

import gc
import importlib
import pkgutil
from collections.abc import Iterator
from operator import attrgetter

from PySide6.QtCore import QObject

import misjump.rules.combat
import misjump.ui
from misjump.atlas.system.figures import system_figures
from misjump.campaign.read_aloud import load_script
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.ui.files.sectors.loader import reading_the_starter
from misjump.ui.kit.background import SlicedWork
from misjump.ui.shell.window import MainWindow

_QUIET_MS = 300
_SLICE_SECONDS = 0.005


class Preloader(QObject):
    """So that no first click waits for it. It stands aside while the map moves or loads."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._steps = self._all_steps()
        self._work = SlicedWork(self)
        self.is_finished = False
        window.map.view.viewport_changed.connect(self._wait)
        window.session.atlas_changed.connect(self._wait)
        window.sectors.loaded.connect(self._wait)
        self._wait()

    def _wait(self) -> None:
        if self._window.sectors.is_loading:
            self._work.cancel()
        elif not self.is_finished:
            self._work.start(
                self._steps, self._finish, slice_seconds=_SLICE_SECONDS, delay_ms=_QUIET_MS
            )

    def _finish(self) -> None:
        self.is_finished = True
        # All this stays, and a full collection that looked it over would stall a click.
        gc.freeze()

    def _all_steps(self) -> Iterator[object]:
        window = self._window
        for package in misjump.rules.combat, misjump.ui:
            for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
                yield importlib.import_module(module.name)
        from misjump.campaign.beginning import STOCK_CREW
        from misjump.campaign.sheets.blocks import read_pasted
        from misjump.campaign.sheets.stock_crew import stock_crew_in
        from misjump.rulebook.presets import load_presets

        yield load_combat_rules()
        yield load_presets()
        yield system_figures()
        yield load_upkeep_rules()
        yield load_fuel_rules()
        yield load_script()
        yield read_pasted(STOCK_CREW)
        yield stock_crew_in(window.session.campaign)
        yield from reading_the_starter()
        parts: list[tuple[object, str]] = [
            (window.map.world, "card"),
            (window.map.wizard, "aftermath"),
            (window.map.systems, "page"),
            (window.map.systems, "page.body_card"),
            (window.map.wizard.flying, "panel"),
            (window.map.stranded, "panel"),
            (window.map.stranded, "card"),
            (window.map.wizard.conditions, "form"),
            (window.battle, "encounters"),
            (window.battle, "screen"),
            (window.map.voyages, "page"),
            (window.map.misjumps, "page"),
        ]
        parts += [
            (window.map.misjumps, "page.detail"),
            *((each, "page") for each in window.places.values()),
        ]
        for owner, name in parts:
            yield (widget := attrgetter(name)(owner))
            widget.ensurePolished()
            yield None
        yield from window.map.read_aloud.building()
