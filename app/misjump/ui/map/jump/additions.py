"""How other parts of the map put their own panels and cards in the wizard's column."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtWidgets import QVBoxLayout, QWidget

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


class AdditionColumn(QWidget):
    """Those of one slot. With none to show, it takes no room."""

    def __init__(self) -> None:
        super().__init__()
        self._additions: list[Addition] = []
        self._built: dict[Addition, QWidget] = {}
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, GAP // 2)
        self._layout.setSpacing(GAP)
        self.hide()

    def add(self, addition: Addition) -> None:
        self._additions = sorted([*self._additions, addition], key=lambda each: each.order)

    def applying(self) -> list[Addition]:
        found = (each for each in self._additions if each.applies())
        return sorted(found, key=lambda each: not each.leads())

    def show_only(self, wanted: Sequence[Addition]) -> None:
        for place, addition in enumerate(wanted):
            if addition not in self._built:
                self._built[addition] = addition.build()
            if self._layout.indexOf(widget := self._built[addition]) != place:
                self._layout.removeWidget(widget)
                self._layout.insertWidget(place, widget)
        for addition, widget in self._built.items():
            widget.setVisible(addition in wanted)
        self.setVisible(bool(wanted))
