"""The places in a system that are worth flying to, for the referee's panel and the players'."""

from typing import NamedTuple

from misjump.atlas.fuel import fuel_sources
from misjump.campaign.flights import InSystem
from misjump.rules.fuel import FuelSource
from misjump.rules.ship import Ship
from misjump.rules.spot import Spot
from misjump.rules.star_system import MAINWORLD, BodyKind
from misjump.rules.words import sentence

_MOST_GIANTS = 3
_FUEL_WORDS = {
    FuelSource.REFINED: "refined fuel",
    FuelSource.UNREFINED: "unrefined fuel",
    FuelSource.WATER: "water for fuel",
}


class Destination(NamedTuple):
    body: str | None
    """Its id; None for the jump point."""
    name: str
    detail: str
    minutes: int | None
    """None for a ship that cannot move."""


def destinations(here: InSystem, ship: Ship | None) -> list[Destination]:
    """The mainworld, the nearest gas giants and the jump point, less wherever the ship is."""
    system, ship = here.system, ship or Ship("", scoops=True)

    def to(body_id: str, detail: str) -> Destination:
        spot = here.spot_at(body_id)
        return Destination(body_id, spot.body_in(system).name, detail, here.minutes_to(spot))

    giants = sorted(
        system.placed(BodyKind.GAS_GIANT), key=lambda giant: _km(here, here.spot_at(giant.id))
    )
    skimming = "Gas giant, fuel to skim" if ship.scoops else "Gas giant"
    found = [to(MAINWORLD, _port_words(here, ship))]
    found += [to(giant.id, skimming) for giant in giants[:_MOST_GIANTS]]
    if (out := here.spot.way_out(system)) != here.spot:
        found.append(Destination(None, "The jump point", "Clear of 100 D", here.minutes_to(out)))
    return [each for each in found if not (each.body and here.spot.is_at(each.body))]


def _km(here: InSystem, spot: Spot) -> float:
    return here.spot.km_to(spot, here.system)


def _port_words(here: InSystem, ship: Ship) -> str:
    port = here.world.starport
    kinds = (_FUEL_WORDS[each] for each in fuel_sources(here.world, ship) if each in _FUEL_WORDS)
    fuel = next(kinds, "no fuel")
    return sentence(f"{'no starport' if port in (None, 'X') else f'starport {port}'}, {fuel}")
