"""The card of places to fly to in a system, with the time to each."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from misjump.campaign.destinations import Destination, destinations
from misjump.campaign.flights import InSystem
from misjump.rules.ship import Ship
from misjump.rules.words import duration, short_duration
from misjump.ui.kit.cards import Card
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.map.row_list import Row, RowList


class _Places(RowList[Destination]):
    FIGURES_LEAD = True

    def __init__(self) -> None:
        super().__init__("Places to fly to")
        self.power_minutes = 0.0
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self.open_chosen)
        theme().changed.connect(self.fit)

    def row_at(self, at: int) -> Row:
        place = self.rows[at]
        if place.minutes is None:
            return Row(place.name, "Out of reach", place.detail)
        remark = "Outlasts the power" if place.minutes > self.power_minutes else ""
        tip = f"{place.name}: {duration(place.minutes)}"
        return Row(place.name, short_duration(place.minutes), place.detail, remark, Tone.HARM, tip)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has flown, and another place is under the pointer by now."""

    def fit(self) -> None:
        self.setFixedHeight(len(self.rows) * self.verticalHeader().defaultSectionSize())


class FlyToCard(Card):
    """A click or Enter on a row opens it. One that is only to be read takes neither."""

    def __init__(self, is_live: bool) -> None:
        super().__init__()
        self.heading = OneLine(size=Size.HEADING, bold=True)
        self.places = _Places()
        self.note = Hint(size=Size.CAPTION)
        # The rows have a margin of their own, for their highlight.
        self.body.setContentsMargins(6, 10, 6, 6)
        self.body.setSpacing(4)
        for part in (self.heading, self.places, self.note):
            self.body.addWidget(part)
        for label in (self.heading, self.note):
            label.setContentsMargins(6, 0, 6, 2)
        self.places.setEnabled(is_live)
        if is_live:
            self.places.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_places(
        self, here: InSystem, ship: Ship | None, power_minutes: float, note: str = ""
    ) -> None:
        how = "Tow" if here.is_towed else "Fly"
        self.heading.setText(f"{how} to, at Thrust {here.thrust}" if here.thrust else "No thrust")
        if not here.thrust:
            note = "No port here has a tug. Repair the ship, or jump from where it lies."
        elif here.is_towed:
            note = note or "The ship has no thrust of its own, so the port sends a tug."
        self.note.show_text(note)
        self.places.power_minutes = math.inf if here.is_towed else power_minutes
        if (found := destinations(here, ship)) != self.places.rows:
            self.places.show_unchosen(found)
        self.places.fit()
        self.places.viewport().update()
