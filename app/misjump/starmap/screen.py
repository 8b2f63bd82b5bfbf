"""Paints the map for a window, reusing the last picture while the view pans and zooms."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QTimer
from PySide6.QtGui import QImage, QPainter

from misjump.atlas.atlas import Atlas
from misjump.starmap.overlays.overlay import Overlay, paint_overlays
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_STEP = 96
"""The picture's edges lie on multiples of so many device pixels, so most pans need no painting."""
_REST_MS = 90
_QUICK_SECONDS = 0.008
_STRETCH_LIMITS = 0.5, 3.0


@dataclass(frozen=True, slots=True)
class _Picture:
    image: QImage
    area: QRect
    """In device pixels from the centre of Core 0101."""
    atlas: Atlas
    scale: float
    ratio: float


class ScreenPainter:
    """Given ``repaint``, such as a widget's ``update``, a zoom stretches the last picture and asks
    for a sharp one when it rests. Without it, every frame is sharp, however long that takes.
    """

    def __init__(self, style: MapStyle, repaint: Callable[[], None] | None = None) -> None:
        self.style = style
        self._map = MapPainter(style)
        self._picture: _Picture | None = None
        self._last_scale = 0.0
        self._seconds = 0.0
        self._rest: QTimer | None = None
        if repaint is not None:
            self._rest = QTimer(singleShot=True, interval=_REST_MS)
            self._rest.timeout.connect(repaint)

    def paint(
        self, painter: QPainter, atlas: Atlas, viewport: Viewport, overlays: Sequence[Overlay] = ()
    ) -> None:
        ratio = painter.device().devicePixelRatioF()
        old = self._picture
        if old is not None and (old.atlas is not atlas or old.ratio != ratio):
            old = None
        if old is not None and self._rest is not None and self._may_stretch(old, viewport):
            self._stretch(painter, old, viewport)
            self._rest.start()
        else:
            wanted = _device_area(viewport, ratio)
            if old is not None and old.scale != viewport.scale:
                old = None
            if old is None or not old.area.contains(wanted):
                old = self._picture = self._render(atlas, viewport.scale, ratio, wanted, old)
            painter.drawImage(QPointF(old.area.topLeft() - wanted.topLeft()) / ratio, old.image)
        self._last_scale = viewport.scale
        paint_overlays(painter, viewport, self.style, overlays)

    def _may_stretch(self, picture: _Picture, viewport: Viewport) -> bool:
        return (
            viewport.scale not in (self._last_scale, picture.scale)
            and self._seconds > _QUICK_SECONDS
            and _STRETCH_LIMITS[0] < viewport.scale / picture.scale < _STRETCH_LIMITS[1]
            and picture.area.contains(
                (QPointF(*viewport.centre) * picture.scale * picture.ratio).toPoint()
            )
        )

    def _stretch(self, painter: QPainter, picture: _Picture, viewport: Viewport) -> None:
        area, density = picture.area, picture.scale * picture.ratio
        left, top = viewport.to_pixels(area.x() / density, area.y() / density)
        factor = viewport.scale / density
        painter.fillRect(0, 0, viewport.width, viewport.height, self.style.colours.ground)
        target = QRectF(left, top, area.width() * factor, area.height() * factor)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(target, picture.image)
        painter.restore()

    def _render(
        self, atlas: Atlas, scale: float, ratio: float, wanted: QRect, old: _Picture | None
    ) -> _Picture:
        """A picture that covers ``wanted``, painting only what ``old`` does not hold."""
        started = time.perf_counter()
        area = QRect(
            QPoint(wanted.left() // _STEP * _STEP, wanted.top() // _STEP * _STEP),
            QPoint(
                wanted.right() // _STEP * _STEP + _STEP - 1,
                wanted.bottom() // _STEP * _STEP + _STEP - 1,
            ),
        )
        image = QImage(area.size(), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        missing = [area]
        with QPainter(image) as painter:
            if old is not None:
                painter.drawImage(QPointF(old.area.topLeft() - area.topLeft()) / ratio, old.image)
                missing = _uncovered(area, old.area)
            for part in missing:
                width, height = math.ceil(part.width() / ratio), math.ceil(part.height() / ratio)
                centre = (
                    (part.x() / ratio + width / 2) / scale,
                    (part.y() / ratio + height / 2) / scale,
                )
                painter.resetTransform()
                painter.translate(QPointF(part.topLeft() - area.topLeft()) / ratio)
                self._map.paint(painter, atlas, Viewport(centre, scale, width, height))
        if old is None:
            self._seconds = time.perf_counter() - started
        return _Picture(image, area, atlas, scale, ratio)


def _uncovered(area: QRect, held: QRect) -> list[QRect]:
    """The strips of ``area`` above, below, left and right of ``held``."""
    kept = area.intersected(held)
    if kept.isEmpty():
        return [area]
    strips = (
        QRect(area.x(), area.y(), area.width(), kept.y() - area.y()),
        QRect(area.x(), kept.bottom() + 1, area.width(), area.bottom() - kept.bottom()),
        QRect(area.x(), kept.y(), kept.x() - area.x(), kept.height()),
        QRect(kept.right() + 1, kept.y(), area.right() - kept.right(), kept.height()),
    )
    return [strip for strip in strips if not strip.isEmpty()]


def _device_area(viewport: Viewport, ratio: float) -> QRect:
    left, top = viewport.to_pixels(0, 0)
    return QRect(
        round(-left * ratio),
        round(-top * ratio),
        max(1, math.ceil(viewport.width * ratio)),
        max(1, math.ceil(viewport.height * ratio)),
    )
