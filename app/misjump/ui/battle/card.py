"""The question that the battle is waiting on, and the one field that answers it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.errors import BadInputError
from misjump.rules.asks import RollAsk
from misjump.rules.combat import stakes
from misjump.rules.combat.answers import Answer
from misjump.rules.combat.asks import SharesAsk
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import Shares
from misjump.rules.combat.prompts import prompt_for
from misjump.rules.combat.prompts.points import answer_of
from misjump.rules.combat.prompts.prompt import NOTHING, Option, Prompt
from misjump.rules.combat.prompts.typed import Reply, line_for, read_hold_or_call, read_reply
from misjump.rules.combat.state import Ending
from misjump.rules.typed_dice import is_roll, read_roll
from misjump.ui.battle.holding import HoldingChips, offer
from misjump.ui.battle.option_list import OptionList
from misjump.ui.battle.play import BattlePlay
from misjump.ui.battle.report import EndingPage
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import column, row, scrolling
from misjump.ui.kit.dice_prompt import DicePrompt
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import GAP, Size, Tone, theme
from misjump.ui.kit.tokens import Face, Token, face_of
from misjump.ui.session import Session

_MOST_TOKENS = 3
_TOP, _TALLEST = 4, 470


class BattleCard(QWidget):
    closing = Signal()
    """The referee is done with a battle that has ended."""

    def __init__(self, session: Session, play: BattlePlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self.asked: Prompt | None = None
        self.tokens = [Token(44) for _ in range(_MOST_TOKENS)]
        self.title = Text(size=Size.TITLE, bold=True)
        self.context = Hint()
        self.options = OptionList()
        self.warning = Text(tone=Tone.WARNING)
        self.notes = Hint(size=Size.CAPTION)
        self.close_it = Button("", self.closing.emit, kind=Kind.PRIMARY)
        self.prompt = DicePrompt(self._read, play.answer)
        self.field = self.prompt.field
        self.holding = HoldingChips(self.prompt.chips, self._answer)
        self._ending = QWidget()
        self._lay_out()
        self.options.chosen.connect(self._click)
        self.field.textChanged.connect(self._preview)
        self.sheet.installEventFilter(self)

    def add_tools(self, tools: QWidget) -> None:
        """Just above the field."""
        self.prompt.add_above_field(tools)

    def show_battle(self, battle: Battle) -> None:
        self.asked = asked = prompt_for(battle)
        self._question.setVisible(asked is not None)
        self._ending.setVisible(asked is None)
        # Enter must not close a battle: the last roll was answered with it a moment ago.
        self.prompt.usual.setVisible(asked is not None)
        self.close_it.setVisible(asked is None)
        self.sheet.verticalScrollBar().setValue(0)
        if asked is None:
            self._show_ending(battle)
            return
        self._show_heading(asked, battle)
        if isinstance(battle.ask, RollAsk):
            self.prompt.show_roll(battle.ask, battle.state.adjustment, has_heading=False)
        else:
            self.prompt.show_words("", "", "", _placeholder(asked))
            has_rolls = any(option.takes_dice for option in asked.options)
            self.prompt.allow_adjusting(battle.state.adjustment if has_rolls else None)
        offers = [] if asked.is_roll else self.holding.offers(battle.state, asked.who)
        if isinstance(battle.ask, SharesAsk):
            offers.append(offer("Keep for the whole battle", self.keep_shares, "And ask no more"))
        self.prompt.show_offers(offers)
        self.field.setAccessibleDescription(asked.question)
        self._show_reply(Reply(asked.usual))
        self._settle()

    def ask_who_speaks(self) -> None:
        if self._play.battle:
            self.holding.ask_who(self._play.battle.state)

    def keep_shares(self) -> None:
        def keep() -> None:
            assert self.asked is not None
            shares = answer_of(self.asked, read_reply(self.asked, self.field.text()).picks)
            if isinstance(shares, Shares):
                self._play.answer(replace(shares, whole_battle=True))

        self.prompt.attempt(keep)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def _lay_out(self) -> None:
        words, self._heading = column(self.title, self.context), QWidget()
        self._heading.setLayout(line := row(*self.tokens, gap=GAP))
        line.addWidget(words, stretch=1)
        self._question = column(self._heading, self.options, self.warning, self.notes, gap=GAP)
        sheet = QWidget()
        self._sheet = QVBoxLayout(sheet)
        self._sheet.setContentsMargins(0, _TOP, 0, 0)
        self._sheet.setSpacing(0)
        self._sheet.addWidget(self._question)
        self._sheet.addWidget(self._ending)
        self._sheet.addStretch(1)
        self.sheet = scrolling(sheet)
        foot = row(self.prompt, stretch=self.prompt)
        foot.addWidget(self.close_it, alignment=Qt.AlignmentFlag.AlignBottom)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        # On a tall screen the spare room goes above, so that a question stays near its field.
        self.sheet.setMaximumHeight(theme().px(_TALLEST))
        layout.addStretch(1)
        layout.addWidget(self.sheet, stretch=1000)
        layout.addLayout(foot)

    def _show_heading(self, asked: Prompt, battle: Battle) -> None:
        is_ours = asked.ship == battle.state.ours.name
        names = asked.who if len(asked.who) <= _MOST_TOKENS else ()
        faces = [face_of(self._session.campaign, n) if is_ours else Face(n) for n in names]
        for place, token in enumerate(self.tokens):
            token.show_face(faces[place] if faces[place:] else None)
            token.setVisible(token.face is not None)
        self.title.setText(asked.question)
        ship = "" if is_ours or not asked.who else asked.ship
        self.context.show_text(" · ".join(filter(None, (ship, asked.role, asked.context))))

    def _show_ending(self, battle: Battle) -> None:
        page = EndingPage(battle)
        self._sheet.replaceWidget(self._ending, page)
        self._ending.hide()
        self._ending.deleteLater()
        self._ending = page
        self.prompt.show_words("", "", "", "Type C to close the battle")
        self.prompt.show_offers([])
        is_jump = battle.ending is Ending.JUMP
        self.close_it.setText("Follow her into jump" if is_jump else "Close the battle")

    def _show_reply(self, reply: Reply) -> None:
        """What Enter would do now."""
        asked, battle = self.asked, self._play.battle
        if asked is None or battle is None:
            return
        picks = reply.picks or asked.options[-1:]
        self.options.show_options(
            asked.options,
            () if asked.is_roll else picks,
            lambda option: stakes.working(battle, option.answer),
        )
        self.warning.show_text(_unspent(asked, reply) and f"This leaves {_unspent(asked, reply)}.")
        answer = None if asked.is_roll else answer_of(asked, reply.picks)
        self.notes.show_text("\n".join(stakes.stakes(battle, answer)))
        if not asked.is_roll:
            letters = "".join(sorted(each.letter for each in picks))
            self.prompt.usual.setText(f"Choose {letters}" if len(letters) < 5 else "Choose these")
        self._fit()

    def _fit(self) -> None:
        others = (each for each in (self._heading, self.warning, self.notes) if not each.isHidden())
        taken = sum(each.heightForWidth(self.sheet.width()) + GAP for each in others)
        self.options.fit(self.sheet.height() - _TOP - taken)

    def _settle(self) -> None:
        """Left alone, each nested layout would take a frame to follow the one inside it."""
        for widget in (self.prompt, self, self.options, self._question, self.sheet.widget()):
            if widget and (layout := widget.layout()):
                layout.activate()

    def _preview(self, typed: str) -> None:
        if self.asked and not self.asked.is_roll:
            with suppress(BadInputError):
                self._show_reply(read_reply(self.asked, typed))

    def _answer(self, answer: Answer) -> None:
        self.prompt.attempt(partial(self._play.answer, answer))

    def _click(self, option: Option) -> None:
        """A point joins those in the field. Dice that were typed before a click go with it."""
        assert self.asked is not None
        typed = self.field.text().strip()
        if option.most:
            has_others = any(
                each.others for each in self.asked.options if each.letter == option.letter
            )
            point = line_for(option) if has_others else option.letter
            line = f"{typed} {point}".strip()
            try:
                read_reply(self.asked, line)
            except BadInputError:
                line = point
            self.field.setText(point if is_roll(typed) else line)
            self.field.setFocus()
        elif self.asked.points and option.letter == NOTHING and typed and self.warning.text():
            self.prompt.attempt(partial(self._read, f"{typed} {NOTHING}"))
        else:
            reply = Reply((option,), typed if is_roll(typed) else "")
            self.prompt.attempt(partial(self._reply, self.asked, reply))

    def _read(self, typed: str) -> None:
        play = self._play
        if play.battle is None:
            return
        if self.asked is None:
            if typed.upper() != "C":
                raise BadInputError("the battle is over: type C to close it")
            self.closing.emit()
        elif ruling := read_hold_or_call(play.battle.state, typed):
            play.answer(ruling)
        elif not isinstance(play.ask, RollAsk):
            self._reply(self.asked, read_reply(self.asked, typed))
        elif typed:
            play.answer(read_roll(typed, play.ask.dice))
        else:
            play.roll()

    def _reply(self, asked: Prompt, reply: Reply) -> None:
        if not reply.lets_rest_go:
            or_not = f", or {NOTHING} to let it go" * (asked.options[-1].letter == NOTHING)
            raise BadInputError(f"that leaves {_unspent(asked, reply)}: add a letter{or_not}")
        picks = reply.picks or asked.options[-1:]
        if reply.dice and not any(each.takes_dice for each in picks):
            later = "is rolled later" if picks[0].needs else "takes no dice"
            raise BadInputError(f"“{picks[0].title}” {later}")
        self._play.answer(answer_of(asked, reply.picks), reply.dice)


def _unspent(asked: Prompt, reply: Reply) -> str:
    left = asked.points - len(reply.picks)
    is_points = all(each.most for each in reply.picks)
    if not (asked.unit and left and is_points):
        return ""
    return f"{left} {asked.unit if left > 1 else asked.unit.removesuffix('s')} unspent"


def _placeholder(asked: Prompt) -> str:
    if asked.unit:
        return "Type a letter for each point, or one letter for all"
    if asked.points > 1:
        return "Type a letter for each, or X for none"
    others = [each for each in asked.options if each.takes_dice and each not in asked.usual]
    if not any(each.takes_dice for each in asked.usual):
        return f"Type a letter, or {others[0].letter} and the dice" if others else "Type a letter"
    return f"Type the dice, or {others[0].letter} and the dice" if others else "Type the dice"
