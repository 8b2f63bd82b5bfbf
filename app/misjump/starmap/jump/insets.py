"""Magnified views of a long jump's ends, and the view of the whole that leaves room for them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import field, replace
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPaintEngine, QPainter, QPen, QTransform

from misjump.atlas.atlas import Atlas
from misjump.frozen import frozen
from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded
from misjump.starmap.jump.captions import spot_along, spot_of
from misjump.starmap.jump.course import Course, Shapes, trimmed
from misjump.starmap.jump.printed import printed
from misjump.starmap.overlays.overlay import Overlay, paint_overlays
from misjump.starmap.painter import shared_painter
from misjump.starmap.stamps import is_raster
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_WIDTH, _HEIGHT = 320, 280
_LEAST_WIDTH, _LEAST_HEIGHT = 165, 130
_SHRINKING = (1.0, 0.85, 0.7)
_EDGE = 14
_CLOSEST = 66
_CLOSEST_WHOLE = 88
_CORNER = 10
_SVG_DENSITY = 3.0
_PARTS = ((0, 0, 1, 1), (0, 0.4, 1, 0.6), (0.33, 0, 0.67, 1), (0, 0, 1, 0.6), (0, 0, 0.67, 1))
"""Where in a view a course may be fitted, as shares: left, top, width and height."""
_BESIDE_BUTTONS = (0, 0, 0.93, 1)
_SAME_SURROUNDINGS = 3
"""Parsecs. Insets of two hexes so close would look alike."""


class Inset(NamedTuple):
    frame: QRect
    view: Viewport
    hexes: tuple[Hex, ...]
    """The ends of the jump that it is for."""

    def seen_in(self, whole: Viewport) -> Viewport:
        """Its view, carried on to the edges of the whole, so that both count the same pixels."""
        right, down = whole.width / 2 - self.frame.x(), whole.height / 2 - self.frame.y()
        return replace(whole, centre=self.view.to_parsecs(right, down), scale=self.view.scale)


def readable_scale(size: float) -> float:
    return detail.ALL_NAMES * min(max(1.0, 0.8 * size), 1.8)


def whole_jump(course: Course, frame: Viewport, size: float, covered: Sequence[QRect]) -> Viewport:
    """A view of the frame's size: off centre, if that is what makes room for the insets."""
    margin = min(64 * size, frame.width / 7, frame.height / 7)

    def fitted(part: tuple[float, float, float, float], hexes: Sequence[Hex]) -> Viewport:
        left, top, across, down = part
        room = replace(frame, width=round(across * frame.width), height=round(down * frame.height))
        view = room.fitting(hexes, margin, _CLOSEST_WHOLE * size)
        middle = view.to_parsecs((0.5 - left) * frame.width, (0.5 - top) * frame.height)
        return replace(frame, centre=middle, scale=view.scale)

    hexes: Sequence[Hex] = course.hexes
    if (near := course.neighbour) and fitted(_PARTS[0], (*hexes, near)).scale >= readable_scale(
        size
    ):
        hexes = (*hexes, near)

    def is_in_sight(view: Viewport) -> bool:
        rings = Shapes(course, view, size).rings
        rooms = [_room(ring.at, ring.radius + _EDGE * size) for ring in rings]
        return not any(room.intersects(box) for room in rooms for box in covered)

    def merit(view: Viewport) -> float:
        if view.scale >= readable_scale(size):
            return math.inf
        insets = place_insets(Shapes(course, view, size), covered)
        shown = sum(len(inset.hexes) * inset.frame.width() for inset in insets)
        return shown * math.sqrt(view.scale)

    views = [fitted(part, hexes) for part in _PARTS]
    if not is_in_sight(views[0]):
        views.insert(1, fitted(_BESIDE_BUTTONS, hexes))
    return max([view for view in views if is_in_sight(view)] or views, key=merit)


def place_insets(shapes: Shapes, covered: Sequence[QRect]) -> tuple[Inset, ...]:
    """Along the view's edges, as large and as many as can keep clear of the course."""
    course, view, size = shapes.course, shapes.viewport, shapes.size
    whole = QRectF(0, 0, view.width, view.height)
    ends = [ring.hex for ring in shapes.rings if whole.contains(ring.at)]
    if not (course.ends_elsewhere and ends) or view.scale >= readable_scale(size):
        return ()
    lines = list(map(spot_along, shapes.lines))
    boxes = [*covered, *(_room(ring.at, ring.radius + 8 * size) for ring in shapes.rings)]

    def is_clear(frame: QRect) -> bool:
        if any(map(frame.intersects, boxes)):
            return False
        return not any(map(spot_of(QRectF(frame).adjusted(-10, -10, 10, 10)).meets, lines))

    best: tuple[Inset, ...] = ()
    for shrink in _SHRINKING:
        width = round(shrink * min(_WIDTH * size, 0.33 * view.width))
        height = round(shrink * min(_HEIGHT * size, 0.42 * view.height))
        if width < _LEAST_WIDTH or height < _LEAST_HEIGHT:
            break
        frames = list(filter(is_clear, _frames(view, width, height, covered)))
        groups = _groups(course, ends, Viewport((0, 0), 1, width, height), size) if frames else []
        for wanted in range(len(groups), 0, -1):
            if found := _arranged(groups[:wanted], frames, view):
                if wanted == len(groups):
                    return found
                best = best if len(best) >= wanted else found
                break
    return best


def showing_name(inset: Inset, atlas: Atlas, hex_: Hex) -> Inset:
    """Moved sideways until that world's name is whole, as far as its own rings allow."""
    view, name = inset.view, printed(atlas, inset.view.scale).name_at(hex_)
    if name is None or view.width / 2 < abs(name.x - view.centre[0]) * view.scale:
        return inset
    (x, y), half = view.centre, (view.width / 2 - 5) / view.scale
    for middle, across in ((name.x, name.across), *((end.centre[0], 0.62) for end in inset.hexes)):
        x = min(max(x, middle + across - half), middle - across + half)
    return inset._replace(view=replace(view, centre=(x, y)))


def inset_density(painter: QPainter) -> float | None:
    """Of the image that an inset is painted from. None for a PDF, which needs no image."""
    if painter.paintEngine().type() == QPaintEngine.Type.Pdf:
        return None
    return painter.device().devicePixelRatioF() if is_raster(painter) else _SVG_DENSITY


def paint_inset(
    painter: QPainter,
    inset: Inset,
    whole: Shapes,
    atlas: Atlas,
    style: MapStyle,
    overlays: Sequence[Overlay],
) -> None:
    """But for a PDF, by way of an image: that gives smooth corners, and an SVG cannot clip."""
    frame, edge = QRectF(inset.frame), style.colours.inset_edge
    for ring in (ring for ring in whole.rings if ring.hex == inset.hexes[0]):
        x = min(max(ring.at.x(), frame.left() + _CORNER), frame.right() - _CORNER)
        y = min(max(ring.at.y(), frame.top() + _CORNER), frame.bottom() - _CORNER)
        if leader := trimmed(QLineF(ring.at, QPointF(x, y)), ring.radius + 2, 0):
            painter.setPen(QPen(faded(edge, 0.8), 1))
            painter.drawLine(leader)
    if (ratio := inset_density(painter)) is None:
        painter.save()
        painter.translate(frame.topLeft())
        shared_painter(style).paint(painter, atlas, inset.view, overlays)
        painter.restore()
        _outline(painter, frame, style)
        return
    image = _marked_image(_Marks(tuple(overlays)), atlas, inset.view, style, ratio)
    painter.setPen(QPen(edge, max(1, round(whole.size))))
    if is_raster(painter):
        brush = QBrush(image)
        brush.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, frame.x(), frame.y()))
        painter.setBrush(brush)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawRoundedRect(frame.adjusted(0.5, 0.5, -0.5, -0.5), _CORNER, _CORNER)
    else:
        painter.drawImage(frame, image)
        _outline(painter, frame, style)


def _outline(painter: QPainter, frame: QRectF, style: MapStyle) -> None:
    painter.setPen(QPen(style.colours.inset_edge, 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(frame)


@frozen
class _Marks:
    """As a key. Overlays can be compared, but not all can be hashed."""

    overlays: tuple[Overlay, ...] = field(hash=False)


@lru_cache(maxsize=6)
def _marked_image(
    marks: _Marks, atlas: Atlas, view: Viewport, style: MapStyle, ratio: float
) -> QImage:
    """Kept, since a pan changes nothing in an inset."""
    image = inset_map(atlas, view, style, ratio).copy()
    with QPainter(image) as painter:
        paint_overlays(painter, view, style, marks.overlays)
    image.setDevicePixelRatio(1)
    return image


@lru_cache(maxsize=6)
def inset_map(atlas: Atlas, view: Viewport, style: MapStyle, ratio: float) -> QImage:
    """Kept apart from the marks on it, which change at each step of a drag."""
    sides = math.ceil(view.width * ratio), math.ceil(view.height * ratio)
    image = QImage(*sides, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(style.colours.ground)
    with QPainter(image) as painter:
        shared_painter(style).paint(painter, atlas, view)
    return image


def _room(at: QPointF, radius: float) -> QRect:
    return QRect(round(at.x() - radius), round(at.y() - radius), *[round(2 * radius)] * 2)


def _frames(view: Viewport, width: int, height: int, covered: Sequence[QRect]) -> Iterator[QRect]:
    right, bottom = view.width - _EDGE - width, view.height - _EDGE - height
    xs = {round(_EDGE + (right - _EDGE) * step / 4) for step in range(5)}
    ys = {round(_EDGE + (bottom - _EDGE) * step / 4) for step in range(5)}
    for box in covered:
        xs |= {box.left() - 8 - width, box.right() + 9}
        ys |= {box.top() - 8 - height, box.bottom() + 9}
    for x, y in product(sorted(xs), sorted(ys)):
        if 0 <= min(x - _EDGE, right - x, y - _EDGE, bottom - y) < 60:
            yield QRect(x, y, width, height)


_Group = tuple[tuple[Hex, ...], Viewport]


def _groups(course: Course, ends: Sequence[Hex], frame: Viewport, size: float) -> list[_Group]:
    """Ends share an inset if their names can be read in it. The actual hex's comes first."""

    def view_of(*hexes: Hex) -> Viewport | None:
        closest = min(_CLOSEST * size, detail.PROFILES - 1)
        views = (frame.fitting(hexes, margin * size, closest) for margin in (20, 8))
        least = 1.05 * readable_scale(size) if hexes[1:] else 0
        return next((view for view in views if view.scale >= least), None)

    groups: list[tuple[Hex, ...]] = []
    for hex_ in dict.fromkeys(ends):
        if groups and view_of(*groups[-1], hex_):
            groups[-1] += (hex_,)
        elif (
            not groups
            or hex_ == course.actual
            or hex_.parsecs_to(groups[-1][0]) > _SAME_SURROUNDINGS
        ):
            groups.append((hex_,))
    framed = []
    for hexes in sorted(groups, key=lambda group: course.actual not in group):
        wider = course.actual in hexes and course.neighbour and view_of(*hexes, course.neighbour)
        framed.append((hexes, wider or view_of(*hexes) or frame))
    return framed


def _arranged(groups: Sequence[_Group], frames: list[QRect], view: Viewport) -> tuple[Inset, ...]:
    """Each near its own end, and by choice in a corner; none unless all fit."""

    def cost(frame: QRect, hex_: Hex) -> float:
        from_side = min(frame.left(), view.width - frame.right())
        from_end = min(frame.top(), view.height - frame.bottom())
        return math.dist(frame.center().toTuple(), view.pixel_of(hex_)) + 2 * (from_side + from_end)

    choices = [
        sorted(((cost(frame, hexes[0]), frame) for frame in frames), key=lambda each: each[0])[:8]
        for hexes, _ in groups
    ]
    for chosen in sorted(product(*choices), key=lambda each: sum(price for price, _ in each)):
        picked = [frame for _, frame in chosen]
        if not any(a.adjusted(-8, -8, 8, 8).intersects(b) for a, b in combinations(picked, 2)):
            pairs = zip(picked, groups, strict=True)
            return tuple(Inset(frame, close, hexes) for frame, (hexes, close) in pairs)
    return ()
