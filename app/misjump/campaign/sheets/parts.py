"""Tells what each line of a character's sheet is, and which of them hold their skills."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from misjump.campaign.sheets.layout import Line
from misjump.campaign.sheets.scores import LABEL, find_scores
from misjump.campaign.sheets.sheet import LONGEST_LINE, LONGEST_NAME
from misjump.errors import BadInputError
from misjump.rulebook.skill_names import known_skill, leading_skill
from misjump.rules.character import Characteristic

_NAME = re.compile(r"(?:(?:character|full|pc)\s+)?name\s*[:=|\t]\s*", re.IGNORECASE)
_SCORES = re.compile(r"(?:stats|characteristics|attributes|upp)\b\W*?[:=|\s]\s*", re.IGNORECASE)
_SKILLS = re.compile(r"(?:[a-z]+\s+)?skills?\b(?:\s*\([^()]*\))?\s*(?:[:=|]\s*|$)|skills\s+", re.I)
_OWN_FIELD = re.compile(r"(?:player|played by|armou?r|rads)\b[\s:=|]", re.IGNORECASE)
FIELD = re.compile(r"[^\W\d][\w /&'-]{0,30}:")
SECTION = re.compile(
    r"(?:[a-z]+\s+){0,2}(?:characteristics|attributes|stats|statistics|skills?|equipment|gear|weapons"
    r"|armou?r|benefits|possessions|careers?|history|background|notes|description|finances|details"
    r"|information|info|overview|contacts|allies|inventory|traits|terms?|profile|sheet|card|record|data|crew)\W*",
    re.IGNORECASE,
)
_NOT_SKILLS = re.compile(
    r"\b(?:equipment|gear|weapons|benefits|possessions|history|notes|inventory|terms?|muster\w*)\b",
    re.IGNORECASE,
)
_NEAR_SCORES = re.compile(r"(?=(?:\D*\d){2})(?:[^\W_]{3,9}|\w{1,2}(?:[\s,/-]+\w{1,2}){3,})(?!\w)")
_SCORE_FIRST = re.compile(rf"(?:{LABEL})\b", re.IGNORECASE)
_SPARE_DIGITS = re.compile(r"(?<=\b\d)\d\d\b")
_LEVELLED = re.compile(r"([^\d,;]{0,120}?)[\s/:=|(+-]{0,40}\d{1,2}\b(?!,\d{3})")


class Kind(Enum):
    PERSON = auto()
    """A name and characteristics."""
    NAME = auto()
    SCORES = auto()
    BAD_SCORES = auto()
    """Meant for characteristics, but mistyped."""
    SKILLS = auto()
    """Under that word."""
    SKILL_LIST = auto()
    OWN_FIELD = auto()
    HEADING = auto()
    OTHER = auto()


class Part(NamedTuple):
    line: Line
    kind: Kind
    text: str
    scores: Mapping[Characteristic, int] = MappingProxyType({})
    is_upp: bool = False

    @property
    def holds_skills(self) -> bool:
        return self.kind in (Kind.SKILLS, Kind.SKILL_LIST)


def parts_of(lines: Iterable[Line]) -> list[Part]:
    """Bare figures are a mistyped UPP only where one would stand: under someone's name."""
    parts = list(map(_part_of, lines))
    for at, part in enumerate(parts[1:], start=1):
        if part.kind is Kind.OTHER and not part.line.is_item and _NEAR_SCORES.fullmatch(part.text):
            is_over_skills = any(each.holds_skills for each in parts[at + 1 : at + 2])
            above = parts[at - 1]
            is_under_a_title = above.line.starts_paragraph or above.kind is Kind.HEADING
            if above.kind is Kind.NAME or (
                is_over_skills and is_under_a_title and not above.scores
            ):
                parts[at] = part._replace(kind=Kind.BAD_SCORES)
    return parts


def _part_of(line: Line) -> Part:
    text = line.text
    if len(line.written) > LONGEST_LINE:
        return Part(line, Kind.PERSON, line.written)
    if label := _SKILLS.match(text):
        return Part(line, Kind.SKILLS, text[label.end() :])
    named, labelled = _NAME.match(text), _SCORES.match(text)
    text = text[label.end() :] if (label := named or labelled) else text
    # A score of three digits still belongs to the name above. Reading the line finds the fault.
    shortened = _SPARE_DIGITS.sub("", text) if _SCORE_FIRST.match(text) else text
    try:
        found = find_scores(f"x {shortened}")
    except BadInputError:
        return Part(line, Kind.PERSON if is_name(text.split()[0]) else Kind.OTHER, text)
    if found:
        before, scores = found.before[1:].strip(" (|"), found.scores
        if not before and (len(scores) > 1 or len(text) < 40):
            return Part(line, Kind.SCORES, text, scores, found.is_upp)
        if len(scores) >= len(Characteristic) - 1 and len(before) < 300:
            return Part(line, Kind.PERSON, text, scores, found.is_upp)
    if labelled and (near := _NEAR_SCORES.match(text)):
        return Part(line, Kind.BAD_SCORES, near[0])
    if labelled and labelled[0][:3].casefold() == "upp" and re.fullmatch(r"\S*\d\S*", text):
        return Part(line, Kind.BAD_SCORES, text)
    if named:
        return Part(line, Kind.NAME, text[1:-1] if re.fullmatch(r'\(.*\)|".*"', text) else text)
    if line.is_heading or SECTION.fullmatch(line.text):
        return Part(line, Kind.HEADING, line.text)
    if _OWN_FIELD.match(text):
        return Part(line, Kind.OWN_FIELD, text)
    return Part(line, Kind.SKILL_LIST if _is_skill_list(text) else Kind.OTHER, line.text)


def _is_skill_list(text: str) -> bool:
    first = _LEVELLED.match(text)
    if first is None:
        return bool(known_skill(re.split(r"[,;]", text)[0]))
    words = re.findall(r"[^\W\d_]+", first[1])
    if leading_skill(words):
        return not re.match(r"\s*terms?\b", text[first.end() :], re.IGNORECASE)
    # It starts with a skill that is not known here, unless those words hold a name and a skill.
    others = (_LEVELLED.match(piece) for piece in re.split(r"[,;]", text)[1:])
    return not names_a_skill(first[1]) and any(each and known_skill(each[1]) for each in others)


def names_a_skill(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text)
    return any(leading_skill(words[at:]) for at in range(1, min(len(words), 8)))


def is_name(text: str) -> bool:
    words = text.split()
    return 0 < len(words) <= 8 and len(text) <= LONGEST_NAME and not FIELD.match(text)


def sorted_out(parts: list[Part]) -> Iterator[tuple[Part, bool]]:
    """Each that is worth a word, and whether it is to be read."""
    section = _Section()
    for part in parts:
        was_elsewhere = section.is_other
        is_used = section.follow(part)
        is_title = part.kind is Kind.HEADING
        if is_used or (section.is_other if is_title else not was_elsewhere):
            yield part, is_used


class _Section:
    """Where in a sheet the reader is: in its skills, in something else, or in neither."""

    def __init__(self) -> None:
        self.is_skills = self.is_other = self._has_skills = False
        self._depth = 0

    def follow(self, part: Part) -> bool:
        """Moves on to the part, and says whether it is to be read."""
        kind, text, line = part.kind, part.text, part.line
        if kind is Kind.HEADING:
            self._enter(part)
            return False
        if kind is Kind.SKILLS:
            # In a list elsewhere, they are those of one term in a career's history.
            if not (self.is_other and line.is_item):
                self.is_skills, self.is_other, self._depth = True, False, line.depth
                self._has_skills |= bool(text)
            return self.is_skills
        if kind is Kind.OTHER and not (self.is_skills and line.is_item):
            if _NOT_SKILLS.match(text):
                self.is_skills, self.is_other = False, self._has_skills
            elif FIELD.match(text):
                self.is_skills &= bool(re.fullmatch(r"\D*\d", text))
                self.is_other |= self._has_skills and text.endswith(":")
        if kind in (Kind.SKILL_LIST, Kind.OTHER):
            return self._takes_as_skills(part)
        return kind is Kind.SCORES or not (self.is_other or kind is Kind.BAD_SCORES)

    def _enter(self, heading: Part) -> None:
        is_named_other = bool(_NOT_SKILLS.search(heading.text))
        if "skill" in heading.text.casefold():
            self.is_skills, self.is_other, self._depth = True, False, heading.line.depth
        elif not (self.is_skills and 0 < self._depth < heading.line.depth):
            self.is_skills, self.is_other = False, self._has_skills or is_named_other

    def _takes_as_skills(self, part: Part) -> bool:
        levels = map(_LEVELLED.match, part.text.split(","))
        is_levelled = any(each and each[1].strip() for each in levels)
        if part.kind is Kind.OTHER:
            is_taken = self.is_skills and is_levelled and len(part.text) < 200
        else:
            # After the skills, a Blade with no level is one that they own.
            is_owned = self._has_skills and not is_levelled and not part.line.is_item
            is_taken = not (self.is_other or is_owned)
        self._has_skills |= is_taken
        return is_taken
