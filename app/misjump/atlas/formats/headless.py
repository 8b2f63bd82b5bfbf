"""T5 rows that were copied without their header, in either of the two usual orders."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from misjump.atlas.formats.cells import UWP, Field, Line, Row
from misjump.atlas.formats.legacy import legacy_rows
from misjump.atlas.formats.report import Report, quoted

# For each Field, how far its cell is from the UWP's.
_TAB_ORDER = range(-2, 13)
_COLUMN_ORDER = (-2, -1, 0, 6, 1, 7, 8, 10, 11, 2, 3, 4, 5, 9, 12)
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
    orders = Counter(_order(text) for text in tabbed if "\t" in text and _TABBED(text))
    order = orders.most_common(1)[0][0] if orders else None
    if order is None and not any(_HAS_T5_COLUMNS(text) for _, text in lines):
        return None
    rows: list[Row] = []
    others = []
    for (number, text), with_tabs in zip(lines, tabbed, strict=True):
        if cells := _tabbed(with_tabs, order) if order else _spaced(text):
            rows.append((number, cells))
            if _IMPORTANCE_AMONG(cells[Field.REMARKS]):
                report.warn(number, "{Ix} (Ex) [Cx] cannot be made out; kept among the remarks")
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


def _order(text: str) -> Sequence[int] | None:
    for order in (_TAB_ORDER, _COLUMN_ORDER):
        _, _, _, _, _, zone, pbg, *_ = _tabbed(text, order)
        if re.fullmatch("[0-9A-FX?]{3}", pbg.strip()) and re.fullmatch("[-A-Z]?", zone.strip()):
            return order
    return None


def _tabbed(text: str, order: Sequence[int]) -> list[str]:
    found = _TABBED(text)
    if not found:
        return []
    uwp = found[1].count("\t") + 2
    cells = text.split("\t") + [""] * len(order)
    return [cells[uwp + offset] for offset in order]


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
