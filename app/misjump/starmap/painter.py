"""The one painter behind the window, PNG, SVG and PDF."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from misjump.atlas.atlas import Atlas
from misjump.starmap.frame import Frame
from misjump.starmap.grid import Grid
from misjump.starmap.labels import Labels, paint_watermarks
from misjump.starmap.lines import Lines
from misjump.starmap.overlays.overlay import Overlay, paint_overlays
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport
from misjump.starmap.worlds import Worlds

_NUDGE = -0.002
"""In pixels. Without it, what lies exactly between two could round either way in two tiles."""


class MapPainter:
    """Keep one for as long as its style lasts: it remembers its work on each sector."""

    def __init__(self, style: MapStyle) -> None:
        self.style = style
        self._grid = Grid()
        self._lines = Lines(style)
        self._labels = Labels(style)
        self._worlds = Worlds(style)

    def paint(
        self, painter: QPainter, atlas: Atlas, viewport: Viewport, overlays: Sequence[Overlay] = ()
    ) -> None:
        """Fill the viewport's rectangle, from the painter's origin, and leave its state as it was.

        Where a thing is drawn never depends on the view's edges, so views join without a seam.
        """
        frame = Frame(painter, atlas, viewport.panned(_NUDGE, _NUDGE), self.style)
        painter.save()
        try:
            bounds = QRectF(0, 0, viewport.width, viewport.height)
            painter.setClipRect(bounds, Qt.ClipOperation.IntersectClip)
            self._grid.paint_ground(frame)
            self._lines.paint_tints(frame)
            paint_watermarks(frame)
            self._grid.paint_lines(frame)
            self._lines.paint_borders(frame)
            self._lines.paint_routes(frame)
            self._worlds.paint(frame)
            self._labels.paint(frame)
            paint_overlays(painter, viewport, self.style, overlays)
        finally:
            painter.restore()
