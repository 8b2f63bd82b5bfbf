"""Borders, regions and routes."""

import math
from collections import defaultdict
from typing import NamedTuple

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from misjump.atlas.sector import Sector, Stroke
from misjump.starmap import detail
from misjump.starmap.frame import Frame, faded, first_hex, in_parsecs, polygon
from misjump.starmap.outline import area_in_sector, lines_in_sector, outer_edges
from misjump.starmap.sector_cache import per_sector
from misjump.starmap.style import MapStyle

_BORDER_WIDTH = 0.05
_ROUTE_WIDTH = 0.05
_ROUTE_GAP = 0.3
_LONGEST_ROUTE = 12
"""How many parsecs beyond its own sector a route is looked for."""
_DASHES = {"dashed": Qt.PenStyle.DashLine, "dotted": Qt.PenStyle.DotLine}


class _Area(NamedTuple):
    stroke: Stroke
    colour: QColor
    tint: QColor
    shape: QPolygonF
    lines: list[QPolygonF]


class Lines:
    def __init__(self, style: MapStyle) -> None:
        self._style = style
        self._areas = per_sector(self._trace_areas)
        self._routes = per_sector(self._lay_routes)

    def paint_tints(self, frame: Frame) -> None:
        if frame.scale < detail.BORDERS:
            return
        painter = frame.painter
        for sector in frame.sectors():
            with in_parsecs(painter, frame.viewport, first_hex(sector)):
                # Smoothed edges would leave a seam between sectors.
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.setPen(Qt.PenStyle.NoPen)
                for area in self._areas(sector):
                    painter.setBrush(area.tint)
                    painter.drawPolygon(area.shape, Qt.FillRule.WindingFill)

    def paint_borders(self, frame: Frame) -> None:
        if frame.scale < detail.BORDERS:
            return
        for sector in frame.sectors():
            with in_parsecs(frame.painter, frame.viewport, first_hex(sector)):
                for area in self._areas(sector):
                    pen = _pen(frame, area.stroke, area.colour, _BORDER_WIDTH)
                    if not pen.isCosmetic():
                        # Fills the notch where one stretch meets the next.
                        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                    frame.painter.setPen(pen)
                    for line in area.lines:
                        frame.painter.drawPolyline(line)

    def paint_routes(self, frame: Frame) -> None:
        if frame.scale < detail.ROUTES:
            return
        # A route is often listed by only one of the two sectors that it joins.
        for sector in frame.sectors(margin=_LONGEST_ROUTE):
            with in_parsecs(frame.painter, frame.viewport, first_hex(sector)):
                for stroke, lines in self._routes(sector).items():
                    colour = self._style.legible(stroke.colour, self._style.colours.line)
                    frame.painter.setPen(_pen(frame, stroke, colour, _ROUTE_WIDTH))
                    frame.painter.drawLines(lines)

    def _trace_areas(self, sector: Sector) -> list[_Area]:
        style, areas = self._style, []
        for border in sector.borders:
            stroke = style.stroke_for(sector, "border", border.allegiance, border.stroke)
            if stroke.style == "none" and not border.is_region:
                continue
            edges = outer_edges(border.path, first_hex(sector))
            colour = style.legible(stroke.colour, style.colours.line)
            tint = faded(colour, style.tints.region if border.is_region else style.tints.border)
            lines = [] if border.is_region else lines_in_sector(edges, _BORDER_WIDTH / 2)
            shape = polygon(area_in_sector(edges))
            areas.append(_Area(stroke, colour, tint, shape, [polygon(line) for line in lines]))
        return areas

    def _lay_routes(self, sector: Sector) -> dict[Stroke, list[QLineF]]:
        origin = first_hex(sector)
        kinds: dict[tuple[str, Stroke], list[QLineF]] = defaultdict(list)
        for route in sector.routes:
            if route.start == route.end:
                continue
            start, end = route.start.minus(origin).centre, route.end.minus(origin).centre
            whole, gap = QLineF(*start, *end), _ROUTE_GAP / math.dist(start, end)
            line = QLineF(whole.pointAt(gap), whole.pointAt(1 - gap))
            kinds[route.allegiance or route.kind or "Im", route.stroke].append(line)
        routes: dict[Stroke, list[QLineF]] = defaultdict(list)
        for (code, own), lines in kinds.items():
            stroke = self._style.stroke_for(sector, "route", code, own)
            if stroke.style != "none":
                routes[stroke] += lines
        return routes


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
