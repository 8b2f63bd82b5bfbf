"""Paints the map for a window, reusing the last picture while the view pans and zooms."""

import math
import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter

from misjump.atlas.atlas import Atlas
from misjump.starmap.canvas import Canvas
from misjump.starmap.overlays.overlay import Overlay, paint_overlays
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_MOVING_SECONDS = 0.006
_RESTING_SECONDS = 0.025
"""No tile is begun after so long. A frame also pays for the tile it is in, and for the copy."""
_ZOOM_REST_MS = 60
_STRETCH_LIMITS = 0.7, 2.0


class ScreenPainter:
    """Given ``repaint``, such as a widget's ``update``, no frame takes long: a zoom stretches the
    last picture, and more frames are asked for until all is sharp. Without it, every frame is
    finished, however long that takes.
    """

    def __init__(self, style: MapStyle, repaint: Callable[[], None] | None = None) -> None:
        self.style = style
        self._map = MapPainter(style)
        self._canvas: Canvas | None = None
        self._last: Viewport | None = None
        self._timer: QTimer | None = None
        if repaint is not None:
            self._timer = QTimer(singleShot=True)
            self._timer.timeout.connect(repaint)

    def paint(
        self, painter: QPainter, atlas: Atlas, viewport: Viewport, overlays: Sequence[Overlay] = ()
    ) -> None:
        started = time.perf_counter()
        canvas = self._canvas = self._canvas_for(
            atlas, viewport, painter.device().devicePixelRatioF()
        )
        seconds = _RESTING_SECONDS if self._last in (None, viewport) else _MOVING_SECONDS
        canvas.work(self._map, started + seconds if self._timer else math.inf)
        canvas.show(painter, viewport, self.style.colours.ground)
        paint_overlays(painter, viewport, self.style, overlays)
        self._last = viewport
        if self._timer and not canvas.covers(viewport):
            self._timer.start(_ZOOM_REST_MS)
        elif self._timer and not canvas.is_finished:
            self._timer.start(0)

    def _canvas_for(self, atlas: Atlas, viewport: Viewport, ratio: float) -> Canvas:
        old = self._canvas
        if (
            old is not None
            and old.atlas is atlas
            and old.ratio == ratio
            and (old.covers(viewport) or self._may_stretch(old, viewport))
        ):
            return old
        return Canvas(atlas, viewport, ratio, self.style.colours.ground, old)

    def _may_stretch(self, canvas: Canvas, viewport: Viewport) -> bool:
        return (
            self._timer is not None
            and self._last is not None
            and viewport.scale != self._last.scale
            and _STRETCH_LIMITS[0] < viewport.scale / canvas.scale < _STRETCH_LIMITS[1]
            and canvas.holds(*viewport.centre)
        )
