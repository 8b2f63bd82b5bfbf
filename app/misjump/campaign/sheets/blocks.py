"""Reads characters from text, whether each takes one line, a block, or a page with headings.

There is no branch for each layout. The characteristics mark a person; the name stands before them,
and the skills are whichever of the following lines are lists of skills.
"""

import re
from dataclasses import dataclass, field, replace

from misjump.campaign.sheets.layout import lines_of, with_specialities_joined
from misjump.campaign.sheets.lines import has_bad_upp, read_line
from misjump.campaign.sheets.parts import (
    FIELD,
    SECTION,
    Kind,
    Part,
    is_name,
    names_a_skill,
    part_of,
    sorted_out,
)
from misjump.campaign.sheets.sheet import (
    MOST_CHARACTERS,
    NO_NAME,
    TOO_MANY,
    BadLine,
    Sheet,
    SheetsRead,
    checked,
)
from misjump.campaign.sheets.skills import best_of
from misjump.campaign.sheets.table import read_table
from misjump.errors import BadInputError
from misjump.rules.character import Characteristic

_NAME_AND_SKILL = re.compile(
    r"[^\W\d][^\d:]{0,80}?[\s,:][^\d:]{0,80}[^\W\d]\)?[\s/-]\d{1,2}\b(?![.,]\d)"
)
_MOST_LINES = 400
"""Of one sheet. Any more are a story, and are not read."""


@dataclass
class _Person:
    first: Part
    parts: list[Part] = field(default_factory=list)
    scores: dict[Characteristic, int] = field(default_factory=dict)
    notes: tuple[str, ...] = ()


def read_pasted(text: str, fallback_name: str = "") -> SheetsRead:
    """A table with its headings, or else lines. A sheet with no name has ``fallback_name``."""
    table = read_table(text)
    if table and any(sheet.scores for sheet in table.sheets):
        return table
    lines = read_lines(text, fallback_name)
    if table is None:
        return lines
    # One person's sheet may hold a table of their characteristics, or of their friends.
    tops = (bad.heading or bad.text * ("upp" in bad.text.casefold()) for bad in table.bad_lines)
    starts_with_it = any(top and text.startswith(top) for top in tops)
    return table if starts_with_it or not any(sheet.scores for sheet in lines.sheets) else lines


def read_lines(text: str, fallback_name: str = "") -> SheetsRead:
    sheets, bad = list[Sheet](), list[BadLine]()
    people, strays = _people(list(map(part_of, with_specialities_joined(lines_of(text)))))
    if len(people) > MOST_CHARACTERS:
        return SheetsRead((), (BadLine(people[MOST_CHARACTERS].first.line.number, TOO_MANY),))
    nameless = [one for one in people if one.first.kind is Kind.SCORES or not one.first.text]
    for number, one in enumerate(nameless if fallback_name else (), start=1):
        one.parts[:0] = [one.first] if one.first.scores else []
        name = f"{fallback_name} {number}" if len(nameless) > 1 else fallback_name
        one.first, one.notes = one.first._replace(kind=Kind.NAME, text=name), (NO_NAME,)
    for person in people:
        try:
            sheets.append(_sheet(person, bad))
        except BadInputError as error:
            written = (part.line.written for part in (person.first, *person.parts))
            bad.append(BadLine(person.first.line.number, str(error), "\n".join(written)))
    notes = [f"Line {part.line.number} left out: {part.text[:60]}" for part in strays[:5]]
    return checked(sheets, bad, text, notes)


def _people(parts: list[Part]) -> tuple[list[_Person], list[Part]]:
    """And the lines that belong to none of them."""
    people: list[_Person] = []
    strays: list[Part] = []
    has_scores = any(part.scores for part in parts)
    for part in parts:
        last = people[-1] if people else None
        held = last.parts if last else strays
        if part.kind is Kind.PERSON and last and _awaits_scores(last):
            held.append(part._replace(kind=Kind.SCORES))
        elif part.kind in (Kind.PERSON, Kind.NAME):
            if part.kind is Kind.PERSON or not (last and _is_a_possession(part, last)):
                people.append(_Person(part))
        elif part.kind is Kind.SCORES and not (last and _lacks(last, part)):
            start = _name_among(held)
            if start is None and last and len(part.scores) < len(Characteristic):
                held.append(part._replace(kind=Kind.OTHER))
                continue
            taken = [*held[start:], part] if start is not None else [part]
            del held[len(held) - len(taken) + 1 :]
            kind = part.kind if start is None else Kind.NAME
            people.append(_Person(taken[0]._replace(kind=kind), taken[1:]))
        elif _is_own_line(part, last, has_scores):
            people.append(_Person(part))
        else:
            held.append(part)
        if len(people) > MOST_CHARACTERS:
            break
        if people:
            del people[-1].parts[_MOST_LINES:]
            people[-1].scores |= part.scores
    if has_scores:
        # A "Name:" that no characteristics follow is that of a ship, a weapon or a friend.
        others = [one for one in people if not one.scores and one.first.kind is Kind.NAME]
        people = [one for one in people if one not in others]
        strays = [*(one.first for one in others), *strays]
    return people, [part for part in strays if part.kind is not Kind.HEADING]


def _awaits_scores(person: _Person) -> bool:
    return person.first.kind is Kind.NAME and not person.scores


def _is_a_possession(name: Part, person: _Person) -> bool:
    return name.line.indent > person.first.line.indent and bool(person.scores) and name.line.is_item


def _lacks(person: _Person, part: Part) -> bool:
    """Or has them already, once as a UPP and now by name, or the other way about."""
    if not person.scores.keys() & part.scores.keys():
        return bool(person.scores) or _awaits_scores(person) or is_name(person.first.text)
    forms = {each.is_upp for each in (person.first, *person.parts) if each.scores}
    return forms != {part.is_upp} and part.scores.items() <= person.scores.items()


def _name_among(parts: list[Part]) -> int | None:
    """The last heading that could be a name, or else the top of the last such paragraph."""
    near = range(max(0, len(parts) - 40), len(parts))
    places = [at for at in near if not SECTION.fullmatch(parts[at].text)]
    places = [at for at in places if is_name(_bare_name(parts[at].text))]
    headings = [at for at in places if parts[at].kind is Kind.HEADING]
    plain = [at for at in places if parts[at].kind is Kind.OTHER]
    tops = [at for at in plain if parts[at].line.starts_paragraph]
    return next((found[-1] for found in (headings, tops, plain) if found), None)


def _bare_name(text: str) -> str:
    text = re.sub(r"(?i)^(?:character(?: sheet)?|pc|npc)\s*[:-]\s*", "", text)
    return re.split(r"\s-\s|\s\(|\t|\s\||\s{3}|:$|,?\s+age\b", text, flags=re.IGNORECASE)[0]


def _is_own_line(part: Part, last: _Person | None, has_scores: bool) -> bool:
    """A line without characteristics is someone's own only in a list of such lines."""
    if part.kind is not Kind.OTHER:
        return part.kind is Kind.SKILL_LIST and last is None and not has_scores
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


def _sheet(person: _Person, bad: list[BadLine]) -> Sheet:
    """A fault in a later line is added to ``bad``, and costs only that line."""
    first, number = person.first, person.first.line.number
    name = _bare_name(first.text) if first.kind is Kind.NAME else ""
    if first.kind is Kind.SCORES:
        raise BadInputError("it must start with the character's name, before the characteristics")
    sheet = read_line("", number, name) if name else read_line(first.text, number)
    after_name = first.text.partition(name)[2].strip(" -|:\t") if name else ""
    sheet = replace(sheet, notes=(*person.notes, *sheet.notes), unused=(*sheet.unused, after_name))
    parts = list(sorted_out(person.parts))
    for part, is_used in parts:
        if not is_used:
            label = FIELD.match(part.text)
            sheet = replace(sheet, unused=(*sheet.unused, label[0][:-1] if label else part.text))
            continue
        try:
            sheet = _joined(sheet, read_line(part.text, number, sheet.name), part)
        except BadInputError as error:
            cause = f"{error}; the rest of {sheet.name} is read"
            bad.append(BadLine(part.line.number, cause, part.line.written, f"Name: {sheet.name}"))
    is_block = any(is_used for _, is_used in parts)
    is_whole = bool(is_block and sheet.skills) and len(sheet.scores) == len(Characteristic)
    lacks = ("no skills were found",) if len(parts) > 2 and not sheet.skills else ()
    return replace(sheet, is_whole=is_whole, notes=(*sheet.notes, *lacks))


def _joined(sheet: Sheet, more: Sheet, part: Part) -> Sheet:
    if part.kind is Kind.OWN_FIELD and more.player is None and more.armour is more.rads is None:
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
