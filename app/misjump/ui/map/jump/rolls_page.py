"""The wizard's fourth page: every roll so far."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QTextBrowser

from misjump.rules.checks import Grade
from misjump.rules.jump.asks import Chosen, Entry, Rolled
from misjump.rules.jump.telling import entry_line, sum_of, verdict
from misjump.rules.words import counted, sentence, unbroken
from misjump.ui.kit.theme import theme
from misjump.ui.map.jump.play import JumpPlay


class RollsPage(QTextBrowser):
    def __init__(self, play: JumpPlay) -> None:
        super().__init__()
        self._play = play
        self.setAccessibleName("The rolls so far")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setPlaceholderText("Each roll is listed here once it is made.")
        # The newest roll stays in sight, even when the page is laid out later than it is filled.
        self.verticalScrollBar().rangeChanged.connect(self._show_newest)
        play.changed.connect(self._refresh)

    def summary(self) -> str:
        totals = [str(entry.throw.total) for entry in self._entries() if isinstance(entry, Rolled)]
        return ", ".join(totals) if len(totals) < 12 else counted(len(totals), "roll")

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()

    def _entries(self) -> list[Entry]:
        """Time dice that nobody threw are summed up on the outcome page instead."""
        record = self._play.jump.record if self._play.jump else ()
        return [
            entry
            for entry in record
            if isinstance(entry, Chosen) or self._play.asks_for_time or not entry.ask.incidental
        ]

    def _refresh(self) -> None:
        rows = "".join(map(self._row, self._entries()))
        self.setHtml(f"<table width='100%' cellpadding='3'>{rows}</table>" if rows else "")

    def _row(self, entry: Entry) -> str:
        quiet = f"color:{self.palette().placeholderText().color().name(QColor.NameFormat.HexArgb)}"
        if isinstance(entry, Chosen):
            return f"<tr><td></td><td style='{quiet}'><i>{escape(entry_line(entry))}</i></td></tr>"
        ask, ink = entry.ask, self.palette().text().color()
        if ask.check:
            passed = ask.check.grade(entry.throw.total, ask.dm) is Grade.SUCCESS
            ink = theme().colours.good if passed else theme().colours.harm
        who = f"{ask.who}: " if ask.station and not ask.title.startswith(ask.who) else ""
        sums = [sum_of(entry)] if sum_of(entry) else []
        sums += ["by your ruling"] * entry.decreed
        sums += [str(ask.dice)] if ask.dice.keep or not ask.check else []
        if len(entry.throw.faces) > 1:
            sums.append(f"threw {' '.join(map(str, entry.throw.faces))}")
        working = escape(" · ".join(map(unbroken, [*sums, *ask.dms])))
        return (
            f"<tr><td width='30' align='right' style='font-size:large; color:{ink.name()}'>"
            f"<b>{entry.throw.total}</b></td><td>{escape(who + ask.title)}. "
            f"<b style='color:{ink.name()}'>{escape(sentence(verdict(entry)))}</b><br>"
            f"<span style='{quiet}'>{working}</span></td></tr>"
        )

    def _show_newest(self, _least: int, most: int) -> None:
        self.verticalScrollBar().setValue(most)
