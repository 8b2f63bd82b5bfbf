"""Whether the crew's ship needs the referee's attention where it lies."""

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.campaign.flights import away_from_port
from misjump.campaign.log import Transit
from misjump.campaign.plotting import can_jump
from misjump.campaign.reserves import Reserves
from misjump.prep.expedition import before_finding, expedition_of
from misjump.prep.fuel_finder import FuelFinder
from misjump.prep.last_jump import entry_to_here, where_astray
from misjump.rules.calendar import Date
from misjump.rules.hexes import Hex
from misjump.rules.jump.ruleset import Ruleset
from misjump.rules.star_system import MAINWORLD
from misjump.rules.upkeep import Power

_OUT_OF_ANY_REACH = Hex(10**6, 0)


def is_stranded(campaign: Campaign, atlas: Atlas, rules: Ruleset) -> bool:
    """It can reach no fuel that the crew knows of, in this hex or by jumping."""
    expedition, here = expedition_of(campaign, atlas, rules), campaign.ship_hex
    if expedition is None or here is None:
        return False
    can_leave = can_jump(expedition.ship, rules)
    if not can_leave and _is_adrift_in_system(campaign, atlas):
        return True
    if where_astray(campaign):
        # They did not come for what the referee has put here, and have yet to find it.
        expedition = before_finding(expedition, here)
    elif can_leave:
        return False
    return FuelFinder(expedition).is_stranded(here, _OUT_OF_ANY_REACH)


def stranded_since(campaign: Campaign) -> Date | None:
    """The emergence, if a jump has left the ship here."""
    entry = entry_to_here(campaign)
    return Transit(entry).emerges if entry else None


def _is_adrift_in_system(campaign: Campaign, atlas: Atlas) -> bool:
    here = away_from_port(campaign, atlas)
    if here is None or here.is_towed or campaign.ship is None:
        return False
    minutes = here.minutes_to(here.spot_at(MAINWORLD))
    return minutes is None or minutes > Reserves(campaign, campaign.ship).power_left(Power.NORMAL)
