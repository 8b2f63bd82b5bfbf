"""Invents any one sector, anywhere."""

from misjump.atlas.generator.chance import Chance
from misjump.atlas.generator.names import Namer
from misjump.atlas.generator.starfield import Starfield
from misjump.atlas.generator.systems import NON_ALIGNED, Society, roll_world
from misjump.atlas.generator.tongues import FRONTIER, TONGUES
from misjump.atlas.sector import Allegiance, Sector
from misjump.rules.hexes import SUBSECTOR_LETTERS, SectorXY

CREDITS = "Made by Misjump's generator."


def generate_sector(position: SectorXY, seed: int) -> Sector:
    """Independent worlds, with no borders or routes. No name is used twice within the sector."""
    chance = Chance(seed, "sector", *position)
    namer = Namer()
    native = chance.pick([tongue for tongue in TONGUES if tongue is not FRONTIER])
    tongues = (native, native, native, FRONTIER, chance.pick(TONGUES))
    society = Society()
    return Sector(
        position,
        name=namer.name(native, chance),
        subsector_names={letter: namer.name(native, chance) for letter in SUBSECTOR_LETTERS},
        worlds={
            hex_: roll_world(hex_, namer.name(chance.pick(tongues), chance), society, chance)
            for hex_ in Starfield(seed).stars(position)
        },
        allegiances={society.allegiance: Allegiance(NON_ALIGNED)},
        credits=CREDITS,
    )
