"""The ground, and the lines between hexes, subsectors and sectors."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, SUBSECTOR_COLUMNS, SUBSECTOR_ROWS, Hex
from misjump.starmap import detail
from misjump.starmap.frame import (
    SECTOR_SIZE,
    SUBSECTOR_SIZE,
    Frame,
    faded,
    first_hex,
    in_parsecs,
    polygon,
)
from misjump.starmap.outline import inset_corners, outer_edges, range_corners


class Grid:
    def __init__(self) -> None:
        rim = [Hex.at((0, 0), column, 1) for column in range(1, SECTOR_COLUMNS + 1)]
        rim += [Hex.at((0, 0), column, SECTOR_ROWS) for column in range(SECTOR_COLUMNS, 0, -1)]
        self._sector = polygon(inset_corners(outer_edges(rim, Hex(0, 0))))
        self._hexes = _subsector_of_hexes()

    def paint_ground(self, frame: Frame) -> None:
        painter, viewport, colours = frame.painter, frame.viewport, frame.style.colours
        # Smoothed edges would leave a seam between neighbours.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(QRectF(0, 0, viewport.width, viewport.height), colours.uncharted)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.ground)
        width, height = (side * frame.scale for side in SECTOR_SIZE)
        for sector in frame.sectors():
            if not sector.has_data:
                continue
            if frame.scale >= detail.HEX_GRID:
                with in_parsecs(painter, viewport, first_hex(sector)):
                    painter.drawPolygon(self._sector)
            else:
                left, top = frame.corner_of(SECTOR_SIZE, *sector.position)
                painter.drawRect(QRectF(left, top, width, height))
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
        pen = QPen(frame.hairline(frame.style.colours.hex_grid, strength), 1)
        pen.setCosmetic(True)
        for x, y, _, _ in frame.subsectors():
            origin = Hex.at((0, 0), x * SUBSECTOR_COLUMNS + 1, y * SUBSECTOR_ROWS + 1)
            with in_parsecs(frame.painter, frame.viewport, origin):
                frame.painter.strokePath(self._hexes, pen)


def _subsector_of_hexes() -> QPainterPath:
    """Three sides of each hex: its neighbours draw the rest."""
    corners = range_corners(0)
    path = QPainterPath()
    for column in range(1, SUBSECTOR_COLUMNS + 1):
        for row in range(1, SUBSECTOR_ROWS + 1):
            x, y = Hex.at((0, 0), column, row).centre
            path.addPolygon(polygon(corners[at] for at in (4, 5, 0, 1)).translated(x, y))
    return path


def _rule(frame: Frame, size: tuple[float, float], colour: QColor, weight: int) -> None:
    """Straight lines, laid on whole device pixels so that they are sharp."""
    viewport, ratio = frame.viewport, frame.ratio
    thickness = max(1, round(weight * ratio)) / ratio

    def snapped(position: float) -> float:
        return round((position - thickness / 2) * ratio) / ratio + thickness / 2

    across, down = frame.cells(size)
    xs = (snapped(frame.corner_of(size, x, 0)[0]) for x in across)
    ys = (snapped(frame.corner_of(size, 0, y)[1]) for y in down)
    frame.painter.setPen(QPen(colour, thickness))
    frame.painter.drawLines(
        [QLineF(x, -1, x, viewport.height + 1) for x in xs]
        + [QLineF(-1, y, viewport.width + 1, y) for y in ys]
    )
