"""Anything that can be painted, as a PNG, an SVG or a PDF."""

import math
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from misjump.errors import BadInputError
from misjump.files.saving import save_bytes
from misjump.frozen import frozen
from misjump.handouts.output.offscreen import ensure_qt, open_buffer
from misjump.handouts.output.paper import PIXELS_AN_INCH, pdf_bytes
from misjump.handouts.output.svg import portable_svg

_POINTS_AN_INCH = 72
_MARGIN_INCHES = 0.4


@frozen
class Drawing:
    title: str
    width: int
    height: int
    paint: Callable[[QPainter], None]
    """Fills the whole rectangle."""


def image_of(drawing: Drawing, pixel_ratio: float = 1.0) -> QImage:
    """With ``pixel_ratio`` pixels to each of the drawing's."""
    ensure_qt()
    size = QSize(drawing.width, drawing.height) * pixel_ratio
    image = QImage(size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise BadInputError(f"a picture of {size.width()} × {size.height()} pixels cannot be made")
    image.setDevicePixelRatio(pixel_ratio)
    with QPainter(image) as painter:
        drawing.paint(painter)
    return image


def save_drawing(
    path: Path, drawing: Drawing, pixel_ratio: float = 1.0, paper: QPageSize | None = None
) -> None:
    """In the format that the file's ending names.

    Only a PNG heeds ``pixel_ratio``. A PDF is fitted to ``paper``, or else has the drawing's size.
    """
    ensure_qt()
    match path.suffix.lower():
        case ".png":
            data = _png(image_of(drawing, pixel_ratio), path)
        case ".svg":
            data = _svg(drawing)
        case ".pdf":
            data = _pdf(drawing) if paper is None else _pdf_on_paper(drawing, paper)
        case _:
            raise BadInputError(f"{path}: a picture's name must end in .png, .svg or .pdf")
    save_bytes(path, data)


def _png(image: QImage, path: Path) -> bytes:
    buffer = open_buffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(image):
        raise BadInputError(f"{path}: cannot be written: {writer.errorString()}")
    return bytes(buffer.data().data())


def _svg(drawing: Drawing) -> bytes:
    buffer, svg = open_buffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setResolution(PIXELS_AN_INCH)
    svg.setSize(QSize(drawing.width, drawing.height))
    svg.setViewBox(QRect(0, 0, drawing.width, drawing.height))
    svg.setTitle(drawing.title)
    svg.setDescription("Drawn by Misjump")
    with QPainter(svg) as painter:
        drawing.paint(painter)
    return portable_svg(bytes(buffer.data().data()))


def _pdf(drawing: Drawing) -> bytes:
    def draw(pdf: QPdfWriter) -> None:
        with QPainter(pdf) as painter:
            drawing.paint(painter)

    points = QSizeF(drawing.width, drawing.height) * (_POINTS_AN_INCH / PIXELS_AN_INCH)
    size = QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    return pdf_bytes(drawing.title, size, draw)


def _pdf_on_paper(drawing: Drawing, paper: QPageSize) -> bytes:
    def draw(pdf: QPdfWriter) -> None:
        inches = (side / PIXELS_AN_INCH for side in (pdf.width(), pdf.height()))
        across, down = (side - 2 * _MARGIN_INCHES for side in inches)
        # Fitted by the resolution and not by scaling, so that hairlines shrink with the rest.
        pdf.setResolution(math.ceil(max(drawing.width / across, drawing.height / down)))
        with QPainter(pdf) as painter:
            painter.translate(
                (pdf.width() - drawing.width) / 2, (pdf.height() - drawing.height) / 2
            )
            drawing.paint(painter)

    return pdf_bytes(drawing.title, paper, draw, is_wide=drawing.width > drawing.height)
