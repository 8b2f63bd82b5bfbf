"""A logged jump as the crew saw it end."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign
from misjump.campaign.knowledge import Knowledge, crew_knowledge
from misjump.campaign.log import LogEntry


def knowledge_after(campaign: Campaign, atlas: Atlas, entry: LogEntry) -> Knowledge:
    """``entry`` must be from the log, which a jump joins only once all of it is revealed."""
    then = Campaign("", entry.date, hidden=campaign.hidden, log=(replace(entry, ship=""),))
    return crew_knowledge(then, atlas, None)
