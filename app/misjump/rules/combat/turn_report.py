"""The last turn's report, briefly enough to read out."""

from collections.abc import Iterable
from typing import NamedTuple

from misjump.rules.combat.battle import Battle
from misjump.rules.combat.events import Event, Happened
from misjump.rules.combat.news import Item, Tone, TurnNews, Weighed
from misjump.rules.combat.state import Phase

_SEEN_FROM_OUTSIDE = (
    *(Happened.FIRED, Happened.LAUNCHED, Happened.MISSILE, Happened.SHOT_DOWN),
    *(Happened.STRUCK, Happened.JOINED, Happened.LEFT),
)
_MOST_ITEMS, _MOST_FOR_PLAYERS, _PLACES_FOR_GOOD = 6, 4, 2


class TurnReport(NamedTuple):
    turn: int
    title: str
    items: tuple[Item, ...]

    @property
    def worst(self) -> Item:
        """Without its detail, for the line above the question."""
        return self.items[0]._replace(detail="")

    @property
    def in_brief(self) -> "TurnReport":
        """The worst, and the best of the rest."""
        worst, *rest = self.items
        rest.sort(key=lambda item: item.tone is not Tone.GOOD)
        return self._replace(items=(worst, *rest[:1]))


def events_known(battle: Battle) -> tuple[Event, ...]:
    """To the crew: all that befell their own ship, and what can be seen of another from outside."""
    ours = battle.state.ours.name
    return tuple(
        each if each.ship == ours else each._replace(who="")
        for each in battle.state.events
        if each.ship == ours or each.kind in _SEEN_FROM_OUTSIDE
    )


def turn_report(battle: Battle, for_players: bool = False) -> TurnReport | None:
    """Of the last turn whose damage is done, the worst first. None before there is one."""
    turn = battle.turn - (battle.phase is not Phase.END and not battle.ending)
    if turn < 1:
        return None
    known = events_known(battle) if for_players else battle.state.events
    weighed = TurnNews(battle.state, known, turn).items()
    kept = _kept(weighed, _MOST_FOR_PLAYERS if for_players else _MOST_ITEMS)
    title = "This turn" if turn == battle.turn and not battle.ending else "Last turn"
    return TurnReport(turn, title, tuple(kept) or (Item("Nothing to report"),))


def _kept(weighed: Iterable[Weighed], most: int) -> list[Item]:
    """The heaviest, but with places for the crew's successes. A short report has one place more
    for harm that would be left out."""
    heaviest = [item for _, item in sorted(weighed, key=lambda each: -each[0])]
    good = [item for item in heaviest if item.tone is Tone.GOOD][:_PLACES_FOR_GOOD]
    others = [item for item in heaviest if item not in good][: most - len(good)]
    kept = [item for item in heaviest if item in good or item in others]
    if len(kept) < _MOST_ITEMS:
        kept += [item for item in heaviest if item.tone is Tone.BAD and item not in kept][:1]
    return sorted(kept, key=lambda item: item.tone is not Tone.BAD)
