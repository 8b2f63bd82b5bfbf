"""What was written about one ship, and the Ship that it makes."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any

from misjump.campaign.edits.ships import check_ship
from misjump.campaign.sheets.sheet import left_out
from misjump.errors import BadInputError
from misjump.fields import MOST_COUNT
from misjump.frozen import frozen
from misjump.rules.ship import MOST_JUMP, Ammunition, Mount, MountKind, Ship, Weapon
from misjump.rules.words import counted

ARMOUR_WITHOUT_POINTS = "her armour is given no points"
_RANGES = {
    "tons": (1, MOST_COUNT),
    "jump": (0, MOST_JUMP),
    "thrust": (0, 99),
    "armour": (0, 999),
    "sensors_dm": (-99, 99),
}
_USUAL_LOADS = {
    Weapon.MISSILE_RACK: (Ammunition.MISSILES, 12),
    Weapon.SANDCASTER: (Ammunition.SAND, 20),
}


@frozen
class ShipSheet:
    name: str
    figures: Mapping[str, Any] = field(default_factory=dict)
    """Those that were given, under the names of Ship's fields."""
    notes: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()
    """What it holds that Misjump has no use for."""

    def __post_init__(self) -> None:
        for key, value in self.figures.items():
            least, most = _RANGES.get(key, (0, MOST_COUNT))
            if isinstance(value, int | float) and not least <= value <= most:
                what = key.replace("_", " ")
                raise BadInputError(
                    f"{self.name}: {what} is {value:g}: expected {least} to {most:,}"
                )


def built(sheet: ShipSheet, old: Ship | None = None) -> tuple[Ship, tuple[str, ...]]:
    """And what was assumed or left out. A ship that is already known keeps her place, her damage,
    her mounts' names and all that the sheet does not mention."""
    given, notes = sheet.figures, list(sheet.notes)
    ship = replace(old or Ship(sheet.name, jump=0), **given)
    if old is None:
        ship = _with_assumptions(ship, given, notes)
    if len(ship.mounts) > ship.hardpoints:
        extra = counted(len(ship.mounts) - ship.hardpoints, "mount")
        notes.append(f"{extra} left out: she has only {counted(ship.hardpoints, 'hardpoint')}")
    ship = replace(ship, mounts=_named(ship.mounts[: ship.hardpoints], old.mounts if old else ()))
    gone = {each.name for each in (old.mounts if old else ())} - {one.name for one in ship.mounts}
    hits = {part: count for part, count in ship.damage.hits.items() if part not in gone}
    fuel = min(ship.fuel, ship.tank)
    ship = replace(
        ship,
        fuel=fuel,
        unrefined_fuel=min(fuel, ship.unrefined_fuel),
        damage=replace(ship.damage, hits=hits),
    )
    check_ship(ship)
    return ship, (*notes, *left_out(sheet.unused))


def _with_assumptions(ship: Ship, given: Mapping[str, Any], notes: list[str]) -> Ship:
    usual = {"tons": "100", "jump": "0", "thrust": "1", "armour": "0"}
    if any(note.startswith(ARMOUR_WITHOUT_POINTS) for note in notes):
        del usual["armour"]
    notes += [
        f"{key} not given: taken as {value}" for key, value in usual.items() if key not in given
    ]
    if "tank" not in given:
        ship = replace(ship, tank=max(ship.fuel, ship.tons * ship.jump / 10 + ship.tons / 100))
        notes.append(f"no fuel tank given: taken as {counted(ship.tank, 'ton')}")
    if "fuel" not in given:
        ship = replace(ship, fuel=ship.tank)
    magazine, weapons = dict(ship.magazine), [w for mount in ship.mounts for w in mount.weapons]
    for weapon, (kind, each) in _USUAL_LOADS.items():
        is_loaded = any((held is Ammunition.SAND) == (kind is Ammunition.SAND) for held in magazine)
        if weapon in weapons and not is_loaded:
            magazine[kind] = each * weapons.count(weapon)
            notes.append(f"no {kind} given: taken as {magazine[kind]}")
    return replace(ship, magazine=magazine)


def _named(mounts: tuple[Mount, ...], old: tuple[Mount, ...]) -> tuple[Mount, ...]:
    """One with no name takes that of the old one in its place, so that its gunner stays."""
    if all(mount.name for mount in mounts):
        return mounts
    named: list[Mount] = []
    taken = {each.name.casefold() for each in old}
    for kind in MountKind:
        before = [each.name for each in old if each.kind is kind]
        fresh = (f"{kind.capitalize()} {number}" for number in range(1, MOST_COUNT))
        free = (name for name in fresh if name.casefold() not in taken)
        for place, mount in enumerate(each for each in mounts if each.kind is kind):
            named.append(replace(mount, name=before[place] if before[place:] else next(free)))
    return tuple(named)
