"""The whole battle on one screen: the ship on the left, the go in the middle, the news right."""

from random import Random

from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from misjump.campaign.edits.battle import battle_on, close_battle
from misjump.errors import BadInputError
from misjump.rules.combat.aftermath import departure
from misjump.rules.combat.battle import Battle
from misjump.ui.battle.card import BattleCard
from misjump.ui.battle.jump_card import JumpCard
from misjump.ui.battle.log_view import LogView
from misjump.ui.battle.news_box import NewsBox
from misjump.ui.battle.order_strip import OrderStrip
from misjump.ui.battle.orders_box import OrdersBox
from misjump.ui.battle.play import BattlePlay
from misjump.ui.battle.ranges import RangePicture
from misjump.ui.battle.rooms import RoomsBoard
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Fold, Rule
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.keys import press_focused_button, spelt
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import GAP, MARGIN, Size, Tone
from misjump.ui.session import PlaceName, Session

_SIDE_SHARE = 0.235


class BattleScreen(QWidget):
    """While it is hidden it does nothing, and it catches up when it is shown."""

    def __init__(self, session: Session, play: BattlePlay, rng: Random) -> None:
        super().__init__()
        self._session = session
        self._rng = rng
        self._shown: Battle | None = None
        self.play = play
        self.heading = OneLine(size=Size.HEADING, bold=True)
        self.phase = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.name = OneLine(size=Size.HEADING, bold=True)
        self.edition = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.jump_card = JumpCard(session, play)
        self.order = OrderStrip()
        self.rooms = RoomsBoard(session)
        self.orders = OrdersBox(play)
        self.ranges = RangePicture()
        self.card = BattleCard(session, play)
        self.news = NewsBox()
        self.log = LogView(play)
        self.rolls = Fold("Every roll", self.log)
        self.rest = Button("", play.play_turn, f"The program plays everyone ({spelt('Ctrl+E')})")
        self.overrule_it = Button("Overrule…", self.overrule, "Change any number")
        self.end_it = Button("End…", self.end, "By surrender, parley or boarding")
        self.tools = QWidget()
        self.tools.setLayout(tools := row(self.overrule_it, self.end_it))
        tools.addStretch()
        tools.addWidget(self.rest)
        self.standing_orders = Fold("Standing orders", self.orders)
        self._side = QWidget()
        self._lay_out()
        self.card.closing.connect(self.close_battle)
        play.changed.connect(self._refresh)

    def overrule(self) -> None:
        from misjump.ui.battle.overrule import OverruleDialog

        OverruleDialog(self._session, battle_on(self._session.campaign), self).open()

    def plot_jump(self) -> None:
        from misjump.ui.battle.jump_dialog import JumpDialog

        JumpDialog(self._session, battle_on(self._session.campaign), self._rng, self).open()

    def end(self) -> None:
        from misjump.ui.battle.end_dialog import EndDialog

        EndDialog(self._session, battle_on(self._session.campaign), self).open()

    def close_battle(self) -> None:
        session = self._session
        leaving = departure(battle_on(session.campaign))
        try:
            edit = close_battle(session.campaign)
        except BadInputError as error:
            self.card.prompt.problem.show_text(str(error))
            return
        session.go_to(PlaceName.MAP)
        session.do(edit)
        if leaving:
            session.jumped_under_fire.emit(leaving)
            session.command_wanted.emit("jump.plot")

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not a focus proxy, with which Tab would skip whatever comes before the field.
        self.card.field.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(round(self.width() * _SIDE_SHARE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Dice typed after a drag on the board, or a click on the log, still reach their field."""
        field = self.card.field
        if press_focused_button(self, event):
            return
        if event.text() and not field.hasFocus():
            field.setFocus()
            field.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        turn, header = column(self.heading, self.phase), QWidget()
        header.setLayout(row(turn, self.order, stretch=self.order, gap=MARGIN))
        middle = column(header, self.ranges, self.card, self.tools, stretch=self.card, gap=GAP)
        for each in (self.rooms, middle):
            # Ignoring their hints keeps the columns still from one go to the next.
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        main = row(gap=MARGIN + 2)
        main.setContentsMargins(MARGIN, 10, MARGIN, 10)
        main.addWidget(self.rooms, stretch=40)
        main.addWidget(middle, stretch=57)
        side = QVBoxLayout(self._side)
        side.setContentsMargins(MARGIN, 10, MARGIN, 10)
        side.setSpacing(GAP)
        side.addWidget(column(self.name, self.edition))
        side.addWidget(self.jump_card)
        side.addWidget(self.news, stretch=1)
        side.addWidget(self.rolls)
        side.addWidget(self.standing_orders)
        self.rolls.toggled.connect(lambda is_open: side.setStretchFactor(self.rolls, 2 * is_open))
        layout = row(gap=0)
        layout.addLayout(main, stretch=1)
        layout.addWidget(Rule(upright=True))
        layout.addWidget(self._side)
        self.setLayout(layout)

    def _refresh(self) -> None:
        battle, is_on = self.play.battle, self.play.is_on
        if battle is None or battle is self._shown or not self.isVisible():
            return
        self._shown = battle
        self.heading.setText(f"Turn {battle.turn}" if battle.turn else battle.phase.capitalize())
        phase = battle.phase.capitalize() if battle.turn else "Before turn 1"
        self.phase.setText(phase if is_on else "The battle is over")
        self.name.setText(battle.name)
        self.edition.setText(battle.rules.edition)
        self.rest.setText("Play out the turn" if battle.turn else "Roll all initiative")
        self.tools.setVisible(is_on)
        self.standing_orders.setVisible(is_on)
        self.jump_card.show_battle(battle)
        self.order.show_battle(self._session.campaign, battle if is_on else None)
        self.ranges.show_battle(battle)
        self.card.show_battle(battle)
        self.news.show_news(self.play.moments)
        self.orders.refresh()
        self.log.refresh()
