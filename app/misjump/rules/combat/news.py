"""The words for what happens in a battle, each with how much it matters."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.events import Event, Happened
from misjump.rules.combat.overview import is_running, side_words
from misjump.rules.combat.rooms import kind_of, the
from misjump.rules.combat.ruleset import Layer
from misjump.rules.combat.state import Fight
from misjump.rules.combat.vessel import Status, Vessel
from misjump.rules.ship import MountKind, System
from misjump.rules.words import clipped, counted, listed, sentence

ATTACKS = (Happened.FIRED, Happened.MISSILE)
_FATES: dict[str, str] = {
    Status.ESCAPED: "gets away",
    Status.JUMPED: "jumps out",
    Status.SURRENDERED: "yields",
}
_STATES = ("destroyed", "disabled", "holed")
_MOST_PLACES = 3


class Tone(Enum):
    """As the players would feel it."""

    BAD = auto()
    THREAT = auto()
    GOOD = auto()
    PLAIN = auto()


class Item(NamedTuple):
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN

    @property
    def as_latest(self) -> str:
        return ". ".join(filter(None, (self.detail, self.headline)))

    def __str__(self) -> str:
        return f"{self.headline}: {self.detail}" if self.detail else self.headline


Weighed = tuple[int, Item]
"""The heaviest are kept when a turn has too much to tell."""


def fate(ship: str, status: str) -> str:
    """Of one that is out of the fight."""
    return sentence(f"{ship} {_FATES.get(status, f'is {status}')}")


def layers_left(vessel: Vessel, left: dict[str, int]) -> str:
    """``Hull 2 of 4, armour 3 of 4``"""
    told = (f"{layer} {points} of {getattr(vessel.ship, layer)}" for layer, points in left.items())
    return sentence(", ".join(told))


def part_damage(fight: Fight, vessel: Vessel, part: str, hits: int) -> Item:
    """``Dorsal turret hit``, with what that does; or ``Dorsal turret disabled``."""
    state, effect = _part_state(fight, vessel, part, hits)
    return Item(sentence(state), sentence(effect), Tone.BAD)


def _part_state(fight: Fight, vessel: Vessel, part: str, hits: int) -> tuple[str, str]:
    kind = kind_of(vessel.ship, part)
    effects = fight.rules.systems[kind].effects if kind in fight.rules.systems else ("",)
    effect = effects[max(0, min(hits, len(effects)) - 1)]
    state = next((each for each in _STATES if each in effect), "hit")
    is_all_said = effect.removeprefix("tank ") == state
    return f"{the(part).removeprefix('the ')} {state}", "" if is_all_said else effect


def arrival(fight: Fight, ship: str) -> Item:
    headline, band = f"{ship} joins the battle", fight.band(fight.ours.name, ship)
    if fight.vessels[ship].side == PLAYERS:
        return Item(headline, "An ally", Tone.GOOD)
    words = (side_words(fight, ship), band and f"at {band.title()} range")
    return Item(headline, sentence(", ".join(filter(None, words))), Tone.THREAT)


def under_fire(attacks: list[Event]) -> Item:
    ships = _once(each.ship for each in attacks)
    hit = _once(each.part or "a missile" for each in attacks if each.amount)
    # Both sides may have a Turret 1.
    whose = ("their " if ships[1:] else "her ") * bool(hit and hit[0] != "a missile")
    verdict = (f"Hit by {whose}{listed(hit)}", Tone.BAD) if hit else ("No hits", Tone.PLAIN)
    return Item(verdict[0], _doing(ships, "fires", "fire"), verdict[1])


def _once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def _doing(names: list[str], one: str, several: str) -> str:
    return sentence(f"{listed(names)} {several if names[1:] else one}")


class TurnNews:
    """Words one turn's events. It gives no figure that the events it is given do not hold."""

    def __init__(self, fight: Fight, events: Iterable[Event], turn: int) -> None:
        self._fight, self._turn, self._ours = fight, turn, fight.ours
        self._events = [each for each in events if each.turn == turn]

    def items(self) -> Iterator[Weighed]:
        yield from self._wear()
        yield from self._systems()
        yield from self._people()
        yield from self._harmless()
        for vessel in self._fight.vessels.values():
            yield from self._comings_and_goings(vessel)
            if vessel is not self._ours:
                yield from self._attacks_on(vessel)

    def _of(self, kind: Happened, ship: Vessel | None = None) -> list[Event]:
        name = (ship or self._ours).name
        return [each for each in self._events if each.kind is kind and each.ship == name]

    def _aimed_at(self, vessel: Vessel, *kinds: Happened) -> list[Event]:
        return [each for each in self._events if each.kind in kinds and each.other == vessel.name]

    def _wear(self) -> Iterator[Weighed]:
        worn, name = self._of(Happened.WORN), self._ours.name
        left = {each.part: each.left for each in worn}
        layers = (Layer.STRUCTURE, Layer.HULL, Layer.ARMOUR)
        if not (layer := next((each for each in layers if each in left), None)):
            return
        lost = sum(each.amount for each in worn if each.part == layer)
        full = getattr(self._ours.ship, layer)
        if not left[layer]:
            headline = f"{name} has no {layer} left"
        elif 2 * lost >= full:
            headline = f"{name} loses {'half' if 2 * lost == full else 'most of'} her {layer}"
        elif 2 * left[layer] == full:
            headline = f"{name} is down to half her {layer}"
        elif 2 * left[layer] < full:
            headline = f"{name} is down to {left[layer]} {layer}"
        else:
            headline = f"{name} loses {lost} {layer}"
        weight = (86, 68, 40)[layers.index(layer)] + 20 * (full - left[layer]) // max(1, full)
        hitters = _once(e.ship for e in self._aimed_at(self._ours, *ATTACKS) if e.amount)
        source = f" · hit by {clipped(hitters[0], 20)}" if len(hitters) == 1 else ""
        yield weight, Item(headline, layers_left(self._ours, left) + source, Tone.BAD)

    def _systems(self) -> Iterator[Weighed]:
        hits = {each.part: each.amount for each in self._of(Happened.DAMAGED)}
        worst_first = sorted(hits.items(), key=lambda each: -each[1])
        if worst_first:
            fight, ours, weight = self._fight, self._ours, 60 + 14 * (worst_first[0][1] - 1)
            states = ", ".join(_part_state(fight, ours, *each)[0] for each in worst_first)
            if len(hits) > 2:
                told = f"{ours.name} has {len(hits)} systems hit", sentence(states)
            else:
                effect = part_damage(fight, ours, *worst_first[0]).detail
                told = f"{ours.name}: {states}", effect * (len(hits) == 1)
            yield weight, Item(*told, Tone.BAD)
        for each in self._of(Happened.MENDED):
            again = "But it is hit again" * (each.part in hits)
            yield 42, Item(f"{each.who} patches {the(each.part)}", again, Tone.GOOD)

    def _people(self) -> Iterator[Weighed]:
        changes = self._of(Happened.HURT)
        hurt = [each for each in changes if each.amount > 0]
        states = {each.who: each.part for each in hurt}
        for state, weight in (("dead", 110), ("unconscious", 88), ("", 66)):
            if names := [who for who, now in states.items() if now == state]:
                points = sum(each.amount for each in hurt if each.who in names)
                detail = "" if names[1:] or state == "dead" else f"{points} damage"
                headline = f"{_doing(names, 'is', 'are')} {state or 'wounded'}"
                yield weight, Item(headline, detail, Tone.BAD)
        if doses := self._of(Happened.IRRADIATED):
            names, most = _once(e.who for e in doses), max(e.amount for e in doses)
            detail = f"{'Up to ' * bool(names[1:])}{most} rads"
            yield 64, Item(f"{_doing(names, 'is', 'are')} irradiated", detail, Tone.BAD)
        if healed := [each for each in changes if each.amount < 0]:
            people = _doing(_once(each.who for each in healed), "is", "are")
            back = f"{counted(-sum(each.amount for each in healed), 'point')} restored"
            yield 44, Item(f"{people} patched up", back, Tone.GOOD)

    def _harmless(self) -> Iterator[Weighed]:
        """What did the ship no harm, or has done none yet."""
        ours = self._ours
        if launches := self._aimed_at(ours, Happened.LAUNCHED):
            launch = _doing(_once(each.ship for each in launches), "launches", "launch")
            missiles = counted(sum(each.amount for each in launches), "missile")
            yield 38, Item(f"{launch} {missiles}", "", Tone.THREAT)
        if stopped := self._of(Happened.SHOT_DOWN):
            people = _doing(_once(each.who for each in stopped), "stops", "stop")
            yield 41, Item(f"{people} {counted(len(stopped), 'missile')}", "", Tone.GOOD)
        attacks = self._aimed_at(ours, *ATTACKS)
        if attacks and not self._of(Happened.STRUCK):
            ships = _once(each.ship for each in attacks)
            if any(each.amount for each in attacks):
                yield 30, Item(f"{_doing(ships, 'hits', 'hit')}, but nothing gets through")
            else:
                yield 30, Item(_doing(ships, "misses", "miss"))
        for each in self._of(Happened.RANGE):
            way = "closes to" if each.amount else "opens to"
            where = f"The range to {each.other} {way} {each.part.title()}"
            yield 34, Item(where if each.part else f"{each.other} is out of reach")

    def _comings_and_goings(self, vessel: Vessel) -> Iterator[Weighed]:
        if self._of(Happened.JOINED, vessel):
            yield 72, arrival(self._fight, vessel.name)
        if vessel is not self._ours and is_running(self._fight, vessel):
            yield 90 if vessel.turns_running == 1 else 36, Item(f"{vessel.name} is running")
        for each in self._of(Happened.LEFT, vessel)[-1:]:
            has_gone = each.part in (Status.ESCAPED, Status.JUMPED)
            tone = Tone.PLAIN if has_gone else Tone.BAD if vessel.side == PLAYERS else Tone.GOOD
            weight = 120 if vessel is self._ours else 100
            yield weight, Item(fate(vessel.name, each.part), "", tone)

    def _attacks_on(self, vessel: Vessel) -> Iterator[Weighed]:
        ours, attacks = self._ours.name, self._aimed_at(vessel, *ATTACKS)

        def attacker(event: Event) -> str:
            return (event.who or "a missile") if event.ship == ours else event.ship

        hitters = _once(attacker(each) for each in attacks if each.amount)
        places = _once(self._place(vessel, each.part) for each in self._of(Happened.STRUCK, vessel))
        hit = f"{_doing(hitters, 'hits', 'hit')} {vessel.name}" if hitters else ""
        if places:
            detail = self._harm(vessel) or f"Struck {listed(places[:_MOST_PLACES])}"
            sides = {self._fight.vessels[each.ship].side for each in attacks if each.amount}
            tone = Tone.BAD if vessel.side == PLAYERS else Tone.GOOD
            is_theirs = tone is Tone.GOOD and PLAYERS not in sides
            item = Item(hit or f"{vessel.name} is hit", detail, Tone.PLAIN if is_theirs else tone)
            yield 39 if is_theirs else 62, item
        elif hitters:
            yield 32, Item(hit, "Nothing gets through")
        elif missers := _once(attacker(each) for each in attacks if each.ship == ours):
            yield 31, Item(f"{_doing(missers, 'misses', 'miss')} {vessel.name}")

    def _harm(self, vessel: Vessel) -> str:
        """Empty for the players, whose events hold none of this."""
        left = {each.part: each.left for each in self._of(Happened.WORN, vessel)}
        hits = {each.part: each.amount for each in self._of(Happened.DAMAGED, vessel)}
        hurt = {e.who: e.part for e in self._of(Happened.HURT, vessel) if e.amount > 0}
        parts = (
            layers_left(vessel, left),
            *(part_damage(self._fight, vessel, *each).headline for each in hits.items()),
            *(f"{who} {now or 'wounded'}" if who else "Crew lost" for who, now in hurt.items()),
        )
        return " · ".join(filter(None, parts))

    def _place(self, vessel: Vessel, name: str) -> str:
        """Of the location table's, but as what was there to be struck."""
        if mounts := [mount for mount in vessel.ship.mounts if mount.kind == name]:
            return f"a {name}" if any(each.weapons for each in mounts) else f"an empty {name}"
        if name in tuple(MountKind) or (name == System.J_DRIVE and not vessel.ship.jump):
            name = self._fight.rules.systems[name].then
        worn = (Happened.WORN, vessel.name, Layer.ARMOUR, self._turn)
        if name == Layer.ARMOUR and all(
            (e.kind, e.ship, e.part, e.turn) != worn for e in self._fight.events
        ):
            name = Layer.HULL
        return f"her {the(name).removeprefix('the ')}"
