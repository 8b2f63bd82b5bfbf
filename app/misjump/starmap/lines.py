"""Borders, regions and routes."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from misjump.atlas.sector import Sector, Stroke
from misjump.rules.hexes import COLUMN_SPACING, first_hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded, in_parsecs, mixed, polygon
from misjump.starmap.frame import Frame
from misjump.starmap.outline import trace_in_sector
from misjump.starmap.sector_cache import per_sector
from misjump.starmap.style import MapStyle

_BORDER_WIDTH = 0.05
_ROUTE_WIDTH = 0.05
_ROUTE_GAP = 0.3
LONGEST_ROUTE = 12
"""How many parsecs beyond its own sector a route is looked for."""
_PIECE = 12
"""A wide line is stroked in pieces of so many sides, to skip those out of sight."""
_DASHES = {"dashed": Qt.PenStyle.DashLine, "dotted": Qt.PenStyle.DotLine}


class _Area(NamedTuple):
    stroke: Stroke
    colour: QColor
    tint: QColor
    shape: QPolygonF
    bounds: QRectF
    lines: list[QPolygonF]


class Lines:
    def __init__(self, style: MapStyle) -> None:
        self._style = style
        self._inks = lru_cache(maxsize=256)(self._ink)
        self._areas = per_sector()(self._colour_areas)
        self._pieces = per_sector(kept=60)(self._cut_up)
        self._routes = per_sector(kept=250)(self._lay_routes)

    def paint_tints(self, frame: Frame) -> None:
        painter = frame.painter
        for _, areas in self._in_sight(frame):
            # Smoothed edges would leave a seam between sectors.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(Qt.PenStyle.NoPen)
            for area in areas.values():
                if area.tint.alpha():
                    painter.setBrush(area.tint)
                    painter.drawPolygon(area.shape, Qt.FillRule.WindingFill)

    def paint_borders(self, frame: Frame) -> None:
        for sector, areas in self._in_sight(frame):
            for number, area in areas.items():
                if not area.lines:
                    continue
                pen, lines = _pen(frame, area.stroke, area.colour, _BORDER_WIDTH), area.lines
                if not pen.isCosmetic():
                    # Fills the notch where one stretch meets the next.
                    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                    seen = frame.seen_from(first_hex(sector.position), 0.5)
                    pieces = self._pieces(sector, frame.scale < detail.HEX_GRID)[number]
                    lines = [piece for bounds, piece in pieces if seen.intersects(bounds)]
                frame.painter.setPen(pen)
                for line in lines:
                    frame.painter.drawPolyline(line)

    def paint_routes(self, frame: Frame) -> None:
        if frame.scale < detail.ROUTES:
            return
        # A route is often listed by only one of the two sectors that it joins.
        for sector in frame.sectors(margin=LONGEST_ROUTE):
            if not sector.routes:
                continue
            origin = first_hex(sector.position)
            seen = frame.seen_from(origin, 0.5)
            with in_parsecs(frame.painter, frame.viewport, origin):
                for stroke, colour, bounds, lines in self._routes(sector):
                    if seen.intersects(bounds):
                        frame.painter.setPen(_pen(frame, stroke, colour, _ROUTE_WIDTH))
                        frame.painter.drawLines(lines)

    def _in_sight(self, frame: Frame) -> Iterator[tuple[Sector, dict[int, _Area]]]:
        """Each sector's areas by their number, while the painter works in its parsecs."""
        for sector in frame.sectors() if frame.scale >= detail.BORDERS else ():
            if not sector.borders:
                continue
            origin = first_hex(sector.position)
            seen = frame.seen_from(origin, 0.5)
            areas = enumerate(self._areas(sector, frame.scale < detail.HEX_GRID))
            if visible := {number: area for number, area in areas if seen.intersects(area.bounds)}:
                with in_parsecs(frame.painter, frame.viewport, origin):
                    yield sector, visible

    def _colour_areas(self, sector: Sector, smooth: bool) -> list[_Area]:
        areas = []
        for border, (shape, lines) in zip(sector.borders, _traced(sector, smooth), strict=True):
            stroke = self._style.stroke_for(sector, "border", border.allegiance, border.stroke)
            if stroke.style != "none" or border.is_region:
                colour, tint = self._inks(stroke.colour, border.is_region)
                areas.append(_Area(stroke, colour, tint, shape, shape.boundingRect(), lines))
        return areas

    def _ink(self, name: str | None, is_region: bool) -> tuple[QColor, QColor]:
        """The colour of a line, and the tint of what it encloses."""
        colour, tints = self._style.legible(name, self._style.colours.line), self._style.tints
        line = mixed(self._style.colours.ground, colour, tints.lines)
        return line, faded(colour, tints.region if is_region else tints.border)

    def _cut_up(self, sector: Sector, smooth: bool) -> list[list[tuple[QRectF, QPolygonF]]]:
        return [
            [
                (_bounds(piece), piece)
                for line in area.lines
                for start in range(0, line.size() - 1, _PIECE)
                for piece in [QPolygonF(line.mid(start, _PIECE + 1))]
            ]
            for area in self._areas(sector, smooth)
        ]

    def _lay_routes(self, sector: Sector) -> list[tuple[Stroke, QColor, QRectF, list[QLineF]]]:
        q0, r0 = first_hex(sector.position)
        kinds: dict[tuple[str, Stroke], list[tuple[float, float, float, float]]] = defaultdict(list)
        for (q, r), (end_q, end_r), allegiance, kind, own in sector.routes:
            if q != end_q or r != end_r:
                x, y = (q - q0) * COLUMN_SPACING, r - r0 + (q - q0) / 2
                x0, y0, x1, y1 = _span(end_q - q, end_r - r)
                kinds[allegiance or kind or "Im", own].append((x + x0, y + y0, x + x1, y + y1))
        routes = []
        for (code, own), ends in kinds.items():
            stroke = self._style.stroke_for(sector, "route", code, own)
            if stroke.style != "none":
                colour, _ = self._inks(stroke.colour, False)
                routes.append((stroke, colour, _bounds_of(ends), [*starmap(QLineF, ends)]))
        return routes


@per_sector()
def _traced(sector: Sector, smooth: bool) -> list[tuple[QPolygonF, list[QPolygonF]]]:
    """Each border's shape, and the stretches of its line."""
    traced, origin = [], first_hex(sector.position)
    for border in sector.borders:
        inset = 0.0 if border.is_region else _BORDER_WIDTH / 2
        corners, stretches = trace_in_sector(border.path, origin, inset, smooth)
        shape = polygon(corners)
        lines = () if border.is_region else stretches
        traced.append((shape, [shape if line == corners else polygon(line) for line in lines]))
    return traced


def _bounds(points: QPolygonF) -> QRectF:
    """Never flat: a rectangle with no area meets nothing."""
    return points.boundingRect().adjusted(0, 0, 0.01, 0.01)


def _bounds_of(lines: list[tuple[float, float, float, float]]) -> QRectF:
    x0, y0, x1, y1 = zip(*lines, strict=True)
    xs, ys = x0 + x1, y0 + y1
    return _bounds(polygon([(min(xs), min(ys)), (max(xs), max(ys))]))


@lru_cache(maxsize=512)
def _span(q: int, r: int) -> tuple[float, float, float, float]:
    """The ends of a route along this vector, which stop short of both worlds."""
    x, y = q * COLUMN_SPACING, r + q / 2
    gap = _ROUTE_GAP / math.hypot(x, y)
    return x * gap, y * gap, x * (1 - gap), y * (1 - gap)


def _pen(frame: Frame, stroke: Stroke, colour: QColor, parsecs: float) -> QPen:
    width = parsecs * min(stroke.width or 1.0, 8.0)
    pen = QPen(colour, width, _DASHES.get(stroke.style or "", Qt.PenStyle.SolidLine))
    if width * frame.scale <= 1 / min(frame.ratio, 2):
        # Qt draws a line of one device pixel many times faster than a wider one.
        pen.setWidth(1)
        pen.setCosmetic(True)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    return pen
