"""What an import changes in a character or a ship that is already known, old against new."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields

from misjump.rules.character import Character, Characteristic
from misjump.rules.ship import Ship
from misjump.rules.words import sentence

_SHIP_WORDS = {"sensors_dm": "sensors DM", "plant_fuel": "plant's fuel a week"}


def character_changes(old: Character, new: Character) -> list[str]:
    """Such as ``Pilot 2 → 3``."""
    return list(_differences(_of_character(old), _of_character(new)))


def ship_changes(old: Ship, new: Ship) -> list[str]:
    found = list(_differences(_of_ship(old), _of_ship(new)))
    return found or (["Her mounts or fittings are rearranged"] if old != new else [])


def _of_character(one: Character) -> dict[str, object]:
    return {
        **{str(each): one.full(each) for each in Characteristic},
        **{skill.title: skill.level for skill in one.skills},
        **{f"GURPS {skill.title}": skill.level for skill in one.gurps_skills},
        "player": one.player or None,
        "armour": one.armour,
        "rads": one.rads,
        "presence": one.presence,
    }


def _of_ship(ship: Ship) -> dict[str, object]:
    held = {each.name: getattr(ship, each.name) for each in fields(Ship)}
    return {
        **{
            _SHIP_WORDS.get(key, key.replace("_", " ")): value
            for key, value in held.items()
            if isinstance(value, int | float | str) and value != ""
        },
        **Counter(f"{mount.kind}s" for mount in ship.mounts),
        **Counter(f"{weapon}s" for mount in ship.mounts for weapon in mount.weapons),
        **{str(kind): count for kind, count in ship.magazine.items()},
        "screens": ", ".join(ship.screens) or None,
    }


def _differences(old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[str]:
    for key in {**old, **new}:
        if old.get(key) != new.get(key):
            yield f"{sentence(key)} {_shown(old.get(key))} → {_shown(new.get(key))}"


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    return "none" if value is None else str(value)
