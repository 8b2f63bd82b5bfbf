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


def system_handout(atlas: Atlas, scene: SystemScene, remarks: Sequence[str] = ()) -> Handout:
    hex_ = scene.system.hex
    subtitle = f"{address(atlas, hex_)} · {scene.stars_words} · {SCHEMATIC}, not to scale"
    # A view of the one hex, so that its sector is credited.
    area = Area(
        f"{clipped(scene.system.name)} system",
        subtitle,
        Viewport(hex_.centre, _WIDTH, _WIDTH, _HEIGHT),
    )
    return Handout(atlas, area, remarks=remarks, scene=scene)
