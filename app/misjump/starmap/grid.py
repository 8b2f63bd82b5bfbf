"""The ground, and the lines between hexes, subsectors and sectors."""

from functools import cache, lru_cache
from itertools import groupby

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPainterPath, QPen, QPolygonF

from misjump.atlas.sector import Sector
from misjump.rules.hexes import SECTOR, SUBSECTOR, SUBSECTOR_COLUMNS, SUBSECTOR_ROWS, Hex, first_hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded, in_parsecs, mixed, polygon
from misjump.starmap.frame import SECTOR_SIZE, SUBSECTOR_SIZE, Frame, cells_in_view
from misjump.starmap.outline import inset_corners, outer_edges, range_corners
from misjump.starmap.stamps import copy_sprite, is_raster, sprite_of

_ORIGIN = Hex(0, 0)


class Grid:
    def __init__(self) -> None:
        self._sprites = lru_cache(maxsize=1)(self._sprite)

    def paint_ground(self, frame: Frame) -> None:
        painter, viewport, colours = frame.painter, frame.viewport, frame.style.colours
        # Smoothed edges would leave a seam between neighbours.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(QRectF(0, 0, viewport.width, viewport.height), colours.uncharted)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.ground)
        width, height = (side * frame.scale for side in SECTOR_SIZE)
        left, top = frame.corner_of(SECTOR_SIZE, 0, 0)
        charted = [sector for sector in frame.sectors() if sector.has_data]
        across, down = cells_in_view(frame.viewport, SECTOR_SIZE)
        if len(charted) == len(across) * len(down):
            painter.fillRect(QRectF(0, 0, viewport.width, viewport.height), colours.ground)
        elif frame.scale >= detail.HEX_GRID:
            for sector in charted:
                with in_parsecs(painter, viewport, first_hex(sector.position)):
                    painter.drawPolygon(_sector_outline())
        else:
            for x, y, count in _runs(charted):
                painter.drawRect(QRectF(left + x * width, top + y * height, width, count * height))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def paint_lines(self, frame: Frame) -> None:
        colours, scale = frame.style.colours, frame.scale
        if scale >= detail.HEX_GRID:
            self._paint_hexes(frame)
        if scale >= detail.SUBSECTOR_GRID:
            _rule(frame, SUBSECTOR_SIZE, faded(colours.subsector_grid, 0.4 + scale / 80), 1)
        if scale >= detail.SECTOR_GRID:
            colour = faded(colours.sector_grid, min(0.8, 0.2 + scale / 20))
            _rule(frame, SECTOR_SIZE, colour, 2 if scale >= detail.SYMBOLS else 1)

    def _paint_hexes(self, frame: Frame) -> None:
        strength = min(1.0, 0.18 + frame.scale / 70)
        colour = frame.hairline(frame.style.colours.hex_grid, strength)
        origins = [
            Hex.at((0, 0), x * SUBSECTOR_COLUMNS + 1, y * SUBSECTOR_ROWS + 1)
            for x, y, _, _ in frame.subsectors()
        ]
        if frame.scale < detail.SYMBOLS and is_raster(frame.painter):
            # Small hexes are too many to stroke one by one.
            middle = _subsector_of_hexes().boundingRect().center() * frame.scale
            places = [
                (x + middle.x(), y + middle.y()) for x, y in map(frame.viewport.pixel_of, origins)
            ]
            sprite = self._sprites(frame.scale, frame.ratio, colour.rgba())
            copy_sprite(frame.painter, sprite, places)
            return
        pen = _hairline(colour)
        if frame.painter.paintEngine().type() == QPaintEngine.Type.Pdf:
            # Qt would write the outline of a cosmetic or translucent line: six times the bytes.
            pen = QPen(mixed(frame.style.colours.ground, colour, colour.alphaF()), 1 / frame.scale)
        for origin in origins:
            with in_parsecs(frame.painter, frame.viewport, origin):
                frame.painter.strokePath(_subsector_of_hexes(), pen)

    def _sprite(self, scale: float, ratio: float, rgba: int) -> QImage:
        bounds = _subsector_of_hexes().boundingRect()

        def draw(painter: QPainter) -> None:
            painter.scale(scale, scale)
            painter.translate(-bounds.center())
            painter.strokePath(_subsector_of_hexes(), _hairline(QColor.fromRgba(rgba)))

        return sprite_of(draw, bounds.width() * scale / 2, bounds.height() * scale / 2, ratio)


def _hairline(colour: QColor) -> QPen:
    pen = QPen(colour, 1)
    pen.setCosmetic(True)
    return pen


def _runs(sectors: list[Sector]) -> list[tuple[int, int, int]]:
    """The top of each unbroken column of these sectors, which are in order, and its length."""
    runs = []
    for (x, _), run in groupby(
        enumerate(sectors), lambda at: (at[1].position[0], at[1].position[1] - at[0])
    ):
        column = [sector for _, sector in run]
        runs.append((x, column[0].position[1], len(column)))
    return runs


@cache
def _sector_outline() -> QPolygonF:
    return polygon(inset_corners(outer_edges(SECTOR.rim(_ORIGIN), _ORIGIN)))


@cache
def _subsector_of_hexes() -> QPainterPath:
    """Three sides of each hex: its neighbours draw the rest."""
    corners = range_corners(0)
    path = QPainterPath()
    sides = polygon(corners[at] for at in (4, 5, 0, 1))
    for hex_ in SUBSECTOR.hexes(_ORIGIN):
        path.addPolygon(sides.translated(*hex_.centre))
    return path


def _rule(frame: Frame, size: tuple[float, float], colour: QColor, weight: int) -> None:
    """Straight lines, laid on whole device pixels so that they are sharp."""
    viewport, ratio = frame.viewport, frame.ratio
    thickness = max(1, round(weight * ratio)) / ratio

    def snapped(position: float) -> float:
        return round((position - thickness / 2) * ratio) / ratio + thickness / 2

    across, down = cells_in_view(frame.viewport, size)
    xs = (snapped(frame.corner_of(size, x, 0)[0]) for x in across)
    ys = (snapped(frame.corner_of(size, 0, y)[1]) for y in down)
    frame.painter.setPen(QPen(colour, thickness))
    frame.painter.drawLines(
        [QLineF(x, -1, x, viewport.height + 1) for x in xs]
        + [QLineF(-1, y, viewport.width + 1, y) for y in ys]
    )
