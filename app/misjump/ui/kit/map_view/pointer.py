"""Turns the mouse, the wheel and pinches on the map into clicks, drags, pans and zooms."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QGestureEvent, QPinchGesture, QWidget

from misjump.rules.hexes import Hex
from misjump.starmap.viewport import Viewport
from misjump.ui.kit.map_view.camera import Camera
from misjump.ui.kit.map_view.tools import Tool

# Four notches of a wheel. Trackpads send the same unit in small amounts.
WHEEL_TO_DOUBLE = 480
POINTER_EVENTS = frozenset(
    {
        QEvent.Type.MouseButtonPress,
        QEvent.Type.MouseButtonDblClick,
        QEvent.Type.MouseButtonRelease,
        QEvent.Type.MouseMove,
        QEvent.Type.Leave,
        QEvent.Type.Wheel,
        QEvent.Type.NativeGesture,
        QEvent.Type.Gesture,
    }
)


@dataclass
class _Press:
    point: QPointF
    button: Qt.MouseButton
    tool: Tool | None
    inset: Viewport | None
    """A drag that began in an inset keeps to its scale."""
    is_drag: bool = False


class Pointer(QObject):
    clicked = Signal(object)
    hovered = Signal(object)

    def __init__(
        self, widget: QWidget, camera: Camera, view_at: Callable[[QPointF], Viewport]
    ) -> None:
        """``view_at`` gives the view that a point is in, which may be an inset's."""
        super().__init__(widget)
        self._view_at = view_at
        self._camera = camera
        self._tools: list[Tool] = []
        self._press: _Press | None = None
        self._hovered: Hex | None = None
        self._widget = widget
        widget.setMouseTracking(True)
        widget.grabGesture(Qt.GestureType.PinchGesture)

    @property
    def is_held(self) -> bool:
        return self._press is not None

    @property
    def is_held_in_inset(self) -> bool:
        return bool(self._press and self._press.inset)

    def add_tool(self, tool: Tool) -> None:
        if tool not in self._tools:
            self._tools.insert(0, tool)

    def remove_tool(self, tool: Tool) -> None:
        if tool in self._tools:
            self._tools.remove(tool)
            if self._press and self._press.tool is tool:
                self.cancel()
            self._widget.unsetCursor()

    def click(self, hex_: Hex) -> None:
        # A copy, since a tool may put itself away on a click.
        if not any(tool.click(hex_) for tool in tuple(self._tools)):
            self.clicked.emit(hex_)

    def cancel(self) -> None:
        """End a drag, undoing whatever a tool has done in it."""
        press, self._press = self._press, None
        self._widget.unsetCursor()
        if press and press.tool:
            press.tool.cancel()

    def handle(self, event: QEvent) -> bool:
        """Act on one of POINTER_EVENTS; False for a gesture that means nothing here."""
        if isinstance(event, QMouseEvent):
            self._mouse(event)
        elif isinstance(event, QWheelEvent):
            self._zoom(2 ** (event.angleDelta().y() / WHEEL_TO_DOUBLE), event.position())
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() != Qt.NativeGestureType.ZoomNativeGesture:
                return False
            self._zoom(1 + event.value(), event.position())
        elif isinstance(event, QGestureEvent):
            pinch = event.gesture(Qt.GestureType.PinchGesture)
            if isinstance(pinch, QPinchGesture):
                self.cancel()
                self._zoom(pinch.scaleFactor(), self._widget.mapFromGlobal(pinch.centerPoint()))
        else:
            self._hover(None)
        event.accept()
        return True

    def _mouse(self, event: QMouseEvent) -> None:
        point, button = event.position(), event.button()
        if event.type() == QEvent.Type.MouseMove:
            if self._press and not event.buttons() & self._press.button:
                self.cancel()  # The release went to a menu or another window.
            self._move(point)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            if self._press and self._press.button == button:
                self._release(self._press, point)
        elif button in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self.cancel()
            tools = self._tools if button == Qt.MouseButton.LeftButton else []
            view = self._view_at(point)
            taker = next((tool for tool in tools if tool.press(view, point)), None)
            inset = None if view == self._camera.viewport else view
            # A double click picks its hex once.
            is_second = event.type() == QEvent.Type.MouseButtonDblClick
            self._press = _Press(point, button, taker, inset, is_drag=is_second)

    def _move(self, point: QPointF) -> None:
        if press := self._press:
            step = press.point - point
            if press.is_drag or step.manhattanLength() >= QApplication.startDragDistance():
                press.is_drag = True
                self._widget.setCursor(Qt.CursorShape.ClosedHandCursor)
                if press.tool:
                    press.tool.move(press.inset or self._camera.viewport, point)
                else:
                    press.point = point
                    self._camera.go(self._camera.viewport.panned(step.x(), step.y()))
        else:
            self._show_cursor(point)
        self._hover(self._hex_at(point))

    def _release(self, press: _Press, point: QPointF) -> None:
        self._press = None
        if press.tool:
            press.tool.release()
        if not press.is_drag and press.button == Qt.MouseButton.LeftButton:
            self.click(self._hex_at(press.point))
        self._show_cursor(point)

    def _show_cursor(self, point: QPointF) -> None:
        view = self._view_at(point)
        shapes = (tool.cursor_at(view, point) for tool in self._tools)
        wanted = (shape for shape in shapes if shape is not None)
        self._widget.setCursor(next(wanted, Qt.CursorShape.ArrowCursor))

    def _zoom(self, factor: float, point: QPointF) -> None:
        if factor != 1:
            self._camera.go(self._camera.viewport.zoomed(factor, point.x(), point.y()))

    def _hex_at(self, point: QPointF) -> Hex:
        return self._view_at(point).hex_at(point.x(), point.y())

    def _hover(self, hex_: Hex | None) -> None:
        if hex_ != self._hovered:
            self._hovered = hex_
            self.hovered.emit(hex_)
