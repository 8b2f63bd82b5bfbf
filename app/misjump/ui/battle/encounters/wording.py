"""An encounter in a few lines."""

from collections import Counter

from misjump.rules.combat.encounter import PLAYERS, Encounter, OtherShip
from misjump.rules.ship import Ship
from misjump.rules.words import counted, signed


def described(encounter: Encounter) -> list[tuple[str, list[str]]]:
    """Each ship's name, and the lines that go under it."""
    return [
        (other.ship.name, [_place(other), _build(other.ship), armament(other.ship), _crew(other)])
        for other in encounter.ships
    ]


def armament(ship: Ship) -> str:
    weapons = Counter(weapon for mount in ship.mounts for weapon in mount.weapons)
    fitted = ", ".join(counted(count, weapon) for weapon, count in weapons.items())
    stores = ", ".join(f"{count} {kind}" for kind, count in ship.magazine.items())
    return "; ".join(filter(None, (fitted or "Unarmed", stores)))


def _place(other: OtherShip) -> str:
    if other.side == PLAYERS:
        return "On the players' side"
    return f"{other.side}, at {other.range.title()} range"


def _build(ship: Ship) -> str:
    figures = f"{ship.tons:,} tons, Thrust {ship.thrust}, armour {ship.armour}"
    return f"{ship.design}: {figures}" if ship.design else figures


def _crew(other: OtherShip) -> str:
    brief = other.brief
    if brief is None:
        return f"A crew of {len(other.crew)}: {', '.join(each.name for each in other.crew)}"
    repairs = "no repairs" if brief.engineer is None else f"Engineer {signed(brief.engineer)}"
    return f"In brief: {brief.pools}, Gunner {signed(brief.gunner)}, DEX {brief.dex}, {repairs}"
