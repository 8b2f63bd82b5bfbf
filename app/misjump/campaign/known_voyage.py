"""A voyage as the crew knows it: from the day that it sets out, and as far as their charts go."""

from itertools import takewhile
from typing import NamedTuple

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import short_place_name
from misjump.campaign.campaign import Campaign
from misjump.rules.hexes import Hex
from misjump.rules.words import counted


class KnownVoyage(NamedTuple):
    end: str
    legs_done: int
    here: Hex
    """The last stop that it has come to."""
    ahead: tuple[Hex, ...]
    """Up to the first stop that is not a world on their charts."""
    legs: int | None
    """In all, if they can see the whole way."""

    @property
    def progress(self) -> str:
        if self.legs is None:
            return f"{counted(self.legs_done, 'leg')} done"
        return f"{self.legs_done} of {counted(self.legs, 'leg')}"


def known_voyage(campaign: Campaign, charts: Atlas) -> KnownVoyage | None:
    """None too for one that ends where their charts show no world."""
    draft = campaign.plans.voyage_at(campaign.ship_hex)
    progress = draft.under_way
    if not (progress and progress.behind and draft.end and charts.world_at(draft.end)):
        return None
    ahead = tuple(takewhile(charts.world_at, progress.ahead))
    legs = progress.legs_done + len(ahead) if ahead and ahead == progress.ahead else None
    end = short_place_name(charts, draft.end)
    return KnownVoyage(end, progress.legs_done, progress.behind[-1], ahead, legs)
