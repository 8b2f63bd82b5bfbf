"""Keeps the map in step with the wizard: range, course, and the green marker to drag."""

from PySide6.QtCore import QObject

from misjump.atlas.places import place_name
from misjump.campaign.edits.jumps import move_emergence
from misjump.handouts.maps.jump_picture import jump_overlay
from misjump.rules.hexes import Hex
from misjump.rules.jump.play import placing
from misjump.rules.jump.result import moved_to
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.ui.kit.map_view.tools import MarkerDrag
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session

_MARGIN = 90


class JumpMarkers(QObject):
    def __init__(self, session: Session, play: JumpPlay, map_: MapPanel) -> None:
        super().__init__(map_)
        self._session = session
        self._play = play
        self._map = map_
        self._fitted: tuple[Hex, ...] = ()
        map_.view.add_tool(MarkerDrag(self._green_marker, self._preview, self._drop))
        play.changed.connect(self._refresh)
        self._refresh()

    def _green_marker(self) -> Hex | None:
        shown = self._play.shown
        return shown.result.actual if shown else None

    def _preview(self, hex_: Hex) -> None:
        if shown := self._play.shown:
            self._draw(jump_overlay(self._session.atlas, moved_to(shown.result, hex_), shown.name))

    def _drop(self, hex_: Hex) -> None:
        # The referee is looking at the spot: the view must not leap away from it.
        self._fitted = (*self._fitted[:1], hex_)
        if jump := self._play.jump:
            self._play.rule(placing(jump, hex_))
        else:
            self._session.do(move_emergence(self._session.campaign, hex_))

    def _refresh(self) -> None:
        plotter, shown = self._play.plotter, self._play.shown
        self._map.set_jump_range(None if shown else plotter.origin, plotter.rating)
        if shown is None:
            self._fitted = ()
            self._draw(self._course())
            return
        came, name = shown
        overlay = jump_overlay(self._session.atlas, came, name)
        self._draw(overlay)
        ends = (came.origin, came.actual or came.origin)
        if ends != self._fitted and (overlay.caption or not self._is_in_view(overlay)):
            self._map.view.show_hexes(overlay.hexes, _MARGIN)
        self._fitted = ends

    def _course(self) -> JumpOverlay | None:
        plotter, jump, atlas = self._play.plotter, self._play.jump, self._session.atlas
        if (origin := plotter.origin) is None or (jump is None and origin == plotter.ship_hex):
            return None
        if jump is None:
            return JumpOverlay(origin, origin_name=place_name(atlas, origin))
        end = jump.plan.destination
        return JumpOverlay(origin, end, None, place_name(atlas, origin), place_name(atlas, end))

    def _is_in_view(self, overlay: JumpOverlay) -> bool:
        view = self._map.view.destination
        pixels = map(view.pixel_of, overlay.hexes)
        return all(0 < x < view.width and 0 < y < view.height for x, y in pixels)

    def _draw(self, overlay: JumpOverlay | None) -> None:
        self._map.view.set_overlay("jump", overlay, layer=10)
