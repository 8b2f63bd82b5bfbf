"""Draws one figure in many places. Copying pixels is ten times quicker than filling a curve."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter

Figure = Callable[[QPainter], None]
"""Draws around the painter's origin, in pixels."""
Places = Sequence[tuple[float, float]]


def is_raster(painter: QPainter) -> bool:
    """False for SVG and PDF, which must stay sharp at any size."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def stamp(painter: QPainter, figure: Figure, radius: float, places: Places) -> None:
    if not is_raster(painter):
        for place in places:
            painter.save()
            painter.translate(*place)
            figure(painter)
            painter.restore()
    elif places:
        ratio = painter.device().devicePixelRatioF()
        copy_sprite(painter, sprite_of(figure, radius, radius, ratio), places)


def sprite_of(figure: Figure, across: float, down: float, ratio: float) -> QImage:
    """In device pixels, of a figure that reaches so far each way from its middle."""
    width, height = 2 * math.ceil(across * ratio) + 1, 2 * math.ceil(down * ratio) + 1
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(width / 2, height / 2)
        painter.scale(ratio, ratio)
        figure(painter)
    return image


def copy_sprite(painter: QPainter, sprite: QImage, places: Places) -> None:
    """Centred on each place, to the nearest device pixel."""
    ratio = painter.device().devicePixelRatioF()
    left, top = sprite.width() / 2, sprite.height() / 2
    painter.save()
    painter.scale(1 / ratio, 1 / ratio)
    for x, y in places:
        painter.drawImage(round(x * ratio - left), round(y * ratio - top), sprite)
    painter.restore()
