"""Keeps the ship and its trail on the referee's map."""

from PySide6.QtCore import QObject

from misjump.campaign.voyage import trail, trail_after
from misjump.starmap.overlays.ship import ShipOverlay
from misjump.starmap.overlays.trail import TrailOverlay
from misjump.ui.desk import Desk
from misjump.ui.map.view import MapView
from misjump.ui.settings import open_settings

_SHOWS_TRAIL = "map/shows_trail"


class VoyageMarks(QObject):
    def __init__(self, desk: Desk, view: MapView) -> None:
        super().__init__(view)
        self._desk = desk
        self._view = view
        self.shows_trail = bool(open_settings().value(_SHOWS_TRAIL, True, bool))
        self._trail = TrailOverlay(trail(desk.campaign))
        self._campaign = desk.campaign
        desk.campaign_changed.connect(self._refresh)
        desk.atlas_changed.connect(self._refresh)
        self._refresh()

    def toggle_trail(self) -> None:
        self.shows_trail = not self.shows_trail
        open_settings().setValue(_SHOWS_TRAIL, self.shows_trail)
        self._refresh()

    def _refresh(self) -> None:
        campaign, is_ours = self._desk.campaign, self._desk.shows_own_atlas
        if (legs := trail_after(self._campaign, self._trail.legs, campaign)) != self._trail.legs:
            self._trail = TrailOverlay(legs)
        self._campaign = campaign
        at = campaign.ship_hex if is_ours else None
        ship = None if at is None else ShipOverlay(at, has_left=campaign.transit is not None)
        self._view.set_overlay("ship", ship, layer=13)
        self._view.set_overlay("trail", self._trail if self.shows_trail and is_ours else None, -3)
