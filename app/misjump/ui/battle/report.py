"""What has happened, in a few lines: the last roll, a turn's report and the battle's end."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from misjump.rules.combat.account import lapsing
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.final_report import final_report
from misjump.rules.combat.latest import LINES
from misjump.rules.combat.news import Item
from misjump.ui.kit.battle import NEWS_TONES
from misjump.ui.kit.board.lettering import Line, width_of
from misjump.ui.kit.cards import Card
from misjump.ui.kit.labels import Hint, Text, tooltip
from misjump.ui.kit.theme import GAP, Size, Tone, theme

_LATEST_SIZE, _LATEST_LINE = 12, 16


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


class _ItemRow(QWidget):
    """Beside a bar in the colour of its tone."""

    def __init__(self, sizes: tuple[Size, Size]) -> None:
        super().__init__()
        self._tone = Tone.PLAIN
        self._headline, self._detail = Text(size=sizes[0], bold=True), Hint(size=sizes[1])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 1, 0, 1)
        layout.setSpacing(1)
        layout.addWidget(self._headline)
        layout.addWidget(self._detail)

    def show_item(self, item: Item) -> None:
        self._tone = NEWS_TONES[item.tone]
        self._headline.setText(item.headline)
        self._detail.show_text(item.detail)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme().colours
        with QPainter(self) as painter:
            ink = colours.outline if self._tone is Tone.PLAIN else colours.of(self._tone)
            painter.fillRect(QRectF(0, 0, 3, self.height()), ink)


class ItemList(QWidget):
    def __init__(self, name: str, sizes: tuple[Size, Size] = (Size.BODY, Size.CAPTION)) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.items: Sequence[Item] = ()
        self._sizes = sizes
        self._rows: list[_ItemRow] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(GAP)

    def show_items(self, items: Sequence[Item]) -> None:
        if items == self.items:
            return
        self.items = items
        while len(self._rows) < len(items):
            self._rows.append(_ItemRow(self._sizes))
            self._layout.addWidget(self._rows[-1])
        for at, row in enumerate(self._rows):
            row.setVisible(at < len(items))
            if at < len(items):
                row.show_item(items[at])
        self.setAccessibleDescription("\n".join(map(str, items)))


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
