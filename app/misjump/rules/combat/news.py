"""What has changed between two moments of a battle, briefly enough to read out."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from misjump.rules.combat import health
from misjump.rules.combat.battle import Battle, pending
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.overview import Volley, volleys
from misjump.rules.combat.rooms import the
from misjump.rules.combat.state import Phase
from misjump.rules.combat.vessel import Hand, Vessel
from misjump.rules.words import counted

_MOST_OWN_LINES = 3
_ROLL = re.compile(r"(.*: \S+ (?:on \d+D\d+|by the referee).*?\.) (.+)")


class Tone(Enum):
    """As the players would feel it."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Item(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


class Told(NamedTuple):
    working: str
    verdict: str = ""


class News(NamedTuple):
    answer: tuple[Told, ...]
    """The log's lines on what the table itself just did."""
    volleys: tuple[Volley, ...]
    changes: tuple[Item, ...]


def news(moments: Sequence[Battle]) -> News:
    """From the battle after each answer so far, the present last.

    Wounds interrupt the damage step with rolls, so its news builds up until the step is over.
    """
    *past, now = moments
    if not past:
        return News((), volleys(now), ())
    since = next((each for each in reversed(past) if each.phase is not Phase.DAMAGE), past[0])
    seen = volleys(since)
    changes = (*_missiles(since, now), *_ranges(since, now), *_ships(since, now))
    said = {item.text for item in changes}
    return News(
        tuple(told for told in _own_lines(past[-1], now) if told.working not in said),
        tuple(volley for volley in volleys(now) if volley not in seen),
        changes,
    )


def _own_lines(before: Battle, after: Battle) -> tuple[Told, ...]:
    ask, told = pending(before), []
    for place, line in enumerate(after.state.log[len(before.state.log) :]):
        roll = _ROLL.fullmatch(line.text)
        if not place or (roll and ask and ask.who and line.text.startswith(ask.who)):
            told.append(Told(*roll.groups()) if roll else Told(line.text))
    return tuple(told[:_MOST_OWN_LINES])


def _missiles(before: Battle, after: Battle) -> Iterator[Item]:
    """The players' own, which arrive with nobody asked."""
    ours = after.state.ours.name
    seen = [report for report in before.state.reports if report.ship == ours]
    mounts = tuple(f"{mount.name} at " for mount in after.state.ours.ship.mounts)
    for report in after.state.reports:
        if report in seen:
            seen.remove(report)
        elif report.ship == ours and not report.text.startswith(mounts):
            yield Item(f"{report.text}.")


def _ranges(before: Battle, after: Battle) -> Iterator[Item]:
    for (one, other), gap in after.state.gaps.items():
        if gap.band is not before.state.band(one, other):
            now = f"are at {gap.band.title()} range" if gap.band else "have lost each other"
            yield Item(f"{one} and {other} {now}.")


def _ships(before: Battle, after: Battle) -> Iterator[Item]:
    for name, now in after.state.vessels.items():
        was = before.state.vessels[name]
        harm, help_ = (Tone.BAD, Tone.GOOD) if now.side == PLAYERS else (Tone.GOOD, Tone.PLAIN)
        if damage := list(_damage(was, now)):
            yield Item(f"{name}: {'; '.join(damage)}.", harm)
        if mended := [the(part) for part, n in was.hits.items() if now.hits.get(part, 0) < n]:
            yield Item(f"{name}: one hit mended on {', '.join(mended)}.", help_)
        for who, hand in now.crew.items():
            if change := _person(was.crew[who], hand):
                is_better = _soundness(hand) > _soundness(was.crew[who])
                yield Item(f"{who} {change}.", help_ if is_better else harm)
        if now.status is not was.status:
            yield Item(
                f"{name} is out of the fight: {now.status}."
                if was.fights
                else f"{name}: {now.status}.",
                Tone.PLAIN if now.structure else harm,
            )


def _damage(was: Vessel, now: Vessel) -> Iterator[str]:
    layers = {
        "armour": (was.armour, now.armour),
        "hull": (was.hull, now.hull),
        "structure": (was.structure, now.structure),
    }
    yield from (f"{name} {old} → {new}" for name, (old, new) in layers.items() if new < old)
    for part, hits in now.hits.items():
        if hits > was.hits.get(part, 0):
            yield f"{counted(hits, 'hit')} on {the(part)}"
    if now.half_hit and not was.half_hit:
        yield "half a hit on the M-drive"
    if now.fuel_leak > was.fuel_leak:
        yield f"leaking {counted(now.fuel_leak, 'ton')} an hour"
    if now.cargo_lost > was.cargo_lost:
        yield f"{now.cargo_lost}% of the cargo lost"
    if now.brief and was.brief and now.brief.first < was.brief.first:
        yield f"crew lost, now {now.brief.pools}"


def _soundness(hand: Hand) -> tuple[int, int, bool]:
    return -sum(hand.character.wounds.values()), -hand.character.rads, not hand.unconscious


def _person(was: Hand, now: Hand) -> str:
    if _soundness(was) == _soundness(now):
        return ""
    character = now.character
    if character.is_dead:
        return "is dead"
    if now.unconscious != was.unconscious:
        state = "is unconscious" if now.unconscious else "is awake"
    else:
        state = "is better" if _soundness(now) > _soundness(was) else "is hurt"
    rads = f", {character.rads} rads" if character.rads != was.character.rads else ""
    return f"{state}: {health.condition(character)}{rads}"
