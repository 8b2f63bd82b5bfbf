"""What hangs on the roll that is pending, for the referee: it gives away hidden figures."""

from misjump.rules.combat import defences, duties, health, hits, missiles, piloting, turn, wounds
from misjump.rules.combat.battle import Battle, waiting
from misjump.rules.combat.gunnery import Attack, DamageRoll, hit_list
from misjump.rules.combat.rooms import part_title, the
from misjump.rules.combat.state import Fight
from misjump.rules.combat.steps import Roll
from misjump.rules.combat.vessel import Vessel
from misjump.rules.ship import Weapon
from misjump.rules.words import counted, sentence, signed, span


def stakes(battle: Battle) -> list[str]:
    fight, step = battle.state, waiting(battle.state)
    if isinstance(step, Attack | missiles.Impact):
        return [*_weapons(fight), _target(fight.vessels[fight.attack.target])]
    if isinstance(step, DamageRoll):
        return [*_hits_by_throw(fight, step), _target(fight.vessels[fight.attack.target])]
    if isinstance(step, hits.Location):
        return [_places(fight, step)]
    words = _of_the_crew(fight, step) or _of_the_ship(fight, step) if isinstance(step, Roll) else ""
    return [words] if words else []


def _target(vessel: Vessel) -> str:
    armour = f"armour {vessel.armour}" + " and reflec" * vessel.ship.reflec
    return f"{vessel.name} has {armour}, hull {vessel.hull} and structure {vessel.structure}."


def _weapons(fight: Fight) -> list[str]:
    shot = fight.attack
    weapons = {each: str(each) for each in shot.beams}
    if shot.ammunition:
        weapons[Weapon.MISSILE_RACK] = defences.missile_name(shot.ammunition)
    lines = [
        f"Each {name} that hits does {DamageRoll(shot.ship, '', weapon).damage(fight)}."
        for weapon, name in weapons.items()
    ]
    if shot.mount and shot.ammunition:
        lines.append("Missiles are launched whatever the roll; a better one guides them better.")
    return lines


def _hits_by_throw(fight: Fight, step: DamageRoll) -> list[str]:
    ask, throws = step.ask(fight), dict[str, list[int]]()
    for total in ask.dice.totals:
        throws.setdefault(hit_list(fight.rules.hits_from(total + ask.dm)), []).append(total)
    return [f"{span(totals)}: {result}" for result, totals in throws.items()]


def _places(fight: Fight, step: hits.Location) -> str:
    totals = fight.rules.dice.totals
    return " · ".join(f"{total} {part_title(step.place(fight, total))}" for total in totals)


def _of_the_crew(fight: Fight, step: Roll) -> str:
    crew = fight.vessels[step.ship].crew
    match step:
        case turn.Initiative():
            return "It is rolled once, and sets the order of every turn."
        case duties.Tactics():
            return "The Effect, good or bad, goes on the whole crew's initiative for this turn."
        case duties.Leadership():
            return f"A success helps {step.helped}'s next check this turn; a failure hinders it."
        case wounds.FirstAid():
            points = counted(wounds.first_aid_times(fight, crew[step.patient]), "point")
            now = health.condition(crew[step.patient].character)
            return f"Each point of Effect restores {points}. {step.patient} is at {now}."
        case wounds.Injury() if step.radiation:
            return f"Each point is {fight.rules.rads_per_point} rads."
        case wounds.Injury():
            now = health.condition(crew[step.who].character)
            return f"It comes off END, and then STR or DEX. {step.who} is at {now}."
    return ""


def _of_the_ship(fight: Fight, step: Roll) -> str:
    dm, vessel = fight.rules.dm, fight.vessels[step.ship]
    match step:
        case piloting.LineUp():
            return f"A success helps the attack of {step.mount}, and a failure hinders it."
        case defences.Dodge():
            return f"A success gives this attack {signed(dm.dodged.value)}."
        case defences.Sand():
            return f"A success takes {fight.rules.sand_stops} off each beam that hits."
        case duties.Repair():
            damage = f"{sentence(the(step.part))} has {counted(vessel.hits[step.part], 'hit')}"
            return f"{damage}. A success takes one off until the battle ends."
        case duties.SpareDrive():
            making = ", which with the last makes a whole one" if vessel.half_hit else ""
            return f"A failure is half a hit on the M-drive{making}."
        case duties.Push():
            return f"The Effect adds Thrust to the Pilot's next split, up to {vessel.ship.thrust}."
        case duties.Lock():
            return f"A lock gives attacks on {step.target} {signed(dm.locked_on.value)}."
        case duties.Jam():
            return f"A success gives the attacks of {step.target} {signed(dm.jammed.value)}."
        case duties.JamMissile() | missiles.ShootDown():
            return "A success stops one missile, and allows a try at the next."
    return ""
