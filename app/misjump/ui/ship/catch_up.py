"""The dialog that sets the ship's position, the date and the fuel, without playing anything."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from misjump.atlas.places import find_place
from misjump.campaign.campaign import Edit
from misjump.campaign.edits.ships import catch_up
from misjump.rules.hexes import Hex
from misjump.ui.kit.controls import form, line
from misjump.ui.kit.dialogs import Subtitle
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.ship_form.fields import UpkeepFields, typed_date
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session


class PositionField(PlaceField):
    """Where a ship is; left empty, nowhere."""

    def __init__(self, session: Session, position: Hex | None, near: Hex) -> None:
        super().__init__(session, lambda: near)
        self.setAccessibleName("Position")
        self.set_place(position)

    def position(self) -> Hex | None:
        if self.place() is None and self.text().strip():
            return find_place(self._session.atlas, self.text(), self._near())
        return self.place()


class CatchUpDialog(EditDialog):
    def __init__(self, session: Session, near: Hex, parent: QWidget | None = None) -> None:
        super().__init__(session, "Set position, date and fuel", parent, "Set them")
        self.setMinimumWidth(theme().px(440))
        self._ship = ship = session.campaign.ship
        self.body.addWidget(Subtitle("Put the ship anywhere, at any date, without a jump."))
        layout = form()
        self.body.addLayout(layout)
        self.date = line("Date", session.campaign.date.with_time, "001-1105 08:00")
        if ship:
            self.place = PositionField(session, ship.position, near)
            layout.addRow("&Position", self.place)
        layout.addRow("&Date", self.date)
        if ship:
            self.upkeep = UpkeepFields(ship, layout)

    def edit(self) -> Edit:
        ship = self._ship
        if ship:
            ship = replace(self.upkeep.applied_to(ship), position=self.place.position())
        return catch_up(self.session.campaign, typed_date(self.date), ship)
