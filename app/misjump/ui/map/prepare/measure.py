"""Measures between two hexes: the parsecs, and the jumps that the crew's ship needs."""

from functools import partial

from PySide6.QtCore import QObject

from misjump.atlas.places import place_name
from misjump.prep.expedition import expedition_of
from misjump.prep.itinerary import Voyage
from misjump.prep.voyages import NoRoute, plan_voyage
from misjump.rules.hexes import Hex
from misjump.rules.voyage import VoyageRequest
from misjump.rules.words import counted
from misjump.starmap.overlays.ruler import RulerOverlay
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.map.prepare.picking import MapPicker, Mode
from misjump.ui.session import Session

_PROMPT = "Measuring: click the first hex, or go to it with Shift and the arrows and press Enter."


class Measure(QObject):
    def __init__(self, session: Session, view: MapView, picker: MapPicker) -> None:
        super().__init__(view)
        self._session = session
        self._view = view
        self._picker = picker
        self._mode = Mode(_PROMPT, self._take, self._clear)
        self._searcher = ThreadedWork(self)
        self._start: Hex | None = None
        self._measured = ""
        view.hex_hovered.connect(self._stretch)
        session.selection_changed.connect(self._follow_selection)

    @property
    def is_on(self) -> bool:
        return self._picker.mode is self._mode

    def toggle(self) -> None:
        if self.is_on:
            self._picker.end_passing()
        else:
            self._picker.start(self._mode)

    def start_at(self, hex_: Hex) -> None:
        self._picker.start(self._mode)
        self._take(hex_)

    def _take(self, hex_: Hex) -> None:
        session, start = self._session, self._start
        if start is None:
            self._clear()
            self._start = hex_
            self._stretch(hex_)
            return
        self._stretch(hex_)
        self._start = None
        self._picker.say(self._measured)
        expedition = expedition_of(session.campaign, session.atlas, session.rules)
        if expedition and start != hex_:
            request = VoyageRequest((start, hex_), count_fuel=False)
            self._picker.say(f"{self._measured} Counting the jumps…")
            search = partial(plan_voyage, expedition, request)
            self._searcher.start(lambda job: search(job.cancelled.is_set), self._show_route)

    def _follow_selection(self) -> None:
        self._stretch(self._session.selected)

    def _stretch(self, end: Hex | None) -> None:
        if self._start is None or end is None:
            return
        self._view.set_overlay("ruler", RulerOverlay(self._start, end), layer=20)
        first, second = (place_name(self._session.atlas, hex_) for hex_ in (self._start, end))
        self._measured = f"{first} to {second}: {counted(self._start.parsecs_to(end), 'parsec')}."
        so_far = f"Measuring from {first}." if end == self._start else self._measured
        self._picker.say(f"{so_far} Click the far end, or press Enter on it.")

    def _show_route(self, found: Voyage | NoRoute) -> None:
        if isinstance(found, NoRoute):
            self._picker.say(f"{self._measured} No route. {found}")
            return
        self._view.set_overlay("measured route", VoyageOverlay(found.stops), layer=19)
        needs = f"{counted(found.jumps, 'jump')} ({counted(found.parsecs, 'parsec')} flown)"
        self._picker.say(f"{self._measured} This ship needs {needs}, fuel aside.")

    def _clear(self) -> None:
        self._start = None
        self._searcher.cancel()
        for key in ("ruler", "measured route"):
            self._view.set_overlay(key, None)
