"""What the crew knows, as marks on their map and as a picture to paste into a chat."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from misjump.atlas.landmark import landmark
from misjump.atlas.system.scene import SystemScene
from misjump.campaign.knowledge import Knowledge
from misjump.handouts.maps.jump_picture import jump_overlay
from misjump.rules.fuel import SecretFuel
from misjump.rules.hexes import Hex
from misjump.starmap.lettering import elided, map_font
from misjump.starmap.overlays.enlarged import EnlargedOverlay
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.notes import NotesOverlay
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.overlays.secret_fuel import SecretFuelOverlay
from misjump.starmap.overlays.ship import ship_overlay
from misjump.starmap.overlays.trail import TrailOverlay
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.starmap.style import load_style
from misjump.starmap.system.marks import SystemFrame
from misjump.starmap.system.picture import SystemPicture
from misjump.starmap.viewport import Viewport

_FRAME = Viewport((0, 0), 1, 1200, 800)
_SURROUNDINGS = 3
_USUAL_HEIGHT = 600
_USUAL_SYSTEM_HEIGHT = 580
_CAPTION_HEIGHT = 76
_INSET = 14


def players_jump_overlay(known: Knowledge) -> JumpOverlay | None:
    """The jump just ended, or the course of the one under way."""
    if known.jump:
        return jump_overlay(known.atlas, known.jump, for_players=True)
    return JumpOverlay(*known.course, atlas=known.atlas) if known.course else None


def players_overlays(known: Knowledge, size: float = 1.0) -> list[Overlay]:
    """From the bottom up: the trail, the route, the jump, their finds, the notes and the ship."""
    jump, trail = players_jump_overlay(known), known.trail
    if jump and trail[-1:] == ((jump.origin, jump.actual),):
        # It would give the landing away while the arrow is still swinging.
        trail = trail[:-1]
    finds = {hex_: SecretFuel(kind) for hex_, kind in known.finds.items()}
    overlays = (
        EnlargedOverlay([TrailOverlay(trail)]),
        None if jump and jump.is_astray else _route_ahead(known),
        jump and replace(jump, size=size),
        SecretFuelOverlay(finds) if finds else None,
        NotesOverlay(tuple(known.notes)),
        None if known.position is None else ship_overlay(known.atlas, known.position),
    )
    return [each for each in overlays if each]


def _route_ahead(known: Knowledge) -> Overlay | None:
    """Less the leg that is being jumped, which has an arrow of its own."""
    if (voyage := known.voyage) is None:
        return None
    stops = (voyage.here, *voyage.ahead)
    begun = int(known.course == stops[:2])
    if len(stops) < begun + 2:
        return None
    return VoyageOverlay(stops[begun:], atlas=known.atlas, legs_before=voyage.legs_done + begun)


def players_hexes(known: Knowledge) -> tuple[Hex, ...]:
    """What the players' view holds, but for a misjump: the ship or its jump, and what is near."""
    ends = (known.jump.origin, known.jump.intended, known.jump.actual) if known.jump else ()
    places = [at for at in known.course or ends or [known.position] if at is not None]
    return tuple(
        hex_ for place in places or [landmark(known.atlas)] for hex_ in place.ring(_SURROUNDINGS)
    )


def players_scene(known: Knowledge) -> SystemScene | None:
    """The system takes the starmap's place while the ship is away from the mainworld."""
    return known.system if known.system and known.system.bound_for else None


def system_mark_size(height: int) -> float:
    return max(0.8, height / _USUAL_SYSTEM_HEIGHT)


def mark_size(height: int) -> float:
    """Of a jump's lines and words, to be read across a room in a view so high."""
    return max(1.0, height / _USUAL_HEIGHT)


def painting_players_picture(
    known: Knowledge,
    viewport: Viewport | None,
    take: Callable[[QImage], object],
    scene: SystemScene | None = None,
) -> Iterator[None]:
    """In steps: the map or a system under a caption, by default framed as their screen is."""
    from misjump.handouts.maps.picture import painting_view

    size, jump = mark_size((viewport or _FRAME).height), players_jump_overlay(known)
    if viewport is None and jump and jump.is_astray:
        viewport = replace(jump, size=size).framed(_FRAME)
    viewport = viewport or _FRAME.fitting(players_hexes(known))
    yield
    style, chart = (
        load_style("screen"),
        QImage(viewport.width, viewport.height, QImage.Format.Format_RGB32),
    )
    with QPainter(chart) as painter:
        if scene:
            frame = SystemFrame(viewport.width, viewport.height, system_mark_size(viewport.height))
            SystemPicture(scene, frame, style).paint(painter)
        else:
            overlays = players_overlays(known, size)
            yield from painting_view(painter, known.atlas, viewport, overlays, style)
    yield
    colours = style.colours
    image = QImage(chart.width(), chart.height() + _CAPTION_HEIGHT, chart.format())
    image.fill(colours.uncharted)
    lines = (
        (known.headline, 26, True, colours.text, 34),
        (known.status, 18, False, colours.faint_text, 62),
    )
    with QPainter(image) as painter:
        painter.drawImage(0, _CAPTION_HEIGHT, chart)
        for text, size, bold, colour, baseline in lines:
            painter.setFont(map_font(size, bold))
            painter.setPen(colour)
            fitted = elided(text, size, bold, image.width() - 2 * _INSET)
            painter.drawText(QPointF(_INSET, baseline), fitted)
    take(image)
