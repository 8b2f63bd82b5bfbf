"""A world's profile: rolling one in the classic way, and the trade codes that follow from it."""

from typing import NamedTuple

from misjump.atlas.generator.chance import Chance
from misjump.atlas.world import EHEX


class Profile(NamedTuple):
    starport: str
    size: int
    atmosphere: int
    hydrographics: int
    population: int
    government: int
    law: int
    tech_level: int

    @staticmethod
    def of(uwp: str) -> "Profile":
        return Profile(uwp[0], *(EHEX.index(digit) for digit in uwp[1:].replace("-", "")))

    @property
    def uwp(self) -> str:
        digits = "".join([EHEX[figure] for figure in self[1:7]])
        return f"{self.starport}{digits}-{EHEX[self.tech_level]}"


# Each table is read at a figure: a 2D roll with its DM, an atmosphere, a population.
_STARPORTS = "XXXEEDDCCBBAA"
_STARPORT_DMS = (-2, -2, -1, -1, -1, 0, 0, 0, 1, 1, 2)
_TECH_TO_SURVIVE = (8, 8, 5, 5, 3, 0, 0, 3, 0, 3, 8, 9, 10, 5, 5, 8)
_TECH_FOR_STARPORT = {"A": 9, "B": 8, "C": 5}
_TECH_DM_STARPORT = {"A": 6, "B": 4, "C": 2, "X": -4}
_TECH_DM_SIZE = (2, 2, 1, 1, 1, 0, 0, 0, 0, 0, 0)
_TECH_DM_HYDROGRAPHICS = (1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2)
_TECH_DM_POPULATION = (0, 1, 1, 1, 1, 1, 0, 0, 1, 2, 4)
_TECH_DM_GOVERNMENT = {0: 1, 5: 1, 7: 2, 13: -2, 14: -2}
_PEOPLE_DM_ATMOSPHERE = (-1, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, -1, -2, 0, 0, 0)


def clamped(figure: int, lowest: int, highest: int) -> int:
    return lowest if figure < lowest else highest if figure > highest else figure


def roll_profile(chance: Chance, settlement: int, top_tech: int) -> Profile:
    """``settlement`` is a DM to population and starport: 1 in a heartland, −1 in the wilds."""
    size = chance.two_dice() - 2
    air = clamped(size + chance.flux(), 0, 15) if size else 0
    hostile = air < 2 or 10 <= air <= 12
    water = clamped(air + chance.flux() - 4 * hostile, 0, 10) if size > 1 else 0
    people = clamped(chance.two_dice() - 2 + _PEOPLE_DM_ATMOSPHERE[air] + min(settlement, 0), 0, 10)
    if not people:
        return Profile(chance.pick("EXX"), size, air, water, 0, 0, 0, 0)
    government = clamped(people + chance.flux(), 0, 15)
    law = clamped(government + chance.flux(), 0, 15) if government else 0
    port = _STARPORTS[
        clamped(chance.two_dice() + _STARPORT_DMS[people] + max(settlement, 0), 0, 12)
    ]
    tech = (
        chance.die()
        + _TECH_DM_STARPORT.get(port, 0)
        + _TECH_DM_SIZE[size]
        + (air <= 3 or air >= 10)
        + _TECH_DM_HYDROGRAPHICS[water]
        + _TECH_DM_POPULATION[people]
        + _TECH_DM_GOVERNMENT.get(government, 0)
    )
    least = max(1, _TECH_TO_SURVIVE[air], _TECH_FOR_STARPORT.get(port, 0))
    return Profile(port, size, air, water, people, government, law, clamped(tech, least, top_tech))


# The Second Survey's codes, by size, atmosphere, hydrographics and population.
_TRADE_CODES = tuple(
    (code, needs.replace("*", EHEX).split())
    for code, needs in {
        "Ag": "* 456789 45678 567",
        "As": "0 0 0 *",
        "Ba": "* * * 0",
        "De": "* 23456789 0 *",
        "Fl": "* ABC 123456789A *",
        "Ga": "678 568 567 *",
        "He": "3456789ABC 2479ABC 012 *",
        "Hi": "* * * 9ABCDEF",
        "Ic": "* 01 123456789A *",
        "In": "* 012479ABC * 9ABCDEF",
        "Lo": "* * * 123",
        "Na": "* 0123 0123 6789ABCDEF",
        "Ni": "* * * 456",
        "Oc": "ABCDEF 3456789DEF A *",
        "Pa": "* 456789 45678 48",
        "Ph": "* * * 8",
        "Pi": "* 012479 * 78",
        "Po": "* 2345 0123 *",
        "Pr": "* 68 * 59",
        "Ri": "* 68 * 678",
        "Va": "* 0 * *",
        "Wa": "3456789 3456789DEF A *",
    }.items()
)


def trade_codes(uwp: str) -> tuple[str, ...]:
    size, air, water, people = list(uwp[1:5])
    return tuple(
        code
        for code, (sizes, airs, waters, peoples) in _TRADE_CODES
        if people in peoples and air in airs and water in waters and size in sizes
    )
