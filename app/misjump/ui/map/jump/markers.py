"""Keeps the map in step with the wizard: the range, the jump's picture, and its ring to drag."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from misjump.campaign.edits.jumps import move_emergence
from misjump.handouts.maps.jump_picture import jump_overlay
from misjump.prep.expedition import expedition_of
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.play import placing
from misjump.rules.jump.result import Result, moved_to
from misjump.starmap.detail import ALL_NAMES
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.ui.kit.commands import Command
from misjump.ui.kit.map_view.tools import MarkerDrag
from misjump.ui.kit.waiting_clicks import in_next_turn
from misjump.ui.map.jump.play import JumpPlay, Shown
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import PlaceName, Session

_LAYER = 3
"""Under the ship, the notes and the way back, which a misjump should not dim."""
_TAG_ROOM = 24


class JumpMarkers(QObject):
    misjump_coming = Signal()
    """Its picture is about to need the whole map."""

    def __init__(self, session: Session, play: JumpPlay, map_: MapPanel) -> None:
        super().__init__(map_)
        self._session = session
        self._play = play
        self._map = map_
        self._drawn: JumpOverlay | None = None
        self._logged: Shown | None = None
        """In place of the wizard's jump, until that or the campaign next changes."""
        self._framed: tuple[Hex, ...] = ()
        self._begun: tuple[Hex, ...] = ()
        map_.view.add_tool(MarkerDrag(self._green_ring, self._preview, self._drop))
        play.changed.connect(self._follow_wizard)
        session.jump_wanted.connect(self.show_logged)
        self._follow_wizard()

    def commands(self) -> list[Command]:
        return [
            Command(
                "jump.replay",
                "Jump",
                "Replay the misjump",
                self.replay,
                keys=("Ctrl+Shift+A",),
                group=60,
                tip="Swing the course round again, here and on the players' screen",
                enabled=lambda: bool(self._drawn and self._drawn.is_astray) or bool(self._last),
            )
        ]

    def show_logged(self, result: Result, name: str) -> None:
        self._session.go_to(PlaceName.MAP)
        self._logged = Shown(result, name)
        self._map.set_jump_range(None, 0)
        jump = jump_overlay(self._session.atlas, result, name)
        self._draw(jump)
        self._bring_into_view(jump)

    def show_course(self) -> None:
        """One that is typed, or taken up again, may be far from where the map was left."""
        view, plotter = self._map.view, self._play.plotter
        ends = [each for each in (plotter.origin, plotter.destination) if each]
        can_be_read = view.destination.scale >= ALL_NAMES and self._is_in_view(*ends)
        if not (self._play.shown or can_be_read):
            view.show_around(*ends)

    def replay(self) -> None:
        """The misjump on the map, or else the one that the log ends with."""
        if self._drawn and self._drawn.is_astray:
            self._bring_into_view(self._drawn)
        elif last := self._last:
            self.show_logged(*last)
        if self._drawn:
            self._session.replay_wanted.emit(self._drawn.actual)

    @property
    def _last(self) -> Shown | None:
        for entry in self._session.campaign.log[-1:]:
            if entry.jump and entry.jump.is_off_course:
                return Shown(entry.jump, entry.name)
        return None

    def _green_ring(self) -> Hex | None:
        shown = self._play.shown
        return shown.result.actual if shown and not self._logged else None

    def _preview(self, hex_: Hex) -> None:
        if shown := self._play.shown:
            self._draw(self._picture(moved_to(shown.result, hex_), shown.name))

    def _drop(self, hex_: Hex) -> None:
        # The referee is looking at the spot: the view must not leap away from it.
        self._framed = (*self._framed[:1], hex_)
        if jump := self._play.jump:
            self._play.rule(placing(jump, hex_))
        else:
            self._session.do(move_emergence(self._session.campaign, hex_))

    def _follow_wizard(self) -> None:
        plotter, shown = self._play.plotter, self._play.shown
        self._logged = None
        self._map.set_jump_range(None if shown else plotter.origin, plotter.rating)
        if shown is None:
            self._draw(course := self._course())
            self._map.view.jumps.skip()
            # A mere click on the map must not move it.
            begun = course.hexes if course and self._play.is_under_way else ()
            if begun not in ((), self._begun):
                self.show_course()
            self._framed, self._begun = (), begun
            return
        came = shown.result
        if came.is_off_course and came.actual and (came.origin, came.actual) != self._framed:
            # The wizard has this turn. The animation opens on the map as it is, so none can tell.
            in_next_turn(self._session, self._show_outcome)
        else:
            self._show_outcome()

    def _show_outcome(self) -> None:
        if self._logged or (shown := self._play.shown) is None:
            return
        jump = self._picture(*shown)
        self._draw(jump)
        ends = (jump.origin, jump.actual or jump.origin)
        if ends != self._framed and (jump.is_astray or not self._is_in_view(*jump.hexes)):
            self._bring_into_view(jump)
        self._framed = ends

    def _bring_into_view(self, jump: JumpOverlay) -> None:
        if jump.is_astray:
            self.misjump_coming.emit()
        self._map.view.jumps.play(jump)

    def _picture(self, came: Result, name: str) -> JumpOverlay:
        """The fuel that it marks is fuel that the crew's own ship can use."""
        session, landing = self._session, came.actual
        jump = jump_overlay(session.atlas, came, name)
        expedition = expedition_of(session.campaign, session.atlas, session.rules)
        if not (expedition and landing and jump.is_astray) or session.atlas.world_at(landing):
            return jump
        from misjump.prep.fuel_finder import FuelFinder
        from misjump.prep.stranded import after_jump

        if not session.campaign.transit:
            expedition = after_jump(expedition, Plan(came.origin, came.intended))
        fuel = FuelFinder(expedition).nearest(landing)
        return replace(jump, fuel=fuel.hex if fuel else None)

    def _course(self) -> JumpOverlay | None:
        plotter, jump = self._play.plotter, self._play.jump
        if (origin := plotter.origin) is None or (jump is None and origin == plotter.ship_hex):
            return None
        destination = jump.plan.destination if jump else None
        return JumpOverlay(origin, destination, atlas=self._session.atlas)

    def _is_in_view(self, *hexes: Hex) -> bool:
        view = self._map.view.destination
        return view.shows(*hexes, edge=0.6 * view.scale + _TAG_ROOM)

    def _draw(self, jump: JumpOverlay | None) -> None:
        self._drawn = jump
        self._map.view.set_overlay("jump", jump, _LAYER)
