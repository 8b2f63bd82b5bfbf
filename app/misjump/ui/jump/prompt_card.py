"""What the jump is waiting for, and the one field that answers it. It shows under every page."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout

from misjump.atlas.jump_story import headline
from misjump.errors import BadInputError
from misjump.rules.checks import RollOver, chance_of_success
from misjump.rules.jump.asks import Adjustment, Choice, ChoiceAsk, Fate, RollAsk
from misjump.rules.jump.procedure import Jump, check_after
from misjump.rules.jump.ruleset import Outcome
from misjump.rules.jump.telling import needs, prompt, table_of
from misjump.rules.words import sentence, signed, unbroken
from misjump.ui.desk import Desk
from misjump.ui.jump.ending import endings
from misjump.ui.jump.keys import EXTRA_DM_KEY
from misjump.ui.jump.play import JumpPlay
from misjump.ui.widgets.adjust_row import AdjustRow
from misjump.ui.widgets.controls import button, row
from misjump.ui.widgets.dice_field import DiceField
from misjump.ui.widgets.keys import spelt
from misjump.ui.widgets.labels import Hint, Problem, Text

_LONGEST_TABLE = 11
_FATE_KEYS = "D for damaged, T for thrown off course or L for lost"


class PromptCard(QFrame):
    ended = Signal()
    """The referee is done with the jump."""

    def __init__(self, desk: Desk, play: JumpPlay) -> None:
        super().__init__()
        self._desk = desk
        self._play = play
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.title = Hint()
        self.prompt = Text(size=1.35, bold=True)
        self.detail = Text()
        self.problem = Problem()
        self.field = DiceField()
        self.usual = button("Roll", self._press_usual)
        self.other = button("", self._choose_other)
        self.adjust = AdjustRow(spelt(EXTRA_DM_KEY))
        self.back = button("Take back", play.undo, f"Take back the last step ({spelt('Ctrl+Z')})")
        self.rest = button("Roll the rest", play.roll_the_rest, "Catches mishaps; retries twice")
        self.over = button("Start over", play.start_over, "Undo brings these rolls back")
        layout = QVBoxLayout(self)
        layout.setSpacing(4)
        for label in (self.title, self.prompt, self.detail, self.problem):
            layout.addWidget(label)
        layout.addLayout(row(self.field, self.usual, self.other, stretch=self.field))
        layout.addWidget(self.adjust)
        layout.addLayout(row(self.back, self.over, self.rest))
        self.field.entered.connect(self._enter)
        self.adjust.adjusted.connect(self._adjust)
        for step in (self.back, self.over, self.rest):
            step.clicked.connect(self.field.clear)
        play.changed.connect(self._refresh)
        desk.jump_changed.connect(self._refresh)
        self._refresh()

    def _press_usual(self) -> None:
        self._enter(self.field.text().strip())

    def _choose_other(self) -> None:
        if isinstance(ask := self._play.ask, ChoiceAsk):
            self._play.answer(ask.choices[1])
        else:
            self._end(1)

    def _end(self, way: int) -> None:
        endings(self._desk, self._play)[way].run()
        self.ended.emit()

    def _adjust(self, adjustment: Adjustment) -> None:
        self._play.answer(adjustment)
        self.field.setFocus()

    def _enter(self, typed: str) -> None:
        try:
            self._answer(typed)
        except BadInputError as error:
            self.problem.show_text(f"{sentence(str(error))}.")
            self.field.selectAll()
        else:
            self.field.clear()

    def _answer(self, typed: str) -> None:
        play, ask = self._play, self._play.ask
        if isinstance(ask, ChoiceAsk):
            self._choose(ask, typed)
        elif isinstance(ask, RollAsk) and typed:
            play.answer(ask.dice.read(typed))
        elif ask:
            play.roll()
        elif typed and play.result and play.result.outcome is Outcome.DISASTER:
            play.choose_fate(_fate_named(typed))
        elif typed:
            raise BadInputError("no roll is waiting")
        elif play.is_settled:
            self._end(0)

    def _choose(self, ask: ChoiceAsk, typed: str) -> None:
        """Enter takes the usual choice, dice take it and roll too, and a letter picks either."""
        usual, other = ask.choices
        if not typed[:1].isdigit():
            named = [c for c in ask.choices if any(w.startswith(typed.lower()) for w in c.split())]
            if not named:
                raise BadInputError(f"type the dice to {usual}, or {other[0].upper()} to {other}")
            self._play.answer(named[0])
        elif jump := self._play.jump:
            if self._play.asks_for_time and usual is Choice.RETRY:
                raise BadInputError("press Enter to retry; the time die comes first")
            self._play.answer(usual, check_after(jump, usual).dice.read(typed))

    def _refresh(self) -> None:
        play, jump, ask = self._play, self._play.jump, self._play.ask
        # The ship may have changed since the first roll. The referee still has the last word.
        reason = play.refusal if play.is_under_way and play.plotter.is_real else None
        self.problem.show_text(f"The ship cannot make this jump: {reason}." if reason else "")
        if isinstance(ask, RollAsk):
            self._say(ask.title, prompt(ask), _arithmetic(ask), "Type the dice, or Enter to roll")
            self._offer([("Roll", "")])
        elif jump and isinstance(ask, ChoiceAsk):
            title = jump.rules.stations[ask.station].title
            self._say(title, prompt(ask), _stakes(jump, ask), "Dice")
            self._offer([(choice.capitalize(), "") for choice in ask.choices])
        elif came := play.result:
            detail = "" if play.is_settled else f"Choose its fate above, or type {_FATE_KEYS}."
            self._say("" if play.plotter.is_real else "What if", headline(came), detail, "Enter")
            self._offer([(ending.text, ending.tip) for ending in endings(self._desk, play)])
        else:
            self._say("", "No jump is plotted", "", "")
            self._offer([("Roll", "")])
        self.usual.setEnabled(ask is not None or play.is_settled)
        self.adjust.setVisible(isinstance(ask, RollAsk))
        self.adjust.show_adjustment(jump.adjustment if jump else Adjustment())
        self.back.setEnabled(play.is_under_way)
        self.over.setEnabled(play.is_under_way)
        self.rest.setEnabled(ask is not None)

    def _say(self, title: str, words: str, detail: str, placeholder: str) -> None:
        self.title.show_text(title)
        self.prompt.setText(words)
        self.detail.show_text(detail)
        self.field.setPlaceholderText(placeholder)
        self.field.setAccessibleDescription(f"{words}. {detail}")

    def _offer(self, texts_and_tips: list[tuple[str, str]]) -> None:
        self.other.setVisible(len(texts_and_tips) > 1)
        for answer, (text, tip) in zip((self.usual, self.other), texts_and_tips, strict=False):
            answer.setText(text)
            answer.setToolTip(tip)


def _fate_named(typed: str) -> Fate:
    for fate in Fate:
        if fate.startswith(typed.lower()):
            return fate
    raise BadInputError(f"type {_FATE_KEYS}")


def _arithmetic(ask: RollAsk) -> str:
    dms = " · ".join(map(unbroken, ask.dms))
    if ask.check is None:
        rows = table_of(ask)
        is_worth_showing = (
            len(rows) <= _LONGEST_TABLE and ask.name != "parsecs" and not ask.incidental
        )
        table = " · ".join(f"{span}:\N{NO-BREAK SPACE}{words}" for span, words in rows)
        return "\n".join(filter(None, [dms, table if is_worth_showing else ""]))
    if isinstance(ask.check, RollOver):
        sums = f"{ask.dice}, DM {signed(ask.dm)}, against {ask.check.target}"
    else:
        sums = f"{ask.dice} against skill {ask.dm}"
    chance = chance_of_success(ask.check, ask.dice, ask.dm)
    return "\n".join(filter(None, [dms, f"{sums}: {float(chance):.0%} to succeed"]))


def _stakes(jump: Jump, ask: ChoiceAsk) -> str:
    roll = check_after(jump, ask.choices[0])
    needed = f"needs {needs(roll)}" if needs(roll) else "cannot succeed"
    if Choice.CATCH in ask.choices:
        return f"The catch {needed}. Another critical failure is a disaster."
    return f"Another attempt {needed}. Aborting keeps the fuel."
