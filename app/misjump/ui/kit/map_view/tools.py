"""Tools take over a drag or a click. Each is offered it before the map pans or picks a hex."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt

from misjump.rules.hexes import Hex
from misjump.starmap.viewport import Viewport

_GRAB_PIXELS = 16


class Tool:
    """Takes nothing. A tool overrides what it has a use for."""

    def cursor_at(self, viewport: Viewport, point: QPointF) -> Qt.CursorShape | None:
        """The pointer's shape where a press or a click would be taken, else None."""
        return None

    def click(self, hex_: Hex) -> bool:
        """Whether the tool takes this click, or Enter, of which nobody else then hears."""
        return False

    def press(self, viewport: Viewport, point: QPointF) -> bool:
        """Whether the tool takes this drag, which then ends in ``release`` or ``cancel``."""
        return False

    def move(self, viewport: Viewport, point: QPointF) -> None: ...

    def release(self) -> None: ...

    def cancel(self) -> None: ...


class MarkerDrag(Tool):
    """Drags a marker from hex to hex. ``dropped`` is called only if it ends somewhere new."""

    def __init__(
        self,
        where: Callable[[], Hex | None],
        moved: Callable[[Hex], None],
        dropped: Callable[[Hex], None],
    ) -> None:
        self._where = where
        self._moved = moved
        self._dropped = dropped
        self._start = self._now = Hex(0, 0)
        self._offset = QPointF()

    def cursor_at(self, viewport: Viewport, point: QPointF) -> Qt.CursorShape | None:
        return None if self._marker_at(viewport, point) is None else Qt.CursorShape.OpenHandCursor

    def press(self, viewport: Viewport, point: QPointF) -> bool:
        marker = self._marker_at(viewport, point)
        if marker is None:
            return False
        self._start = self._now = marker
        # Far out, the marker covers many hexes; held by its rim it must not leap to the pointer.
        is_inside = viewport.hex_at(point.x(), point.y()) == marker
        self._offset = QPointF() if is_inside else QPointF(*viewport.pixel_of(marker)) - point
        return True

    def move(self, viewport: Viewport, point: QPointF) -> None:
        held = point + self._offset
        self._move_to(viewport.hex_at(held.x(), held.y()))

    def release(self) -> None:
        if self._now != self._start:
            self._dropped(self._now)

    def cancel(self) -> None:
        self._move_to(self._start)

    def _move_to(self, hex_: Hex) -> None:
        if hex_ != self._now:
            self._now = hex_
            self._moved(hex_)

    def _marker_at(self, viewport: Viewport, point: QPointF) -> Hex | None:
        marker = self._where()
        if marker is None:
            return None
        pixel = point.x(), point.y()
        is_near = math.dist(viewport.pixel_of(marker), pixel) <= _GRAB_PIXELS
        return marker if is_near or viewport.hex_at(*pixel) == marker else None
