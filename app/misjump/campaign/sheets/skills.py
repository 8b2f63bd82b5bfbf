"""Reads a list of skills, in the styles of the several editions."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from misjump.campaign.sheets.sheet import LONGEST_LINE, left_out, plain, tidy_name
from misjump.errors import BadInputError
from misjump.rulebook import skill_names
from misjump.rulebook.skill_names import in_gurps
from misjump.rules.character import MOST_LEVEL, Skill

LEAST_GURPS_LEVEL = 8
_LONGEST_RUN = 200

_PIECE = re.compile(r'(?:[^,;|\t\n"“”()]|\([^()]*\))+')
_SKILL = re.compile(
    r"""[\s/&.*+-]*(?:and\s+)?
    (?P<name>\d?[^\W\d_][^\d()]*)
    (?:\((?P<inside>[^()]*)\))?
    (?:(?P<link>[\s/:=+-]*)(?P<level>\d+)(?![.,]\d)(?:\s*\((?P<after>[^()]*)\))?)?
    [\s./]*""",
    re.VERBOSE | re.IGNORECASE,
)
_INSIDE = re.compile(r"(.*?)(?:(?:^|[\s/:=+-]+)(\d{1,9}))?", re.DOTALL)
# Aboard ship, a slip in one of these specialities would quietly count as level 0.
_CHECKED = ("Electronics", "Engineer", "Gunner", "Pilot", "Tactics")
_ANY = ("any", "all", "none", "general")


class SkillList(NamedTuple):
    skills: tuple[Skill, ...] = ()
    notes: tuple[str, ...] = ()


class _Written(NamedTuple):
    name: str
    speciality: str
    level: int | None


def read_skills(text: str) -> SkillList:
    """A skill with no level is trained, at 0."""
    written = list(_written(text))
    extras = [each for each in written if skill_names.is_extra_characteristic(each.name)]
    written = [each for each in written if each not in extras]
    notes = list(left_out(f"{name} {level or ''}" for name, _, level in extras))
    if unlevelled := [each.name for each in written if each.level is None]:
        notes.append(f"no level for {', '.join(unlevelled)}: taken as 0")
    if re.search(r"\S\s+-3\b", plain(text)):
        notes.append("'-3' is taken as level 3; leave out a skill that is untrained")
    skills = distinct(Skill(name, speciality, level or 0) for name, speciality, level in written)
    return SkillList(skills, (*notes, *doubts(skills)))


def skill_titled(title: str, level: int) -> Skill:
    """From a name that is known to be one skill's, such as a key in an export."""
    title = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", plain(title[:_LONGEST_RUN]))
    name, _, speciality = re.sub(r"\s*(?:[:(]|\s-\s)\s*", "(", title, count=1).partition("(")
    titles = _titles(name)
    name, own = titles[0] if len(titles) == 1 else (name, "")
    speciality = re.sub(r"[()]", " ", speciality).strip()
    if skill_names.known_skill(speciality) and not skill_names.has_specialities(name):
        speciality = ""  # An abbreviation, as in "Administration (Admin)".
    name = tidy_name(name.title() if name.islower() else name)
    return Skill(name, _speciality(name, speciality or own), level)


def doubts(skills: Iterable[Skill]) -> list[str]:
    """About names that may be slips, and would then count for nothing."""
    notes = []
    for name, speciality, _ in skills:
        if not skill_names.known_skill(name) and (like := skill_names.like_skill(name)):
            notes.append(f"{name} is kept as written: is it {like}?")
        if name in _CHECKED and speciality and not skill_names.known_speciality(name, speciality):
            notes.append(f"{name} ({speciality}) is kept as written, but is not a usual speciality")
    return list(dict.fromkeys(notes))


def read_gurps_skills(text: str) -> tuple[Skill, ...]:
    skills = read_skills(re.sub(r"(?i)/TL\s?\d*", "", text)).skills
    if lacking := [skill.title for skill in skills if not skill.level]:
        raise BadInputError(f"{lacking[0]} needs its GURPS level, such as {lacking[0]}-13")
    return tuple(map(in_gurps, skills))


def by_game(written: SkillList) -> tuple[SkillList, tuple[Skill, ...]]:
    """Levels too high for Traveller are GURPS levels."""
    gurps = tuple(in_gurps(each) for each in written.skills if each.level >= LEAST_GURPS_LEVEL)
    own = tuple(each for each in written.skills if each.level < LEAST_GURPS_LEVEL)
    return SkillList(own, (*written.notes, *gurps_notes(gurps))), gurps


def gurps_notes(skills: tuple[Skill, ...]) -> list[str]:
    notes = [f"taken as GURPS levels: {', '.join(map(str, skills))}"] if skills else []
    slips = ((each, likely_level(each)) for each in skills)
    return notes + [
        f"{each} is high even for GURPS: is it {meant}?" for each, meant in slips if meant
    ]


def likely_level(skill: Skill) -> Skill | None:
    """The Traveller skill that a GURPS one may be a slip for."""
    level = skill.level // 10
    name = "Pilot" if skill.name == "Piloting" else skill.name
    return Skill(name, skill.speciality, level) if 2 <= level < LEAST_GURPS_LEVEL else None


def distinct(skills: Iterable[Skill]) -> tuple[Skill, ...]:
    found: dict[tuple[str, str, bool], Skill] = {}
    for skill in skills:
        first = found.setdefault(
            (*skill_names.identity(skill), skill.level >= LEAST_GURPS_LEVEL), skill
        )
        if first.level != skill.level:
            raise BadInputError(f"{skill.title} is given twice, as {first.level} and {skill.level}")
    return tuple(found.values())


def best_of(skills: Iterable[Skill]) -> tuple[Skill, ...]:
    """Each once, at its highest. Pilot 0 goes if a speciality implies it."""
    found = {skill_names.identity(skill): skill for skill in skill_names.each_once(skills)}
    implied = {(name, "") for name, speciality in found if speciality}
    return tuple(skill for key, skill in found.items() if skill.level or key not in implied)


def split_skills(text: str) -> list[str]:
    """At each comma, or the like, that is outside brackets."""
    if re.search(r"[()]", _PIECE.sub("", text)):
        raise BadInputError("a bracket in the skills has no partner")
    return _PIECE.findall(text)


def _written(text: str) -> Iterator[_Written]:
    text = plain(text)
    if len(text) > LONGEST_LINE:
        raise BadInputError(f"the skills are longer than {LONGEST_LINE:,} letters")
    for piece in split_skills(text):
        rest = piece.strip()
        while rest.strip(" -./*") and rest.casefold() not in ("none", "n/a"):
            match = _SKILL.match(rest)
            if not match:
                raise BadInputError(f"'{piece.strip()}' is not a skill and level, such as Pilot-1")
            yield from _skills_in(match)
            rest = rest[match.end() :]


def _skills_in(match: re.Match[str]) -> Iterator[_Written]:
    if len(match["name"]) > _LONGEST_RUN:
        raise BadInputError(f"'{match['name'][:30]}…' is too long for a skill; add commas")
    *earlier, (name, speciality) = _titles(match["name"])
    yield from (_Written(*title, None) for title in earlier)
    level = _level(match["level"], name)
    inside = match["inside"] or match["after"] or ""
    if match["inside"] and match["after"]:
        raise BadInputError(f"'{match[0].strip()}' has two brackets; give one speciality")
    for part in re.split(r"[,;]|/(?=\s*[^\W\d])", inside):
        found = _INSIDE.fullmatch(part.strip())
        own, digits = found.groups() if found else ("", None)
        if digits and level is not None and not own:
            raise BadInputError(f"'{match[0].strip()}' has two levels")
        own_level = _level(digits, name) if digits else level
        yield _Written(name, _speciality(name, own or speciality), own_level)


def _level(digits: str | None, name: str) -> int | None:
    if digits and (len(digits) > 9 or int(digits) > MOST_LEVEL):
        raise BadInputError(f"{digits} is too high a level for {name}")
    return int(digits) if digits else None


def _titles(text: str) -> list[tuple[str, str]]:
    """Skills and their specialities, from words with no bracket or level between them."""
    text = re.sub(r"(?i)\s+(?:level|lvl)\W*$", "", text).strip(" /:=+-.*")
    spans = [word.span() for word in re.finditer(r"[^\s/:&.-]+", text)]
    count = skill_names.leading_skill([text[start:end] for start, end in spans])
    title = skill_names.known_skill(text[: spans[count - 1][1]]) if count else None
    whole = [(" ".join(text.split()), "")]
    if title is None:
        return whole
    name = title.name
    rest = re.sub(r"(?i)^and\s+", "", text[spans[count][0] :]) if count < len(spans) else ""
    if not rest or skill_names.known_speciality(name, rest):
        return [(name, _speciality(name, rest) or title.speciality)]
    others = _titles(rest)
    if skill_names.known_skill(others[0][0]):
        return [title, *others]
    return [(name, rest)] if skill_names.has_specialities(name) else whole


def _speciality(skill: str, text: str) -> str:
    text = " ".join(text.split())
    return "" if text.casefold() in _ANY else skill_names.usual_speciality(skill, text)
