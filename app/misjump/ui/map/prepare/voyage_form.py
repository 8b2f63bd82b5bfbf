"""Shows and edits the campaign's draft of a voyage."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from misjump.campaign.edits.plans import draft_voyage
from misjump.campaign.plans import VoyageDraft
from misjump.rules.hexes import Hex
from misjump.rules.voyage import Goal, VoyageRequest
from misjump.rules.words import sentence
from misjump.ui.kit.controls import Picker, form, row
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.map.prepare.buttons import pick_button
from misjump.ui.map.prepare.picking import MapPicker
from misjump.ui.map.prepare.place_list import PlaceList
from misjump.ui.map.prepare.voyage_options import VoyageOptions
from misjump.ui.session import Session


class VoyageForm(QWidget):
    changed = Signal()
    """By the referee's hand, not by Undo or a flight."""
    rejected = Signal(str)

    def __init__(self, session: Session, picker: MapPicker, near: Callable[[], Hex]) -> None:
        super().__init__()
        self._session = session
        self._shown = VoyageDraft()
        self.start = PlaceField(session, near)
        self.start.setAccessibleName("Voyage from")
        self.start.setPlaceholderText("Where the ship is")
        self.end = PlaceField(session, near)
        self.end.setAccessibleName("Voyage to")
        self.pick_start = pick_button(picker, "the voyage's start", self.set_start)
        self.pick_end = pick_button(picker, "the voyage's destination", self.set_end)
        self.via = PlaceList(session, picker, near, "a waypoint", in_order=True)
        self.goal = Picker("The voyage's goal", [(sentence(goal), goal) for goal in Goal])
        self.options = VoyageOptions(session, picker, near)
        """For the tab to lay out, since they share their room with the legs."""
        layout = form(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(3)
        layout.addRow("From", row(self.start, self.pick_start, stretch=self.start))
        layout.addRow("To", row(self.end, self.pick_end, stretch=self.end))
        layout.addRow("Via", self.via)
        layout.addRow("Goal", self.goal)
        self.start.place_chosen.connect(self.set_start)
        self.end.place_chosen.connect(self.set_end)
        for signal in (self.via.changed, self.goal.picked, self.options.changed):
            signal.connect(self._take_wishes)
        for field in (self.start, self.end, self.via.field, self.options.worlds.field):
            field.rejected.connect(self.rejected)
        session.campaign_changed.connect(self._follow)
        session.atlas_changed.connect(self._show)
        self._show()

    @property
    def origin(self) -> Hex | None:
        return self._draft.start or self._session.campaign.ship_hex

    @property
    def request(self) -> VoyageRequest | None:
        return self._draft.request(self._session.campaign.ship_hex)

    def set_draft(self, draft: VoyageDraft) -> None:
        self._session.do(draft_voyage(self._session.campaign, draft))
        self.changed.emit()

    def set_start(self, hex_: Hex | None) -> None:
        start = None if hex_ == self._session.campaign.ship_hex else hex_
        self.start.set_place(start)
        self.set_draft(replace(self._draft, start=start))

    def set_end(self, hex_: Hex | None) -> None:
        self.end.set_place(hex_)
        self.set_draft(replace(self._draft, end=hex_))

    @property
    def _draft(self) -> VoyageDraft:
        return self._session.campaign.plans.planning

    def _take_wishes(self) -> None:
        between = self.options.applied_to(VoyageRequest(self.via.places, self.goal.value()))
        # Already on show, and showing it again would lose a list's current row.
        self._shown = replace(self._draft, between=between)
        self.set_draft(self._shown)

    def _follow(self) -> None:
        if replace(self._shown, name=self._draft.name) != self._draft:
            self._show()

    def _show(self) -> None:
        self._shown = draft = self._draft
        self.start.set_place(draft.start)
        self.end.set_place(draft.end)
        self.via.set_places(draft.between.waypoints)
        self.goal.show_value(draft.between.goal)
        self.options.show_request(draft.between)
