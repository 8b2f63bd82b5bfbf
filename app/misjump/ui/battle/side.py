"""The battle's right-hand column: what only the referee knows, the jump, and the last turn."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from misjump.rules.combat import board
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.turn_report import turn_report
from misjump.ui.battle.jump_card import JumpCard
from misjump.ui.battle.log_view import LogView
from misjump.ui.battle.orders_box import OrdersBox
from misjump.ui.battle.other_ship import OtherShipCard
from misjump.ui.battle.play import BattlePlay
from misjump.ui.battle.report import ItemList
from misjump.ui.kit.cards import Fold
from misjump.ui.kit.controls import column, row, scrolling
from misjump.ui.kit.labels import Hint, OneLine, Text, restyle
from misjump.ui.kit.theme import GAP, MARGIN, Size, Tone, theme
from misjump.ui.session import Session

_ROOMY_CARD, _THE_REST, _LARGER_WORDS = 150, 330, 280
"""The heights that decide how large the other ships' cards and the notes can be."""
_LEAST_REPORT, _LEAST_LOG = 36, 110


class SideColumn(QWidget):
    """The other ships and the notes have all the height that they need, and the report the rest."""

    plan_wanted = Signal(str)
    """Of the ship with this name."""

    def __init__(self, session: Session, play: BattlePlay) -> None:
        super().__init__()
        self._session, self._play = session, play
        self.cards: list[OtherShipCard] = []
        self._is_crowded = False
        self._ships = QVBoxLayout()
        self._ships.setSpacing(4)
        self.name = OneLine(size=Size.CAPTION, bold=True)
        self.notes = Hint(size=Size.CAPTION)
        self.jump_card = JumpCard(session)
        self.heading = Text(size=Size.HEADING, bold=True)
        self.report = ItemList("The last turn")
        self.log = LogView(play)
        self.edition = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.rolls = Fold("Every roll", column(self.log, self.edition, stretch=self.log, gap=4))
        self.orders = OrdersBox(play)
        self.standing_orders = Fold("Standing orders", self.orders)
        self._lay_out()

    def show_notes(self, battle: Battle) -> None:
        encounters = self._session.campaign.encounters
        notes = next((each.notes for each in encounters if each.name == battle.name), "")
        self.name.setText(battle.name)
        self.notes.show_text(notes.strip())

    def refresh(self) -> None:
        if (battle := self._play.battle) is None:
            return
        self._show_ships(battle)
        self.jump_card.show_battle(battle, is_brief=self._is_crowded)
        report = turn_report(battle)
        self.heading.show_text(report.title if report else "")
        self.report.show_items(report.items if report else ())
        self.edition.setText(f"Rules: {battle.rules.edition}")
        self._show_what_fits()
        self.orders.refresh()
        self.log.refresh()

    def make_cards(self, count: int) -> None:
        """Hidden, until there is a ship for each."""
        while len(self.cards) < count:
            self.cards.append(card := OtherShipCard())
            card.clicked.connect(partial(self._ask_for_plan, card))
            card.hide()
            self._ships.addWidget(card)

    def mark_ship(self, name: str) -> None:
        """As the one whose plan is shown."""
        for card in self.cards:
            card.set_chosen(bool(name) and card.ship == name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            # Measured as if there were a scroll bar, which would otherwise come and go.
            width = self.width() - self.area.verticalScrollBar().sizeHint().width()
            self.area.setMaximumHeight(max(0, self._sheet.heightForWidth(width)))
        return False

    def _show_ships(self, battle: Battle) -> None:
        others = [board.ship_view(battle, name) for name in list(battle.state.vessels)[1:]]
        self.make_cards(len(others))
        self._is_crowded = theme().px(_ROOMY_CARD * len(others) + _THE_REST) > self.height()
        is_tall = theme().px(_ROOMY_CARD * len(others) + _THE_REST + _LARGER_WORDS) < self.height()
        restyle(self.heading, "textSize", "caption" if self._is_crowded else "heading")
        for words in (self.name, self.notes, *(card.wants for card in self.cards)):
            restyle(words, "textSize", (Size.BODY if is_tall else Size.CAPTION).name.lower())
        for at, card in enumerate(self.cards):
            if at < len(others):
                card.show_ship(battle, others[at], self._is_crowded)
            card.setVisible(at < len(others))

    def _ask_for_plan(self, card: OtherShipCard) -> None:
        self.plan_wanted.emit("" if card.is_chosen else card.ship)

    def _show_what_fits(self) -> None:
        """An open fold takes the report's place and, beside many ships, the jump's."""
        is_open = self.rolls.is_open or self.standing_orders.is_open
        self.rolls.setVisible(not self.standing_orders.is_open)
        self.standing_orders.setVisible(self._play.is_on and not self.rolls.is_open)
        self._last_turn.setContentsMargins(0, 0 if self._is_crowded else GAP, 0, 0)
        self._last_turn.setVisible(not is_open)
        self.jump_card.setVisible(self._play.can_jump and not (is_open and self._is_crowded))

    def _lay_out(self) -> None:
        self._sheet = QWidget()
        inside = QVBoxLayout(self._sheet)
        inside.setContentsMargins(MARGIN, 10, MARGIN, 0)
        inside.setSpacing(GAP)
        inside.addLayout(self._ships)
        inside.addWidget(column(self.name, self.notes, gap=2))
        inside.addStretch()
        self.area = scrolling(self._sheet)
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.area.setAccessibleName("The other ships and your notes")
        self._sheet.installEventFilter(self)
        for part, least in ((self.report, _LEAST_REPORT), (self.log, _LEAST_LOG)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            part.setMinimumHeight(theme().px(least))
        self._last_turn = column(self.heading, self.report, stretch=self.report, gap=4)
        folds = row(self.rolls, self.standing_orders, gap=0)
        rest = QVBoxLayout()
        rest.setContentsMargins(MARGIN, 0, MARGIN, 4)
        rest.setSpacing(6)
        rest.addWidget(self.jump_card)
        rest.addWidget(self._last_turn, stretch=1)
        rest.addStretch()
        rest.addLayout(folds)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.addWidget(self.area, stretch=1000)
        layout.addLayout(rest, stretch=1)
        for fold in (self.rolls, self.standing_orders):
            fold.toggled.connect(self._show_what_fits)
        self.rolls.toggled.connect(lambda is_open: rest.setStretchFactor(folds, int(is_open)))
