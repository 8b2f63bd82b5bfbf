"""Takes the marks of Markdown, lists, boxes and tables off text, leaving its lines of words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from misjump.campaign.sheets.scores import labelled_row
from misjump.campaign.sheets.sheet import LONGEST_LINE, plain
from misjump.rulebook.skill_names import has_specialities, known_skill, known_speciality

_BOX = re.compile("[\u2500-\u257f]")
_QUOTED = re.compile(r'^[\s[]*"([^"]*)"[]\s,]*$')
_BULLET = re.compile(r"^\s*(?:(?:[-*,>+]+|\d{1,3}[.)])\s+)+")
_EMPHASIS = re.compile(r"\*+|`|(?<![^\W_])_+|_+(?![^\W_])|<br\s?/?>")
_LINK = re.compile(r"\[\[?([^][]{1,80})\](?:\([^()]{1,200}\)|\])")
_HEADING = re.compile(r"\s*(?:#+|={2,})\s*")
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_ONE_SKILL = re.compile(r"\(?([^\W\d][^\d(),:|]{0,30}?)\)?[\s:|=-]*(\d?)")


class Line(NamedTuple):
    number: int
    written: str
    text: str
    is_heading: bool = False
    is_item: bool = False
    """Of a list, or a row of a table."""
    starts_paragraph: bool = False

    @property
    def indent(self) -> int:
        return len(self.written) - len(self.written.lstrip())

    @property
    def depth(self) -> int:
        """Of a Markdown heading."""
        return len(self.written) - len(self.written.lstrip("#"))


def lines_of(text: str) -> list[Line]:
    """Those with words or figures. Characteristics in two rows, names over figures, become one."""
    lines: list[Line] = []
    for number, whole in enumerate(text.splitlines(), start=1):
        written, last = whole[: LONGEST_LINE + 1], lines[-1] if lines else None
        follows = last is not None and last.number == number - 1
        if not any(map(str.isalnum, written)):
            if last and follows and last.starts_paragraph and _UNDERLINE.fullmatch(written):
                lines[-1] = last._replace(is_heading=True)
            continue
        bare = _LINK.sub(r"\1", _QUOTED.sub(r"\1", _BOX.sub(" ", written).strip()))
        words = _EMPHASIS.sub("", _BULLET.sub("", plain(bare)))
        heading = _HEADING.match(words)
        words = (words[heading.end() :].rstrip("#= ") if heading else words).strip(" \t|")
        if last and (row := labelled_row(last.text, words)):
            lines[-1] = last._replace(text=row, written=f"{last.written}\n{written}")
        elif words:
            is_item = bool(_BULLET.match(bare)) or bare.startswith("|")
            lines.append(Line(number, written, words, bool(heading), is_item, not follows))
    return lines


def with_specialities_joined(lines: list[Line]) -> Iterator[Line]:
    """A speciality that is listed beneath its skill takes that skill's name."""
    parent: Line | None = None
    skill = ""
    for line in lines:
        one = _ONE_SKILL.fullmatch(line.text)
        is_beneath = parent and (line.indent > parent.indent or line.is_item > parent.is_item)
        if one and one[2] and is_beneath and known_speciality(skill, one[1]):
            yield line._replace(
                text=f"{skill} ({one[1]}) {one[2]}" if int(one[2]) else f"{skill} 0"
            )
            continue
        title = known_skill(one[1]) if one else None
        parent, skill = (line, title.name) if title and has_specialities(title.name) else (None, "")
        is_bare = one and parent and not one[2] and line.text.endswith((")", ":"))
        yield line._replace(text=f"{skill} 0") if is_bare else line
