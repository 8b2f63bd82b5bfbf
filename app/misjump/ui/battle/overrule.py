"""The dialog in which the referee has the last word on a battle's numbers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.battle import answer_battle
from misjump.errors import BadInputError
from misjump.rules.combat.answers import Ruling, SetSalvo, SetStatus
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.play import apply
from misjump.rules.combat.vessel import Status
from misjump.rules.words import counted, sentence
from misjump.ui.battle.overrule_pages import Page, Subject, subjects
from misjump.ui.kit.background import FIRST_PAINT_MS, SlicedWork
from misjump.ui.kit.cards import Rule
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.dialogs import Subtitle
from misjump.ui.kit.edit_dialog import EditDialog
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.lettering import paint_line
from misjump.ui.kit.painted_list import PaintedList
from misjump.ui.kit.theme import GAP, MARGIN, Size, theme
from misjump.ui.kit.tokens import Face, faces_of, paint_token
from misjump.ui.session import Session


class _Subjects(PaintedList[Subject]):
    def __init__(self, faces: Mapping[str, Face]) -> None:
        super().__init__("What to overrule", row_height=32)
        self._faces = faces
        self.changes: dict[int, int] = {}
        """How many, by row."""

    def row_words(self, row: int) -> str:
        count = self.changes.get(row)
        return self.rows[row].title + (f", {counted(count, 'change')}" if count else "")

    def paint_row(self, painter: QPainter, room: QRectF, row: int) -> None:
        subject, look = self.rows[row], theme()
        colours, side = look.colours, look.px(22)
        mark = QRectF(room.left() + GAP, room.center().y() - side / 2, side, side)
        if subject.icon:
            paint_icon(painter, subject.icon, mark.adjusted(3, 3, -3, -3), colours.quiet)
        else:
            face = self._faces.get(subject.title) if subject.is_ours else None
            paint_token(painter, mark, face or Face(subject.title))
        words = room.adjusted(side + 2 * GAP, 0, -GAP - 4, 0)
        if count := self.changes.get(row):
            font, right = look.font(Size.CAPTION, bold=True), Qt.AlignmentFlag.AlignRight
            paint_line(painter, words, str(count), font, colours.accent, right)
        paint_line(painter, words.adjusted(0, 0, -14, 0), subject.title, look.font(), colours.text)


class OverruleDialog(EditDialog):
    def __init__(self, session: Session, battle: Battle, parent: QWidget) -> None:
        super().__init__(session, "Overrule", parent, "Make the changes")
        self.resize(min(1340, theme().px(1120)), min(700, theme().px(600)))
        self._battle = battle
        self.pages: dict[int, Page] = {}
        """By row. Each is built when it is first chosen."""
        self._stack = stack = QStackedWidget()
        self.subjects = _Subjects(faces_of(session.campaign.crew))
        self.subjects.setFixedWidth(theme().px(260))
        self.subjects.show_rows(list(subjects(battle)))
        columns = self.subjects, Rule(upright=True), stack
        self.body.addWidget(
            Subtitle("Change as many as you like. They are logged, and undo as one.")
        )
        self.body.addLayout(row(*columns, stretch=stack, gap=MARGIN), stretch=1)
        self._turning = SlicedWork(self)
        self.subjects.picked.connect(self._turn)
        self._turn(FIRST_PAINT_MS)

    def edit(self) -> Edit:
        # A number still being typed counts once the focus has left it.
        self.subjects.setFocus()
        campaign = self.session.campaign
        rulings = [ruling for _, page in sorted(self.pages.items()) for ruling in page.rulings()]
        try:
            return _overruled(campaign, self._battle, rulings) if rulings else Edit("", campaign)
        except BadInputError as error:
            raise BadInputError(f"Nothing was changed. {sentence(str(error))}.") from error

    def _turn(self, delay_ms: int = 0) -> None:
        self._turning.start(self._showing_page(), self.update, slice_seconds=0, delay_ms=delay_ms)

    def _showing_page(self) -> Iterator[None]:
        """In steps, since a ship has dozens of fields to build, to style and to paint."""
        chosen = self.subjects.currentIndex().row()
        if chosen not in self.pages:
            page = self.subjects.rows[chosen].build_page()
            yield
            area = scrolling(page)
            yield
            self.pages[chosen] = page
            page.changed.connect(self._count_changes)
            self._stack.addWidget(area)
            yield
        self._stack.setCurrentIndex(list(self.pages).index(chosen))

    def _count_changes(self) -> None:
        self.subjects.changes = {at: len(page.rulings()) for at, page in self.pages.items()}
        self.subjects.viewport().update()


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
