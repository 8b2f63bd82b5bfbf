"""The rolls of a stranded crew: searching for ice, and waking from a low berth."""

from collections.abc import Sequence
from dataclasses import replace

from misjump.rules.asks import RollAsk
from misjump.rules.character import Berth, Character
from misjump.rules.checks import DM, RollOver, total_dm
from misjump.rules.dice import Dice
from misjump.rules.ship import Ship, System
from misjump.rules.upkeep import RevivalRule, Task, UpkeepRules

_DICE = Dice(2)
RESCUERS_MEDIC = "A rescuer"
BERTH_ALONE = "The berth"


def search_ask(rules: UpkeepRules, ship: Ship, searcher: Character) -> RollAsk:
    damage = rules.damaged_sensors_dm if ship.hits(System.SENSORS) else 0
    suite = DM("Sensor suite", ship.sensors_dm), DM("Damaged sensors", damage)
    dms = (*_own_dms(rules.search, searcher), *(dm for dm in suite if dm.value))
    return _check("Search for ice", searcher.name, rules.search, dms)


def distance_ask(rules: UpkeepRules, who: str, what: str) -> RollAsk:
    au = rules.au_to_ice
    ask = RollAsk("", who, True, f"A {what} is found: how many AU off?", au.dice, high_is_bad=True)
    return replace(ask, meaning=lambda total: f"{au.of(total)} AU")


def suffocation_ask(rules: UpkeepRules) -> RollAsk:
    """One roll serves for everyone awake."""
    title = "Damage from a minute without air"
    return RollAsk("", "The referee", False, title, rules.damage_without_air, high_is_bad=True)


def medics_ask(
    rules: UpkeepRules,
    revival: RevivalRule,
    sleeper: Character,
    awake: Sequence[Character],
    has_rescuers: bool,
) -> RollAsk | None:
    """By the best at hand. None if the sleeper rolls, and nobody could be of help."""
    medics = [(one.name, _own_dms(revival.medic, one)) for one in awake if one.is_fit_for_duty]
    if has_rescuers:
        medics.append((RESCUERS_MEDIC, (DM("Medic", rules.rescuers_medic),)))
    who, dms = max([*medics, (BERTH_ALONE, ())], key=lambda medic: total_dm(medic[1]))
    if revival.sleeper:
        is_help = who != BERTH_ALONE
        return _check(f"Aid {sleeper.name}", who, revival.medic, dms) if is_help else None
    if revival.adds_sleepers:
        own = sleeper.characteristic_dm(revival.adds_sleepers)
        dms = (*dms, DM(f"Sleeper's {own.name}", own.value))
    if revival.emergency_dm and sleeper.asleep_in is Berth.EMERGENCY:
        dms = (*dms, DM("Emergency berth", revival.emergency_dm))
    return _check(f"Revive {sleeper.name}", who, revival.medic, dms)


def sleepers_ask(task: Task, sleeper: Character, aid: int | None) -> RollAsk:
    dms = (*_own_dms(task, sleeper), *([DM("Medic's aid", aid)] if aid else []))
    return _check("Survive the low berth", sleeper.name, task, dms)


def _check(title: str, who: str, task: Task, dms: tuple[DM, ...]) -> RollAsk:
    return RollAsk("", who, True, title, _DICE, dms, RollOver(_DICE, task.target))


def _own_dms(task: Task, one: Character) -> tuple[DM, ...]:
    dms = []
    if task.skills:
        held = ((name, one.level(name, kinds)) for name, kinds in task.skills.items())
        name, level = max(held, key=lambda skill: -1 if skill[1] is None else skill[1])
        dms.append(one.skill_dm(name, level))
    if task.characteristic:
        dms.append(one.characteristic_dm(task.characteristic))
    return tuple(dms)
