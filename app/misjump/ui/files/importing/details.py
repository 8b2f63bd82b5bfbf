"""Beside the list: the chosen row in full, what was assumed, and the fields that correct it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QGridLayout,
    QPlainTextEdit,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from misjump.campaign.campaign import Campaign
from misjump.campaign.sheets.sheet import (
    LEFT_OUT,
    LONGEST_NAME,
    NAVIGATION_NOTE,
    BadLine,
    Sheet,
    may_navigate,
    tidy_name,
    with_navigation,
)
from misjump.campaign.sheets.skills import by_game, read_skills
from misjump.campaign.sheets.slips import corrections
from misjump.errors import BadInputError
from misjump.fields import MOST_COUNT
from misjump.rules.character import MOST_SCORE, NAVIGATION, Characteristic
from misjump.rules.words import sentence
from misjump.ui.files.importing.entries import BadEntry, PersonEntry, SectorEntry
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Fact
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import Number, captioned, column, line, row
from misjump.ui.kit.labels import Hint, OneLine, Problem, Text
from misjump.ui.kit.theme import GAP, Size, Tone, theme
from misjump.ui.kit.tokens import Face, Token

_MOST_OFFERS = 6
_KEPT = "They keep their wounds, posts, colour and portrait."
_WITHOUT = "Everything else can be imported without it."
_SECTORS = "Its preview opens next, where you can see its worlds and place it on the map."


class Detail(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(GAP + 2)
        self.assumed, self.state, self.left_out = Fact(), Fact(), Fact()

    def show_changes(self, changes: Sequence[str] | None, kept: str) -> None:
        """``changes`` is None for someone new."""
        if changes:
            self.state.show_fact("check", "What changes", "\n".join([*changes, kept]))
        else:
            self.state.show_fact("check", "Nothing changes", "The campaign has all this already.")
        self.state.setVisible(changes is not None)

    def show_notes(self, notes: Sequence[str], of_source: Sequence[str] = ()) -> None:
        assumed = [
            sentence(each if each.endswith("?") else f"{each}.")
            for each in notes
            if not each.startswith(LEFT_OUT)
        ]
        unused = [each.removeprefix(LEFT_OUT) for each in notes if each.startswith(LEFT_OUT)]
        self.assumed.show_fact("warning", "To check", "\n".join(assumed), Tone.WARNING)
        self.assumed.setVisible(bool(assumed))
        self.left_out.show_fact("hidden", "Left out", "\n".join([*unused, *of_source]))
        self.left_out.setVisible(bool(unused or of_source))


class PersonDetail(Detail):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._campaign = campaign
        self.token, self.name = Token(36), line("Name", "")
        self.name.setMaxLength(LONGEST_NAME)
        self.scores = {each: Number(each, 0, MOST_SCORE) for each in Characteristic}
        self.skills = text_box("Skills", 4)
        self.player, self.armour = line("Player", ""), Number("Armour", 0, MOST_COUNT)
        self.problem, self.navigation, self.corrections = Problem(), Chips(), Chips()
        figures = QGridLayout()
        figures.setSpacing(6)
        for place, (each, field) in enumerate(self.scores.items()):
            figures.addWidget(captioned(each, field), 0, place)
            figures.setColumnStretch(place, 1)
        for number in (*self.scores.values(), self.armour):
            number.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
            number.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            number.setKeyboardTracking(True)
        figures.addWidget(captioned("Skills", self.skills), 1, 0, 1, 6)
        figures.addWidget(captioned("Player", self.player), 2, 0, 1, 4)
        figures.addWidget(captioned("Armour", self.armour), 2, 4, 1, 2)
        self.body.addLayout(row(self.token, self.name, stretch=self.name, gap=10))
        self.body.addLayout(figures)
        for part in (
            self.problem,
            self.navigation,
            self.assumed,
            self.corrections,
            self.state,
            self.left_out,
        ):
            self.body.addWidget(part)
        self.body.addStretch(1)
        for text in (self.name, self.player):
            text.textEdited.connect(self._read)
        for number in (*self.scores.values(), self.armour):
            number.valueChanged.connect(self._read)
        self.skills.textChanged.connect(self._read)

    def show_entry(self, entry: PersonEntry) -> None:
        self._entry, entry.fault = entry, ""
        character = entry.recruit(self._campaign).character
        self.name.setText(entry.sheet.name)
        self.name.setCursorPosition(0)
        self.player.setText(character.player)
        self.armour.show_value(character.armour)
        for each, field in self.scores.items():
            field.show_value(character.full(each))
        self._listed = ", ".join(map(str, (*character.skills, *character.gurps_skills)))
        with QSignalBlocker(self.skills):
            self.skills.setPlainText(self._listed)

    def describe(self, face: Face) -> None:
        character, _, notes = self._entry.recruit(self._campaign)
        self.token.show_face(face)
        self.problem.show_text(sentence(self._entry.fault))
        self.show_changes(self._entry.changes(self._campaign), _KEPT)
        self.corrections.show_tags(
            Tag(words, Tone.ACCENT, partial(self._correct, sheet), is_offer=True)
            for words, sheet in islice(corrections(self._campaign, self._entry.sheet), _MOST_OFFERS)
        )
        self.corrections.setVisible(bool(self.corrections.chips))
        self.show_notes([n for n in notes if n != NAVIGATION_NOTE], self._entry.source.notes)
        is_jump = character.level(NAVIGATION) is not None
        ways = ("Navigation is taken for Astrogation", True), ("It is the ground skill", False)
        self.navigation.show_tags(
            Tag(
                text,
                Tone.WARNING if means_jump == is_jump else Tone.QUIET,
                self._flip_navigation if means_jump != is_jump else None,
                "In Mongoose's editions, Navigation is finding the way on a planet",
                "check" if means_jump == is_jump else "",
                is_offer=means_jump != is_jump,
            )
            for text, means_jump in (ways if may_navigate(character.skills) else ())
        )
        self.navigation.setVisible(bool(self.navigation.chips))

    def _flip_navigation(self) -> None:
        character = self._entry.recruit(self._campaign).character
        skills = with_navigation(
            character.skills, on_ground=character.level(NAVIGATION) is not None
        )
        self._correct(replace(self._entry.sheet, skills=skills, is_corrected=True))

    def _correct(self, sheet: Sheet) -> None:
        self._entry.sheet = sheet
        self.show_entry(self._entry)
        self.changed.emit()

    def _read(self) -> None:
        """Takes only what has been touched, so that the notes on the rest stay."""
        entry, sheet = self._entry, self._entry.sheet
        field = self.sender()
        try:
            sheet = replace(sheet, name=tidy_name(self.name.text()))
            if self.skills.toPlainText() != self._listed or sheet.is_corrected:
                (skills, notes), gurps = by_game(read_skills(self.skills.toPlainText()))
                sheet = replace(
                    sheet, skills=skills, gurps_skills=gurps, notes=notes, is_corrected=True
                )
        except BadInputError as error:
            entry.fault = str(error)
        else:
            entry.fault = ""
        scores = {each: one.value() for each, one in self.scores.items() if one is field}
        entry.sheet = replace(
            sheet,
            scores={**sheet.scores, **scores},
            player=self.player.text().strip() if field is self.player else sheet.player,
            armour=self.armour.value() if field is self.armour else sheet.armour,
        )
        self.changed.emit()


class BadDetail(Detail):
    """Of a line or a file that is neither a person nor a ship."""

    mended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title, self.cause = OneLine(size=Size.HEADING, bold=True), Text(tone=Tone.HARM)
        self.text = text_box("The line as it was written", 6)
        self.again = Button("&Read it again", self.mended.emit)
        self._mending = column(captioned("Correct it here", self.text), self.again, gap=GAP)
        self._rest = Hint()
        for part in (self.title, self.cause, self._mending, self._rest):
            self.body.addWidget(part)
        self.body.addStretch(1)

    def show_entry(self, entry: BadEntry | SectorEntry) -> None:
        bad = entry.bad if isinstance(entry, BadEntry) else BadLine(0, "")
        self.title.setText(entry.source.name + (f", line {bad.line}" if bad.line else ""))
        self.cause.show_text(sentence(bad.cause))
        self.text.setPlainText(bad.text)
        self._mending.setVisible(bool(bad.text))
        self._rest.setText(_WITHOUT if bad.cause else _SECTORS)


def text_box(name: str, lines: int) -> QPlainTextEdit:
    box = QPlainTextEdit(tabChangesFocus=True)
    box.setAccessibleName(name)
    box.setFixedHeight(theme().px(17 * lines + 14))
    return box
