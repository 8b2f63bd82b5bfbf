"""Asks for a campaign's name, or for one of a list of files. Neither blocks; each calls back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QButtonGroup, QVBoxLayout, QWidget

from misjump.ui.kit.controls import column, line, scrolling
from misjump.ui.kit.dialogs import Dialog, Subtitle, Then
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.option_card import OptionCard
from misjump.ui.kit.theme import GAP, theme

_MOST_IN_SIGHT = 6


class RenameDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, rename: Callable[[str], object]) -> None:
        super().__init__("Rename the campaign", parent)
        self.name = line("The campaign's name", name, name)
        self.name.setMinimumWidth(theme().px(360))
        self.name.selectAll()
        layout = QVBoxLayout(self)
        layout.addWidget(self.name)
        layout.addWidget(self.ok_and_cancel("Rename"))
        self.accepted.connect(lambda: rename(" ".join(self.name.text().split()) or name))


class Choice(NamedTuple):
    title: str
    detail: str
    run: Then


class FileList(Dialog):
    """The first is chosen to begin with, and the arrows move among them."""

    def __init__(
        self, parent: QWidget, title: str, verb: str, choices: Sequence[Choice], hint: str = ""
    ) -> None:
        super().__init__(title, parent)
        self._choices = choices
        self.cards = [OptionCard("clock", each.title, each.detail) for each in choices]
        group = QButtonGroup(self)
        for card in self.cards:
            card.setCheckable(True)
            card.setToolTip(tooltip(card.detail))
            card.double_clicked.connect(self.accept)
            group.addButton(card)
        area = scrolling(column(*self.cards, gap=GAP))
        step = self.cards[0].sizeHint().height() + GAP
        area.setFixedHeight(min(len(choices), _MOST_IN_SIGHT) * step - GAP)
        area.setMinimumWidth(theme().px(560))
        layout = QVBoxLayout(self)
        if hint:
            layout.addWidget(Subtitle(hint))
        layout.addWidget(area)
        layout.addWidget(self.ok_and_cancel(verb))
        self.cards[0].setChecked(True)
        self.cards[0].setFocus()
        group.buttonClicked.connect(lambda card: area.ensureWidgetVisible(card, 0, 0))

    def show_details(self, details: Sequence[str]) -> None:
        for card, detail in zip(self.cards, details, strict=True):
            card.detail = detail
            card.setAccessibleDescription(detail)
            card.setToolTip(tooltip(detail))
            card.update()

    def accept(self) -> None:
        super().accept()
        self._choices[[card.isChecked() for card in self.cards].index(True)].run()
