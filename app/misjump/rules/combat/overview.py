"""What a screen shows of the whole battle: the order of the turn, ranges and missiles."""

from enum import StrEnum
from itertools import starmap
from typing import NamedTuple

from misjump.rules.combat.asks import Course
from misjump.rules.combat.battle import Battle, waiting
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.goals import is_adrift
from misjump.rules.combat.goes import Go
from misjump.rules.combat.idleness import is_idle
from misjump.rules.combat.piloting import Helm, course, course_at, moved
from misjump.rules.combat.state import Fight, Phase, Salvo
from misjump.rules.combat.turn import go_of, has_had_go, seats
from misjump.rules.combat.vessel import Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Role


class Progress(StrEnum):
    DONE = "done"
    NOW = "now"
    TO_COME = "yet to act"
    PASSED_OVER = "passed over, unless they speak up"
    POINT_DEFENCE = "on point defence"
    MOVING = "on the move"
    DOWN = "down"


class Slot(NamedTuple):
    """One go in the turn. A Co-Pilot has none, since dodges interrupt."""

    phase: Phase
    ship: str
    who: str
    """Empty on a ship in brief."""
    post: Post
    initiative: int | None
    """With Tactics. None where the players may not know it."""
    progress: Progress


class Flight(NamedTuple):
    number: int
    """For a SetSalvo."""
    ship: str
    target: str
    kind: Ammunition
    missiles: int
    turns_to_impact: int
    """0 when they arrive in this turn."""
    needs: int | None
    """None where the players may not know it."""


def turn_order(battle: Battle) -> tuple[Slot, ...]:
    fight = battle.state
    return tuple(
        Slot(phase, vessel.name, who, post, initiative, _progress(fight, phase, vessel, who, post))
        for phase in (Phase.CAPTAINS, Phase.PILOTS, Phase.CREW)
        for initiative, _, vessel, who, post in seats(fight, phase)
    )


def ranges(battle: Battle) -> dict[str, tuple[Course, ...]]:
    """From each ship that is fighting to each of its enemies."""
    fight = battle.state
    return {
        ship.name: tuple(course(fight, ship.name, foe.name, band) for foe, band in fight.foes(ship))
        for ship in fight.fighting()
    }


def is_running(fight: Fight, vessel: Vessel) -> bool:
    """As anyone can see. One that would run but cannot move keeps that to herself."""
    return (
        vessel.fights
        and bool(vessel.turns_running)
        and not (fight.ending or is_adrift(fight, vessel))
    )


def side_number(fight: Fight, ship: str) -> int:
    """1 for the players' side, 2 for the first of their enemies, and so on."""
    sides = dict.fromkeys([PLAYERS, *(each.side for each in fight.vessels.values())])
    return list(sides).index(fight.vessels[ship].side) + 1


def side_words(fight: Fight, ship: str) -> str:
    """Empty for the first enemy's. A side's own name may be a secret, so it is not used."""
    number = side_number(fight, ship)
    return {1: "ally", 2: "", 3: "third side", 4: "fourth side"}.get(number, f"side {number}")


def course_after(battle: Battle, ship: str, other: str, closing: int) -> Course | None:
    """Where so much Thrust would leave the two, were the other to spend none. None is away."""
    fight = battle.state
    gap = moved(fight.rules, fight.gaps[fight.pair(ship, other)], closing)
    return course_at(fight.rules, other, gap.band, gap.closed) if gap.band else None


def flights(battle: Battle) -> tuple[Flight, ...]:
    def flight(number: int, salvo: Salvo) -> Flight:
        missiles, turns = salvo.missiles + salvo.missed, max(0, salvo.arrives - battle.turn)
        return Flight(number, salvo.ship, salvo.target, salvo.kind, missiles, turns, salvo.needs)

    return () if battle.ending else tuple(starmap(flight, battle.state.salvos.items()))


def _progress(fight: Fight, phase: Phase, vessel: Vessel, who: str, post: Post) -> Progress:
    if who and not vessel.crew[who].able:
        return Progress.MOVING if vessel.crew[who].moving else Progress.DOWN
    if post.role is Role.GUNNER and post.room in vessel.point_defence:
        return Progress.POINT_DEFENCE
    go = go_of(vessel, who, post)
    if phase is fight.phase and (waiting(fight) == go or _is_rolling(fight, vessel, who, post)):
        return Progress.NOW
    if post.role is Role.GUNNER and fight.volley and fight.volley[0].ship == vessel.name:
        return Progress.NOW
    phases = list(Phase)
    is_past = phases.index(phase) < phases.index(fight.phase) or fight.ending is not None
    is_skipped = phase is fight.phase and go not in fight.agenda
    if is_past or is_skipped:
        return Progress.DONE
    is_ours = vessel.players and fight.turn > 0
    if is_ours and post.role not in vessel.crew[who].called and is_idle(fight, vessel, who, post):
        return Progress.PASSED_OVER
    return Progress.TO_COME


def _is_rolling(fight: Fight, vessel: Vessel, who: str, post: Post) -> bool:
    """Whether what is pending comes of this post's action."""
    step = waiting(fight)
    if step is None or isinstance(step, Go | Helm) or not has_had_go(vessel, who, post):
        return False
    if fight.shot:
        return (fight.shot.ship, fight.shot.mount) == (vessel.name, post.room) and (
            post.role is Role.GUNNER
        )
    return (step.ship, step.person()) == (vessel.name, who) and post.role is not Role.GUNNER
