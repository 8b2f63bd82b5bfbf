"""What the jump is waiting for, and the one field that answers it. It shows under every page."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout
from shiboken6 import isValid

from misjump.atlas.jump_story import headline
from misjump.errors import BadInputError
from misjump.rules.asks import RollAsk
from misjump.rules.jump.asks import Choice, ChoiceAsk, Fate
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.play import Jump, check_after
from misjump.rules.jump.telling import prompt, usual_habits
from misjump.rules.typed_dice import is_roll, read_roll
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.dice_prompt import DicePrompt
from misjump.ui.kit.keys import spelt
from misjump.ui.map.jump.ending import endings
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

_FATE_KEYS = "D for damaged, T for thrown off course or L for lost"


class PromptCard(QFrame):
    ended = Signal()
    """The referee is done with the jump."""

    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.others = [Button("", partial(self._press_other, place)) for place in (1, 2)]
        self.prompt = DicePrompt(self._answer, play.answer, *self.others)
        self.field = self.prompt.field
        self.back = Button(
            "Take back", session.history.undo, f"Take back the last step ({spelt('Ctrl+Z')})"
        )
        self.rest = Button("Roll the rest", play.roll_the_rest)
        self.over = Button("Start over", play.start_over, "Undo brings these rolls back")
        layout = QVBoxLayout(self)
        layout.setSpacing(4)
        layout.addWidget(self.prompt)
        layout.addLayout(row(self.back, self.over, self.rest))
        for step in (self.back, self.over, self.rest):
            step.clicked.connect(self.field.clear)
        play.changed.connect(self._refresh)
        session.audience_changed.connect(self._refresh)
        session.history.indexChanged.connect(self._enable_taking_back)
        self._refresh()

    def _press_other(self, place: int) -> None:
        if isinstance(ask := self._play.ask, ChoiceAsk):
            self.prompt.attempt(partial(self._play.answer, ask.choices[place]))
        else:
            self.prompt.attempt(partial(self._end, place))

    def _is_preview(self) -> bool:
        return self._play.plotter.is_real and not self._play.is_under_way

    def _enable_taking_back(self) -> None:
        # A history that is being destroyed clears itself, and says so.
        if isValid(self._session.history):
            self.back.setEnabled(self._play.is_under_way and self._session.last_step_was_in_jump)

    def _end(self, way: int) -> None:
        endings(self._session, self._play)[way].run()
        self.ended.emit()

    def _answer(self, typed: str) -> None:
        play, ask = self._play, self._play.ask
        if isinstance(ask, ChoiceAsk):
            self._choose(ask, typed)
        elif isinstance(ask, RollAsk) and typed:
            play.answer(read_roll(typed, ask.dice))
        elif ask and self._is_preview():
            play.begin()
        elif ask:
            play.roll()
        elif typed and play.result and play.result.outcome is Outcome.DISASTER:
            play.choose_fate(_fate_named(typed))
        elif typed:
            raise BadInputError("no roll is waiting")
        elif play.is_settled:
            self._end(0)

    def _choose(self, ask: ChoiceAsk, typed: str) -> None:
        """Enter takes the usual choice, a letter any, and dice go on to the next roll."""
        onward = ask.rolling_on
        if not is_roll(typed):
            self._play.answer(_choice_named(ask, typed))
        elif jump := self._play.jump:
            if self._play.asks_for_time and onward is Choice.RETRY:
                raise BadInputError("type R to retry; the time die comes first")
            self._play.answer(onward, read_roll(typed, check_after(jump, onward).dice))

    def _refresh(self) -> None:
        play, jump, ask, card = self._play, self._play.jump, self._play.ask, self.prompt
        if jump and isinstance(ask, RollAsk):
            card.show_roll(ask, jump.adjustment)
            self._offer([("Roll", "")])
            if self._is_preview():
                card.caption.setText(f"{ask.title} · not begun")
                card.field.setPlaceholderText("Type the dice, or Enter to begin")
                self._offer([("Begin", "Calls for this roll on the players' screen")])
        elif jump and isinstance(ask, ChoiceAsk):
            card.show_words(ask.title, prompt(ask), _stakes(jump, ask), "Dice")
            card.allow_adjusting(jump.adjustment)
            self._offer([(choice.capitalize(), "") for choice in ask.choices])
        elif came := play.result:
            detail = "" if play.is_settled else f"Choose its fate above, or type {_FATE_KEYS}."
            caption = "" if play.plotter.is_real else "What if"
            card.show_words(caption, headline(came), detail, "Enter")
            self._offer([(ending.text, ending.tip) for ending in endings(self._session, play)])
        else:
            card.show_words("", "No jump is plotted", "", "")
            self._offer([("Roll", "")])
        # The ship may have changed since the first roll. The referee still has the last word.
        reason = play.refusal if play.is_under_way and play.plotter.is_real else None
        card.problem.show_text(f"The ship cannot make this jump: {reason}." if reason else "")
        card.usual.setEnabled(ask is not None or play.is_settled)
        self._enable_taking_back()
        self.over.setEnabled(play.is_under_way)
        self.rest.setEnabled(ask is not None)
        self.rest.setToolTip(f"For a crew that {usual_habits(play.plotter.rules.procedure)}")

    def _offer(self, texts_and_tips: list[tuple[str, str]]) -> None:
        for place, other in enumerate(self.others, start=1):
            other.setVisible(place < len(texts_and_tips))
        buttons = self.prompt.usual, *self.others
        for answer, (text, tip) in zip(buttons, texts_and_tips, strict=False):
            answer.setText(text)
            answer.setToolTip(tip)


def _choice_named(ask: ChoiceAsk, typed: str) -> Choice:
    """By its start, or else by that of any of its words."""
    for spellings in (lambda choice: [choice], str.split):
        for choice in ask.choices:
            if any(each.startswith(typed.lower()) for each in spellings(choice)):
                return choice
    others = (f"{each[0].upper()} to {each}" for each in ask.choices if each is not ask.rolling_on)
    raise BadInputError(f"type the dice to {ask.rolling_on}, or {' or '.join(others)}")


def _fate_named(typed: str) -> Fate:
    for fate in Fate:
        if fate.startswith(typed.lower()):
            return fate
    raise BadInputError(f"type {_FATE_KEYS}")


def _stakes(jump: Jump, ask: ChoiceAsk) -> str:
    needed = check_after(jump, ask.rolling_on).call
    if Choice.CATCH in ask.choices:
        return f"The catch {needed}. Another critical failure is a disaster."
    anyway = " Jumping anyway is a certain misjump." * (Choice.JUMP_ANYWAY in ask.choices)
    return f"Another attempt {needed}. Aborting keeps the fuel.{anyway}"
