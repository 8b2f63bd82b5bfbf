"""What anything drawn over the map must offer."""

from collections.abc import Iterable
from typing import Protocol

from PySide6.QtGui import QPainter

from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport


class Overlay(Protocol):
    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        """Draw in the viewport's pixels. The painter's state is put back afterwards."""


def paint_overlays(
    painter: QPainter, viewport: Viewport, style: MapStyle, overlays: Iterable[Overlay]
) -> None:
    for overlay in overlays:
        painter.save()
        try:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            overlay.paint(painter, viewport, style)
        finally:
            painter.restore()
