"""What a handout shows, whoever it is for."""

from collections.abc import Iterable, Sequence

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import place_name
from misjump.atlas.system.scene import SystemScene
from misjump.frozen import frozen
from misjump.handouts.maps.areas import Area
from misjump.handouts.maps.jump_picture import jump_overlay, jump_view
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result
from misjump.rules.words import clipped
from misjump.starmap.overlays.overlay import Overlay
from misjump.starmap.viewport import Viewport

_FRAME = Viewport((0, 0), 1, 1100, 720)


@frozen
class Handout:
    atlas: Atlas
    area: Area
    overlays: Sequence[Overlay] = ()
    remarks: Sequence[str] = ()
    """Paragraphs under the map."""
    scene: SystemScene | None = None
    """Drawn in the map's place."""


def remarks_in(atlas: Atlas, area: Area, said: Iterable[tuple[Hex, str]]) -> list[str]:
    """A paragraph for each hex of the area about which something is said, in order of number."""
    texts: dict[Hex, list[str]] = {}
    for hex_, text in said:
        if area.holds(hex_):
            texts.setdefault(hex_, []).append(text)
    return [f"{_label(atlas, hex_)}: {' · '.join(texts[hex_])}" for hex_ in sorted(texts)]


def jump_handout(
    atlas: Atlas, jump: Result, title: str, remarks: Sequence[str], for_players: bool
) -> Handout:
    view, overlays = jump_view(jump_overlay(atlas, jump, for_players=for_players), _FRAME)
    course = f"{clipped(place_name(atlas, jump.origin))} to {place_name(atlas, jump.intended)}"
    return Handout(atlas, Area(title, course, view), overlays, remarks)


def _label(atlas: Atlas, hex_: Hex) -> str:
    world = atlas.world_at(hex_)
    return f"{hex_.number} {clipped(world.name) if world else ''}".strip()
