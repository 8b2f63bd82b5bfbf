"""Where a map opens when there is no ship to show."""

from misjump.atlas.atlas import Atlas
from misjump.atlas.sources.placing import only_subsector
from misjump.rules.hexes import SECTOR, SUBSECTOR, Hex, first_hex

STARTER_HOME = Hex.at((0, 0), 13, 26)
# Regina, then Terra: where most games in the published universe begin.
LANDMARKS = (Hex.at((-4, -1), 19, 10), Hex.at((0, 3), 18, 27), STARTER_HOME)


def landmark(atlas: Atlas) -> Hex:
    for hex_ in LANDMARKS:
        if atlas.world_at(hex_):
            return hex_
    fullest = max(atlas.sectors.values(), key=lambda sector: len(sector.worlds), default=None)
    if fullest is None:
        return STARTER_HOME
    letter = only_subsector(fullest)
    middle = (SUBSECTOR if letter else SECTOR).middle(first_hex(fullest.position, letter))
    return min(fullest.worlds, key=middle.parsecs_to, default=middle)
