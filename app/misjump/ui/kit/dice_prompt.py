"""The roll that is waiting, and the one field that answers it, in jumps and battles alike."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from misjump.errors import BadInputError
from misjump.rules.asks import Adjustment, RollAsk
from misjump.rules.checks import RollUnder
from misjump.rules.typed_dice import read_adjustment
from misjump.rules.words import sentence, signed, span, unbroken, whole_percent
from misjump.ui.kit.adjust_row import AdjustRow
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.dice_field import DiceField
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.kit.theme import Size

_MOST_TABLE_ROWS = 11
_GRAMMAR = (
    "7 or 3 4: what the dice showed\n+2 cover: an extra DM\nboon, bane: an extra die\n"
    "=9: the total, by your ruling\nEnter alone: the program rolls"
)


class DicePrompt(QWidget):
    """Extra DMs, Boons and Banes go to ``adjust``, and the rest of what is typed to ``answer``.

    Either may raise BadInputError, which is shown above the field.
    """

    def __init__(
        self,
        answer: Callable[[str], object],
        adjust: Callable[[Adjustment], object],
        *other_buttons: QPushButton,
    ) -> None:
        super().__init__()
        self._answer = answer
        self._adjust = adjust
        self._adjustment: Adjustment | None = None
        self.caption = Hint()
        self.headline = Text(size=Size.TITLE, bold=True)
        self.detail = Text()
        self.problem = Problem()
        self.field = DiceField()
        self.field.setToolTip(_GRAMMAR)
        self.usual = Button("Roll", lambda: self._enter(self.field.text().strip()))
        self.adjust = AdjustRow(self.ask_for_decree)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        for widget in (self.caption, self.headline, self.detail, self.problem):
            layout.addWidget(widget)
        layout.addLayout(row(self.field, self.usual, *other_buttons, stretch=self.field))
        layout.addWidget(self.adjust)
        self.field.entered.connect(self._enter)
        self.adjust.adjusted.connect(lambda wanted: self.attempt(partial(adjust, wanted)))

    def show_roll(self, ask: RollAsk, adjustment: Adjustment) -> None:
        self.show_words(ask.title, ask.prompt, _working(ask), "Type the dice, or Enter to roll")
        self.usual.setText("Roll")
        self.allow_adjusting(adjustment)

    def show_words(self, caption: str, headline: str, detail: str, placeholder: str) -> None:
        """For anything but a roll. What is empty takes no room."""
        self.caption.show_text(caption)
        self.headline.show_text(headline)
        self.detail.show_text(detail)
        self.problem.show_text("")
        self.field.setPlaceholderText(placeholder)
        self.field.setAccessibleDescription(f"{headline}. {detail}")
        self.allow_adjusting(None)

    def allow_adjusting(self, adjustment: Adjustment | None) -> None:
        """With the one now in force, such as at a choice that leads to a roll; None forbids it."""
        self._adjustment = adjustment
        self.adjust.setVisible(adjustment is not None)
        self.adjust.show_adjustment(adjustment or Adjustment())

    def ask_for_decree(self) -> None:
        self.field.setText("=")
        self.field.setFocus()
        self.detail.show_text("Type the roll's total, with its DMs counted in, and press Enter.")

    def attempt(self, step: Callable[[], object]) -> None:
        """Clears the field if the step works, and otherwise says why it did not."""
        # The focus first: a page that goes with the focus in it would hand it to a neighbour.
        self.field.setFocus()
        try:
            step()
        except BadInputError as error:
            self.problem.show_text(f"{sentence(str(error)).removesuffix('.')}.")
            self.field.selectAll()
        else:
            self.field.clear()

    def _enter(self, typed: str) -> None:
        self.attempt(partial(self._read, typed))

    def _read(self, typed: str) -> None:
        adjustment, rest = self._adjustment, typed
        if adjustment is not None:
            adjustment, rest = read_adjustment(typed, adjustment)
        if adjustment is not None and rest != typed:
            self._adjust(adjustment)
            # Should the dice be refused, correcting them must not add the DM a second time.
            self.field.setText(rest)
        if rest or not typed:
            self._answer(rest)


def _working(ask: RollAsk) -> str:
    """The DMs, and then the sum to be made or what each total would mean."""
    if isinstance(ask.check, RollUnder):
        sums = f"{ask.dice} against skill {ask.dm}"
    elif ask.chance is not None:
        against = "" if ask.target is None else f", against {ask.target}"
        sums = f"{ask.dice}, DM {signed(ask.dm)}{against}"
    else:
        sums = _table(ask)
    if ask.chance is not None:
        sums += f": {whole_percent(ask.chance)} to succeed"
    return "\n".join(filter(None, [" · ".join(map(unbroken, ask.dms)), sums]))


def _table(ask: RollAsk) -> str:
    rows = ask.table()
    is_plain_count = all(words.startswith(f"{span(totals)} ") for totals, words in rows)
    if ask.incidental or is_plain_count or len(rows) > _MOST_TABLE_ROWS:
        return ""
    return " · ".join(f"{span(totals)}:\N{NO-BREAK SPACE}{words}" for totals, words in rows)
