"""Paints the map for a window, reusing the last picture while the view pans and zooms."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter

from misjump.atlas.atlas import Atlas
from misjump.starmap.canvas import Canvas
from misjump.starmap.overlays.overlay import Overlay, paint_overlays
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_MOVING_SECONDS = 0.008
_RESTING_SECONDS = 0.016
"""Tiles should be done so long after a frame begins. It then pays for the copy and overlays."""
_BUSY_SECONDS = 0.012
"""A frame so long after the last may share its turn with other work, and paints one small tile."""
_LONG_TURN_SECONDS = 0.020
"""After so long, it paints none. The next frame does, however late."""
_LATE_SECONDS = 0.012
_SHORT_SECONDS = 0.001
_SMALLEST_TILE = 130
_MOVING_TILE = 200
_RESTING_TILE = 400
"""In pixels. Small tiles keep to a deadline; large ones finish the picture sooner."""
_ZOOM_REST_MS = 60
_STRETCH_LIMITS = 0.7, 2.0
_FADE_OCTAVES = 0.8
_SPARE = 128


class ScreenPainter:
    """Given ``repaint``, such as a widget's ``update``, no frame takes long: a zoom stretches the
    last picture, and more frames are asked for until all is sharp. Without it, every frame is
    finished, however long that takes.
    """

    def __init__(self, style: MapStyle, repaint: Callable[[], None] | None = None) -> None:
        self.style = style
        self._map = MapPainter(style)
        self._canvas: Canvas | None = None
        self._ahead: Canvas | None = None
        self._overlays: Sequence[Overlay] = ()
        self._overlay_seconds = 0.0
        self._last: Viewport | None = None
        self._ended = 0.0
        self._may_stand_aside = False
        """The last frame painted some of the picture, and asked for another."""
        self._is_lagging = False
        """A frame of this animation was late, so the rest are stretched without smoothing."""
        self._timer: QTimer | None = None
        if repaint is not None:
            self._timer = QTimer(singleShot=True)
            self._timer.timeout.connect(repaint)

    @property
    def is_finished(self) -> bool:
        """Whether the last frame was whole and sharp."""
        canvas, last = self._canvas, self._last
        return bool(canvas and last and canvas.covers(last) and canvas.is_finished)

    def paint(
        self, painter: QPainter, atlas: Atlas, viewport: Viewport, overlays: Sequence[Overlay] = ()
    ) -> None:
        started = time.perf_counter()
        if self._ahead is not None and self._ahead.covers(viewport):
            self._canvas = self._ahead
        self._ahead = None
        if self._canvas is not None:
            self._canvas.follow(atlas)
        canvas = self._canvas = self._canvas_for(
            atlas, viewport, painter.device().devicePixelRatioF()
        )
        is_short, waited = False, started - self._ended
        stands_aside = self._may_stand_aside and waited > _LONG_TURN_SECONDS
        if self._timer is None:
            canvas.work(self._map, max(viewport.width, viewport.height), math.inf)
        elif self._last is None:
            # One small tile, since a first frame shares its turn with the window's layout.
            canvas.work(self._map, _MOVING_TILE, started)
        elif self._last == viewport:
            # New overlays may take any time, so they get a frame nearly to themselves.
            is_busy = overlays != self._overlays or waited > _BUSY_SECONDS
            seconds = 0 if is_busy else _RESTING_SECONDS - self._overlay_seconds
            tile = _RESTING_TILE if seconds > _MOVING_SECONDS else _MOVING_TILE
            if not stands_aside:
                canvas.work(self._map, tile, started + seconds)
        else:
            # Stretching the picture takes half of the frame's time.
            seconds = _MOVING_SECONDS if canvas.covers(viewport) else _MOVING_SECONDS / 2
            seconds -= self._overlay_seconds
            is_short = seconds < _SHORT_SECONDS and not canvas.covers(viewport)
            canvas.work(self._map, _SMALLEST_TILE if is_short else _MOVING_TILE, started + seconds)
        # Smoothing takes a third of a frame, which heavy overlays cannot spare.
        canvas.show(painter, viewport, self.style.colours.ground, is_smooth=not is_short)
        shown = time.perf_counter()
        paint_overlays(painter, viewport, self.style, overlays)
        self._overlays, self._overlay_seconds = overlays, time.perf_counter() - shown
        self._last, self._ended = viewport, time.perf_counter()
        self._may_stand_aside = not (stands_aside or canvas.is_finished)
        if self._timer and not canvas.covers(viewport):
            self._timer.start(_ZOOM_REST_MS)
        elif self._timer and not canvas.is_finished:
            self._timer.start(0)

    def paint_on_the_way(
        self,
        painter: QPainter,
        atlas: Atlas,
        viewport: Viewport,
        overlays: Sequence[Overlay],
        destination: Viewport,
    ) -> None:
        """A frame of an animation, which will ask for the next itself. The destination is painted
        in advance, and while the view moves, it and the last picture are only stretched."""
        started, ground = time.perf_counter(), self.style.colours.ground
        ratio, near, ahead = painter.device().devicePixelRatioF(), self._canvas, self._ahead
        is_first = ahead is None
        if ahead is None or not ahead.covers(destination):
            # On the way, the view may see a little beyond the destination's edges.
            width, height = destination.width + _SPARE, destination.height + _SPARE
            wider = replace(destination, width=width, height=height)
            ahead = self._ahead = Canvas(atlas, wider, ratio, ground, near)
        is_still = viewport == self._last and viewport != destination
        if near is None or (is_still and not near.covers(viewport)):
            # A frame may be repeated while the view draws back, and must not go blank at the edges.
            old = ahead if near and ahead.is_finished and not near.fills(viewport) else near
            near = self._canvas = Canvas(atlas, viewport, ratio, ground, old)
        for canvas in (near, ahead):
            canvas.follow(atlas)
        unfinished = near if is_still and not near.is_finished else ahead
        opacity = 0 if viewport == destination else _opacity(near, ahead, viewport)
        # The first frame shares its turn with whatever began the animation.
        if not is_first and is_still:
            unfinished.work(self._map, _MOVING_TILE, started + _MOVING_SECONDS)
        elif not is_first:
            # Blending two pictures takes half of the frame's time.
            seconds = 0 if 0 < opacity < 1 else _MOVING_SECONDS / 2
            unfinished.work(self._map, _SMALLEST_TILE, started + seconds)
        is_smooth = not self._is_lagging
        if opacity == 1 and near.fills(viewport):
            near.show(painter, viewport, ground, is_smooth)
        else:
            # Smoothing is slow, and goes unseen in the fainter of the two.
            ahead.show(painter, viewport, ground, is_smooth and opacity <= 0.5)
            if opacity > 0:
                near.stretch(painter, viewport, opacity, is_smooth and opacity > 0.5)
        paint_overlays(painter, viewport, self.style, overlays)
        is_late = viewport != self._last and time.perf_counter() - started > _LATE_SECONDS
        self._is_lagging = not is_first and (self._is_lagging or is_late)
        self._last = viewport

    def _canvas_for(self, atlas: Atlas, viewport: Viewport, ratio: float) -> Canvas:
        old = self._canvas
        if (
            old is not None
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


def _opacity(near: Canvas, ahead: Canvas, viewport: Viewport) -> float:
    """The last picture fades as the view's scale leaves its own, unless it is still the sharper."""
    if ahead.scale <= near.scale <= viewport.scale:
        return 1
    return 1 - abs(math.log2(viewport.scale / near.scale)) / _FADE_OCTAVES
