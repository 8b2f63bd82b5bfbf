"""Lets a referee's own characters take over from the stock crew that a campaign began with."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache

from misjump.campaign.beginning import STOCK_CREW
from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.battle_roles import best_roles
from misjump.campaign.edits.crew import remove_character
from misjump.campaign.edits.stations import best_crew
from misjump.campaign.sheets.blocks import read_lines
from misjump.campaign.sheets.sheet import recruit
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.character import Character
from misjump.rules.jump.ruleset import Ruleset


def stock_crew_in(campaign: Campaign) -> list[str]:
    """Those whom nobody has made their own. Nobody is replaced during a battle."""
    crew = () if campaign.battle else campaign.crew
    return [one.name for one in crew if replace(one, colour="", wounds={}) in stock_characters()]


def without_stock_crew(campaign: Campaign, names: Collection[str], rules: Ruleset) -> Campaign:
    """The posts that they leave go to the best of the others."""
    for name in names:
        campaign = remove_character(campaign, name).campaign
    stations = {**best_crew(campaign, rules).campaign.stations, **campaign.stations}
    roles = dict(campaign.battle_roles)
    if campaign.ship:
        held = {post for posts in roles.values() for post in posts}
        free = [one for one in campaign.crew if not roles.get(one.name)]
        best = best_roles(load_combat_rules(), campaign.ship, free)
        roles |= {name: posts for name, posts in best.items() if held.isdisjoint(posts)}
    return replace(campaign, stations=stations, battle_roles=roles)


@cache
def stock_characters() -> list[Character]:
    return [recruit(Campaign(""), sheet).character for sheet in read_lines(STOCK_CREW).sheets]
