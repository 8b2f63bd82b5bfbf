"""Data with a header: T5 tab, T5 column, and either as a spreadsheet saves it."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, repeat
from operator import itemgetter

from misjump.atlas.formats.cells import UWP, Field, Line, Row, pbg_of_giants
from misjump.atlas.formats.report import Report
from misjump.frozen import frozen

LONGEST_LINE = 4000

HEADINGS = {
    heading: field
    for field, headings in {
        Field.HEX: "hex hexnbr hexno hexnumber location loc hexcode coordinates coords position",
        Field.NAME: "name worldname world planetname planet systemname system mainworld",
        Field.UWP: "uwp upp uwpcode uwpstring profile worldprofile",
        Field.BASES: "bases base b basecode basecodes",
        Field.REMARKS: "remarks tradecodes codes trade tc tradeclassifications codescomments "
        "comments",
        Field.ZONE: "zone z travelzone travelcode tz",
        Field.PBG: "pbg",
        Field.ALLEGIANCE: "allegiance al a alleg allegiancecode",
        Field.STARS: "stars stellar stellardata star",
        Field.IMPORTANCE: "ix importance",
        Field.ECONOMY: "ex",
        Field.CULTURE: "cx",
        Field.NOBILITY: "nobility noblity n",
        Field.WORLD_COUNT: "w worlds",
        Field.RESOURCE_UNITS: "ru resourceunits",
    }.items()
    for heading in headings.split()
}
GAS_GIANT_HEADINGS = ("gasgiants", "gasgiant", "hasgasgiant", "gasgiantcount", "gg", "gas")
_MAY_BE_HEADER = re.compile("u[wp]p|profile").search
_RULER = re.compile(r"[-= ]*[-=] +[-=][-= ]*").fullmatch
_NOT_BLANK = re.compile(r"""[^-=+:|,;"`\s]""").search
_UWP = re.compile(UWP)
_HEADING = r"\S+(?: \S+)*"
_ROWS_SAMPLED = 60
_NOT_A_LETTER = re.compile("[^a-z]")


def plain_heading(heading: str) -> str:
    return _NOT_A_LETTER.sub("", heading.lower())


def _fields(headings: Sequence[str]) -> dict[Field, int]:
    """The column of each known field; empty unless there are both Hex and UWP."""
    plain = [plain_heading(heading) for heading in headings]
    # Backwards, so that the usual heading wins: "Remarks" over "Comments".
    found = {
        field: plain.index(heading)
        for heading, field in reversed(HEADINGS.items())
        if heading in plain
    }
    return found if Field.HEX in found and Field.UWP in found else {}


def _giants_column(headings: Sequence[str]) -> int | None:
    """Of a table that has one in place of a PBG."""
    plain = [plain_heading(heading) for heading in headings]
    found = (plain.index(each) for each in GAS_GIANT_HEADINGS if each in plain)
    return None if "pbg" in plain else next(found, None)


def _picker(headings: Sequence[str]) -> Callable[[Sequence[str]], Sequence[str]]:
    """Puts cells in the order of Field. A blank cell at the row's end serves for absent ones."""
    fields, giants = _fields(headings), _giants_column(headings)
    pick = itemgetter(*(fields.get(field, -1) for field in Field))
    if giants is None:
        return pick

    def with_giants(cells: Sequence[str]) -> Sequence[str]:
        picked = list(pick(cells))
        picked[Field.PBG] = pbg_of_giants(cells[giants].strip() or "no")
        return picked

    return with_giants


def _body(lines: Sequence[Line], header: Line, report: Report) -> Iterator[Line]:
    for line in lines:
        number, text = line
        if number < header[0]:
            if _UWP.search(text):
                report.warn(number, "this row is above the header; skipped")
        elif text != header[1] and _NOT_BLANK(text):
            yield line


@frozen
class DelimitedTable:
    header: Line
    delimiter: str

    def rows(self, lines: Sequence[Line], report: Report) -> Iterator[Row]:
        headings = self.split(self.header[1])
        pick, fields, width = _picker(headings), _fields(headings), len(headings)
        # Editors trim blank cells off a row's end, but these cells are seldom blank.
        fewest = max(fields.get(Field.PBG, 0), fields.get(Field.ALLEGIANCE, 0)) + 1
        if self.delimiter == "|":
            lines = list(self._without_prose(lines))
        for number, text in self._records(_body(lines, self.header, report)):
            cells = self.split(text)
            if len(cells) != width:
                if len(cells) < fewest or "".join(cells[width:]).strip():
                    report.warn(number, f"the row has {len(cells)} cells and the header {width}")
                cells += [""] * (width - len(cells))
            cells.append("")
            yield number, pick(cells)

    def columns(self, lines: Sequence[Line]) -> list[list[str]] | None:
        """One for each field, cut all at once. None unless the table is perfectly regular."""
        headings = self.split(self.header[1])
        texts = [text for _, text in lines[1:]]
        body, width = self.delimiter.join(texts), len(headings)
        counts = set(map(str.count, texts, repeat(self.delimiter)))
        if lines[:1] != [self.header] or '"' in body or counts != {width - 1}:
            return None
        if _giants_column(headings) is not None:
            return None
        cells, fields, blank = body.split(self.delimiter), _fields(headings), [""] * len(texts)
        return [cells[fields[field] :: width] if field in fields else blank for field in Field]

    def split(self, text: str) -> list[str]:
        if '"' not in text:
            return text.split(self.delimiter)
        if self.delimiter != "\t" or '"' in self.header[1]:
            return next(csv.reader([text], delimiter=self.delimiter, skipinitialspace=True))
        # T5 has no quoting, so only what a spreadsheet would have had to quote is unquoted.
        return [
            cell[1:-1].replace('""', '"') if re.fullmatch('".*[,;"].*"', cell) else cell
            for cell in text.split("\t")
        ]

    def _without_prose(self, lines: Sequence[Line]) -> Iterator[Line]:
        """A Markdown table ends at a blank line, and notes or other tables may follow."""
        last = 0
        for number, text in lines:
            if "|" in text and (text == self.header[1] or number == last + 1 or _UWP.search(text)):
                last = number
                yield number, text

    def _records(self, lines: Iterator[Line]) -> Iterator[Line]:
        """Joins a quoted cell that runs over lines. A stray quote never swallows a world."""
        opens = re.compile(rf'(?:^|{re.escape(self.delimiter)})"(?:[^"]|"")*$').search
        held: Line | None = None
        for number, text in lines:
            record = number, text
            if held:
                both_worlds = _UWP.search(held[1]) and _UWP.search(text)
                if both_worlds or len(held[1]) > LONGEST_LINE:
                    yield held
                else:
                    record = held[0], f"{held[1]} {text}"
                held = None
            if record[1].count('"') % 2 and opens(record[1]):
                held = record
            else:
                yield record
        if held:
            yield held


@frozen
class ColumnTable:
    header: Line
    starts: tuple[int, ...]

    def rows(self, lines: Sequence[Line], report: Report) -> Iterator[Row]:
        headings = self.split(self.header[1])
        pick, uwp_start = _picker(headings), self.starts[_fields(headings)[Field.UWP]]
        cells = "".join(f"(.{{{end - start - 1}}}) " for start, end in pairwise(self.starts))
        aligned = re.compile(f" {{{self.starts[0]}}}{cells}(.*)()").match
        for number, text in _body(lines, self.header, report):
            if match := aligned(text.ljust(self.starts[-1])):
                yield number, pick(match.groups())
            else:
                report.warn(number, "text runs between the columns; check how the row was read")
                yield number, pick([*self._realigned(text, uwp_start), ""])

    def split(self, text: str) -> list[str]:
        return [text[start:end] for start, end in pairwise((*self.starts, None))]

    def _realigned(self, text: str, uwp_start: int) -> list[str]:
        """The cells of a row in which one that is too long or short has moved the others."""
        uwp = _UWP.search(text)
        cuts, shift = [0], 0
        for start in self.starts[1:]:
            if uwp and start == uwp_start:
                shift = uwp.start() - start
            while start + shift > 0 and text[start + shift - 1 : start + shift].strip():
                shift += 1
            cuts.append(max(cuts[-1], start + shift))
        return [text[start:end] for start, end in pairwise((*cuts, None))]


def find_table(lines: Sequence[Line]) -> DelimitedTable | ColumnTable | None:
    """The table that the first header among these lines begins."""
    for index, line in enumerate(lines):
        text = line[1]
        if not _MAY_BE_HEADER(text.lower()):
            continue
        below = lines[index + 1][1] if index + 1 < len(lines) else ""
        tables: list[DelimitedTable | ColumnTable] = [DelimitedTable(line, by) for by in "\t,;|"]
        if _RULER(below):
            tables.append(ColumnTable(line, _starts(r"\S+", below)))
        elif "Ix" in text:
            # No legacy file has that column, so the headings must stand in for a lost ruler.
            tables.append(ColumnTable(line, _starts(r"[{(\[] \w+ .|\S+", text)))
        elif _is_book_table(text, lines[index + 1 : index + _ROWS_SAMPLED]):
            tables.append(ColumnTable(line, _starts(_HEADING, text)))
        for table in tables:
            if _fields(table.split(text)):
                return table
    return None


def _is_book_table(header: str, below: Sequence[Line]) -> bool:
    """As Mongoose prints one: no ruler, and bases before the UWP or a column for gas giants."""
    headings, starts = re.findall(_HEADING, header), set(_starts(_HEADING, header))
    fields = _fields(headings)
    bases_lead = Field.BASES in fields and fields[Field.BASES] < fields[Field.UWP]
    if not bases_lead and _giants_column(headings) is None:
        return False
    rows = [text for _, text in below if _UWP.search(text)]
    return bool(rows) and all(starts.issuperset(_starts(_HEADING, row)) for row in rows)


def _starts(pattern: str, text: str) -> tuple[int, ...]:
    return tuple(match.start() for match in re.finditer(pattern, text))
