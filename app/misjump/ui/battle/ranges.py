"""The referee's range picture."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.handouts.battle.range_chart import RangeChart, range_chart
from misjump.handouts.battle.range_painter import RangeColours, paint_ranges
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.overview import ranges
from misjump.rules.combat.players_view import players_view
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import Tone, theme

_LETTERS_WIDE = 48


class RangePicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Ranges and missiles")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.chart = RangeChart("", ())

    def show_battle(self, battle: Battle) -> None:
        self.chart = range_chart(players_view(battle), ranges(battle))
        words = "\n".join(self.chart.sentences())
        self.setAccessibleDescription(words)
        self.setToolTip(tooltip(words))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        """Whatever the missiles, so that the choices beneath it stay where they are."""
        lines = min(18, 5 + 3 * len(self.chart.lanes))
        return QSize(560, lines * self._type_size())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme().colours
        inks = RangeColours(
            ground=colours.map,
            band=colours.wash(Tone.ACCENT, 0.13),
            plate=colours.card,
            text=colours.text,
            quiet=colours.quiet,
            ours=colours.accent,
            ally=colours.good,
            enemy=colours.harm,
            threat=colours.warning,
        )
        with QPainter(self) as painter:
            paint_ranges(painter, QRectF(self.rect()), self.chart, self._type_size(), inks, _font)

    def _type_size(self) -> int:
        return min(16, max(12, self.width() // _LETTERS_WIDE))


def _font(pixels: int, bold: bool) -> QFont:
    font = theme().font(bold=bold)
    font.setPixelSize(pixels)
    return font
