"""Taking on fuel where the ship is. A refusal is a BadInputError."""

from random import Random

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import why_not
from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.ships import refuse_in_battle, refuse_in_jump, ship_aboard
from misjump.campaign.edits.upkeep import time_passed
from misjump.campaign.events import Refuelling
from misjump.errors import BadInputError
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.fuel import (
    FuelSource,
    SecretFuel,
    Supply,
    refuelled,
    room_in_tank,
)
from misjump.rules.ship import Ship, System
from misjump.rules.words import sentence


def check_refuelling(campaign: Campaign) -> Ship:
    """The crew's ship, unless something stops it from taking fuel of any kind."""
    ship = ship_aboard(campaign)
    refuse_in_jump(campaign, "refuel")
    refuse_in_battle(campaign, "The ship cannot refuel")
    if ship.position is None:
        raise BadInputError("The ship cannot refuel until it is on the map.")
    if ship.hits(System.FUEL) >= DESTROYED:
        raise BadInputError("The fuel tank is destroyed.")
    if not room_in_tank(ship):
        raise BadInputError("The tank is full.")
    return ship


def why_no_fuel(atlas: Atlas, ship: Ship, source: FuelSource) -> str | None:
    """Of where the ship lies, worded to fit inside a sentence."""
    return why_not(None if ship.position is None else atlas.world_at(ship.position), ship, source)


def fuel_found(campaign: Campaign) -> SecretFuel | None:
    """A comet, derelict or cache that the referee has put where the ship lies."""
    ship = campaign.ship
    return campaign.plans.fuel.get(ship.position) if ship and ship.position else None


def refuel(
    campaign: Campaign, atlas: Atlas, source: Supply | None, rng: Random, tons: float | None = None
) -> Edit:
    """Fills the tank, or takes on ``tons``; with no source, from the best there is.

    The log's last line tells of it.
    """
    ship = check_refuelling(campaign)
    source = source or fuel_found(campaign)
    if not isinstance(source, SecretFuel):
        source = _usable_source(atlas, ship, source)
    time = source.minutes
    minutes = time.of(time.dice.roll(rng).total) if time else 0
    campaign = time_passed(campaign, minutes)
    ship = ship_aboard(campaign)
    tons = room_in_tank(ship) if tons is None else min(tons, room_in_tank(ship))
    kind = source.kind if isinstance(source, SecretFuel) else source
    event = Refuelling(ship.position, tons, kind, source.cost(tons), minutes)
    where = "" if ship.position is None else f" at {place_name(atlas, ship.position)}"
    return Edit(f"Refuel{where}", logged(campaign.with_ship(refuelled(ship, source, tons)), event))


def _usable_source(atlas: Atlas, ship: Ship, wanted: FuelSource | None) -> FuelSource:
    reasons = []
    for source in (wanted,) if wanted else FuelSource:
        reason = why_no_fuel(atlas, ship, source)
        if reason is None:
            return source
        reasons.append(reason)
    raise BadInputError(f"{sentence('; '.join(dict.fromkeys(reasons)))}.")
