"""Every roll of a jump with its sum, folded away."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from misjump.rules.checks import Grade
from misjump.rules.jump.asks import Chosen, Entry
from misjump.rules.jump.telling import entry_line, sum_of, verdict
from misjump.rules.words import counted, sentence, unbroken
from misjump.ui.kit.cards import Fold
from misjump.ui.kit.roll_table import RollRow, roll_table
from misjump.ui.kit.theme import Tone, theme
from misjump.ui.map.jump.play import JumpPlay


class Rolls(Fold):
    def __init__(self, play: JumpPlay) -> None:
        self.listing = QLabel()
        super().__init__("", self.listing)
        self._play = play
        self.listing.setTextFormat(Qt.TextFormat.RichText)
        self.listing.setWordWrap(True)
        self.listing.setAccessibleName("The rolls so far")
        self.toggled.connect(self._refresh)
        play.changed.connect(self._refresh)
        theme().changed.connect(self._refresh)
        self.hide()

    def _entries(self) -> list[Entry]:
        """All that the log will have. Time dice alone, thrown unasked, are not yet worth a line."""
        play = self._play
        record = list(play.jump.record) if play.jump else []
        is_seen = (isinstance(each, Chosen) or not each.ask.incidental for each in record)
        return record if play.asks_for_time or play.result or any(is_seen) else []

    def _refresh(self) -> None:
        entries = self._entries()
        self.setVisible(bool(entries))
        if not entries:
            # Left open, it would push the next jump's stations out of sight.
            self.set_open(False)
        rolls, came = counted(len(entries), "roll"), self._play.result
        self.button.setText(
            f"The referee's choice, and {rolls}" if came and came.decreed else rolls
        )
        if self.is_open:
            self.listing.setText(roll_table(map(_row, entries)))


def _row(entry: Entry) -> RollRow | str:
    if isinstance(entry, Chosen):
        return entry_line(entry)
    ask, tone = entry.ask, Tone.PLAIN
    if ask.check:
        passed = ask.check.grade(entry.throw.total, ask.dm) is Grade.SUCCESS
        tone = Tone.GOOD if passed else Tone.HARM
    who = f"{ask.who}: " if ask.station and not ask.title.startswith(ask.who) else ""
    sums = [sum_of(entry)] if sum_of(entry) else []
    sums += ["by your ruling"] * entry.decreed
    sums += [str(ask.dice)] if ask.dice.keep or not ask.check else []
    if len(entry.throw.faces) > 1:
        sums.append(f"threw {' '.join(map(str, entry.throw.faces))}")
    working = " · ".join(map(unbroken, [*sums, *ask.dms]))
    result = sentence(verdict(entry))
    return RollRow(str(entry.throw.total), f"{who}{ask.title}.", result, tone, working)
