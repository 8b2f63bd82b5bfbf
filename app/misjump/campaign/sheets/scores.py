"""Reads characteristics: a UPP, six numbers, or each by its name."""

import re
from typing import NamedTuple

from misjump.atlas.world import EHEX
from misjump.errors import BadInputError
from misjump.rules.character import MOST_SCORE, Characteristic

LABEL = (
    r"str(?:ength)?|dex(?:terity)?|end(?:urance)?|int(?:ellect|elligence)?|edu(?:cation)?"
    r"|soc(?:ial(?:[\s_]*(?:standing|status))?)?"
)
_DIGIT = "[0-9A-HJ]"
_SCORE = r"(?:[12]?\d|[A-HJ])"
_DM = (
    r"(?:\s*\([A-H]\))?"
    r"(?:\s*\(\s*(?:(?:DM|mod)[\s:]*)?[+-]?\d{1,2}\s*\)|\s*/\s*[+-]?\d\b|[\s|]+[+-]\d\b)?"
)
_LABELLED = re.compile(
    rf"(?<!\w)({LABEL})(?:\s*\((?:{LABEL})\))?"
    rf"(?:[\s.:=|-]*(\d{{1,3}})|[\s.:=|-]+([A-HJ]))(?![\w-]){_DM}",
    re.IGNORECASE,
)
_UPP = re.compile(
    rf"""(?<![\w+])(?:UPP[\s:=-]*)?
    (?: (?P<run>{_DIGIT}{{3}}[-\s]?{_DIGIT}{{3}}|{_DIGIT}{{2}}-{_DIGIT}{{2}}-{_DIGIT}{{2}})
        (?:-(?P<psi>{_DIGIT}))?
      | (?P<apart>{_SCORE}(?:[\s,;/|.-]+{_SCORE}){{5}}) )
    (?![\w'’])""",
    re.IGNORECASE | re.VERBOSE,
)
_ATHLETICS = re.compile(r"athletics\s*(?:\([^)]*|[/:-]?\s*)$", re.IGNORECASE)


class Found(NamedTuple):
    scores: dict[Characteristic, int]
    before: str
    after: str
    notes: tuple[str, ...] = ()
    is_upp: bool = False


def characteristic_named(text: str) -> Characteristic | None:
    is_label = re.fullmatch(LABEL, text, re.IGNORECASE)
    return Characteristic(text[:3].upper()) if is_label else None


def find_scores(line: str) -> Found | None:
    """The characteristics in a typed line, and the text on either side of them."""
    labelled = [
        match
        for match in _LABELLED.finditer(line)
        if not _ATHLETICS.search(line[max(0, match.start() - 80) : match.start()])
    ]
    if len(labelled) < len(Characteristic) and (found := _find_upp(line)):
        if any(match.start() >= len(found.before) for match in labelled):
            raise BadInputError("characteristics are given twice: as a UPP, and by name")
        return found
    if not labelled:
        return None
    scores: dict[Characteristic, int] = {}
    for match in labelled:
        which = Characteristic(match[1][:3].upper())
        if which in scores:
            raise BadInputError(f"{which} is given twice")
        scores[which] = read_score(match[2] or match[3], which)
    ends = [match.start() for match in labelled[1:]] + [len(line)]
    between = (line[match.end() : end] for match, end in zip(labelled, ends, strict=True))
    return Found(scores, line[: labelled[0].start()], ",".join(between))


def labelled_row(headings: str, values: str) -> str | None:
    """``STR 7 DEX 9 …`` from a row of names and the row of figures beneath it."""
    names = re.findall(r"[^\W\d_]+", re.sub(r"(?i)\s(?:standing|status)", "", headings))
    if re.search(r"\d", headings) or sum(bool(characteristic_named(n)) for n in names) < 5:
        return None
    figures = re.findall(rf"(?<![\w+-])(\d{{1,2}}|[A-HJ])(?!\w){_DM}", values)
    if not len(Characteristic) <= len(figures) <= len(names) or not characteristic_named(names[0]):
        return None
    return " ".join(f"{name} {figure}" for name, figure in zip(names, figures, strict=False))


def read_score(text: str, which: Characteristic) -> int:
    match = re.fullmatch(rf"(?:(\d{{1,9}})(?:[.,]0+)?|([A-HJ])){_DM}", text, re.IGNORECASE)
    if not match or int(match[1] or 0) > MOST_SCORE:
        raise BadInputError(f"{which} is '{text}': expected 0 to {MOST_SCORE}, or A for 10")
    return int(match[1]) if match[1] else EHEX.index(match[2].upper())


def read_upp(text: str) -> Found:
    """A spreadsheet's cell that holds a UPP and nothing else."""
    # Taking it for a number, a spreadsheet may have added decimals or grouped the thousands.
    text = re.sub(r"^(\d{3})[,.' ]?(\d{3})(?:[.,]0+)?$", r"\1\2", text)
    if match := _UPP.fullmatch(text):
        return _found(match)
    if re.fullmatch(r"[\d.,]+E\+\d+|\d{7,}", text, re.IGNORECASE):
        raise BadInputError(
            f"the UPP '{text}' has been turned into a number; format the column as text and "
            "type it again"
        )
    raise not_a_upp(text)


def not_a_upp(text: str) -> BadInputError:
    return BadInputError(f"'{text}' is not a UPP: expected six digits, such as 7A8B96")


def _find_upp(line: str) -> Found | None:
    matches, place = [], 0
    while match := _UPP.search(line, place):
        matches.append(match)
        place = match.start() + 1
    # Words such as 'Chadha' and 'Deb 777' are spelt with a UPP's digits too.
    likely = [match for match in matches if _is_likely(match)]
    if not likely:
        return None
    first = likely[0]
    overlapping = [match for match in likely if match.start() < first.end()]
    if first["apart"] and any(
        match["apart"] for match in overlapping[1:] if match.end() > first.end()
    ):
        raise BadInputError("there are more than six numbers in a row; give six characteristics")
    return _found(first)


def _is_likely(match: re.Match[str]) -> bool:
    text = match["run"] or match["apart"]
    if match[0][:3].upper() == "UPP":
        return True
    if not any(map(str.isalnum, match.string[: match.start()])):
        return False
    if match["run"] and " " in text:
        return all(re.search(r"\d", half) for half in text.split())
    return bool(re.search(r"\d", text) or re.fullmatch(r"[A-F\W]+", text))


def _found(match: re.Match[str]) -> Found:
    digits = re.findall(r"\w", match["run"]) if match["run"] else re.findall(r"\w+", match["apart"])
    scores = {
        which: read_score(digit, which) for which, digit in zip(Characteristic, digits, strict=True)
    }
    notes = (f"left out: the UPP's seventh digit, {match['psi']}",) if match["psi"] else ()
    return Found(scores, match.string[: match.start()], match.string[match.end() :], notes, True)
