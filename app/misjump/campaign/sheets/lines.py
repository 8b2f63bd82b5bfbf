"""Reads typed or pasted lines, such as ``Nikki 7A8B96 Engineer (J-drive)-2, Mechanic 1``."""

import re

from misjump.campaign.sheets.scores import Found, find_scores
from misjump.campaign.sheets.sheet import (
    LONGEST_LINE,
    MOST_CHARACTERS,
    Reading,
    Sheet,
    checked,
    plain,
    tidy_name,
)
from misjump.campaign.sheets.skills import by_game, read_skills
from misjump.campaign.sheets.vocabulary import known_skill, leading_skill
from misjump.errors import BadInputError

_BULLET = re.compile(r"^\s*(?:[-*,>]+|\d{1,3}[.)])\s+|^\s*name\s*[:=]|\*\*|`", re.IGNORECASE)
_PLAYER = re.compile(r"\(?\b(?:player\s*[:=]|played\s+by\b)\s*([^,;|\t()]+)\)?", re.IGNORECASE)
_ARMOUR = re.compile(r"\barmou?r\b\s*(?:\([^()\d]*\))?[\s:=+-]*(\d{1,4})\b", re.IGNORECASE)
_RADS = re.compile(r"\brads\b[\s:=-]*(\d{1,7})\b|(?<![^,;|\t])\s*(\d{1,7})\s*rads\b", re.IGNORECASE)
_UNUSED = re.compile(
    r"\b(?:age|psi|terms|rank)\b[\s:=-]*\d+(?!\s*terms?\b)|(?<![\w-])\d+\s+terms?\b"
    r"|\b[MK]?Cr\.?\s?\d+(?:[,.]\d+)*",
    re.IGNORECASE,
)
_HEADING = re.compile(r"\b(?:skills?|stats|characteristics)\s*[:=]|\bskills\b", re.IGNORECASE)
_FIELD = re.compile(
    r"\s*(?:skills?|stats|characteristics|upp|player|armou?r|rads|age)\s*[:=\s]", re.IGNORECASE
)
_NAME_END = re.compile(r"[:,;|\t]|\s-\s")
_BAD_UPP = re.compile(r"(?<![\w-])(?=[^\W_]*\d)[0-9A-Z]{5,8}(?![\w-])", re.IGNORECASE)


def read_lines(text: str) -> Reading:
    """One character to a line. A line with no name carries on from the one above."""
    entries: list[tuple[int, str]] = []
    for number, typed in enumerate(text.splitlines(), start=1):
        line = _BULLET.sub("", plain(typed[: LONGEST_LINE + 1])).strip()
        if not any(map(str.isalnum, line)) or line.startswith("#"):
            continue
        if entries and _carries_on(line):
            entries[-1] = (entries[-1][0], f"{entries[-1][1]}, {line}"[: LONGEST_LINE + 1])
        else:
            entries.append((number, line))
        if len(entries) > MOST_CHARACTERS:
            return Reading((), (f"line {number}: there are over {MOST_CHARACTERS} characters",))
    sheets, problems = [], []
    for number, line in entries:
        try:
            sheets.append(_read_line(line, number))
        except BadInputError as error:
            problems.append(f"line {number}: {error}")
    return checked(sheets, problems)


def _carries_on(line: str) -> bool:
    try:
        found = find_scores(f"x {line}")
    except BadInputError:
        return False
    if found and found.before.strip(" (") == "x":
        return True
    if found:
        return bool(_HEADING.match(line))
    first = re.split(r"[\d(,;]", line, maxsplit=1)[0]
    words = _words(first)
    has_level = bool(re.match(r"[\d(]", line[len(first) :]))
    return bool(_FIELD.match(line) or known_skill(first) or (has_level and leading_skill(words)))


def _read_line(line: str, number: int) -> Sheet:
    if len(line) > LONGEST_LINE:
        raise BadInputError(f"it is longer than {LONGEST_LINE:,} letters")
    player, line = _take(_PLAYER, _HEADING.sub(",", line), "the player")
    found = find_scores(line) or Found({}, line, "")
    before, after = found.before.rstrip(), found.after
    if before.endswith("(") and ")" in after:
        before, after = before[:-1], after.replace(")", ",", 1)
    unused = [*_UNUSED.findall(before), *_UNUSED.findall(after)]
    name, early = _split_name(_UNUSED.sub(",", before), bool(found.scores))
    name = tidy_name(name)
    rest = f"{early},{_UNUSED.sub(',', after)}"
    armour, rest = _take(_ARMOUR, rest, "armour")
    rads, rest = _take(_RADS, rest, "rads")
    if not found.scores:
        _refuse_bad_upp(f"{name.partition(' ')[2]} {rest}", name)
    (skills, notes), gurps = by_game(read_skills(rest))
    left_out = [f"left out: {', '.join(unused)}"] if unused else []
    return Sheet(
        name,
        number,
        found.scores,
        skills,
        gurps,
        player and tidy_name(player),
        int(armour) if armour else None,
        int(rads) if rads else None,
        notes=(*found.notes, *notes, *left_out),
    )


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
            raise BadInputError(f"'{match[0]}' is not a UPP: expected six digits, such as 7A8B96")
    if _BAD_UPP.fullmatch(name.partition(" ")[0]) and len(name.partition(" ")[0]) == 6:
        raise BadInputError("it must start with the character's name, before the UPP")
    if re.search(r" .*(?:\b\d\b|\d.*\s\d)|\s\d+\s\d", name) or re.search(r"\s\d$", name):
        raise BadInputError(
            f"cannot tell where the name ends in '{name}'; put six characteristics or a comma "
            "after it"
        )


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)
