"""What the referee asks of a voyage."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from misjump.rules.hexes import Hex
from misjump.rules.voyage import Goal, VoyageRequest
from misjump.rules.words import sentence
from misjump.ui.desk import Desk
from misjump.ui.find.place_field import PlaceField
from misjump.ui.prepare.buttons import pick_button
from misjump.ui.prepare.picking import MapPicker
from misjump.ui.prepare.place_list import PlaceList
from misjump.ui.prepare.voyage_options import VoyageOptions
from misjump.ui.widgets.controls import Picker, form, row


class VoyageForm(QWidget):
    changed = Signal()
    """Never from ``show_request``."""
    rejected = Signal(str)

    def __init__(self, desk: Desk, picker: MapPicker, near: Callable[[], Hex]) -> None:
        super().__init__()
        self._desk = desk
        self._start: Hex | None = None
        self._end: Hex | None = None
        self.start = PlaceField(desk, near)
        self.start.setAccessibleName("Voyage from")
        self.start.setPlaceholderText("Where the ship is")
        self.end = PlaceField(desk, near)
        self.end.setAccessibleName("Voyage to")
        self.pick_start = pick_button(picker, "the voyage's start", self.set_start)
        self.pick_end = pick_button(picker, "the voyage's destination", self.set_end)
        self.via = PlaceList(desk, picker, near, "a waypoint", in_order=True)
        self.goal = Picker("The voyage's goal", [(sentence(goal), goal) for goal in Goal])
        self.options = VoyageOptions(desk, picker, near)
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
            signal.connect(self.changed)
        for field in (self.start, self.end, self.via.field, self.options.worlds.field):
            field.rejected.connect(self.rejected)
        self.show_request(VoyageRequest(()))

    @property
    def origin(self) -> Hex | None:
        return self._start or self._desk.campaign.ship_hex

    @property
    def request(self) -> VoyageRequest | None:
        """None until it has both ends."""
        if self.origin is None or self._end is None:
            return None
        waypoints = (self.origin, *self.via.places, self._end)
        return self.options.applied_to(VoyageRequest(waypoints, self.goal.value()))

    def show_request(self, request: VoyageRequest) -> None:
        """A voyage that starts where the ship is goes on starting there as the ship moves."""
        points = request.waypoints
        self._start = points[0] if points and points[0] != self._desk.campaign.ship_hex else None
        self._end = points[-1] if points[1:] else None
        self.start.set_place(self._start)
        self.end.set_place(self._end)
        self.via.set_places(points[1:-1])
        self.goal.show_value(request.goal)
        self.options.show_request(request)

    def set_start(self, hex_: Hex | None) -> None:
        self._start = None if hex_ == self._desk.campaign.ship_hex else hex_
        self.start.set_place(self._start)
        self.changed.emit()

    def set_end(self, hex_: Hex | None) -> None:
        self._end = hex_
        self.end.set_place(hex_)
        self.changed.emit()
