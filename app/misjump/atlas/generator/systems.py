"""Builds a whole star system around a world's profile: stars, bases, zone and economy."""

from typing import NamedTuple

from misjump.atlas.generator.chance import Chance
from misjump.atlas.generator.profiles import Profile, clamped, roll_profile, trade_codes
from misjump.atlas.world import EHEX, World
from misjump.rules.hexes import Hex


class Society(NamedTuple):
    """What the people of a stretch of space bring to its worlds."""

    allegiance: str = "NaHu"
    settlement: int = 0
    top_tech: int = 13
    navy: str = "K"
    """The letter of its naval bases."""
    has_scouts: bool = False


NON_ALIGNED = "Non-aligned"

# The 2D roll that puts a base at each class of starport.
_NAVAL_BASE = {"A": 8, "B": 9}
_SCOUT_BASE = {"A": 10, "B": 9, "C": 9, "D": 8}
_MILITARY_BASE = {"A": 10, "B": 10, "C": 11}
_CORSAIR_BASE = {"C": 12, "D": 11, "E": 11}
_CLASSES = "OBAFGKM"


def roll_world(hex_: Hex, name: str, society: Society, chance: Chance) -> World:
    profile = roll_profile(chance, society.settlement, society.top_tech)
    bases, zone = _bases(profile, society, chance), _zone(profile, chance)
    draft = World(hex_, name, profile.uwp, bases, zone_code=zone, allegiance=society.allegiance)
    return complete_world(draft, chance)


def complete_world(draft: World, chance: Chance) -> World:
    """Add trade codes, stars and the Second Survey's figures, and a PBG if there is none."""
    profile = Profile.of(draft.uwp)
    codes = trade_codes(draft.uwp)
    pbg = _pbg(profile, chance) if "?" in draft.pbg else draft.pbg
    bodies = int(pbg[1]) + int(pbg[2])
    importance = _importance(profile, codes, draft.bases)
    resources, labour, infrastructure, efficiency = _economy(profile, importance, bodies, chance)
    return draft._replace(
        remarks=codes + draft.remarks,
        pbg=pbg,
        stars=_stars(profile, chance),
        importance=str(importance),
        economy=f"{EHEX[resources]}{EHEX[labour]}{EHEX[infrastructure]}{efficiency:+}",
        culture=_culture(profile, importance, chance),
        world_count=1 + bodies + chance.two_dice(),
        resource_units=resources * (labour or 1) * (infrastructure or 1) * efficiency,
    )


def _bases(profile: Profile, society: Society, chance: Chance) -> str:
    def present(targets: dict[str, int]) -> bool:
        return profile.starport in targets and chance.two_dice() >= targets[profile.starport]

    bases = society.navy if present(_NAVAL_BASE) else ""
    if society.has_scouts:
        return bases + "S" * present(_SCOUT_BASE)
    if profile.population and profile.law < 3 and present(_CORSAIR_BASE):
        return "C"
    return bases + "M" * present(_MILITARY_BASE)


def _zone(profile: Profile, chance: Chance) -> str:
    if profile.starport == "X" and chance.happens(0.6 if profile.population else 0.1):
        return "R"
    harsh = profile.government + profile.law >= 22 or profile.atmosphere in (11, 12)
    unruly = profile.population > 3 and (profile.law == 0 or profile.government == 7)
    return "A" if chance.happens(0.5 if harsh else 0.15 if unruly else 0.02) else ""


def _pbg(profile: Profile, chance: Chance) -> str:
    multiplier = chance.pick("1111222334456789") if profile.population else "0"
    belts = max(chance.die() - 3, profile.size == 0)
    return f"{multiplier}{belts:d}{max(chance.two_dice() // 2 - 2, 0)}"


def _stars(profile: Profile, chance: Chance) -> str:
    """Worlds with air fit to breathe get steady suns, and no companion outshines its primary."""
    kindly = 4 <= profile.atmosphere <= 9
    spectrum = chance.pick("FGGGKKKM" if kindly else "AFFGGKKKMMMMMM")
    size = "V" if kindly or chance.happens(0.9) else chance.pick(("II", "III", "III"))
    decimal = chance.below(10)
    stars = [f"{spectrum}{decimal} {size}"]
    heat = 10 * _CLASSES.index(spectrum) + decimal
    while len(stars) < 3 and chance.happens(0.3):
        heat = max(heat + chance.below(70 - heat), heat + chance.below(70 - heat))
        stars.append("D" if chance.happens(0.1) else f"{_CLASSES[heat // 10]}{heat % 10} V")
    return " ".join(stars)


def _importance(profile: Profile, codes: tuple[str, ...], bases: str) -> int:
    return (
        (profile.starport in "AB")
        - (profile.starport in "DEX")
        + (profile.tech_level >= 10)
        - (profile.tech_level <= 8)
        + sum(code in codes for code in ("Ag", "Hi", "In", "Ri"))
        - (profile.population <= 6)
        + (bases in ("NS", "KM") or "W" in bases or "D" in bases)
    )


def _economy(
    profile: Profile, importance: int, bodies: int, chance: Chance
) -> tuple[int, int, int, int]:
    """Resources, labour, infrastructure and efficiency."""
    people = profile.population
    resources = chance.two_dice() + (bodies if profile.tech_level >= 8 else 0)
    if not people:
        return resources, 0, 0, 0
    built = 0 if people <= 3 else chance.die() if people <= 6 else chance.two_dice()
    return resources, people - 1, max(built + importance, 0), chance.flux() or 1


def _culture(profile: Profile, importance: int, chance: Chance) -> str:
    """Heterogeneity, acceptance, strangeness and symbols."""
    if not profile.population:
        return "0000"
    figures = (
        profile.population + chance.flux(),
        profile.population + importance,
        5 + chance.flux(),
        profile.tech_level + chance.flux(),
    )
    return "".join([EHEX[clamped(figure, 1, 20)] for figure in figures])
