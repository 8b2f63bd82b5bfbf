"""The list of keyboard shortcuts, made from the commands that have them."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from misjump.ui.kit.commands import MENU_ORDER, Command
from misjump.ui.kit.keys import spelt
from misjump.ui.kit.labels import Hint


class Shortcuts(QDialog):
    def __init__(self, parent: QWidget, commands: Sequence[Command]) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Keyboard shortcuts")
        self.resize(560, 640)
        self.table = QTreeWidget()
        self.table.setAccessibleName("Keyboard shortcuts")
        self.table.setHeaderLabels(["Command", "Keys"])
        self.table.setAlternatingRowColors(True)
        for title in MENU_ORDER:
            self._add_menu(_plain(title), commands)
        self.table.expandAll()
        self.table.resizeColumnToContents(0)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table)
        layout.addWidget(Hint("The manual has the keys that work inside the map and the panels."))

    def _add_menu(self, name: str, commands: Sequence[Command]) -> None:
        rows = [
            QTreeWidgetItem([_name(command), keys])
            for command in sorted(commands, key=lambda command: command.group)
            if command.menu.split("/")[0] == name
            and (keys := "  or  ".join(map(spelt, command.keys)))
        ]
        if rows:
            menu = QTreeWidgetItem(self.table, [name])
            font = menu.font(0)
            font.setBold(True)
            menu.setFont(0, font)
            menu.addChildren(rows)


def _name(command: Command) -> str:
    text = command.current_text()
    return _plain(" › ".join([*command.menu.split("/")[1:], text])).removesuffix("…")


def _plain(text: str) -> str:
    return re.sub(r"&(.)", r"\1", text)
