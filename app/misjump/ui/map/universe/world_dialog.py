"""One world's row of data, spelt out as it is typed."""

from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from misjump.atlas.atlas import Atlas
from misjump.atlas.export.texts import world_cells
from misjump.atlas.formats.cells import Field
from misjump.atlas.places import address
from misjump.atlas.profile import spell_out
from misjump.atlas.world import World
from misjump.campaign.world_drafts import reworked_remarks, rolled_world, typed_world
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from misjump.rules.words import sentence
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import form
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import Problem

_FIELDS = {
    Field.NAME: ("&Name", "Unnamed"),
    Field.UWP: ("&UWP", "Such as B565677-9; ? where unknown"),
    Field.BASES: ("&Bases", "N naval, S scout, M military…"),
    Field.REMARKS: ("Re&marks", "Trade codes and others"),
    Field.ZONE: ("&Zone", "A amber, R red"),
    Field.PBG: ("&PBG", "Multiplier, belts, gas giants"),
    Field.ALLEGIANCE: ("&Allegiance", "Its code"),
    Field.STARS: ("&Stars", "Such as K1 V M4 V"),
    Field.IMPORTANCE: ("&Importance", ""),
    Field.ECONOMY: ("&Economy", ""),
    Field.CULTURE: ("Cu&lture", ""),
    Field.NOBILITY: ("Nobilit&y", ""),
    Field.WORLD_COUNT: ("&Worlds in the system", ""),
    Field.RESOURCE_UNITS: ("Resour&ce units", ""),
}
_LONGEST = 200
_UNTYPED = "???????-?"


class WorldDialog(Dialog):
    chosen = Signal(object)
    """With the World."""

    def __init__(self, parent: QWidget, atlas: Atlas, hex_: Hex, rng: Random) -> None:
        world = atlas.world_at(hex_)
        verb = "Change the world" if world else "Add a world"
        super().__init__(f"{verb} at {address(atlas, hex_)}", parent)
        self._hex, self._sector, self._rng = hex_, atlas.sector_at(hex_), rng
        self.fields = {field: QLineEdit() for field in _FIELDS}
        self.words = QPlainTextEdit()
        self.words.setReadOnly(True)
        self.words.setTabChangesFocus(True)
        self.words.setAccessibleName("The world in words")
        self.problem = Problem()
        self.roll = Button("&Roll a world", self._roll, "Fill in all but the name and allegiance")
        self.codes = Button("Work out &trade codes", self._work_out_codes, "From the UWP")
        self._buttons = self.ok_and_cancel()
        self.ok = self._buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._rolled_name = ""
        self._lay_out()
        if world:
            self._show(world)
        self._follow_typing()
        self.fields[Field.NAME].setFocus()

    def accept(self) -> None:
        if self.ok.isEnabled():
            self.chosen.emit(self._typed())
            super().accept()

    def _lay_out(self) -> None:
        fields = form()
        for field, (label, hint) in _FIELDS.items():
            box = self.fields[field]
            box.setAccessibleName(label.replace("&", ""))
            box.setPlaceholderText(hint)
            box.setMaxLength(_LONGEST)
            box.textChanged.connect(self._follow_typing)
            fields.addRow(label, box)
        for extra in (self.roll, self.codes):
            self._buttons.addButton(extra, QDialogButtonBox.ButtonRole.ResetRole)
        sides = QHBoxLayout()
        sides.addLayout(fields, stretch=1)
        sides.addWidget(self.words, stretch=1)
        layout = QVBoxLayout(self)
        layout.addLayout(sides, stretch=1)
        layout.addWidget(self.problem)
        layout.addWidget(self._buttons)
        self.resize(860, 480)

    def _show(self, world: World) -> None:
        cells = world_cells(world)
        for field, box in self.fields.items():
            box.setText(cells[field])
            box.setCursorPosition(0)

    def _typed(self, uwp: str | None = None) -> World:
        cells = {field: box.text() for field, box in self.fields.items()}
        if uwp:
            cells[Field.UWP] = uwp
        return typed_world(self._hex, list(cells.values()))

    def _follow_typing(self) -> None:
        uwp = "".join(self.fields[Field.UWP].text().split())
        # A UWP that is only begun is spelt out as far as it goes.
        is_begun = len(uwp.replace("-", "")) < len(_UNTYPED) - 1
        try:
            world = self._typed(uwp + _UNTYPED[len(uwp) :] if is_begun else None)
        except BadInputError as error:
            world = None
            self.problem.show_text(sentence(str(error)))
        else:
            self.problem.show_text("")
        self.ok.setEnabled(world is not None and not is_begun)
        self.codes.setEnabled(self.ok.isEnabled() and "?" not in uwp)
        if not uwp:
            self.words.setPlainText("Type a UWP, or roll a world.")
        elif world:
            facts = spell_out(self._sector, world)
            self.words.setPlainText("\n".join(f"{each.heading}: {each.words}" for each in facts))

    def _roll(self) -> None:
        rolled = rolled_world(self._hex, self._rng.getrandbits(32))
        name = self.fields[Field.NAME].text()
        if name in {"", self._rolled_name}:
            name = self._rolled_name = rolled.name
        self._show(rolled._replace(name=name, allegiance=self.fields[Field.ALLEGIANCE].text()))

    def _work_out_codes(self) -> None:
        self.fields[Field.REMARKS].setText(" ".join(reworked_remarks(self._typed())))
