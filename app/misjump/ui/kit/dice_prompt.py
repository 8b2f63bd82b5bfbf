"""The roll that is waiting, and the one field that answers it, in jumps and battles alike."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from misjump.errors import BadInputError
from misjump.handouts.output.markup import element, escaped, html_table
from misjump.rules.asks import Adjustment, RollAsk
from misjump.rules.checks import DM, RollOver
from misjump.rules.typed_dice import read_adjustment
from misjump.rules.words import sentence, span, unbroken, whole_percent
from misjump.ui.kit.adjust_row import AdjustRow
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.dice_field import DiceField
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.kit.tokens import Face, Token

_MOST_TABLE_ROWS = 11
_LONGEST_CHIP = 36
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
        self._dms: tuple[DM, ...] = ()
        self._target: int | None = None
        self._table: list[str] = []
        self._offers: list[Tag] = []
        self.token = Token(40)
        self.caption = Hint(size=Size.CAPTION)
        self.headline = Text(size=Size.TITLE, bold=True)
        self.detail = Hint(size=Size.CAPTION)
        self.long_table = Text(size=Size.CAPTION)
        self.long_table.setTextFormat(Qt.TextFormat.RichText)
        self.long_table.hide()
        self.chips = Chips()
        self.problem = Problem()
        self.field = DiceField()
        self.field.setToolTip(_GRAMMAR)
        self.usual = Button(
            "Roll", lambda: self._enter(self.field.text().strip()), kind=Kind.PRIMARY
        )
        self.adjust = AdjustRow(self.ask_for_decree)
        words = column(self.caption, self.headline, self.detail)
        self._heading = QWidget()
        self._heading.setLayout(row(self.token, words, stretch=words, gap=10))
        layout = self._layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        for widget in (self._heading, self.long_table, self.chips, self.adjust, self.problem):
            layout.addWidget(widget)
        if other_buttons:
            layout.addLayout(row(*other_buttons))
        layout.addLayout(row(self.field, self.usual, stretch=self.field))
        self.field.entered.connect(self._enter)
        self.adjust.adjusted.connect(self._readjust)
        self.adjust.left.connect(self.field.setFocus)

    def add_above_field(self, widget: QWidget) -> None:
        self._layout.insertWidget(self._layout.indexOf(self.problem), widget)

    def show_roll(
        self,
        ask: RollAsk,
        adjustment: Adjustment,
        face: Face | None = None,
        has_heading: bool = True,
    ) -> None:
        headline = ask.prompt.removesuffix(" on the dice")
        words = (ask.title, headline, _stakes(ask)) if has_heading else ("", "", "")
        self._show(*words, "Type the dice", face)
        self.usual.setText("Roll")
        self.usual.set_icon("dice")
        self._target, self._table = ask.target, _table(ask)
        if any(len(each) > _LONGEST_CHIP for each in self._table):
            self.long_table.show_text(_as_rows(self._table))
            self._table = []
        self._dms = tuple(dm for dm in ask.dms if dm not in adjustment.dms)
        self.allow_adjusting(adjustment)

    def show_words(
        self, caption: str, headline: str, detail: str, placeholder: str, face: Face | None = None
    ) -> None:
        """For anything but a roll. What is empty takes no room."""
        self._show(caption, headline, detail, placeholder, face)
        self.usual.set_icon("")
        self._target, self._dms, self._table = None, (), []
        self.allow_adjusting(None)

    def allow_adjusting(self, adjustment: Adjustment | None) -> None:
        """With the one now in force, such as at a choice that leads to a roll; None forbids it."""
        self._adjustment = adjustment
        self.adjust.show_adjustment(adjustment or Adjustment())
        if adjustment is None:
            self.adjust.leave()
        self.show_offers(self._offers)

    def show_offers(self, offers: list[Tag]) -> None:
        """Other things that the referee could say, after the roll's own chips."""
        self._offers = offers
        tags = [*(self._tags(self._adjustment) if self._adjustment else ()), *offers]
        self.chips.show_tags(tags)
        self.chips.setVisible(bool(tags))

    def ask_for_decree(self) -> None:
        self.adjust.leave()
        self.field.setText("=")
        self.field.setFocus()
        self._heading.show()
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

    def _show(
        self, caption: str, headline: str, detail: str, placeholder: str, face: Face | None
    ) -> None:
        self.token.show_face(face)
        self.token.setVisible(face is not None)
        self.caption.show_text(caption)
        self.headline.show_text(headline)
        self.detail.show_text(detail)
        self.long_table.show_text("")
        self._heading.setVisible(bool(caption or headline or detail))
        self.problem.show_text("")
        self.field.setPlaceholderText(placeholder)
        self.field.setAccessibleDescription(f"{headline} {detail}")

    def _tags(self, adjustment: Adjustment) -> list[Tag]:
        tags = [*map(Tag, self._table), *(Tag(str(dm)) for dm in self._dms)]
        if self._target is not None:
            tip = "What the dice and the DMs must reach together"
            tags.insert(0, Tag(f"Target {self._target}", Tone.QUIET, tip=tip))
        added = [
            (str(dm), replace(adjustment, dms=adjustment.dms[:at] + adjustment.dms[at + 1 :]))
            for at, dm in enumerate(adjustment.dms)
        ]
        if adjustment.edge:
            added.append((adjustment.edge.capitalize(), replace(adjustment, edge=None)))
        tags += [
            Tag(
                text, Tone.ACCENT, partial(self._readjust, without), "Click to take it off", "close"
            )
            for text, without in added
        ]
        return [*tags, Tag("+ DM, Boon or Bane", Tone.QUIET, self.adjust.ask_for_dm, is_offer=True)]

    def _readjust(self, wanted: Adjustment) -> None:
        self.attempt(partial(self._adjust, wanted))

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


def _stakes(ask: RollAsk) -> str:
    if ask.chance is None:
        return "High is bad" if ask.high_is_bad else ""
    parts = [f"on {ask.dice}"] if ask.call.startswith("needs") else []
    parts.append(f"{whole_percent(ask.chance)} to succeed")
    worst = ask.check.critical_dice if isinstance(ask.check, RollOver) else None
    if worst is not None and ask.target is not None and worst + ask.dm >= ask.target:
        parts.append(f"{worst} always fails")
    return " · ".join(map(unbroken, parts))


def _table(ask: RollAsk) -> list[str]:
    """For a roll that is no check: each result, with the totals that give it."""
    rows = ask.table() if ask.chance is None else []
    is_plain_count = all(words.startswith(f"{span(totals)} ") for totals, words in rows)
    if ask.incidental or is_plain_count or len(rows) > _MOST_TABLE_ROWS:
        return []
    spans = defaultdict(list)
    for totals, words in rows:
        spans[words].append(span(totals))
    return [f"{', '.join(each)}: {words}" for words, each in spans.items()]


def _as_rows(table: list[str]) -> str:
    cells = (map(escaped, each.split(": ", 1)) for each in table)
    rows = (
        (element("td", f"<b><nobr>{totals}</nobr></b>", width=1), element("td", words))
        for totals, words in cells
    )
    return html_table(rows, cellspacing=0, cellpadding=3)
