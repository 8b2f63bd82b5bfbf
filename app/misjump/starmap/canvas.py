"""A picture of the map at one scale, a little larger than the view, painted tile by tile."""

import math
import time

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRegion

from misjump.atlas.atlas import Atlas
from misjump.starmap.frame import CORNER, SECTOR_SIZE
from misjump.starmap.painter import MapPainter, laying_out_names, overhang
from misjump.starmap.viewport import Viewport

_STEP = 64
"""The picture's edges lie on multiples of so many device pixels, so most pans paint nothing."""
_NEW_WORK_SECONDS = 0.001
"""A step that takes less has found its work done already."""


class Canvas:
    """Its rectangles are in device pixels from the centre of Core 0101."""

    def __init__(
        self, atlas: Atlas, viewport: Viewport, ratio: float, blank: QColor, old: "Canvas | None"
    ) -> None:
        """Takes over what ``old`` shows of the same atlas, leaving to paint what is missing."""
        self._atlas, self.scale, self.ratio = atlas, viewport.scale, ratio
        seen = self._seen(viewport)
        self._area = QRect(
            QPoint(seen.left() // _STEP * _STEP, seen.top() // _STEP * _STEP),
            QPoint(seen.right() | (_STEP - 1), seen.bottom() | (_STEP - 1)),
        )
        self._image = QImage(self._area.size(), QImage.Format.Format_RGB32)
        self._image.fill(blank)
        self._stale = QRegion(self._area)
        self._held = QRect()
        """The part that shows something, sharp or not."""
        if old is not None:
            target = old._scaled(self.scale * ratio)
            if target.intersects(QRectF(self._area)):
                self._held = target.toRect()
                with QPainter(self._image) as painter:
                    painter.drawImage(target.translated(-self._area.topLeft()), old._image)
            if (old.scale, old.ratio) == (self.scale, ratio):
                self._stale = self._stale.subtracted(QRegion(old._area).subtracted(old._stale))
        self._image.setDevicePixelRatio(ratio)

    @property
    def is_finished(self) -> bool:
        return self._stale.isEmpty()

    def covers(self, viewport: Viewport) -> bool:
        return viewport.scale == self.scale and self._area.contains(self._seen(viewport))

    def fills(self, viewport: Viewport) -> bool:
        """Whether it would reach all the view's edges, if stretched."""
        whole = QRectF(0, 0, viewport.width, viewport.height)
        return self.covers(viewport) or self._place_in(viewport).contains(whole)

    def holds(self, x: float, y: float) -> bool:
        """Whether a point, in parsecs, is in the picture."""
        return self._scaled(1).contains(x, y)

    def follow(self, atlas: Atlas) -> None:
        """Leave to paint what differs in this atlas. The old picture stays until then."""
        if atlas is self._atlas:
            return
        before, after = self._atlas.sectors, atlas.sectors
        self._atlas = atlas
        (width, height), pixels = SECTOR_SIZE, self.scale * self.ratio
        near = self._scaled(1).adjusted(-2 * width, -2 * height, width, height)
        left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
        for x, y in before.keys() | after.keys():
            old, new = before.get((x, y)), after.get((x, y))
            if old is not new and left < x * width < right and top < y * height < bottom:
                spill = overhang(old, new, self.scale)
                parsecs = QRectF(x * width + CORNER[0], y * height + CORNER[1], width, height)
                parsecs.adjust(-spill, -spill, spill, spill)
                changed = QRectF(parsecs.topLeft() * pixels, parsecs.size() * pixels)
                self._stale = self._stale.united(changed.toAlignedRect().intersected(self._area))

    def work(self, map_painter: MapPainter, side: int, deadline: float) -> None:
        """One step, and more while another should end by the ``time.perf_counter`` deadline."""
        for tile in self._stale_tiles(side):
            started, view = time.perf_counter(), self._view_of(tile)
            for _ in laying_out_names(self._atlas, view):
                before, started = started, time.perf_counter()
                if started > max(deadline, before + _NEW_WORK_SECONDS):
                    return
            with QPainter(self._image) as painter:
                painter.translate(QPointF(tile.topLeft() - self._area.topLeft()) / self.ratio)
                map_painter.paint(painter, self._atlas, view)
            self._stale = self._stale.subtracted(QRegion(tile))
            if 2 * time.perf_counter() - started > deadline:
                return

    def show(
        self, painter: QPainter, viewport: Viewport, blank: QColor, is_smooth: bool = True
    ) -> None:
        """Pixel for pixel if it covers the view, and otherwise stretched to the view's scale."""
        if self.covers(viewport):
            offset = self._area.topLeft() - self._seen(viewport).topLeft()
            painter.drawImage(QPointF(offset) / self.ratio, self._image)
        else:
            if not self.fills(viewport):
                painter.fillRect(0, 0, viewport.width, viewport.height, blank)
            self.stretch(painter, viewport, 1, is_smooth)

    def stretch(
        self, painter: QPainter, viewport: Viewport, opacity: float, is_smooth: bool
    ) -> None:
        """Draws it at the view's scale, leaving whatever lies around it."""
        painter.save()
        painter.setOpacity(opacity)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_smooth)
        painter.drawImage(self._place_in(viewport), self._image)
        painter.restore()

    def _stale_tiles(self, side: int) -> list[QRect]:
        """Blank ones before those that are only out of date, and the middle first."""
        tiles: list[QRect] = []
        if self.is_finished:
            return tiles
        for cell in _cells(self._area, round(side * self.ratio)):
            part = self._stale.intersected(cell)
            if part.rectCount() == 2:
                # A diagonal pan leaves an L, whose bounds are mostly painted already.
                tiles.append(QRect(part.begin()))
                part = part.subtracted(QRegion(tiles[-1]))
            if not part.isEmpty():
                tiles.append(part.boundingRect())
        middle = self._area.center()
        return sorted(
            tiles,
            key=lambda tile: (
                self._held.contains(tile),
                (tile.center() - middle).manhattanLength(),
            ),
        )

    def _view_of(self, tile: QRect) -> Viewport:
        ratio = self.ratio
        corner = QPointF(tile.topLeft()) / ratio
        width, height = math.ceil(tile.width() / ratio), math.ceil(tile.height() / ratio)
        centre = (corner.x() + width / 2) / self.scale, (corner.y() + height / 2) / self.scale
        return Viewport(centre, self.scale, width, height)

    def _place_in(self, viewport: Viewport) -> QRectF:
        return self._scaled(viewport.scale).translated(*viewport.to_pixels(0, 0))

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


def _cells(area: QRect, side: int) -> list[QRect]:
    """The area in equal parts of about this side: a sliver costs nearly as much as a tile."""
    width = math.ceil(area.width() / max(1, round(area.width() / side)))
    height = math.ceil(area.height() / max(1, round(area.height() / side)))
    return [
        QRect(x, y, width, height)
        for x in range(area.x(), area.x() + area.width(), width)
        for y in range(area.y(), area.y() + area.height(), height)
    ]
