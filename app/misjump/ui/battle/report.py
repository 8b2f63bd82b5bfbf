"""What has happened, in a few lines: the last roll, a turn's report and the battle's end."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from misjump.rules.combat.account import lapsing
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.final_report import final_report
from misjump.rules.combat.latest import LINES
from misjump.rules.combat.news import Item
from misjump.rules.words import first_few
from misjump.ui.kit.battle import NEWS_TONES
from misjump.ui.kit.cards import Card
from misjump.ui.kit.labels import Hint, Text, tooltip
from misjump.ui.kit.lettering import Line, width_of
from misjump.ui.kit.theme import GAP, Size, Tone, theme

_LATEST_SIZE, _LATEST_LINE = 12, 16
_BRIEF_LINE, _FEW_LINES, _INDENT = 18, 3, 12
_WRAPPED = Qt.TextFlag.TextWordWrap


class LatestLines(QWidget):
    """It keeps its height when it is empty, so that the question beneath never moves."""

    def __init__(self) -> None:
        super().__init__()
        self.items: Sequence[Item] = ()
        self.setAccessibleName("What has just happened")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_items(self, items: Sequence[Item]) -> None:
        if items != self.items:
            self.items, words = items, "\n".join(each.as_latest for each in items)
            self.setAccessibleDescription(words)
            self.setToolTip(tooltip(words))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, theme().px(_LATEST_LINE) * LINES)

    def paintEvent(self, event: QPaintEvent) -> None:
        height, bold = theme().px(_LATEST_LINE), theme().font(_LATEST_SIZE, True)
        with QPainter(self) as painter:
            for at, (headline, detail, tone) in enumerate(self.items):
                line = Line(painter, QRectF(0, at * height, self.width(), height))
                kept = width_of(headline, bold) + GAP
                line.room.adjust(0, 0, -kept, 0)
                line.left(detail + "." * bool(detail and headline), Tone.QUIET, _LATEST_SIZE)
                line.room.adjust(GAP / 4 * bool(detail), 0, kept, 0)
                line.left(headline, NEWS_TONES[tone], _LATEST_SIZE, bold=True)


class ItemList(QWidget):
    """Each beside a bar in the colour of its tone. Given too little height, it shows only the
    headlines, a line to each, and then only the first of them."""

    def __init__(self, name: str, sizes: tuple[Size, Size] = (Size.BODY, Size.CAPTION)) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.items: Sequence[Item] = ()
        self._sizes = sizes

    def show_items(self, items: Sequence[Item]) -> None:
        if items != self.items:
            self.items, words = items, "\n".join(map(str, items))
            self.setAccessibleDescription(words)
            self.setToolTip(tooltip(words))
            self.updateGeometry()
            self.update()

    def hasHeightForWidth(self) -> bool:
        return self.sizePolicy().verticalPolicy() is not QSizePolicy.Policy.Ignored

    def heightForWidth(self, width: int) -> int:
        return ceil(sum(sum(self._heights(each, width)) + GAP for each in self.items)) - GAP

    def headlines(self) -> list[str]:
        """As many as have a line."""
        lines = max(1, self.height() // theme().px(_BRIEF_LINE))
        shown = [each.headline for each in self.items]
        return first_few(shown, lines) if lines > _FEW_LINES else shown[:lines]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.heightForWidth(self.width()) <= self.height():
                self._paint_in_full(painter)
            else:
                self._paint_headlines(painter)

    def _fonts(self) -> tuple[QFont, QFont]:
        return theme().font(self._sizes[0], bold=True), theme().font(self._sizes[1])

    def _heights(self, item: Item, width: int) -> list[float]:
        room = QRectF(0, 0, width - _INDENT, 9999)
        return [
            QFontMetricsF(font).boundingRect(room, _WRAPPED, text).height() + 1 if text else 0
            for font, text in zip(self._fonts(), (item.headline, item.detail), strict=True)
        ]

    def _paint_in_full(self, painter: QPainter) -> None:
        colours, top = theme().colours, 0.0
        for item in self.items:
            heights = self._heights(item, self.width())
            _paint_bar(painter, top, sum(heights), item)
            parts = (item.headline, colours.text), (item.detail, colours.quiet)
            for (text, ink), font, height in zip(parts, self._fonts(), heights, strict=True):
                painter.setFont(font)
                painter.setPen(ink)
                painter.drawText(
                    QRectF(_INDENT, top, self.width() - _INDENT, height), _WRAPPED, text
                )
                top += height
            top += GAP

    def _paint_headlines(self, painter: QPainter) -> None:
        step = theme().px(_BRIEF_LINE)
        for at, (text, item) in enumerate(zip(self.headlines(), self.items, strict=False)):
            line = Line(painter, QRectF(_INDENT, at * step, self.width() - _INDENT, step))
            if text == item.headline:
                _paint_bar(painter, at * step + 2, step - 4, item)
                line.left(text, Tone.PLAIN, _LATEST_SIZE, bold=True)
            else:
                line.left(text, Tone.QUIET)


def _paint_bar(painter: QPainter, top: float, height: float, item: Item) -> None:
    colours, tone = theme().colours, NEWS_TONES[item.tone]
    ink = colours.outline if tone is Tone.PLAIN else colours.of(tone)
    painter.fillRect(QRectF(0, top, 3, height), ink)


class EndingPage(QWidget):
    """How the battle ended and what it cost."""

    def __init__(self, battle: Battle) -> None:
        super().__init__()
        report = final_report(battle)
        self.headline = Text(report.headline, Size.DISPLAY, True, NEWS_TONES[report.tone])
        self.costs = ItemList("What it cost", (Size.HEADING, Size.BODY))
        closing = "Closing puts all this on the ship, the crew and the log."
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addWidget(self.headline)
        layout.addWidget(Text(report.detail))
        layout.addWidget(Card(Hint("What it cost", Size.CAPTION), self.costs))
        layout.addWidget(Hint(" ".join([*lapsing(battle), closing])))
        self.costs.show_items(report.costs)
