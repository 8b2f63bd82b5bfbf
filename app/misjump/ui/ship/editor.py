"""The dialog that adds a ship to the campaign, or changes one."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from misjump.campaign.campaign import Edit
from misjump.campaign.edits.ships import add_ship, edit_ship, free_name
from misjump.rulebook.presets import load_presets
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from misjump.ui.kit.cards import Fold
from misjump.ui.kit.controls import Picker, row
from misjump.ui.kit.dialogs import Then
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.labels import Hint
from misjump.ui.kit.ship_form.form import ShipForm
from misjump.ui.kit.theme import Size, theme
from misjump.ui.session import Session
from misjump.ui.ship.catch_up import PositionField


class ShipEditor(EditDialog):
    """Given no ship, it adds one, starting from a preset."""

    def __init__(
        self,
        session: Session,
        ship: Ship | None,
        near: Hex,
        parent: QWidget | None = None,
        *,
        at_weapons: bool = False,
    ) -> None:
        title, verb = (f"Edit {ship.name}", "Save") if ship else ("Add a ship", "Add the ship")
        super().__init__(session, title, parent, verb)
        self.resize(theme().px(920), min(700, theme().px(696)))
        self._old = ship
        self._at_weapons = at_weapons
        presets, campaign = load_presets(), session.campaign
        head, self._slot = row(), QVBoxLayout()
        self.body.addLayout(head)
        self.about = Hint(size=Size.CAPTION)
        self._source = Fold("About this design, and where its figures come from", self.about)
        self.body.addLayout(self._slot, stretch=1)
        self.body.addWidget(self._source)
        if ship is None:
            self.preset = Picker("Preset", ((each.ship.design, each) for each in presets))
            self.preset.picked.connect(self._start_again)
            _add_labelled(head, "&Start from", self.preset)
        beside = ship or campaign.ship
        first_berth = session.selected or next(iter(session.atlas.nearest_systems(near)), None)
        self.place = PositionField(session, beside.position if beside else first_berth, near)
        if ship and campaign.transit and ship.name == campaign.aboard:
            head.addWidget(Hint("The ship is in jump, so its position cannot be changed."))
        else:
            _add_labelled(head, "&Position", self.place)
        if ship:
            head.addStretch(1)
        self._show(ship or self._from_preset())
        for preset in presets:
            if ship and preset.ship.design == ship.design:
                self.about.setText(preset.description)
        if not self.about.text():
            self._source.hide()

    def last_steps(self) -> Sequence[Then]:
        if self._at_weapons:
            return self._build_first_tab, self._turn_to_weapons
        return (self._build_first_tab,)

    def edit(self) -> Edit:
        ship = replace(self.form.ship(), position=self.place.position())
        if self._old is None:
            return add_ship(self.session.campaign, ship)
        return edit_ship(self.session.campaign, self._old, ship, self.form.mount_names())

    def _build_first_tab(self) -> None:
        self.form.name.setFocus()
        if self._old is None:
            self.form.name.selectAll()

    def _turn_to_weapons(self) -> None:
        _ = self.form.weapons.page
        self.form.setCurrentWidget(self.form.weapons)
        self.form.tabBar().setFocus()

    def _show(self, ship: Ship) -> None:
        self.form = ShipForm(ship, self)
        self._slot.addWidget(self.form)

    def _from_preset(self) -> Ship:
        preset, campaign = self.preset.value(), self.session.campaign
        self.about.setText(preset.description)
        name = free_name(preset.ship.name, [ship.name for ship in campaign.ships])
        return replace(preset.ship, name=name, maintained=campaign.date)

    def _start_again(self) -> None:
        """A name that was typed is kept."""
        old = self.form
        self._slot.removeWidget(old)
        old.hide()
        old.deleteLater()
        self._show(self._from_preset())
        self.form.setCurrentIndex(old.currentIndex())
        if old.name.isModified():
            self.form.name.setText(old.name.text())
            self.form.name.setModified(True)


def _add_labelled(layout: QHBoxLayout, text: str, field: QWidget) -> None:
    label = QLabel(text)
    label.setBuddy(field)
    layout.addSpacing(12 * bool(layout.count()))
    layout.addWidget(label)
    layout.addWidget(field, stretch=1)
