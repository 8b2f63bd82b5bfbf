"""Where a voyage starts, ends and calls on the way."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.plans import VoyageDraft
from misjump.rules.hexes import Hex
from misjump.ui.kit.buttons import icon_button
from misjump.ui.kit.chips import Chip, Chips, Tag
from misjump.ui.kit.controls import pop_up_under, popup_menu, row
from misjump.ui.kit.labels import Hint, OneLine, Problem
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.picker import MapPicker
from misjump.ui.map.voyage.planner import Planner
from misjump.ui.session import Session


class CourseForm(QWidget):
    def __init__(self, session: Session, planner: Planner, picker: MapPicker) -> None:
        super().__init__()
        self._session = session
        self._planner = planner
        self._picker = picker
        self._shown: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(4)
        self._grid.setVerticalSpacing(5)
        self._grid.setColumnStretch(1, 1)
        self.problem = Problem()
        self.start, self.pick_start = self._add_row(
            0, "From", "the voyage's start", self._set_start
        )
        self.end, self.pick_end = self._add_row(1, "To", "the voyage's destination", self.set_end)
        self.via, self.pick_via = self._add_row(2, "Via", "a stop on the way", self._add_waypoint)
        self.via.setPlaceholderText("Add a stop on the way")
        self.waypoints = Chips()
        self._grid.addWidget(self.waypoints, 3, 1, 1, 2)
        self._grid.addWidget(self.problem, 4, 0, 1, 3)

    def refresh(self) -> None:
        """Leaves alone whatever is being typed, unless the course has changed under it."""
        atlas, draft, ship = self._session.atlas, self._draft, self._session.campaign.ship_hex
        course = atlas, ship, draft.start, draft.end, draft.between.waypoints
        if course == self._shown:
            return
        self._shown = course
        self.problem.show_text("")
        self.start.setPlaceholderText(
            f"The ship, at {place_name(atlas, ship)}" if ship else self.end.placeholderText()
        )
        self.start.set_place(draft.start)
        self.end.set_place(draft.end)
        self.waypoints.show_tags(
            Tag(place_name(atlas, hex_), run=partial(self._offer_changes, at), tip="Move or remove")
            for at, hex_ in enumerate(draft.between.waypoints)
        )
        self.waypoints.setVisible(bool(draft.between.waypoints))

    def set_end(self, hex_: Hex | None) -> None:
        self.end.set_place(hex_)
        self._planner.set_draft(replace(self._draft, end=hex_))

    @property
    def _draft(self) -> VoyageDraft:
        return self._planner.draft

    def _add_row(
        self, line: int, label: str, what: str, take: Callable[[Hex | None], object]
    ) -> tuple[PlaceField, QWidget]:
        field = PlaceField(self._session, self._planner.starting_point)
        field.setAccessibleName(f"Voyage {label.lower()}")
        field.place_chosen.connect(self.problem.hide)
        field.place_chosen.connect(take)
        field.rejected.connect(self.problem.show_text)
        pick = partial(self._picker.pick_one, what, take)
        button = icon_button("target", f"Pick {what} on the map", pick)
        caption = Hint(label)
        caption.setWordWrap(False)
        caption.setContentsMargins(0, 0, 6, 0)
        for at, widget in enumerate((caption, field, button)):
            self._grid.addWidget(widget, line, at)
        return field, button

    def _set_start(self, hex_: Hex | None) -> None:
        start = None if hex_ == self._session.campaign.ship_hex else hex_
        self.start.set_place(start)
        self._planner.set_draft(replace(self._draft, start=start))

    def _add_waypoint(self, hex_: Hex | None) -> None:
        self.via.set_place(None)
        if hex_:
            self._planner.set_draft(self._draft.by_way_of(hex_))

    def _offer_changes(self, at: int) -> None:
        menu, chip = popup_menu(self), self.waypoints.chips[at]
        if at:
            menu.addAction("Visit it &earlier", partial(self._move, at, at - 1))
        if at < len(self.waypoints.chips) - 1:
            menu.addAction("Visit it &later", partial(self._move, at, at + 1))
        menu.addAction("&Remove it", partial(self._move, at, None))
        pop_up_under(menu, chip)

    def _move(self, at: int, to: int | None) -> None:
        waypoints = list(self._draft.between.waypoints)
        moved = waypoints.pop(at)
        if to is not None:
            waypoints.insert(to, moved)
        self._planner.set_options(replace(self._draft.between, waypoints=tuple(waypoints)))


class SelectionOffers(QWidget):
    """What the voyage could do with the selected hex. Its height is the same with none."""

    def __init__(self, session: Session, planner: Planner) -> None:
        super().__init__()
        self._session = session
        self._planner = planner
        self.name = OneLine(size=Size.CAPTION)
        self.chips = [Chip(Tag("")), Chip(Tag(""))]
        self.setLayout(row(self.name, *self.chips, stretch=self.name, gap=5))
        session.selection_changed.connect(self.refresh)

    def refresh(self) -> None:
        planner, hex_ = self._planner, self._session.selected
        if not planner.is_in_front:
            return
        draft, request = planner.draft, planner.request
        name, offers = "Click a world to end there, call there or avoid it", {}
        if request and hex_ and hex_ not in request.waypoints:
            name, offers = (
                place_name(self._session.atlas, hex_),
                {"End there": replace(draft, end=hex_)},
            )
            if planner.voyage and hex_ in planner.voyage.stops:
                offers["Avoid it"] = draft.avoiding(hex_)
            else:
                offers["Call there"] = draft.by_way_of(hex_)
        self.name.setText(name)
        self.name.set_tone(Tone.PLAIN if offers else Tone.QUIET)
        for chip, (text, changed) in zip(self.chips, offers.items(), strict=False):
            run = partial(planner.set_draft, changed)
            chip.show_tag(Tag(text, Tone.ACCENT, run, is_offer=True))
        for chip in self.chips:
            chip.setVisible(bool(offers))
        self.setFixedHeight(self.chips[0].sizeHint().height())
        self.setVisible(request is not None)
