"""A star system as a handout."""

from collections.abc import Sequence

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import address
from misjump.atlas.system.scene import SCHEMATIC, SystemScene
from misjump.handouts.maps.areas import Area
from misjump.handouts.maps.handout import Handout
from misjump.rules.words import clipped
from misjump.starmap.viewport import Viewport

_WIDTH, _HEIGHT = 1040, 840


def system_handout(
    atlas: Atlas, scene: SystemScene, remarks: Sequence[str] = (), title: str = ""
) -> Handout:
    hex_, name = scene.system.hex, f"{clipped(scene.system.name)} system"
    where = f"{name}, {address(atlas, hex_)}" if title else address(atlas, hex_)
    subtitle = f"{where} · {scene.stars_words} · {SCHEMATIC}, not to scale"
    # A view of the one hex, so that its sector is credited.
    area = Area(title or name, subtitle, Viewport(hex_.centre, _WIDTH, _WIDTH, _HEIGHT))
    return Handout(atlas, area, remarks=remarks, scene=scene)
