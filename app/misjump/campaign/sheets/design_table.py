"""Puts the rows of a ship's design table into words, so that tons are not taken for costs."""

import csv
import re

from misjump.campaign.sheets.layout import Line
from misjump.campaign.sheets.sheet import plain

_TONS, _COST = re.compile(r"(?i)\btons\b"), re.compile(r"(?i)\bcost\b")
_LAST_TWO_FIGURES = re.compile(r"[ \t]+(\d[\d,]*(?:\.\d+)?|-)(?:[ \t]+(?:[\d.,]+|-))$")
_FIGURE = re.compile(r"(\d[\d., ']*(?:E[+-]\d\d?)?) ?(?:t|tons?)?|-?", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[, ']\d{3})+(?:\.\d+)?")


def is_design_heading(line: Line) -> bool:
    words = line.text
    return (
        len(words) < 120
        and bool(_COST.search(words) and _TONS.search(words))
        and (not re.search(r"\b\d+\W*tons", words, re.IGNORECASE))
    )


def with_design_rows(lines: list[Line]) -> list[Line]:
    """Under headings of Tons and Cost, a row becomes its words and then ``~ 40 tons``."""
    found, headings = [], ""
    for line in lines:
        if is_design_heading(line):
            headings = line.written
        elif headings and (row := _by_column(line, headings) or _by_last_figures(line)):
            words, tons = row
            found.append(line._replace(text=f"{words} ~ {tons:.10g} tons" if tons else words))
            continue
        found.append(line)
    return found


def _by_column(line: Line, headings: str) -> tuple[str, float] | None:
    mark = max("|\t;,", key=headings.count)
    titles, cells = (_cells(each, mark) for each in (headings, line.written))
    column = next((at for at, each in enumerate(titles) if _TONS.search(each)), 0)
    if len(titles) < 2 or len(cells) != len(titles):
        return None
    if not (figure := _FIGURE.fullmatch(cells[column])):
        return None
    words = " ".join(cell for cell in cells if not _FIGURE.fullmatch(cell))
    return words, _number(figure[1] or "", has_decimal_comma=mark == ";")


def _by_last_figures(line: Line) -> tuple[str, float] | None:
    """As a table is when it is copied from a PDF."""
    row = _LAST_TWO_FIGURES.search(line.text[-60:])
    return (line.text[: -len(row[0])], _number(row[1], has_decimal_comma=False)) if row else None


def _cells(written: str, mark: str) -> list[str]:
    try:
        cells = next(csv.reader([plain(written)], delimiter=mark), [])
    except csv.Error:
        return []
    return [cell.strip("* ") for cell in cells]


def _number(text: str, *, has_decimal_comma: bool) -> float:
    """Where cells are parted by semicolons, 1.000 is a thousand."""
    text = text.strip()
    if has_decimal_comma and not re.fullmatch(r"\d+\.\d\d?", text):
        text = text.translate(str.maketrans(".,", ",."))
    text = re.sub(r"[, ']", "", text) if _THOUSANDS.fullmatch(text) else text.replace(",", ".")
    try:
        return float(text)
    except ValueError:
        return 0
