"""Reads a spreadsheet of characters, one to a row: a CSV file, or cells that were pasted."""

import csv
import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from misjump.campaign.sheets.scores import characteristic_named, read_score, read_upp
from misjump.campaign.sheets.sheet import (
    LONGEST_LINE,
    MOST_CHARACTERS,
    TOO_MANY,
    BadLine,
    Sheet,
    SheetsRead,
    checked,
    plain,
    tidy_name,
)
from misjump.campaign.sheets.skills import (
    SkillList,
    by_game,
    distinct,
    read_gurps_skills,
    read_skills,
)
from misjump.errors import BadInputError
from misjump.rulebook.skill_names import known_skill
from misjump.rules.character import MOST_LEVEL, UNTRAINED, Characteristic, Presence, Skill

_TITLE_ROWS = 30
_T = TypeVar("_T")


class _Field(Enum):
    NAME = auto()
    PLAYER = auto()
    UPP = auto()
    SKILLS = auto()
    GURPS = auto()
    ARMOUR = auto()
    RADS = auto()
    PRESENCE = auto()


_Column = _Field | Characteristic | Skill | None
_HEADINGS = {
    _Field.NAME: r"(character|char|pc|crew|crewmember|traveller|full)?name|character|pc|crewmember",
    _Field.PLAYER: r"player(name)?|playedby",
    _Field.UPP: r"upp|characteristics|stats",
    _Field.SKILLS: r"skills?\d*|otherskills",
    _Field.GURPS: r"gurps(skills?|levels?)?",
    _Field.ARMOUR: r"armou?r|protection",
    _Field.RADS: r"rads|radiation",
    _Field.PRESENCE: r"presence",
}
_BLANKS = ("", "-", "--", "n/a", "na", "none", "null")
_SUMS = ("total", "totals", "sum", "average", "mean")


class _Row(NamedTuple):
    line: int
    cells: list[str]
    last_line: int = 0
    fault: str = ""


def read_table(text: str) -> SheetsRead | None:
    """None if it has no row of headings."""
    lines = text.splitlines(keepends=True)
    nameless = None
    for number, line in enumerate(lines[:_TITLE_ROWS], start=1):
        for delimiter in ",;\t|":
            cells = _rows([line[:LONGEST_LINE]], delimiter, 0, strict=False)
            headings = next(cells, _Row(0, [])).cells
            columns = list(map(_column, headings))
            if _Field.NAME in columns and any(map(_is_about_ability, columns)):
                rows = _rows(lines, delimiter, number)
                return _Table(headings, columns, delimiter).read(rows, text, number)
            if len(columns) > 1 and (_Field.UPP in columns or Characteristic.SOC in columns):
                nameless = SheetsRead(
                    (), (BadLine(number, "no column is headed Name", line.strip()),)
                )
    return nameless


def _rows(lines: list[str], delimiter: str, skipped: int, strict: bool = True) -> Iterator[_Row]:
    """After a row with a fault, reading goes on from its second line."""
    # Padding after a closing quote is harmless, but a strict reader would stop at it.
    padding = re.compile(rf'(?<=") +(?={re.escape(delimiter)}|$)')
    while skipped < len(lines):
        rest = (padding.sub("", lines[at]) for at in range(skipped, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=strict)
        line = skipped + 1
        try:
            for cells in reader:
                yield _Row(line, list(map(_unwrapped, cells)), skipped + reader.line_num)
                line = skipped + reader.line_num + 1
        except csv.Error as error:
            yield _Row(line, [], line, f"a quotation mark is out of place ({error})")
        skipped = line


def _unwrapped(cell: str) -> str:
    """Without the marks that keep a spreadsheet from taking text for a number."""
    return re.sub(r"""^="(.*)"$|^'(\d\w*)$""", r"\1\2", cell.strip().strip("\u200b\ufeff"))


def _is_about_ability(column: _Column) -> bool:
    return column in (_Field.UPP, _Field.SKILLS) or isinstance(column, Characteristic | Skill)


def _column(heading: str) -> _Column:
    heading = plain(heading[:200])
    if re.search(r"\b(dm|mod|modifier|current)\b", heading, re.IGNORECASE):
        return None
    key = re.sub(r"\(.*\)|[\W_]", "", heading).casefold()
    for field, pattern in _HEADINGS.items():
        if re.fullmatch(pattern, key):
            return field
    if characteristic := characteristic_named(key):
        return characteristic
    try:
        skills = () if re.search(r"\d", heading) else read_skills(heading.replace("_", " ")).skills
    except BadInputError:
        return None
    return skills[0] if len(skills) == 1 and known_skill(skills[0].name) else None


class _Table:
    def __init__(self, headings: list[str], columns: list[_Column], delimiter: str) -> None:
        while not headings[-1]:
            headings, columns = headings[:-1], columns[:-1]
        self._headings = headings
        self._columns = columns
        self._delimiter = delimiter

    def read(self, rows: Iterator[_Row], text: str, heading_line: int) -> SheetsRead:
        lines = text.splitlines()
        top, named = lines[heading_line - 1], list(zip(self._headings, self._columns, strict=True))
        for heading, column in named:
            if column not in (None, _Field.SKILLS) and self._columns.count(column) > 1:
                return SheetsRead((), (BadLine(heading_line, f"two columns give {heading}", top),))
        sheets: list[Sheet] = []
        bad: list[BadLine] = []
        notes = []
        if unused := [heading for heading, column in named if heading and column is None]:
            notes.append(f"Columns left out: {', '.join(unused)}")
        for row in rows:
            is_blank = not any(map(str.isalnum, "".join(row.cells))) or self._is_heading(row)
            if is_blank and not row.fault:
                continue
            if not row.fault and self._is_remark(row):
                notes.append(f"Line {row.line} left out: {next(filter(None, row.cells))}")
                continue
            if len(sheets) + len(bad) >= MOST_CHARACTERS:
                return SheetsRead((), (BadLine(row.line, TOO_MANY),))
            try:
                sheets.append(self._sheet(row))
            except BadInputError as error:
                written = "\n".join(lines[row.line - 1 : row.last_line])
                bad.append(BadLine(row.line, str(error), written))
        reading = checked(sheets, bad, text, notes)
        return reading._replace(
            bad_lines=tuple(each._replace(heading=top) for each in reading.bad_lines)
        )

    def _is_heading(self, row: _Row) -> bool:
        return row.cells[: len(self._headings)] == self._headings

    def _is_remark(self, row: _Row) -> bool:
        filled = [cell for cell in row.cells if cell]
        is_sum = filled[0].casefold().rstrip(":") in _SUMS
        return (
            is_sum or filled[0].startswith("#") or (len(filled) == 1 and self._is_prose(filled[0]))
        )

    def _is_prose(self, cell: str) -> bool:
        """A lone cell is a remark, unless it is a whole row with other marks between its cells."""
        return len(re.findall(r"[,;\t|]", cell)) < max(2, len(self._columns) - 1)

    def _sheet(self, row: _Row) -> Sheet:
        if row.fault:
            raise BadInputError(row.fault)
        cells = self._cells(row)

        def read(field: _Field, reader: Callable[[str], _T]) -> _T | None:
            return reader(cells[field]) if field in cells else None

        scores = {
            which: read_score(plain(cells[which]), which)
            for which in Characteristic
            if which in cells
        }
        upp = read(_Field.UPP, lambda text: read_upp(plain(text)))
        for which, score in (upp.scores if upp else {}).items():
            if scores.setdefault(which, score) != score:
                raise BadInputError(f"{which} is {scores[which]}, but the UPP makes it {score}")
        listed = read(_Field.SKILLS, read_skills) or SkillList()
        own = (_at_level(key, text) for key, text in cells.items() if isinstance(key, Skill))
        (skills, notes), gurps = by_game(
            listed._replace(skills=distinct([*filter(None, own), *listed.skills]))
        )
        return Sheet(
            tidy_name(cells.get(_Field.NAME, "")),
            row.line,
            scores,
            skills,
            distinct([*gurps, *(read(_Field.GURPS, read_gurps_skills) or ())]),
            read(_Field.PLAYER, tidy_name),
            read(_Field.ARMOUR, lambda text: _count(text, "armour")),
            read(_Field.RADS, lambda text: _count(text, "rads")),
            read(_Field.PRESENCE, _presence),
            (*(upp.notes if upp else ()), *notes),
        )

    def _cells(self, row: _Row) -> dict[_Column, str]:
        """Those that are filled in."""
        spare = [cell for cell in row.cells[len(self._columns) :] if cell]
        if spare and self._columns[-1] is not _Field.SKILLS:
            raise BadInputError(
                f"there are more cells than headings; put quotation marks round a cell that "
                f"holds {self._delimiter!r}"
            )
        cells: dict[_Column, str] = {}
        pairs = [*zip(self._columns, row.cells, strict=False), *((_Field.SKILLS, s) for s in spare)]
        for column, cell in pairs:
            is_blank = plain(cell).casefold() in _BLANKS and column is not _Field.NAME
            if cell and not is_blank:
                cells[column] = f"{cells[column]}, {cell}" if column in cells else cell
        if len(row.cells) == 1:
            raise BadInputError(
                f"its cells are not parted by {self._delimiter!r} as the headings are"
            )
        return cells


def _at_level(skill: Skill, cell: str) -> Skill | None:
    match = re.fullmatch(r"([+-]?\d{1,2})(?:[.,]0+)?", plain(cell))
    if match and int(match[1]) == UNTRAINED:
        return None
    if not match or int(match[1]) < 0:
        raise BadInputError(
            f"{skill.title} is '{cell}': expected 0 to {MOST_LEVEL}, or nothing if untrained"
        )
    return skill._replace(level=int(match[1]))


def _count(cell: str, what: str) -> int:
    match = re.fullmatch(r"\+?(\d{1,3}(?:[, ']\d{3})|\d{1,6})(?:[.,]00?)?(?: rads)?", plain(cell))
    if not match:
        raise BadInputError(f"{what} is '{cell}': expected a whole number")
    return int(re.sub(r"\D", "", match[1]))


def _presence(cell: str) -> Presence:
    try:
        return Presence(cell.casefold())
    except ValueError as error:
        raise BadInputError(f"presence is '{cell}': expected {', '.join(Presence)}") from error
