"""Plays an encounter many times over, to show beforehand how it is likely to go."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from misjump.rules.character import Character
from misjump.rules.combat.aftermath import Result, crew_after, results
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.board import ships
from misjump.rules.combat.policy import POLICY
from misjump.rules.combat.unattended import played_out
from misjump.rules.combat.vessel import Status

USUAL_RUNS = 1000


class Casualties(NamedTuple):
    """In how many battles a character ended so. No battle is counted twice."""

    wounded: int
    """Or irradiated."""
    unconscious: int
    dead: int
    """Of wounds."""
    lost_with_ship: int
    """Alive until the ship was destroyed."""


@dataclass(frozen=True)
class Trials:
    runs: int
    """Fewer than were asked for if they were cancelled."""
    results: Mapping[str, Mapping[Result, int]]
    """By side, the players' first. Each has win, flee, die and draw."""
    lengths: Mapping[int, int]
    """How many battles lasted each number of turns, the shortest first."""
    casualties: Mapping[str, Casualties]
    """By name, for the players' crew."""
    policy: str = POLICY

    @property
    def mean_turns(self) -> float:
        return sum(turns * count for turns, count in self.lengths.items()) / max(1, self.runs)


def run_trials(
    battle: Battle,
    runs: int = USUAL_RUNS,
    seed: int = 0,
    progress: Callable[[int], bool] = lambda done: True,
) -> Trials:
    """Play on from ``battle``, which is usually just started, so many times.

    ``progress`` hears how many are done after each, and returns False to stop there.
    """
    rng = Random(seed)
    crew = [hand.character for hand in battle.state.ours.crew.values()]
    outcomes: dict[str, Counter[Result]] = {ship.side: Counter() for ship in ships(battle)}
    lengths: Counter[int] = Counter()
    fates: dict[str, Counter[str]] = {character.name: Counter() for character in crew}
    for done in range(1, runs + 1):
        ended = played_out(battle, rng)
        for side, result in results(ended).items():
            outcomes[side][result] += 1
        lengths[ended.turn] += 1
        is_destroyed = ended.state.ours.status is Status.DESTROYED
        for before, after in zip(crew, crew_after(ended, crew), strict=True):
            fates[before.name][_fate(before, after, is_destroyed)] += 1
        if not progress(done):
            break
    return Trials(
        lengths.total(),
        {
            side: {each: count[each] for each in Result if each is not Result.YIELD or count[each]}
            for side, count in outcomes.items()
        },
        dict(sorted(lengths.items())),
        {name: Casualties(*(n[fate] for fate in Casualties._fields)) for name, n in fates.items()},
    )


def _fate(before: Character, after: Character, is_destroyed: bool) -> str:
    """A field of Casualties, or nothing."""
    if after.is_dead:
        return "dead"
    if is_destroyed:
        return "lost_with_ship"
    if after.is_down:
        return "unconscious"
    is_worse = sum(after.wounds.values()) > sum(before.wounds.values()) or after.rads > before.rads
    return "wounded" if is_worse else ""
