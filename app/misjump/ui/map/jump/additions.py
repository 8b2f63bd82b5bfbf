"""How other parts of the map put their own panels and cards in the wizard's column."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.theme import GAP
from misjump.ui.map.jump.next_step import Step


class Slot(Enum):
    TOP = auto()
    """Above everything, at any stage of a jump."""
    BETWEEN_JUMPS = auto()
    """In place of the empty wizard, until a course that can be flown is plotted."""
    OUTCOME = auto()
    """Beneath the outcome, from the last roll until the players are shown where they are."""


class Addition(NamedTuple):
    slot: Slot
    applies: Callable[[], bool]
    """Asked after every change, so it must be quick."""
    build: Callable[[], QWidget]
    """Called when it first applies. The widget keeps itself up to date."""
    steps: Callable[[], Sequence[Step]] = tuple
    """For the wizard's foot, between jumps. Two fit, and each addition's first comes first.
    Three from the uppermost take the whole foot."""
    order: int = 50
    """The lowest is uppermost."""
    prompt: Callable[[], QWidget | None] = lambda: None
    """Between jumps: a card that must be answered first, in place of the foot's buttons."""
    leads: Callable[[], bool] = lambda: False
    """While it does, it is uppermost whatever its order."""
    title: str = ""
    """Those with a title are too tall to share the column: one is shown, under a switch."""
    fills_column: bool = False
    """While it is uppermost, none is shown beneath it."""


class AdditionColumn(QWidget):
    """Those of one slot. With none to show, it takes no room."""

    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._additions: list[Addition] = []
        self._built: dict[Addition, QWidget] = {}
        self.switches: dict[str, Button] = {}
        self._offered: list[str] = []
        self._chosen = ""
        self._switch, self._switch_row = QWidget(), row(gap=4)
        self._switch.setLayout(self._switch_row)
        self._layout = QVBoxLayout()
        self._layout.setSpacing(GAP)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, GAP // 2)
        whole.setSpacing(GAP // 2)
        whole.addWidget(self._switch)
        whole.addLayout(self._layout)
        self.hide()

    def add(self, addition: Addition) -> None:
        self._additions = sorted([*self._additions, addition], key=lambda each: each.order)

    def applying(self) -> list[Addition]:
        found = (each for each in self._additions if each.applies())
        ranked = sorted(found, key=lambda each: not each.leads())
        # The referee's choice holds until the ship's case changes.
        if (offered := [each.title for each in ranked if each.title]) != self._offered:
            self._offered, self._chosen = offered, ""
        return sorted(ranked, key=lambda each: not (each.title and each.title == self._chosen))

    def widget_of(self, addition: Addition) -> QWidget:
        if addition not in self._built:
            widget = self._built[addition] = addition.build()
            self._layout.addWidget(widget)
            widget.hide()
        return self._built[addition]

    def show_only(self, applying: Sequence[Addition]) -> None:
        titles = [each.title for each in applying if each.title]
        wanted = [each for each in applying if each.title not in titles[1:]]
        if wanted and wanted[0].fills_column:
            wanted = wanted[:1]
        self._show_switch(titles if titles[1:] else [])
        for place, addition in enumerate(wanted):
            if self._layout.indexOf(widget := self.widget_of(addition)) != place:
                self._layout.removeWidget(widget)
                self._layout.insertWidget(place, widget)
        for addition, widget in self._built.items():
            widget.setVisible(addition in wanted)
        self.setVisible(bool(wanted))

    def _show_switch(self, titles: list[str]) -> None:
        for title in (each.title for each in self._additions if each.title in titles):
            if title not in self.switches:
                button = self.switches[title] = Button(title, partial(self._choose, title))
                button.setCheckable(True)
                button.setProperty("segment", True)
                button.setProperty("small", True)
                self._switch_row.addWidget(button, stretch=1)
        for title, button in self.switches.items():
            button.setVisible(title in titles)
            button.setChecked(titles[:1] == [title])
        self._switch.setVisible(bool(titles))

    def _choose(self, title: str) -> None:
        self._chosen = title
        self.switched.emit()
