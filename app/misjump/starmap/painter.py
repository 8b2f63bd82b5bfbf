"""The one painter behind the window, PNG, SVG and PDF."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.starmap import detail
from misjump.starmap.drawing import restoring
from misjump.starmap.frame import Frame, sectors_in_view
from misjump.starmap.grid import Grid
from misjump.starmap.labels import LABEL_REACH, paint_labels
from misjump.starmap.lines import LONGEST_ROUTE, Lines
from misjump.starmap.name_layout import chief_names, naming_level
from misjump.starmap.overlays.overlay import Overlay, paint_overlays
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport
from misjump.starmap.watermarks import paint_watermarks
from misjump.starmap.worlds import Worlds

_NUDGE = -0.002
"""In pixels. Without it, what lies exactly between two could round either way in two tiles."""


class MapPainter:
    """Keep one for as long as its style lasts: it remembers what it has coloured."""

    def __init__(self, style: MapStyle) -> None:
        self.style = style
        grid, lines = Grid(), Lines(style)
        self._layers = (
            grid.paint_ground,
            lines.paint_tints,
            paint_watermarks,
            grid.paint_lines,
            lines.paint_borders,
            lines.paint_routes,
            Worlds(style).paint,
            paint_labels,
        )

    def paint(
        self, painter: QPainter, atlas: Atlas, viewport: Viewport, overlays: Sequence[Overlay] = ()
    ) -> None:
        """Fill the viewport's rectangle, from the painter's origin, and leave its state as it was.

        Where a thing is drawn never depends on the view's edges, so views join without a seam.
        """
        for _ in self.painting(painter, atlas, viewport, overlays):
            pass

    def painting(
        self, painter: QPainter, atlas: Atlas, viewport: Viewport, overlays: Sequence[Overlay] = ()
    ) -> Iterator[None]:
        """As ``paint``, a layer at a time."""
        frame = Frame(painter, atlas, viewport.panned(_NUDGE, _NUDGE), self.style)
        with restoring(painter):
            bounds = QRectF(0, 0, viewport.width, viewport.height)
            painter.setClipRect(bounds, Qt.ClipOperation.IntersectClip)
            for layer in self._layers:
                layer(frame)
                yield
            paint_overlays(painter, viewport, self.style, overlays)


@lru_cache(maxsize=3)
def shared_painter(style: MapStyle) -> MapPainter:
    """For small pictures that come and go, so that each need not colour its sectors again."""
    return MapPainter(style)


def laying_out_names(atlas: Atlas, viewport: Viewport) -> Iterator[object]:
    """A sector to a step, the slowest part of painting a far view for the first time."""
    if detail.CHIEF_NAMES <= viewport.scale < detail.ALL_NAMES:
        for sector in sectors_in_view(atlas, viewport, LABEL_REACH):
            yield chief_names(sector, naming_level(viewport.scale))


def overhang(old: Sector | None, new: Sector | None, scale: float) -> float:
    """How many parsecs beyond its edges the picture may change when a sector is replaced."""
    sectors = [sector for sector in (old, new) if sector is not None]
    if scale >= detail.ROUTES and any(sector.routes for sector in sectors):
        return LONGEST_ROUTE
    if scale >= detail.CHIEF_NAMES:
        return LABEL_REACH
    return 1 + 2 / scale
