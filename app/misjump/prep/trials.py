"""Plays an encounter many times over, to show beforehand how it is likely to go."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from fractions import Fraction
from itertools import accumulate, islice
from operator import add
from random import Random
from typing import NamedTuple

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.battle_roles import roles_for_battle
from misjump.errors import BadInputError
from misjump.frozen import frozen
from misjump.rules.character import Character
from misjump.rules.combat.aftermath import Result, crew_after, results, ship_after
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import PLAYERS, Encounter
from misjump.rules.combat.goals import wants
from misjump.rules.combat.intent import Goal
from misjump.rules.combat.play import start_battle
from misjump.rules.combat.policy import POLICY
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.combat.state import Ending
from misjump.rules.combat.unattended import played_out
from misjump.rules.combat.vessel import Status
from misjump.rules.words import rounded_percent, whole_percents

USUAL_RUNS = 1000
SEEDS = 1_000_000
"""A seed that is chosen for the user is below this, and so short enough to type."""
SHIP_FATES = ("fighting", "surrendered", "escaped", "jumped", "disabled", "destroyed")
FATES = ("Wounded", "Unconscious", "Dead", "Lost with the ship")
"""What the fields of Casualties are called."""
_LEAVINGS = ("destroyed", "disabled", "surrendered", "escaped", "jumped")
ENDINGS = (*_LEAVINGS, "drawn")
"""How the last ship to leave a fight left it. One that is boarded counts as surrendered."""
SHIP_FATES = ("fighting", *_LEAVINGS)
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


class Cost(NamedTuple):
    """What battles cost the players, summed over them."""

    battles: int = 0
    hull: int = 0
    structure: int = 0
    hits: int = 0
    """On systems and mounts."""
    hurt: int = 0
    """People wounded, irradiated or killed."""
    with_a_death: int = 0
    """Battles."""

    def plus(self, other: "Cost") -> "Cost":
        return Cost(*map(add, self, other))


@frozen
class Trials:
    runs: int
    results: Mapping[str, Mapping[Result, int]]
    """By side, the players' first."""
    lengths: Mapping[int, int]
    """How many battles lasted each number of turns, the shortest first."""
    casualties: Mapping[str, Casualties]
    """By name, for the players' crew."""
    endings: Mapping[str, int] = field(default_factory=dict)
    """By each of ENDINGS."""
    ships: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """By name, the players' first: how often she ended as each of SHIP_FATES."""
    cost_of_wins: Cost = field(default_factory=Cost)
    deadly: int = 0
    """How many battles killed someone of the crew."""
    success: Result = Result.WIN
    """Fleeing counts with winning for players who only want to get away."""
    policy: str = POLICY

    @property
    def mean_turns(self) -> float:
        return sum(turns * count for turns, count in self.lengths.items()) / max(1, self.runs)

    @property
    def successes(self) -> int:
        return sum(self.results[PLAYERS][each] for each in {Result.WIN, self.success})

    @property
    def odds(self) -> float:
        """That the players come out ahead, with a draw as half. A fair fight has 0.5."""
        return (self.successes + self.results[PLAYERS][Result.DRAW] / 2) / self.runs

    def share(self, count: int) -> str:
        """In whole per cent, since trials cannot tell finer. Only none is 0%, and only all 100%."""
        words = rounded_percent(Fraction(count, self.runs))
        return words.replace("under ", "<").replace("over ", ">")

    def shares(self, counts: Sequence[int]) -> list[str]:
        """Of counts that cover every battle, so that they add up to 100."""
        wholes = zip(counts, whole_percents(counts), strict=True)
        return [f"{whole}%" if 0 < whole < 100 else self._extreme(n, whole) for n, whole in wholes]

    def _extreme(self, count: int, whole: int) -> str:
        return f"{whole}%" if count in (0, self.runs) else ">99%" if whole else "<1%"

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
    roles = roles_for_battle(rules, campaign)
    fight = start_battle(rules, encounter, campaign.ship, campaign.crew, roles).state.copy()
    fight.ours.intent = encounter.players_intent
    return Battle(fight)


def run_trials(battle: Battle, runs: int, seed: int) -> Trials:
    return next(islice(running_totals(battle, seed), runs - 1, None))


def running_totals(battle: Battle, seed: int) -> Iterator[Trials]:
    """Plays on from ``battle`` again and again, giving the totals after each time."""
    rng = Random(seed)
    crew = [hand.character for hand in battle.state.ours.crew.values()]
    vessels = battle.state.vessels
    outcomes: dict[str, Counter[Result]] = {each.side: Counter() for each in vessels.values()}
    ships: dict[str, Counter[str]] = {name: Counter() for name in vessels}
    fates: dict[str, Counter[str]] = {character.name: Counter() for character in crew}
    lengths, endings = Counter[int](), Counter[str]()
    success = Result.FLEE if wants(battle.state.ours, Goal.GET_AWAY) else Result.WIN
    cost, deadly = Cost(), 0
    while True:
        ended = played_out(battle, rng)
        fight, by_side = ended.state, results(ended)
        for side, result in by_side.items():
            outcomes[side][result] += 1
        for name, vessel in fight.vessels.items():
            ships[name][_leaving(vessel.status)] += 1
        lengths[ended.turn] += 1
        last = None if fight.ending is Ending.DRAWN else fight.last_out
        endings[_leaving(last) if last else "drawn"] += 1
        is_destroyed = fight.ours.status is Status.DESTROYED
        crew_fates = [
            _fate(*each, is_destroyed) for each in zip(crew, crew_after(ended, crew), strict=True)
        ]
        for character, fate in zip(crew, crew_fates, strict=True):
            fates[character.name][fate] += 1
        deadly += is_destroyed or "dead" in crew_fates
        if by_side[PLAYERS] in (Result.WIN, success):
            cost = cost.plus(_cost(ended, crew_fates))
        yield Trials(
            lengths.total(),
            {side: {each: n[each] for each in Result} for side, n in outcomes.items()},
            dict(sorted(lengths.items())),
            {
                who: Casualties(*(n[fate] for fate in Casualties._fields))
                for who, n in fates.items()
            },
            {each: endings[each] for each in ENDINGS},
            {name: {each: n[each] for each in SHIP_FATES} for name, n in ships.items()},
            cost,
            deadly,
            success,
        )


def _leaving(status: Status) -> str:
    return (Status.SURRENDERED if status is Status.BOARDED else status).value


def _cost(ended: Battle, crew_fates: list[str]) -> Cost:
    was, now = ended.state.ours.ship.damage, ship_after(ended).damage
    return Cost(
        battles=1,
        hull=max(0, now.hull - was.hull),
        structure=max(0, now.structure - was.structure),
        hits=sum(max(0, count - was.hits.get(part, 0)) for part, count in now.hits.items()),
        hurt=sum(map(bool, crew_fates)),
        with_a_death="dead" in crew_fates,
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
