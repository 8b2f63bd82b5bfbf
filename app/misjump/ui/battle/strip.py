"""A ship's figures side by side: pips for what can be worn down, and a count of its stores."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.handouts.battle.ship_figures import ShipFigure
from misjump.ui.kit.gauges import paint_pips
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.painted_list import paint_line
from misjump.ui.kit.theme import GAP, Size, Tone, theme

_LINE = 15
_PIP_HEIGHT = 7
_WIDER_WITH_PIPS = 1.35


class FigureStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The ship's figures")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._figures: Sequence[ShipFigure] = ()

    def show_figures(self, figures: Sequence[ShipFigure]) -> None:
        self._figures = figures
        words = ", ".join(f"{each.title} {each.text}" for each in figures)
        self.setAccessibleDescription(words)
        self.setToolTip(tooltip(words))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, theme().px(2 * _LINE + _PIP_HEIGHT + 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        shares = [_WIDER_WITH_PIPS if each.full else 1 for each in self._figures]
        step, left = (self.width() + GAP) / max(1, sum(shares)), 0.0
        with QPainter(self) as painter:
            for figure, share in zip(self._figures, shares, strict=True):
                _paint(painter, QRectF(left, 0, step * share - GAP, theme().px(_LINE)), figure)
                left += step * share


def _paint(painter: QPainter, line: QRectF, figure: ShipFigure) -> None:
    look = theme()
    tone = Tone.PLAIN if not figure.is_low else Tone.WARNING if figure.left else Tone.HARM
    paint_line(painter, line, figure.title, look.font(Size.CAPTION), look.colours.quiet)
    line.translate(0, line.height())
    paint_line(painter, line, figure.text, look.font(bold=True), look.colours.of(tone))
    pips = QRectF(line.left(), line.bottom() + 2, line.width(), look.px(_PIP_HEIGHT))
    paint_pips(painter, pips, figure.left, figure.full, tone if figure.is_low else Tone.GOOD)
