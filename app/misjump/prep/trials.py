"""Plays an encounter many times over, to show beforehand how it is likely to go."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.battle_roles import roles_for_battle
from misjump.errors import BadInputError
from misjump.rules.character import Character
from misjump.rules.combat.aftermath import Result, crew_after, results
from misjump.rules.combat.battle import Battle, start_battle
from misjump.rules.combat.board import ships
from misjump.rules.combat.encounter import PLAYERS, Encounter
from misjump.rules.combat.policy import POLICY
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.combat.unattended import played_out
from misjump.rules.combat.vessel import Status
from misjump.rules.words import counted

USUAL_RUNS = 1000
SEEDS = 1_000_000
"""A seed that is chosen for the user is below this, and so short enough to type."""
FATES = ("Wounded", "Unconscious", "Dead", "Lost with the ship")
"""What the fields of Casualties are called."""
_MOST_SPANS = 12
_SPAN_WIDTHS = (1, 2, 3, 5, 10)
_IN_THE_SPANS = 0.95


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

    @property
    def verdict(self) -> str:
        ours = {result: self.share(count) for result, count in self.results[PLAYERS].items()}
        low, middle, high = map(self.turns_to_end, (0.1, 0.5, 0.9))
        return (
            f"In {self.runs:,} {'battle' if self.runs == 1 else 'battles'} the players win "
            f"{ours[Result.WIN]}, flee {ours[Result.FLEE]}, die {ours[Result.DIE]} and draw "
            f"{ours[Result.DRAW]}. A typical one lasts {counted(middle, 'turn')}"
            + (f", and four in five take {low} to {high}." if low < high else ".")
        )

    def share(self, count: int) -> str:
        """In whole per cent, since trials cannot tell finer. Only none is 0%, and only all 100%."""
        percent = round(100 * count / self.runs)
        if count and not percent:
            return "<1%"
        return ">99%" if percent == 100 and count < self.runs else f"{percent}%"

    def turns_to_end(self, share: float) -> int:
        """The turn by which that share of the battles is over."""
        over = zip(self.lengths, accumulate(self.lengths.values()), strict=True)
        return next(turns for turns, count in over if count >= share * self.runs)

    def spans(self) -> dict[str, int]:
        """The lengths in a few equal spans, such as ``4–6``. The last takes the long tail."""
        first, last = min(self.lengths), self.turns_to_end(_IN_THE_SPANS)
        fitting = (width for width in _SPAN_WIDTHS if (last - first) // width < _MOST_SPANS - 1)
        width = next(fitting, _SPAN_WIDTHS[-1])
        spans = {}
        for low in range(first - max(0, first - 1) % width, last + 1, width):
            high = min(low + width - 1, max(self.lengths))
            title = f"{low}–{high}" if low < high else str(low)
            spans[title] = sum(self.lengths.get(turns, 0) for turns in range(low, high + 1))
        if tail := self.runs - sum(spans.values()):
            spans[f"{high + 1}+"] = tail
        return spans


def opening(rules: CombatRules, campaign: Campaign, encounter: Encounter) -> Battle:
    """The encounter's start, with the ship, the crew and their roles as they stand."""
    if campaign.ship is None:
        raise BadInputError("the crew has no ship to fight in")
    return start_battle(
        rules, encounter, campaign.ship, campaign.crew, roles_for_battle(rules, campaign)
    )


def run_trials(battle: Battle, runs: int, seed: int) -> Trials:
    return next(islice(running_totals(battle, seed), runs - 1, None))


def running_totals(battle: Battle, seed: int) -> Iterator[Trials]:
    """Plays on from ``battle`` again and again, giving the totals after each time."""
    rng = Random(seed)
    crew = [hand.character for hand in battle.state.ours.crew.values()]
    outcomes: dict[str, Counter[Result]] = {ship.side: Counter() for ship in ships(battle)}
    lengths: Counter[int] = Counter()
    fates: dict[str, Counter[str]] = {character.name: Counter() for character in crew}
    while True:
        ended = played_out(battle, rng)
        for side, result in results(ended).items():
            outcomes[side][result] += 1
        lengths[ended.turn] += 1
        is_destroyed = ended.state.ours.status is Status.DESTROYED
        for before, after in zip(crew, crew_after(ended, crew), strict=True):
            fates[before.name][_fate(before, after, is_destroyed)] += 1
        yield Trials(
            lengths.total(),
            {
                side: {each: n[each] for each in Result if each is not Result.YIELD or n[each]}
                for side, n in outcomes.items()
            },
            dict(sorted(lengths.items())),
            {
                who: Casualties(*(n[fate] for fate in Casualties._fields))
                for who, n in fates.items()
            },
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
