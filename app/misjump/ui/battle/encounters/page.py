"""The campaign's encounters: a list to add to, copy, edit, delete, try and fight."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.edits.battle import begin_battle
from misjump.campaign.edits.encounters import copy_encounter, remove_encounter
from misjump.errors import BadInputError
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.combat.encounter import Encounter
from misjump.rules.words import sentence
from misjump.ui.battle.encounters.ship_cards import ShipCards
from misjump.ui.battle.encounters.trials import TrialsBox
from misjump.ui.battle.encounters.wording import nearest_range, players_words, ship_names
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Invitation
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.kit.lettering import paint_line
from misjump.ui.kit.list_page import ListPage
from misjump.ui.kit.painted_list import PaintedList
from misjump.ui.kit.theme import GAP, MARGIN, Size, theme
from misjump.ui.session import Session

_LIST_WIDTH = 380
_ROW_HEIGHT = 76
_ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Down)


class _EncounterList(PaintedList[Encounter]):
    def row_words(self, row: int) -> str:
        encounter = self.rows[row]
        return f"{encounter.name}: {ship_names(encounter)}. {nearest_range(encounter)}"

    def paint_row(self, painter: QPainter, room: QRectF, row: int) -> None:
        encounter, look = self.rows[row], theme()
        colours, height, small = look.colours, look.px(18), look.font(12)
        top = room.center().y() - height * (1.5 if encounter.notes else 1)
        line = QRectF(room.left() + 10, top, room.width() - 24, height)
        band = nearest_range(encounter)
        paint_line(painter, line, band, small, colours.quiet, Qt.AlignmentFlag.AlignRight)
        title = line.adjusted(0, 0, -QFontMetricsF(small).horizontalAdvance(band) - GAP, 0)
        paint_line(painter, title, encounter.name, look.font(bold=True), colours.text)
        for text, ink in ((ship_names(encounter), colours.text), (encounter.notes, colours.quiet)):
            line.translate(0, height)
            paint_line(painter, line, text, small, ink)


class EncountersPage(ListPage):
    battle_wanted = Signal()
    """The one that is already being fought."""

    def __init__(self, session: Session, rng: Random, trials: TrialsBox, parent: QWidget) -> None:
        """The trials are built beforehand, so that no step of building takes long."""
        super().__init__("Encounters", _LIST_WIDTH, parent)
        self._session = session
        self._rng = rng
        self.listing = _EncounterList("Encounters", _ROW_HEIGHT)
        self.title = OneLine(size=Size.TITLE, bold=True)
        self.notes = Hint()
        self.ships = ShipCards()
        self.ours = Hint(size=Size.CAPTION)
        self.trials = trials
        self.add = Button("New…", partial(self.open_editor, None), icon="plus")
        self.edit = Button("Edit…", partial(self._attempt, self.open_editor), icon="pencil")
        self.copy = Button("Copy", partial(self._attempt, self._copy), icon="copy")
        self.delete = Button("Delete", partial(self._attempt, self._delete), icon="bin")
        self.start = Button("", partial(self._attempt, self._start), kind=Kind.PRIMARY)
        self.add_first = Button(
            "Prepare an encounter…", partial(self.open_editor, None), kind=Kind.PRIMARY
        )
        self._back = Button("Back to the battle", self.battle_wanted.emit)
        self.invitation = Invitation(
            "target",
            "No encounters yet",
            "Choose the other ships and their ranges, try the fight out, and start it.",
            self.add_first,
            self._back,
        )
        self.fill(self.listing, (self.add,), self._detail(), self.invitation)
        self.set_actions((self.edit, self.copy, self.delete), self.start)
        self.listing.picked.connect(self._show_chosen)
        self.listing.entered.connect(self.start.click)
        self.listing.doubleClicked.connect(self.edit.click)
        self.listing.delete_pressed.connect(self.delete.click)
        self.start.installEventFilter(self)
        self.trials.refused.connect(self._say_why_not)
        session.campaign_changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        campaign = self._session.campaign
        if campaign.encounters is not self.listing.rows:
            self.listing.show_rows(campaign.encounters)
        self.count.setText(str(len(campaign.encounters)))
        self.start.setText("Back to the battle" if campaign.battle else "Start the battle")
        self._back.setVisible(campaign.battle is not None)
        self.show_empty(not campaign.encounters, self.add_first)
        self._show_chosen()

    def offer_start(self) -> None:
        button = self.start if self.listing.chosen else self.add_first
        button.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """From Start, the arrows still choose what it will start."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _ARROWS:
            self.listing.keyPressEvent(event)
            return True
        return False

    def _detail(self) -> QWidget:
        detail = QWidget()
        layout = QVBoxLayout(detail)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.title)
        layout.addWidget(self.notes)
        for part, gap in ((self.ships, MARGIN - 4), (self.ours, 2), (self.trials, GAP)):
            layout.addSpacing(gap)
            layout.addWidget(part)
        layout.addStretch(1)
        return detail

    def _show_chosen(self) -> None:
        self.problem.show_text("")
        self.trials.show_encounter(encounter := self.listing.chosen)
        if encounter:
            self.title.setText(encounter.name)
            self.notes.show_text(encounter.notes)
            self.ships.show_ships(encounter.ships)
            self.ours.setText(players_words(encounter))

    def _attempt(self, act: Callable[[Encounter], None]) -> None:
        try:
            if encounter := self.listing.chosen:
                act(encounter)
        except BadInputError as error:
            self._say_why_not(str(error))

    def _say_why_not(self, reason: str) -> None:
        self.problem.show_text(f"{sentence(reason).removesuffix('.')}.")

    def open_editor(self, encounter: Encounter | None) -> None:
        from misjump.ui.battle.encounters.editor import EncounterEditor

        EncounterEditor(self._session, load_combat_rules(), encounter, self).open()

    def _copy(self, encounter: Encounter) -> None:
        self._session.do(copy_encounter(self._session.campaign, encounter))

    def _delete(self, encounter: Encounter) -> None:
        self._session.do(remove_encounter(self._session.campaign, encounter))
        self._session.announced.emit(f"Deleted {encounter.name}. Undo brings it back.")

    def _start(self, encounter: Encounter) -> None:
        if self._session.campaign.battle:
            self.battle_wanted.emit()
        else:
            self._session.do(begin_battle(self._session.campaign, encounter, self._rng))
