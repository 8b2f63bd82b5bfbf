"""Flying from one place in a system to another. A refusal is a BadInputError."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.log import logged
from misjump.campaign.edits.ships import refuse_in_battle, refuse_in_jump, ship_aboard
from misjump.campaign.edits.upkeep import check_thrust, time_passed, time_spent
from misjump.campaign.events import Flight
from misjump.campaign.flights import InSystem, ship_in_system
from misjump.errors import BadInputError
from misjump.rules.spot import AT_MAINWORLD, Site, Spot
from misjump.rules.star_system import MAINWORLD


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


def fly_to(campaign: Campaign, atlas: Atlas, body_id: str = MAINWORLD) -> Edit:
    """To a body that has an orbit. The log's last line tells of it."""
    here = check_flying(campaign, atlas)
    body = here.system.body(body_id)
    if body is None or body.au is None:
        raise BadInputError("That body has no orbit to fly to.")
    if here.spot.is_at(body_id):
        raise BadInputError(f"The ship is already at {body.name}.")
    return _fly(campaign, here, here.spot_at(body_id), body.name)


def fly_to_jump_point(campaign: Campaign, atlas: Atlas) -> Edit:
    here = check_flying(campaign, atlas)
    end = here.spot.way_out(here.system)
    if end == here.spot:
        raise BadInputError("The ship is already clear of every limit.")
    return _fly(campaign, here, end, f"the jump point of {end.body_in(here.system).name}")


def at_spot(campaign: Campaign, spot: Spot) -> Campaign:
    """With the crew's ship there at once. A campaign that counts no flights is unchanged."""
    ship = campaign.ship
    if ship is None or not campaign.counts_fuel_and_flights:
        return campaign
    return campaign.with_ship(replace(ship, spot=spot))


def _fly(campaign: Campaign, here: InSystem, end: Spot, place: str) -> Edit:
    minutes = here.minutes_to(end)
    if minutes is None:
        raise BadInputError("The ship has no thrust, and there is no port here to send a tug.")
    # Off the port's power for the whole of the way.
    under_way = at_spot(campaign, AT_MAINWORLD if here.spot.site is Site.PORT else here.spot)
    if not here.is_towed:
        check_thrust(campaign)
    arrived = at_spot((time_passed if here.is_towed else time_spent)(under_way, minutes), end)
    event = Flight(here.system.hex, minutes, place, here.is_towed)
    return Edit(f"Fly to {place}", logged(arrived, event))
