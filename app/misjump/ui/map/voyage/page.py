"""The Voyage tab's one column: the course and its options, the route, and the next step."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.plans import NEW_VOYAGE
from misjump.prep.itinerary import Voyage
from misjump.prep.voyage_words import shortage_words
from misjump.prep.voyages import NoRoute
from misjump.rules.hexes import Hex
from misjump.rules.voyage import VoyageRequest
from misjump.rules.words import clipped, counted
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Invitation
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.labels import Hint, Text, menu_text
from misjump.ui.kit.theme import GAP, Size, Tone, theme
from misjump.ui.map.picker import MapPicker
from misjump.ui.map.voyage.course import CourseForm, SelectionOffers
from misjump.ui.map.voyage.options import OptionChips
from misjump.ui.map.voyage.planner import Planner
from misjump.ui.map.voyage.route import NoRouteCard, RouteView
from misjump.ui.map.voyage.saved import OpenPopover, SavedList, SavePopover, ends_of
from misjump.ui.map.voyage.skipping import SKIP_TIP, SkipPopover
from misjump.ui.map.voyage.wording import NEXT_LEG_TIP, next_leg_words, past_port_words, time_saved
from misjump.ui.session import PlaceName, Session

_BUTTON_WORDS = 165


class VoyagePage(QWidget):
    def __init__(
        self,
        session: Session,
        planner: Planner,
        picker: MapPicker,
        course: CourseForm,
        route: RouteView,
        parent: QWidget,
    ) -> None:
        """The course and the route are built beforehand, so that no step of building takes long."""
        super().__init__(parent)
        self._session = session
        self._planner = planner
        self.title = Text(size=Size.TITLE, bold=True)
        self.summary = Hint()
        self.course = course
        self.options = OptionChips(session, planner, picker)
        self.route = route
        self.no_route = NoRouteCard(planner)
        self.invitation = Invitation("route", "", "")
        self.saved = SavedList(session, planner)
        self.for_selection = SelectionOffers(session, planner)
        self.note = Text(size=Size.CAPTION)
        self.save = Button("Save", self.ask_name, "Keep it under a name", Kind.LINK, "note")
        self.open = Button("Open", self._offer_saved, "A saved voyage", Kind.LINK, "folder")
        sheet = partial(session.command_wanted.emit, "handouts.prep_sheet")
        self.sheet = Button("Prep sheet", sheet, "Save the voyage as a PDF", Kind.LINK, "book")
        clear = partial(planner.set_draft, NEW_VOYAGE)
        self.clear = Button("Clear", clear, "Start a new voyage", Kind.LINK, "close")
        self.next_step = Button("", self._take_next_step, kind=Kind.PRIMARY)
        self.skip = Button("Skip ahead…", self.ask_where_to_skip, SKIP_TIP)
        self._saved_box = column(Hint("Saved voyages", Size.CAPTION), self.saved, gap=5)
        self._lay_out()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        planner.changed.connect(self._refresh)
        picker.offer_other_clicks(self._take_click)

    @cached_property
    def skipping(self) -> SkipPopover:
        return SkipPopover(self._session, self._planner, self)

    @cached_property
    def naming(self) -> SavePopover:
        return SavePopover(self._session, self._planner, self)

    @cached_property
    def opening(self) -> OpenPopover:
        return OpenPopover(self._session, self._planner, self)

    def focus_destination(self) -> None:
        self.course.end.setFocus()
        self.course.end.selectAll()

    def ask_name(self) -> None:
        self.naming.ask_at(self.save)

    def ask_where_to_skip(self) -> None:
        self.skipping.ask_at(self.skip)

    def _lay_out(self) -> None:
        layout, self._room = QVBoxLayout(self), QWidget()
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(column(self.title, self.summary, gap=1))
        layout.addSpacing(2)
        layout.addWidget(self.course)
        layout.addWidget(self.options)
        layout.addSpacing(2)
        layout.addWidget(self.no_route)
        for widget in (self.route, self.invitation, self._room):
            layout.addWidget(widget, stretch=1)
        for widget in (self._saved_box, self.for_selection, self.note):
            layout.addWidget(widget)
        between = QWidget()
        layout.addLayout(
            row(self.save, self.open, self.sheet, between, self.clear, stretch=between, gap=2)
        )
        layout.addLayout(row(self.next_step, self.skip, stretch=self.next_step))

    def _offer_saved(self) -> None:
        self.opening.ask_at(self.save)

    def _take_click(self, hex_: Hex) -> bool:
        """The first world is the destination. After that a click only looks, and plots no jump."""
        session, planner = self._session, self._planner
        if not planner.is_in_front:
            return False
        session.select(hex_)
        is_origin = hex_ == (planner.draft.start or session.campaign.ship_hex)
        if planner.draft.end is None and session.atlas.world_at(hex_) and not is_origin:
            self.course.set_end(hex_)
            self.setFocus()
        return True

    def _refresh(self) -> None:
        planner = self._planner
        if not planner.is_in_front:
            return
        atlas, request = self._session.atlas, planner.request
        whole = request and replace(request, waypoints=(*planner.behind[:1], *request.waypoints))
        self.title.setText(ends_of(atlas, whole) if whole else "Plan a voyage")
        self.course.refresh()
        self.options.refresh()
        if not planner.is_about_to_answer:
            self._show_answer(planner.found)
            self._show_foot()
            self.for_selection.refresh()

    def _show_answer(self, found: Voyage | NoRoute | None) -> None:
        voyage = found if isinstance(found, Voyage) and found.legs else None
        is_refused = isinstance(found, NoRoute)
        planner = self._planner
        summary = _summary(voyage, len(planner.behind)) if voyage else _distance(planner.request)
        self.summary.setText("\n".join(filter(None, (clipped(planner.draft.name), summary))))
        if voyage:
            self.route.show_voyage(voyage, planner.behind)
        elif isinstance(found, NoRoute):
            self.no_route.show_reason(found)
        else:
            headline, detail = self._what_to_do()
            self.invitation.headline.setText(headline)
            self.invitation.detail.setText(detail)
        self.route.setVisible(voyage is not None)
        self.invitation.setVisible(not (voyage or is_refused))
        for widget in (self.no_route, self._room):
            widget.setVisible(is_refused)

    def _what_to_do(self) -> tuple[str, str]:
        planner = self._planner
        if self._session.campaign.ship is None:
            return "No ship yet", "A route depends on the ship's drive and its tank."
        if planner.draft.end is None and planner.report:
            return "Where next?", planner.report
        if planner.draft.end is None:
            return "Where to?", "Click a world on the map, or type its name."
        if planner.request is None:
            return "Where from?", "The ship is not on the map, so type or pick a start."
        if planner.is_searching:
            return "Finding the route…", "Across many sectors, this can take some seconds."
        if planner.voyage:
            return "Already there", "The voyage ends where it starts."
        return "The search was stopped", "The fewest jumps are the quickest to find."

    def _show_foot(self) -> None:
        planner, plans = self._planner, self._session.campaign.plans
        has_course = planner.request is not None
        lists_saved = bool(plans.voyages) and not has_course
        if lists_saved:
            self.saved.refresh()
        self._saved_box.setVisible(lists_saved)
        self.save.setVisible(has_course)
        self.open.setVisible(has_course and bool(plans.voyages))
        self.sheet.setVisible(bool(planner.voyage and planner.voyage.legs))
        self.clear.setVisible(planner.draft != NEW_VOYAGE)
        note, tone = planner.report or planner.why_not_fly(), Tone.QUIET
        if not note and plans.armed and planner.can_fly:
            note, tone = (
                f"{clipped(plans.armed, 24)} is armed: the next leg goes there.",
                Tone.WARNING,
            )
        if not note and planner.voyage:
            note, tone = shortage_words(self._session.atlas, planner.voyage), Tone.HARM
        if not note and planner.voyage and (direct := planner.past_port):
            saved = time_saved(direct, planner.voyage.legs[0])
            note, tone = (
                f"“{past_port_words(direct)}”, in the Jump tab, arrives {saved}.",
                Tone.GOOD,
            )
        self.note.show_text(note if has_course else "")
        self.note.set_tone(tone)
        text, _ = self._next_step()
        letters, room = QFontMetrics(theme().font(bold=True)), theme().px(_BUTTON_WORDS)
        text = letters.elidedText(text, Qt.TextElideMode.ElideRight, room)
        self.next_step.setText(menu_text(text))
        self.next_step.setVisible(bool(text))
        self.next_step.setEnabled(planner.found is None or planner.can_fly)
        self.next_step.setToolTip(NEXT_LEG_TIP if planner.voyage else "")
        self.skip.setVisible(planner.can_fly)

    def _take_next_step(self) -> None:
        """Unless the button's words are a blink behind the search."""
        if not self._planner.is_about_to_answer:
            self._next_step()[1]()

    def _next_step(self) -> tuple[str, Callable[[], object]]:
        session, planner = self._session, self._planner
        if session.campaign.ship is None:
            return "Add a ship", partial(session.go_to, PlaceName.SHIP)
        if planner.is_searching:
            return "Stop searching", planner.stop_searching
        if planner.request and planner.found is None:
            return "Search again", planner.search_again
        if voyage := planner.voyage:
            return next_leg_words(session.atlas, voyage.stops[1:], voyage), planner.next_leg
        return "", planner.next_leg


def _distance(request: VoyageRequest | None) -> str:
    if request is None:
        return "Many jumps, with their fuel, dates and risk"
    return f"{counted(request.waypoints[0].parsecs_to(request.waypoints[-1]), 'parsec')} apart"


def _summary(voyage: Voyage, legs_done: int) -> str:
    jumps = counted(voyage.jumps, "jump") + " to go" * bool(legs_done)
    parts = [jumps, f"{voyage.parsecs} pc", counted(voyage.days, "day")]
    if voyage.legs[0].fuel_left is not None:
        parts.append(f"fuel Cr{voyage.cost:,}" if voyage.cost else "no fuel to buy")
    return " · ".join(parts)
