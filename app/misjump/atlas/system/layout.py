"""Gives each body of a row its orbit, bearing, size and name. It needs no dice."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from misjump.atlas.system.figures import system_figures
from misjump.atlas.system.stars import read_stars
from misjump.atlas.world import World
from misjump.rules.star_system import AU_KM, MAINWORLD, Body, BodyKind, Star, StarSystem, orbit_au

_DEGREES_BETWEEN_BODIES = 137.5
_NUMERALS = (
    *((100, "C"), (90, "XC"), (50, "L"), (40, "XL")),
    *((10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)


class _Wanted(NamedTuple):
    kind: BodyKind
    number: int
    orbit: float | None
    diameter_km: float
    star: Star | None = None


@lru_cache(maxsize=512)
def lay_out(world: World) -> StarSystem:
    """As the row has it. A campaign's own is ``campaign.systems.system_at``."""
    figures = system_figures()
    primary, *companions = read_stars(world.stars)
    zone = math.sqrt(primary.luminosity)
    habitable = min(range(len(figures.orbits)), key=lambda at: abs(figures.orbits[at] - zone))
    outer = min(figures.last_slot, habitable + figures.from_habitable.last_slot)
    home = _mainworld_orbit(world, habitable, primary)
    inner = max(0, habitable + figures.from_habitable.first_slot)
    halves = (half / 2 for half in range(2 * inner, 2 * outer + 1))
    slots = [orbit for orbit in halves if orbit != home and is_clear_of(primary, orbit)]
    moon_diameters = _moon_diameters(world)

    placed = [_Wanted(BodyKind.MAINWORLD, 0, home, mainworld_km(world))]
    for planet in _planets(world, habitable, bool(moon_diameters)):
        orbit = home if planet.orbit is None else _take_slot(slots, planet.orbit)
        placed.append(planet._replace(orbit=orbit))
    for index, star in enumerate(companions):
        orbit = min(len(figures.orbits) - 1, habitable + figures.from_habitable.companions + index)
        placed.append(_Wanted(BodyKind.COMPANION, index + 1, orbit, star.diameter_km, star))

    bodies = [_body(world, index, each) for index, each in enumerate(placed)]
    if moon_diameters:
        giant = bodies[1]
        distance = moon_diameters * giant.diameter_km
        bodies[0] = replace(bodies[0], moon_of=giant.id, moon_km=distance, bearing=giant.bearing)
    name = world.name or world.hex.number
    named = _named(name, bodies)
    return StarSystem(world.hex, name, primary, named, figures.orbits, habitable, outer)


def mainworld_km(world: World) -> int:
    """Its diameter. A belt's is that of the rock with its port."""
    figures, size = system_figures(), world.size
    if world.uwp[1] == "S":
        return figures.size_s_km
    if size is None or size > figures.largest_size:
        size = figures.assumed_size
    return size * figures.km_per_size or figures.belt_rock_km


def is_clear_of(star: Star, orbit: float) -> bool:
    return orbit_au(system_figures().orbits, orbit) * AU_KM > star.diameter_km


def _mainworld_orbit(world: World, habitable: int, primary: Star) -> int:
    figures = system_figures()
    shifts = (by for code, by in figures.from_habitable.remarks.items() if world.has_remark(code))
    orbit = max(0, habitable + next(shifts, 0))
    if world.has_remark("Tz"):
        orbit = min(orbit, figures.last_twilight_orbit)
    while not is_clear_of(primary, orbit):
        orbit += 1
    return orbit


def _moon_diameters(world: World) -> int:
    """0 for a mainworld that is no moon, or has no giant to circle."""
    distances = system_figures().moon_diameters.items()
    found = next((far for code, far in distances if world.has_remark(code)), 0)
    return found if world.gas_giants else 0


def _planets(world: World, habitable: int, has_moon: bool) -> Iterator[_Wanted]:
    """Each with the orbit that it wants, in the order of placing. The moon's giant wants none."""
    figures = system_figures()
    wants, earths = figures.from_habitable, figures.gas_giant_earths
    giants, belts = world.gas_giants or 0, world.belts or 0
    for index in range(giants):
        orbit = None if has_moon and not index else habitable + wants.gas_giants + index - has_moon
        km = earths[min(index, len(earths) - 1)] * figures.earth_km
        yield _Wanted(BodyKind.GAS_GIANT, index + 1, orbit, km)
    for index in range(belts):
        orbit = habitable + (wants.further_belts if index else wants.first_belt)
        yield _Wanted(BodyKind.BELT, index + 1, orbit, figures.belt_rock_km)
    others, sizes = (world.world_count or 0) - 1 - belts - giants, figures.other_world_sizes
    for index in range(min(others, figures.most_other_worlds)):
        km = sizes[index % len(sizes)] * figures.km_per_size
        yield _Wanted(BodyKind.WORLD, index + 1, habitable, km)


def _take_slot(slots: list[float], wanted: float) -> float | None:
    """Whole orbits go first, and the inner on a tie."""
    if not slots:
        return None
    slot = min(slots, key=lambda orbit: (orbit % 1, abs(orbit - wanted), orbit))
    slots.remove(slot)
    return slot


def _body(world: World, index: int, placed: _Wanted) -> Body:
    kind, number, orbit, km, star = placed
    is_main = kind is BodyKind.MAINWORLD
    return Body(
        MAINWORLD if is_main else f"{kind.replace('_', ' ')} {number}",
        "",
        kind,
        orbit,
        None if orbit is None else orbit_au(system_figures().orbits, orbit),
        (int(world.hex.number) + _DEGREES_BETWEEN_BODIES * index) % 360,
        km,
        is_belt=kind is BodyKind.BELT or (is_main and world.size == 0),
        star=star,
    )


def _named(name: str, bodies: list[Body]) -> tuple[Body, ...]:
    """Planets and belts are each numbered outward from the star, and companions lettered from B."""
    outward = sorted(bodies, key=lambda body: math.inf if body.orbit is None else body.orbit)
    planets = (body for body in outward if not (body.is_belt or body.star or body.moon_of))
    belts = [body for body in outward if body.kind is BodyKind.BELT]
    endings = {body.id: _roman(number) for number, body in enumerate(planets, 1)}
    for number, belt in enumerate(belts, 1):
        endings[belt.id] = f"Belt {number}" if len(belts) > 1 else "Belt"
    for number, companion in enumerate((body for body in bodies if body.star), 1):
        # A bare C or D would read as a numeral.
        endings[companion.id] = f"Star {ascii_uppercase[number % len(ascii_uppercase)]}"
    return tuple(
        replace(body, name=name if body.id == MAINWORLD else f"{name} {endings[body.id]}")
        for body in bodies
    )


def _roman(number: int) -> str:
    numeral = ""
    for value, letters in _NUMERALS:
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral
