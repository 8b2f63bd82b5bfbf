"""Finds where each person begins and ends, whether they take a line, a block or a whole page.

There is no branch for each layout. The characteristics mark a person; the name stands before them,
and the lines that follow are theirs until the next person.
"""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from misjump.campaign.sheets.lines import has_bad_upp
from misjump.campaign.sheets.parts import (
    FIELD,
    SECTION,
    Kind,
    Part,
    is_name,
    names_a_skill,
)
from misjump.campaign.sheets.sheet import (
    MOST_CHARACTERS,
)
from misjump.rulebook.skill_names import is_no_skill
from misjump.rules.character import Characteristic

_NAME_AND_SKILL = re.compile(
    r"[^\W\d][^\d:]{0,80}?[\s,:][^\d:]{0,80}[^\W\d]\)?[\s/-]\d{1,2}\b(?![.,]\d)"
)
_NAME_THEN_SKILL = re.compile(r"([^\W\d][^\d:,]{0,40})[:,] [^\d:,]{3,40}[ /-]\d\b(?! ?terms?)")
_NAME_THEN_NEAR_UPP = re.compile(r"([^\W\d][^\d:]{0,80}) (?=[A-F]*\d)[0-9A-F]{5,7}")
_LABEL = re.compile(
    r"(?i)\b(?:home\w*|rank|service|education|training|events?|study\w*|learn\w*|languages?"
    r"|crew|software|computer|sensors|electronics|augments?|psionics|talents|role|position"
    r"|cash|credits?|cr|money|funds|savings|pension|debts?|born)\b"
)
_MOST_LINES = 400
"""Of one sheet. Any more are a story, and are not read."""


@dataclass
class Person:
    first: Part
    parts: list[Part] = field(default_factory=list)
    scores: dict[Characteristic, int] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    @property
    def mistyped(self) -> Part | None:
        """The line that should have given their characteristics, if no other does."""
        parts = () if self.scores else (self.first, *self.parts)
        return next((part for part in parts if part.kind is Kind.BAD_SCORES), None)

    @property
    def has_skills(self) -> bool:
        return any(part.holds_skills for part in self.parts)


def person_blocks(parts: list[Part]) -> tuple[list[Person], list[Part]]:
    """And the lines that belong to none of them."""
    people: list[Person] = []
    strays: list[Part] = []
    has_scores = any(part.scores or part.kind is Kind.BAD_SCORES for part in parts)
    for part in parts:
        last = people[-1] if people else None
        held = last.parts if last else strays
        if part.kind is Kind.PERSON and last and _completes(part, last):
            held.append(part._replace(kind=Kind.SCORES))
        elif part.kind in (Kind.PERSON, Kind.NAME):
            if part.kind is Kind.PERSON or not (last and _is_a_possession(part, last)):
                people.append(Person(part))
        elif part.kind in (Kind.SCORES, Kind.BAD_SCORES) and not (last and _lacks(last, part)):
            start = _name_among(held)
            if start is None and last and 0 < len(part.scores) < len(Characteristic):
                held.append(part._replace(kind=Kind.OTHER))
                continue
            taken = [*held[start:], part] if start is not None else [part]
            del held[len(held) - len(taken) + 1 :]
            kind = part.kind if start is None else Kind.NAME
            people.append(Person(taken[0]._replace(kind=kind), taken[1:]))
        elif _is_own_line(part, last, has_scores):
            people.append(Person(part))
        else:
            held.append(part)
        if len(people) > MOST_CHARACTERS:
            break
        if people:
            del people[-1].parts[_MOST_LINES:]
            people[-1].scores |= part.scores
    if has_scores:
        # A "Name:" with no characteristics or skills is that of a ship, a weapon or a friend.
        others = [one for one in people if _awaits_scores(one) and not one.has_skills]
        others = [one for one in others if not is_mistyped_person(one.first.text)]
        people = [one for one in people if one not in others]
        strays = [*(one.first for one in others), *strays]
    return people, [part for part in strays if part.kind is not Kind.HEADING]


def _awaits_scores(person: Person) -> bool:
    return person.first.kind is Kind.NAME and not (person.scores or person.mistyped)


def _completes(part: Part, person: Person) -> bool:
    """Words and characteristics under a name are theirs, unless their skills have ended it."""
    if is_mistyped_person(person.first.text):
        return False
    return _awaits_scores(person) and (
        not person.has_skills or bool(FIELD.match(part.text)) > part.line.starts_paragraph
    )


def _is_a_possession(name: Part, person: Person) -> bool:
    return name.line.indent > person.first.line.indent and bool(person.scores) and name.line.is_item


def _lacks(person: Person, part: Part) -> bool:
    """Or has them already, once as a UPP and now by name, or the other way about."""
    if is_mistyped_person(person.first.text) or (not person.scores and _is_ended(person)):
        return False
    if part.kind is Kind.BAD_SCORES:
        return _awaits_scores(person) or (
            bool(person.scores) and not person.parts and not part.line.starts_paragraph
        )
    if person.mistyped:
        return not (person.has_skills or part.line.starts_paragraph or part.is_upp)
    if not person.scores.keys() & part.scores.keys():
        return bool(person.scores) or _awaits_scores(person) or is_name(person.first.text)
    forms = {each.is_upp for each in (person.first, *person.parts) if each.scores}
    return forms != {part.is_upp} and part.scores.items() <= person.scores.items()


def _is_ended(person: Person) -> bool:
    """Whether another name has begun a paragraph since their skills."""
    since = list(takewhile(lambda part: not part.holds_skills, reversed(person.parts)))
    tops = [part for part in since if part.line.starts_paragraph]
    return person.has_skills and _name_among(tops) is not None


def _name_among(parts: list[Part]) -> int | None:
    """The last heading that could be a name, or else the top of the last such paragraph."""
    near = range(max(0, len(parts) - 40), len(parts))
    places = [at for at in near if not SECTION.fullmatch(parts[at].text)]
    places = [at for at in places if is_name(bare_name(parts[at].text))]
    headings = [at for at in places if parts[at].kind is Kind.HEADING]
    plain = [at for at in places if parts[at].kind is Kind.OTHER]
    tops = [at for at in plain if parts[at].line.starts_paragraph]
    return next((found[-1] for found in (headings, tops, plain) if found), None)


def bare_name(text: str) -> str:
    text = re.sub(r"(?i)^(?:character(?: sheet)?|pc|npc)\s*[:-]\s*", "", text)
    return re.split(r"\s-\s|\s\(|\t|\s\||\s{3}|:$|,?\s+age\b", text, flags=re.IGNORECASE)[0]


def is_mistyped_person(text: str) -> bool:
    """A name, nearly a UPP, and then a skill with its level."""
    found = re.search(r"\s\(?(?=[A-F]*\d)[0-9A-F]{5,7}\b(\D{3,60})\d\b", text[:300])
    return bool(found and has_bad_upp(text) and names_a_skill(f"x {found[1]}"))


def _is_someone_else(part: Part, last: Person) -> bool:
    """As ``Okoro: Engineer 3`` is after a sheet, but not ``Homeworld: Survival 0``."""
    mistyped = _NAME_THEN_NEAR_UPP.fullmatch(part.text)
    found = mistyped or _NAME_THEN_SKILL.match(part.text)
    follows_a_line = not last.parts and names_a_skill(last.first.text)
    if not (found and (part.line.starts_paragraph or follows_a_line)):
        return False
    if part.line.is_item or any(each.kind is Kind.HEADING for each in last.parts):
        return False
    if _is_label(found[1]):
        return False
    if mistyped:
        return not _awaits_scores(last)
    return names_a_skill(found[0]) and (last.has_skills or not last.parts)


def _is_label(words: str) -> bool:
    is_known = SECTION.fullmatch(words) or _LABEL.search(words) or is_no_skill(words)
    return bool(is_known) or not words.split()[-1][0].isupper()


def _is_own_line(part: Part, last: Person | None, has_scores: bool) -> bool:
    """A line without characteristics is someone's own only in a list of such lines."""
    if part.kind is not Kind.OTHER:
        return part.kind is Kind.SKILL_LIST and last is None and not has_scores
    if is_mistyped_person(part.text) and (part.line.starts_paragraph or not FIELD.match(part.text)):
        return True
    if last and _is_someone_else(part, last):
        return True
    opening = None if last else _NAME_THEN_SKILL.match(part.text)
    if opening and names_a_skill(opening[0]) and not _is_label(opening[1]):
        return True
    if last and _awaits_scores(last):
        return False
    if not has_scores:
        return True
    is_in_a_list = last is None or all(each.kind is not Kind.HEADING for each in last.parts)
    is_in_a_list &= last is None or last.first.kind is not Kind.NAME
    if has_bad_upp(part.text) and (is_in_a_list or part.line.is_heading):
        return not (FIELD.match(part.text) and last and last.parts)
    first = _NAME_AND_SKILL.match(part.text)
    if not (first and is_in_a_list):
        return False
    is_alone = last is not None and not last.parts and part.line.starts_paragraph
    return (is_alone and "-" in first[0]) or (
        names_a_skill(first[0]) and not FIELD.match(part.text)
    )
