"""Answers that the program gives: for the enemy, for absent players, and for whole battles."""

from collections.abc import Collection
from random import Random

from misjump.rules.asks import Adjustment
from misjump.rules.combat.answers import Answer, Decision
from misjump.rules.combat.battle import Battle, waiting
from misjump.rules.combat.gunnery import DamageRoll
from misjump.rules.combat.picks import Picking
from misjump.rules.combat.play import apply
from misjump.rules.combat.policy import decide
from misjump.rules.combat.state import Fight, Rolls, Step
from misjump.rules.combat.steps import Choice, Roll
from misjump.rules.combat.turn import settle


def suggestion(battle: Battle) -> Decision | None:
    """The policy's answer to the choice that is pending; None if it is a roll, or nothing is."""
    step = waiting(battle.state)
    return decide(battle.state, step) if isinstance(step, Choice) else None


def automatic_answer(battle: Battle, away: Collection[str] = ()) -> Answer | None:
    """The program's answer to what is pending; None if it is for someone at the table.

    It both chooses and rolls for those of the players' crew who are ``away``.
    """
    step = waiting(battle.state)
    if step is None:
        return None
    is_players = battle.state.vessels[step.ship].players
    is_away = is_players and step.person() in away
    if not isinstance(step, Roll):
        is_automatic = (
            is_away if is_players or isinstance(step, Picking) else battle.enemy_plays_itself
        )
        return suggestion(battle) if is_automatic else None
    is_automatic = is_away or not battle.state.program_rolls.isdisjoint(_kinds(step, is_players))
    return step.programs_throw(battle.state) if is_automatic else None


def _kinds(roll: Roll, is_players: bool) -> set[Rolls]:
    if roll.incidental:
        return {Rolls.INCIDENTAL}
    if not is_players:
        return {Rolls.ENEMY}
    return {Rolls.PLAYERS, Rolls.DAMAGE} if isinstance(roll, DamageRoll) else {Rolls.PLAYERS}


def carry_on(battle: Battle, away: Collection[str] = ()) -> Battle:
    """Go on until someone at the table is needed, or the battle is over."""
    while (answer := automatic_answer(battle, away)) is not None:
        battle = apply(battle, answer)
    return battle


def played_on(battle: Battle, last_turn: int | None = None) -> Battle:
    """With the policy playing everyone to the end of that turn or of the battle, all logged.

    A jump, a yielding or a boarding is still left to the table when only a turn is played.
    """
    fight = battle.state.copy()
    while (step := waiting(fight)) and (last_turn is None or fight.turn <= last_turn):
        if last_turn is not None and isinstance(step, Picking):
            break
        fight.agenda.pop()
        play_step(fight, step)
        settle(fight)
    return Battle(fight)


def play_step(fight: Fight, step: Step) -> None:
    """Answer a step that waits, with the program's dice or the policy's choice."""
    if isinstance(step, Roll):
        step.make(fight, step.programs_throw(fight))
    else:
        assert isinstance(step, Choice)
        step.take(fight, decide(fight, step))


def played_out(battle: Battle, rng: Random) -> Battle:
    """The battle at its end, with the policy playing every ship and nothing added to the log.

    It takes the steps that ``apply`` would with ``rng``'s dice, without a copy after each.
    """
    fight = battle.state.copy()
    fight.keeps_log, fight.adjustment = False, Adjustment()
    agenda, random = fight.agenda, rng.random
    while agenda:
        step = agenda.pop()
        if isinstance(step, Roll):
            dice = step.dice(fight)
            total = dice.count
            for _ in range(dice.count):
                total += int(random() * dice.sides)
            for dm in step.dms(fight):
                total += dm.value
            step.resolve(fight, total)
        else:
            assert isinstance(step, Choice)
            step.take(fight, decide(fight, step))
        settle(fight)
    fight.keeps_log = True
    return Battle(fight)
