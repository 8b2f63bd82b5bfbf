"""A jump's tags and captions, each put where it hides no world's name or symbol."""

import math
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from misjump.starmap.drawing import faded
from misjump.starmap.jump.course import Ring, Shapes, bearing, polar
from misjump.starmap.jump.printed import Printed, Spot
from misjump.starmap.lettering import LINE_HEIGHT, draw_lines, text_width

TAG_SIZE = 10
_GAPS = (-3, 3, 9, 16, 24, 34, 46, 60, 76, 96, 120, 150)
_TURNS = [step * math.tau / 20 for step in sorted(range(-9, 11), key=abs)]
_LEADER_FROM = 16
"""A caption further than this from what it names is joined to it by a line, as is any tag that
does not touch its ring."""
_OVERLAP = 3.5
_SHIP_ROOM = 0.3
"""In parsecs from the middle of an empty hex."""


class Caption(NamedTuple):
    text: str
    colour: QColor
    size: int
    spot: Spot
    is_tag: bool = False
    leader: QLineF | None = None


Search = Iterator[list[Caption]]
"""Each step tries one spot, and gives the captions placed so far."""


class Captions:
    """Each is placed as it is added, so the first has the best choice.

    Wordings are given longest first. A short one close by is taken before a long one far off.
    """

    def __init__(self, shapes: Shapes, printed: Printed, covered: Iterable[QRectF]) -> None:
        self._shapes, self._printed, self._size = shapes, printed, shapes.size
        self._view = QRectF(0, 0, shapes.viewport.width, shapes.viewport.height)
        self._taken = [*map(spot_of, covered), *map(spot_along, shapes.lines)]
        self.placed: list[Caption] = []

    def tag(
        self,
        ring: Ring,
        wordings: Sequence[str],
        colour: QColor,
        way: float,
        is_empty: bool = False,
    ) -> Search:
        """On the ring's edge, as near as may be to the side that ``way`` points to.

        In a crowd, the tag of an empty hex comes further into its ring before it moves away.
        """
        if not self._view.contains(ring.at):
            return
        size = round(TAG_SIZE * self._size)
        blanks = [blank_caption(text, colour, size, is_tag=True) for text in wordings]
        depth = int((ring.radius - _SHIP_ROOM * self._shapes.viewport.scale) / self._size)
        inside = range(-6, -min(depth, 15) - 1, -3) if is_empty and ring.radius > 2 * size else ()
        for gaps in (_GAPS[:1], inside, _GAPS[1:3], _GAPS[3:6], _GAPS[6:]):
            found = (e for b in blanks for e in self._around(b, ring.at, ring.radius, way, gaps))
            if (yield from self._add(found, ring if gaps is inside else None)):
                return

    def beside(
        self,
        point: QPointF,
        way: float,
        wordings: Sequence[str],
        colour: QColor,
        size: int,
        is_one_sided: bool = False,
    ) -> Search:
        if self._view.contains(point):
            turns = _TURNS[: len(_TURNS) // 2 + 1] if is_one_sided else _TURNS
            blanks = [blank_caption(text, colour, round(size * self._size)) for text in wordings]
            yield from self._add(
                each
                for gaps in (_GAPS[1:9], _GAPS[9:])
                for blank in blanks
                for each in self._around(blank, point, 2, way, gaps, turns)
            )

    def along(self, line: QLineF, wordings: Sequence[str], colour: QColor, size: int) -> Search:
        """Beside its middle, and turned to match; upright where the line is too short for that."""
        if (seen := _part_in(line, self._view)) is None:
            return
        angle = math.remainder(bearing(line.p2() - line.p1()), math.pi)
        blanks = [blank_caption(text, colour, round(size * self._size)) for text in wordings]
        if not (yield from self._add(e for b in blanks for e in self._by_line(b, seen, angle))):
            yield from self.beside(seen.center(), angle - math.pi / 2, wordings, colour, size)

    def _by_line(self, blank: Caption, line: QLineF, angle: float) -> Iterator[Caption]:
        across, down, step = blank.spot.across, blank.spot.down, 8 * self._size
        spare = math.floor((line.length() / 2 - across) / step)
        for number in sorted(range(-spare, spare + 1), key=abs):
            for side in (-1, 1):
                at = line.center() + polar(angle, number * step)
                at += polar(angle + side * math.pi / 2, down + 3 * self._size)
                yield blank._replace(spot=Spot(at.x(), at.y(), across, down, angle))

    def _around(
        self,
        blank: Caption,
        centre: QPointF,
        radius: float,
        way: float,
        gaps: Sequence[int],
        turns: Sequence[float] = _TURNS,
    ) -> Iterator[Caption]:
        across, down, (x, y) = blank.spot.across, blank.spot.down, centre.toTuple()
        for gap in gaps:
            reach = radius + gap * self._size
            for turn in turns:
                cos, sin = math.cos(way + turn), math.sin(way + turn)
                # As if it were round at each end, with one end or its side to the centre.
                right = cos * (reach + down) + (across - down) * max(-1.0, min(1.0, 2 * cos))
                spot = Spot(x + right, y + sin * (reach + down), across, down)
                leader = None
                if gap > (0 if blank.is_tag else _LEADER_FROM):
                    leader = QLineF(x + cos * radius, y + sin * radius, spot.x, spot.y)
                yield blank._replace(spot=spot, leader=leader)

    def _add(
        self, candidates: Iterable[Caption], entered: Ring | None = None
    ) -> Generator[list[Caption], None, bool]:
        """The first that is clear. With none, it is better left out than put over a world."""
        for each in candidates:
            yield self.placed
            if self._is_clear(each.spot, entered) and not self._crosses_words(each.leader):
                self.placed.append(each)
                self._taken.append(each.spot)
                self._taken += [spot_along(each.leader)] if each.leader else []
                return True
        return False

    def _crosses_words(self, leader: QLineF | None) -> bool:
        return leader is not None and any(spot_along(leader).meets(c.spot) for c in self.placed)

    def _is_clear(self, spot: Spot, entered: Ring | None) -> bool:
        view, (x, y, across, down) = self._shapes.viewport, spot.bounds
        if not (across + 3 < x < view.width - across - 3 and down + 3 < y < view.height - down - 3):
            return False
        # Rounded, so that the same place is known again after a pan.
        sides = (*view.to_parsecs(x, y), spot.across / view.scale, spot.down / view.scale)
        overlap = _OVERLAP * self._size
        return (
            all(
                spot.distance_to(ring.at.x(), ring.at.y()) > ring.radius - overlap
                for ring in self._shapes.rings
                if ring is not entered
            )
            and not any(map(spot.meets, self._taken))
            and self._printed.is_clear(Spot(*(round(each, 4) for each in (*sides, spot.angle))))
        )


def paint_captions(painter: QPainter, captions: Sequence[Caption], ground: QColor) -> None:
    for caption in captions:
        if leader := caption.leader:
            bold = QPen(caption.colour, caption.size / 6)
            painter.setPen(bold if caption.is_tag else QPen(faded(caption.colour, 0.7), 1))
            painter.drawLine(leader)
    for caption in captions:
        x, y, across, down, angle = caption.spot
        painter.save()
        painter.translate(x, y)
        painter.rotate(math.degrees(angle))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(caption.colour if caption.is_tag else faded(ground, 0.88))
        corner = down if caption.is_tag else 4
        painter.drawRoundedRect(QRectF(-across, -down, 2 * across, 2 * down), corner, corner)
        ink = ground if caption.is_tag else caption.colour
        draw_lines(painter, 0, 0, caption.text.split("\n"), caption.size, ink)
        painter.restore()


def spot_of(box: QRectF) -> Spot:
    return Spot(box.center().x(), box.center().y(), box.width() / 2, box.height() / 2)


def spot_along(line: QLineF) -> Spot:
    middle = line.center()
    return Spot(middle.x(), middle.y(), line.length() / 2, 2, bearing(line.p2() - line.p1()))


def blank_caption(text: str, colour: QColor, size: int, is_tag: bool = False) -> Caption:
    lines = text.split("\n")
    across = max(text_width(line, True) for line in lines) / 2 + (0.65 if is_tag else 0.2)
    down = 0.8 if is_tag else len(lines) * LINE_HEIGHT / 2
    return Caption(text, colour, size, Spot(0, 0, across * size, down * size), is_tag)


def _part_in(line: QLineF, view: QRectF) -> QLineF | None:
    first, last = 0.0, 1.0
    for start, step, side in (
        (line.x1(), line.dx(), view.width()),
        (line.y1(), line.dy(), view.height()),
    ):
        if step:
            enters, leaves = sorted((-start / step, (side - start) / step))
            first, last = max(first, enters), min(last, leaves)
        elif not 0 <= start <= side:
            return None
    return QLineF(line.pointAt(first), line.pointAt(last)) if first < last else None
