"""The map's context menu, gathered from the places."""

from collections.abc import Callable, Iterable
from typing import Protocol

from PySide6.QtWidgets import QMenu, QWidget

from misjump.rules.hexes import Hex
from misjump.ui.kit.controls import popup_menu
from misjump.ui.kit.labels import menu_text


class OffersAtHex(Protocol):
    def hex_commands(self, hex_: Hex) -> list[tuple[str, Callable[[], object]]]:
        """A text of the form ``Submenu/Text`` goes in a submenu."""


def hex_menu(parts: Iterable[OffersAtHex], hex_: Hex, parent: QWidget) -> QMenu:
    menu = popup_menu(parent)
    submenus = {"": menu}
    for part in parts:
        menu.addSeparator()
        for path, run in part.hex_commands(hex_):
            title, _, text = path.rpartition("/")
            if title not in submenus:
                submenus[title] = menu.addMenu(menu_text(title))
            submenus[title].addAction(menu_text(text), run)
    return menu
