"""Starts a battle, and takes each answer. This imports all the rules; ``battle`` does not."""

from collections.abc import Iterable
from itertools import combinations

from misjump.errors import BadInputError
from misjump.rules.asks import Decree
from misjump.rules.character import Character
from misjump.rules.combat.answers import Answer, Ruling, refuse
from misjump.rules.combat.battle import Battle, pending, waiting
from misjump.rules.combat.encounter import PLAYERS, Encounter
from misjump.rules.combat.joining import crewed, other_vessel
from misjump.rules.combat.referee import rule
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.combat.state import Fight, Gap
from misjump.rules.combat.steps import Choice, Roll
from misjump.rules.combat.turn import Initiative, end_if_decided, retire_wrecks, settle
from misjump.rules.combat.vessel import Vessel
from misjump.rules.dice import Throw
from misjump.rules.posts import BattleRoles
from misjump.rules.ship import Ship


def start_battle(
    rules: CombatRules,
    encounter: Encounter,
    ship: Ship,
    crew: Iterable[Character],
    battle_roles: BattleRoles,
    seed: int = 0,
) -> Battle:
    """Raises BadInputError, saying why, if the fight cannot be set up as given."""
    ours = crewed(Vessel.of(ship, PLAYERS, players=True), crew, battle_roles)
    vessels = [ours, *map(other_vessel, encounter.ships)]
    names = [vessel.name.casefold() for vessel in vessels]
    for vessel in vessels:
        if names.count(vessel.name.casefold()) > 1:
            raise BadInputError(f"two ships are called {vessel.name}; give each its own name")
    gaps = {(ship.name, o.ship.name): Gap(o.range) for o in encounter.ships if o.side != PLAYERS}
    refuse("" if gaps else f"{encounter.name} has no ship on another side than the players'")
    for one, other in combinations(encounter.ships, 2):
        if one.side != other.side:
            gaps[one.ship.name, other.ship.name] = Gap(encounter.range_between(one, other))
    by_name = {vessel.name: vessel for vessel in vessels}
    fight = Fight(rules, encounter.name, by_name, gaps, encounter.enemy_plays_itself, seed=seed)
    fight.limit = encounter.limit
    fight.next(Initiative(each.name, who) for each in vessels for who in each.crew or [""])
    retire_wrecks(fight)
    end_if_decided(fight)
    settle(fight)
    return Battle(fight)


def apply(battle: Battle, answer: Answer) -> Battle:
    """A Ruling may come at any time; anything else must answer ``pending``.

    Raises BadInputError, with a reason fit to show, for an answer that the rules do not allow.
    """
    refuse("the battle is over" if battle.ending else "")
    fight = battle.state.copy()
    step = waiting(fight)
    if isinstance(answer, Ruling):
        rule(fight, answer)
    elif isinstance(step, Roll) and isinstance(answer, Throw | Decree):
        fight.agenda.pop()
        step.make(fight, answer)
    elif isinstance(step, Choice) and isinstance(answer, step.answered_by):
        refuse(step.refusal(fight, answer))
        fight.agenda.pop()
        step.take(fight, answer)
    else:
        raise ValueError(f"{answer} does not answer {pending(battle)}")
    settle(fight)
    return Battle(fight)
