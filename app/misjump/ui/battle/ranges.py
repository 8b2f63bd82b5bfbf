"""The referee's range picture."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from misjump.handouts.battle.range_chart import RangeChart, range_chart
from misjump.handouts.battle.range_painter import paint_ranges
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.overview import ranges
from misjump.rules.combat.players_view import players_view
from misjump.ui.kit.labels import tooltip
from misjump.ui.session import Session

_LINES_OF_TYPE = 13
_LETTERS_WIDE = 44


class RangePicture(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAccessibleName("Ranges and missiles")
        self.setMinimumSize(320, 90)
        self._session = session
        self._battle: Battle | None = None
        self.chart = RangeChart("", ())
        session.campaign_changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(560, 170)

    def paintEvent(self, event: QPaintEvent) -> None:
        grown = min(self.height() // _LINES_OF_TYPE, self.width() // _LETTERS_WIDE)
        with QPainter(self) as painter:
            paint_ranges(painter, QRectF(self.rect()), self.chart, min(20, max(12, grown)))

    def _refresh(self) -> None:
        battle = self._session.campaign.battle
        if battle is self._battle:
            return
        self._battle = battle
        self.chart = (
            range_chart(players_view(battle), ranges(battle)) if battle else RangeChart("", ())
        )
        words = "\n".join(self.chart.sentences())
        self.setAccessibleDescription(words)
        self.setToolTip(tooltip(words))
        self.update()
