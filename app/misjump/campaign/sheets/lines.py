"""Reads one character's line, such as ``Nikki 7A8B96 Engineer (J-drive)-2, Mechanic 1``."""

import re
from functools import cache

from misjump.campaign.sheets.scores import Found, find_scores, not_a_upp
from misjump.campaign.sheets.sheet import LONGEST_LINE, Sheet, tidy_name
from misjump.campaign.sheets.skills import by_game, read_skills, split_skills
from misjump.errors import BadInputError
from misjump.rulebook.skill_names import (
    extra_characteristics,
    is_no_skill,
    known_skill,
    leading_skill,
)

_PLAYER = re.compile(r"\(?\b(?:player\s*[:=]|played\s+by\b)\s*([^,;|\t()]+)\)?", re.IGNORECASE)
_POINTS = r"\(\s*(?:(?:AR|protection)[\s:]*)?\+?(\d{1,2})(?:\s*(?:AR|points?|protection))?\s*\)"
_ARMOUR = re.compile(
    rf"\barmou?r\b\s*+(?:{_POINTS}|(?:\([^()\d]*\))?[\s:=+-]*(\d{{1,4}})\b)", re.IGNORECASE
)
_WORN = re.compile(
    r"\b(?:(?:[a-z]{1,20} )?armou?r|cloth|mesh|jack|flak(?: jacket)?|battle dress|vacc suit)"
    rf" ?(?:\(TL ?\d+\) ?)?{_POINTS}",
    re.IGNORECASE,
)
_RADS = re.compile(r"\brads\b[\s:=-]*(\d{1,7})\b|(?<![^,;|\t]) *(\d{1,7})\s*rads\b", re.IGNORECASE)
_HEADING = re.compile(r"\b(?:skills?|stats|characteristics)\s*[:=]|\bskills\b", re.IGNORECASE)
_COLON = re.compile(r"(?<![^:,;|\t])([^:,;|\t]*):")
_LEVEL_IN_NEXT_CELL = re.compile(r"(?<=[^\W\d]|\)) *[|\t] *(?=\d\b)")
_NEAR_UPP = re.compile(r"[^\W\d][^\d]{0,80}[\s(:,](?=[^\W\d]*\d[^\W\d]*\d)[^\W_]{5,8}(?![\w-])")
_NAME_END = re.compile(r"[:,;|\t]|\s-\s")
_BAD_UPP = re.compile(r"(?<![\w-])(?=[^\W_]*\d)[0-9A-Z]{5,8}(?![\w-])", re.IGNORECASE)


def read_line(line: str, number: int, name: str = "") -> Sheet:
    """With ``name``, the line holds only the rest."""
    if len(line) > LONGEST_LINE:
        raise BadInputError(f"it is longer than {LONGEST_LINE:,} letters")
    player, line = take_player(_HEADING.sub(",", line))
    found = find_scores(f"x {line}" if name else line) or Found({}, line, "")
    before, after = found.before.rstrip(), found.after
    if before.endswith("(") and ")" in after:
        before, after = before[:-1], after.replace(")", ",", 1)
    unused = [*_unused().findall(before), *_unused().findall(after)]
    if name:
        early = _unused().sub(",", before.removeprefix("x") if found.scores else before)
    else:
        name, early = _split_name(_unused().sub(",", before), bool(found.scores))
    name = tidy_name(name)
    rest = re.sub(r"\([\s,]*\)", "", f"{early},{_unused().sub(',', after)}")
    armour, rest = _take(_ARMOUR, rest, "armour")
    rads, rest = _take(_RADS, rest, "rads")
    if not found.scores:
        _refuse_bad_upp(f"{name.partition(' ')[2]} {rest}", name)
    rest, others = _only_skills(rest)
    (skills, notes), gurps = by_game(read_skills(rest))
    return Sheet(
        name,
        number,
        found.scores,
        skills,
        gurps,
        player and tidy_name(player),
        int(armour) if armour else None,
        int(rads) if rads else None,
        notes=(*found.notes, *notes),
        unused=(*unused, *others),
    )


def take_player(text: str) -> tuple[str | None, str]:
    """Whoever it names as the player, and the rest of it."""
    return _take(_PLAYER, text, "the player")


def best_armour(gear: str) -> tuple[int, str] | None:
    """Its points and its words, such as ``cloth armour (+8)``."""
    return max(((int(found[1]), found[0]) for found in _WORN.finditer(gear)), default=None)


def has_bad_upp(line: str) -> bool:
    """Whether a word after a name is nearly a UPP."""
    return bool(_NEAR_UPP.match(_unused().sub(",", line)))


@cache
def _unused() -> re.Pattern[str]:
    extras = "|".join(sorted(extra_characteristics(), key=len, reverse=True))
    return re.compile(
        r"\b(?:age|terms|rank)\b[\s:=-]*\d+(?!\s*terms?\b)|(?<![\w-])\d+(?:\.5)?\s+terms?\b"
        r"|\b[MK]?Cr\.?\s?\d+(?:[,.]\d+)*|"
        r"(?<![\w-])\d[\d,]{0,15}\s?(?:Cr|credits|(?:years?|yrs?\.?) old|yo)\b"
        rf"|\b(?:{extras})\b[\s:=|-]*(?:\d+|(?-i:[A-F])\b)(?:\s*\([+-]?\d\)|/[+-]\d)?"
        r"|\((?:[MF]|male|female)\)",
        re.IGNORECASE,
    )


def _only_skills(text: str) -> tuple[str, list[str]]:
    """Apart from a roster's other fields: lone figures, and words that are no skill."""
    kept, others = [], []
    text = _LEVEL_IN_NEXT_CELL.sub(" ", text)
    for piece in split_skills(_COLON.sub(_colon_or_comma, text)):
        words = piece.split()
        while words and _is_other_field(words):
            others.append(words.pop(0))
        # What follows the last skill's level, as in "Pilot-2 9" or "Pilot 2 Navy Male".
        ends = (at for at in range(1, len(words)) if words[at - 1][-1].isdigit())
        end = next((at for at in ends if all(map(_is_figure_or_career, words[at:]))), len(words))
        others, words = [*others, *words[end:]], words[:end]
        rest = " ".join(words)
        if _is_meant_for_a_skill(rest):
            kept.append(rest)
        elif any(map(str.isalnum, rest)) and rest.casefold() not in ("none", "n/a"):
            others.append(rest)
    return ", ".join(kept), others


def _is_meant_for_a_skill(text: str) -> bool:
    """It starts with a known one, or has what may be a level. One that is mistyped is an error."""
    if text.startswith("("):
        return False
    has_level = re.match(r"[\W\d]*+[^\W\d].*(?<![\dx])\d{1,2}\b", text)
    return bool(leading_skill(_words(text)) or has_level)


def _is_other_field(words: list[str]) -> bool:
    # A long figure is more likely someone else's UPP, which must not pass in silence.
    is_figure = words[0].isdigit() and len(words[0]) <= 3
    has_level = len(words) > 1 and words[1].isdigit() and len(words[0]) > 1 and len(words[1]) == 1
    return is_figure or (is_no_skill(words[0]) and not has_level)


def _is_figure_or_career(word: str) -> bool:
    return (word.isdigit() and len(word) <= 3) or is_no_skill(word)


def _colon_or_comma(match: re.Match[str]) -> str:
    """A colon parts two fields, unless it joins a skill to its level or its speciality."""
    field = match[1].strip()
    is_skill = field and not re.search(r"\d$", field) and not is_no_skill(field.split()[-1])
    return match[0] if is_skill else f"{match[1]},"


def _take(pattern: re.Pattern[str], text: str, what: str) -> tuple[str | None, str]:
    matches = list(pattern.finditer(text))
    if len(matches) > 1:
        raise BadInputError(f"{what} is given twice")
    value = next(filter(None, matches[0].groups())) if matches else None
    return value, pattern.sub(",", text)


def _split_name(text: str, has_scores: bool) -> tuple[str, str]:
    """The name, and any skills or armour that follow it."""
    text = text.strip(" \t:,;|-=")
    if quoted := re.match(r'["“]([^"”]+)["”]\s*(?:[:,;|\t]|$)', text):
        return quoted[1], text[quoted.end() :]
    while (fields := text.rpartition(","))[1] and is_no_skill(fields[2].strip()):
        text = fields[0].strip(" ,")
    if has_scores and not re.search(r"[\s/)-]\d\b", text) and not re.search(r"[|\t]", text):
        return text, ""
    mark = _NAME_END.search(text)
    end = mark.start() if mark else len(text)
    for word in list(re.finditer(r"\S+", text[:end]))[1:]:
        tail = text[word.start() :]
        if leading_skill(_words(tail[:80])) or _ARMOUR.match(tail) or _RADS.match(tail):
            end = word.start()
            break
    name = text[:end].strip()
    if not has_scores and known_skill(re.split(r"[\d(]", name)[0]) and re.search(r"\d", name):
        raise BadInputError("it must start with the character's name")
    return name, text[end:].lstrip(":")


def _refuse_bad_upp(text: str, name: str) -> None:
    """Or a mistyped UPP, or a skill that is not known here, would quietly join the name."""
    for match in _BAD_UPP.finditer(text):
        if not known_skill(match[0].rstrip("0123456789")):
            raise not_a_upp(match[0])
    if _BAD_UPP.fullmatch(name.partition(" ")[0]) and len(name.partition(" ")[0]) == 6:
        raise BadInputError("it must start with the character's name, before the UPP")
    if re.search(r" .*(?:\b\d\b|\d.*\s\d)|\s\d+\s\d", name) or re.search(r"\s\d$", name):
        raise BadInputError(
            f"cannot tell where the name ends in '{name}'; put six characteristics or a comma "
            "after it"
        )


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)
