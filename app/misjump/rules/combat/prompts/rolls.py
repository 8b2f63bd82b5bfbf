"""A roll as it is called for, and what comes of each check, with no hidden figure."""

from collections.abc import Sequence

from misjump.rules.asks import RollAsk
from misjump.rules.combat import defences, duties, health, missiles, piloting, turn, wounds
from misjump.rules.combat.battle import Battle, waiting
from misjump.rules.combat.called_check import CalledCheck
from misjump.rules.combat.escape import JumpRoll
from misjump.rules.combat.gunnery import Attack, DamageRoll, weapon_list
from misjump.rules.combat.mounts import salvo_size
from misjump.rules.combat.prompts.prompt import Option, Prompt, put_to
from misjump.rules.combat.rooms import the
from misjump.rules.combat.state import Fight, Step
from misjump.rules.combat.vessel import Vessel
from misjump.rules.ship import Ammunition, MountKind, Weapon
from misjump.rules.words import counted, listed, sentence, signed

_ORDINALS = ("first", "second", "third")


def roll(battle: Battle, ask: RollAsk) -> Prompt:
    fight, step = battle.state, waiting(battle.state)
    assert step is not None
    call = "opposed" if ask.opposed is not None else ask.call
    line = Option("", f"Roll {ask.dice}", what_it_does(fight, step), call)
    who = tuple(filter(None, [ask.who or _launcher(fight, step)]))
    hand = fight.vessels[ask.ship].crew.get(who[0]) if who else None
    role = listed([post.role.title() for post in hand.posts]) if hand else ""
    if order := _order(fight, step):
        return put_to(ask, role, order, _context(fight, step), [line], who=who)
    return Prompt(ask.ship, ask.players, who, role, ask.title, options=(line,))


def weapons(
    fight: Fight, vessel: Vessel, mount: str, beams: Sequence[Weapon], kind: Ammunition | None
) -> str:
    """``2 beam lasers (2D6 each) and 1 missile (1D6)``"""
    rules, fitted, parts = fight.rules, vessel.mount(mount), []
    for beam in dict.fromkeys(beams):
        harm, count = rules.beams[beam], beams.count(beam)
        damage = (fitted.kind is MountKind.BAY and harm.bay_damage) or harm.damage
        parts.append(f"{weapon_list((beam,) * count)} ({damage}{' each' * (count > 1)})")
    if kind:
        count, damage = salvo_size(fight, vessel, fitted, kind), rules.missiles[kind].damage
        name = counted(count, defences.missile_name(kind))
        parts.append(f"{name} ({damage}{' each' * (count > 1)})")
    return listed(parts)


def what_it_does(fight: Fight, step: Step) -> str:
    return _for_the_crew(fight, step) or _for_the_ship(fight, step)


def _launcher(fight: Fight, step: Step) -> str | None:
    """A missile's rolls are the ship's, so they are put to a Gunner who has a rack."""
    if not isinstance(step, missiles.Impact | DamageRoll):
        return None
    vessel = fight.vessels[step.ship]
    racks = (mount.name for mount in vessel.ship.mounts if Weapon.MISSILE_RACK in mount.weapons)
    return next(filter(None, map(vessel.gunner, racks)), None)


def _order(fight: Fight, step: Step) -> str:
    """What follows the roller's name; empty where the roll's own title will do."""
    match step:
        case turn.Initiative():
            return "roll initiative"
        case Attack():
            verb = "hit" if fight.attack.beams else "launch at"
            return f"roll to {verb} {fight.attack.target}"
        case DamageRoll():
            return f"roll damage for {_which_weapon(fight, step)}"
        case missiles.Impact():
            return f"roll for a missile to hit {fight.attack.target}"
        case missiles.ShootDown():
            return f"shoot down {'the next' if step.stopped else 'a'} missile"
        case defences.Dodge():
            return f"roll to dodge {step.against}".strip()
        case defences.Sand():
            return "roll to fire sand"
        case CalledCheck():
            return f"roll {step.what}"
        case JumpRoll() if step.who:
            return f"roll for the jump: {step.ask(fight).title}"
        case piloting.LineUp():
            return f"line up {step.mount}"
    return _duty(step)


def _duty(step: Step) -> str:
    match step:
        case duties.Tactics():
            return "roll Tactics"
        case duties.Leadership():
            return f"roll to lead {step.helped}"
        case duties.Repair():
            return f"roll to repair {the(step.part)}"
        case duties.Push():
            return f"roll to {'spare' if isinstance(step, duties.SpareDrive) else 'push'} the drive"
        case duties.Lock():
            return f"roll to lock on to {step.target}"
        case duties.Jam():
            return f"roll to jam {step.target}"
        case duties.JamMissile():
            return f"jam {'the next' if step.stopped else 'a'} smart missile"
        case wounds.FirstAid():
            return f"roll to treat {step.patient}"
        case wounds.Injury():
            return f"you are {'irradiated' if step.radiation else 'hit'}: roll for how badly"
        case wounds.Waking():
            return "roll to wake"
    return ""


def _which_weapon(fight: Fight, step: DamageRoll) -> str:
    if step.weapon is Weapon.MISSILE_RACK:
        return "the missile"
    alike = fight.attack.beams.count(step.weapon)
    # Beams of one kind hit or miss together, so those not on the agenda have been rolled.
    done = alike - fight.agenda.count(step)
    nth = f"{_ORDINALS[done]} " if alike > 1 and 0 <= done < len(_ORDINALS) else ""
    return f"the {nth}{step.weapon}"


def _context(fight: Fight, step: Step) -> str:
    match step:
        case DamageRoll() if step.weapon is not Weapon.MISSILE_RACK:
            shot = fight.attack
            alike = shot.beams.count(step.weapon)
            if fight.agenda.count(step) < alike and shot.results:
                return f"The last scored {shot.results[-1]}"
            return f"A hit on {shot.target} with {weapon_list((step.weapon,) * alike)}"
        case CalledCheck():
            return sentence(step.purpose)
        case missiles.ShootDown():
            salvo = fight.salvos[step.salvo]
            return f"{counted(salvo.missiles, 'missile')} from {salvo.ship} still coming"
        case wounds.Injury():
            return health.condition(fight.vessels[step.ship].crew[step.who].character)
    return ""


def _for_the_crew(fight: Fight, step: Step) -> str:
    helps = signed(fight.rules.task_chain.dm(1))
    match step:
        case turn.Initiative():
            return "Once only. It sets the order of every turn"
        case duties.Tactics():
            return "Each point over or under moves the crew's initiative"
        case duties.Leadership():
            return f"Beat it to give them {helps} this turn. A failure hinders them"
        case piloting.LineUp():
            return f"Beat it to give that gun {helps}. A failure hinders it"
        case wounds.FirstAid():
            patient = fight.vessels[step.ship].crew[step.patient]
            return f"Each point over restores {wounds.first_aid_times(fight, patient)}"
        case wounds.Injury() if step.radiation:
            return f"Each point is {fight.rules.rads_per_point} rads"
        case wounds.Injury():
            return "What gets through your armour comes off END, then STR or DEX"
        case Attack():
            shot = fight.attack
            fired = weapons(
                fight, fight.vessels[step.ship], shot.mount, shot.beams, shot.ammunition
            )
            return f"{fired}. A better roll guides missiles better" if shot.ammunition else fired
        case DamageRoll():
            return "What gets through the armour scores hits"
    return ""


def _for_the_ship(fight: Fight, step: Step) -> str:
    dm = fight.rules.dm
    match step:
        case defences.Dodge():
            return f"A dodge gives the attack {signed(dm.dodged.value)}"
        case defences.Sand():
            return f"Sand takes {fight.rules.sand_stops} off each beam"
        case piloting.Dock():
            return "Once docked, you can board"
        case duties.Repair():
            hits = counted(fight.vessels[step.ship].hits[step.part], "hit")
            return sentence(f"it has {hits}. One comes off until the battle ends")
        case duties.SpareDrive():
            is_second = fight.vessels[step.ship].half_hit
            return f"A failure is half a hit{', and it has one half already' * is_second}"
        case duties.Push():
            return "Each point over is +1 Thrust next turn. It may harm the drive"
        case duties.Lock():
            return f"Attacks on that ship get {signed(dm.locked_on.value)}"
        case duties.Jam():
            return f"All that ship's attacks take {signed(dm.jammed.value)}"
        case duties.JamMissile() | missiles.ShootDown():
            return "Stop one, and you may try for the next"
    return ""
