"""Data without a header: legacy SEC, and the many home-made layouts that resemble it.

A hex and a UWP anchor each row, and a PBG may divide what follows.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from misjump.atlas.formats.cells import UWP, WORD, Field, Line, Row
from misjump.atlas.formats.list_columns import STAR, Cells, WithoutPbg, WithPbg
from misjump.atlas.formats.report import Report, quoted
from misjump.rules.words import and_more

_NAME_FIRST = re.compile(rf"([0-9]{{4}})[ ,;|]+((?i:{UWP}))(?![^ ,;|])").search
_HEX_FIRST = re.compile(rf"[ |]*([0-9]{{4}})[ ,;:|]+(.*?)[ ,;|]((?i:{UWP}))(?![^ ,;|])").match
_IN_PROSE = re.compile(r"(?i)(?:hex |sector |system )?([0-9]{4}) [-–—] \w.*? [-–—] ").match
_DAMAGED = re.compile(
    rf"(?<!\S){UWP}(?!\S)|[0-9]{{4}} +(?=(?:\S*?[0-9?]){{3}})[A-Za-z?][\w?-]{{4,11}}(?!\S)"
    r"|[0-9]{4} +\S{5,8}-\S(?!\S)"
).search
_UWP_LABEL = re.compile(r"(?i)\bu[wp]p\b").search
_WHOLE_UWP = re.compile(f"(?i:{UWP})").search
# The classic books print A788899 C, and some people A788899C or A788899/C.
_LOOSE_UWP = re.compile(
    r"(?<!\S)([A-EX][0-9AS][0-9A-F][0-9A]{2}[0-9A-F][0-9A-L])"
    r"(?: [-–—] |[ /]?)(1[0-9]|[0-9A-H])(?!\S)"
)
_DELIMITER = re.compile(rf'{UWP}"?([,;])').search
_SPARE_COLUMNS = re.compile(r"\w\w +-+ +\S+ +.*\||\| +- +\w{4}").search
_MAP_ART = re.compile(r"[\\/|_].*[\\/|_]").search
_PBG = (
    re.compile(r"(?<![^ ,;])([0-9X?][0-9A-Z?]{2})(?![^ ,;])").search,
    re.compile(r"(?<![^ ,;])([A-F][0-9A-F][0-9])(?= +\S\S| *$)").search,
    # Run together with the zone before it or the allegiance after it.
    re.compile(r"(?<![^ ,;])[ARGUF]?([0-9]{3})(?=(?:[A-Za-z-][\w-]{1,3})?(?: |$))").search,
)
_SERIAL_NAME = re.compile(r"[A-P]-[0-9]{1,3}").fullmatch
_ROWS_SAMPLED = 60
_UWP_LENGTH = 9
_SLOTS = "G is a gas giant, and C, T and R (consulate, hostel, research) are left out"
_NO_EXTENSIONS = ("",) * (len(Field) - Field.IMPORTANCE)


class _Parts(NamedTuple):
    line: int
    hex: str
    name: str
    uwp: str
    middle: str
    """Bases, remarks and zone, with their padding."""
    pbg: str
    end: str
    """Allegiance and stars."""


def legacy_rows(lines: Sequence[Line], report: Report) -> Iterator[Row]:
    rows = _lined_up(_anchored(lines, report))
    if dashed := next((row for row in rows if _SPARE_COLUMNS(f"{row.middle}|{row.end}")), None):
        report.warn(dashed.line, "more columns than a list has, and no header; some may be misread")
    divided = [row for row in rows if row.pbg]
    with_pbg = WithPbg({row.middle for row in divided}, {row.end for row in divided})
    without = WithoutPbg([row.middle for row in rows if not row.pbg])
    read = [(with_pbg if row.pbg else without).read(row.middle, row.end) for row in rows]
    _warn_of_doubts(rows, read, report)
    if without.has_slots:
        report.assume(_SLOTS)
    marks_giants = not divided and (without.has_slots or _marks_giants(read, report))
    for row, cells in zip(rows, read, strict=True):
        bases, remarks, zone, allegiance, stars, gas_giant, _ = cells
        pbg = ("??1" if gas_giant else "??0") if marks_giants else row.pbg
        known = row.hex, row.name, row.uwp, bases, remarks, zone, pbg, allegiance, stars
        yield row.line, known + _NO_EXTENSIONS


def _anchored(lines: Sequence[Line], report: Report) -> list[_Parts]:
    """The lines that have a hex and a UWP."""
    lines = [line for line in lines if line[1][0] not in "$@"]
    whole = [(number, text.replace("?-?? ", "?-?  ")) for number, text in lines]
    if lacks_dashes := not any(_WHOLE_UWP(text) for _, text in lines):
        whole = [(number, _LOOSE_UWP.sub(r"\1-\2", text, 1)) for number, text in lines]
    whole = [(number, _without_dashes(text)) for number, text in whole]
    hex_leads = _hex_leads(whole)
    found = [_parts(line, hex_leads) for line in whole]
    rows = [parts for parts in found if parts]
    if rows and lacks_dashes:
        report.warn(0, "no UWP has its dash; what follows the law level is read as the tech level")
    uwps = {row.uwp for row in rows}
    for (number, text), parts in zip(lines, found, strict=True):
        if parts or not (damaged := _DAMAGED(text)) or _MAP_ART(text):
            continue
        # Notes on a world often give its UWP again.
        if damaged[0] not in uwps or not _UWP_LABEL(text):
            report.warn(number, f"no hex and UWP can be read in {quoted(text)}; row skipped")
    return rows


def _without_dashes(text: str) -> str:
    """Of a line as it is written in prose: ``Hex 0102 – Shijie – C400688-6 – Vacuum``."""
    prose = _IN_PROSE(text)
    return re.sub(" [-–—] ", "   ", text[prose.start(1) :]) if prose else text


def _lined_up(rows: list[_Parts]) -> list[_Parts]:
    """A tech level of two digits may have taken a blank from what follows, or pushed it along."""
    if all(len(row.uwp) == _UWP_LENGTH for row in rows):
        return rows
    padded = [row._replace(middle=" " * (len(row.uwp) - _UWP_LENGTH) + row.middle) for row in rows]

    def raggedness(choice: list[_Parts]) -> int:
        return len({word.start() for row in choice for word in WORD.finditer(row.middle)})

    return min(rows, padded, key=raggedness)


def _warn_of_doubts(rows: Sequence[_Parts], read: Sequence[Cells], report: Report) -> None:
    lines: dict[str, list[int]] = {}
    for row, cells in zip(rows, read, strict=True):
        if cells.doubt:
            lines.setdefault(cells.doubt, []).append(row.line)
    for doubt, (first, *others) in lines.items():
        report.warn(first, f"{doubt}, here {and_more(len(others), 'time')}" if others else doubt)


def _marks_giants(rows: Iterable[Cells], report: Report) -> bool:
    marked = [cells for cells in rows if cells.gas_giant]
    # Beside another zone, it cannot be one.
    if marked and not any(cells.zone for cells in marked):
        report.warn(0, "a lone G is read as a gas giant, not as a green zone")
    return bool(marked)


def _hex_leads(lines: Sequence[Line]) -> bool:
    """Whether hexes come before names, which settles a row whose name ends in four digits."""
    texts = [text.replace("\t", "  ") for _, text in lines[:_ROWS_SAMPLED]]
    return sum(bool(_HEX_FIRST(text)) - bool(_NAME_FIRST(text)) for text in texts) > 0


def _parts(line: Line, hex_leads: bool) -> _Parts | None:
    number, text = line
    # Two blanks for a tab keep an empty cell wider than the gap between two full ones.
    text = text.replace("\t", "  ")
    if ("," in text or ";" in text) and (saved_as_csv := _DELIMITER(text)):
        text = text.replace('"', "").replace(saved_as_csv[1], "  ")
    if not (hex_leads and _HEX_FIRST(text)) and (anchor := _NAME_FIRST(text)):
        name, (hex_, uwp) = text[: anchor.start()], anchor.groups()
    elif anchor := _HEX_FIRST(text):
        hex_, name, uwp = anchor.groups()
    else:
        return None
    name = name.strip(" ,;|").rstrip(".+ ")
    if name == hex_ or _SERIAL_NAME(name):
        name = ""
    tail = text[anchor.end() :].replace("|", " ")
    for search in _PBG:
        if pbg := search(tail):
            return _Parts(number, hex_, name, uwp, tail[: pbg.start(1)], pbg[1], tail[pbg.end() :])
    star = STAR.search(tail)
    cut = star.start() if star else len(tail)
    return _Parts(number, hex_, name, uwp, tail[:cut], "", tail[cut:])
