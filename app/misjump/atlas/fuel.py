"""What fuel a system offers a ship. What the data does not say is not there."""

from misjump.atlas.world import World
from misjump.rules.fuel import FuelSource
from misjump.rules.ship import Ship

_STARPORTS = {FuelSource.REFINED: ("A", "B"), FuelSource.UNREFINED: ("A", "B", "C", "D")}


def fuel_sources(world: World | None, ship: Ship) -> tuple[FuelSource, ...]:
    """Best first."""
    return tuple(source for source in FuelSource if why_not(world, ship, source) is None)


def has_fuel(world: World) -> bool:
    """For some ship or other."""
    is_sold = world.starport in _STARPORTS[FuelSource.UNREFINED]
    return not world.is_anomaly and bool(is_sold or world.gas_giants or world.hydrographics)


def why_not(world: World | None, ship: Ship, source: FuelSource) -> str | None:
    """Why this ship cannot have that fuel here, worded to fit inside a sentence."""
    if world is None:
        return "no system is known here"
    if not source.needs_scoops:
        return _why_not_sold(world.starport, source)
    skimmed = source is FuelSource.SKIMMED
    amount = world.gas_giants if skimmed else world.hydrographics
    what = "gas giant" if skimmed else "water or ice"
    if not amount:
        return f"no {what} is known here" if amount is None else f"there is no {what} here"
    return None if ship.scoops else "this ship has no fuel scoops"


def _why_not_sold(starport: str | None, source: FuelSource) -> str | None:
    if starport in _STARPORTS[source]:
        return None
    if starport is None:
        return "no starport is known here"
    if starport == "X":
        return "there is no starport here"
    sells_some = starport in _STARPORTS[FuelSource.UNREFINED]
    return f"a class {starport} starport sells {'only unrefined' if sells_some else 'no'} fuel"
