"""Keeps the ship and its trail on the referee's map."""

from PySide6.QtCore import QObject

from misjump.campaign.voyage import Trail
from misjump.starmap.overlays.ship import ship_overlay
from misjump.starmap.overlays.trail import TrailOverlay
from misjump.ui.kit.commands import Command
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.settings import open_settings
from misjump.ui.session import Session

_SHOWS_TRAIL = "map/shows_trail"


class VoyageMarks(QObject):
    def __init__(self, session: Session, view: MapView) -> None:
        super().__init__(view)
        self._session = session
        self._view = view
        self.shows_trail = bool(open_settings().value(_SHOWS_TRAIL, True, bool))
        self._trail = TrailOverlay(())
        self._followed = Trail()
        session.campaign_changed.connect(self._refresh)
        session.atlas_changed.connect(self._refresh)
        self._refresh()

    def commands(self) -> list[Command]:
        return [
            Command(
                "map.trail",
                "View",
                "Show the voyage's t&rail",
                self.toggle_trail,
                group=20,
                tip="Every jump in the log, the latest the brightest",
                checked=lambda: self.shows_trail,
            )
        ]

    def toggle_trail(self) -> None:
        self.shows_trail = not self.shows_trail
        open_settings().setValue(_SHOWS_TRAIL, self.shows_trail)
        self._refresh()

    def _refresh(self) -> None:
        campaign = self._session.campaign
        if (legs := self._followed.follow(campaign)) != self._trail.legs:
            self._trail = TrailOverlay(legs)
        at, atlas = campaign.ship_hex, self._session.atlas
        ship = (
            None if at is None else ship_overlay(atlas, at, has_left=campaign.transit is not None)
        )
        self._view.set_overlay("ship", ship, layer=13)
        self._view.set_overlay("trail", self._trail if self.shows_trail else None, -3)
