"""What the jump is waiting for, and the one field that answers it."""

from functools import partial

from misjump.errors import BadInputError
from misjump.rules.asks import RollAsk
from misjump.rules.jump.asks import Choice, ChoiceAsk, Fate
from misjump.rules.jump.play import Jump, check_after
from misjump.rules.jump.procedure import End
from misjump.rules.typed_dice import is_roll, read_roll
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.dice_prompt import DicePrompt
from misjump.ui.kit.tokens import face_of
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

_FATES = (
    ("Damaged", "The drive fails where the ship lies"),
    ("Thrown", "Thrown off course, as in a misjump"),
    ("Lost", "With all hands, or never seen again"),
)
_FATE_KEYS = "D for damaged, T for thrown off course or L for lost"


class PromptCard(Card):
    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self.others = [Button("", partial(self._choose_other, place)) for place in (1, 2, 3)]
        self.prompt = DicePrompt(self._answer, play.answer, *self.others)
        self.field = self.prompt.field
        self.body.addWidget(self.prompt)
        play.changed.connect(self._refresh)
        self._refresh()

    def _choose_other(self, place: int) -> None:
        if isinstance(ask := self._play.ask, ChoiceAsk):
            self.prompt.attempt(partial(self._play.answer, ask.choices[place]))
        else:
            self.prompt.attempt(partial(self._play.choose_fate, list(Fate)[place - 1]))

    def _is_preview(self) -> bool:
        return self._play.plotter.is_real and not self._play.is_under_way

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
        else:
            play.choose_fate(_fate_named(typed))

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
        face = face_of(self._session.campaign, ask.who) if ask and ask.station else None
        if jump and isinstance(ask, RollAsk):
            card.show_roll(ask, jump.adjustment, face)
            self._offer([("Roll", "The program throws the dice (Enter)")])
            if self._is_preview():
                card.caption.setText(f"{ask.title} · not begun")
                card.usual.set_icon("")
                self._offer([("Begin", "Calls for this roll on the players' screen (Enter)")])
        elif jump and isinstance(ask, ChoiceAsk):
            headline = "Catch the mishap?" if Choice.CATCH in ask.choices else "Try again?"
            if End.DISASTER in jump.progress.ends:
                headline = "Disaster is certain"
            caption = f"{ask.title}: {ask.who} has failed"
            card.show_words(caption, headline, _stakes(jump, ask), "Type the dice", face)
            card.allow_adjusting(jump.adjustment)
            self._offer([(choice.capitalize(), "") for choice in ask.choices])
        else:
            card.show_words("", "Choose the ship's fate", "", "Or type D, T or L")
            self._offer([("", ""), *_FATES])
        card.usual.setVisible(ask is not None)
        # The ship may have changed since the first roll. The referee still has the last word.
        reason = play.refusal if play.is_under_way and play.plotter.is_real else None
        card.problem.show_text(f"The ship cannot make this jump: {reason}." if reason else "")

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
        if typed and fate.startswith(typed.lower()):
            return fate
    raise BadInputError(f"type {_FATE_KEYS}")


def _stakes(jump: Jump, ask: ChoiceAsk) -> str:
    needed = check_after(jump, ask.rolling_on).call
    if End.DISASTER in jump.progress.ends:
        return "The jump ends in disaster, whatever is chosen or rolled now."
    if Choice.CATCH in ask.choices:
        return f"The catch {needed}. Another critical failure is a disaster."
    anyway = " Jumping anyway is a certain misjump." * (Choice.JUMP_ANYWAY in ask.choices)
    return f"Another attempt {needed}. Aborting keeps the fuel.{anyway}"
