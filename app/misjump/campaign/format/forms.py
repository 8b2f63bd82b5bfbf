"""The values in a campaign file that are not written field by field."""

import os
import re
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Any

from misjump.atlas.sources.source import SectorSource
from misjump.campaign.events import EVENTS, Event
from misjump.campaign.format.universe import read_universe, write_universe
from misjump.campaign.universe import Universe
from misjump.files.codecs import Codec, Scope, refusing_other_keys, simple
from misjump.files.converter import Converter, Forms, tagged
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline
from misjump.rulebook.rulesets import DEFAULT_RULESET, RULESET_IDS
from misjump.rulebook.skill_names import each_once, in_gurps, under_usual_name
from misjump.rules.character import MOST_LEVEL, MOST_SCORE, Characteristic, Skill
from misjump.rules.fuel import FindKind, FuelSource
from misjump.rules.jump.asks import Chosen, Entry, Rolled

_STARTER = "starter"
_HOME = "~/"
_MOST_LEVELS_UP = 2
_SKILL_TITLE = re.compile(r"(.*?\S)\s*\((.+)\)", re.DOTALL)


def _write_path(path: Path, scope: Scope) -> str:
    """A near one is relative, to move with the campaign. A far one is not, to stay behind."""
    path, folder = (Path(os.path.normpath(each.absolute())) for each in (path, scope["folder"]))
    home = _home()
    # Nearly everything shares the home folder or a disk's root, so neither makes it near.
    above = folder.parents[:_MOST_LEVELS_UP]
    shared = [each for each in above if each not in (home, each.parent, *home.parents)]
    if any(map(path.is_relative_to, (folder, *shared))):
        relative = Path(os.path.relpath(path, folder)).as_posix()
        return f"./{relative}" if relative.startswith(_HOME) else relative
    if path.is_relative_to(home):
        return _HOME + path.relative_to(home).as_posix()
    return path.as_posix()


def _read_path(node: Node, scope: Scope) -> Path:
    if "\0" in node.text():
        raise node.error("is not a path")
    text = node.name().replace("\\", "/")
    if text.startswith(_HOME):
        return Path(os.path.normpath(_home() / text.removeprefix(_HOME)))
    return Path(os.path.normpath(scope["folder"] / text))


def _home() -> Path:
    return Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111 - never raises


def _source(converter: Converter, _hint: Any) -> Codec:
    """``starter``, a path alone, or a path with how it is placed."""
    placed = refusing_other_keys(converter.record(SectorSource))

    def read(node: Node, scope: Scope) -> object:
        if isinstance(node.value, str):
            return SectorSource(None if node.text() == _STARTER else _read_path(node, scope))
        source = placed.read(node, scope)
        if source.path is None:
            raise node.error("'path' is missing")
        return source

    return Codec(read, lambda each, scope: placed.write(each, scope) if each.path else _STARTER)


def _read_ruleset(node: Node, scope: Scope) -> str | Path:
    ruleset = node.optional("ruleset", lambda id_: id_.one_of(RULESET_IDS), DEFAULT_RULESET)
    return _read_path(house_rules, scope) if (house_rules := node.get("house_rules")) else ruleset


def _write_ruleset(ruleset: str | Path, scope: Scope) -> object:
    if isinstance(ruleset, Path):
        return {"house_rules": _write_path(ruleset, scope)}
    return {"ruleset": ruleset}


def _read_scores(node: Node) -> tuple[int, ...]:
    node.only(*Characteristic)
    return tuple(node[each].integer(0, MOST_SCORE) for each in Characteristic)


def _read_skills(node: Node) -> tuple[Skill, ...]:
    skills = []
    for title, level in node.mapping().items():
        match = _SKILL_TITLE.fullmatch(title)
        name, speciality = match.groups() if match else (title, "")
        skills.append(under_usual_name(Skill(name, speciality, level.integer(0, MOST_LEVEL))))
    return each_once(skills)


def _write_skills(skills: tuple[Skill, ...]) -> dict[str, int]:
    return {each.title: each.level for each in skills}


def _read_supply(node: Node) -> FuelSource | FindKind:
    supplies: dict[str, FuelSource | FindKind] = {each: each for each in FuelSource}
    supplies |= {each: each for each in FindKind}
    return supplies[node.one_of(supplies)]


def _read_colour(node: Node) -> str:
    if not (isinstance(node.value, str) and re.fullmatch("#[0-9a-fA-F]{6}", node.value)):
        raise node.error("must be a colour such as '#a5b4fc', with the quotes")
    return node.value.lower()


def _read_picture(node: Node) -> bytes:
    try:
        return b64decode("".join(node.text().split()), validate=True)
    except ValueError as error:
        raise node.error("must be a picture in base64") from error


def _read_lines(node: Node) -> tuple[str, ...]:
    text = node.text().rstrip("\n")
    return tuple(text.split("\n")) if text else ()


FORMS: Forms = {
    Path: Codec(_read_path, _write_path),
    SectorSource: _source,
    Universe: simple(read_universe, write_universe),
    Event: tagged("kind", EVENTS),
    Entry: tagged("kind", {"roll": Rolled, "choice": Chosen}),
    FuelSource | FindKind: simple(_read_supply, str),
    "ruleset": Codec(_read_ruleset, _write_ruleset, lambda: ("ruleset", "house_rules")),
    "scores": simple(_read_scores, lambda scores: Inline(zip(Characteristic, scores, strict=True))),
    "skills": simple(_read_skills, _write_skills),
    "GURPS skills": simple(lambda node: tuple(map(in_gurps, _read_skills(node))), _write_skills),
    "colour": simple(_read_colour, str),
    "picture": simple(_read_picture, lambda picture: b64encode(picture).decode()),
    # One block of lines: as a list, years of rolls would take seconds to open.
    "lines": simple(_read_lines, "\n".join),
}
