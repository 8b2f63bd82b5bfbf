"""A ship in the import preview: her figures, where she goes, and the form that corrects her."""

from collections import Counter
from dataclasses import fields

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.encounters import free_encounter_name
from misjump.campaign.sheets.intake import Destination, ToCrew
from misjump.campaign.sheets.ship_sheet import ShipSheet
from misjump.errors import BadInputError
from misjump.rules.ship import Mount, Ship
from misjump.rules.words import counted, sentence, signed
from misjump.ui.files.importing.details import Detail
from misjump.ui.files.importing.entries import ShipEntry
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import Picker, captioned, row
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import OneLine, Problem
from misjump.ui.kit.ship_form.form import ShipForm
from misjump.ui.kit.theme import Size, theme

_FIGURES = ("Tons", "Jump", "Thrust", "Armour", "Fuel")
_KEPT = "She keeps her place, damage and gunners."
_MOST_MOUNT_KINDS = 8


class ShipDetail(Detail):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self.title = OneLine(size=Size.HEADING, bold=True)
        self.correct = Button("C&orrect…", self._open_form, "Change her name or any figure")
        self.to = Picker[Destination]("Where she goes")
        self.figures = {name: OneLine(size=Size.HEADING, bold=True) for name in _FIGURES}
        self.fittings = Chips()
        grid = QGridLayout()
        for place, (name, figure) in enumerate(self.figures.items()):
            grid.addWidget(captioned(name, figure), 0, place)
        self.body.addLayout(row(self.title, self.correct, stretch=self.title))
        self.body.addLayout(grid)
        for part in (
            self.fittings,
            captioned("Goes to", self.to),
            self.assumed,
            self.state,
            self.left_out,
        ):
            self.body.addWidget(part)
        self.body.addStretch(1)
        self.to.picked.connect(self._follow_destination)

    def show_entry(self, entry: ShipEntry) -> None:
        self._entry, campaign = entry, self._campaign
        is_theirs = entry.sheet.name.casefold() == campaign.aboard.casefold()
        aboard = "The crew, who are aboard her" if is_theirs else "The crew, who board her"
        choices: list[tuple[str, Destination]] = [(aboard, ToCrew.BOARDED)]
        if not is_theirs:
            choices.append(("The crew, as another of their ships", ToCrew.BESIDE))
        names = [each.name for each in campaign.encounters]
        is_new = isinstance(entry.to, str) and entry.to not in names
        fresh = entry.to if is_new else free_encounter_name(campaign, entry.sheet.name)
        choices += [("A new encounter, as an enemy", fresh)]
        choices += [(f"The encounter {name}", name) for name in names]
        self.to.offer(choices)
        self.to.show_value(entry.to)
        ship, notes = entry.built(campaign)
        self.title.setText(ship.name)
        fuel = f"{ship.fuel:g} of {ship.tank:g} t"
        values = f"{ship.tons:,}", ship.jump, ship.thrust, ship.armour, fuel
        for figure, value in zip(self.figures.values(), values, strict=True):
            figure.setText(str(value))
        self.fittings.show_tags(_tags(ship))
        self.show_notes(notes, entry.source.notes)
        self.show_changes(entry.changes(campaign), _KEPT)

    def _follow_destination(self) -> None:
        self._entry.to = self.to.value()
        self.show_entry(self._entry)
        self.changed.emit()

    def _open_form(self) -> None:
        self.form = _Correction(self._entry, self._entry.built(self._campaign)[0], self)
        self.form.accepted.connect(self._follow_destination)
        self.form.open()


class _Correction(Dialog):
    def __init__(self, entry: ShipEntry, ship: Ship, parent: QWidget) -> None:
        super().__init__(f"Correct {ship.name}", parent)
        self.resize(theme().px(920), min(660, theme().px(640)))
        self._entry = entry
        self.figures, self.problem = ShipForm(ship, self), Problem()
        layout = QVBoxLayout(self)
        layout.addWidget(self.figures, stretch=1)
        layout.addWidget(self.problem)
        layout.addWidget(self.ok_and_cancel("Use these figures"))

    def accept(self) -> None:
        try:
            ship = self.figures.ship()
        except BadInputError as error:
            self.problem.show_text(sentence(str(error)))
            return
        keys = (each.name for each in fields(Ship) if each.name not in ("name", "position", "spot"))
        self._entry.sheet = ShipSheet(ship.name.strip(), {key: getattr(ship, key) for key in keys})
        super().accept()


def _tags(ship: Ship) -> list[Tag]:
    mounts = Counter(map(_mount_words, ship.mounts)).most_common(_MOST_MOUNT_KINDS)
    rooms = (ship.staterooms, "stateroom"), (ship.low_berths, "low berth")
    others = (
        *(f"{count} {kind}" for kind, count in ship.magazine.items()),
        *ship.screens,
        *(counted(count, unit) for count, unit in rooms if count),
        "scoops" if ship.scoops else "",
        f"processors {ship.processors:g} t" if ship.processors else "",
        f"plant {ship.plant_fuel:g} t a week" if ship.plant_fuel else "",
        f"sensors {signed(ship.sensors_dm)}" if ship.sensors_dm else "",
    )
    return [
        *([Tag(ship.design, icon="ship")] if ship.design else []),
        *(Tag(f"{count} × {words}", icon="target") for words, count in mounts),
        *(Tag(sentence(words)) for words in others if words),
    ]


def _mount_words(mount: Mount) -> str:
    held = Counter(mount.weapons).items()
    weapons = ", ".join(counted(count, each) if count > 1 else each for each, count in held)
    return f"{mount.kind}: {weapons}" if weapons else f"empty {mount.kind}"
