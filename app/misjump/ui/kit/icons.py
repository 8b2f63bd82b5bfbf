"""The line icons in ``resources/icons/interface``, drawn in the theme's colours."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.files.bundled import bundled
from misjump.ui.kit.theme import Tone, theme


def paint_icon(painter: QPainter, name: str, room: QRectF, colour: QColor) -> None:
    _renderer(name, colour.name()).render(painter, room)


def icon(name: str, colour: QColor, widget: QWidget, side: int = 16, gap: int = 0) -> QIcon:
    """For one of Qt's own widgets. It does not follow the theme, as Icon and Button do."""
    inks = colour.name(), theme().colours.disabled.name()
    return QIcon(_icon(name, inks, side, gap, widget.devicePixelRatioF()))


@lru_cache(maxsize=256)
def _icon(name: str, inks: tuple[str, str], side: int, gap: int, ratio: float) -> QIcon:
    """Kept, since a button asks again each time that it gains a parent."""
    made = QIcon()
    for mode, ink in zip((QIcon.Mode.Normal, QIcon.Mode.Disabled), inks, strict=True):
        pixmap = QPixmap(QSize(side + gap, side) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_icon(painter, name, QRectF(0, 0, side, side), QColor(ink))
        made.addPixmap(pixmap, mode)
    return made


class Icon(QWidget):
    def __init__(self, name: str, tone: Tone = Tone.QUIET, side: int = 17) -> None:
        super().__init__()
        self._side = side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_icon(name, tone)

    def show_icon(self, name: str, tone: Tone = Tone.QUIET) -> None:
        self._name, self._tone = name, tone
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme().px(self._side), theme().px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_icon(painter, self._name, QRectF(self.rect()), theme().colours.of(self._tone))


@lru_cache(maxsize=256)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    drawing = bundled("resources", "icons", "interface", f"{name}.svg").read_bytes()
    return QSvgRenderer(drawing.replace(b"currentColor", colour.encode()))
