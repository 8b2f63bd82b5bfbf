"""Reads a spreadsheet of characters, one to a row: a CSV file, or cells that were pasted."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from misjump.campaign.sheets.lines import read_lines
from misjump.campaign.sheets.scores import characteristic_named, read_score, read_upp
from misjump.campaign.sheets.sheet import (
    LONGEST_LINE,
    MOST_CHARACTERS,
    Reading,
    Sheet,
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
from misjump.campaign.sheets.vocabulary import known_skill
from misjump.errors import BadInputError
from misjump.files.reading import decode, read_bytes
from misjump.rules.character import MOST_LEVEL, UNTRAINED, Characteristic, Presence, Skill

MOST_BYTES = 2**20
_TITLE_ROWS = 30
_PROBLEMS_SHOWN = 10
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


def read_crew_file(path: Path) -> Reading:
    """Raises unless every row can be read, so that an import is whole or not at all."""
    data = read_bytes(path, MOST_BYTES)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadInputError(f"{path}: is a workbook; save its sheet as CSV and import that")
    text = decode(data)
    reading = _read_table(text)
    if reading is None:
        reading = read_lines(text)
        # Any text at all would pass for a list of bare names.
        if not any(sheet.scores for sheet in reading.sheets):
            raise BadInputError(
                f"{path}: has no row of headings with Name and one of UPP, STR to SOC or Skills, "
                "and no line like 'Nikki 7A8B96 Mechanic-1'"
            )
        bare = [sheet for sheet in reading.sheets if not sheet.scores]
        lacking = (f"line {sheet.line}: '{sheet.name}' has no characteristics" for sheet in bare)
        reading = reading._replace(problems=(*reading.problems, *lacking))
    if problems := reading.problems:
        lines = [f"{path}, {problem}" for problem in problems[:_PROBLEMS_SHOWN]]
        more = [f"and {len(problems) - len(lines)} more"] if len(problems) > len(lines) else []
        raise BadInputError("\n".join([*lines, *more]))
    if not reading.sheets:
        raise BadInputError(f"{path}: has no characters under its headings")
    return reading


def read_pasted(text: str) -> Reading:
    """Cells with their headings, or else typed lines."""
    return _read_table(text) or read_lines(text)


def _read_table(text: str) -> Reading | None:
    lines = text.splitlines(keepends=True)
    nameless = None
    for number, line in enumerate(lines[:_TITLE_ROWS], start=1):
        for delimiter in ",;\t|":
            try:
                headings = next(
                    _rows(line[:LONGEST_LINE], delimiter, 0, strict=False), _Row(0, [])
                ).cells
            except BadInputError:
                continue
            columns = list(map(_column, headings))
            if _Field.NAME in columns and any(map(_is_about_ability, columns)):
                rows = _rows("".join(lines[number:]), delimiter, number)
                return _Table(headings, columns, delimiter).read(rows, number)
            if len(columns) > 1 and (_Field.UPP in columns or Characteristic.SOC in columns):
                nameless = Reading((), (f"line {number}: no column is headed Name",))
    return nameless


def _rows(text: str, delimiter: str, skipped: int, strict: bool = True) -> Iterator[_Row]:
    # Padding after a closing quote is harmless, but a strict reader would stop at it.
    text = re.sub(rf'(?m)(?<=") +(?={re.escape(delimiter)}|$)', "", text)
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = skipped + 1
    try:
        for cells in reader:
            yield _Row(line, list(map(_unwrapped, cells)))
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise BadInputError(f"line {line}: a quotation mark is out of place ({error})") from error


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

    def read(self, rows: Iterator[_Row], heading_line: int) -> Reading:
        named = list(zip(self._headings, self._columns, strict=True))
        for heading, column in named:
            if column not in (None, _Field.SKILLS) and self._columns.count(column) > 1:
                return Reading((), (f"line {heading_line}: two columns give {heading}",))
        sheets: list[Sheet] = []
        problems: list[str] = []
        notes = []
        if unused := [heading for heading, column in named if heading and column is None]:
            notes.append(f"Columns left out: {', '.join(unused)}")
        try:
            for row in rows:
                if not any(map(str.isalnum, "".join(row.cells))) or self._is_heading(row):
                    continue
                if self._is_remark(row):
                    notes.append(f"Line {row.line} left out: {next(filter(None, row.cells))}")
                    continue
                if len(sheets) + len(problems) >= MOST_CHARACTERS:
                    raise BadInputError(f"line {row.line}: over {MOST_CHARACTERS} characters")
                try:
                    sheets.append(self._sheet(row))
                except BadInputError as error:
                    problems.append(f"line {row.line}: {error}")
        except BadInputError as error:
            problems.append(str(error))
        return checked(sheets, problems, notes)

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
