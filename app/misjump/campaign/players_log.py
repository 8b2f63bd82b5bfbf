"""The log as the players may have it. Whatever words it gets only this, and their atlas."""

import re
from dataclasses import replace
from functools import cached_property

from misjump.atlas.atlas import Atlas
from misjump.atlas.jump_story import course_words
from misjump.campaign.campaign import Campaign
from misjump.campaign.events import Flight
from misjump.campaign.known_atlas import known_atlas
from misjump.campaign.log import LogEntry
from misjump.rules.combat.account import Account
from misjump.rules.jump.result import Result

# The sentences of format 1 that can hold a secret, which no later change to the wording alters.
_OLD_BATTLE = re.compile(r"(?s).*: (?=[^:]* \(\d+ turns?, [^()]*\)\.)")
_OLD_PLACES = (
    re.compile(r"(Took on [^\n]*?) at ([^\n]*?)(?=, (?:for Cr|free))"),
    re.compile(r"(Maintenance done) at ([^\n]*)(?=\.)"),
)
_WITHHELD = "[withheld]"


def seen_jump(came: Result) -> Result:
    """With none of the referee's dice or rulings. Measured on the map, a course that the referee
    chose looks like one that the dice did."""
    is_astray = came.actual not in (None, came.origin, came.intended)
    return replace(came, misdirection=None, decreed=False, placed=is_astray, minutes_to_prepare=0)


class PlayersLog:
    def __init__(self, campaign: Campaign, atlas: Atlas) -> None:
        self._campaign = campaign
        self._referees_atlas = atlas
        self.atlas = known_atlas(atlas, campaign.hidden)

    def entry(self, entry: LogEntry) -> LogEntry:
        """Built afresh from what they may know, so that a field added later stays secret."""
        event = entry.event
        if isinstance(event, Flight) and event.at in self._campaign.hidden:
            event = replace(event, to="", towed=False)
        is_named_for_secret = any(world.search(entry.name) for world in self._hidden_names)
        return LogEntry(
            entry.date,
            entry.text or self._from_old_text(entry),
            name="" if is_named_for_secret else entry.name,
            ship=entry.ship,
            jump=entry.jump and self._without_hidden_flights(seen_jump(entry.jump)),
            event=replace(event, encounter="") if isinstance(event, Account) else event,
        )

    def _without_hidden_flights(self, came: Result) -> Result:
        """A flight would tell them that there is something there to fly to."""
        if came.origin in self._campaign.hidden:
            came = replace(came, minutes_out=0)
        if came.actual is None or self.atlas.world_at(came.actual) is None:
            came = replace(came, spot=None, minutes_in=0, flown_to=None)
        return came

    def _from_old_text(self, entry: LogEntry) -> str:
        """Format 1 kept no place or encounter apart from its sentence, and did not mark which
        sentences were the referee's. So a name stays only where it is known to be safe."""
        text = entry.old_text
        if not text:
            return ""
        if entry.jump:
            text = self._without_hidden_ends(text, entry.jump)
        elif battle := _OLD_BATTLE.match(text):
            text = f"A battle: {text[battle.end() :]}"
        for sentence in _OLD_PLACES:
            text = sentence.sub(lambda at: at[0] if at[2] in self._known_names else at[1], text)
        for secret in (*self._hidden_names, *self._encounter_names):
            text = secret.sub(_WITHHELD, text)
        return text

    def _without_hidden_ends(self, text: str, jump: Result) -> str:
        ends = jump.origin, jump.intended
        if self._campaign.hidden.isdisjoint(ends) or " to " not in text:
            return text
        before, course, after = text.partition(course_words(self._referees_atlas, *ends))
        # If a world has been renamed since, nothing tells where its old name begins or ends.
        if not course or before.rstrip()[-1:].isalnum() or after.lstrip()[:1].isalnum():
            return ""
        return before + course_words(self.atlas, *ends) + after

    @cached_property
    def _hidden_names(self) -> list[re.Pattern[str]]:
        worlds = map(self._referees_atlas.world_at, self._campaign.hidden)
        return [_whole(world.name, re.IGNORECASE) for world in worlds if world and world.name]

    @cached_property
    def _encounter_names(self) -> list[re.Pattern[str]]:
        return [_whole(each.name) for each in self._campaign.encounters]

    @cached_property
    def _known_names(self) -> frozenset[str]:
        sectors = self.atlas.sectors.values()
        return frozenset(world.name for each in sectors for world in each.worlds.values())


def _whole(name: str, flags: int = 0) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", flags)
