"""The Goofy Holler: the worked example of the Freelance Traveller article."""

from misjump.rules.checks import DM
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex, SectorXY
from misjump.rules.jump.asks import Choice
from misjump.rules.jump.plan import Drive, Operator, Plan
from misjump.rules.posts import Station

NAME = "The Goofy Holler"
RULESET = "interstellar-wars"
SOLOMANI_RIM = (0, 3)
TURN, PARSECS = -30, 27
"""What its dice come to."""

ANSWERS = (
    Throw(7),
    Throw(11),
    Throw(2),
    Choice.CATCH,
    Throw(9),
    Choice.RETRY,
    Throw(2),
    Choice.CATCH,
    Throw(3),
    Throw(5),
    Throw(6),
    Throw(12),
    Throw(27),
)
"""Every answer but the time dice, which the article does not give."""


def example_plan(sector: SectorXY = SOLOMANI_RIM) -> Plan:
    operators = {
        Station.ASTROGATION: Operator("Milford", (DM("EDU", 1), DM("Astrogation", 1))),
        Station.PILOT: Operator("Rosa", (DM("DEX", 1), DM("Pilot", 1))),
        Station.ENGINEER: Operator("Nikki", (DM("EDU", 1), DM("Engineer", 2))),
    }
    return Plan(Hex.at(sector, 13, 26), Hex.at(sector, 14, 27), operators, drive=Drive(2))
