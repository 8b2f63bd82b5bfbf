"""Overlays with their lines and words made larger, to be read across a room."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from misjump.frozen import frozen
from misjump.starmap.overlays.overlay import Overlay, paint_overlays
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_USUAL_HEIGHT = 600


@frozen(slots=True)
class EnlargedOverlay:
    """The taller the view, the larger they are."""

    overlays: Sequence[Overlay]

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        factor = max(1.0, viewport.height / _USUAL_HEIGHT)
        width, height = round(viewport.width / factor), round(viewport.height / factor)
        # Rounding the size must not shift the marks off their hexes.
        painter.translate(viewport.width / 2, viewport.height / 2)
        painter.scale(factor, factor)
        painter.translate(-width / 2, -height / 2)
        smaller = Viewport(viewport.centre, viewport.scale / factor, width, height)
        paint_overlays(painter, smaller, style, self.overlays)
