"""Measures between two hexes: the parsecs, and the jumps that the crew's ship needs."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from misjump.atlas.places import short_place_name
from misjump.rules.hexes import Hex
from misjump.rules.voyage import VoyageRequest
from misjump.rules.words import counted
from misjump.starmap.overlays.ruler import RulerOverlay
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.commands import Command
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.place import HexCommand
from misjump.ui.map.picker import MapPicker, Pick
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.prep.itinerary import Voyage
    from misjump.prep.voyages import NoRoute


class Ruler(QObject):
    def __init__(self, session: Session, view: MapView, picker: MapPicker) -> None:
        super().__init__(view)
        self._session = session
        self._view = view
        self._picker = picker
        self._pick = Pick("ruler", "Click the hex to measure from", self._take, self._clear, "Done")
        self._searcher = ThreadedWork(self)
        self._start: Hex | None = None
        self._measured = ""
        view.hex_hovered.connect(self._stretch)
        session.selection_changed.connect(self._follow_selection)

    def commands(self) -> list[Command]:
        return [
            Command(
                "prepare.measure",
                "View",
                "&Measure",
                self._toggle,
                keys=("Ctrl+Shift+M",),
                group=21,
                tip="The parsecs between two hexes, and the jumps that the ship needs",
                checked=lambda: self._picker.pick is self._pick,
            )
        ]

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        return [("Measure from here", partial(self._start_at, hex_))]

    def _toggle(self) -> None:
        if self._picker.pick is self._pick:
            self._picker.end()
        else:
            self._picker.start(self._pick)

    def _start_at(self, hex_: Hex) -> None:
        self._picker.start(self._pick)
        self._take(hex_)

    def _take(self, hex_: Hex) -> None:
        start = self._start
        if start is None:
            self._clear()
            self._start = hex_
        self._stretch(hex_)
        if start not in (None, hex_):
            self._start = None
            self._count_jumps(start, hex_)

    def _follow_selection(self) -> None:
        self._stretch(self._session.selected)

    def _stretch(self, end: Hex | None) -> None:
        start = self._start
        if start is None or end is None:
            return
        self._view.set_overlay("ruler", RulerOverlay(start, end), layer=20)
        first, second = (short_place_name(self._session.atlas, hex_) for hex_ in (start, end))
        self._measured = f"{counted(start.parsecs_to(end), 'parsec')} from {first} to {second}"
        so_far = f"Measuring from {first}" if end == start else self._measured
        self._picker.say(so_far, "Click the far end, or press Enter on it.")

    def _count_jumps(self, start: Hex, end: Hex) -> None:
        from misjump.prep.expedition import expedition_of
        from misjump.prep.voyages import plan_voyage

        session = self._session
        expedition = expedition_of(session.campaign, session.atlas, session.rules)
        if expedition is None:
            self._picker.say(self._measured, "Click another hex to measure again.")
            return
        self._picker.say(self._measured, "Counting the jumps…")
        request = VoyageRequest((start, end), count_fuel=False, anomalies=True)
        search = partial(plan_voyage, expedition, request)
        self._searcher.start(lambda job: search(job.should_stop), self._show_route)

    def _show_route(self, found: "Voyage | NoRoute") -> None:
        from misjump.prep.voyages import NoRoute
        from misjump.starmap.overlays.voyage import VoyageOverlay

        if isinstance(found, NoRoute):
            self._picker.say(self._measured, f"No route. {found}")
            return
        self._view.set_overlay("measured route", VoyageOverlay(found.stops), layer=19)
        needs = f"{counted(found.jumps, 'jump')} ({counted(found.parsecs, 'parsec')} flown)"
        self._picker.say(self._measured, f"This ship needs {needs}, fuel aside.")

    def _clear(self) -> None:
        self._start = None
        self._searcher.cancel()
        for key in ("ruler", "measured route"):
            self._view.set_overlay(key, None)
