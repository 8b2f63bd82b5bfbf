"""Shades every hex where a misjump can land by its chance, with a legend."""

from bisect import bisect_right
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QGuiApplication, QPainter, QPen

from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded, polygon
from misjump.starmap.outline import range_corners
from misjump.starmap.stamps import Figure, stamp
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_LIMITS_IN_THOUSANDTHS = (1, 3, 10, 30)
_BANDS = ("under 0.1%", "0.1 to 0.3%", "0.3 to 1%", "1 to 3%", "3% or more")
_TITLE = "Chance of landing"
_LEAST_HEIGHT = 4
_ROW, _SWATCH, _PADDING, _EDGE, _LETTERS = 18, 14, 11, 12, 12
_FOOT = 52
"""The legend stands above the name of the sector, clear of the world's card."""
_LEAST_WIDTH_FOR_LEGEND = 450
"""So that an inset has none."""


@frozen
class LandingsOverlay:
    chances: Mapping[Hex, Fraction]

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return tuple(self.chances)

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        height = max(_LEAST_HEIGHT, viewport.scale)
        for band, hexes in self._bands.items():
            places = viewport.pixels_in_sight(hexes, height)
            stamp(painter, _shaded_hex(band, height, viewport, style), 0.58 * height + 1, places)
        if self.chances and viewport.width >= _LEAST_WIDTH_FOR_LEGEND:
            self._paint_legend(painter, viewport, style)

    @cached_property
    def _bands(self) -> dict[int, list[Hex]]:
        bands: dict[int, list[Hex]] = {}
        for hex_, chance in self.chances.items():
            thousandths = 1000 * chance.numerator // chance.denominator
            bands.setdefault(bisect_right(_LIMITS_IN_THOUSANDTHS, thousandths), []).append(hex_)
        return dict(sorted(bands.items()))

    def _paint_legend(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        # In the window's type and shape, since it stands among the cards that float on the map.
        plain = QGuiApplication.font()
        plain.setPixelSize(_LETTERS)
        bold = QFont(plain)
        bold.setWeight(QFont.Weight.DemiBold)
        width = QFontMetrics(bold).horizontalAdvance(_TITLE) + 2 * _PADDING
        height = _ROW * (len(self._bands) + 1) + _PADDING + 5
        box = QRectF(_EDGE, viewport.height - _FOOT - height, width, height)
        painter.setPen(QPen(faded(style.colours.inset_edge, 0.6), 1))
        painter.setBrush(QColor(style.colours.plate.rgb()))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
        painter.translate(box.left() + _PADDING, box.top() + _ROW + 3)
        painter.setPen(style.colours.text)
        painter.setFont(bold)
        painter.drawText(QPointF(0, 0), _TITLE)
        painter.setFont(plain)
        for band in reversed(self._bands):
            painter.translate(0, _ROW)
            painter.setPen(style.colours.text)
            painter.drawText(QPointF(_SWATCH + _PADDING, 0), _BANDS[band])
            painter.save()
            painter.translate(_SWATCH / 2 + 1, -4)
            _shaded_hex(band, _SWATCH, viewport, style)(painter)
            painter.restore()


def _shaded_hex(band: int, height: float, viewport: Viewport, style: MapStyle) -> Figure:
    """The fill is thin enough to read a world through, and the rim has the colour in full."""
    colour = style.landings[band]
    has_names = viewport.scale >= detail.SYMBOLS
    strength = 0.34 if has_names else 0.5
    if viewport.scale < detail.WORLD_DOTS:
        strength = 1
    pen = QPen(faded(colour, 0.9), min(2.0, max(1.0, height / 14)))
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    corners = [(x * height, y * height) for x, y in range_corners(0, 0.04)]
    fill, shape = faded(colour, strength), polygon(corners)
    # Open below, where it would run through the name.
    rim = polygon([corners[5], *corners[:3]] if has_names else [*corners, corners[0]])

    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawPolygon(shape)
        painter.setPen(pen)
        painter.drawPolyline(rim)

    return draw
