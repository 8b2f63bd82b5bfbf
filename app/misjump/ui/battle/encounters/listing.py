"""The campaign's encounters: a list to add to, copy, edit, delete, try and fight."""

from collections.abc import Callable
from html import escape
from random import Random

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QListWidget,
    QPushButton,
    QTextBrowser,
    QWidget,
)

from misjump.campaign.edits.battle import begin_battle
from misjump.campaign.edits.encounters import copy_encounter, remove_encounter
from misjump.errors import BadInputError
from misjump.prep.trials import opening
from misjump.rules.combat.encounter import Encounter
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.words import sentence
from misjump.ui.battle.encounters.editor import EncounterEditor
from misjump.ui.battle.encounters.trial import TrialDialog
from misjump.ui.battle.encounters.wording import described
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import Hint, Problem
from misjump.ui.session import Session


class EncounterList(QDialog):
    """Not modal, so that Undo and the crew's roles stay within reach."""

    def __init__(self, session: Session, rules: CombatRules, rng: Random, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Encounters")
        self.resize(860, 500)
        self._session = session
        self._rules = rules
        self._rng = rng
        self._listed: tuple[Encounter, ...] = ()
        self.names = QListWidget()
        self.names.setAccessibleName("Encounters")
        self.about = QTextBrowser()
        self.about.setAccessibleName("The chosen encounter")
        self.about.setPlaceholderText("Nothing is prepared yet. Add an encounter to begin.")
        self.problem = Problem()
        self.add = Button("&Add…", lambda: self._open_editor(None))
        self.copy = self._button("&Copy", self._copy)
        self.delete = self._button("&Delete", self._delete)
        self.edit = self._button("&Edit…", self._open_editor)
        self.try_ = self._button("&Try this encounter", self._try)
        self.fight = self._button("&Fight", self._fight)
        self._wanted = self.edit
        self._lay_out()
        self.names.currentRowChanged.connect(self._show_chosen)
        self.names.itemDoubleClicked.connect(self._do_wanted)
        session.campaign_changed.connect(self._refresh)
        self._refresh()
        self._show_chosen()

    def offer(self, wanted: QPushButton) -> None:
        """Comes forward, with Enter and a double click standing for that button."""
        self._wanted = wanted
        self._show_chosen()
        self.show()
        self.raise_()
        self.activateWindow()
        self.names.setFocus()

    def _button(self, text: str, act: Callable[[Encounter], None]) -> QPushButton:
        def clicked() -> None:
            try:
                act(self._listed[self.names.currentRow()])
            except BadInputError as error:
                self.problem.show_text(f"{sentence(str(error)).removesuffix('.')}.")

        return Button(text, clicked)

    def _lay_out(self) -> None:
        edition = Hint(f"Rules: {self._rules.edition}")
        actions = row(self.edit, self.try_, self.fight)
        actions.addStretch()
        actions.addWidget(Button("Close", self.reject))
        layout = QGridLayout(self)
        layout.addWidget(self.names, 0, 0)
        layout.addWidget(self.about, 0, 1)
        layout.addWidget(self.problem, 1, 0, 1, 2)
        layout.addLayout(row(self.add, self.copy, self.delete), 2, 0)
        layout.addLayout(actions, 2, 1)
        layout.addWidget(edition, 3, 0, 1, 2)
        layout.setColumnStretch(0, 1)
        layout.setColumnStretch(1, 2)

    def _refresh(self) -> None:
        """Whatever is new or changed becomes the chosen one."""
        before, self._listed = self._listed, self._session.campaign.encounters
        self.problem.show_text("")
        if self._listed is before:
            return
        fresh = (place for place, each in enumerate(self._listed) if each not in before)
        chosen = next(fresh, min(self.names.currentRow(), len(self._listed) - 1))
        with QSignalBlocker(self.names):
            self.names.clear()
            self.names.addItems([each.name for each in self._listed])
            self.names.setCurrentRow(chosen)
        self._show_chosen()

    def _show_chosen(self) -> None:
        for each in (self.copy, self.delete, self.edit, self.try_, self.fight):
            each.setEnabled(bool(self._listed))
        (self._wanted if self._listed else self.add).setDefault(True)
        self.problem.show_text("")
        self.about.setHtml(_html(self._listed[self.names.currentRow()]) if self._listed else "")

    def _do_wanted(self) -> None:
        self._wanted.click()

    def _open_editor(self, encounter: Encounter | None) -> None:
        EncounterEditor(self._session, self._rules, encounter, self).open()

    def _copy(self, encounter: Encounter) -> None:
        self._session.do(copy_encounter(self._session.campaign, encounter))

    def _delete(self, encounter: Encounter) -> None:
        self._session.do(remove_encounter(self._session.campaign, encounter))
        self._session.announced.emit(
            f"Deleted {encounter.name}. Undo, in the Edit menu, restores it."
        )

    def _try(self, encounter: Encounter) -> None:
        battle = opening(self._rules, self._session.campaign, encounter)
        TrialDialog(battle, self._rng, self).open()

    def _fight(self, encounter: Encounter) -> None:
        edit = begin_battle(self._session.campaign, encounter, self._rng)
        self.accept()
        self._session.do(edit)


def _html(encounter: Encounter) -> str:
    notes = "<br>".join(map(escape, encounter.notes.splitlines()))
    ships = (
        f"<p><b>{escape(name)}</b><br>{'<br>'.join(map(escape, lines))}</p>"
        for name, lines in described(encounter)
    )
    return f"<h3>{escape(encounter.name)}</h3>{notes and f'<p>{notes}</p>'}{''.join(ships)}"
