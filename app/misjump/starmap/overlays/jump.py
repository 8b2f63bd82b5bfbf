"""A jump on the map: where it began, where it was meant to end, and where it did."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from misjump.atlas.atlas import Atlas
from misjump.frozen import frozen
from misjump.rules.words import clipped, counted
from misjump.starmap import detail
from misjump.starmap.jump.captions import Caption, Captions, Search, paint_captions
from misjump.starmap.jump.course import Course, Motion, Ring, Role, Shapes, bearing
from misjump.starmap.jump.insets import (
    Inset,
    inset_map,
    paint_inset,
    place_insets,
    showing_name,
    whole_jump,
)
from misjump.starmap.jump.printed import printed
from misjump.starmap.jump.strokes import colour_of, paint_dimming, paint_strokes
from misjump.starmap.overlays.overlay import Overlay, OverlayWithInsets
from misjump.starmap.style import MapStyle
from misjump.starmap.symbols import LONGEST_NAME
from misjump.starmap.viewport import Viewport

_NO_WORLDS = Atlas()
_THUMBNAIL = 200


@frozen(kw_only=True)
class JumpOverlay(Course, OverlayWithInsets):
    """The origin's ring is solid red, the intended hex's dashed blue, the actual's double green."""

    atlas: Atlas = _NO_WORLDS
    """The one on the map beneath."""
    turn: str = ""
    """Such as "30° to port". The players' pictures have none."""
    parsecs: int = 0
    """How far astray the ship was thrown."""
    title: str = ""
    size: float = 1.0
    """Of its lines and words, against the usual."""
    progress: float = 1.0
    """Of its animation."""
    covered: tuple[QRect, ...] = ()
    """The parts of the view that something floats over."""
    fixed_insets: tuple[Inset, ...] | None = None
    """In place of those that it would choose."""
    laid_out_in: Viewport | None = None
    """An earlier view, whose insets and words serve for this one while the map is moving."""
    is_minor: bool = False
    """Another jump is the subject, so this has only its lines and its title."""
    is_in_inset: bool = False

    @property
    def is_astray(self) -> bool:
        """A misjump is one even if chance brings it to an end of its course."""
        return self.ends_elsewhere or self.parsecs > 0

    @property
    def caption(self) -> str:
        """Such as "30° to port, 27 parsecs"."""
        distance = counted(self.parsecs, "parsec") if self.parsecs else ""
        return ", ".join(filter(None, (self.turn, distance)))

    def framed(self, frame: Viewport) -> Viewport:
        """The view of this size that shows it best."""
        return whole_jump(self, frame, self.size, self.covered)

    def insets(self, viewport: Viewport) -> tuple[Inset, ...]:
        if self.fixed_insets is not None:
            return self.fixed_insets
        if self.is_minor or self.is_in_inset or not Motion.at(self.progress).labels:
            return ()
        return _insets_of(self._at_rest, self.laid_out_in or viewport)

    def prepare(self, viewport: Viewport, style: MapStyle, ratio: float | None) -> Iterator[object]:
        """In steps, does the slow part of painting this view, which is then remembered."""
        yield from _placing(self._at_rest, viewport, style).steps()
        for inset in self.insets(viewport):
            yield ratio and inset_map(self.atlas, inset.view, style, ratio)
            yield from _placing(self._in_inset, inset.view, style).steps()

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        shapes = Shapes(self, viewport, self.size, self.progress)
        beneath = printed(self.atlas, viewport.scale)
        if self.is_in_inset:
            shapes.arc, shapes.guides = [], {}
        if self.is_astray and not self.is_minor:
            # An inset is there to be read, but its routes must not pass for the course.
            paint_dimming(painter, shapes, beneath, style, 0.55 if self.is_in_inset else 1.0)
        paint_strokes(painter, shapes, beneath, style)

    def paint_on_top(
        self, painter: QPainter, viewport: Viewport, style: MapStyle, overlays: Sequence[Overlay]
    ) -> None:
        if not (opacity := Motion.at(self.progress).labels):
            return
        painter.setOpacity(opacity)
        if insets := self.insets(viewport):
            inside = [self._in_inset if each is self else each for each in overlays]
            whole = Shapes(self, viewport, self.size)
            for inset in insets:
                paint_inset(painter, inset, whole, self.atlas, style, inside)
        earlier = self.laid_out_in or viewport
        if earlier.scale == viewport.scale:
            painter.translate(*viewport.to_pixels(*earlier.to_parsecs(0, 0)))
            paint_captions(painter, self.captions(earlier, style), style.colours.ground)

    def captions(self, viewport: Viewport, style: MapStyle) -> list[Caption]:
        """The words that this view shows outside its insets, and where they lie."""
        placing = _placing_minor if self.is_minor else _placing
        return placing(self._at_rest, viewport, style).finished()

    @property
    def _at_rest(self) -> "JumpOverlay":
        return replace(self, progress=1.0, laid_out_in=None)

    @property
    def _in_inset(self) -> "JumpOverlay":
        return replace(self._at_rest, is_in_inset=True, fixed_insets=None, covered=())

    def placing_captions(self, viewport: Viewport, style: MapStyle) -> Search:
        """Afresh, which takes too long for one frame."""
        insets = self.insets(viewport)
        shapes, colours = Shapes(self, viewport, self.size), style.colours
        covered = [*self.covered, *(inset.frame for inset in insets)]
        words = Captions(shapes, printed(self.atlas, viewport.scale), map(QRectF, covered))
        is_small = is_thumbnail(viewport) and not self.is_in_inset
        is_whole = not (self.is_minor or self.is_in_inset)
        magnified = {hex_ for inset in insets for hex_ in inset.hexes}
        for ring in reversed(shapes.rings):
            is_reached = ring.role is Role.INTENDED and ring.hex == self.actual
            if not (is_small or self.is_minor or is_reached or ring.hex in magnified):
                wordings = self._tag_wordings(ring, viewport.scale)
                colour, is_empty = colour_of(ring.role, style), not self.atlas.world_at(ring.hex)
                yield from words.tag(ring, wordings, colour, _outwards(ring, shapes), is_empty)
        arrow = shapes.arrows.get(Role.ACTUAL)
        if is_whole and self.parsecs and arrow:
            yield from words.along(arrow, _distances("", self.parsecs), colours.actual, 16)
        if is_whole and self.turn and shapes.arc and not is_small:
            middle = shapes.arc[len(shapes.arc) // 2]
            wordings = [self.turn, self.turn.replace(" ", "\n", 1)]
            wordings += self.turn.split()[:1] if "°" in self.turn else []
            way = bearing(middle - shapes.apex)
            yield from words.beside(middle, way, wordings, colours.text, 13, is_one_sided=True)
        elif is_whole and self.turn and arrow and self.ends_elsewhere and not is_small:
            yield from words.along(arrow, [self.turn], colours.text, 14)
        if shapes.to_fuel and self.actual and self.fuel and self.actual not in magnified:
            wordings = _distances("fuel, ", self.actual.parsecs_to(self.fuel))
            line = shapes.to_fuel
            near = line.pointAt(min(0.5, 30 * self.size / line.length()))
            yield from words.beside(
                near, bearing(line.p2() - near) - math.pi / 2, wordings, colours.fuel, 12
            )
        if self.title.strip() and not (is_small or self.is_in_inset):
            last = shapes.rings[-1]
            wordings = [clipped(self.title, letters) for letters in (36, 16)]
            yield from words.tag(last, wordings, colours.text, math.pi / 2)
        yield words.placed

    def _tag_wordings(self, ring: Ring, scale: float) -> list[str]:
        """With the place's name, where the map does not give it."""
        role, world = ring.role.upper(), self.atlas.world_at(ring.hex)
        if world and world.name and scale >= detail.ALL_NAMES:
            return [role]
        name = world.name if world and world.name else ring.hex.number
        return [f"{role} · {clipped(name, LONGEST_NAME)}", role]


class _Placing:
    """Goes on from wherever it was left."""

    def __init__(self, jump: JumpOverlay, viewport: Viewport, style: MapStyle) -> None:
        self._left = jump.placing_captions(viewport, style)
        self._placed: list[Caption] = []

    def steps(self) -> Iterator[None]:
        for placed in self._left:
            self._placed = placed
            yield

    def finished(self) -> list[Caption]:
        for _ in self.steps():
            pass
        return self._placed


_placing = lru_cache(maxsize=12)(_Placing)
_placing_minor = lru_cache(maxsize=12)(_Placing)
"""These are placed in every frame of a move, and would push out what was prepared for its end."""


@lru_cache(maxsize=4)
def _insets_of(jump: JumpOverlay, viewport: Viewport) -> tuple[Inset, ...]:
    insets, near = place_insets(Shapes(jump, viewport, jump.size), jump.covered), jump.neighbour
    return tuple(
        showing_name(inset, jump.atlas, near) if near and jump.actual in inset.hexes else inset
        for inset in insets
    )


def is_thumbnail(viewport: Viewport) -> bool:
    """It has no room for any words but the distance."""
    return min(viewport.width, viewport.height) < _THUMBNAIL


def _outwards(ring: Ring, shapes: Shapes) -> float:
    """Above or below, whichever is away from the rest of the jump."""
    middle = sum((each.at for each in shapes.rings), QPointF()) / len(shapes.rings)
    return math.pi / 2 if ring.at.y() > middle.y() + 1 else -math.pi / 2


def _distances(before: str, parsecs: int) -> list[str]:
    return [before + counted(parsecs, "parsec"), f"{before}{parsecs} pc"]
