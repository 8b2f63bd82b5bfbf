"""A character: characteristics, wounds and skills, and the DMs that follow from them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import field
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from misjump.fields import Among, Count, Form, Kept, Name
from misjump.frozen import frozen
from misjump.rules.checks import DM

UNTRAINED = -3
MOST_SCORE = 99
MOST_LEVEL = 99
JACK_OF_ALL_TRADES = "Jack-of-All-Trades"
ASTROGATION, NAVIGATION, GROUND = "Astrogation", "Navigation", "ground"


class Characteristic(StrEnum):
    STR = "STR"
    DEX = "DEX"
    END = "END"
    INT = "INT"
    EDU = "EDU"
    SOC = "SOC"


PHYSICAL = (Characteristic.STR, Characteristic.DEX, Characteristic.END)


class Presence(StrEnum):
    ABOARD = "aboard"
    AWAY = "away"
    """Aboard, but their player is not at the table, so the program rolls for them."""
    ASHORE = "ashore"


class Berth(StrEnum):
    LOW = "low berth"
    EMERGENCY = "emergency berth"


class Skill(NamedTuple):
    name: str
    speciality: str
    level: int

    @property
    def title(self) -> str:
        return f"{self.name} ({self.speciality})" if self.speciality else self.name

    def __str__(self) -> str:
        return f"{self.title}-{self.level}"


Skills = Annotated[tuple[Skill, ...], Form("skills")]
Wounds = Annotated[
    Mapping[Annotated[Characteristic, Among(PHYSICAL)], Count], Kept.NO_ZEROES, Kept.ONE_LINE
]


@frozen
class Character:
    name: Name
    """Unique in a crew, whatever the case."""
    characteristics: Annotated[tuple[int, ...], Form("scores"), Kept.REQUIRED] = (7,) * len(
        Characteristic
    )
    """Unwounded, in the order of Characteristic."""
    skills: Skills = ()
    """A skill that is absent is not one at level 0."""
    wounds: Wounds = field(default_factory=dict)
    """Points lost, with no zeroes."""
    armour: Count = 0
    rads: Count = 0
    presence: Presence = Presence.ABOARD
    player: str = ""
    gurps_skills: Annotated[tuple[Skill, ...], Form("GURPS skills")] = ()
    """Levels to roll under, for the GURPS ruleset."""
    colour: Annotated[str, Form("colour")] = ""
    """Of their token, as ``#rrggbb``. Without one, they have the first that is free."""
    portrait: Annotated[bytes, Form("picture")] = field(default=b"", repr=False)
    """A small square picture, as the bytes of its file."""
    asleep_in: Berth | None = None

    def full(self, characteristic: Characteristic) -> int:
        return self.characteristics[_PLACE[characteristic]]

    def current(self, characteristic: Characteristic) -> int:
        return max(0, self.full(characteristic) - self.wounds.get(characteristic, 0))

    @property
    def is_dead(self) -> bool:
        return bool(self.wounds) and not any(map(self.current, PHYSICAL))

    @property
    def is_down(self) -> bool:
        """Unconscious or dead: wounds have taken all of STR or of DEX."""
        return any(each in self.wounds and not self.current(each) for each in PHYSICAL[:2])

    @property
    def is_fit_for_duty(self) -> bool:
        return self.presence is not Presence.ASHORE and not (self.is_down or self.asleep_in)

    @property
    def sits_out_battle(self) -> bool:
        """The wounded are still aboard, and can be hit or revived."""
        return self.presence is Presence.ASHORE or self.is_dead or bool(self.asleep_in)

    def characteristic_dm(self, characteristic: Characteristic) -> DM:
        value = self.current(characteristic)
        name = f"{characteristic} (wounded)" if characteristic in self.wounds else characteristic
        return DM(str(name), value // 3 - 2 if value else -3)

    def level(self, skill: str, specialities: Iterable[str] = ()) -> int | None:
        """Navigation is asked for as the jump skill of the older editions. It is not that when it
        is marked as the ground skill, or stands beside Astrogation."""
        if skill != NAVIGATION:
            return skill_level(self.skills, skill, specialities)
        if self.level(ASTROGATION) is not None:
            return None
        in_space = (each for each in self.skills if skill_key(each.speciality) != GROUND)
        return skill_level(in_space, skill, specialities)

    def skill_dm(self, name: str, level: int | None, untrained: int = UNTRAINED) -> DM:
        """The DM for a skill held at ``level``, or for lacking it."""
        if level is not None:
            return DM(name, level)
        if versatility := self.level(JACK_OF_ALL_TRADES):
            return DM(f"Untrained, with {JACK_OF_ALL_TRADES}", min(0, untrained + versatility))
        return DM("Untrained", untrained)


_PLACE = {characteristic: place for place, characteristic in enumerate(Characteristic)}


def skill_level(skills: Iterable[Skill], name: str, specialities: Iterable[str] = ()) -> int | None:
    """The best level that applies; None without the skill.

    Another speciality counts as level 0. A skill written with no speciality fits any, since
    that is how a character sheet from an edition without them reads.
    """
    wanted = set(map(skill_key, specialities))
    return max(
        (
            skill.level
            if not (wanted and skill.speciality) or skill_key(skill.speciality) in wanted
            else 0
            for skill in skills
            if skill_key(skill.name) == skill_key(name)
        ),
        default=None,
    )


@lru_cache(maxsize=4096)
def skill_key(name: str) -> str:
    """Without the case, spaces, hyphens and final "s" that never matter."""
    return re.sub(r"[\W_]", "", name.casefold()).removesuffix("s")
