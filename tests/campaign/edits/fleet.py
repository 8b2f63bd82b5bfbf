"""An invented campaign with two ships, for the tests of ships and their upkeep."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.campaign.campaign import FIRST_DAY
from misjump.campaign.demo import demo_campaign
from misjump.campaign.log import LogEntry, Stage, Transit
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.rules.posts import Post
from misjump.rules.ship import Mount, Role, Ship, Weapon
from misjump.rules.spot import AT_MAINWORLD
from tests.campaign.voyages import reread

PORT, POND, ROCK, VOID = (Hex.at((0, 0), 1, row) for row in (1, 2, 3, 4))
_WORLDS = (
    World(PORT, "Port", "A565677-9", pbg="101"),
    World(POND, "Pond", "E565677-9", pbg="100"),
    World(ROCK, "Rock", "X500000-0", pbg="100"),
)
ATLAS = Atlas([Sector((0, 0), "Reach", {world.hex: world for world in _WORLDS})])
MULE = Ship(
    "Mule",
    tons=200,
    jump=2,
    tank=41,
    fuel=1,
    scoops=True,
    processors=2,
    mounts=(Mount("Top", weapons=(Weapon.BEAM_LASER,)), Mount("Keel")),
    position=PORT,
    maintained=FIRST_DAY,
)
GNAT = Ship("Gnat", tank=20, fuel=20, mounts=(Mount("Nose"),), position=ROCK, spot=AT_MAINWORLD)
CAMPAIGN = replace(
    demo_campaign(),
    date=FIRST_DAY,
    ships=(MULE, GNAT),
    aboard="Mule",
    battle_roles={
        "Brask": (Post(Role.GUNNER, "Top"),),
        "Juno": (Post(Role.GUNNER, "Keel"),),
        "Nikki": (Post(Role.ENGINEER, "Keel"),),
        "Rosa": (Post(Role.PILOT), Post(Role.GUNNER, "Keel")),
    },
    log=(LogEntry(FIRST_DAY, "Bought.", ship="Mule"), LogEntry(FIRST_DAY, "Won.", ship="Gnat")),
)


def with_mule(**changes):
    return CAMPAIGN.with_ship(replace(MULE, **changes))


def in_jump(campaign=CAMPAIGN, stage=Stage.IN_JUMP):
    jump = Result(Outcome.MISDIRECTED, PORT, POND, ROCK, 0, 160, True)
    entry = LogEntry(campaign.date, "Port to Pond", ship=campaign.aboard, jump=jump)
    return replace(campaign, transit=Transit(entry, stage))


def stored(edit):
    """The edit's campaign, once the file has been seen to hold it."""
    assert reread(edit.campaign) == edit.campaign
    return edit.campaign
