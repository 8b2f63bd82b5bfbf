"""Lettered choices, each a button that holds its DMs and its chance."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from misjump.ui.battle.choices import Choice, Choices
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.labels import Hint, OneLine, Text, tooltip
from misjump.ui.kit.theme import Size

_COLUMNS = 4


class ChoiceList(QWidget):
    def __init__(self, choices: Choices, chosen: Callable[[Choice], None]) -> None:
        super().__init__()
        self.choices = choices
        self.buttons: dict[Choice, QPushButton] = {}
        self._chosen = chosen
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for group, members in groupby(choices.offered, lambda choice: choice.group):
            if not group:
                for choice in members:
                    layout.addWidget(self._button(choice))
                continue
            layout.addWidget(Text(group))
            grid = QGridLayout()
            for place, choice in enumerate(members):
                grid.addWidget(self._button(choice), *divmod(place, _COLUMNS))
            for column in range(_COLUMNS):
                grid.setColumnStretch(column, 1)
            layout.addLayout(grid)
        for reason in choices.impossible:
            layout.addWidget(Hint(reason))

    def _button(self, choice: Choice) -> QPushButton:
        is_usual = choice is self.choices.usual
        made = self.buttons[choice] = Button("", partial(self._chosen, choice))
        made.setAccessibleName(f"{choice.key} {choice.title}".strip())
        made.setAccessibleDescription(f"{choice.group or choice.detail} {choice.chance}")
        made.setToolTip(tooltip(f"{choice.title}\n{choice.detail}".strip()))
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(OneLine(choice.title + " ⏎" * is_usual, bold=is_usual))
        for line in choice.detail.splitlines():
            words.addWidget(OneLine(line))
        face = QHBoxLayout(made)
        face.setContentsMargins(6, 3, 4 if choice.group else 8, 3)
        face.addWidget(key_cap(choice.key))
        face.addLayout(words, stretch=1)
        if not choice.group:
            chance = Text(choice.chance, size=Size.HEADING, bold=True)
            chance.setWordWrap(False)
            face.addWidget(chance)
        made.setMinimumSize(QSize(60, face.sizeHint().height()))
        return made


def key_cap(key: str) -> Text:
    cap = Text(key, bold=True)
    cap.setFixedWidth(cap.fontMetrics().horizontalAdvance("W") + 2)
    return cap
