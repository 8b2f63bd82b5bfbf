"""What the battle is waiting for, and the one field that answers it."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from misjump.errors import BadInputError
from misjump.rules.checks import DM, Edge
from misjump.rules.combat.answers import Answer, Decree
from misjump.rules.combat.asks import RollAsk, SharesAsk, ThrustAsk
from misjump.rules.combat.encounter import Shares
from misjump.rules.jump.asks import Adjustment
from misjump.rules.words import sentence
from misjump.ui.battle.choice_list import ChoiceList
from misjump.ui.battle.choices import Choice
from misjump.ui.battle.pages import page_for
from misjump.ui.battle.play import BattlePlay
from misjump.ui.battle.points_form import PointsForm
from misjump.ui.battle.volley import VolleyBox, volley_under_way
from misjump.ui.desk import Desk
from misjump.ui.widgets.adjust_row import AdjustRow
from misjump.ui.widgets.controls import button, row, scrolling
from misjump.ui.widgets.dice_field import DiceField
from misjump.ui.widgets.labels import Problem, Text

_EXTRA_DM = re.compile(r"([+-]\d{1,2})\s*(\D.*)?")
_DECREE = re.compile(r"=\s*([+-]?\d{1,3})")
_CHOICE = re.compile(r"([A-Za-z])?[\s,]*(\d.*)?")


class BattleCard(QFrame):
    closing = Signal()
    """The referee is done with a battle that has ended."""

    def __init__(self, desk: Desk, play: BattlePlay) -> None:
        super().__init__()
        self._desk = desk
        self._play = play
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.volley = VolleyBox()
        self.title = Text(size=1.35, bold=True)
        self.page = QWidget()
        self.problem = Problem()
        self.field = DiceField()
        self.usual = button("Roll", self._press_usual)
        self.co_pilot = button("Be Co-Pilot too", self.take_co_pilot, "An extra role, to dodge")
        self.keep = button("For the whole battle", self.keep_shares, "And ask no more")
        self.adjust = AdjustRow("or type +2")
        self.decree = button("Decree…", self.ask_for_decree, "Set the total, DMs and all (=9)")
        sheet = QWidget()
        self._sheet = QVBoxLayout(sheet)
        self._sheet.setContentsMargins(0, 0, 0, 0)
        self._sheet.setSpacing(4)
        for widget in (self.volley, self.title, self.page):
            self._sheet.addWidget(widget)
        self._sheet.addStretch()
        self.sheet = scrolling(sheet)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 6)
        layout.setSpacing(4)
        layout.addWidget(self.sheet, stretch=1)
        layout.addWidget(self.problem)
        layout.addLayout(row(self.adjust, self.decree, stretch=self.adjust))
        layout.addLayout(row(self.field, self.co_pilot, self.keep, self.usual, stretch=self.field))
        self.field.entered.connect(self._enter)
        self.field.textEdited.connect(self._preview)
        self.adjust.adjusted.connect(self._answer)
        play.changed.connect(self._refresh)
        self._refresh()

    def ask_for_decree(self) -> None:
        self.field.setText("=")
        self.field.setFocus()
        self._desk.announced.emit("Type the roll's total, with its DMs counted in, and Enter.")

    def take_co_pilot(self) -> None:
        if isinstance(ask := self._play.ask, ThrustAsk) and ask.take_co_pilot:
            self._answer(ask.take_co_pilot)

    def keep_shares(self) -> None:
        if isinstance(self.page, PointsForm) and isinstance(shares := self.page.answer(), Shares):
            self._answer(replace(shares, whole_battle=True))

    def _press_usual(self) -> None:
        if self._play.is_on:
            self._enter(self.field.text().strip())
        else:
            self.closing.emit()

    def _enter(self, typed: str) -> None:
        self._attempt(partial(self._read, typed.replace("−", "-")))

    def _answer(self, answer: Answer) -> None:
        self._attempt(partial(self._play.answer, answer))

    def _click(self, choice: Choice) -> None:
        """Dice that were typed before the click go with it."""
        typed = self.field.text().strip()
        self._attempt(partial(self._choose, choice, typed if typed[:1].isdigit() else ""))

    def _attempt(self, step: Callable[[], None]) -> None:
        # The focus first: a page that goes with the focus in it would hand it to a neighbour.
        self.field.setFocus()
        try:
            step()
        except BadInputError as error:
            self.problem.show_text(f"{sentence(str(error)).removesuffix('.')}.")
            self.field.selectAll()
        else:
            self.field.clear()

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
        elif adjustment := _adjusted(play.battle.state.adjustment, typed):
            play.answer(adjustment)
        elif isinstance(play.ask, RollAsk) and typed:
            play.answer(_decreed(typed) if typed[0] == "=" else play.ask.dice.read(typed))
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

    def _refresh(self) -> None:
        battle, ask = self._play.battle, self._play.ask
        if battle is None:
            return
        page = page_for(self._desk, self._play, battle, self._click)
        self._sheet.replaceWidget(self.page, page.widget)
        self.page.hide()
        self.page.deleteLater()
        self.page = page.widget
        if isinstance(self.page, PointsForm):
            self.page.clicked.connect(self.field.clear)
        self.keep.setVisible(isinstance(ask, SharesAsk))
        self.volley.show_volley(volley_under_way(battle))
        self.title.setText(page.title)
        self.problem.show_text("")
        self.usual.setText(page.button)
        self.field.setPlaceholderText(page.placeholder)
        self.field.setAccessibleDescription(page.title)
        self.co_pilot.setVisible(isinstance(ask, ThrustAsk) and ask.take_co_pilot is not None)
        for widget in (self.adjust, self.decree):
            widget.setVisible(isinstance(ask, RollAsk))
        self.adjust.show_adjustment(battle.state.adjustment)


def _adjusted(now: Adjustment, typed: str) -> Adjustment | None:
    """``+2 cover``, ``boon`` or ``bane``; None for anything else."""
    if typed.lower() in tuple(Edge):
        edge = Edge(typed.lower())
        return replace(now, edge=None if now.edge is edge else edge)
    if extra := _EXTRA_DM.fullmatch(typed):
        return replace(now, dms=(*now.dms, DM((extra[2] or "Referee").strip(), int(extra[1]))))
    return None


def _decreed(typed: str) -> Decree:
    if total := _DECREE.fullmatch(typed):
        return Decree(int(total[1]))
    raise BadInputError("type = and the roll's total, such as =9")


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
