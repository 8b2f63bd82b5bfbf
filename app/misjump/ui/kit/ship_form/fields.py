"""Fields that the ship editor and the catching-up dialog share."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit

from misjump.errors import BadInputError
from misjump.fields import MOST_COUNT
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.rules.calendar import Date
from misjump.rules.ship import Ship
from misjump.rules.upkeep import Fittings, endurance_words, fittings
from misjump.ui.kit.controls import IgnoresWheel, Number, line, row
from misjump.ui.kit.form_card import FormCard, field_label
from misjump.ui.kit.labels import Hint
from misjump.ui.kit.theme import Size

_NOT_GIVEN = -1
_MOST_BERTHS = 99_999


class Tons(IgnoresWheel, QDoubleSpinBox):
    """To the kilogram, without trailing zeroes."""

    def __init__(self, name: str, value: float, rate: str = "") -> None:
        super().__init__()
        self._rate = rate
        self.setAccessibleName(name)
        self.setDecimals(3)
        self.setRange(0, MOST_COUNT)
        self.setValue(value)
        self.word_unit()
        self.valueChanged.connect(self.word_unit)

    def word_unit(self) -> None:
        suffix = f" {'ton' if self.value() == 1 else 'tons'} {self._rate}".rstrip()
        if suffix != self.suffix():
            self.setSuffix(suffix)

    def textFromValue(self, value: float) -> str:
        return super().textFromValue(value).rstrip("0").removesuffix(self.locale().decimalPoint())


def typed_date(field: QLineEdit) -> Date:
    try:
        return Date.parse(field.text())
    except BadInputError as error:
        raise BadInputError(f"{field.accessibleName()}: {error}.") from error


class UpkeepFields:
    """The fuel aboard and the last maintenance, as rows of someone else's form."""

    def __init__(self, ship: Ship, layout: QFormLayout) -> None:
        self.fuel = Tons("Fuel aboard", ship.fuel)
        self.unrefined = Tons("Unrefined fuel", ship.unrefined_fuel)
        done = ship.maintained.with_time if ship.maintained else ""
        self.maintained = line("Last maintenance", done, "Not counted")
        layout.addRow("&Fuel aboard", self.fuel)
        layout.addRow("Of it, &unrefined", self.unrefined)
        layout.addRow("&Last maintenance", self.maintained)

    def applied_to(self, ship: Ship) -> Ship:
        return replace(
            ship,
            fuel=self.fuel.value(),
            unrefined_fuel=min(self.fuel.value(), self.unrefined.value()),
            maintained=typed_date(self.maintained) if self.maintained.text().strip() else None,
        )


class FittingsFields:
    """The plant and the berths. One that the ship does not give shows what stands in for it,
    and stays ungiven until it is changed."""

    def __init__(self, ship: Ship, card: FormCard) -> None:
        self._given = ship
        self.plant = Tons("Plant burns", 0, "a week")
        self.plant.setSingleStep(0.25)
        self.endurance = Hint(size=Size.CAPTION)
        self.staterooms = Number("Staterooms", _NOT_GIVEN, MOST_COUNT)
        self.staterooms.setSpecialValueText("One for each aboard")
        self.low_berths = Number("Low berths", 0, _MOST_BERTHS)
        self.emergency_berths = Number("Emergency berths", 0, _MOST_BERTHS)
        card.add(self.plant)
        card.rows.addRow("", self.endurance)
        card.add(self.staterooms)
        self.emergency_berths.setSuffix(" emergency")
        berths = row(self.low_berths, self.emergency_berths)
        berths.setStretch(0, 2)
        berths.setStretch(1, 3)
        card.rows.addRow(field_label(self.low_berths), berths)
        self.follow(ship)
        self.plant.valueChanged.connect(lambda tons: self._give(plant_fuel=tons))
        self.staterooms.valueChanged.connect(
            lambda rooms: self._give(staterooms=None if rooms == _NOT_GIVEN else rooms)
        )
        self.low_berths.valueChanged.connect(lambda count: self._give(low_berths=count))
        self.emergency_berths.valueChanged.connect(lambda count: self._give(emergency_berths=count))

    def follow(self, ship: Ship) -> None:
        """With the rest of the ship as the form now has it."""
        rules, ship = load_upkeep_rules(), self.applied_to(ship)
        has = fittings(rules, ship)
        if ship.plant_fuel is None or not self.plant.hasFocus():
            with QSignalBlocker(self.plant):
                self.plant.setValue(has.plant_fuel)
            self.plant.word_unit()
        self.staterooms.show_value(_NOT_GIVEN if has.staterooms is None else has.staterooms)
        self.low_berths.show_value(has.low_berths)
        self.emergency_berths.show_value(has.emergency_berths)
        headline, detail = endurance_words(rules, ship)
        self.endurance.setText(headline)
        self.endurance.setToolTip(detail)

    def applied_to(self, ship: Ship) -> Ship:
        return replace(ship, **{name: getattr(self._given, name) for name in Fittings._fields})

    def _give(self, **figure: Any) -> None:
        self._given = replace(self._given, **figure)
