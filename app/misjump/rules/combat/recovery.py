"""Lasting repairs and healing. Each takes what was rolled, and gives the ship or character."""

from dataclasses import replace
from typing import NamedTuple

from misjump.rules.character import Character
from misjump.rules.combat import health
from misjump.rules.combat.rooms import the
from misjump.rules.combat.ruleset import DESTROYED, CombatRules, Layer
from misjump.rules.ship import Ship, System
from misjump.rules.words import counted


class Job(NamedTuple):
    """One step of lasting repair: a point, a hit, or a whole destroyed system."""

    part: str
    """For ``repaired``."""
    title: str
    work: str
    cost: str


def repair_jobs(rules: CombatRules, ship: Ship) -> list[Job]:
    table, damage = rules.recovery, ship.damage
    hours, price = f"{table.repair_hours} hours", f"Cr{table.credits_per_ton_of_spares:,} a ton"
    plating = f"{counted(table.spares_per_hull_point, 'ton')} of spares, at {price}"
    jobs = [
        Job(layer, f"Mend a point of {layer}", f"A Mechanic check and {hours}", plating)
        for layer, lost in ((Layer.HULL, damage.hull), (Layer.ARMOUR, damage.armour))
        if lost
    ]
    if damage.structure:
        work = f"{table.shipyard_weeks} weeks in a shipyard"
        cost = f"Cr{table.credits_per_structure_point:,}"
        jobs.append(Job(Layer.STRUCTURE, "Mend a point of structure", work, cost))
    strained = {System.M_DRIVE.value: 0} if damage.half_hit else {}
    for part, hits in {**strained, **damage.hits}.items():
        if hits >= DESTROYED:
            cost = f"{table.replacement_cost}% of its price"
            jobs.append(Job(part, f"Replace {the(part)}", "Spares are no use", cost))
        else:
            work = f"A Mechanic, Engineer or Science check and {hours}"
            cost = f"Up to {counted(spares_used(rules, 0), 'ton')} of spares, at {price}"
            jobs.append(Job(part, f"Repair {the(part)}", work, cost))
    return jobs


def spares_used(rules: CombatRules, effect: int) -> float:
    """Tons, for one hit on a system. A failed check mends nothing and uses none."""
    return rules.recovery.spares_by_effect.at(effect, 0)


def repaired(ship: Ship, part: str) -> Ship:
    """With the Job on that part done."""
    damage = ship.damage
    if part == Layer.HULL:
        damage = replace(damage, hull=max(0, damage.hull - 1))
    elif part == Layer.ARMOUR:
        damage = replace(damage, armour=max(0, damage.armour - 1))
    elif part == Layer.STRUCTURE:
        damage = replace(damage, structure=max(0, damage.structure - 1))
    else:
        left = 0 if ship.hits(part) >= DESTROYED else max(0, ship.hits(part) - 1)
        damage = replace(
            damage,
            hits={each: hits for each, hits in {**damage.hits, part: left}.items() if hits},
            half_hit=damage.half_hit and part != System.M_DRIVE,
            fuel_leak=0 if part == System.FUEL and not left else damage.fuel_leak,
        )
    return replace(ship, damage=damage)


def healed(rules: CombatRules, character: Character, points: int) -> Character:
    """With so many points back, shared in the usual way; or, if negative, lost."""
    if points < 0:
        return health.wounded(character, -points)
    return health.restored(character, health.usual_shares(rules, character, points))


def after_first_aid(
    rules: CombatRules, character: Character, effect: int, minutes: int
) -> Character:
    """``minutes`` is the time since the wound. A failure does no harm."""
    times = rules.first_aid_times(-(-minutes // rules.minutes_per_turn))
    return healed(rules, character, max(0, effect) * times)


def after_surgery(rules: CombatRules, character: Character, effect: int) -> Character:
    """A success restores as prompt first aid does, and a failure costs its Effect."""
    return healed(rules, character, effect * rules.first_aid_times(0) if effect > 0 else effect)


def after_day_of_care(rules: CombatRules, character: Character, medic: int) -> Character:
    """In a sickbay or a hospital, under a doctor with that level of Medic."""
    points = rules.recovery.medical_care + _end_dm(character) + medic
    return healed(rules, character, max(0, points))


def after_day(rules: CombatRules, character: Character, resting_roll: int | None) -> Character:
    """Natural healing, given the throw of ``rules.recovery.resting``, or None for an active day."""
    if not health.healable(rules, character):
        return character
    points = rules.recovery.active if resting_roll is None else resting_roll
    if health.is_seriously_wounded(character):
        points = 0
    return healed(rules, character, points + _end_dm(character))


def _end_dm(character: Character) -> int:
    return character.characteristic_dm(health.END).value
