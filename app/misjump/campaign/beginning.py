"""Makes a new campaign, ready to play."""

from collections.abc import Sequence
from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.battle_roles import best_roles
from misjump.campaign.edits.crew import enrol
from misjump.campaign.edits.ships import add_ship
from misjump.campaign.edits.stations import best_crew
from misjump.campaign.flights import mainworld_spot
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.character import Character
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from misjump.rules.spot import IN_PORT

STOCK_CREW = """\
Imre 687A97 Astrogation-2, Electronics (sensors)-1
Sunniva 7A7876 Pilot (spacecraft)-2, Leadership-1
Okoro 878995 Engineer (J-drive)-2, Mechanic-1
Dace 998665 Gunner (turret)-1, Medic-1"""
"""For a referee who has pasted none, in the form that they would paste."""


def with_ship_and_crew(campaign: Campaign, ship: Ship, crew: Sequence[Character]) -> Campaign:
    """The ship has just been maintained, and everyone is at their best station and battle role."""
    ship = replace(ship, maintained=campaign.date)
    campaign = replace(campaign, counts_fuel_and_flights=True)
    campaign = enrol(add_ship(campaign, ship).campaign, crew).campaign
    campaign = best_crew(campaign, campaign.rules.load()).campaign
    return replace(campaign, battle_roles=best_roles(load_combat_rules(), ship, campaign.crew))


def with_party(
    campaign: Campaign, party: Campaign, ship: Ship, home: Hex | None, atlas: Atlas
) -> Campaign:
    """With the party's crew aboard ``ship``, their other ships beside it, and their encounters."""
    spot = mainworld_spot(atlas.world_at(home)) if home else IN_PORT
    beside = tuple(
        replace(each, position=home, spot=spot, maintained=campaign.date)
        for each in party.ships
        if each is not party.ship and each.name.casefold() != ship.name.casefold()
    )
    campaign = replace(campaign, ships=beside, encounters=party.encounters)
    return with_ship_and_crew(campaign, replace(ship, position=home, spot=spot), party.crew)


def duties(campaign: Campaign, name: str) -> list[str]:
    """Their jump stations, then their battle roles, each named once."""
    stations = (station for station, who in campaign.stations.items() if who == name)
    roles = (post.role for post in campaign.battle_roles.get(name, ()))
    return list(dict.fromkeys(str(each).capitalize() for each in (*stations, *roles)))
