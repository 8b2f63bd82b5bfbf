"""A finished jump as marks for a map, and as a picture of any size."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import has_fuel
from misjump.atlas.jump_story import turn_and_distance
from misjump.atlas.places import place_name
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result
from misjump.starmap import detail
from misjump.starmap.drawing import faded
from misjump.starmap.overlays.jump import JumpOverlay, is_thumbnail
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.overlays.ship import ship_overlay
from misjump.starmap.painter import shared_painter
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_SAVED = Viewport((0, 0), 1, 1600, 1000)
_USUAL_HEIGHT = 720
_SMALLEST_MARKS = 0.7
_THUMBNAIL_RING = 0.2
"""In parsecs: small enough to leave room for an arrow between neighbours."""
_FUEL_SOUGHT = 12
"""Parsecs."""


class _Veil:
    """Over a thumbnail's map, from so close that its names would tangle with the rings."""

    def paint(self, painter: QPainter, viewport: Viewport, style: MapStyle) -> None:
        painter.fillRect(0, 0, viewport.width, viewport.height, faded(style.colours.ground, 0.86))


def jump_overlay(
    atlas: Atlas, result: Result, title: str = "", for_players: bool = False
) -> JumpOverlay:
    """The players are given neither the angle nor the nearest fuel."""
    turn, parsecs = turn_and_distance(result) or ("", 0)
    has_no_course = result.is_off_course and result.intended == result.origin
    if result.actual is not None and title == place_name(atlas, result.actual):
        # The map or the ring's tag says so already.
        title = ""
    return JumpOverlay(
        result.origin,
        None if has_no_course else result.intended,
        result.actual,
        result.misdirection.start if result.misdirection else None,
        None if for_players else _nearest_fuel(atlas, result),
        _nearest_system(atlas, result),
        atlas=atlas,
        turn="" if for_players else turn,
        parsecs=parsecs,
        title=title,
    )


def jump_view(jump: JumpOverlay, frame: Viewport) -> tuple[Viewport, list[Overlay]]:
    """For a picture of the frame's size: its view, and the jump and the ship to draw in it."""
    jump = replace(jump, size=max(_SMALLEST_MARKS, frame.height / _USUAL_HEIGHT))
    overlays: list[Overlay] = [jump]
    if jump.actual is not None and not is_thumbnail(frame):
        overlays.append(ship_overlay(jump.atlas, jump.actual))
    return jump.framed(frame), overlays


def paint_jump(
    painter: QPainter,
    room: QRectF,
    atlas: Atlas,
    result: Result,
    style: MapStyle,
    for_players: bool = False,
) -> None:
    """Fills the rectangle. A thumbnail has only the rings, the lines and the distance."""
    frame = Viewport((0, 0), 1, round(room.width()), round(room.height()))
    jump = jump_overlay(atlas, result, for_players=for_players)
    if is_thumbnail(frame):
        intended = None if jump.actual == jump.intended else jump.intended
        jump = replace(
            jump, intended=intended, fuel=None, nearest=None, ring_parsecs=_THUMBNAIL_RING
        )
    view, overlays = jump_view(jump, frame)
    if is_thumbnail(frame) and view.scale >= detail.CHIEF_NAMES:
        overlays.insert(0, _Veil())
    painter.save()
    painter.translate(room.topLeft())
    shared_painter(style).paint(painter, atlas, view, overlays)
    painter.restore()


def save_jump_picture(path: Path, atlas: Atlas, result: Result) -> None:
    from misjump.handouts.maps.picture import save_picture
    from misjump.handouts.output.offscreen import ensure_qt

    ensure_qt()
    save_picture(path, atlas, *jump_view(jump_overlay(atlas, result), _SAVED))


def _nearest_system(atlas: Atlas, result: Result) -> Hex | None:
    landing = result.actual
    if landing is None or not result.is_off_course or atlas.world_at(landing):
        return None
    return next(iter(atlas.nearest_systems(landing)), None)


def _nearest_fuel(atlas: Atlas, result: Result) -> Hex | None:
    """To an empty hex, for a ship that can use any kind."""
    landing = result.actual
    if landing is None or not result.is_off_course or atlas.world_at(landing):
        return None

    def offers_fuel(hex_: Hex) -> bool:
        world = atlas.world_at(hex_)
        return world is not None and has_fuel(world)

    return next(iter(atlas.nearest(landing, offers_fuel, _FUEL_SOUGHT)), None)
