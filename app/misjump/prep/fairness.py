"""Finds the one change that brings an encounter nearest to even odds, by playing each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.ships import free_name
from misjump.prep.trials import Trials, opening, running_totals
from misjump.rules.character import Character, skill_key
from misjump.rules.combat.encounter import PLAYERS, Encounter, OtherShip
from misjump.rules.combat.intent import BreakingPoint
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.words import counted

_NEAR_EVEN = 0.1
_WORTH_CHANGING = 0.05
_ROUNDS = ((12, 16), (4, 40), (2, 90), (1, 200))
"""How many changes are still in, and how many more battles each then gets."""
_MOST = 99
_Change = tuple[str, Encounter]


class Suggestion(NamedTuple):
    words: str
    encounter: Encounter
    odds: float
    """As ``Trials.odds``."""

    @property
    def is_enough(self) -> bool:
        """With a margin, since it was tried in few battles."""
        return abs(self.odds - 0.5) <= _NEAR_EVEN / 2


@dataclass
class _Candidate:
    change: _Change
    totals: Iterator[Trials]
    odds: float = 0.0
    draws: float = 0.0

    @property
    def unfairness(self) -> float:
        """A stalemate has even odds too, but is no improvement."""
        return abs(self.odds - 0.5) + self.draws / 2


def is_fair(trials: Trials) -> bool:
    return abs(trials.odds - 0.5) <= _NEAR_EVEN


def fairer(
    rules: CombatRules, campaign: Campaign, encounter: Encounter, tried: Trials, seed: int
) -> Iterator[Suggestion | None]:
    """Yields None after each battle, so that it can be sliced, and last the change or None."""
    yield None
    if is_fair(tried):
        return
    changes = _changes(campaign, encounter, harder=tried.odds > 0.5)
    left = []
    for change in islice(changes, _ROUNDS[0][0]):
        left.append(_Candidate(change, running_totals(opening(rules, campaign, change[1]), seed)))
        yield None
    for most, battles in _ROUNDS:
        left = left[:most]
        for candidate in left:
            for trials in islice(candidate.totals, battles):
                candidate.odds, candidate.draws = trials.odds, trials.endings["drawn"] / trials.runs
                yield None
        left.sort(key=lambda candidate: candidate.unfairness)
    if left and left[0].unfairness <= abs(tried.odds - 0.5) - _WORTH_CHANGING:
        yield Suggestion(*left[0].change, left[0].odds)


def _changes(campaign: Campaign, encounter: Encounter, harder: bool) -> Iterator[_Change]:
    """A few for each ship in turn, the largest first, since only so many are tried."""
    foes = sorted((s for s in encounter.ships if s.side != PLAYERS), key=lambda s: -s.ship.tons)
    allies = [each for each in encounter.ships if each.side == PLAYERS]
    if harder:
        yield from (_without(encounter, ally) for ally in allies[:2])
        yield from (_twice(campaign, encounter, foe) for foe in foes[:2])
    else:
        yield from (_without(encounter, foe) for foe in foes[: 3 * (len(foes) > 1)])
        if foes[2:]:
            yield f"Leave out every enemy but {foes[0].name}", _without(encounter, *foes[1:])[1]
        yield from (_twice(campaign, encounter, ally) for ally in allies[:1])
    refits = [
        [(words, _with(encounter, foe, new)) for words, new in _refits(foe, harder) if new != foe]
        for foe in foes[:2]
    ]
    yield from filter(None, chain.from_iterable(zip_longest(*refits)))


def _refits(foe: OtherShip, harder: bool) -> Iterator[tuple[str, OtherShip]]:
    ship, name, way = foe.ship, foe.name, 1 if harder else -1
    armours = dict.fromkeys(max(0, min(_MOST, ship.armour + way * n)) for n in (2, 4, 1, 6, 3))
    plating = [
        (f"Give {name} armour {armour}", replace(foe, ship=replace(ship, armour=armour)))
        for armour in armours
    ]
    gunnery = [_retrained(foe, way * levels) for levels in (2, 1, 4)]
    yield from (plating[0], gunnery[0], *plating[1:2])
    if foe.intent and harder:
        stubborn = replace(foe.intent, runs=BreakingPoint.NEVER, yields=BreakingPoint.NEVER)
        yield f"Let {name} fight to the end", replace(foe, intent=stubborn)
    elif foe.intent:
        for point in (BreakingPoint.HALF_HULL, BreakingPoint.DAMAGED):
            timid = replace(foe.intent, runs=point)
            yield f"Let {name} run {point.words}", replace(foe, intent=timid)
    if not harder:
        yield from _disarmed(foe)
    yield from (*plating[2:], *gunnery[1:])


def _retrained(foe: OtherShip, levels: int) -> tuple[str, OtherShip]:
    if foe.brief:
        gunner = max(-3, min(_MOST, foe.brief.gunner + levels))
        better = replace(foe, brief=replace(foe.brief, gunner=gunner))
        return f"Give {foe.name} Gunner skill {gunner}".replace(" -", " −"), better

    def taught(one: Character) -> Character:
        skills = (
            skill._replace(level=max(0, min(_MOST, skill.level + levels)))
            if skill_key(skill.name) == skill_key("Gunner")
            else skill
            for skill in one.skills
        )
        return replace(one, skills=tuple(skills))

    words = f"{'Raise' if levels > 0 else 'Lower'} {foe.name}'s Gunner skills"
    crew = tuple(map(taught, foe.crew))
    return f"{words} by {counted(abs(levels), 'level')}", replace(foe, crew=crew)


def _disarmed(foe: OtherShip) -> Iterator[tuple[str, OtherShip]]:
    """The mounts stay, empty, since the crew's posts and the guns' shares name them."""
    armed = [mount for mount in foe.ship.mounts if mount.weapons]
    for count in dict.fromkeys(
        n for n in (1, len(armed) // 2, len(armed) - 1) if 0 < n < len(armed)
    ):
        mounts = (replace(m, weapons=()) if m in armed[-count:] else m for m in foe.ship.mounts)
        which = armed[-1].name if count == 1 else f"last {count} mounts"
        ship = replace(foe.ship, mounts=tuple(mounts))
        yield f"Disarm {foe.name}'s {which}", replace(foe, ship=ship)


def _with(encounter: Encounter, old: OtherShip, new: OtherShip) -> Encounter:
    return replace(encounter, ships=tuple(new if s is old else s for s in encounter.ships))


def _without(encounter: Encounter, *gone: OtherShip) -> _Change:
    names = {each.name for each in gone}
    ships = tuple(each for each in encounter.ships if each.name not in names)
    ranges = {pair: band for pair, band in encounter.ranges.items() if names.isdisjoint(pair)}
    return f"Leave out {gone[0].name}", replace(encounter, ships=ships, ranges=ranges)


def _twice(campaign: Campaign, encounter: Encounter, other: OtherShip) -> _Change:
    name = free_name(other.name, [campaign.aboard, *(each.name for each in encounter.ships)])
    twin = replace(other, ship=replace(other.ship, name=name))
    return f"Add a second {other.name}", replace(encounter, ships=(*encounter.ships, twin))
