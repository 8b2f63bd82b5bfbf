"""Keeps the forecast of landings for the plotted course, and shades them on the map."""

from PySide6.QtCore import QObject

from misjump.prep.expedition import expedition_of
from misjump.prep.landings import Forecast, assumed_parsecs, forecast, on_landing
from misjump.rules.jump.plan import Plan
from misjump.starmap.overlays.landings import LandingsOverlay
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session

_MARGIN = 45


class Shading(QObject):
    """It is on while the tab shows a plotted course, unless the referee has chosen."""

    def __init__(self, session: Session, play: JumpPlay, panel: MapPanel) -> None:
        super().__init__(panel)
        self._session = session
        self._play = play
        self._panel = panel
        self._view = panel.view
        self._is_in_front = self._is_map_taken = self._is_kept = False
        self._choice: bool | None = None
        self._asked: object = None
        self._found: Forecast | None = None
        self._overlay: LandingsOverlay | None = None
        play.changed.connect(self._draw)
        session.campaign_opened.connect(self._forget)

    @property
    def is_on(self) -> bool:
        is_usual = self._is_in_front and self._play.jump is not None
        return is_usual if self._choice is None else self._choice

    @property
    def plan(self) -> Plan | None:
        """With no destination, a jump within the origin's hex, which can go astray any way."""
        play, origin = self._play, self._play.plotter.origin
        return play.jump.plan if play.jump else origin and Plan(origin, origin)

    def forecast(self) -> Forecast | None:
        """The same object for as long as nothing that it depends on changes."""
        session, plan, rules = self._session, self.plan, self._play.plotter.rules
        expedition = expedition_of(session.campaign, session.atlas, session.rules)
        if expedition:
            plotted = plan if self._play.jump else None
            expedition = on_landing(expedition, assumed_parsecs(expedition, plotted))
        asked = plan and (plan.origin, plan.destination, session.atlas, rules, expedition)
        if asked != self._asked:
            self._asked = asked
            self._found = found = forecast(session.atlas, rules, plan, expedition) if plan else None
            chances = {each.hex: each.chance for each in found.landfalls} if found else {}
            self._overlay = LandingsOverlay(chances) if chances else None
        return self._found

    def set_showing(self, is_in_front: bool, is_map_taken: bool) -> None:
        """The map is taken while the tab shows the picture of one misjump."""
        if not (is_in_front or self._is_kept):
            self._choice = None
        self._is_in_front, self._is_map_taken = is_in_front, is_map_taken
        self._draw()

    def keep(self, is_on: bool) -> None:
        """On, under every tab; or off, until this one is next opened."""
        self._choice = self._is_kept = is_on
        self._draw()

    def fit(self) -> None:
        self._panel.wanted.emit()
        self._choice = True
        self._draw()
        if self.forecast() and self._overlay:
            self._view.show_hexes(self._overlay.hexes, _MARGIN)

    def _forget(self) -> None:
        """Or it would keep the last campaign's atlas alive."""
        self._asked = self._found = self._overlay = None

    def _draw(self) -> None:
        is_drawn = self.is_on and not self._is_map_taken and self.forecast()
        overlay = self._overlay if is_drawn else None
        if overlay is not self._view.overlay("landings"):
            self._view.set_overlay("landings", overlay, layer=-3)
