"""The page of a ship's form for the roles that it is built to combine."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from misjump.rules.ship import Role, Ship
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.kit.theme import GAP, MARGIN

_CONSOLE_ROLES = (Role.CAPTAIN, Role.PILOT, Role.CO_PILOT, Role.GUNNER, Role.SENSORS)
_RULE = "In a battle, each extra role costs −1 on everything that person does"


class RolesPage(QWidget):
    def __init__(self, ship: Ship, parent: QWidget) -> None:
        super().__init__(parent)
        self._built_for = list(ship.built_for)
        self._rule, self.combinations = Hint(), Chips()
        self.boxes = {role: QCheckBox(role.title()) for role in _CONSOLE_ROLES}
        self.add = Button("Add the co&mbination", self._add, icon="plus")
        adding = Card(OneLine("Another combination", bold=True), Hint("Tick two or more roles."))
        adding.body.addLayout(choices := row(*self.boxes.values(), gap=MARGIN + 6))
        choices.addStretch()
        choices.addWidget(self.add)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP + 2)
        layout.addWidget(Card(OneLine("Built for", bold=True), self._rule, self.combinations))
        layout.addWidget(adding)
        layout.addStretch(1)
        for box in self.boxes.values():
            box.toggled.connect(self._offer_adding)
        self._offer_adding()
        self._show()

    def applied_to(self, ship: Ship) -> Ship:
        """Roles that are ticked count, even if their button was never pressed."""
        combined = (*self._built_for, self._ticked())
        return replace(ship, built_for=tuple(dict.fromkeys(r for r in combined if len(r) > 1)))

    def _ticked(self) -> frozenset[Role]:
        return frozenset(role for role, box in self.boxes.items() if box.isChecked())

    def _offer_adding(self) -> None:
        self.add.setEnabled(len(self._ticked()) > 1)

    def _add(self) -> None:
        self._built_for = list(dict.fromkeys((*self._built_for, self._ticked())))
        self.boxes[Role.CAPTAIN].setFocus()
        for box in self.boxes.values():
            box.setChecked(False)
        self._show()

    def _remove(self, roles: frozenset[Role]) -> None:
        self._built_for.remove(roles)
        self._show()

    def _show(self) -> None:
        ending = ", but for these." if self._built_for else ". This ship has no exception."
        self._rule.setText(_RULE + ending)
        self.combinations.show_tags(
            Tag(
                " + ".join(role.title() for role in Role if role in roles),
                run=partial(self._remove, roles),
                tip="Click to take it off",
                icon="close",
            )
            for roles in self._built_for
        )
