"""A system's words, each put where it hides no body and no other word."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor

from misjump.atlas.system.scene import SCHEMATIC, au_words
from misjump.rules.star_system import Body, BodyKind
from misjump.rules.words import and_more, clipped, short_duration
from misjump.starmap.jump.captions import TAG_SIZE, Caption, blank_caption, spot_of
from misjump.starmap.jump.course import Role, bearing, polar
from misjump.starmap.jump.strokes import colour_of
from misjump.starmap.lettering import elided, text_width
from misjump.starmap.overlays.plates import crosses
from misjump.starmap.style import MapStyle
from misjump.starmap.system.marks import Disc, Marks

LEADING = 1.22
_LONGEST_NAME = 26
_LONGEST_IN_FULL = 20
_MOST_LISTED = 12
_NEAR, _FAR = (2, 9), (20, 34, 52, 76, 110)
_WAYS = [math.radians(way) for way in (0, 180, 90, -90, 30, -30, 150, -150, 60, -60, 120, -120)]
_LIMIT_WORDS = (
    ("The star's 100 diameters", "not counted for jumps"),
    ("100 diameters", "not counted"),
)
_CHIEF = (BodyKind.MAINWORLD, BodyKind.GAS_GIANT, BodyKind.COMPANION, BodyKind.BELT, BodyKind.WORLD)


class Line(NamedTuple):
    text: str
    colour: QColor
    size: int
    bold: bool = True


class Label(NamedTuple):
    lines: Sequence[Line]
    box: QRectF
    side: float = 0.0
    """Where its shorter lines lie: 0 to the left, 0.5 in the middle, 1 to the right."""
    leader: QLineF | None = None
    body_id: str = ""


class Labels:
    """The most important are placed first. What finds no room is left out."""

    def __init__(self, marks: Marks, style: MapStyle) -> None:
        self._marks, self._style, self._size = marks, style, marks.size
        self._view = marks.frame.rect.adjusted(4, 4, -4, -4)
        self._boxes = [QRectF(*each) for each in marks.frame.covered]
        self._lines = [marks.flight] if marks.flight else []
        extents = map(marks.extent, marks.bodies)
        ship = filter(None, (marks.ship, marks.rock))
        self._discs = [marks.star.grown(4 * marks.size), *extents, *marks.rings.values(), *ship]
        self._circles = [(at.x(), at.y(), radius - 0.5) for at, radius in self._discs]
        self.words: list[Label] = []
        self.tags: list[Caption] = []
        if not marks.frame.is_labelled:
            return
        if marks.frame.is_captioned:
            self._add_caption()
        self._list_bodies_without_orbits()
        bodies = sorted(marks.scene.system.placed(), key=lambda body: _CHIEF.index(body.kind))
        self._name(bodies[0])
        for role, ring in reversed(marks.rings.items()):
            self._tag(role, ring)
        for body in bodies[1:]:
            self._name(body)
        self._name_rock()
        self._name_stars_limit()
        self._measure_orbits()

    def _add_caption(self) -> None:
        scene, margin = self._marks.scene, 12 * self._size
        name = f"{clipped(scene.system.name, _LONGEST_NAME)} system"
        lines = [self._line(name, 13, bold=True), self._quiet(clipped(scene.stars_words))]
        lines.append(self._quiet(SCHEMATIC.capitalize()))
        box = _box_of(lines)
        box.moveBottomLeft(self._view.bottomLeft() + QPointF(margin, -margin))
        self._keep(Label(lines, box))

    def _list_bodies_without_orbits(self) -> None:
        """Down the right-hand edge."""
        bodies = [body for body in self._marks.scene.system.bodies if body.orbit is None]
        rows = [(self._line(self._short_name(body), 11), body.id) for body in bodies[:_MOST_LISTED]]
        if rest := bodies[_MOST_LISTED:]:
            rows.append((self._quiet(and_more(len(rest))), rest[0].id))
        corner = self._view.topRight() + QPointF(-10, 8) * self._size
        for line, body_id in [(self._quiet("Not drawn"), "")] * bool(rows) + rows:
            box = _box_of([line])
            box.moveTopRight(corner)
            corner = box.bottomRight() + QPointF(0, 3 * self._size)
            self._keep(Label([line], box, 1, body_id=body_id))

    def _name(self, body: Body) -> None:
        disc = self._marks.extent(body.id)
        if not self._view.contains(disc.at):
            return
        wordings, ways = self._wordings(body), _WAYS
        if (offset := self._marks.bodies[body.id].at - disc.at).manhattanLength() > 1:
            # A moon and its giant share one limit, and each is named on its own side of it.
            ways = sorted(ways, key=lambda way: -math.cos(way - bearing(offset)))
        # All its words a little way off are better than fewer close by.
        tries = [(lines, gaps) for lines in wordings for gaps in (_NEAR, _FAR[:2])]
        for lines, gaps in (*tries, *((lines, _FAR[2:]) for lines in wordings)):
            if label := self._first_clear(_around(lines, disc, self._scaled(gaps), ways), disc):
                self._keep(label._replace(body_id=body.id))
                return

    def _wordings(self, body: Body) -> list[list[Line]]:
        """Longest first."""
        scene, colours = self._marks.scene, self._style.colours
        extra = []
        if minutes := dict(scene.times).get(body.id):
            colour = colours.origin if minutes > scene.power_minutes else colours.actual
            extra.append(self._line(short_duration(minutes), 11, colour, True))
        extra += [self._line("Secret note", 10, colours.fuel)] if body.note.strip() else []
        short = self._line(self._short_name(body), 11, bold=True)
        if body.kind in (BodyKind.WORLD, BodyKind.BELT):
            return [[short, *extra], [short]]
        size = 13 if body.kind is BodyKind.MAINWORLD else 12
        name = self._line(self._full_name(body), size, bold=True)
        return [[name, self._quiet(scene.body_words(body)), *extra], [name, *extra], [short]]

    def _full_name(self, body: Body) -> str:
        """A long one is not repeated all over the picture."""
        return body.name if len(body.name) <= _LONGEST_IN_FULL else self._short_name(body)

    def _short_name(self, body: Body) -> str:
        return clipped(body.name.removeprefix(f"{self._marks.scene.system.name} "), _LONGEST_NAME)

    def _tag(self, role: Role, ring: Disc) -> None:
        if not self._view.contains(ring.at):
            return
        size = round(TAG_SIZE * self._size)
        tag = blank_caption(role.upper(), colour_of(role, self._style), size, is_tag=True)
        box = QRectF(0, 0, 2 * tag.spot.across, 2 * tag.spot.down)
        ways = [-math.pi / 2, math.pi / 2, *_WAYS]
        places = _around([], ring, self._scaled((1, *_NEAR, *_FAR)), ways, box)
        if found := self._first_clear(places, ring):
            self._boxes.append(found.box)
            self._lines += [found.leader] if found.leader else []
            self.tags.append(tag._replace(spot=spot_of(found.box), leader=found.leader))

    def _name_rock(self) -> None:
        if rock := self._marks.rock:
            lines = [self._line("Stray rock", 11, bold=True)]
            places = _around(lines, rock, self._scaled((*_NEAR, *_FAR[:2])), _WAYS)
            if label := self._first_clear(places, rock):
                self._keep(label)

    def _name_stars_limit(self) -> None:
        """Just inside it, or else just outside."""
        limit, colour = self._marks.stars_limit, self._style.colours.fuel
        ways = [math.pi / 2, -math.pi / 2, *(math.pi / 2 + turn / 6 for turn in (1, -1, 2, -2))]
        is_ignored = self._marks.scene.ignores_stars_limit
        for text, remark in _LIMIT_WORDS:
            lines = [self._line(text, 11, colour), *[self._quiet(remark)] * is_ignored]
            box = _box_of(lines)
            chord = limit.radius**2 - (box.width() / 2) ** 2
            inside = math.sqrt(max(0, chord)) - box.height() / 2 - 3 * self._size
            places = [_centred(lines, box, limit.at + polar(way, inside)) for way in ways[:2]]
            places = places if inside > limit.radius / 2 else []
            places += _around(lines, limit, [2 * self._size], [*ways, *_WAYS])
            if label := self._first_clear(places):
                self._keep(label)
                return
        if is_ignored:
            further = _around(lines, limit, self._scaled(_FAR), _WAYS)
            if label := self._first_clear(further):
                self._keep(label)

    def _measure_orbits(self) -> None:
        """In one row outward from the star, along the way that has room for most."""
        marks = self._marks
        step = 1 if marks.gap > 15 * self._size else 2
        lines = [(orbit, [self._quiet(au_words(orbit.au), 10)]) for orbit in marks.orbits[::step]]
        boxes = [_box_of(line) for _, line in lines]
        best: list[Label] = []
        for degrees in (-90, 90, -72, -108, 72, 108, -54, -126, 54, 126):
            row = (
                _centred(line, box, marks.centre + polar(math.radians(degrees), orbit.radius))
                for (orbit, line), box in zip(lines, boxes, strict=True)
            )
            best = max(best, [label for label in row if self._is_clear(label.box)], key=len)
            if len(best) >= len(lines) - 1:
                break
        for label in best:
            if self._is_clear(label.box):
                self._keep(label)

    def _first_clear(self, places: Iterable[Label], own: Disc | None = None) -> Label | None:
        clear = (label for label in places if self._is_clear(label.box))
        return next((label for label in clear if not self._is_blocked(label.leader, own)), None)

    def _is_clear(self, box: QRectF) -> bool:
        room = box.adjusted(-3, -1, 3, 1)
        if not self._view.contains(box) or any(map(room.intersects, self._boxes)):
            return False
        left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
        for x, y, radius in self._circles:
            is_near = left - radius < x < right + radius and top - radius < y < bottom + radius
            if (
                is_near
                and math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)) < radius
            ):
                return False
        return not any(crosses(line, room) for line in self._lines)

    def _is_blocked(self, leader: QLineF | None, own: Disc | None) -> bool:
        if leader is None:
            return False
        middle = leader.center()
        return any(crosses(leader, box) for box in self._boxes) or any(
            disc.gap_to(middle) < 0 for disc in self._discs if disc != own
        )

    def _keep(self, label: Label) -> None:
        self.words.append(label)
        self._boxes.append(label.box)
        self._lines += [label.leader] if label.leader else []

    def _scaled(self, gaps: Iterable[float]) -> list[float]:
        return [gap * self._size for gap in gaps]

    def _line(self, text: str, size: int, colour: QColor | None = None, bold: bool = False) -> Line:
        size = round(size * self._size)
        text = elided(text, size, bold, self._view.width() / 2)
        return Line(text, colour or self._style.colours.text, size, bold)

    def _quiet(self, text: str, size: int = 11) -> Line:
        colours = self._style.colours
        return self._line(text, size, colours.far_name if size > 10 else colours.faint_text)


def _box_of(lines: Sequence[Line]) -> QRectF:
    width = max(text_width(line.text, line.bold) * line.size for line in lines)
    return QRectF(0, 0, width + 4, sum(line.size for line in lines) * LEADING)


def _centred(lines: Sequence[Line], box: QRectF, at: QPointF) -> Label:
    return Label(lines, box.translated(at - box.center()), 0.5)


def _around(
    lines: Sequence[Line],
    disc: Disc,
    gaps: Sequence[float],
    ways: Sequence[float],
    box: QRectF | None = None,
) -> Iterator[Label]:
    box = box or _box_of(lines)
    for gap in gaps:
        for way in ways:
            near = disc.at + polar(way, disc.radius + gap)
            # The corner or the side of the box that faces the disc lies at that point.
            across, down = (max(-1.0, min(1.0, 3 * each)) for each in polar(way, 1).toTuple())
            middle = near + QPointF(across * box.width(), down * box.height()) / 2
            is_far = gap > box.height() / max(1, len(lines))
            leader = QLineF(disc.at + polar(way, disc.radius), near) if is_far else None
            side = round(1 - across) / 2
            yield Label(lines, box.translated(middle - box.center()), side, leader)
