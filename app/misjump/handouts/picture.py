"""A view of the map as a picture: PNG, SVG or PDF."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from misjump.atlas.atlas import Atlas
from misjump.errors import BadInputError
from misjump.files.saving import save_bytes
from misjump.handouts.credit import paint_credit
from misjump.handouts.offscreen import ensure_qt
from misjump.starmap.fonts import load_fonts
from misjump.starmap.overlays.overlay import Overlay, paint_overlays
from misjump.starmap.painter import MapPainter
from misjump.starmap.style import MapStyle, load_style
from misjump.starmap.viewport import Viewport

_PIXELS_AN_INCH = 96
_POINTS_AN_INCH = 72
_NOT_IN_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]")
"""Qt copies a name's control characters into an SVG, which then opens nowhere."""


def render_image(
    atlas: Atlas,
    viewport: Viewport,
    overlays: Sequence[Overlay] = (),
    style: MapStyle | None = None,
    pixel_ratio: float = 1.0,
) -> QImage:
    """The view and its credit line, with ``pixel_ratio`` pixels to each of the viewport's."""
    ensure_qt()
    size = QSize(viewport.width, viewport.height) * pixel_ratio
    image = QImage(size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise BadInputError(f"a picture of {size.width()} × {size.height()} pixels cannot be made")
    image.setDevicePixelRatio(pixel_ratio)
    _paint(image, atlas, viewport, overlays, style)
    return image


def save_picture(
    path: Path,
    atlas: Atlas,
    viewport: Viewport,
    overlays: Sequence[Overlay] = (),
    style: MapStyle | None = None,
    pixel_ratio: float = 1.0,
) -> None:
    """In the format that the file's ending names. Only a PNG heeds ``pixel_ratio``."""
    ending = path.suffix.lower()
    if ending not in (".png", ".svg", ".pdf"):
        raise BadInputError(f"{path}: a picture's name must end in .png, .svg or .pdf")
    ensure_qt()

    def paint(device: QPaintDevice) -> None:
        _paint(device, atlas, viewport, overlays, style)

    if ending == ".png":
        data = _png(render_image(atlas, viewport, overlays, style, pixel_ratio), path)
    else:
        data = (_svg if ending == ".svg" else _pdf)(viewport, paint)
    save_bytes(path, data)


def _paint(
    device: QPaintDevice,
    atlas: Atlas,
    viewport: Viewport,
    overlays: Sequence[Overlay],
    style: MapStyle | None,
) -> None:
    style = style or load_style()
    with QPainter(device) as painter:
        MapPainter(style).paint(painter, atlas, viewport)
        foot = paint_credit(painter, atlas, viewport, style)
        # The overlays get the view above the credit, so that their labels keep out of it.
        above = replace(viewport.panned(0, -foot / 2), height=max(1, viewport.height - foot))
        painter.setClipRect(0, 0, above.width, above.height)
        paint_overlays(painter, above, style, overlays)


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def _png(image: QImage, path: Path) -> bytes:
    buffer = _buffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(image):
        raise BadInputError(f"{path}: cannot be written: {writer.errorString()}")
    return bytes(buffer.data().data())


def _svg(viewport: Viewport, paint: Callable[[QPaintDevice], None]) -> bytes:
    buffer, svg = _buffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setResolution(_PIXELS_AN_INCH)
    svg.setSize(QSize(viewport.width, viewport.height))
    svg.setViewBox(QRect(0, 0, viewport.width, viewport.height))
    svg.setTitle("Starmap")
    svg.setDescription("Drawn by Misjump")
    paint(svg)
    # An SVG only names its font. Where ours is missing, Arial has the same widths.
    family = f'font-family="{load_fonts()}'.encode()
    return _NOT_IN_XML.sub(b"", buffer.data().data()).replace(
        family + b'"', family + b', Arial, sans-serif"'
    )


def _pdf(viewport: Viewport, paint: Callable[[QPaintDevice], None]) -> bytes:
    buffer = _buffer()
    pdf = QPdfWriter(buffer)
    pdf.setTitle("Starmap")
    pdf.setCreator("Misjump")
    pdf.setResolution(_PIXELS_AN_INCH)
    points = QSizeF(viewport.width, viewport.height) * (_POINTS_AN_INCH / _PIXELS_AN_INCH)
    pdf.setPageSize(
        QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    pdf.setPageMargins(QMarginsF())
    paint(pdf)
    return bytes(buffer.data().data())
