"""The list of keyboard shortcuts, made from the commands that have them."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from misjump.ui.kit.background import SlicedWork
from misjump.ui.kit.cards import Card
from misjump.ui.kit.chips import Chip, Tag
from misjump.ui.kit.commands import MENU_ORDER, Command, without_mnemonic
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.keys import spelt
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.kit.theme import GAP, Size, theme

_COLUMN_WIDTH = 435
_SLICE_SECONDS = 0.005
_STEADY_NAMES = {"undo": "Undo", "redo": "Redo"}
"""In the menu these go on to name the step."""
Keys = dict[str, list[str]]
"""By the command's name."""


class Shortcuts(Dialog):
    """A card for each menu."""

    def __init__(self, parent: QWidget, commands: Sequence[Command]) -> None:
        super().__init__("Keyboard shortcuts", parent, is_kept=True)
        menus = {name: _keys_in(name, commands) for name in map(without_mnemonic, MENU_ORDER)}
        self.menus = {name: keys for name, keys in menus.items() if keys}
        page = QWidget()
        area = scrolling(page)
        area.setAccessibleName("Keyboard shortcuts")
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        hint = Hint("The manual has the keys that work inside the map and the panels.")
        layout = QVBoxLayout(self)
        layout.addWidget(area, stretch=1)
        layout.addLayout(row(hint, self.close_only(), stretch=hint))
        column = theme().px(_COLUMN_WIDTH)
        self._columns = 3 if parent.width() > 3 * column else 2
        self.resize_within_window(self._columns * column, theme().px(780))
        SlicedWork(self).start(self._add_cards(page), area.update, slice_seconds=_SLICE_SECONDS)

    def _add_cards(self, page: QWidget) -> Iterator[None]:
        beside = QHBoxLayout(page)
        beside.setContentsMargins(0, 0, 4, 0)
        columns, lines = [QVBoxLayout() for _ in range(self._columns)], [0] * self._columns
        for each in columns:
            each.setSpacing(GAP)
            each.addStretch()
            beside.addLayout(each, stretch=1)
        beside.setSpacing(GAP)
        for name, keys in self.menus.items():
            shortest = lines.index(min(lines))
            columns[shortest].insertWidget(columns[shortest].count() - 1, _card(name, keys))
            lines[shortest] += len(keys) + 2
            yield


def _card(menu: str, keys: Keys) -> Card:
    card = Card(OneLine(menu, Size.HEADING, bold=True))
    card.body.setSpacing(5)
    for name, spellings in keys.items():
        label = OneLine(name)
        chips = (Chip(Tag(each)) for each in spellings)
        card.body.addLayout(row(label, *chips, stretch=label, gap=4))
    return card


def _keys_in(menu: str, commands: Sequence[Command]) -> Keys:
    return {
        _name(command): spellings
        for command in sorted(commands, key=lambda command: command.group)
        if command.menu.split("/")[0] == menu
        and (spellings := list(filter(None, map(spelt, command.keys))))
    }


def _name(command: Command) -> str:
    text = _STEADY_NAMES.get(command.id) or command.current_text()
    return without_mnemonic(" › ".join([*command.menu.split("/")[1:], text])).removesuffix("…")
