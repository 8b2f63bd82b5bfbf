"""The referee's range strip, with the shots as they are fired."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.handouts.battle.range_chart import RangeChart, range_chart
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.overview import flights, ranges
from misjump.rules.combat.players_view import contacts
from misjump.ui.kit.battle.ranges import RangeStrip, strip_height
from misjump.ui.kit.battle.shots import Shots
from misjump.ui.kit.kept_picture import KeptPicture
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import theme

_LETTERS_WIDE = 48


class RangePicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Ranges and missiles")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.chart = RangeChart("", ())
        self._still = KeptPicture(self, self._paint_strip)
        self.shots = Shots(self)
        self.shots.advanced.connect(self.update)

    def show_battle(self, battle: Battle) -> None:
        ours = battle.state.ours.name
        self.shots.follow(ours, battle.state.events)
        chart = range_chart(
            ours, battle.state.ours.status, contacts(battle), flights(battle), ranges(battle)
        )
        if chart != self.chart:
            self.chart, words = chart, "\n".join(chart.sentences())
            self.setAccessibleDescription(words)
            self.setToolTip(tooltip(words))
            self._still.forget()
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(560, round(strip_height(self.chart, self._type_size())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still.pixmap())
            self.shots.paint(painter, self._strip())

    def _paint_strip(self, painter: QPainter) -> None:
        self._strip().paint(painter)

    def _strip(self) -> RangeStrip:
        return RangeStrip(self.chart, QRectF(self.rect()), self._type_size())

    def _type_size(self) -> int:
        return max(theme().px(12), min(16, self.width() // _LETTERS_WIDE))
