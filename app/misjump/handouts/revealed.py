"""A logged jump as the crew saw it end."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.campaign.knowledge import Knowledge, crew_knowledge
from misjump.campaign.log import LogEntry


def knowledge_after(campaign: Campaign, atlas: Atlas, entry: LogEntry) -> Knowledge:
    """``entry`` must be from the log, which a jump joins only once all of it is revealed."""
    told = replace(entry, ship="", name="" if _names_hidden(campaign, atlas, entry) else entry.name)
    then = Campaign("", entry.date, hidden=campaign.hidden, log=(told,))
    return crew_knowledge(then, atlas, None)


def _names_hidden(campaign: Campaign, atlas: Atlas, entry: LogEntry) -> bool:
    """A misjump may be named after its landing, which may since have been hidden."""
    landing = entry.jump.actual if entry.jump else None
    world = atlas.world_at(landing) if landing and landing in campaign.hidden else None
    return bool(world and world.name and world.name.casefold() in entry.name.casefold())
