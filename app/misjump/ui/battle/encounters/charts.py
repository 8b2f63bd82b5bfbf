"""Bar charts of trial battles. Every bar has its title and its figure, so colour only helps."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

# From Okabe and Ito's palette, which the colour-blind can tell apart.
BLUE, SKY, ORANGE, VERMILION, PURPLE, GREY = (
    *("#0072b2", "#56b4e9", "#e69f00", "#d55e00", "#cc79a7", "#8c8c8c"),
)
Share = Callable[[int], str]
_GAP = 12
_LEAST_BAR = 2
_TRACK_ALPHA = 28
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_MIDDLE = Qt.AlignmentFlag.AlignCenter


class BarTable(QWidget):
    """Named rows under titled columns. A full bar is every battle."""

    def __init__(self, name: str, colours: Mapping[str, str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._colours = colours
        self._rows: dict[str, list[tuple[float, str]]] = {}

    def show_counts(self, rows: Mapping[str, Sequence[int]], runs: int, share: Share) -> None:
        self._rows = {name: [(n / runs, share(n)) for n in row] for name, row in rows.items()}
        self.setFixedHeight((len(rows) + 1) * self._line())
        told = (
            f"{name}: {', '.join(map('{} {}'.format, self._colours, map(share, row)))}."
            for name, row in rows.items()
        )
        self.setAccessibleDescription(" ".join(told))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, line = self.fontMetrics(), self._line()
        names = self.width() // 5
        cell = (self.width() - names) / len(self._colours)
        figure = metrics.horizontalAdvance("100% ")
        track = self.palette().windowText().color()
        track.setAlpha(_TRACK_ALPHA)
        with QPainter(self) as painter:
            for column, title in enumerate(self._colours):
                left = names + column * cell + figure + _GAP / 2
                painter.drawText(QRectF(left, 0, cell, line), _LEFT, title)
            for place, (name, row) in enumerate(self._rows.items(), start=1):
                top = place * line
                short = metrics.elidedText(name, Qt.TextElideMode.ElideRight, names)
                painter.drawText(QRectF(0, top, names, line), _LEFT, short)
                cells = zip(row, self._colours.values(), strict=True)
                for column, ((part, text), colour) in enumerate(cells):
                    left = names + column * cell
                    painter.drawText(QRectF(left, top, figure, line), _RIGHT, text)
                    bar = QRectF(left + figure + _GAP / 2, top + 3, cell - figure - _GAP, line - 6)
                    painter.fillRect(bar, track)
                    if part:
                        bar.setWidth(max(_LEAST_BAR, part * bar.width()))
                        painter.fillRect(bar, QColor(colour))

    def _line(self) -> int:
        return self.fontMetrics().height() + 6


class Histogram(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(7 * self.fontMetrics().height())
        self._bars: list[tuple[str, float, str]] = []

    def show_counts(self, counts: Mapping[str, int], share: Share) -> None:
        most = max(counts.values())
        self._bars = [(title, count / most, share(count)) for title, count in counts.items()]
        self.setAccessibleDescription(", ".join(f"{span}: {text}" for span, _, text in self._bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height() + 2
        floor = self.height() - line
        cell = min(6 * line, self.width() / max(1, len(self._bars)))
        with QPainter(self) as painter:
            for place, (title, part, text) in enumerate(self._bars):
                left, height = place * cell, part and max(_LEAST_BAR, part * (floor - line))
                bar = QRectF(left + _GAP / 2, floor - height, cell - _GAP, height)
                painter.fillRect(bar, QColor(SKY))
                painter.drawText(QRectF(left, bar.top() - line, cell, line), _MIDDLE, text)
                painter.drawText(QRectF(left, floor, cell, line), _MIDDLE, title)
            painter.fillRect(QRectF(0, floor, cell * len(self._bars), 1), QColor(GREY))
