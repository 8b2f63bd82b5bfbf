"""The demo campaign after a fight."""

from dataclasses import replace

from misjump.campaign.demo import demo_campaign
from misjump.rules.character import PHYSICAL
from misjump.rules.ship import Damage

DEMO = demo_campaign()


def battered(wounds=None, **damage):
    """``wounds`` gives, by name, the points of STR, DEX and END that are lost."""
    lost = {
        name: {each: n for each, n in zip(PHYSICAL, points, strict=True) if n}
        for name, points in (wounds or {}).items()
    }
    crew = tuple(replace(each, wounds=lost.get(each.name, {})) for each in DEMO.crew)
    return replace(DEMO, crew=crew).with_ship(replace(DEMO.ship, damage=Damage(**damage)))
