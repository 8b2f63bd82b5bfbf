"""Every roll of a jump with its sum, folded away."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from misjump.rules.checks import Grade
from misjump.rules.jump.asks import Chosen, Entry
from misjump.rules.jump.telling import entry_line, sum_of, verdict
from misjump.rules.words import counted, sentence, unbroken
from misjump.ui.kit.cards import Fold
from misjump.ui.kit.theme import Size, theme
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
        self.button.setText(counted(len(entries), "roll"))
        if self.is_open:
            rows = "".join(map(_row, entries))
            self.listing.setText(f"<table width='100%' cellpadding='3'>{rows}</table>")


def _row(entry: Entry) -> str:
    colours = theme().colours
    quiet = f"color:{colours.quiet.name()}; font-size:{theme().px(Size.CAPTION)}px"
    if isinstance(entry, Chosen):
        return f"<tr><td></td><td style='{quiet}'>{escape(entry_line(entry))}</td></tr>"
    ask, ink = entry.ask, colours.text
    if ask.check:
        passed = ask.check.grade(entry.throw.total, ask.dm) is Grade.SUCCESS
        ink = colours.good if passed else colours.harm
    who = f"{ask.who}: " if ask.station and not ask.title.startswith(ask.who) else ""
    sums = [sum_of(entry)] if sum_of(entry) else []
    sums += ["by your ruling"] * entry.decreed
    sums += [str(ask.dice)] if ask.dice.keep or not ask.check else []
    if len(entry.throw.faces) > 1:
        sums.append(f"threw {' '.join(map(str, entry.throw.faces))}")
    working = escape(" · ".join(map(unbroken, [*sums, *ask.dms])))
    return (
        f"<tr><td width='26' align='right' style='color:{ink.name()}'>"
        f"<b>{entry.throw.total}</b></td><td>{escape(who + ask.title)}. "
        f"<span style='color:{ink.name()}'>{escape(sentence(verdict(entry)))}</span><br>"
        f"<span style='{quiet}'>{working}</span></td></tr>"
    )
