"""What fuel a system offers a ship. What the data does not say is not there."""

from misjump.atlas.world import World
from misjump.rules.fuel import FindKind, FuelSource, Supply
from misjump.rules.ship import Ship

_PORTS = {FuelSource.REFINED: ("A", "B"), FuelSource.UNREFINED: ("A", "B", "C", "D", "F", "G")}
_SPACEPORTS = ("F", "G", "H", "Y")


def fuel_sources(world: World | None, ship: Ship) -> tuple[FuelSource, ...]:
    """Best first."""
    return tuple(source for source in FuelSource if why_not(world, ship, source) is None)


def has_fuel(world: World) -> bool:
    """For some ship or other."""
    return bool(sells_fuel(world) or world.gas_giants or world.hydrographics)


def sells_fuel(world: World) -> bool:
    return world.starport in _PORTS[FuelSource.UNREFINED] or is_fuel_depot(world)


def is_fuel_depot(world: World) -> bool:
    """A hex marked ``{Fuel}``, which sells unrefined fuel whatever its profile says."""
    # Looking for the brace first is much quicker, over all the worlds of a long route.
    return "{" in "".join(world.remarks) and world.has_remark("{Fuel}")


def supply_words(world: World | None, supply: Supply | FindKind) -> str:
    """Such as ``unrefined fuel from the starport``, as it is had at that world."""
    has_no_seller = world is not None and world.starport not in _PORTS[FuelSource.UNREFINED]
    if supply is FuelSource.UNREFINED and world and has_no_seller and is_fuel_depot(world):
        return "unrefined fuel from the depot"
    return supply.words


def why_not(world: World | None, ship: Ship, source: FuelSource) -> str | None:
    """Why this ship cannot have that fuel here, worded to fit inside a sentence."""
    if world is None:
        return "no system is known here"
    if not source.needs_scoops:
        return _why_not_sold(world, source)
    skimmed = source is FuelSource.SKIMMED
    amount = world.gas_giants if skimmed else world.hydrographics
    what = "gas giant" if skimmed else "water or ice"
    if not amount:
        return f"no {what} is known here" if amount is None else f"there is no {what} here"
    return None if ship.scoops else "this ship has no fuel scoops"


def _why_not_sold(world: World, source: FuelSource) -> str | None:
    starport = world.starport
    if starport in _PORTS[source]:
        return None
    if is_fuel_depot(world):
        return "this depot sells only unrefined fuel" if source.is_refined else None
    if starport is None:
        return "no starport is known here"
    if starport == "X":
        return "there is no starport here"
    port = "spaceport" if starport in _SPACEPORTS else "starport"
    return f"a class {starport} {port} sells {'only unrefined' if sells_fuel(world) else 'no'} fuel"
