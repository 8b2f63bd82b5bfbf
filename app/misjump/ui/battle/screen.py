"""The whole battle on one screen: the ship on the left, the go in the middle, the news right."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QVBoxLayout, QWidget

from misjump.campaign.edits.battle import battle_on, close_battle
from misjump.errors import BadInputError
from misjump.rules.combat.aftermath import departure
from misjump.rules.combat.answers import EndBattle
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.escape import JumpCount
from misjump.rules.combat.overview import jump_count
from misjump.rules.combat.state import Ending
from misjump.rules.words import counted
from misjump.ui.battle.card import BattleCard
from misjump.ui.battle.log_view import LogView
from misjump.ui.battle.menu import battle_commands
from misjump.ui.battle.news_box import NewsBox
from misjump.ui.battle.order_strip import OrderStrip
from misjump.ui.battle.orders_box import OrdersBox
from misjump.ui.battle.play import BattlePlay
from misjump.ui.battle.ranges import RangePicture
from misjump.ui.battle.rooms import RoomsBoard
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import row
from misjump.ui.kit.keys import spelt
from misjump.ui.kit.labels import OneLine, Text, menu_text
from misjump.ui.kit.theme import Size
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session


class BattleScreen(QWidget):
    jumped = Signal()
    """A battle that ended in a jump is closed, and the wizard has its conditions."""

    def __init__(self, session: Session, play: JumpPlay, rng: Random) -> None:
        super().__init__()
        self._session = session
        self._jump = play
        self._rng = rng
        self.play = BattlePlay(session, rng, self)
        self.heading = Text(size=Size.HEADING, bold=True)
        self.heading.setWordWrap(False)
        self.edition = OneLine()
        self.countdown = OneLine(bold=True)
        self.order = OrderStrip(self.play)
        self.rooms = RoomsBoard(session)
        self.orders = OrdersBox(self.play)
        self.ranges = RangePicture(session)
        self.card = BattleCard(session, self.play)
        self.news = NewsBox(self.play)
        self.log = LogView(self.play)
        self.rest = Button(
            "", self.play.play_turn, f"The program plays everyone ({spelt('Ctrl+E')})"
        )
        self.overrule = Button("Overrule…", self.open_overrule, "Change any number")
        self.jump = Button("Jump…", self.plot_jump, "Start the count for a jump under fire")
        self.end = Button("End…", self.offer_endings, "By surrender, parley or boarding")
        self._lay_out()
        self.setFocusProxy(self.card.field)
        self.card.closing.connect(self.close_battle)
        self.play.changed.connect(self._refresh)
        self._refresh()

    def commands(self) -> list[Command]:
        is_on = partial(Command, group=70, enabled=lambda: self.play.is_on)
        return [
            is_on("battle.overrule", "Battle", "&Overrule a number…", self.open_overrule),
            Command(
                "battle.jump",
                "Battle",
                "Plot a &jump under fire…",
                self.plot_jump,
                group=60,
                enabled=self.jump.isEnabled,
            ),
            *battle_commands(self.play, self.card),
            *self.orders.commands(),
            is_on("battle.end", "Battle", "End t&he battle…", self.offer_endings),
            Command(
                "battle.close",
                "Battle",
                "&Close the battle",
                self.close_battle,
                group=70,
                tip="Put its damage, wounds and time into the campaign",
                enabled=lambda: self.play.battle is not None and not self.play.is_on,
            ),
        ]

    def open_overrule(self) -> None:
        from misjump.ui.battle.overrule import open_overrule

        open_overrule(self._session, self)

    def plot_jump(self) -> None:
        from misjump.ui.battle.jump_dialog import JumpDialog

        dialog = JumpDialog(self._session, battle_on(self._session.campaign), self._rng, self)
        dialog.accepted.connect(lambda: self.play.answer(dialog.plot()))
        dialog.open()

    def offer_endings(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, ending in _endings(battle_on(self._session.campaign)):
            menu.addAction(menu_text(text), partial(self.play.answer, ending))
        menu.popup(self.end.mapToGlobal(self.end.rect().bottomLeft()))

    def close_battle(self) -> None:
        leaving = departure(battle_on(self._session.campaign))
        try:
            self._session.do(close_battle(self._session.campaign))
        except BadInputError as error:
            self.card.prompt.problem.show_text(str(error))
            return
        if leaving:
            inside, hits = leaving
            usual = self._jump.plotter.ship_conditions
            self._jump.set_what_if(False)
            self._jump.set_conditions(replace(usual, inside_diameters=inside, drive_hits=hits))
            self.jumped.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Dice typed after a drag on the board, or a click on the log, still reach their field."""
        field = self.card.field
        if event.text() and not field.hasFocus():
            field.setFocus()
            field.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        words = (self.heading, self.edition, self.countdown)
        header = row(*words, self.rest, self.overrule, self.jump, self.end, stretch=self.edition)
        header.setSpacing(8)
        columns = QHBoxLayout()
        columns.setSpacing(8)
        for width, widgets in (
            (40, [(self.rooms, 1), (self.orders, 0)]),
            (57, [(self.ranges, 0), (self.card, 1)]),
            (37, [(_title("Just now"), 0), (self.news, 5), (_title("Log"), 0), (self.log, 4)]),
        ):
            column = QVBoxLayout()
            column.setSpacing(4)
            for widget, stretch in widgets:
                # Ignoring their hints keeps the columns still from one go to the next.
                widget.setSizePolicy(
                    QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy()
                )
                column.addWidget(widget, stretch)
            columns.addLayout(column, width)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 4, 6, 2)
        layout.setSpacing(4)
        layout.addLayout(header)
        layout.addWidget(self.order)
        layout.addLayout(columns, stretch=1)

    def _refresh(self) -> None:
        battle, is_on = self.play.battle, self.play.is_on
        for each in (self.rest, self.overrule, self.end):
            each.setEnabled(is_on)
        self.jump.setEnabled(is_on and battle is not None and battle.state.ours.ship.jump > 0)
        if battle is None:
            return
        phase = battle.phase.capitalize() if is_on else "The battle is over"
        self.heading.setText(f"Turn {battle.turn} · {phase}" if battle.turn else phase)
        self.edition.setText(f"{battle.rules.edition} · {battle.name}")
        count = jump_count(battle) if is_on else None
        self.countdown.show_text(_count_in_words(count) if count else "")
        self.rest.setText("Play the rest of the turn" if battle.turn else "Roll all initiative")


def _title(text: str) -> OneLine:
    return OneLine(text, bold=True)


def _count_in_words(count: JumpCount) -> str:
    ready, limit = count.turns_until_ready, count.turns_to_limit
    parts = (
        count.blocked_by,
        f"stations ready in {counted(ready, 'turn')}" if ready else "stations ready",
        f"100 diameters in {counted(limit, 'turn')}" if limit else "clear of 100 diameters",
    )
    return f"Jump: {' · '.join(filter(None, parts))}"


def _endings(battle: Battle) -> list[tuple[str, EndBattle]]:
    sides: dict[str, list[str]] = {}
    for vessel in battle.state.fighting():
        sides.setdefault(vessel.side, []).append(vessel.name)
    return [
        *(
            (f"{words} {', '.join(ships)}", EndBattle(how, side))
            for words, how in (("Surrender of", Ending.SURRENDER), ("Boarding of", Ending.BOARDING))
            for side, ships in reversed(sides.items())
        ),
        ("Parley", EndBattle(Ending.PARLEY)),
        ("Call it off", EndBattle(Ending.CALLED_OFF)),
    ]
