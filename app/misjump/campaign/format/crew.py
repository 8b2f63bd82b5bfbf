"""Characters in the campaign file."""

import re

from misjump.campaign.format.values import read_count, read_name
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline, given
from misjump.rules.character import (
    MOST_LEVEL,
    MOST_SCORE,
    PHYSICAL,
    Character,
    Characteristic,
    Presence,
    Skill,
)

_TITLE = re.compile(r"(.*?\S)\s*\((.+)\)", re.DOTALL)


def write_character(character: Character) -> dict[str, object]:
    wounds = {str(each): character.wounds[each] for each in PHYSICAL if each in character.wounds}
    return given(
        {
            "name": character.name,
            "player": character.player,
            "characteristics": Inline(zip(Characteristic, character.characteristics, strict=True)),
            "skills": _write_skills(character.skills),
            "gurps_skills": _write_skills(character.gurps_skills),
            "armour": character.armour,
            "wounds": Inline(wounds),
            "rads": character.rads,
            "presence": character.presence is not Presence.ABOARD and character.presence,
        }
    )


def read_character(node: Node) -> Character:
    node.only(
        *("name", "player", "characteristics", "skills", "gurps_skills"),
        *("armour", "wounds", "rads", "presence"),
    )
    scores = node["characteristics"].only(*Characteristic)
    return Character(
        read_name(node["name"]),
        tuple(scores[each].integer(0, MOST_SCORE) for each in Characteristic),
        node.optional("skills", _read_skills, ()),
        node.optional("wounds", _read_wounds, {}),
        node.optional("armour", read_count, 0),
        node.optional("rads", read_count, 0),
        node.optional("presence", lambda presence: presence.member(Presence), Presence.ABOARD),
        node.optional("player", Node.text, ""),
        node.optional("gurps_skills", _read_skills, ()),
    )


def _write_skills(skills: tuple[Skill, ...]) -> dict[str, int]:
    return {skill.title: skill.level for skill in skills}


def _read_skills(node: Node) -> tuple[Skill, ...]:
    skills = []
    for title, level in node.mapping().items():
        match = _TITLE.fullmatch(title)
        name, speciality = match.groups() if match else (title, "")
        skills.append(Skill(name, speciality, level.integer(0, MOST_LEVEL)))
    return tuple(skills)


def _read_wounds(node: Node) -> dict[Characteristic, int]:
    wounds = node.only(*PHYSICAL).mapping()
    return {Characteristic(key): lost for key in wounds if (lost := read_count(wounds[key]))}
