"""Keeps a route for the campaign's draft of a voyage, draws it on the map, and flies it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from misjump.atlas.places import place_name
from misjump.campaign.edits.plans import draft_voyage
from misjump.campaign.plans import VoyageDraft
from misjump.errors import BadInputError
from misjump.prep.expedition import Expedition, expedition_of
from misjump.prep.flying import Flight, check_flight, fly
from misjump.prep.itinerary import Voyage
from misjump.prep.voyages import NoRoute, plan_voyage
from misjump.rules.hexes import Hex
from misjump.rules.voyage import VoyageRequest
from misjump.rules.words import counted
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import PlaceName, Session

_SLOW_MS = 200
_MARGIN = 90


class Planner(QObject):
    changed = Signal()

    def __init__(self, session: Session, play: JumpPlay, view: MapView, rng: Random) -> None:
        super().__init__(view)
        self._session = session
        self._play = play
        self.view = view
        self.rng = rng
        self._searcher = ThreadedWork(self)
        self._flier = ThreadedWork(self)
        self._until_slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._asked: tuple[Expedition | None, VoyageRequest | None] | None = None
        self._wants_fit = False
        self._is_map_taken = False
        self.is_in_front = False
        self.found: Voyage | NoRoute | None = None
        self.report = ""
        """Of the last flight, until the campaign next changes."""
        self._until_slow.timeout.connect(self._tell)
        for signal in (session.campaign_changed, session.atlas_changed, session.place_changed):
            signal.connect(self._follow_session)
        # A flight is rolled from the campaign as it was, and must not undo a later edit.
        session.campaign_changed.connect(self._flier.cancel)
        play.changed.connect(self._tell)
        self._follow_session()

    @property
    def draft(self) -> VoyageDraft:
        return self._session.campaign.plans.planning

    @property
    def request(self) -> VoyageRequest | None:
        return self.draft.request(self._session.campaign.ship_hex)

    @property
    def voyage(self) -> Voyage | None:
        return self.found if isinstance(self.found, Voyage) else None

    @property
    def is_searching(self) -> bool:
        return self._searcher.is_running

    @property
    def is_about_to_answer(self) -> bool:
        """Most searches end in a blink, and are better not shown to have begun."""
        return self.is_searching and self._until_slow.isActive()

    @property
    def can_fly(self) -> bool:
        return bool(self.voyage and self.voyage.legs) and not self.why_not_fly()

    def why_not_fly(self) -> str:
        if self.voyage is None:
            return ""
        if self._play.is_under_way:
            return "First finish the jump that is in the Jump tab."
        try:
            check_flight(self._session.campaign, self._session.atlas, self.voyage)
        except BadInputError as error:
            return str(error)
        return ""

    def set_sight(self, is_in_front: bool, is_map_taken: bool) -> None:
        """The map is taken while another tab draws routes of its own."""
        if (is_in_front, is_map_taken) != (self.is_in_front, self._is_map_taken):
            self.is_in_front, self._is_map_taken = is_in_front, is_map_taken
            self._tell()

    def set_draft(self, draft: VoyageDraft) -> None:
        """By the referee's hand, so the map goes to the new route."""
        self._wants_fit = True
        self._session.do(draft_voyage(self._session.campaign, draft))
        self._wants_fit = self.is_searching

    def set_options(self, between: VoyageRequest) -> None:
        self.set_draft(replace(self.draft, between=between))

    def stop_searching(self) -> None:
        self._searcher.cancel()
        self._tell()

    def search_again(self) -> None:
        self._asked = None
        self._follow_session()

    def bring_into_view(self, hex_: Hex) -> None:
        if not self._is_in_view([hex_]):
            self.view.centre_on(hex_)

    def fly(self) -> None:
        session, voyage, request = self._session, self.voyage, self.request
        if self._flier.is_running or not (voyage and request and self.can_fly):
            return
        flying = partial(
            fly, session.campaign, session.atlas, session.rules, request, voyage, self.rng
        )
        self._flier.start(lambda _job: flying(), partial(self._take_flight, voyage))

    def _take_flight(self, voyage: Voyage, flight: Flight) -> None:
        session = self._session
        if self._play.is_under_way:
            return
        self._play.clear()
        session.do(flight.edit)
        self.report = self._flight_report(voyage, flight)
        self._tell()
        session.announced.emit(self.report)

    def _follow_session(self) -> None:
        session = self._session
        self.report = ""
        if session.place is PlaceName.BATTLE:
            # Each hit changes the ship, and would start another search.
            return
        request = self.request
        expedition = (
            expedition_of(session.campaign, session.atlas, session.rules) if request else None
        )
        if (expedition, request) != self._asked:
            self._asked, self.found = (expedition, request), None
            self._searcher.cancel()
            if expedition and request:
                search = partial(plan_voyage, expedition, request)
                self._searcher.start(lambda job: search(job.cancelled.is_set), self._take_answer)
                self._until_slow.start()
        self._tell()

    def _take_answer(self, found: Voyage | NoRoute) -> None:
        self.found = found
        self._until_slow.stop()
        if self._wants_fit and self.voyage and not self._is_in_view(self.voyage.stops):
            self.view.show_hexes(self.voyage.stops, _MARGIN)
        self._wants_fit = False
        self._tell()
        self._session.commands_changed.emit()

    def _is_in_view(self, hexes: Iterable[Hex]) -> bool:
        view, edge = self.view.destination, _MARGIN / 3
        pixels = map(view.pixel_of, hexes)
        return all(
            edge < x < view.width - edge and edge < y < view.height - edge for x, y in pixels
        )

    def _tell(self) -> None:
        if not self.is_about_to_answer:
            self._draw()
        self.changed.emit()

    def _draw(self) -> None:
        """Under another tab, it keeps out of the way of a jump."""
        atlas, voyage, overlay = self._session.atlas, self.voyage, None
        is_in_the_way = self._is_map_taken or self._play.jump or self._play.shown
        if voyage and (self.is_in_front or not is_in_the_way):
            names = place_name(atlas, voyage.stops[0]), place_name(atlas, voyage.stops[-1])
            overlay = VoyageOverlay(voyage.stops, voyage.fuel_stops, *names, atlas=atlas)
        if overlay != self.view.overlay("voyage"):
            self.view.set_overlay("voyage", overlay, layer=5)

    def _flight_report(self, voyage: Voyage, flight: Flight) -> str:
        atlas, flown = self._session.atlas, flight.legs_flown
        here = place_name(atlas, voyage.stops[flown])
        if flown == voyage.jumps:
            date = flight.edit.campaign.date
            return f"Arrived at {here} on {date}, after {counted(flown, 'jump')}."
        leg = f"Leg {flown + 1}, {here} to {place_name(atlas, voyage.stops[flown + 1])},"
        if flight.gone_wrong:
            return f"{leg} went wrong. Settle it in the Jump tab, and the rest is planned again."
        return f"{leg} could not be flown. {flight.obstacle}"
