"""The dialog in which the referee has the last word on a battle's numbers."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QStackedWidget, QWidget

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.battle import answer_battle
from misjump.errors import BadInputError
from misjump.rules.combat.answers import Ruling, SetSalvo, SetStatus
from misjump.rules.combat.battle import Battle, apply
from misjump.rules.combat.vessel import Status
from misjump.rules.words import counted, sentence
from misjump.ui.battle.overrule_pages import Page, subjects
from misjump.ui.kit.cards import Rule
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.dialogs import Subtitle
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.tab_order import tab_from
from misjump.ui.kit.theme import MARGIN, theme
from misjump.ui.session import Session


class OverruleDialog(EditDialog):
    def __init__(self, session: Session, battle: Battle, parent: QWidget) -> None:
        super().__init__(session, "Overrule", parent, "Make the changes")
        self.resize(min(1340, theme().px(1120)), min(700, theme().px(600)))
        self._battle = battle
        self._subjects = list(subjects(battle))
        self._pages: dict[int, Page] = {}
        """By row. Each is built when it is first chosen."""
        self._stack = stack = QStackedWidget()
        self.subjects = QListWidget()
        self.subjects.setAccessibleName("What to overrule")
        self.subjects.setProperty("kind", "bare")
        self.subjects.setFixedWidth(theme().px(230))
        self.subjects.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.subjects.addItems([" " * 4 * each.is_crew + each.title for each in self._subjects])
        columns = self.subjects, Rule(upright=True), stack
        self.body.addWidget(
            Subtitle("Change as many as you like. They are logged, and undo as one.")
        )
        self.body.addLayout(row(*columns, stretch=stack, gap=MARGIN), stretch=1)
        self.subjects.currentRowChanged.connect(self._show_page)
        self.subjects.setCurrentRow(0)

    def edit(self) -> Edit:
        # A number still being typed counts once the focus has left it.
        self.subjects.setFocus()
        campaign = self.session.campaign
        rulings = [ruling for _, page in sorted(self._pages.items()) for ruling in page.rulings()]
        try:
            return _overruled(campaign, self._battle, rulings) if rulings else Edit("", campaign)
        except BadInputError as error:
            raise BadInputError(f"Nothing was changed. {sentence(str(error))}.") from error

    @property
    def page(self) -> Page:
        return self._pages[self.subjects.currentRow()]

    def _show_page(self, chosen: int) -> None:
        if chosen not in self._pages:
            self._pages[chosen] = page = self._subjects[chosen].build_page()
            self._stack.addWidget(scrolling(page))
            tab_from(self.subjects, page)
        self._stack.setCurrentIndex(list(self._pages).index(chosen))
        for place, page in self._pages.items():
            font = self.subjects.font()
            font.setBold(bool(page.rulings()))
            self.subjects.item(place).setFont(font)


def _overruled(campaign: Campaign, battle: Battle, rulings: Sequence[Ruling]) -> Edit:
    """The battle goes on only after the last, and one that would end it is kept until then."""
    *first, last = sorted(rulings, key=_precedence)
    for ruling in first:
        after = apply(battle, ruling)
        if after.ending:
            after, last = apply(battle, last), ruling
        if after.ending:
            raise BadInputError("more than one of these changes ends the battle; make only one")
        battle = after
    edit = answer_battle(replace(campaign, battle=battle), last)
    return Edit(f"Overrule {counted(len(rulings), 'figure')}", edit.campaign)


def _precedence(ruling: Ruling) -> int:
    """A salvo goes with its target, and a wreck must be mended before it can fight again."""
    if isinstance(ruling, SetStatus):
        return 2 if ruling.status is Status.FIGHTING else 3
    return 0 if isinstance(ruling, SetSalvo) else 1
