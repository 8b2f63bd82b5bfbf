"""The demo campaign, with one thing changed."""

from dataclasses import replace

from misjump.campaign.demo import demo_campaign

DEMO = demo_campaign()


def with_ship(**changes):
    return DEMO.with_ship(replace(DEMO.ship, **changes))


def with_presence(name, presence):
    crew = tuple(replace(c, presence=presence) if c.name == name else c for c in DEMO.crew)
    return replace(DEMO, crew=crew)
