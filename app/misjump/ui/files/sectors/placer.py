"""Lets the referee point at where a sector or subsector goes, with the pointer or the keys."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen

from misjump.frozen import frozen
from misjump.rules.hexes import COLUMN_SPACING, SECTOR, SUBSECTOR, Hex
from misjump.starmap.drawing import faded
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport
from misjump.ui.kit.map_view.tools import Tool
from misjump.ui.kit.map_view.view import ARROW_KEYS, PICK_KEYS, MapView
from misjump.ui.kit.theme import CORNER, theme

_OVERLAY = "placing"
_HELP = "Click where it goes, or use the arrows and Enter. Escape goes back."


@frozen(slots=True)
class Outline:
    corners: tuple[Hex, Hex]
    name: str

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        (left, top), (right, bottom) = (corner.centre for corner in self.corners)
        area = QRectF(
            QPointF(*viewport.to_pixels(left - COLUMN_SPACING / 2, top - 0.5)),
            QPointF(*viewport.to_pixels(right + COLUMN_SPACING / 2, bottom)),
        )
        painter.setPen(QPen(style.colours.selection, 2))
        painter.setBrush(faded(style.colours.selection, 0.25))
        painter.drawRect(area)
        self._paint_help(painter, viewport)

    def _paint_help(self, painter: QPainter, viewport: Viewport) -> None:
        look = theme()
        painter.setFont(look.font())
        width = painter.fontMetrics().horizontalAdvance(_HELP) + 32
        card = QRectF((viewport.width - width) / 2, 12, width, look.px(56))
        painter.setPen(look.colours.accent)
        painter.setBrush(look.colours.card)
        painter.drawRoundedRect(card, CORNER, CORNER)
        lines, middle = card.adjusted(16, 9, -16, -9), Qt.AlignmentFlag.AlignHCenter
        painter.setPen(look.colours.quiet)
        painter.drawText(lines, middle | Qt.AlignmentFlag.AlignBottom, _HELP)
        painter.setFont(look.font(bold=True))
        painter.setPen(look.colours.text)
        cut, room = Qt.TextElideMode.ElideRight, round(lines.width())
        title = painter.fontMetrics().elidedText(f"Placing {self.name}", cut, room)
        painter.drawText(lines, middle, title)


class Placer(QObject, Tool):
    """Meanwhile the map pans and zooms as ever, but its clicks select nothing."""

    ended = Signal(object)
    """With a hex of the place chosen, or None."""

    def __init__(self, view: MapView, parent: QObject) -> None:
        super().__init__(parent)
        self._view = view
        self._hex = Hex(0, 0)
        self._name = ""
        self._block = SECTOR

    def begin(self, name: str, hex_: Hex, *, is_subsector: bool) -> None:
        self._name, self._block = name, SUBSECTOR if is_subsector else SECTOR
        self._move_to(hex_)
        self._view.show_hexes([self._beyond(-1, -1), self._beyond(2, 2)])
        self._view.add_tool(self)
        self._view.installEventFilter(self)
        self._view.activateWindow()
        self._view.setFocus()

    def stop(self) -> None:
        self._view.remove_tool(self)
        self._view.removeEventFilter(self)
        self._view.set_overlay(_OVERLAY, None)

    def click(self, hex_: Hex) -> bool:
        self._move_to(hex_)
        self._end(self._hex)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            point = event.position()
            self._move_to(self._view.viewport.hex_at(point.x(), point.y()))
        return isinstance(event, QKeyEvent) and self._key(event)

    def _key(self, event: QKeyEvent) -> bool:
        key = event.key()
        if key not in (*ARROW_KEYS, *PICK_KEYS, Qt.Key.Key_Escape):
            return False
        event.accept()  # Which keeps it from the window's shortcuts.
        if event.type() != QEvent.Type.KeyPress:
            return True
        if key in ARROW_KEYS:
            self._move_to(self._beyond(*ARROW_KEYS[key].value))
            self._view.centre_on(self._hex)
        elif not event.isAutoRepeat():
            self._end(self._hex if key in PICK_KEYS else None)
        return True

    def _beyond(self, right: int, down: int) -> Hex:
        """The top left hex of the place so many steps away."""
        return self._block.beyond(self._hex, right, down)

    def _move_to(self, hex_: Hex) -> None:
        corners = self._block.corners(hex_)
        self._hex = corners[0]
        self._view.set_overlay(_OVERLAY, Outline(corners, self._name), layer=100)

    def _end(self, hex_: Hex | None) -> None:
        self.stop()
        self.ended.emit(hex_)
