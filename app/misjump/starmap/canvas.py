"""A picture of the map at one scale, a little larger than the view, painted tile by tile."""

import math
import time

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from misjump.atlas.atlas import Atlas
from misjump.starmap.painter import MapPainter
from misjump.starmap.viewport import Viewport

_STEP = 64
"""The picture's edges lie on multiples of so many device pixels, so most pans paint nothing."""
_TILE = 400


class Canvas:
    """Its rectangles are in device pixels from the centre of Core 0101."""

    def __init__(
        self, atlas: Atlas, viewport: Viewport, ratio: float, blank: QColor, old: "Canvas | None"
    ) -> None:
        """Takes over what ``old`` shows, leaving to paint what is missing there or stale."""
        self.atlas, self.scale, self.ratio = atlas, viewport.scale, ratio
        seen = self._seen(viewport)
        self._area = QRect(
            QPoint(seen.left() // _STEP * _STEP, seen.top() // _STEP * _STEP),
            QPoint(seen.right() | (_STEP - 1), seen.bottom() | (_STEP - 1)),
        )
        self._image = QImage(self._area.size(), QImage.Format.Format_RGB32)
        self._image.fill(blank)
        stale, held = [self._area], QRect()
        if old is not None:
            target = old._scaled(self.scale * ratio)
            held = target.toRect()
            with QPainter(self._image) as painter:
                painter.drawImage(target.translated(-self._area.topLeft()), old._image)
            if old.atlas is atlas and (old.scale, old.ratio) == (self.scale, ratio):
                stale = _uncovered(self._area, old._area)
                stale += [tile.intersected(self._area) for tile in old._pending]
        self._image.setDevicePixelRatio(ratio)
        # Painted from the end: blank tiles before stale ones, and the middle first.
        self._pending: list[QRect] = sorted(
            (tile for part in stale for tile in _tiles(part, round(_TILE * ratio))),
            key=lambda tile: (
                not held.contains(tile),
                -(tile.center() - seen.center()).manhattanLength(),
            ),
        )

    @property
    def is_finished(self) -> bool:
        return not self._pending

    def covers(self, viewport: Viewport) -> bool:
        return viewport.scale == self.scale and self._area.contains(self._seen(viewport))

    def holds(self, x: float, y: float) -> bool:
        """Whether a point, in parsecs, is in the picture."""
        return self._scaled(1).contains(x, y)

    def work(self, map_painter: MapPainter, deadline: float) -> None:
        """Paint one tile, and then more until ``time.perf_counter`` passes the deadline."""
        ratio = self.ratio
        while self._pending:
            tile = self._pending.pop()
            corner = QPointF(tile.topLeft()) / ratio
            width, height = math.ceil(tile.width() / ratio), math.ceil(tile.height() / ratio)
            centre = (corner.x() + width / 2) / self.scale, (corner.y() + height / 2) / self.scale
            with QPainter(self._image) as painter:
                painter.translate(corner - QPointF(self._area.topLeft()) / ratio)
                map_painter.paint(painter, self.atlas, Viewport(centre, self.scale, width, height))
            if time.perf_counter() > deadline:
                return

    def show(self, painter: QPainter, viewport: Viewport, blank: QColor) -> None:
        """Pixel for pixel if it covers the view, and otherwise stretched to the view's scale."""
        if self.covers(viewport):
            offset = self._area.topLeft() - self._seen(viewport).topLeft()
            painter.drawImage(QPointF(offset) / self.ratio, self._image)
        else:
            painter.fillRect(0, 0, viewport.width, viewport.height, blank)
            target = self._scaled(viewport.scale).translated(*viewport.to_pixels(0, 0))
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(target, self._image)
            painter.restore()

    def _scaled(self, pixels_a_parsec: float) -> QRectF:
        area, factor = QRectF(self._area), pixels_a_parsec / (self.scale * self.ratio)
        return QRectF(area.topLeft() * factor, area.size() * factor)

    def _seen(self, viewport: Viewport) -> QRect:
        left, top = viewport.to_pixels(0, 0)
        return QRect(
            round(-left * self.ratio),
            round(-top * self.ratio),
            max(1, math.ceil(viewport.width * self.ratio)),
            max(1, math.ceil(viewport.height * self.ratio)),
        )


def _tiles(area: QRect, side: int) -> list[QRect]:
    return [
        QRect(x, y, side, side).intersected(area)
        for x in range(area.x(), area.x() + area.width(), side)
        for y in range(area.y(), area.y() + area.height(), side)
    ]


def _uncovered(area: QRect, held: QRect) -> list[QRect]:
    """The strips of ``area`` above, below, left and right of ``held``. Some may be empty."""
    kept = area.intersected(held)
    if kept.isEmpty():
        return [area]
    return [
        QRect(area.x(), area.y(), area.width(), kept.y() - area.y()),
        QRect(area.x(), kept.bottom() + 1, area.width(), area.bottom() - kept.bottom()),
        QRect(area.x(), kept.y(), kept.x() - area.x(), kept.height()),
        QRect(kept.right() + 1, kept.y(), area.right() - kept.right(), kept.height()),
    ]
