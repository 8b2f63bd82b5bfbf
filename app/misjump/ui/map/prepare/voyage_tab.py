"""Plans a voyage as its form changes, shows it, and flies it."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.plans import VoyageDraft
from misjump.errors import BadInputError
from misjump.prep.expedition import Expedition, expedition_of
from misjump.prep.flying import check_flight, fly
from misjump.prep.itinerary import Voyage
from misjump.prep.voyages import NoRoute, plan_voyage
from misjump.rules.voyage import VoyageRequest
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.prepare.leg_list import LegList
from misjump.ui.map.prepare.picking import MapPicker
from misjump.ui.map.prepare.saved_voyages import SavedVoyages
from misjump.ui.map.prepare.voyage_form import VoyageForm
from misjump.ui.map.prepare.voyage_words import flight_report, summary
from misjump.ui.session import Session


class VoyageTab(QWidget):
    def __init__(
        self, session: Session, play: JumpPlay, view: MapView, picker: MapPicker, rng: Random
    ) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._view = view
        self._rng = rng
        self._searcher = ThreadedWork(self)
        self._is_in_sight = False
        self._gives_way = False
        self._wants_fit = False
        self._is_cancelled = False
        self._asked: tuple[Expedition | None, VoyageRequest | None] | None = None
        self.voyage: Voyage | None = None
        self.form = VoyageForm(session, picker, view.middle_hex)
        self.saved = SavedVoyages(session, lambda: self.form.request)
        self.summary = Text()
        self.problem = Problem()
        self.legs = LegList()
        self.pages = QTabWidget()
        self.pages.setAccessibleName("Legs and options")
        self.pages.addTab(self.legs, "Legs")
        self.pages.addTab(scrolling(self.form.options), "Options")
        self.report = Text(bold=True)
        self.why_not = Hint()
        self.fly_it = Button(
            "Fly it", self.fly, "Rolls leg after leg, and stops at the first thing that goes wrong"
        )
        self.cancel = Button("Cancel", self._cancel, "Stops the search")
        self.again = Button("Plan", self._plan_again)
        self.clear = Button("Clear", self.start_afresh, "Empties the form and the map")
        self._lay_out()
        self.form.changed.connect(self._follow_form)
        self.form.rejected.connect(self.problem.show_text)
        self.saved.opened.connect(self.form.set_draft)
        self.legs.chosen.connect(session.select)
        self.legs.chosen.connect(view.centre_on)
        play.changed.connect(self._refresh)

    @property
    def can_fly(self) -> bool:
        return bool(self.voyage and self.voyage.legs) and not self._hindrance()

    def set_in_sight(self, is_in_sight: bool) -> None:
        self._is_in_sight = is_in_sight
        self._refresh()

    def give_way(self, gives_way: bool) -> None:
        """Keeps off the map while another tab may be drawing a route of its own."""
        self._gives_way = gives_way
        self._draw()

    def start_afresh(self) -> None:
        self.form.set_draft(VoyageDraft())

    def fly(self) -> None:
        session, voyage, request = self._session, self.voyage, self.form.request
        if not (voyage and request and self.can_fly):
            return
        flight = fly(session.campaign, session.atlas, session.rules, request, voyage, self._rng)
        self._play.clear()
        session.do(flight.edit)
        self._refresh()
        self.report.show_text(flight_report(session.atlas, voyage, flight))
        session.announced.emit(self.report.text())

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.setSpacing(4)
        for widget in (self.saved, self.form, self.summary, self.problem):
            layout.addWidget(widget)
        layout.addWidget(self.pages, stretch=1)
        layout.addWidget(self.report)
        layout.addWidget(self.why_not)
        layout.addLayout(row(self.fly_it, self.cancel, self.again, self.clear))
        for unused in (self.report, self.cancel, self.again):
            unused.hide()

    def _follow_form(self) -> None:
        self._wants_fit = True
        self._refresh()
        if self._is_cancelled:
            self._plan_again()

    def _plan_again(self) -> None:
        self._asked = None
        self._refresh()

    def _cancel(self) -> None:
        self._searcher.cancel()
        self._is_cancelled = True
        self.summary.show_text("The search was cancelled.")
        self._enable()

    def _refresh(self) -> None:
        session = self._session
        if not (self._is_in_sight or self.voyage or self._searcher.is_running):
            return
        self.report.hide()
        asked = expedition_of(session.campaign, session.atlas, session.rules), self.form.request
        if asked != self._asked:
            self._asked = asked
            self._plan(*asked)
        self._enable()

    def _plan(self, expedition: Expedition | None, request: VoyageRequest | None) -> None:
        self._searcher.cancel()
        self._is_cancelled = False
        self._show_voyage(None)
        self.problem.show_text("")
        options, rules = self.form.options, self._session.rules
        options.offer_allegiances(request.waypoints if request else [self._view.middle_hex()])
        options.empty_hexes.setEnabled(rules.empty_hexes_allowed)
        options.empty_hexes.setToolTip("" if rules.empty_hexes_allowed else "Not under these rules")
        if expedition is None:
            self.summary.show_text("Add a ship in the Ship panel to plan its voyage.")
        elif request is None:
            wanted = "a destination" if self.form.origin else "a start and a destination"
            self.summary.show_text(f"Type or pick {wanted}.")
        else:
            self.summary.show_text("Planning…\n")
            search = partial(plan_voyage, expedition, request)
            self._searcher.start(lambda job: search(job.cancelled.is_set), self._show_answer)

    def _show_answer(self, found: Voyage | NoRoute) -> None:
        if isinstance(found, NoRoute):
            self.summary.show_text("")
            self.problem.show_text(f"No route. {found}")
        else:
            self.summary.show_text(summary(found))
            self._show_voyage(found)
            self.form.options.offer_allegiances(found.stops)
            if self._wants_fit:
                self._view.show_hexes(found.stops)
        self._wants_fit = False
        self._enable()

    def _show_voyage(self, voyage: Voyage | None) -> None:
        self.voyage = voyage
        self.legs.show_voyage(self._session.atlas, voyage)
        self._draw()
        self._session.commands_changed.emit()

    def _draw(self) -> None:
        atlas, voyage, overlay = self._session.atlas, self.voyage, None
        if voyage and not self._gives_way:
            names = place_name(atlas, voyage.stops[0]), place_name(atlas, voyage.stops[-1])
            overlay = VoyageOverlay(voyage.stops, voyage.fuel_stops, *names)
        self._view.set_overlay("voyage", overlay, layer=5)

    def _hindrance(self) -> str:
        """Why the voyage shown cannot be flown now."""
        if self.voyage is None:
            return ""
        if self._play.is_under_way:
            return "To fly it, first finish the jump in the Jump panel."
        try:
            check_flight(self._session.campaign, self._session.atlas, self.voyage)
        except BadInputError as error:
            return str(error)
        return ""

    def _enable(self) -> None:
        is_busy, armed = self._searcher.is_running, self._session.campaign.plans.armed
        self.fly_it.setEnabled(self.can_fly)
        self.fly_it.setVisible(not (is_busy or self._is_cancelled))
        self.cancel.setVisible(is_busy)
        self.again.setVisible(self._is_cancelled)
        warning = f"{armed} is armed: the first leg goes there." if armed and self.voyage else ""
        self.why_not.show_text(self._hindrance() or warning)
