"""What the battle is waiting for, and the one field that answers it."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.errors import BadInputError
from misjump.rules.asks import RollAsk
from misjump.rules.combat.answers import Answer
from misjump.rules.combat.asks import SharesAsk, ThrustAsk
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import Shares
from misjump.rules.typed_dice import is_roll, read_roll
from misjump.ui.battle.choice_list import ChoiceList
from misjump.ui.battle.choices import Choice
from misjump.ui.battle.news_box import ReportBox, volley_under_way
from misjump.ui.battle.pages import page_for
from misjump.ui.battle.play import BattlePlay
from misjump.ui.battle.points_form import PointsForm
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import row, scrolling
from misjump.ui.kit.dice_prompt import DicePrompt
from misjump.ui.kit.labels import Text
from misjump.ui.kit.theme import GAP, Size, theme
from misjump.ui.kit.tokens import Token, face_of
from misjump.ui.session import Session

_WIDEST_GAP = 150
_CHOICE = re.compile(r"([A-Za-z])?[\s,]*([\d=].*)?")


class BattleCard(QWidget):
    closing = Signal()
    """The referee is done with a battle that has ended."""

    def __init__(self, session: Session, play: BattlePlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self.volley = ReportBox()
        self.token = Token(36)
        self.title = Text(size=Size.TITLE, bold=True)
        self._heading = QWidget()
        self._heading.setLayout(row(self.token, self.title, stretch=self.title, gap=10))
        self.page = QWidget()
        self.co_pilot = Button("Be Co-Pilot too", self.take_co_pilot, "An extra role, to dodge")
        self.keep = Button("Keep for the whole battle", self.keep_shares, "And ask no more")
        self.close_it = Button("", self.closing.emit, kind=Kind.PRIMARY)
        self.prompt = DicePrompt(self._read, play.answer)
        self.field = self.prompt.field
        sheet = QWidget()
        self._sheet = QVBoxLayout(sheet)
        self._sheet.setContentsMargins(0, 2, 0, 0)
        self._sheet.setSpacing(GAP)
        # On a tall screen the spare room goes above, so that a question stays near its field.
        self._sheet.addStretch(1)
        for widget in (self._heading, self.volley, self.page):
            self._sheet.addWidget(widget)
        for button in (self.co_pilot, self.keep):
            self._sheet.addWidget(button, alignment=Qt.AlignmentFlag.AlignLeft)
        self._gap = QWidget()
        self._sheet.addWidget(self._gap, stretch=1000)
        self.sheet = scrolling(sheet)
        foot = row(self.prompt, stretch=self.prompt)
        foot.addWidget(self.close_it, alignment=Qt.AlignmentFlag.AlignBottom)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(self.sheet, stretch=1)
        layout.addWidget(answering := Card())
        answering.body.addLayout(foot)
        self.field.textEdited.connect(self._preview)

    def show_battle(self, battle: Battle) -> None:
        ask = self._play.ask
        face = face_of(self._session.campaign, ask.who) if ask and ask.who else None
        page = page_for(self._session, self._play, battle, self._click)
        self._sheet.replaceWidget(self.page, page.widget)
        self.page.hide()
        self.page.deleteLater()
        self.page = page.widget
        if isinstance(self.page, PointsForm):
            self.page.clicked.connect(self.field.clear)
        self.keep.setVisible(isinstance(ask, SharesAsk))
        self.volley.show_report(volley_under_way(battle))
        self.co_pilot.setVisible(isinstance(ask, ThrustAsk) and ask.take_co_pilot is not None)
        self.title.setText(page.title)
        self.token.show_face(face)
        self.token.setVisible(face is not None)
        self._heading.setVisible(not isinstance(ask, RollAsk))
        self._gap.setMaximumHeight(theme().px(_WIDEST_GAP))
        self._gap.setVisible(not isinstance(ask, RollAsk))
        self.sheet.verticalScrollBar().setValue(0)
        if isinstance(ask, RollAsk):
            self.prompt.show_roll(ask, battle.state.adjustment, face)
        else:
            self.prompt.show_words("", "", "", page.placeholder)
            self.prompt.allow_adjusting(battle.state.adjustment if page.leads_to_roll else None)
            self.prompt.usual.setText(page.button)
            self.field.setAccessibleDescription(page.title)
        # Enter must not close a battle: the last roll was answered with it a moment ago.
        self.prompt.usual.setVisible(ask is not None)
        self.close_it.setVisible(ask is None)
        self.close_it.setText(page.button)

    def take_co_pilot(self) -> None:
        if isinstance(ask := self._play.ask, ThrustAsk) and ask.take_co_pilot:
            self._answer(ask.take_co_pilot)

    def keep_shares(self) -> None:
        if isinstance(self.page, PointsForm) and isinstance(shares := self.page.answer(), Shares):
            self._answer(replace(shares, whole_battle=True))

    def _answer(self, answer: Answer) -> None:
        self.prompt.attempt(partial(self._play.answer, answer))

    def _click(self, choice: Choice) -> None:
        """Dice that were typed before the click go with it."""
        typed = self.field.text().strip()
        self.prompt.attempt(partial(self._choose, choice, typed if is_roll(typed) else ""))

    def _read(self, typed: str) -> None:
        play, page = self._play, self.page
        if play.battle is None:
            return
        if play.ask is None:
            if typed.upper() != "C":
                raise BadInputError("the battle is over: type C to close it")
            self.closing.emit()
        elif isinstance(page, ChoiceList):
            self._choose(*_chosen(page, typed))
        elif isinstance(page, PointsForm):
            play.answer(
                page.allotment.answer(page.allotment.read(typed)) if typed else page.answer()
            )
        elif isinstance(play.ask, RollAsk) and typed:
            play.answer(read_roll(typed, play.ask.dice))
        else:
            play.roll()

    def _choose(self, choice: Choice, dice: str) -> None:
        if dice and not choice.chance:
            raise BadInputError(f"“{choice.title}” takes no dice")
        self._play.answer(choice.answer, dice)

    def _preview(self, typed: str) -> None:
        if isinstance(self.page, PointsForm):
            with suppress(BadInputError):
                self.page.show_points(self.page.allotment.read(typed))


def _chosen(page: ChoiceList, typed: str) -> tuple[Choice, str]:
    """Enter takes the usual choice and a letter any; dice after either make its roll too."""
    parts = _CHOICE.fullmatch(typed)
    if parts is None:
        raise BadInputError("type a letter, the dice, or both, such as A 7")
    key, dice = (parts[1] or "").upper(), parts[2] or ""
    named = (
        [each for each in page.choices.offered if each.key == key] if key else [page.choices.usual]
    )
    if not named:
        raise BadInputError(f"nothing here has the letter {key}")
    return named[0], dice
