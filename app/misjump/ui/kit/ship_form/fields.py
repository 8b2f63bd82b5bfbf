"""Fields that the ship editor and the catching-up dialog share."""

from dataclasses import replace

from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit

from misjump.errors import BadInputError
from misjump.fields import MOST_COUNT
from misjump.rules.calendar import Date
from misjump.rules.ship import Ship
from misjump.ui.kit.controls import line


class Tons(QDoubleSpinBox):
    """To the kilogram, without trailing zeroes."""

    def __init__(self, name: str, value: float) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setDecimals(3)
        self.setRange(0, MOST_COUNT)
        self.setSuffix(" tons")
        self.setValue(value)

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
