"""Small dialogs that each end in one edit: passing time, and catching up."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from misjump.atlas.places import find_place
from misjump.campaign.campaign import Edit
from misjump.campaign.edits.ships import catch_up
from misjump.campaign.edits.upkeep import pass_time
from misjump.rules.calendar import DAY, HOUR, WEEK
from misjump.rules.hexes import Hex
from misjump.ui.desk import Desk
from misjump.ui.edit_dialog import EditDialog
from misjump.ui.find.place_field import PlaceField
from misjump.ui.ship.fields import UpkeepFields, typed_date
from misjump.ui.widgets.controls import Number, Picker, form, line, row
from misjump.ui.widgets.labels import Hint


class ShipPlace(PlaceField):
    """Where a ship is; left empty, nowhere."""

    def __init__(self, desk: Desk, position: Hex | None, near: Hex) -> None:
        super().__init__(desk, lambda: near)
        self.setAccessibleName("Position")
        self.set_place(position)
        # A borrowed atlas has other worlds than the campaign's.
        self.setEnabled(desk.shows_own_atlas)

    def position(self) -> Hex | None:
        if self.place() is None and self.text().strip():
            return find_place(self._desk.atlas, self.text(), self._near())
        return self.place()


class PassTimeDialog(EditDialog):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, "Pass time", parent)
        self.count = Number("How many", 1, 9999, 1)
        self.count.setKeyboardTracking(True)
        self.count.selectAll()
        self.unit = Picker("Of what", (("hours", HOUR), ("days", DAY), ("weeks", WEEK)))
        self.unit.show_value(DAY)
        self.body.addLayout(row(self.count, self.unit))
        now = desk.campaign.date.with_time
        self.body.addWidget(Hint(f"From {now}. Fuel processors work meanwhile, and leaks drain."))

    def edit(self) -> Edit:
        return pass_time(self.desk.campaign, self.count.value() * self.unit.value())


class CatchUpDialog(EditDialog):
    def __init__(self, desk: Desk, near: Hex, parent: QWidget | None = None) -> None:
        super().__init__(desk, "Set position, date and fuel", parent)
        self.setMinimumWidth(400)
        self._ship = ship = desk.campaign.ship
        self.body.addWidget(Hint("For a game played without Misjump. Nothing else changes."))
        layout = form()
        self.body.addLayout(layout)
        self.date = line("Date", desk.campaign.date.with_time, "001-1105 08:00")
        if ship:
            self.place = ShipPlace(desk, ship.position, near)
            layout.addRow("&Position", self.place)
        layout.addRow("&Date", self.date)
        if ship:
            self.upkeep = UpkeepFields(ship, layout)

    def edit(self) -> Edit:
        ship = self._ship
        if ship:
            ship = replace(self.upkeep.applied_to(ship), position=self.place.position())
        return catch_up(self.desk.campaign, typed_date(self.date), ship)
