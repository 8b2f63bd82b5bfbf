"""A campaign with any number of jumps behind it, each really rolled."""

from dataclasses import replace
from random import Random

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.jumps import make_jump
from misjump.campaign.plotting import campaign_plan
from misjump.rules.hexes import Hex
from misjump.rules.jump.play import Jump
from misjump.rules.jump.unattended import play_on


def played_campaign(jumps):
    """The demo's crew, wandering the starter sector with a ship that is put right at each stop."""
    campaign, atlas, rng = replace(demo_campaign(), log=()), load_atlas().atlas, Random(1105)
    rules, ship, log = campaign.rules.load(), campaign.ship, []
    column, row = 13, 26
    for _ in range(jumps):
        origin = Hex.at((0, 0), column, row)
        column += rng.choice([step for step in (-1, 1) if 1 <= column + step <= 32])
        row = min(40, max(1, row + rng.choice((-1, 0, 1))))
        campaign = campaign.with_ship(replace(ship, position=origin, maintained=campaign.date))
        plan = campaign_plan(campaign, rules, origin, Hex.at((0, 0), column, row))
        jump = play_on(Jump(rules, plan), lambda ask: ask.dice.roll(rng))
        campaign = make_jump(replace(campaign, log=()), atlas, jump).campaign
        log += campaign.log
    return replace(campaign.with_ship(replace(ship, maintained=campaign.date)), log=tuple(log))
