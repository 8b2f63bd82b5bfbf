"""The ship, its place, the date and the fuel, in one line of the status bar."""

from misjump.ui.desk import Desk
from misjump.ui.ship.telling import fuel_level, fuel_quality, whereabouts
from misjump.ui.widgets.labels import OneLine


class ShipStatus(OneLine):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        desk.campaign_changed.connect(self._refresh)
        desk.atlas_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        campaign = self._desk.campaign
        parts = ["No ship", campaign.date.with_time]
        if ship := campaign.ship:
            where = whereabouts(campaign, self._desk.campaign_atlas, ship)
            quality = f" ({fuel_quality(ship)})" if ship.unrefined_fuel else ""
            parts = [ship.name, where, campaign.date.with_time, f"fuel {fuel_level(ship)}{quality}"]
        self.setText(" · ".join(parts))
