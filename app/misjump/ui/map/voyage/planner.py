"""Keeps a route for the campaign's draft of a voyage, draws it on the map, and flies it."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from misjump.atlas.places import place_name
from misjump.campaign.edits.plans import draft_voyage
from misjump.campaign.plans import Progress, VoyageDraft
from misjump.errors import BadInputError
from misjump.prep.expedition import Expedition
from misjump.prep.flying import (
    Skipped,
    check_setting_out,
    leg_past_port,
    next_leg,
    skipping_ahead,
    voyaging_expedition,
)
from misjump.prep.itinerary import Leg, Voyage
from misjump.prep.voyages import NoRoute, plan_voyage
from misjump.rules.hexes import Hex
from misjump.rules.voyage import VoyageRequest
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.ui.kit.background import SlicedWork, ThreadedWork
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.voyage.wording import readied_words, skipped_words
from misjump.ui.session import PlaceName, Session

_SLOW_MS = 200
_MARGIN = 90
_SLICE_SECONDS = 0.008


class Planner(QObject):
    changed = Signal()

    def __init__(self, session: Session, play: JumpPlay, panel: MapPanel, rng: Random) -> None:
        super().__init__(panel)
        self._session = session
        self._play = play
        self._panel = panel
        self.view = panel.view
        self.rng = rng
        self._searcher = ThreadedWork(self)
        self._skipper = SlicedWork(self)
        self._until_slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._asked: tuple[Expedition | None, VoyageRequest | None, Progress | None] | None = None
        self._wants_fit = self._wants_next_leg = False
        self._is_map_taken = False
        self.is_in_front = False
        self.found: Voyage | NoRoute | None = None
        self.past_port: Leg | None = None
        """The next leg as it would be without flying in to port, if that is sooner."""
        self.report = ""
        """Of the last skip or refusal, until the campaign next changes."""
        self._until_slow.timeout.connect(self._tell)
        for signal in (session.campaign_changed, session.atlas_changed, session.place_changed):
            signal.connect(self._follow_session)
        # A skip is rolled from the campaign as it was, and must not undo a later edit.
        session.campaign_changed.connect(self._skipper.cancel)
        play.changed.connect(self._tell)
        self._follow_session()

    @property
    def draft(self) -> VoyageDraft:
        return self._session.campaign.plans.voyage_at(self._session.campaign.ship_hex)

    @property
    def behind(self) -> tuple[Hex, ...]:
        """The stops that the ship has left."""
        progress = self.draft.under_way
        return progress.behind[:-1] if progress else ()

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
        has_legs = bool(self.voyage and self.voyage.legs)
        return has_legs and not (self.why_not_fly() or self._skipper.is_running)

    def why_not_fly(self) -> str:
        if self.voyage is None:
            return ""
        if self._play.is_under_way:
            return "First finish the jump that is in the Jump tab."
        try:
            check_setting_out(self._session.campaign, self._session.atlas, self.voyage.stops[0])
        except BadInputError as error:
            return str(error)
        return ""

    def set_showing(self, is_in_front: bool, is_map_taken: bool) -> None:
        """The map is taken while another tab draws routes of its own."""
        if (is_in_front, is_map_taken) != (self.is_in_front, self._is_map_taken):
            self.is_in_front, self._is_map_taken = is_in_front, is_map_taken
            self._tell()

    def starting_point(self) -> Hex:
        """The lists of places give distances from it."""
        return self.draft.start or self._session.campaign.ship_hex or self.view.middle_hex()

    def set_draft(self, draft: VoyageDraft) -> None:
        """By the referee's hand, so the map goes to the new route."""
        self._panel.wanted.emit()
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

    def bring_into_view(self, *hexes: Hex) -> None:
        if not self.view.destination.shows(*hexes, edge=_MARGIN):
            self.view.centre_on(hexes[-1])

    def pass_port(self) -> None:
        if self.past_port:
            self.next_leg(passes_port=True)

    def next_leg(self, *, passes_port: bool = False) -> None:
        """Pressed a blink after an arrival, it waits for the way on to be planned."""
        session, voyage = self._session, self.voyage
        self._wants_next_leg = self.is_searching
        if not (voyage and self.can_fly):
            return
        try:
            asks = self._play.asks_for_time
            edit = next_leg(
                session.campaign,
                session.atlas,
                session.rules,
                voyage.stops,
                self.rng,
                asks,
                passes_port,
            )
        except BadInputError as error:
            self._say(f"The ship cannot set out. {error}")
            return
        before = session.campaign
        if self.is_in_front:
            # A tab that is left with the focus in it looks slowly for somewhere to put it.
            self.view.setFocus()
        session.do(edit)
        self.bring_into_view(*voyage.stops[:2])
        if news := readied_words(before, session.campaign):
            session.announced.emit(news)

    def skip_ahead(self, legs: int) -> None:
        session, voyage = self._session, self.voyage
        if not (voyage and self.can_fly):
            return
        steps = skipping_ahead(
            session.campaign, session.atlas, session.rules, voyage.stops, legs, self.rng
        )
        done: list[Skipped] = []
        self._skipper.start(
            map(done.append, steps),
            lambda: self._take_skipped(voyage, done[-1]),
            slice_seconds=_SLICE_SECONDS,
        )

    def _take_skipped(self, voyage: Voyage, skipped: Skipped) -> None:
        if not self._play.is_under_way:
            self._play.clear()
            self._session.do(skipped.edit)
            self.bring_into_view(voyage.stops[skipped.legs_flown])
            self._say(skipped_words(self._session.atlas, voyage, skipped))

    def _say(self, report: str) -> None:
        self.report = report
        self._tell()
        self._session.announced.emit(report)

    def _follow_session(self) -> None:
        session = self._session
        self.report, self._wants_next_leg = "", False
        if session.place is PlaceName.BATTLE:
            # Each hit changes the ship, and would start another search.
            return
        campaign, request, progress = session.campaign, self.request, self.draft.under_way
        if campaign.transit and progress and self.voyage:
            # The jump's fuel is gone, but the ship has not yet moved.
            self._tell()
            return
        expedition = (
            voyaging_expedition(campaign, session.atlas, session.rules) if request else None
        )
        if (expedition, request, progress) != self._asked:
            self._asked, self.found = (expedition, request, progress), None
            self.past_port = None
            self._searcher.cancel()
            if expedition and request:
                settled = progress.ahead if progress else ()
                search = partial(plan_voyage, expedition, request, settled=settled)
                self._searcher.start(lambda job: search(job.should_stop), self._take_answer)
                self._until_slow.start()
        self._tell()

    def _take_answer(self, found: Voyage | NoRoute) -> None:
        self.found, session = found, self._session
        if isinstance(found, Voyage):
            self.past_port = leg_past_port(session.campaign, session.atlas, session.rules, found)
        self._until_slow.stop()
        stops = self.voyage.stops if self.voyage else ()
        if self._wants_fit and not self.view.destination.shows(*stops, edge=_MARGIN / 3):
            self.view.show_hexes(stops, _MARGIN)
        self._wants_fit = False
        self._tell()
        self._session.commands_changed.emit()
        if self._wants_next_leg:
            self.next_leg()

    def _tell(self) -> None:
        if not self.is_about_to_answer:
            self._draw()
        self.changed.emit()

    def _tagged(self) -> tuple[Hex, ...]:
        if shown := self._play.shown:
            return shown.result.origin, shown.result.intended
        jump = self._play.jump
        return (jump.plan.origin, jump.plan.destination) if jump else ()

    def _draw(self) -> None:
        """Under another tab, one that has not set out keeps out of the way of a jump."""
        atlas, voyage, progress = self._session.atlas, self.voyage, self.draft.under_way
        is_jumping = self._play.jump or self._play.shown
        is_in_the_way = self._is_map_taken or (is_jumping and not progress)
        stops = (*self.behind, *voyage.stops) if voyage else ()
        if progress and (self._session.campaign.transit or not voyage):
            stops = (*progress.behind, *progress.ahead)
        overlay = None
        if stops and (self.is_in_front or not is_in_the_way):
            # A jump's own tags name its ends, and would cover these.
            tagged = self._tagged()
            start, end = (
                "" if at in tagged else place_name(atlas, at) for at in (stops[0], stops[-1])
            )
            overlay = VoyageOverlay(
                stops,
                voyage.fuel_stops if voyage else (),
                start,
                end,
                atlas=atlas,
                legs_done=len(self.behind),
            )
        # Under a misjump it is dimmed with the map, and leaves the intended arrow in sight.
        shown = self._play.shown
        is_beneath = shown and shown.result.is_off_course and not self.is_in_front
        self.view.set_overlay("voyage", overlay, layer=1 if is_beneath else 5)
