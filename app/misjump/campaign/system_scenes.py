"""A campaign's system as a picture shows it: with the ship, and any jump that went wrong there."""

from collections.abc import Mapping
from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.system.scene import SystemScene
from misjump.campaign.campaign import Campaign
from misjump.campaign.destinations import destinations
from misjump.campaign.edits.flights import power_for_flight
from misjump.campaign.flights import InSystem, came_out_wrong, in_system
from misjump.campaign.universe import SystemChanges
from misjump.campaign.voyage import is_aboard
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result
from misjump.rules.spot import Site
from misjump.rules.star_system import MAINWORLD


def system_scene(
    campaign: Campaign, atlas: Atlas, hex_: Hex | None, came: Result | None = None
) -> SystemScene | None:
    """None for an empty hex. ``came`` is a jump to draw in place of the ship's present place."""
    if not (came and came.actual == hex_ and came_out_wrong(came)):
        came = unplanned_arrival(campaign) if campaign.ship_hex == hex_ else None
    here = in_system(campaign, atlas, hex_, came.spot if came else None)
    if here is None:
        return None
    scene = SystemScene(here.world, here.system)
    if came is None and (campaign.transit or campaign.ship_hex != hex_):
        return scene
    is_by_rock = here.spot.site is Site.ROCK
    scene = replace(scene, ship=here.spot.point_in(here.system), is_by_rock=is_by_rock)
    if not here.spot.is_at_mainworld:
        scene = replace(scene, bound_for=MAINWORLD, times=_times(here) if campaign.ship else ())
        is_there = campaign.ship and (campaign.ship_hex, campaign.ship.spot) == (hex_, here.spot)
        if is_there and not (campaign.transit or here.is_towed):
            scene = replace(scene, power_minutes=power_for_flight(campaign))
    if came is None:
        return scene
    jump_point = here.system.jump_point()
    if came.intended == hex_:
        return replace(scene, actual=scene.ship, intended=jump_point)
    return replace(scene, actual=scene.ship, origin=jump_point if came.origin == hex_ else None)


def unplanned_arrival(campaign: Campaign) -> Result | None:
    """The last jump, if it left the ship in the wrong part of a system and it is still there."""
    ship = campaign.ship
    if ship is None or campaign.transit:
        return None
    if not campaign.counts_fuel_and_flights:
        # The ship has no place of its own, so it is there until anything else happens.
        entries = campaign.log[-1:]
    elif ship.spot.is_at_mainworld:
        return None
    else:
        entries = campaign.log
    came = next((at.jump for at in reversed(entries) if at.jump and is_aboard(campaign, at)), None)
    if came is None or came.actual != ship.position or not came_out_wrong(came):
        return None
    return came if came.spot == ship.spot or not campaign.counts_fuel_and_flights else None


def is_told_in_system(came: Result) -> bool:
    """The system shows what went wrong, where the hexes would not."""
    return came_out_wrong(came) is not None and not came.is_off_course


def known_changes(campaign: Campaign) -> Mapping[Hex, SystemChanges]:
    """Names and orbits are there for anyone to see. Notes and hidden worlds are not."""
    return {
        hex_: SystemChanges({id_: replace(each, note="") for id_, each in changes.bodies.items()})
        for hex_, changes in campaign.systems.items()
        if hex_ not in campaign.hidden
    }


def _times(here: InSystem) -> tuple[tuple[str, int], ...]:
    places = destinations(here, None)
    return tuple((to.body, to.minutes) for to in places if to.body and to.minutes)
