"""A picture that is painted once and then copied, under or over something that moves."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from misjump.ui.kit.theme import theme


class KeptPicture:
    """It is painted again after ``forget``, and when its widget's size or the theme changes."""

    def __init__(self, widget: QWidget, paint: Callable[[QPainter], object]) -> None:
        self._widget, self._paint = widget, paint
        self._painted_for: tuple[object, ...] = ()
        self._pixmap = QPixmap()

    def forget(self) -> None:
        self._painted_for, self._pixmap = (), QPixmap()

    def pixmap(self) -> QPixmap:
        size, ratio = self._widget.size(), self._widget.devicePixelRatioF()
        wanted = size, ratio, theme().is_dark, theme().text_scale
        if wanted != self._painted_for:
            self._painted_for, self._pixmap = wanted, QPixmap(size * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(self._pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(painter)
        return self._pixmap
