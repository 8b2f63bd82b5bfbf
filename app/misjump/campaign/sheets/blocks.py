"""Reads characters from text: a sheet from the lines of each person in it."""

from dataclasses import replace

from misjump.campaign.sheets.layout import Line, lines_of, with_specialities_joined
from misjump.campaign.sheets.lines import best_armour, read_line, take_player
from misjump.campaign.sheets.parts import (
    FIELD,
    Kind,
    Part,
    parts_of,
    sorted_out,
)
from misjump.campaign.sheets.person_blocks import (
    Person,
    bare_name,
    is_mistyped_person,
    person_blocks,
)
from misjump.campaign.sheets.scores import not_a_upp
from misjump.campaign.sheets.sheet import (
    MOST_CHARACTERS,
    NO_NAME,
    TOO_MANY,
    BadLine,
    Sheet,
    SheetsRead,
    checked,
    tidy_name,
)
from misjump.campaign.sheets.skills import best_of
from misjump.campaign.sheets.table import read_table
from misjump.errors import BadInputError
from misjump.rules.character import Characteristic
from misjump.rules.words import clipped, first_few, sentence

_MOST_STRAYS = 5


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
    people, strays = person_blocks(parts_of(with_specialities_joined(lines_of(text))))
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
    return checked(sheets, bad, text, stray_notes([part.line for part in strays]))


def stray_notes(lines: list[Line]) -> list[str]:
    notes = [
        f"Line {line.number} left out, as part of nobody's sheet: {clipped(line.text, 60)}"
        for line in lines
    ]
    return list(map(sentence, first_few(notes, _MOST_STRAYS, "line")))


def _sheet(person: Person, bad: list[BadLine]) -> Sheet:
    """A fault in a later line is added to ``bad``, and costs only that line."""
    first, number = person.first, person.first.line.number
    name = bare_name(first.text) if first.kind is Kind.NAME else ""
    if mistyped := person.mistyped:
        raise not_a_upp(mistyped.text)
    if not person.scores and is_mistyped_person(first.text):
        read_line(first.text, number)  # It raises, naming the UPP.
    if first.kind is Kind.SCORES:
        raise BadInputError("it must start with the character's name, before the characteristics")
    sheet = read_line("", number, name) if name else read_line(first.text, number)
    after_name = first.text.partition(name)[2].strip(" -|:\t") if name else ""
    player, after_name = take_player(after_name)
    sheet = replace(
        sheet,
        player=tidy_name(player) if player else sheet.player,
        notes=(*person.notes, *sheet.notes),
        unused=(*sheet.unused, after_name.strip(", ")),
    )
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
    skill_lines = {part.line.number for part, is_used in parts if is_used and part.holds_skills}
    gear = "\n".join(part.text for part in person.parts if part.line.number not in skill_lines)
    if sheet.armour is None and (worn := best_armour(gear)):
        note = f"armour {worn[0]} is taken from '{worn[1]}'"
        sheet = replace(sheet, armour=worn[0], notes=(*sheet.notes, note))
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
