"""A small invented atlas with the awkward names that real data has."""

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Allegiance, Sector
from misjump.atlas.world import World
from misjump.rules.hexes import Hex

EMBER = Hex.at((0, 0), 4, 12)
NEAR_HAVEN = Hex.at((0, 0), 5, 12)
FAR_HAVEN = Hex.at((1, 0), 20, 30)
UNNAMED = Hex.at((0, 0), 9, 9)
EMPTY = Hex.at((0, 0), 8, 39)
UNCHARTED = Hex.at((2, 4), 1, 1)


def sector_of(position, name, names, **details):
    """A sector of like worlds, from their names by hex number."""
    hexes = {Hex.at(position, int(at[:2]), int(at[2:])): world for at, world in names.items()}
    worlds = {hex_: World(hex_, world, "B565677-9") for hex_, world in hexes.items()}
    return Sector(position, name, worlds, **details)


def invented_atlas():
    reach = {
        "0412": "Port Ember",
        "0512": "Haven",
        "0612": "Newhaven",
        "0712": "Havenport",
        "0909": "",
        "1010": "Søréna",
        "1111": "Kara",
        "1212": "Ka'ra",
        "1313": "Depot 4471",
        "1414": "<b>Bold</b> & Co",
    }
    return Atlas(
        [
            sector_of(
                (0, 0),
                "Ember Reach",
                reach,
                abbreviation="Embr",
                other_names=("Ashlands",),
                subsector_names={"E": "Cinder"},
                allegiances={"El": Allegiance("Ember League")},
                credits="Charted by <the> Ember League",
            ),
            sector_of((1, 0), "Far Shore", {"2030": "Haven", "0101": "Tidewater"}),
            Sector((-1, 0), "Twin", has_data=False),
            Sector((-1, -1), "Twin", has_data=False),
        ]
    )
