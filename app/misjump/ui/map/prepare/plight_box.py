"""What the ship would face at one landing, and the secret fuel that could save it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.edits.plans import place_fuel, remove_fuel
from misjump.prep.expedition import Expedition
from misjump.prep.stranded import Prospects, prospect_lines, prospects_at
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.labels import Text
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.session import Session

_FACES = {FindKind.COMET: "Comet", FindKind.DERELICT: "Derelict", FindKind.CACHE: "Cache"}


class Landing(NamedTuple):
    hex: Hex
    destination: Hex
    expedition: Expedition | None
    """As it comes out, with the jump's fuel gone."""


class PlightBox(QWidget):
    def __init__(self, session: Session, view: MapView, overlay_key: str) -> None:
        super().__init__()
        self._session = session
        self._view = view
        self._key = overlay_key
        self._landing: Landing | None = None
        self._searcher = ThreadedWork(self)
        self.plight: Prospects | None = None
        self.story = Text()
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.finds = {
            kind: Button(
                face,
                partial(self._toggle, kind),
                f"Puts a secret {kind} in this hex, to refuel from. Click again to remove it.",
            )
            for kind, face in _FACES.items()
        }
        for kind, each in self.finds.items():
            each.setCheckable(True)
            each.setAccessibleName(f"A secret {kind} in this hex")
            each.setMinimumWidth(50)
        story = scrolling(self.story)
        story.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(story, stretch=1)
        layout.addLayout(row(Text("Place"), *self.finds.values()))

    def show_landing(self, landing: Landing | None) -> None:
        if landing == self._landing:
            return
        self._landing, self.plight = landing, None
        self._searcher.cancel()
        self._view.set_overlay(self._key, None)
        if landing is None:
            return
        expedition = landing.expedition
        find = expedition.secrets.get(landing.hex) if expedition else None
        for kind, each in self.finds.items():
            each.setChecked(find is not None and find.kind is kind)
            each.setEnabled(expedition is not None)
        if expedition is None:
            self.story.setText("With a ship of the crew's, this shows its fuel and its way back.")
        else:
            self.story.setText("Looking for the way back…")
            search = partial(prospects_at, expedition, landing.hex, landing.destination)
            self._searcher.start(lambda job: search(job.cancelled.is_set), self._show_plight)

    def _show_plight(self, found: Prospects) -> None:
        self.plight = found
        find = self._session.campaign.plans.fuel.get(self._landing.hex) if self._landing else None
        notes = f"\nThe {find.kind}: {find.notes}" if find and find.notes else ""
        self.story.setText(" ".join(prospect_lines(self._session.atlas, found)) + notes)
        if way := found.way_back:
            overlay = VoyageOverlay(way.stops, way.fuel_stops, is_way_back=True)
            self._view.set_overlay(self._key, overlay, layer=6)

    def _toggle(self, kind: FindKind) -> None:
        if self._landing:
            campaign, hex_ = self._session.campaign, self._landing.hex
            is_wanted = self.finds[kind].isChecked()
            self._session.do(
                place_fuel(campaign, hex_, kind) if is_wanted else remove_fuel(campaign, hex_)
            )
