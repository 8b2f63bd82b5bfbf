"""Bar charts of trial battles. Every bar has its title and its figure, so colour only helps."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.ui.kit.gauges import paint_gauge
from misjump.ui.kit.lettering import paint_line
from misjump.ui.kit.theme import GAP, Size, Tone, theme

Share = Callable[[int], str]
Shares = Callable[[Sequence[int]], list[str]]
_LINE = 20
_FIGURE = 38
_LEAST_BAR = 2
_MIDDLE = Qt.AlignmentFlag.AlignHCenter


class _Chart(QWidget):
    def __init__(self, name: str, lines: int) -> None:
        super().__init__()
        self._lines = lines
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(300, self._lines * theme().px(_LINE))

    def _paint_title(self, painter: QPainter) -> QRectF:
        """Gives the room that it had, at the top of the column of names."""
        look = theme()
        room = QRectF(0, 0, max(look.px(160), self.width() // 5), look.px(_LINE))
        paint_line(painter, room, self.accessibleName(), look.font(bold=True), look.colours.text)
        return room


class BarTable(_Chart):
    """Named rows under titled columns. A full bar is every battle."""

    def __init__(self, name: str, tones: Mapping[str, Tone]) -> None:
        super().__init__(name, 1)
        self._tones = tones
        self._rows: dict[str, list[tuple[float, str]]] = {}

    def show_counts(self, rows: Mapping[str, Sequence[int]], runs: int, shares: Shares) -> None:
        # What is left of a row is counted too, so that its figures never come to more than 100.
        texts = {name: shares([*row, runs - sum(row)])[:-1] for name, row in rows.items()}
        self._rows = {
            name: [(n / runs, text) for n, text in zip(row, texts[name], strict=True)]
            for name, row in rows.items()
        }
        self._lines = len(rows) + 1
        told = (
            f"{name}: {', '.join(map('{} {}'.format, self._tones, row))}."
            for name, row in texts.items()
        )
        self.setAccessibleDescription(" ".join(told))
        self.updateGeometry()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        colours, figure = look.colours, look.px(_FIGURE)
        with QPainter(self) as painter:
            line = self._paint_title(painter)
            step = (self.width() - line.width()) / len(self._tones)
            cells = [
                QRectF(line.width() + at * step, 0, step - 2 * GAP, line.height())
                for at in range(len(self._tones))
            ]
            for cell, title in zip(cells, self._tones, strict=True):
                paint_line(painter, cell, title, look.font(Size.CAPTION), colours.quiet)
            for name, row in self._rows.items():
                line.translate(0, line.height())
                paint_line(painter, line.adjusted(0, 0, -GAP, 0), name, look.font(), colours.text)
                for cell, (part, text), tone in zip(cells, row, self._tones.values(), strict=True):
                    cell.moveTop(line.top())
                    ink = colours.text if part else colours.quiet
                    paint_line(painter, cell, text, look.font(12), ink)
                    bar = QRectF(cell.left() + figure, cell.center().y() - 3, 0, 6)
                    bar.setRight(cell.right())
                    paint_gauge(painter, bar, [(part, tone)])


class Histogram(_Chart):
    def __init__(self, name: str) -> None:
        super().__init__(name, 5)
        self._bars: list[tuple[str, float, str]] = []

    def show_counts(self, counts: Mapping[str, int], share: Share) -> None:
        most = max(counts.values())
        self._bars = [(title, count / most, share(count)) for title, count in counts.items()]
        self.setAccessibleDescription(", ".join(f"{span}: {text}" for span, _, text in self._bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme()
        colours, font, line = look.colours, look.font(Size.CAPTION), look.px(_LINE - 3)
        floor = self.height() - line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            left = self._paint_title(painter).width()
            cell = min(5 * line, (self.width() - left - GAP) / max(1, len(self._bars)))
            for title, part, text in self._bars:
                height = part and max(_LEAST_BAR, part * (floor - line))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.accent)
                painter.drawRoundedRect(QRectF(left, floor - height, cell - GAP, height), 3, 3)
                words = QRectF(left - GAP / 2, floor - height - line, cell, line)
                paint_line(painter, words, text, font, colours.text, _MIDDLE)
                words.moveTop(floor)
                paint_line(painter, words, title, font, colours.quiet, _MIDDLE)
                left += cell
