"""What was written about one character, which may be only part of them."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits.crew import namesake
from misjump.campaign.sheets.vocabulary import identity
from misjump.errors import BadInputError
from misjump.rules.character import Character, Characteristic, Presence, Skill

MOST_CHARACTERS = 500
LONGEST_NAME = 80
LONGEST_LINE = 4000

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
    | {"[": "(", "]": ")", "•": ",", "·": ","}
)


@dataclass(frozen=True)
class Sheet:
    name: str
    line: int = 1
    scores: Mapping[Characteristic, int] = field(default_factory=dict)
    skills: tuple[Skill, ...] = ()
    gurps_skills: tuple[Skill, ...] = ()
    player: str | None = None
    armour: int | None = None
    rads: int | None = None
    presence: Presence | None = None
    notes: tuple[str, ...] = ()
    """Whatever was assumed or left out, for the referee to check."""


class Reading(NamedTuple):
    sheets: tuple[Sheet, ...]
    problems: tuple[str, ...] = ()
    """Each names its line. With any, nobody is taken."""
    notes: tuple[str, ...] = ()


class Recruit(NamedTuple):
    character: Character
    is_new: bool
    notes: tuple[str, ...]


def recruit(campaign: Campaign, sheet: Sheet) -> Recruit:
    """Someone already in the crew keeps all that the sheet does not mention."""
    known = namesake(campaign, sheet.name)
    old = known or Character(sheet.name)
    character = replace(
        old,
        characteristics=tuple(sheet.scores.get(each, old.full(each)) for each in Characteristic),
        skills=_merged(old.skills, sheet.skills),
        gurps_skills=_merged(old.gurps_skills, sheet.gurps_skills),
        player=old.player if sheet.player is None else sheet.player,
        armour=old.armour if sheet.armour is None else sheet.armour,
        rads=old.rads if sheet.rads is None else sheet.rads,
        presence=sheet.presence or old.presence,
    )
    missing = [each for each in Characteristic if each not in sheet.scores]
    assumed = [f"{', '.join(missing)} not given: taken as 7"] if missing and not known else []
    return Recruit(character, known is None, (*assumed, *sheet.notes))


def checked(sheets: Iterable[Sheet], problems: Iterable[str], notes: Iterable[str] = ()) -> Reading:
    """With the problems that only show when the sheets are seen together."""
    found, first = list(problems), dict[str, Sheet]()
    for sheet in sheets:
        earlier = first.setdefault(sheet.name.casefold(), sheet)
        if earlier is not sheet:
            found.append(f"line {sheet.line}: {sheet.name} is already on line {earlier.line}")
    return Reading(tuple(first.values()), tuple(found), tuple(notes))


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


def _merged(old: tuple[Skill, ...], new: tuple[Skill, ...]) -> tuple[Skill, ...]:
    return tuple({identity(skill): skill for skill in (*old, *new)}.values())
