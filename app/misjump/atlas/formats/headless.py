"""T5 rows that were copied without their header, in either of the two usual orders."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence

from misjump.atlas.formats.cells import UWP, Field, Line, Row
from misjump.atlas.formats.legacy import legacy_rows
from misjump.atlas.formats.report import Report, quoted
from misjump.atlas.formats.t5_columns import fits, tell_columns

_FEWEST_TABS = 6
_IMPORTANCE = r"\{[-+ 0-9]{0,5}\}"
_IMPORTANCE_AMONG = re.compile(_IMPORTANCE).search
# The three extensions, or else the dashes that stand for no nobility and no zone.
_HAS_T5_COLUMNS = re.compile(
    rf"{_IMPORTANCE}\s+\([^()]{{0,7}}\)\s+\[|- +[-A-Z]{{1,4}} +- +[0-9A-FX?]{{3}} "
).search
_TABBED = re.compile(rf"((?:[^\t]*\t)*?) *[0-9]{{3,4}} *\t[^\t]*\t *(?i:{UWP}) *\t").match
_SAVED_AS_CSV = re.compile(rf'[,;\t]"?{UWP}(?:"?([,;])|"(\t))').search
_START = re.compile(rf" *([0-9]{{4}}) (.*?) ({UWP})(?= )").match
_REST = re.compile(
    rf"(?: ({_IMPORTANCE}) (\([^()]*\)) (\[[^\[\]]*\])((?: [-A-Za-z]{{1,10}}){{0,3}}?)"
    r"|(?: -{2,8} -{2,8} -{2,8})?( (?:-|B[cCDeEfFGH]*) (?:-|[A-Z]{1,4}) [-A-Z]))"
    r" ([0-9X?][0-9A-FX?]{2}|[A-F][0-9]{2})(?: ([0-9]{1,2}|\?\??|-))?(?: (\S{2,4})(?: (.*))?)?$"
).search


def headless_rows(lines: Sequence[Line], report: Report) -> list[Row] | None:
    """None unless the lines look like T5's. Any that do not fit are read as legacy rows."""
    tabbed = [_with_tabs(text) for _, text in lines]
    cut = {
        number: cells
        for (number, _), text in zip(lines, tabbed, strict=True)
        if (cells := _from_hex(text))
    }
    order = tell_columns(cut, report)
    if order is None and not any(_HAS_T5_COLUMNS(text) for _, text in lines):
        return None
    rows: list[Row] = []
    others = []
    for (number, text), with_tabs in zip(lines, tabbed, strict=True):
        if cells := _picked(cut.get(number), order) if order else _spaced(text):
            rows.append((number, cells))
            if _IMPORTANCE_AMONG(cells[Field.REMARKS]):
                report.warn(number, "{Ix} (Ex) [Cx] cannot be made out; kept among the remarks")
            if not fits(Field.NOBILITY, cells[Field.NOBILITY]):
                report.warn(number, f"{quoted(cells[Field.NOBILITY])} is no nobility; left out")
                cells[Field.NOBILITY] = ""
        elif order and with_tabs.strip().count("\t") >= _FEWEST_TABS:
            report.warn(number, f"no hex and UWP can be read in {quoted(text)}; row skipped")
        else:
            others.append((number, text))
    for row in legacy_rows(others, report):
        report.warn(row[0], "the row is not in T5's usual order; check how it was read")
        rows.append(row)
    return sorted(rows, key=lambda row: row[0])


def _with_tabs(text: str) -> str:
    saved = _SAVED_AS_CSV(text)
    return "\t".join(next(csv.reader([text], delimiter=saved[1] or saved[2]))) if saved else text


def _from_hex(text: str) -> list[str]:
    found = _TABBED(text) if "\t" in text else None
    return text.split("\t")[found[1].count("\t") :] if found else []


def _picked(cells: list[str] | None, order: Mapping[Field, int]) -> list[str]:
    if not cells:
        return []
    return [
        cells[at] if (at := order.get(field, len(cells))) < len(cells) else "" for field in Field
    ]


def _spaced(text: str) -> list[str]:
    text = " ".join(text.split())
    start = _START(text.replace(" ", "  ", 1))
    rest = start and _REST(text, start.end() - 1)
    if not start or not rest:
        return []
    importance, economy, culture, letters, bare, pbg, count, allegiance, stars = rest.groups("")
    nobility, bases, zone = _letters((letters or bare).split())
    remarks = text[start.end() - 1 : rest.start()]
    known = [*start.groups(), bases, remarks, zone, pbg, allegiance, stars]
    return [*known, importance, economy, culture, nobility, count, ""]


def _letters(words: list[str]) -> Iterator[str]:
    """Nobility, bases and zone, of which a blank one may have left no dash."""
    if len(words) == 3:
        yield from words
        return
    yield words.pop(0) if words and re.fullmatch("B[cCDeEfFGH]*", words[0]) else ""
    zone = words.pop() if words and words[-1] in set("ARUFG-") else ""
    yield from (words[-1] if words else "", zone)
