"""A view of the map as a picture, with its credit line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QPainter

from misjump.atlas.atlas import Atlas
from misjump.handouts.maps.credit import credit_height, paint_credit
from misjump.handouts.output.drawing import Drawing, save_drawing
from misjump.starmap.jump.insets import inset_density
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.overlay import Overlay, paint_overlays
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import MapStyle, load_style
from misjump.starmap.viewport import Viewport


def view_drawing(
    atlas: Atlas, viewport: Viewport, overlays: Sequence[Overlay], style: MapStyle | None
) -> Drawing:
    def paint(painter: QPainter) -> None:
        for _ in painting_view(painter, atlas, viewport, overlays, style or load_style()):
            pass

    return Drawing("Starmap", viewport.width, viewport.height, paint)


def painting_view(
    painter: QPainter,
    atlas: Atlas,
    viewport: Viewport,
    overlays: Sequence[Overlay],
    style: MapStyle,
) -> Iterator[None]:
    """In short steps."""
    yield from MapPainter(style).painting(painter, atlas, viewport)
    foot = credit_height(atlas, viewport, style)
    # The overlays get the view above the credit, so that their labels keep out of it.
    above = replace(viewport.panned(0, -foot / 2), height=max(1, viewport.height - foot))
    for jump in (each for each in overlays if isinstance(each, JumpOverlay)):
        yield from (None for _ in jump.prepare(above, style, inset_density(painter)))
    painter.setClipRect(0, 0, viewport.width, viewport.height)
    paint_overlays(painter, above, style, overlays)
    # Last, to cover any line that runs into it: Qt's SVG does not clip.
    paint_credit(painter, atlas, viewport, style)


def save_picture(
    path: Path,
    atlas: Atlas,
    viewport: Viewport,
    overlays: Sequence[Overlay] = (),
    style: MapStyle | None = None,
    pixel_ratio: float = 1.0,
) -> None:
    save_drawing(path, view_drawing(atlas, viewport, overlays, style), pixel_ratio)
