"""Fields that the ship editor and the catching-up dialog share."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit, QWidget

from misjump.campaign.format.values import MOST_COUNT
from misjump.errors import BadInputError
from misjump.rules.calendar import Date
from misjump.rules.ship import Ship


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


def line(name: str, text: str, placeholder: str = "") -> QLineEdit:
    field = QLineEdit(text)
    field.setAccessibleName(name)
    field.setPlaceholderText(placeholder)
    return field


def typed_date(field: QLineEdit) -> Date:
    try:
        return Date.parse(field.text())
    except BadInputError as error:
        raise BadInputError(f"{field.accessibleName()}: {error}.") from error


def tab_stops(container: QWidget) -> list[QWidget]:
    """The controls inside it, in the order that Tab reaches them."""
    stops, widget = [], container.nextInFocusChain()
    while widget is not None and widget is not container:
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if takes_tab and container.isAncestorOf(widget):
            stops.append(widget)
        widget = widget.nextInFocusChain()
    return stops


def tab_from(previous: QWidget, container: QWidget) -> None:
    """Qt puts whatever is added to an open dialog last, after OK and Cancel."""
    for first, second in pairwise((previous, *tab_stops(container))):
        QWidget.setTabOrder(first, second)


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
