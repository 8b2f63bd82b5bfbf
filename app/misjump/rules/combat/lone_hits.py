"""Hits that a ship takes outside any battle, worked out as a battle would."""

from collections.abc import Sequence
from typing import NamedTuple

from misjump.rules.character import Character
from misjump.rules.combat.aftermath import crew_after, ship_after
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.hits import Location
from misjump.rules.combat.moves import assignment_for
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.combat.state import Fight
from misjump.rules.combat.unattended import play_step
from misjump.rules.combat.vessel import Hand, Vessel
from misjump.rules.posts import BattleRoles
from misjump.rules.ship import Ship


class Struck(NamedTuple):
    ship: Ship
    crew: tuple[Character, ...]
    lines: tuple[str, ...]
    """Each roll and what it did."""


def struck_inside(
    rules: CombatRules,
    ship: Ship,
    crew: Sequence[Character],
    roles: BattleRoles,
    hits: int,
    seed: int,
) -> Struck:
    """Each is a single internal hit. The crew are in the rooms of their battle roles."""
    vessel = Vessel.of(ship, PLAYERS, players=True)
    for one in crew:
        if not one.sits_out_battle:
            room, posts = assignment_for(roles.get(one.name, ()))
            vessel.crew[one.name] = Hand(one, room, posts, unconscious=one.is_down)
    fight = Fight(rules, "", {ship.name: vessel}, {}, seed=seed)
    fight.next([Location(ship.name, 1, internal=True)] * hits)
    while fight.agenda:
        if (step := fight.agenda.pop()).run(fight):
            play_step(fight, step)
    over = Battle(fight)
    return Struck(ship_after(over), crew_after(over, crew), tuple(line.text for line in over.log))
