"""Small invented maps, in axial coordinates."""

from collections import defaultdict

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship

REFINED, UNREFINED, WET, DRY = "A560677-9", "C560677-9", "X565000-0", "X560000-0"


def system(q, r, uwp=REFINED, **more):
    return World(Hex(q, r), f"W{q}/{r}", uwp, **{"pbg": "100"} | more)


def atlas_of(*worlds):
    sectors = defaultdict(dict)
    for world in worlds:
        sectors[world.hex.sector][world.hex] = world
    return Atlas(Sector(at, "S{}/{}".format(*at), held) for at, held in sectors.items())


def ship(jump=2, tank=2, fuel=None, **more):
    """Of 100 tons, with its tank and fuel given in parsecs."""
    aboard = tank if fuel is None else fuel
    return Ship("Marten", jump=jump, tank=10 * tank, fuel=10 * aboard, **more)


def random_atlas(rng, radius=9, density=0.4):
    """Around the corner where four sectors meet."""
    return atlas_of(
        *(
            system(
                *hex_,
                rng.choice((REFINED, UNREFINED, WET, DRY, DRY)),
                zone_code=rng.choice("      AR").strip(),
                allegiance=rng.choice(("ImDd", "ImDd", "ImDs", "NaHu", "NaHu", "ZhCo")),
                remarks=("{Anomaly}",) * (rng.random() < 0.05),
            )
            for hex_ in Hex(0, 0).within(radius)
            if rng.random() < density
        )
    )
