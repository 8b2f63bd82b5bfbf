"""A finished jump as markers for the map, and as a picture."""

from pathlib import Path

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import deviation
from misjump.atlas.places import place_name
from misjump.rules.jump.result import Result
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.viewport import Viewport

_WIDTH, _HEIGHT = 1600, 1000
_MARGIN = 120
_CLOSEST_SCALE = 96


def jump_overlay(atlas: Atlas, result: Result, title: str = "") -> JumpOverlay:
    return JumpOverlay(
        result.origin,
        result.intended,
        result.actual,
        place_name(atlas, result.origin),
        place_name(atlas, result.intended),
        "" if result.actual is None else place_name(atlas, result.actual),
        deviation(result),
        title,
        result.misdirection.start if result.misdirection else None,
    )


def save_jump_picture(path: Path, atlas: Atlas, result: Result) -> None:
    from misjump.handouts.maps.picture import save_picture

    overlay = jump_overlay(atlas, result)
    frame = Viewport((0, 0), 1, _WIDTH, _HEIGHT)
    save_picture(path, atlas, frame.fitting(overlay.hexes, _MARGIN, _CLOSEST_SCALE), [overlay])
