"""A ship's figures side by side, each over a bar of how much is left."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.handouts.battle.ship_figures import ShipFigure
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import theme

_BAR = 3
_GAP = 5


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
        return QSize(300, 2 * self.fontMetrics().height() + _BAR)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line = self.palette(), self.fontMetrics().height()
        small, bold = QFont(self.font()), QFont(self.font())
        small.setPointSizeF(small.pointSizeF() * 0.85)
        bold.setBold(True)
        step = (self.width() + _GAP) / max(1, len(self._figures))
        with QPainter(self) as painter:
            for place, figure in enumerate(self._figures):
                cell = QRectF(place * step, 0, step - _GAP, line)
                ink = theme().colours.harm if figure.is_low else palette.windowText().color()
                for text, font, colour, top in (
                    (figure.title, small, palette.placeholderText().color(), 0),
                    (figure.text, bold, ink, line - 1),
                ):
                    painter.setFont(font)
                    painter.setPen(colour)
                    cut = Qt.TextElideMode.ElideRight
                    shown = painter.fontMetrics().elidedText(text, cut, round(cell.width()))
                    painter.drawText(cell.translated(0, top), Qt.AlignmentFlag.AlignCenter, shown)
                bar = QRectF(cell.left(), 2 * line, cell.width(), _BAR)
                painter.fillRect(bar, palette.mid())
                bar.setWidth(bar.width() * figure.share)
                painter.fillRect(bar, ink if figure.is_low else theme().colours.good)
