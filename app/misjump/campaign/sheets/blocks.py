"""Reads characters from text, whether each takes one line, a block, or a page with headings.

There is no branch for each layout. The characteristics mark a person; the name stands before them,
and the skills are whichever of the following lines are lists of skills.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from misjump.campaign.sheets.layout import Line, lines_of, with_specialities_joined
from misjump.campaign.sheets.lines import has_bad_upp, read_line
from misjump.campaign.sheets.scores import find_scores
from misjump.campaign.sheets.sheet import (
    LONGEST_LINE,
    LONGEST_NAME,
    MOST_CHARACTERS,
    NO_NAME,
    TOO_MANY,
    BadLine,
    Reading,
    Sheet,
    checked,
)
from misjump.campaign.sheets.skills import best_of
from misjump.campaign.sheets.table import read_table
from misjump.campaign.sheets.vocabulary import known_skill, leading_skill
from misjump.errors import BadInputError
from misjump.rules.character import Characteristic

_NAME = re.compile(r"(?:(?:character|full|pc)\s+)?name\s*[:=|\t]\s*", re.IGNORECASE)
_SCORES = re.compile(r"(?:stats|characteristics|attributes|upp)\b\W*?[:=|\s]\s*", re.IGNORECASE)
_SKILLS = re.compile(r"(?:[a-z]+\s+)?skills?\b(?:\s*\([^()]*\))?\s*(?:[:=|]\s*|$)|skills\s+", re.I)
_OWN_FIELD = re.compile(r"(?:player|played by|armou?r|rads)\b[\s:=|]", re.IGNORECASE)
_FIELD = re.compile(r"[^\W\d][\w /&'-]{0,30}:")
_SECTION = re.compile(
    r"(?:\w+\s+){0,2}(?:characteristics|attributes|stats|statistics|skills?|equipment|gear|weapons"
    r"|armou?r|benefits|possessions|careers?|history|background|notes|description|finances|details"
    r"|information|info|overview|contacts|allies|inventory|traits|terms?|profile|sheet|card|record|data|crew)\W*",
    re.IGNORECASE,
)
_NOT_SKILLS = re.compile(
    r"\b(?:equipment|gear|weapons|benefits|possessions|history|notes|inventory|terms?|muster\w*)\b",
    re.IGNORECASE,
)
_LEVELLED = re.compile(r"([^\d,;]*?)[\s/:=|(+-]*\d{1,2}\b(?!,\d{3})")


class _Kind(Enum):
    PERSON = auto()
    """A name and characteristics."""
    NAME = auto()
    SCORES = auto()
    SKILLS = auto()
    """Under that word."""
    SKILL_LIST = auto()
    OWN_FIELD = auto()
    HEADING = auto()
    OTHER = auto()


class _Part(NamedTuple):
    line: Line
    kind: _Kind
    text: str
    scores: Mapping[Characteristic, int] = MappingProxyType({})
    is_upp: bool = False


@dataclass
class _Person:
    first: _Part
    parts: list[_Part] = field(default_factory=list)
    scores: dict[Characteristic, int] = field(default_factory=dict)
    notes: tuple[str, ...] = ()


def read_pasted(text: str, fallback_name: str = "") -> Reading:
    """A table with its headings, or else lines. A sheet with no name has ``fallback_name``."""
    table = read_table(text)
    if table and any(sheet.scores for sheet in table.sheets):
        return table
    lines = read_lines(text, fallback_name)
    if table is None:
        return lines
    # One person's sheet may hold a table of their characteristics, or of their friends.
    starts_with_it = any(bad.heading and text.startswith(bad.heading) for bad in table.bad_lines)
    return table if starts_with_it or not any(sheet.scores for sheet in lines.sheets) else lines


def read_lines(text: str, fallback_name: str = "") -> Reading:
    sheets, bad = list[Sheet](), list[BadLine]()
    people, strays = _people(list(map(_part, with_specialities_joined(lines_of(text)))))
    if len(people) > MOST_CHARACTERS:
        return Reading((), (BadLine(people[MOST_CHARACTERS].first.line.number, TOO_MANY),))
    nameless = [one for one in people if one.first.kind is _Kind.SCORES or not one.first.text]
    for number, one in enumerate(nameless if fallback_name else (), start=1):
        one.parts[:0] = [one.first] if one.first.scores else []
        name = f"{fallback_name} {number}" if len(nameless) > 1 else fallback_name
        one.first, one.notes = one.first._replace(kind=_Kind.NAME, text=name), (NO_NAME,)
    for person in people:
        try:
            sheets.append(_sheet(person, bad))
        except BadInputError as error:
            written = (part.line.written for part in (person.first, *person.parts))
            bad.append(BadLine(person.first.line.number, str(error), "\n".join(written)))
    notes = [f"Line {part.line.number} left out: {part.text[:60]}" for part in strays[:5]]
    return checked(sheets, bad, text, notes)


def _part(line: Line) -> _Part:
    text = line.text
    if len(line.written) > LONGEST_LINE:
        return _Part(line, _Kind.PERSON, line.written)
    if label := _SKILLS.match(text):
        return _Part(line, _Kind.SKILLS, text[label.end() :])
    named, labelled = _NAME.match(text), _SCORES.match(text)
    text = text[label.end() :] if (label := named or labelled) else text
    try:
        found = find_scores(f"x {text}")
    except BadInputError:
        return _Part(line, _Kind.PERSON if _is_name(text.split()[0]) else _Kind.OTHER, text)
    if found:
        before, scores = found.before[1:].strip(" (|"), found.scores
        if not before and (len(scores) > 1 or len(text) < 40):
            return _Part(line, _Kind.SCORES, text, scores, found.is_upp)
        if len(scores) >= len(Characteristic) - 1 and len(before) < 300:
            return _Part(line, _Kind.PERSON, text, scores, found.is_upp)
    if named:
        return _Part(line, _Kind.NAME, text[1:-1] if re.fullmatch(r'\(.*\)|".*"', text) else text)
    if line.is_heading or _SECTION.fullmatch(text):
        return _Part(line, _Kind.HEADING, text)
    if _OWN_FIELD.match(text):
        return _Part(line, _Kind.OWN_FIELD, text)
    return _Part(line, _Kind.SKILL_LIST if _is_skill_list(text) else _Kind.OTHER, line.text)


def _is_skill_list(text: str) -> bool:
    first = _LEVELLED.match(text)
    if first is None:
        return bool(known_skill(re.split(r"[,;]", text)[0]))
    words = re.findall(r"[^\W\d_]+", first[1])
    if leading_skill(words):
        return not re.match(r"\s*terms?\b", text[first.end() :], re.IGNORECASE)
    # It starts with a skill that is not known here, unless those words hold a name and a skill.
    others = (_LEVELLED.match(piece) for piece in re.split(r"[,;]", text)[1:])
    return not _names_a_skill(first[1]) and any(each and known_skill(each[1]) for each in others)


def _names_a_skill(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text)
    return any(leading_skill(words[at:]) for at in range(1, min(len(words), 8)))


def _people(parts: list[_Part]) -> tuple[list[_Person], list[_Part]]:
    """And the lines before the first of them."""
    people: list[_Person] = []
    strays: list[_Part] = []
    has_scores = any(part.scores for part in parts)
    for part in parts:
        last = people[-1] if people else None
        held = last.parts if last else strays
        if part.kind is _Kind.PERSON and last and _awaits_scores(last):
            held.append(part._replace(kind=_Kind.SCORES))
        elif part.kind in (_Kind.PERSON, _Kind.NAME):
            if part.kind is _Kind.PERSON or not (last and _is_a_possession(part, last)):
                people.append(_Person(part))
        elif part.kind is _Kind.SCORES and not (last and _lacks(last, part)):
            start = _name_among(held)
            if start is None and last and len(part.scores) < len(Characteristic):
                held.append(part._replace(kind=_Kind.OTHER))
                continue
            taken = [*held[start:], part] if start is not None else [part]
            del held[len(held) - len(taken) + 1 :]
            kind = part.kind if start is None else _Kind.NAME
            people.append(_Person(taken[0]._replace(kind=kind), taken[1:]))
        elif _is_own_line(part, last, has_scores):
            people.append(_Person(part))
        else:
            held.append(part)
        if people:
            people[-1].scores |= part.scores
    if has_scores:
        # A "Name:" that no characteristics follow is that of a ship, a weapon or a friend.
        people = [one for one in people if one.scores or one.first.kind is not _Kind.NAME]
    return people, [part for part in strays if part.kind is not _Kind.HEADING]


def _awaits_scores(person: _Person) -> bool:
    return person.first.kind is _Kind.NAME and not person.scores


def _is_a_possession(name: _Part, person: _Person) -> bool:
    return name.line.indent > person.first.line.indent and bool(person.scores) and name.line.is_item


def _lacks(person: _Person, part: _Part) -> bool:
    """Or has them already, once as a UPP and now by name, or the other way about."""
    if not person.scores.keys() & part.scores.keys():
        return bool(person.scores) or _awaits_scores(person) or _is_name(person.first.text)
    forms = {each.is_upp for each in (person.first, *person.parts) if each.scores}
    return forms != {part.is_upp} and part.scores.items() <= person.scores.items()


def _name_among(parts: list[_Part]) -> int | None:
    """The last heading that could be a name, or else the top of the last such paragraph."""
    places = [at for at, part in enumerate(parts) if not _SECTION.fullmatch(part.text)]
    places = [at for at in places if _is_name(_bare_name(parts[at].text))][-30:]
    headings = [at for at in places if parts[at].kind is _Kind.HEADING]
    plain = [at for at in places if parts[at].kind is _Kind.OTHER]
    tops = [at for at in plain if parts[at].line.starts_paragraph]
    return next((found[-1] for found in (headings, tops, plain) if found), None)


def _bare_name(text: str) -> str:
    text = re.sub(r"(?i)^(?:character(?: sheet)?|pc|npc)\s*[:-]\s*", "", text)
    return re.split(r"\s-\s|\s\(|\t|\s\||\s{3}|:$|,?\s+age\b", text, flags=re.IGNORECASE)[0]


def _is_name(text: str) -> bool:
    words = text.split()
    return 0 < len(words) <= 8 and len(text) <= LONGEST_NAME and not _FIELD.match(text)


def _is_own_line(part: _Part, last: _Person | None, has_scores: bool) -> bool:
    """A line without characteristics is someone's own only in a list of such lines."""
    if part.kind is not _Kind.OTHER:
        return part.kind is _Kind.SKILL_LIST and last is None and not has_scores
    if last and _awaits_scores(last):
        return False
    if not has_scores:
        return True
    is_in_a_list = last is None or all(each.kind is not _Kind.HEADING for each in last.parts)
    is_in_a_list &= last is None or last.first.kind is not _Kind.NAME
    if has_bad_upp(part.text) and (is_in_a_list or part.line.is_heading):
        return not (_FIELD.match(part.text) and last and last.parts)
    first = re.match(r"[^\W\d][^\d:]*?[\s,:][^\d:]*[^\W\d]\)?[\s/-]\d{1,2}\b(?![.,]\d)", part.text)
    if not (first and is_in_a_list):
        return False
    is_alone = last is not None and not last.parts and part.line.starts_paragraph
    return (is_alone and "-" in first[0]) or (
        _names_a_skill(first[0]) and not _FIELD.match(part.text)
    )


def _sheet(person: _Person, bad: list[BadLine]) -> Sheet:
    """A fault in a later line is added to ``bad``, and costs only that line."""
    first, number = person.first, person.first.line.number
    name = _bare_name(first.text) if first.kind is _Kind.NAME else ""
    if first.kind is _Kind.SCORES:
        raise BadInputError("it must start with the character's name, before the characteristics")
    sheet = read_line("", number, name) if name else read_line(first.text, number)
    after_name = first.text.partition(name)[2].strip(" -|:\t") if name else ""
    sheet = replace(sheet, notes=(*person.notes, *sheet.notes), unused=(*sheet.unused, after_name))
    parts = list(_sorted_out(person.parts))
    for part, is_used in parts:
        if not is_used:
            label = _FIELD.match(part.text)
            sheet = replace(sheet, unused=(*sheet.unused, label[0][:-1] if label else part.text))
            continue
        try:
            sheet = _joined(sheet, read_line(part.text, number, sheet.name), part)
        except BadInputError as error:
            cause = f"{error}; the rest of {sheet.name} is read"
            bad.append(BadLine(part.line.number, cause, part.line.written, f"Name: {sheet.name}"))
    is_block = any(is_used for _, is_used in parts)
    is_whole = bool(is_block and sheet.skills) and len(sheet.scores) == len(Characteristic)
    return replace(sheet, is_whole=is_whole)


def _sorted_out(parts: list[_Part]) -> Iterator[tuple[_Part, bool]]:
    """Each that is worth a word, and whether it is to be read."""
    in_skills = in_other = has_skills = False
    for part in parts:
        kind = part.kind
        if kind is _Kind.SKILLS and in_other and part.line.is_item:
            continue  # Those that were learnt in one term, in a career's history.
        if kind is _Kind.SKILLS:
            in_skills, in_other = True, False
        elif kind is _Kind.HEADING:
            in_skills = "skill" in part.text.casefold()
            in_other = not in_skills and (has_skills or bool(_NOT_SKILLS.search(part.text)))
            if in_other:
                yield part, False
            continue
        is_levelled = any(
            (found := _LEVELLED.match(piece)) and found[1].strip() for piece in part.text.split(",")
        )
        if (
            kind is _Kind.OTHER
            and _FIELD.match(part.text)
            and not (in_skills and part.line.is_item)
        ):
            in_skills = in_skills and bool(re.fullmatch(r"[^\d]*\d", part.text))
            in_other |= has_skills and part.text.endswith(":")
        # After the skills, a Blade with no level is one that they own.
        is_owned = in_other or (has_skills and not is_levelled and not part.line.is_item)
        is_skill = kind is _Kind.SKILLS or (kind is _Kind.SKILL_LIST and not is_owned)
        is_skill |= kind is _Kind.OTHER and in_skills and is_levelled and len(part.text) < 200
        has_skills |= is_skill
        is_used = is_skill or kind is _Kind.SCORES or (kind is _Kind.OWN_FIELD and not in_other)
        if is_used or not in_other:
            yield part, is_used


def _joined(sheet: Sheet, more: Sheet, part: _Part) -> Sheet:
    if part.kind is _Kind.OWN_FIELD and more.player is None and more.armour is more.rads is None:
        return replace(sheet, unused=(*sheet.unused, part.text))
    return replace(
        sheet,
        scores={**more.scores, **sheet.scores},
        skills=best_of([*sheet.skills, *more.skills]),
        gurps_skills=best_of([*sheet.gurps_skills, *more.gurps_skills]),
        player=sheet.player or more.player,
        armour=more.armour if sheet.armour is None else sheet.armour,
        rads=more.rads if sheet.rads is None else sheet.rads,
        notes=tuple(dict.fromkeys([*sheet.notes, *more.notes])),
        unused=(*sheet.unused, *more.unused),
    )
