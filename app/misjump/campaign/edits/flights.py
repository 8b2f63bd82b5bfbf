"""Flying from one place in a system to another. A refusal is a BadInputError."""

import math
from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.ships import refuse_in_battle, refuse_in_jump, ship_aboard
from misjump.campaign.edits.upkeep import check_thrust, time_passed, time_spent
from misjump.campaign.events import Flight
from misjump.campaign.flights import InSystem, ship_in_system
from misjump.campaign.reserves import reserves_of
from misjump.errors import BadInputError
from misjump.rules.spot import AT_JUMP_POINT, Spot
from misjump.rules.star_system import MAINWORLD
from misjump.rules.upkeep import Power


class OutlastsError(BadInputError):
    """Something would happen before the flight's end, such as the tank running dry."""


def check_flying(campaign: Campaign, atlas: Atlas) -> InSystem:
    ship_aboard(campaign)
    refuse_in_jump(campaign, "fly anywhere")
    refuse_in_battle(campaign, "The ship cannot fly off")
    if not campaign.counts_fuel_and_flights:
        raise BadInputError("This campaign does not count flights, so the ship stays in port.")
    here = ship_in_system(campaign, atlas)
    if here is None:
        raise BadInputError("There is no system here to fly in.")
    return here


def fly_to(
    campaign: Campaign, atlas: Atlas, body_id: str = MAINWORLD, anyway: bool = False
) -> Edit:
    """To a body that has an orbit. The log's last line tells of it.

    ``anyway`` is the referee's answer to an OutlastsError.
    """
    here = check_flying(campaign, atlas)
    body = here.system.body(body_id)
    if body is None or body.au is None:
        raise BadInputError("That body has no orbit to fly to.")
    if here.spot.is_at(body_id):
        raise BadInputError(f"The ship is already at {body.name}.")
    return _fly(campaign, here, here.spot_at(body_id), body.name, anyway)


def fly_to_jump_point(campaign: Campaign, atlas: Atlas, anyway: bool = False) -> Edit:
    here = check_flying(campaign, atlas)
    end = here.spot.way_out(here.system)
    if end == here.spot:
        raise BadInputError("The ship is already clear of every limit.")
    return _fly(campaign, here, end, f"the jump point of {end.body_in(here.system).name}", anyway)


def power_for_flight(campaign: Campaign) -> float:
    """The minutes of flight that the fuel aboard would last."""
    now = reserves_of(campaign)
    return now.power_left(Power.NORMAL) if now else math.inf


def at_spot(campaign: Campaign, spot: Spot) -> Campaign:
    """With the crew's ship there at once. A campaign that counts no flights is unchanged."""
    ship = campaign.ship
    if ship is None or not campaign.counts_fuel_and_flights:
        return campaign
    return campaign.with_ship(replace(ship, spot=spot))


def _fly(campaign: Campaign, here: InSystem, end: Spot, place: str, anyway: bool) -> Edit:
    minutes = here.minutes_to(end)
    if minutes is None:
        raise BadInputError("The ship has no thrust, and there is no port here to send a tug.")
    # Without the port's power or the world's air, for the whole of the way.
    under_way = at_spot(campaign, AT_JUMP_POINT)
    if anyway or here.is_towed:
        later = time_passed(under_way, minutes)
    else:
        check_thrust(under_way)
        try:
            later = time_spent(under_way, minutes)
        except BadInputError as error:
            raise OutlastsError(str(error)) from error
    event = Flight(here.system.hex, minutes, place, here.is_towed)
    return Edit(f"Fly to {place}", logged(at_spot(later, end), event))
