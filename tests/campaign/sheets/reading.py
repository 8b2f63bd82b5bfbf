"""What the readers' tests share."""

from pathlib import Path

from misjump.atlas.world import EHEX
from misjump.campaign.campaign import Campaign
from misjump.campaign.sheets.sheet import recruit

INPUTS = Path(__file__).with_name("inputs")


def recruits(source):
    return [recruit(Campaign(""), sheet) for sheet in source.sheets]


def people(source):
    """Each as one line, in which nothing is left to be understood."""
    assert not source.bad_lines
    return [
        f"{one.name} {''.join(EHEX[each] for each in one.characteristics)} "
        f"{', '.join(map(str, one.skills))}".strip()
        for one, _, _ in recruits(source)
    ]
