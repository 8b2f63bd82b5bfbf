"""A planned route: an arrow for each leg, and a number at each stop."""

import math
from collections.abc import Collection
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRegion

from misjump.atlas.atlas import Atlas
from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded
from misjump.starmap.jump.course import bearing, polar
from misjump.starmap.jump.printed import Spot, printed
from misjump.starmap.lettering import draw_lines, text_width
from misjump.starmap.overlays.plates import Plate, paint_plates
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_CLEARANCE = 0.3
"""Parsecs left undrawn at each end of a leg, so that the worlds stay clear."""
_BADGE = 8
_BADGE_SIDES = tuple(map(math.radians, (180, 0, 205, -25)))
"""Left of the world first, where the map prints least."""
_DONE = 0.5
_NO_WORLDS = Atlas()


@frozen(slots=True)
class VoyageOverlay:
    """Each stop has the number of the leg that ends there."""

    stops: tuple[Hex, ...]
    """Both ends included."""
    fuel_stops: Collection[Hex] = ()
    """Their numbers are on a filled disc, and the others' on a hollow one."""
    start_name: str = ""
    end_name: str = ""
    is_way_back: bool = False
    """From a misjump: dashed, and plain, since green would be lost among the trade routes."""
    atlas: Atlas = _NO_WORLDS
    """The one on the map beneath, whose names the arrows and numbers keep off."""
    legs_done: int = 0
    """They are drawn faint, with their numbers."""
    legs_before: int = 0
    """Those that are left out, and which its numbers follow."""

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return self.stops

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        colour = style.colours.text if self.is_way_back else style.colours.match
        points = [QPointF(*viewport.pixel_of(stop)) for stop in self.stops]
        view = QRectF(0, 0, viewport.width, viewport.height).adjusted(-20, -20, 20, 20)
        is_close = viewport.scale >= detail.WORLD_GLYPHS
        faint = faded(style.colours.text, _DONE)
        legs = [QLineF(start, end) for start, end in pairwise(points)]
        inks = [faint] * self.legs_done + [colour] * (len(legs) - self.legs_done)
        heads = []
        for leg, ink in zip(legs, inks, strict=True):
            if leg.isNull():
                continue
            if view.intersects(QRectF(leg.p1(), leg.p2()).normalized().adjusted(-1, -1, 1, 1)):
                head = self._paint_leg(painter, leg, viewport, ink, style)
                heads.append(QRectF(head.x() - 3, head.y() - 3, 6, 6))
        badges: list[QRectF] = []
        if is_close:
            for number, (stop, at) in enumerate(zip(self.stops, points, strict=True)):
                # The ship's pin marks the stop that it has reached.
                if number not in (0, self.legs_done) and view.contains(at):
                    badge = self._badge_at(at, viewport, badges + heads)
                    is_filled = stop in self.fuel_stops and number > self.legs_done
                    ink = inks[number - 1]
                    _paint_badge(painter, badge, self.legs_before + number, is_filled, ink, style)
                    badges.append(QRectF(badge.x() - _BADGE, badge.y() - _BADGE, 16, 16))
        if points and viewport.scale < detail.ALL_NAMES:
            ends = {self.start_name: points[0], self.end_name: points[-1]}
            plates = [
                Plate(name, 12, colour, at, 8, -1.2)
                for name, at in ends.items()
                if name and view.contains(at)
            ]
            legs = [leg for leg in legs if not leg.isNull()]
            paint_plates(painter, viewport, style, plates, legs, badges)

    def _badge_at(self, world: QPointF, view: Viewport, taken: list[QRectF]) -> QPointF:
        """Off the map's print if it can be, and always off arrowheads and other numbers."""
        beneath, half = printed(self.atlas, view.scale), (_BADGE - 1) / view.scale
        reaches = (0.36 * view.scale + _BADGE * (0.6 + step) for step in range(4))
        places = [world + polar(side, reach) for reach in reaches for side in _BADGE_SIDES]
        gap, furthest = _BADGE - 1, 0.36 * view.scale + 5 * _BADGE
        around = QRectF(world, world).adjusted(-furthest, -furthest, furthest, furthest)
        boxes = [box.adjusted(-gap, -gap, gap, gap) for box in filter(around.intersects, taken)]
        free = [at for at in places if not any(box.contains(at) for box in boxes)] or places
        # Any further, and it would pass for a neighbour's number.
        near = (at for at in free if QLineF(world, at).length() < 0.36 * view.scale + _BADGE)
        spots = ((at, Spot(*view.to_parsecs(at.x(), at.y()), half, half)) for at in near)
        return next((at for at, spot in spots if beneath.is_clear(spot)), free[0])

    def _names_under(self, leg: QLineF, view: Viewport) -> list[QRectF]:
        scale, middle = view.scale, view.to_parsecs(*leg.center().toTuple())
        spot = Spot(*middle, leg.length() / 2 / scale, 6 / scale, bearing(leg.p2() - leg.p1()))
        return [
            QRectF(*view.to_pixels(x - across, y - down), 2 * across * scale, 2 * down * scale)
            for x, y, across, down in printed(self.atlas, scale).names_under(spot)
        ]

    def _paint_leg(
        self, painter: QPainter, leg: QLineF, view: Viewport, colour: QColor, style: MapStyle
    ) -> QPointF:
        """Gives the middle of its head. From afar it is a plain line, with no room for one."""
        scale = view.scale if view.scale >= detail.WORLD_GLYPHS else 0
        along = (leg.p2() - leg.p1()) / leg.length()
        gap, head = along * _CLEARANCE * scale, min(11.0, 0.3 * scale)
        tail, tip = leg.p1() + gap, leg.p2() - gap
        names = self._names_under(leg, view) if scale else []
        # The head stops short of a name, and the shaft passes behind it.
        tips = (tip - along * back for back in range(0, int(QLineF(tail, tip).length() - head), 3))
        rooms = [name.adjusted(-2, -2, 2, 2) for name in names]
        tip = next(
            (
                at
                for at in tips
                if not any(
                    room.contains(at - along * head * n / 2) for room in rooms for n in range(3)
                )
            ),
            tip,
        )
        painter.save()
        if rooms:
            free = QRegion(0, 0, view.width, view.height)
            for room in rooms:
                free -= QRegion(room.toRect())
            painter.setClipRegion(free, Qt.ClipOperation.IntersectClip)
        neck, barb = tip - along * head, QPointF(-along.y(), along.x()) * head * 0.5
        painter.setPen(
            QPen(faded(style.colours.ground, 0.7), 5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)
        )
        painter.drawLine(tail, neck)
        dashes = Qt.PenStyle.DashLine if self.is_way_back else Qt.PenStyle.SolidLine
        painter.setPen(QPen(colour, 2.5, dashes))
        painter.drawLine(tail, neck)
        painter.restore()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([tip, neck + barb, neck - barb]))
        return (tip + neck) / 2


def _paint_badge(
    painter: QPainter, at: QPointF, number: int, is_filled: bool, colour: QColor, style: MapStyle
) -> None:
    fill, ink = (colour, style.colours.ground) if is_filled else (style.colours.ground, colour)
    across = max(_BADGE, text_width(str(number), True) * 5 + 3)
    painter.setPen(QPen(colour, 1.2))
    painter.setBrush(fill)
    painter.drawEllipse(at, across, _BADGE)
    draw_lines(painter, at.x(), at.y(), [str(number)], 10, ink)
