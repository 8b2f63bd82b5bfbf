"""What a ship is asked when it is shot at."""

from dataclasses import replace

from misjump.rules.combat.answers import PointDefence, Reaction
from misjump.rules.combat.asks import PointDefenceAsk, ReactionAsk
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.defences import missile_name
from misjump.rules.combat.missiles import missiles_due
from misjump.rules.combat.prompts.prompt import (
    NOTHING,
    Option,
    Prompt,
    by_letter,
    mount_letters,
    needs,
    put_to,
)
from misjump.rules.combat.prompts.rolls import weapons
from misjump.rules.combat.rooms import PILOT
from misjump.rules.combat.state import Defence
from misjump.rules.combat.unattended import suggestion
from misjump.rules.ship import Ammunition
from misjump.rules.words import counted, sentence, signed

_WORDS = {
    Defence.DODGE: ("Co-Pilot", "dodge", "Dodge", "Don't dodge"),
    Defence.SAND: ("Gunner", "fire sand at", "Sand against", "Save the sand"),
    Defence.SCREEN: ("Screens", "screen", "Screen against", "Leave the screen down"),
}
"""The role, the verb of the question, the start of an option, and the refusal."""


def reaction(battle: Battle, ask: ReactionAsk) -> Prompt:
    """A shot has the letter of its mount."""
    fight, (role, verb, title, refusal) = battle.state, _WORDS[ask.defence]
    attacker, call = fight.vessels[ask.attacker], needs(battle.rules, ask.odds)
    letters, variants = mount_letters(attacker.ship), []
    for mount, beams, kind, is_dodged, can_be_answered in ask.shots:
        if not can_be_answered:
            continue
        if mount or kind is None:
            name, coming = mount, weapons(fight, attacker, mount, beams, None)
        else:
            name, coming = (
                f"the {missile_name(kind)}",
                f"It does {battle.rules.missiles[kind].damage}",
            )
        does = f"{coming}{', dodged' * is_dodged}. {_effect(battle, ask.defence)}"
        letter = letters.get(mount, "A")
        variants.append(Option(letter, f"{title} {name}", does, call, Reaction(mount), mount))
    is_missile = not ask.shots[0].mount
    rest = "the rest of the salvo as it comes" if is_missile else "the fire as it comes"
    options = [*by_letter(variants), Option(NOTHING, refusal, f"Take {rest}", "", Reaction())]
    what = "missile" if is_missile else "shot"
    question = f"which shot do you {verb}?" if variants[1:] else f"do you {verb} this {what}?"
    return put_to(ask, role, question, _threats(battle, ask), options, suggestion(battle))


def _effect(battle: Battle, defence: Defence) -> str:
    rules = battle.rules
    if defence is Defence.DODGE:
        return f"A dodge gives it {signed(rules.dm.dodged.value)}"
    if defence is Defence.SAND:
        return f"Sand takes {rules.sand_stops} off each"
    return f"The screen stops {rules.screen_stops} or more"


def _threats(battle: Battle, ask: ReactionAsk) -> str:
    """What they have to spend, and what else it might be kept for."""
    fight = battle.state
    vessel, is_missile = fight.vessels[ask.ship], not ask.shots[0].mount
    launching = " and launches missiles" * any(shot.missiles for shot in ask.shots)
    parts = [f"from {ask.attacker}" if is_missile else f"{ask.attacker} fires{launching}"]
    if ask.defence is Defence.SAND:
        parts.append(f"{counted(vessel.magazine[Ammunition.SAND], 'canister')} left")
    elif ask.defence is Defence.DODGE:
        pilot = vessel.holder(PILOT)
        giver = f"{pilot} left you" if pilot and pilot != ask.who else "you have"
        parts.append(f"{giver} {vessel.dodges} Thrust")
        if due := missiles_due(fight, ask.ship) - is_missile:
            parts.append(f"{counted(due, 'missile')} still to come this turn")
    return sentence(" · ".join(parts))


def point_defence(battle: Battle, ask: PointDefenceAsk) -> Prompt:
    ready = [each for each in ask.mounts if not each.why_not]
    letters = mount_letters(battle.state.vessels[ask.ship].ship)
    options = by_letter(
        Option(
            letters[name],
            f"{who} stands point defence" if who else f"{name} stands point defence",
            f"{name} gives up its attack, and rolls later",
            needs(battle.rules, odds),
            PointDefence((name,)),
            name,
            most=1,
            is_rolled_later=True,
        )
        for name, _, odds, _, who in ready
    )
    options.append(Option(NOTHING, "Let them come", "Every gun may attack", "", PointDefence()))
    gunners = [each.who for each in ready if each.who]
    question = "who shoots at the missiles?" if ready[1:] else "do you shoot at the missiles?"
    context = f"{counted(ask.missiles, 'missile')} will arrive this turn"
    context += " · any or all of you may" * bool(ready[1:])
    prompt = put_to(ask, "Gunner", question, context, options, who=gunners)
    usual = suggestion(battle)
    assert isinstance(usual, PointDefence)
    picks = (each for option in options for each in option.variants if each.name in usual.mounts)
    return replace(prompt, points=len(ready), usual=tuple(picks))
