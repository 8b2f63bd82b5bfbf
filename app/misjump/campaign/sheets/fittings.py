"""Tells a ship's mounts, weapons and other fittings from the words that name them."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from misjump.campaign.edits.ships import MOST_WEAPONS, WEAPONS_FOR
from misjump.rules.ship import Ammunition, Mount, MountKind, Screen, Weapon

MOST_MOUNTS = 1000
SIZES = {"single": 1, "double": 2, "dual": 2, "twin": 2, "triple": 3, "quad": 4}
_WEAPONS = {
    "pulse": Weapon.PULSE_LASER,
    "mining": Weapon.PULSE_LASER,
    "laser": Weapon.BEAM_LASER,
    "particle": Weapon.PARTICLE_BEAM,
    "fusion": Weapon.FUSION_GUN,
    "meson": Weapon.MESON_GUN,
    "missile": Weapon.MISSILE_RACK,
    "sand": Weapon.SANDCASTER,
}
_SENSORS = {"very advanced": 2, "advanced": 1, "improved": 1, "military": 0, "civilian": -2}
_COUNTED = {
    "emergency_berths": r"emergency (?:low|cryo)",
    "low_berths": r"(?:low|cryo)[\s-]?(?:passage )?berth",
    "staterooms": r"stateroom",
}
_FLAGS = {"scoops": r"\bscoops?\b", "stealth": r"\bstealth\b", "reflec": r"\breflec\b"}


@dataclass
class Fittings:
    """Gathers them one at a time, and then gives Ship's fields."""

    found: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    mounts: list[tuple[MountKind, list[Weapon]]] = field(default_factory=list)
    _loose: list[tuple[Weapon, int, int]] = field(default_factory=list)
    """Weapons in no stated mount: how many sets there are, and how many to a set."""
    _magazine: Counter[Ammunition] = field(default_factory=Counter)

    def add_mount(self, name: str, weapons: list[str], count: int = 1) -> None:
        kind = MountKind.BAY if re.search(r"\bbay", name, re.IGNORECASE) else MountKind.TURRET
        if "spinal" in name.casefold():
            self.notes.append("a spinal mount is left out")
            return
        if other := re.search(r"barbette|fixed", name, re.IGNORECASE):
            what = "fixed mount" if other[0].casefold() == "fixed" else "barbette"
            self.notes.append(f"a {what} is taken for a turret")
        known = [weapon for each in weapons if (weapon := self._weapon(each, kind))]
        if len(known) > (most := MOST_WEAPONS[kind]):
            self.notes.append(f"a {kind} holds only {most}, so a {known[-1]} is left out")
        room = min(count, MOST_MOUNTS - len(self.mounts))
        self.mounts += [(kind, known[:most]) for _ in range(room)]

    def add_weapon(self, name: str, count: int) -> None:
        """One that the source puts in no mount."""
        size = next((each for word, each in SIZES.items() if word in name.casefold()), 1)
        if re.search(r"\b(?:bay|barbette|spinal)\b", name, re.IGNORECASE):
            self.add_mount(name, [name], count)
        elif not self.add_screen(name) and (weapon := self._weapon(name, MountKind.TURRET)):
            self._loose.append((weapon, min(count, MOST_MOUNTS), size))

    def add_screen(self, name: str) -> bool:
        named = [each for each in Screen if each in name.casefold()]
        if named:
            self.found["screens"] = tuple(dict.fromkeys([*self.found.get("screens", ()), *named]))
        return bool(named)

    def add_other(self, name: str, count: int) -> bool:
        """Anything that is no mount or weapon. False if Misjump has no use for it."""
        name = name.casefold()
        is_screen = self.add_screen(name)
        flags = {key: True for key, pattern in _FLAGS.items() if re.search(pattern, name)}
        self.found |= flags
        if key := next((key for key, each in _COUNTED.items() if re.search(each, name)), None):
            self.found[key] = self.found.get(key, 0) + count
        elif re.search(r"sand|canister", name):
            self._magazine[Ammunition.SAND] += count
        elif "missile" in name:
            kinds = (each for each in Ammunition if each.split()[0] in name and " " in each)
            self._magazine[next(kinds, Ammunition.MISSILES)] += count
        else:
            return is_screen or bool(flags)
        return True

    def add_sensors(self, words: str) -> None:
        """By their DM if it is given, or else by their grade."""
        grade = next((dm for name, dm in _SENSORS.items() if name in words.casefold()), None)
        if dm := re.search(r"\bDM\s*:?\s*([+-]?\s?\d)\b", words, re.IGNORECASE):
            self.found["sensors_dm"] = int(dm[1].replace(" ", ""))
        elif grade is not None or re.search(r"\b(?:basic|standard)\b", words, re.IGNORECASE):
            self.found.setdefault("sensors_dm", -4 if grade is None else grade)

    def figures(self, tons: int) -> dict[str, Any]:
        self._mount_loose_weapons(max(1, tons // 100))
        figures = dict(self.found)
        if self.mounts:
            figures["mounts"] = tuple(Mount("", kind, tuple(held)) for kind, held in self.mounts)
        if magazine := +self._magazine:
            figures["magazine"] = dict(magazine)
        return figures

    def _mount_loose_weapons(self, hardpoints: int) -> None:
        """Shared evenly among the empty turrets, or among new ones if there are none."""
        if not self._loose:
            return
        turrets = [held for kind, held in self.mounts if kind is MountKind.TURRET and not held]
        if not turrets:
            sets = sum(count for _, count, _ in self._loose)
            turrets = [[] for _ in range(min(sets, hardpoints - len(self.mounts), MOST_MOUNTS))]
            self.mounts += [(MountKind.TURRET, held) for held in turrets]
        most = MOST_WEAPONS[MountKind.TURRET]
        fits = sum(count * size for _, count, size in self._loose) <= most * len(turrets)
        if not fits and any(size > 1 for *_, size in self._loose):
            self.notes.append("a double or triple weapon counts as one, for want of room")
        lost = Counter[Weapon]()
        for weapon, count, size in self._loose:
            for _ in range(count):
                emptiest = min(turrets, key=len, default=[weapon] * most)
                room = min(size if fits else 1, most - len(emptiest))
                emptiest += [weapon] * room
                lost[weapon] += not room
        self.notes += [f"no room for {count} of her {each}s" for each, count in (+lost).items()]
        if len(turrets) > 1:
            self.notes.append("it does not say which weapon is in which turret: shared evenly")
        self._loose = []

    def _weapon(self, name: str, kind: MountKind) -> Weapon | None:
        words = name.casefold()
        weapon = next((each for word, each in _WEAPONS.items() if word in words), None)
        if weapon is None or weapon not in WEAPONS_FOR[kind]:
            self.notes.append(f"{name[:40]} is left out: Misjump has no such {kind} weapon")
            return None
        if weapon.endswith("laser") and weapon.split()[0] not in words:
            self.notes.append(f"'{name[:40]}' is taken for a {weapon}")
        return weapon
