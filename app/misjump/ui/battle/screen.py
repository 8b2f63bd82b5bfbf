"""The whole battle on one screen: the ship on the left, the question, and the enemy right."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.campaign.edits.battle import battle_on, close_battle
from misjump.errors import BadInputError
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.latest import latest
from misjump.rules.combat.picks import PickAsk
from misjump.rules.combat.state import Ending
from misjump.ui.battle.card import BattleCard
from misjump.ui.battle.order_strip import OrderStrip
from misjump.ui.battle.play import BattlePlay
from misjump.ui.battle.ranges import RangePicture
from misjump.ui.battle.report import LatestLines
from misjump.ui.battle.rooms import RoomsBoard
from misjump.ui.battle.side import SideColumn
from misjump.ui.kit.board.layout import is_big
from misjump.ui.kit.buttons import Button, icon_button
from misjump.ui.kit.cards import Rule
from misjump.ui.kit.controls import column, popup_menu, row
from misjump.ui.kit.getting_ready import painting_unseen
from misjump.ui.kit.keys import press_focused_button, spelt
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import GAP, MARGIN, Size
from misjump.ui.kit.waiting_clicks import in_next_turn
from misjump.ui.session import PlaceName, Session

_SIDE_SHARE = 0.232
_PLAN, _BIG_PLAN, _MIDDLE = 42, 52, 57
"""How the rest of the width is shared."""
_USUAL_SHIPS = 4


class BattleScreen(QWidget):
    """While it is hidden it does nothing, and it catches up when it is shown."""

    def __init__(
        self,
        session: Session,
        play: BattlePlay,
        card: BattleCard,
        side: SideColumn,
        parent: QWidget,
    ) -> None:
        """The card and the side are built beforehand, so that no step of building takes long."""
        super().__init__(parent)
        self._session = session
        self._shown: Battle | None = None
        self.play = play
        self.heading = OneLine(size=Size.HEADING, bold=True)
        self.order = OrderStrip()
        self.rooms = RoomsBoard(session)
        self.ranges = RangePicture()
        self.latest = LatestLines()
        self.card = card
        self.side = side
        self.check = Button("Make a check…", partial(self._run, "battle.check"), "Any skill")
        self.overrule_it = Button("Overrule…", self.overrule, "Change any number")
        self.more = icon_button("more", "Bring in a ship, or end the battle", self._offer_more)
        self.rest = Button("", play.play_turn, f"The program plays everyone ({spelt('Ctrl+E')})")
        self._tools = QWidget()
        self._lay_out()
        self.card.closing.connect(self.close_battle)
        self.side.plan_wanted.connect(self.rooms.show_ship)
        self.rooms.ship_changed.connect(self._mark_ship)
        self.ranges.shots.advanced.connect(self._show_hits)
        session.campaign_opened.connect(self.ranges.shots.forget)
        play.changed.connect(self._refresh)

    def getting_ready(self, size: QSize) -> Iterator[object]:
        self.side.make_cards(_USUAL_SHIPS)
        for card in self.side.cards:
            card.ensurePolished()
            yield card
        yield from painting_unseen(self, size)

    def overrule(self) -> None:
        from misjump.ui.battle.overrule import OverruleDialog

        OverruleDialog(self._session, battle_on(self._session.campaign), self).open()

    def end(self) -> None:
        from misjump.ui.battle.end_dialog import EndDialog

        EndDialog(self._session, battle_on(self._session.campaign), self).open()

    def close_battle(self) -> None:
        session = self._session
        has_jumped = battle_on(session.campaign).ending is Ending.JUMP
        try:
            edit = close_battle(session.campaign)
        except BadInputError as error:
            self.card.prompt.problem.show_text(str(error))
            return
        session.go_to(PlaceName.MAP)
        session.do(edit)
        if has_jumped:
            session.command_wanted.emit("jump.plot")

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not a focus proxy, with which Tab would skip whatever comes before the field.
        self.card.field.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.ranges.shots.forget()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.side.setFixedWidth(round(self.width() * _SIDE_SHARE))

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
        self._tools.setLayout(tools := row(self.check, self.overrule_it, self.more))
        tools.addStretch()
        tools.addWidget(self.rest)
        self.card.add_tools(self._tools)
        header = QWidget()
        header.setLayout(row(self.heading, self.order, stretch=self.order, gap=MARGIN))
        middle = column(header, self.ranges, self.latest, self.card, stretch=self.card, gap=6)
        for each in (self.rooms, middle):
            # Ignoring their hints keeps the columns still from one go to the next.
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._main = main = row(gap=GAP)
        main.setContentsMargins(MARGIN, 10, MARGIN, 10)
        main.addWidget(self.rooms)
        main.addWidget(middle, stretch=_MIDDLE)
        layout = row(gap=0)
        layout.addLayout(main, stretch=1)
        layout.addWidget(Rule(upright=True))
        layout.addWidget(self.side)
        self.setLayout(layout)

    def _refresh(self) -> None:
        battle, is_on = self.play.battle, self.play.is_on
        if battle is None or not self.isVisible():
            return
        self.side.show_notes(battle)
        if battle is self._shown:
            return
        self._shown = battle
        self.heading.setText(f"Turn {battle.turn}" if battle.turn else "Initiative")
        self.rest.setText("Play out the turn" if battle.turn else "Roll all initiative")
        # The program never picks for the table, so there would be nothing for it to play.
        self.rest.setVisible(not isinstance(self.play.ask, PickAsk))
        self._tools.setVisible(is_on)
        self._main.setStretch(0, _BIG_PLAN if is_big(battle.state.ours.ship) else _PLAN)
        self.order.show_battle(self._session.campaign, battle if is_on else None)
        self.ranges.show_battle(battle)
        self.latest.show_items(latest(battle) if is_on else ())
        self.card.show_battle(battle)
        # The next question comes first, and the column beside it a moment later.
        in_next_turn(self, self.side.refresh)

    def _run(self, command: str) -> None:
        self._session.command_wanted.emit(command)

    def _offer_more(self) -> None:
        menu = popup_menu(self)
        menu.addAction("Bring in a ship…", partial(self._run, "battle.bring_in"))
        menu.addAction("End the battle…", self.end)
        menu.popup(self.more.mapToGlobal(self.more.rect().topRight()))

    def _mark_ship(self) -> None:
        self.side.mark_ship(self.rooms.other_ship)

    def _show_hits(self) -> None:
        self.rooms.plan.show_hits({} if self.rooms.other_ship else self.ranges.shots.glows())
