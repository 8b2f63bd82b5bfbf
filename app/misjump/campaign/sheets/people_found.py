"""Judges which of the people read from some text really are people, since any line may pass."""

import re

from misjump.campaign.sheets.person_blocks import is_mistyped_person
from misjump.campaign.sheets.sheet import TOO_MANY, BadLine, SheetsRead
from misjump.rulebook.skill_names import known_skill

_UPP_AND_SKILL = re.compile(r"\b(?=[A-F]*\d)[0-9A-F]{5,7}\b.*[a-z)][ -]\d\b|\b(?:UPP|DEX)\b")
_OF_A_PERSON = re.compile(r"(?im)\b(?:upp|dex)\b|^\W*skills\b")
_OF_A_SHIP = re.compile(
    r"(?i)\b(?:crew|software|computer|ship|sensors|electronics|weapons|requires|needs)\b"
)
_MOST_BARE_NAMES = 8


def first_lines(reading: SheetsRead, lines: list[str]) -> set[int]:
    """Of those who are surely people, even if mistyped, so that no ship takes their lines."""
    found = {
        bad.line
        for bad in reading.bad_lines
        if not bad.heading and (is_mistyped_person(bad.text) or _OF_A_PERSON.search(bad.text))
    }
    for sheet in reading.sheets:
        stands_apart = not "".join(lines[max(0, sheet.line - 2) : sheet.line - 1]).strip()
        is_skilled = any(skill.level and known_skill(skill.name) for skill in sheet.skills)
        if sheet.scores or (stands_apart and is_skilled and not _OF_A_SHIP.search(sheet.name)):
            found.add(sheet.line)
    return found


def is_about_people(reading: SheetsRead, *, is_typed: bool) -> bool:
    """Any text at all would pass for a list of bare names."""
    sheets, bad_lines = reading.sheets, reading.bad_lines
    if any(sheet.scores for sheet in sheets) or any(map(_seems_a_sheet, bad_lines)):
        return True
    skilled = sum(any(known_skill(skill.name) for skill in sheet.skills) for sheet in sheets)
    is_short = is_typed and len(sheets) + len(bad_lines) <= _MOST_BARE_NAMES
    return is_short or skilled > (len(sheets) + len(bad_lines)) / 2


def _seems_a_sheet(bad: BadLine) -> bool:
    about_a_table = bad.cause == TOO_MANY or re.match("no column|two columns", bad.cause)
    return bool(
        about_a_table
        or bad.heading
        or _UPP_AND_SKILL.search(bad.text)
        or _OF_A_PERSON.search(bad.text)
    )
