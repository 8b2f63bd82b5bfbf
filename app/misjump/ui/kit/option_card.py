"""A large button for one of a few ways to go on: an icon, a title and a quieter line."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.lettering import paint_line
from misjump.ui.kit.theme import CORNER, Size, theme


class OptionCard(QAbstractButton):
    """Made checkable, it is one of a set, and once chosen leaves Enter to its page."""

    double_clicked = Signal()

    def __init__(
        self, icon: str, title: str, detail: str, *, is_large: bool = False, is_filled: bool = False
    ) -> None:
        super().__init__()
        self._icon, self._is_large, self._is_filled = icon, is_large, is_filled
        self.title, self.detail = title, detail
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme().px(200), theme().px(68 if self._is_large else 52))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not self.isChecked():
            self.click()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, px = theme().colours, theme().px
        padding, side = (px(18), px(24)) if self._is_large else (px(11), px(18))
        sizes = (Size.HEADING, Size.BODY) if self._is_large else (Size.BODY, Size.CAPTION)
        mark = colours.accent if self._is_large or self.isChecked() else colours.quiet
        inks = (colours.on_accent,) * 3 if self._is_filled else (mark, colours.text, colours.quiet)
        left, middle = 2 * padding + side - px(2), self.height() // 2
        width = self.width() - left - px(8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self._edge(), 1))
            painter.setBrush(self._ground())
            frame = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(frame, CORNER, CORNER)
            paint_icon(painter, self._icon, QRectF(padding, middle - side / 2, side, side), inks[0])
            for text, size, ink, top in (
                (self.title, sizes[0], inks[1], middle - px(sizes[0] + 5)),
                (self.detail, sizes[1], inks[2], middle + 1),
            ):
                font = theme().font(size, bold=top < middle)
                paint_line(painter, QRectF(left, top, width, px(size + 5)), text, font, ink)

    def _ground(self) -> QColor:
        colours = theme().colours
        if self._is_filled:
            return colours.accent.lighter(112) if self.underMouse() else colours.accent
        if self.isChecked():
            return colours.selected
        return colours.chip if self.underMouse() else colours.card

    def _edge(self) -> QColor:
        colours = theme().colours
        if self._is_filled or self.isChecked():
            return colours.text if self.hasFocus() else colours.accent
        return colours.accent if self.hasFocus() else colours.edge
