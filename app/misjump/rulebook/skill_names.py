"""The skills of the common editions, from ``resources/characters/skills.yaml``."""

import difflib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from misjump.files.bundled import bundled
from misjump.files.node import Node
from misjump.files.yamlfile import read_yaml
from misjump.rules.character import Skill, skill_key

_MOST_WORDS = 4


class Title(NamedTuple):
    name: str
    speciality: str = ""


class _Table(NamedTuple):
    titles: dict[str, Title]
    """By the key of any of its names."""
    specialities: dict[str, dict[str, str]]
    """By skill, and then by the key of any of the speciality's names."""
    shared_specialities: dict[str, str]
    extra_characteristics: tuple[str, ...]
    not_skills: frozenset[str]


@cache
def _table() -> _Table:
    def listed(node: Node) -> dict[str, list[str]]:
        return {key: [each.text() for each in names] for key, names in node.mapping().items()}

    table = read_yaml(bundled("resources", "characters", "skills.yaml"))
    usual, others = listed(table["specialities"]), listed(table["other_speciality_names"])
    titles = {skill_key(name): Title(name) for name in (*usual, *table.each("others", Node.text))}
    for title, names in listed(table["other_names"]).items():
        titles |= dict.fromkeys(map(skill_key, names), Title(*title.rstrip(")").split(" (")))
    specialities = {
        skill: {skill_key(name): each for each in own for name in (each, *others.get(each, ()))}
        for skill, own in usual.items()
    }
    return _Table(
        titles,
        specialities,
        {key: node.text() for key, node in table["shared_specialities"].mapping().items()},
        table.each("extra_characteristics", Node.text),
        frozenset(word.casefold() for word in table.each("not_skills", Node.text)),
    )


def known_skill(name: str) -> Title | None:
    """As Misjump's rules name it."""
    return _table().titles.get(skill_key(name))


def leading_skill(words: Sequence[str]) -> int:
    """How many of the first words spell a known skill; 0 if none do."""
    lengths = range(min(len(words), _MOST_WORDS), 0, -1)
    return next((count for count in lengths if known_skill(" ".join(words[:count]))), 0)


def has_specialities(skill: str) -> bool:
    return skill in _table().specialities


def known_speciality(skill: str, speciality: str) -> str | None:
    return _table().specialities.get(skill, {}).get(skill_key(speciality))


def usual_speciality(skill: str, speciality: str) -> str:
    """As Misjump's rules name it, or else as it is."""
    owner = _table().shared_specialities.get(skill, skill)
    return known_speciality(owner, speciality) or speciality


@lru_cache(maxsize=1024)
def like_skill(name: str) -> str | None:
    """The known skill that an unknown one may be a slip for."""
    titles = _table().titles
    close = difflib.get_close_matches(skill_key(name), titles, n=1, cutoff=0.78)
    title = titles[close[0]] if close else known_skill(name.rpartition(" ")[2])
    return title.name if title else None


def extra_characteristics() -> tuple[str, ...]:
    return _table().extra_characteristics


def is_extra_characteristic(name: str) -> bool:
    return name.casefold() in map(str.casefold, extra_characteristics())


def is_no_skill(word: str) -> bool:
    """A sex, a species or a career."""
    return word.casefold() in _table().not_skills


def identity(skill: Skill) -> tuple[str, str]:
    return skill_key(skill.name), skill_key(skill.speciality)


def under_usual_name(skill: Skill) -> Skill:
    """So that the rules count it: Turret Weapons becomes Gunner (turret)."""
    title = known_skill(skill.name)
    if title is None or (title.speciality and skill.speciality):
        return skill
    speciality = usual_speciality(title.name, skill.speciality) or title.speciality
    renamed = Skill(title.name, speciality, skill.level)
    return skill if identity(renamed) == identity(skill) else renamed


def in_gurps(skill: Skill) -> Skill:
    return skill._replace(name="Piloting") if skill.name == "Pilot" else skill


def each_once(skills: Iterable[Skill]) -> tuple[Skill, ...]:
    """At its highest."""
    found: dict[tuple[str, str], Skill] = {}
    for skill in skills:
        key = identity(skill)
        found[key] = max(found.get(key, skill), skill, key=lambda each: each.level)
    return tuple(found.values())
