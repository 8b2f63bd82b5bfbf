"""One world's row of data, spelt out as it is typed."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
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
from misjump.ui.kit.cards import Card, Fold, Invitation
from misjump.ui.kit.controls import captioned, row
from misjump.ui.kit.dialogs import Dialog, Then
from misjump.ui.kit.labels import OneLine, Problem
from misjump.ui.kit.messages import DIALOG_MARGIN
from misjump.ui.kit.theme import GAP, MARGIN, Tone, theme
from misjump.ui.map.world.details import FactTable

# In the order of a row of sector data.
_FIELDS = {
    Field.NAME: ("Name", "Unnamed"),
    Field.UWP: ("UWP", "Like B565677-9"),
    Field.BASES: ("Bases", "N naval, S scout"),
    Field.REMARKS: ("Trade codes and remarks", "Like Ag Ni Cp"),
    Field.ZONE: ("Zone", "A amber, R red"),
    Field.PBG: ("PBG", "Like 302"),
    Field.ALLEGIANCE: ("Allegiance", "Its code"),
    Field.STARS: ("Stars", "Like K1 V M4 V"),
    Field.IMPORTANCE: ("Importance", "Like { 1 }"),
    Field.ECONOMY: ("Economy", "Like (A46+2)"),
    Field.CULTURE: ("Culture", "Like [1716]"),
    Field.NOBILITY: ("Nobility", "Like BcC"),
    Field.WORLD_COUNT: ("Worlds in the system", ""),
    Field.RESOURCE_UNITS: ("Resource units", ""),
}
_TIPS = {
    Field.UWP: "Type ? for a digit that is unknown",
    Field.PBG: "Population multiplier, belts, gas giants",
}
# Each line has three columns. A field that is repeated spans them.
_MAIN_LINES = (
    (Field.NAME, Field.NAME, Field.UWP),
    (Field.REMARKS, Field.REMARKS, Field.PBG),
    (Field.BASES, Field.ZONE, Field.ALLEGIANCE),
    (Field.STARS, Field.STARS, Field.STARS),
)
_SURVEY_LINES = (
    (Field.IMPORTANCE, Field.ECONOMY, Field.CULTURE),
    (Field.NOBILITY, Field.WORLD_COUNT, Field.RESOURCE_UNITS),
)
_LONGEST = 200
_UNTYPED = "???????-?"


class WorldDialog(Dialog):
    chosen = Signal(object)
    """With the World."""

    def __init__(self, parent: QWidget, atlas: Atlas, hex_: Hex, rng: Random) -> None:
        world = atlas.world_at(hex_)
        super().__init__("Change the world" if world else "Add a world", parent)
        self._hex, self._sector, self._rng = hex_, atlas.sector_at(hex_), rng
        self.fields = {field: QLineEdit() for field in _FIELDS}
        self.words = FactTable("The world in words")
        self._invitation = Invitation("world", "The world in words", "Type a UWP, or roll a world.")
        self.problem = Problem()
        self.roll = Button(
            "Roll a world", self._roll, "Fill in all but the name and allegiance", icon="dice"
        )
        self.codes = Button("Work out trade codes", self._work_out_codes, "From the UWP")
        self._rolled_name = ""
        self._given, self._where = world, address(atlas, hex_)

    def last_steps(self) -> Sequence[Then]:
        fill = partial(self._show, self._given) if self._given else self._follow_typing
        return self._lay_out, fill, self.fields[Field.NAME].setFocus

    def accept(self) -> None:
        if self.ok_button.isEnabled():
            self.chosen.emit(self._typed())
            super().accept()

    def _lay_out(self) -> None:
        self.survey = Fold("Second Survey extensions", self._grid(_SURVEY_LINES))
        helpers = row(self.roll, self.codes)
        helpers.addStretch(1)
        fields = QVBoxLayout()
        fields.setSpacing(MARGIN)
        fields.addWidget(self._grid(_MAIN_LINES))
        fields.addLayout(helpers)
        fields.addWidget(self.survey)
        fields.addStretch(1)
        preview = Card(self.words, self._invitation)
        preview.setFixedWidth(theme().px(330))
        sides = QHBoxLayout()
        sides.setSpacing(DIALOG_MARGIN)
        sides.addLayout(fields, stretch=1)
        sides.addWidget(preview)
        foot = row(self.problem, stretch=self.problem)
        foot.addWidget(self.ok_and_cancel("Save" if self._given else "Add the world"))
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addWidget(OneLine(f"At {self._where}. Only the UWP is needed.", tone=Tone.QUIET))
        layout.addSpacing(4)
        layout.addLayout(sides, stretch=1)
        layout.addLayout(foot)
        self.survey.toggled.connect(self._fit_fields)
        self.resize(theme().px(820), _usual_height())

    def _fit_fields(self, is_open: bool) -> None:
        extra = self.survey.content.sizeHint().height() if is_open else 0
        # The least height for the open fold would otherwise hold until the next layout.
        self.setMinimumHeight(_usual_height())
        self.resize(self.width(), _usual_height() + extra)

    def _grid(self, lines: Sequence[Sequence[Field]]) -> QWidget:
        holder = QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(10)
        for across in range(len(lines[0])):
            grid.setColumnStretch(across, 1)
        for down, line in enumerate(lines):
            for field in dict.fromkeys(line):
                grid.addWidget(
                    self._captioned(field), down, line.index(field), 1, line.count(field)
                )
        return holder

    def _captioned(self, field: Field) -> QWidget:
        box, (label, example) = self.fields[field], _FIELDS[field]
        box.setAccessibleName(label)
        box.setPlaceholderText(example)
        box.setToolTip(_TIPS.get(field, ""))
        box.setMaxLength(_LONGEST)
        box.textChanged.connect(self._follow_typing)
        return captioned(label, box)

    def _show(self, world: World) -> None:
        cells = world_cells(world)
        for field, box in self.fields.items():
            with QSignalBlocker(box):
                box.setText(cells[field])
            box.setCursorPosition(0)
        self._follow_typing()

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
        self.ok_button.setEnabled(world is not None and not is_begun)
        self.codes.setEnabled(self.ok_button.isEnabled() and "?" not in uwp)
        self._invitation.setVisible(not uwp)
        self.words.setVisible(bool(uwp))
        if world:
            self.words.show_facts(spell_out(self._sector, world))

    def _roll(self) -> None:
        rolled = rolled_world(self._hex, self._rng.getrandbits(32))
        name = self.fields[Field.NAME].text()
        if name in {"", self._rolled_name}:
            name = self._rolled_name = rolled.name
        self._show(rolled._replace(name=name, allegiance=self.fields[Field.ALLEGIANCE].text()))

    def _work_out_codes(self) -> None:
        self.fields[Field.REMARKS].setText(" ".join(reworked_remarks(self._typed())))


def _usual_height() -> int:
    """With the fold closed. The margins do not grow with the text."""
    return theme().px(330) + 150
