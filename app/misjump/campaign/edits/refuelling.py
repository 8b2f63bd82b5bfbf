"""Taking on fuel, with the flight to it. A refusal is a BadInputError."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.fuel import why_not
from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.flights import fly_to
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.ships import refuse_in_battle, refuse_in_jump, ship_aboard
from misjump.campaign.edits.upkeep import time_passed
from misjump.campaign.events import Refuelling
from misjump.campaign.flights import ship_in_system
from misjump.campaign.voyage import where_astray
from misjump.errors import BadInputError
from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.fuel import (
    FuelSource,
    SecretFuel,
    Supply,
    refuelled,
    room_in_tank,
)
from misjump.rules.ship import Ship, System
from misjump.rules.spot import nearest_giant
from misjump.rules.star_system import MAINWORLD
from misjump.rules.words import sentence


class FuelRun(NamedTuple):
    """The flight to where some fuel is."""

    body: str
    name: str
    minutes: int | None
    """None for a ship that cannot move."""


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
    """The comet, derelict or cache in the ship's hex, unless the crew has yet to reach it.

    They have if they came for it, are alongside it, or have drawn on it before.
    """
    here, efforts = campaign.ship_hex, campaign.survival.efforts
    if here is None or (secret := campaign.plans.fuel.get(here)) is None:
        return None
    if efforts and efforts.at == here:
        if efforts.find and efforts.find.flight_left == 0:
            return secret
    elif not where_astray(campaign):
        return secret
    loads = (entry.event for entry in campaign.log if isinstance(entry.event, Refuelling))
    return secret if any((load.at, load.source) == (here, secret.kind) for load in loads) else None


def fuel_run(campaign: Campaign, atlas: Atlas, source: FuelSource) -> FuelRun | None:
    """None if the ship is there already. It is given even if the campaign counts no flights."""
    if (here := ship_in_system(campaign, atlas)) is None:
        return None
    giant = nearest_giant(here.system, here.spot) if source is FuelSource.SKIMMED else None
    end = giant or here.spot_at(MAINWORLD)
    if here.spot.is_at(end.body):
        return None
    return FuelRun(end.body, end.body_in(here.system).name, here.minutes_to(end))


def sources_here(campaign: Campaign, atlas: Atlas) -> list[FuelSource]:
    """Best first, but any that needs no flight before those that do."""
    ship = ship_aboard(campaign)
    usable = [source for source in FuelSource if why_no_fuel(atlas, ship, source) is None]
    if not campaign.counts_fuel_and_flights:
        return usable
    return sorted(usable, key=lambda source: fuel_run(campaign, atlas, source) is not None)


def needs_flight(campaign: Campaign, atlas: Atlas, source: FuelSource | None) -> bool:
    """Whether ``refuel`` would fly somewhere first. False if it would refuse."""
    try:
        check_refuelling(campaign)
        supply = _usable_supply(campaign, atlas, source)
    except BadInputError:
        return False
    is_counted = campaign.counts_fuel_and_flights
    return is_counted and isinstance(supply, FuelSource) and bool(fuel_run(campaign, atlas, supply))


def refuel(
    campaign: Campaign, atlas: Atlas, source: Supply | None, rng: Random, tons: float | None = None
) -> Edit:
    """Fills the tank, or takes on ``tons``; with no source, from the best there is.

    The ship first flies there. The log's last line tells of the fuel.
    """
    check_refuelling(campaign)
    if not isinstance(source, SecretFuel):
        source = _usable_supply(campaign, atlas, source)
    run = fuel_run(campaign, atlas, source) if isinstance(source, FuelSource) else None
    if run and campaign.counts_fuel_and_flights:
        campaign = fly_to(campaign, atlas, run.body).campaign
    if isinstance(source, SecretFuel) and (efforts := campaign.survival.efforts):
        loaded = replace(campaign.survival, efforts=replace(efforts, find=None))
        campaign = replace(campaign, survival=loaded)
    time = load_fuel_rules().minutes(source)
    minutes = time.of(time.dice.roll(rng).total) if time else 0
    campaign = time_passed(campaign, minutes)
    ship = ship_aboard(campaign)
    tons = room_in_tank(ship) if tons is None else min(tons, room_in_tank(ship))
    kind = source.kind if isinstance(source, SecretFuel) else source
    event = Refuelling(ship.position, tons, kind, load_fuel_rules().cost(source, tons), minutes)
    where = "" if ship.position is None else f" at {place_name(atlas, ship.position)}"
    return Edit(f"Refuel{where}", logged(campaign.with_ship(refuelled(ship, source, tons)), event))


def _usable_supply(campaign: Campaign, atlas: Atlas, wanted: FuelSource | None) -> Supply:
    """A find serves for whatever is asked for and is not to be had."""
    usable = sources_here(campaign, atlas)
    if wanted in usable:
        return wanted
    if find := fuel_found(campaign):
        return find
    if usable and wanted is None:
        return usable[0]
    ship = ship_aboard(campaign)
    reasons = (
        why_no_fuel(atlas, ship, each) or "" for each in ([wanted] if wanted else FuelSource)
    )
    raise BadInputError(f"{sentence('; '.join(dict.fromkeys(reasons)))}.")
