"""Buttons no wider than their words, for rows that have little room."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from misjump.rules.hexes import Hex
from misjump.ui.kit.buttons import Button
from misjump.ui.map.prepare.picking import MapPicker


def small_button(text: str, clicked: Callable[[], object], tip: str) -> QPushButton:
    made = Button(text, clicked, tip)
    made.setAccessibleName(tip)
    made.setFixedWidth(made.fontMetrics().horizontalAdvance(text) + 18)
    return made


def pick_button(picker: MapPicker, what: str, take: Callable[[Hex], object]) -> QPushButton:
    return small_button(
        "Pick", lambda: picker.pick_one(f"Click {what}.", take), f"Pick {what} on the map"
    )
