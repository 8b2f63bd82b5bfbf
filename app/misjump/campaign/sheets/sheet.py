"""What was written about one character, which may be only part of them."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from typing import NamedTuple

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.crew import namesake
from misjump.errors import BadInputError
from misjump.frozen import frozen
from misjump.rulebook.skill_names import identity
from misjump.rules.character import (
    ASTROGATION,
    GROUND,
    NAVIGATION,
    Character,
    Characteristic,
    Presence,
    Skill,
)
from misjump.rules.names import name_words
from misjump.rules.words import clipped, first_few

MOST_CHARACTERS = 500
LONGEST_NAME = 80
LONGEST_LINE = 4000
MOST_USUAL_SCORE = 15
TOO_MANY = f"over {MOST_CHARACTERS} characters are more than one import takes"
LEFT_OUT = "left out: "
NO_NAME = "it gives no name"
NAVIGATION_NOTE = "Navigation is taken for Astrogation, as on a classic or Cepheus sheet"

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
    | {"[": "(", "]": ")", "•": ",", "·": ","}
)


@frozen
class Sheet:
    name: str
    line: int = 1
    """0 in a file that is not read by lines."""
    scores: Mapping[Characteristic, int] = field(default_factory=dict)
    skills: tuple[Skill, ...] = ()
    gurps_skills: tuple[Skill, ...] = ()
    player: str | None = None
    armour: int | None = None
    rads: int | None = None
    presence: Presence | None = None
    notes: tuple[str, ...] = ()
    """Whatever was assumed, for the referee to check."""
    unused: tuple[str, ...] = ()
    """What it holds that Misjump has no use for."""
    wounds: Mapping[Characteristic, int] = field(default_factory=dict)
    is_whole: bool = False
    """A full character sheet, so that a skill which it lacks is one that they lack."""
    is_corrected: bool = False
    """The referee has gone over its skills, which are now exactly those that they will have."""


class BadLine(NamedTuple):
    line: int
    """0 when it is about a whole file."""
    cause: str
    text: str = ""
    """As it was written."""
    heading: str = ""
    """The line that the text must follow to be read again: a table's headings, or a name."""

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}" if self.line else self.cause


class SheetsRead(NamedTuple):
    sheets: tuple[Sheet, ...]
    bad_lines: tuple[BadLine, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(map(str, self.bad_lines))


class Recruit(NamedTuple):
    character: Character
    is_new: bool
    notes: tuple[str, ...]


def recruit(campaign: Campaign, sheet: Sheet) -> Recruit:
    """Someone already in the crew keeps their wounds, and all that the sheet does not mention."""
    known = namesake(campaign, sheet.name)
    old = known or Character(sheet.name, wounds=sheet.wounds)
    skills = sheet.skills
    if any(map(_is_ground_navigation, old.skills)) and not sheet.is_corrected:
        skills = with_navigation(skills, on_ground=True)
    replaces_skills = sheet.is_whole or sheet.is_corrected
    skills, notes = (skills, []) if replaces_skills else _with_specialities(old.skills, skills)
    scores = {each: sheet.scores.get(each, old.full(each)) for each in Characteristic}
    keeps_rads = sheet.rads is None or (known and sheet.is_whole)
    character = replace(
        old,
        characteristics=tuple(scores.values()),
        skills=skills if replaces_skills else _merged(old.skills, skills),
        gurps_skills=_merged(old.gurps_skills, sheet.gurps_skills),
        wounds={each: min(lost, scores[each]) for each, lost in old.wounds.items() if scores[each]},
        player=old.player if sheet.player is None else sheet.player,
        armour=old.armour if sheet.armour is None else sheet.armour,
        rads=old.rads if keeps_rads else sheet.rads or 0,
        presence=sheet.presence or old.presence,
    )
    missing = [each for each in Characteristic if each not in sheet.scores]
    if missing and not known:
        notes.append(f"{', '.join(missing)} not given: taken as 7")
    if other := likely_namesake(campaign, sheet):
        notes.append(f"taken for someone new: is this {other.name}?")
    for which, score in sheet.scores.items():
        if score > MOST_USUAL_SCORE and score != old.full(which):
            question = f": is it {meant}?" if (meant := likely_score(score)) else ""
            notes.append(f"{which} {score} is above the usual {MOST_USUAL_SCORE}{question}")
    kept = {identity(skill)[0] for skill in character.skills}
    if lost := [str(skill) for skill in old.skills if identity(skill)[0] not in kept]:
        notes.append(f"no longer has {', '.join(lost)}")
    if may_navigate(skills) and character.level(NAVIGATION) is not None:
        notes.append(NAVIGATION_NOTE)
    return Recruit(character, known is None, (*notes, *sheet.notes, *left_out(sheet.unused)))


def likely_namesake(campaign: Campaign, sheet: Sheet) -> Character | None:
    """Whom a new name may mean: it differs by a rank or is part of theirs, or shares a word and
    the UPP."""
    words, scores = name_words(sheet.name), tuple(map(sheet.scores.get, Characteristic))

    def likeness(one: Character) -> int:
        theirs = name_words(one.name)
        if words.isdisjoint(theirs) or any(map(str.isdigit, words ^ theirs)):
            return 0
        return (words <= theirs) + (theirs <= words) + (one.characteristics == scores)

    best = max(campaign.crew, key=likeness, default=None)
    return best if best and likeness(best) and not namesake(campaign, sheet.name) else None


def likely_score(score: int) -> int | None:
    """What one that no species has may be a slip for."""
    return score // 10 if score > 21 else None


def may_navigate(skills: Iterable[Skill]) -> bool:
    """Whether they have a Navigation that could be either the jump skill or the ground one."""
    names = {skill.name for skill in skills}
    return NAVIGATION in names and ASTROGATION not in names


def with_navigation(skills: Iterable[Skill], *, on_ground: bool) -> tuple[Skill, ...]:
    speciality = GROUND if on_ground else ""
    return _merged(
        (),
        tuple(
            each._replace(speciality=speciality) if each.name == NAVIGATION else each
            for each in skills
        ),
    )


def checked(
    sheets: Iterable[Sheet], bad_lines: Iterable[BadLine], text: str, notes: Iterable[str] = ()
) -> SheetsRead:
    """With the faults that only show when the sheets from ``text`` are seen together."""
    found, first, lines = list(bad_lines), dict[str, Sheet](), text.splitlines()
    for sheet in sheets:
        earlier = first.setdefault(sheet.name.casefold(), sheet)
        if earlier is not sheet:
            cause = f"{sheet.name} is already on line {earlier.line}"
            found.append(BadLine(sheet.line, cause, "".join(lines[sheet.line - 1 : sheet.line])))
    return SheetsRead(tuple(first.values()), tuple(sorted(found)), tuple(notes))


def plain(text: str) -> str:
    """Without the dashes, spaces and invisible marks that a PDF or a word processor leaves."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def tidy_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise BadInputError("the name is missing")
    if len(name) > LONGEST_NAME:
        raise BadInputError(f"the name is longer than {LONGEST_NAME} letters")
    if any(unicodedata.category(letter) == "Cc" or letter == "\ufffd" for letter in name):
        raise BadInputError("the name holds something that is not text")
    return name


def left_out(parts: Iterable[str]) -> tuple[str, ...]:
    """A note, if there are any."""
    tidy = (" ".join(part.split()) for part in parts)
    shown = first_few([clipped(part) for part in dict.fromkeys(tidy) if part], 9)
    return (f"{LEFT_OUT}{'; '.join(shown)}",) if shown else ()


def _is_ground_navigation(skill: Skill) -> bool:
    return (skill.name, skill.speciality) == (NAVIGATION, GROUND)


def _with_specialities(
    old: tuple[Skill, ...], new: tuple[Skill, ...]
) -> tuple[tuple[Skill, ...], list[str]]:
    """A new Pilot-3 is about the best speciality that they have, and is no second Pilot skill."""
    skills, notes = [], []
    for skill in new:
        name = identity(skill)[0]
        held = [each for each in old if identity(each)[0] == name]
        is_alone = sum(identity(each)[0] == name for each in new) == 1
        if skill.speciality or not (is_alone and held and all(each.speciality for each in held)):
            skills.append(skill)
        elif skill.level:  # Any speciality implies level 0.
            skills.append(max(held, key=lambda each: each.level)._replace(level=skill.level))
            notes += [f"{skill} is taken for {skills[-1]}"] if held[1:] else []
    return tuple(skills), notes


def _merged(old: tuple[Skill, ...], new: tuple[Skill, ...]) -> tuple[Skill, ...]:
    # An old Pilot-2 fits every speciality, so it would hide a new Pilot (spacecraft)-1.
    split = {(identity(skill)[0], "") for skill in new if skill.speciality}
    kept = (skill for skill in old if identity(skill) not in split)
    return tuple({identity(skill): skill for skill in (*kept, *new)}.values())
