"""What a character brings to a task in battle, whatever ship they are aboard."""

from functools import cache

from misjump.rules.character import Character, Characteristic
from misjump.rules.checks import DM
from misjump.rules.combat.ruleset import CombatRules, Task
from misjump.rules.ship import Mount, MountKind


def task_dms(rules: CombatRules, character: Character, task: Task) -> tuple[DM, DM]:
    """The skill's DM and the characteristic's."""
    name, level = best_skill(rules, character, task)
    characteristic = character.characteristic_dm(rules.tasks[task].characteristic)
    return character.skill_dm(name, level, rules.untrained), characteristic


def best_skill(rules: CombatRules, character: Character, task: Task) -> tuple[str, int | None]:
    held = [
        (name, level)
        for name, specialities in rules.tasks[task].skills.items()
        if (level := character.level(name, specialities)) is not None
    ]
    return max(held, key=lambda skill: skill[1]) if held else ("", None)


def gunnery_task(mount: Mount) -> Task:
    return Task.BAY if mount.kind is MountKind.BAY else Task.TURRET


@cache
def dex_dm(dex: int) -> DM:
    return Character("", (dex,) * len(Characteristic)).characteristic_dm(Characteristic.DEX)


def for_each(dm: DM, count: int) -> list[DM]:
    """That DM so many times over, as one; with a count of 0, none."""
    return [DM(dm.name, dm.value * count)] if count else []
