"""Spells out a world's profile in words, from the tables in ``resources/worlds``."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from misjump.atlas.allegiances import allegiance_name, polity_name
from misjump.atlas.sector import Sector
from misjump.atlas.system.stars import STAR
from misjump.atlas.world import EHEX, World
from misjump.files.bundled import bundled
from misjump.files.yamlfile import read_yaml
from misjump.rules.words import counted

UNKNOWN = "Unknown"

_MINOR_TRADE_CODES = frozenset({"hi", "ht", "lo", "lt", "na", "ni", "pa", "ph", "pi", "pr", "va"})
"""They repeat a main figure, or say only what a world is not."""
_HOMEWORLD = re.compile(r"(?P<extinct>Di)?[(\[](?P<who>.+)[)\]](?P<share>[0-9W?]?)")
_SOPHONTS = re.compile(r"(?P<who>[A-Z][A-Za-z']{3})(?P<share>[0-9W?])")


class Fact(NamedTuple):
    heading: str
    words: str
    code: str = ""
    """The digit that the words stand for, where there is one."""


def spell_out(sector: Sector | None, world: World) -> list[Fact]:
    """The profile, then the system around the world, then any Second Survey extensions."""
    allegiance = allegiance_name(sector, world.allegiance) or "None, or unknown"
    return [
        *_profile(world),
        Fact("Gas giants", _count(world.gas_giants)),
        Fact("Belts", _count(world.belts)),
        Fact("Zone", code_words("zone").get(world.zone_code, "No warning")),
        *_listed("Bases", _bases(world)),
        Fact("Allegiance", allegiance),
        *_remarks(world),
        Fact("Stars", _stars(world.stars)),
        *_extensions(world),
    ]


def main_figures(world: World) -> list[Fact]:
    """What a visitor asks first, each in two or three words. Nothing for an unsurveyed system."""
    if world.is_placeholder:
        return []
    uwp = world.uwp
    return [
        Fact("Starport", _digit("brief_starport", world.starport), uwp[0]),
        Fact("Atmosphere", _digit("brief_atmosphere", world.atmosphere), uwp[2]),
        Fact("Population", _population(world).removeprefix("About "), uwp[4]),
        Fact("Law", _digit("brief_law", world.law), uwp[6]),
        Fact("Tech", _digit("brief_tech_level", world.tech_level), uwp[8]),
    ]


def features(sector: Sector | None, world: World) -> list[str]:
    """What else marks the system out, besides its zone: fuel, bases, trade, and then its polity."""
    giants, trade = world.gas_giants, _any_case("trade_codes")
    found = []
    if giants is not None:
        found.append(counted(giants, "gas giant") if giants else "No gas giant")
    if world.has_remark("{Fuel}"):
        found.append(_remark("{Fuel}"))
    found += _bases(world)
    codes = [each for each in map(str.lower, world.remarks) if each not in _MINOR_TRADE_CODES]
    found += [trade[each] for each in codes if each in trade]
    if world.allegiance:
        found.append(polity_name(sector, world.allegiance))
    return list(dict.fromkeys(found))


def code_words(table: str) -> Mapping[str, str]:
    """What each code of a table, such as ``bases`` or ``trade_codes``, stands for."""
    return _tables()[table]


def _profile(world: World) -> list[Fact]:
    if world.is_placeholder:
        return [Fact("Profile", "Unknown: the system has not been surveyed")]
    size = "Small world, under 1,600 km" if world.uwp[1] == "S" else _digit("size", world.size)
    words = {
        "Starport": _digit("starport", world.starport),
        "Size": size,
        "Atmosphere": _digit("atmosphere", world.atmosphere),
        "Hydrographics": _hydrographics(world),
        "Population": _population(world),
        "Government": _digit("government", world.government),
        "Law level": _digit("law", world.law),
        "Tech level": _digit("tech_level", world.tech_level),
    }
    digits = world.uwp[:7] + world.uwp[8]
    return [Fact(*fact, digit) for fact, digit in zip(words.items(), digits, strict=True)]


def _digit(table: str, value: int | str | None) -> str:
    return (
        UNKNOWN if value is None else code_words(table).get(str(value), f"Non-standard ({value})")
    )


def _count(number: int | None) -> str:
    return UNKNOWN if number is None else str(number or "None")


def _hydrographics(world: World) -> str:
    tenths = world.hydrographics
    if tenths is None:
        return UNKNOWN
    if tenths > 10:
        return f"Non-standard ({tenths})"
    if tenths == 0:
        return "Dry"
    cover = "Nearly all" if tenths == 10 else f"About {tenths * 10}%"
    if world.is_wet:
        return f"{cover} water"
    if world.atmosphere is None:
        return f"{cover} covered"
    return f"{cover} ice" if world.atmosphere <= 1 else f"{cover} fluid, perhaps not water"


def _population(world: World) -> str:
    exponent, multiplier = world.population, world.population_multiplier
    if exponent is None or not multiplier or str(exponent) not in code_words("population"):
        return _digit("population", exponent)
    people = multiplier * 10**exponent
    for power, name in ((12, "trillion"), (9, "billion"), (6, "million")):
        if people >= 10**power:
            return f"About {people / 10**power:,g} {name}"
    return f"About {people:,}"


def _bases(world: World) -> list[str]:
    return [code_words("bases").get(base, f"Base {base}") for base in world.bases]


def _remarks(world: World) -> list[Fact]:
    trade = _any_case("trade_codes")
    codes = [trade[each.lower()] for each in world.remarks if each.lower() in trade]
    others = [_remark(each) for each in world.remarks if each.lower() not in trade]
    return [*_listed("Trade codes", codes), *_listed("Remarks", others)]


def _remark(remark: str) -> str:
    if known := _any_case("remarks").get(remark.lower()):
        return known
    if remark.startswith("Rs") and (station := code_words("research_stations").get(remark[2:])):
        return f"Research station {station}"
    if remark.startswith("O:"):
        return f"Owned by {remark[2:].replace('-', ' ') or 'another world'}"
    if home := _HOMEWORLD.fullmatch(remark):
        who = "a minor race" if home["who"] == "minor" else f"the {home['who']}"
        return f"Homeworld of {who}{' (extinct)' if home['extinct'] else _share(home['share'])}"
    if people := _SOPHONTS.fullmatch(remark):
        return code_words("sophonts").get(people["who"], people["who"]) + _share(people["share"])
    return remark


def _share(tenths: str) -> str:
    if tenths.isdigit():
        return " (under 10%)" if tenths == "0" else f" ({tenths}0%)"
    return " (everyone)" if tenths == "W" else ""


def _stars(text: str) -> str:
    # Notation that is not understood is worth more as it stands than half translated.
    if STAR.sub("", text).strip(" ()[]*"):
        return text
    return "; ".join(f"{star[0]}, {_star(star)}" for star in STAR.finditer(text)) or UNKNOWN


def _star(star: re.Match[str]) -> str:
    others = code_words("other_stars")
    if star["other"] or star["size"] in ("D", "VII"):
        return others.get(star["other"], others["D"])
    size = code_words("star_sizes").get(star["size"], "star")
    return f"{code_words('star_colours')[star['colour']]} {size}"


def _extensions(world: World) -> Iterator[Fact]:
    if importance := world.importance.strip("{} "):
        yield Fact("Importance", _importance(importance))
    if economy := world.economy.strip("() "):
        parts = _figures(economy[:3], ("Resources", "labour", "infrastructure"))
        yield Fact("Economy", f"{parts}, efficiency {economy[3:]}" if economy[3:] else parts)
    if culture := world.culture.strip("[] "):
        aspects = ("Heterogeneity", "acceptance", "strangeness", "symbols")
        yield Fact("Culture", _figures(culture, aspects))
    yield from _listed(
        "Nobility", (code_words("nobility").get(each, each) for each in world.nobility)
    )
    if world.world_count is not None:
        yield Fact("Worlds", f"{world.world_count} in the system")
    if world.resource_units is not None:
        yield Fact("Resource units", f"{world.resource_units:,}")


def _importance(text: str) -> str:
    if not re.fullmatch(r"[-+]?[0-9]{1,2}", text):
        return text
    value = int(text)
    rank = "important" if value >= 4 else "ordinary" if value >= 1 else "unimportant"
    return f"{value:+}, {rank}" if value else f"0, {rank}"


def _figures(digits: str, names: tuple[str, ...]) -> str:
    values = (EHEX.index(digit) if digit in EHEX else "unknown" for digit in digits)
    return ", ".join(f"{name} {value}" for name, value in zip(names, values, strict=False))


def _listed(heading: str, items: Iterable[str]) -> list[Fact]:
    words = "; ".join(items)
    return [Fact(heading, words)] if words else []


def _any_case(name: str) -> dict[str, str]:
    return {code.lower(): words for code, words in code_words(name).items()}


@cache
def _tables() -> dict[str, dict[str, str]]:
    root = read_yaml(bundled("resources", "worlds", "profile.yaml"))
    return {
        name: {code: words.text() for code, words in table.mapping().items()}
        for name, table in root.mapping().items()
    }
