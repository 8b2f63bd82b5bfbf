"""The sectors around a place, as a small map of which are wanted and which are here already."""

from collections.abc import Collection, Mapping
from itertools import product

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.atlas.sector import Sector
from misjump.rules.hexes import SectorXY
from misjump.ui.kit.theme import Tone, theme

_ACROSS, _DOWN = 7, 3
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class SectorGrid(QWidget):
    """The keyboard does the same through the field that names the middle."""

    clicked = Signal(object)
    """With the sector's position."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The sectors around that place")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self.middle: SectorXY = (0, 0)
        self.show_sectors({}, (), ())

    def show_sectors(
        self,
        listed: Mapping[SectorXY, Sector],
        wanted: Collection[SectorXY],
        held: Collection[SectorXY],
    ) -> None:
        self._listed, self._wanted, self._held = listed, wanted, held
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme().px(560), theme().px(180))

    def cells(self) -> dict[SectorXY, QRectF]:
        width, height = (self.width() + 4) / _ACROSS, (self.height() + 4) / _DOWN
        left, top = self.middle[0] - _ACROSS // 2, self.middle[1] - _DOWN // 2
        return {
            (left + x, top + y): QRectF(x * width + 0.5, y * height + 0.5, width - 5, height - 5)
            for x, y in product(range(_ACROSS), range(_DOWN))
        }

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for position, cell in self.cells().items():
            if cell.contains(event.position()):
                self.clicked.emit(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme().colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme().font(10))
            for at, cell in self.cells().items():
                sector, is_wanted = self._listed.get(at), at in self._wanted
                tone = Tone.ACCENT if is_wanted else Tone.GOOD if at in self._held else Tone.QUIET
                ground = colours.card if tone is Tone.QUIET else colours.wash(tone)
                painter.setPen(QPen(colours.accent if is_wanted else colours.edge))
                painter.setBrush(ground if sector else colours.window)
                painter.drawRoundedRect(cell, 6, 6)
                if sector:
                    painter.setPen(colours.of(tone))
                    tick = "✓ " if at in self._held else ""
                    painter.drawText(cell.adjusted(3, 2, -3, -2), _WRAPPED, tick + sector.name)
