"""Whether the crew's ship needs the referee's attention where it lies."""

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.flights import power_for_flight
from misjump.campaign.edits.refuelling import fuel_run, why_no_fuel
from misjump.campaign.flights import away_from_port
from misjump.campaign.log import Transit
from misjump.campaign.plotting import can_jump
from misjump.campaign.voyage import entry_to_here, where_astray
from misjump.prep.expedition import Expedition, before_finding, expedition_of
from misjump.prep.fuel_finder import FuelFinder
from misjump.rules.calendar import Date
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.star_system import MAINWORLD

_OUT_OF_ANY_REACH = Hex(10**6, 0)


def is_stranded(campaign: Campaign, atlas: Atlas, rules: Ruleset) -> bool:
    """It can reach no fuel that the crew knows of, in this hex or by jumping."""
    expedition, here = expedition_of(campaign, atlas, rules), campaign.ship_hex
    if expedition is None or here is None:
        return False
    can_leave = can_jump(expedition.ship, rules)
    if not can_leave and _is_adrift_in_system(campaign, atlas):
        return True
    is_astray, efforts = where_astray(campaign), campaign.survival.efforts
    if can_leave and not is_astray:
        return False
    if is_astray or (efforts and efforts.find):
        # A find is no way out until it is loaded, and then only if that reaches other fuel.
        expedition = before_finding(expedition, here)
    return FuelFinder(expedition).is_stranded(here, _OUT_OF_ANY_REACH)


def is_dead_end(expedition: Expedition, hex_: Hex) -> bool:
    """A ship that has jumped there on purpose, and is as given, can reach no fuel."""
    if can_jump(expedition.ship, expedition.rules):
        return False
    return FuelFinder(expedition).is_stranded(hex_, _OUT_OF_ANY_REACH)


def stranded_since(campaign: Campaign) -> Date | None:
    """The emergence, if a jump has left the ship here."""
    entry = entry_to_here(campaign)
    return Transit(entry).emerges if entry else None


def must_skim(campaign: Campaign, atlas: Atlas) -> bool:
    """Its power would not last to the mainworld, but does to a gas giant that it can skim."""
    here, ship = away_from_port(campaign, atlas), campaign.ship
    if not (here and ship and here.own_thrust) or why_no_fuel(atlas, ship, FuelSource.SKIMMED):
        return False
    run = fuel_run(campaign, atlas, FuelSource.SKIMMED)
    reaches_giant = run is None or _lasts(campaign, run.minutes)
    return reaches_giant and not _lasts(campaign, here.minutes_to(here.spot_at(MAINWORLD)))


def _is_adrift_in_system(campaign: Campaign, atlas: Atlas) -> bool:
    here = away_from_port(campaign, atlas)
    if here is None or here.is_towed or must_skim(campaign, atlas):
        return False
    return not _lasts(campaign, here.minutes_to(here.spot_at(MAINWORLD)))


def _lasts(campaign: Campaign, flight_minutes: int | None) -> bool:
    return flight_minutes is not None and flight_minutes <= power_for_flight(campaign)
