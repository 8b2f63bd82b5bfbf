"""A long form is cut into cards, each with a heading over its fields."""

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import form, row
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import GAP, theme

_WIDEST_LABEL = 210


class FormCard(Card):
    """Put in its place before it is filled: Qt styles a widget afresh for each new ancestor."""

    def __init__(self, title: str, place: QBoxLayout, stretch: int = 0) -> None:
        super().__init__(OneLine(title, bold=True))
        place.addWidget(self, stretch)
        self.rows = form()
        self.rows.setVerticalSpacing(6)
        self.rows.setHorizontalSpacing(12)
        self.body.addLayout(self.rows)
        self.body.addStretch()

    def add(self, *fields: QWidget) -> None:
        """Each is labelled with its accessible name. A tick box lines up under the fields."""
        for field in fields:
            if isinstance(field, QCheckBox):
                self.rows.addRow("", field)
            else:
                self.rows.addRow(field_label(field), field)


def field_label(field: QWidget) -> OneLine:
    """Its accessible name, which may be a name that the user typed."""
    label = OneLine(field.accessibleName())
    label.setMaximumWidth(theme().px(_WIDEST_LABEL))
    label.setMinimumHeight(theme().px(32))
    return label


def labelled_row(*fields: QWidget) -> QHBoxLayout:
    """Side by side, each after its label."""
    across = row()
    for field in fields:
        across.addWidget(field_label(field))
        across.addWidget(field)
        across.addSpacing(GAP)
    across.addStretch()
    return across


def card_row(sheet: QWidget) -> QHBoxLayout:
    """For cards side by side, of one height, at the top of ``sheet``."""
    across, down = QHBoxLayout(), QVBoxLayout(sheet)
    across.setSpacing(GAP + 2)
    down.setContentsMargins(0, 0, 0, 0)
    down.addLayout(across)
    down.addStretch(1)
    return across
