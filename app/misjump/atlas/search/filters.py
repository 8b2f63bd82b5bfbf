"""What a search may ask of a world besides its name."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import field
from enum import Enum, auto

from misjump.atlas.allegiances import allegiance_name, polity_name
from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.frozen import frozen


class Trait(Enum):
    """The comment after each gives its values. A figure that the data leaves out is None."""

    STARPORT = auto()  # A to E, or X
    TECH_LEVEL = auto()  # a number
    TRADE_CODE = auto()  # each remark, in lower case
    BASE = auto()  # each letter
    ZONE = auto()  # a Zone, or None for no warning
    ALLEGIANCE = auto()  # the polity's name, and that of any which it is part of
    GAS_GIANT = auto()  # whether there is one


@frozen(slots=True)
class Filters:
    traits: Mapping[Trait, frozenset[Hashable]] = field(default_factory=dict)
    """A world must have one of the values given for each trait."""
    parsecs: int | None = None
    """The greatest distance from where the search is made."""

    def __bool__(self) -> bool:
        return bool(self.traits) or self.parsecs is not None


_VALUES: dict[Trait, Callable[[World], Iterable[Hashable]]] = {
    Trait.STARPORT: lambda world: (world.starport,),
    Trait.TECH_LEVEL: lambda world: (world.tech_level,),
    Trait.TRADE_CODE: lambda world: [code.lower() for code in world.remarks if len(code) == 2],
    Trait.BASE: lambda world: world.bases,
    Trait.ZONE: lambda world: (world.zone,),
    Trait.ALLEGIANCE: lambda world: (world.allegiance,) if world.allegiance else (),
    Trait.GAS_GIANT: lambda world: () if world.gas_giants is None else (world.gas_giants > 0,),
}


def worlds_by_value(sector: Sector, trait: Trait) -> dict[Hashable, int]:
    """For each value, a number in which bit n is set if the sector's nth world has it."""
    values_of = _VALUES[trait]
    found: dict[Hashable, int] = {}
    for number, world in enumerate(sector.worlds.values()):
        for value in values_of(world):
            found[value] = found.get(value, 0) | 1 << number
    if trait is not Trait.ALLEGIANCE:
        return found
    # One code can mean different polities in two sectors, and one polity can have many codes.
    named: dict[Hashable, int] = {}
    for code, worlds in found.items():
        for name in _polities(sector, str(code)):
            named[name] = named.get(name, 0) | worlds
    return named


def _polities(sector: Sector, code: str) -> set[str]:
    names = {allegiance_name(sector, code), polity_name(sector, code)}
    own = sector.allegiances.get(code)
    if own and own.parent and (parent := allegiance_name(sector, own.parent)) != own.parent:
        names.add(parent)
    return names
