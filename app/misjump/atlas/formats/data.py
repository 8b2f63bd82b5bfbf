"""Reads the worlds of a data file, telling its format by what it holds."""

import re
from collections.abc import Generator, Iterable
from typing import NamedTuple, cast

from misjump.atlas.formats.bases import are_t5, with_t5_bases
from misjump.atlas.formats.cells import (
    BadRowError,
    Field,
    Line,
    Row,
    clean_worlds,
    make_world,
)
from misjump.atlas.formats.report import Report, without_terminal_codes
from misjump.atlas.formats.tables import LONGEST_LINE, ColumnTable, DelimitedTable, find_table
from misjump.atlas.world import World
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex, SectorXY

MOST_LINES = 50_000
_DELIMITERS = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars"}
_MARKDOWN = re.compile(
    r"(?<![^\s|])(?:`(\w[^`|\n]*)`|\*\*(\w[^*|\n]*)\*\*|\[\[(\w[^\[\]|\n]*)\]\])(?![^\s|])"
)
"""Code, bold or a link. A lone backtick may be part of a name."""
_LIST = "a list without a header, telling its fields by their look"


class SectorData(NamedTuple):
    worlds: dict[Hex, World]
    warnings: list[str]
    layout: str
    """What the file was taken for, as it follows "Read as"."""


def read_data(text: str, position: SectorXY, file: str) -> SectorData:
    """Raises BadInputError unless there is a world, or a header with no rows below it."""
    steps = reading_data(text, position, file)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(SectorData, end.value)


def reading_data(text: str, position: SectorXY, file: str) -> Generator[None, None, SectorData]:
    """As ``read_data``. Only the slower formats take more than one step."""
    report = Report(file)
    lines = _lines(text, report)
    table = find_table(lines) or find_table(_commented_header(text))
    if isinstance(table, DelimitedTable) and (clean := _regular_worlds(table, lines, position)):
        return SectorData(clean, report.warnings, _layout(table))
    # Their patterns are slow to compile, and most files need neither these nor the legacy rows.
    from misjump.atlas.formats.headless import headless_rows

    if table:
        rows, layout = with_t5_bases(table.rows(lines, report), report), _layout(table)
    elif headless := headless_rows(lines, report):
        rows, layout = with_t5_bases(headless, report), "T5 columns in their usual order"
    else:
        yield
        rows, layout = _list_rows(lines, report), _LIST
    yield
    worlds, skipped = _worlds(rows, position, report)
    if table and skipped > len(worlds) / 4:
        # The header may be only a caption over rows that are padded by eye.
        second_report = Report(file)
        rows = _list_rows(_lines(text, second_report), second_report)
        second_worlds, _ = _worlds(rows, position, second_report)
        if len(second_worlds) > len(worlds):
            second_report.warn(table.header[0], "the rows do not fit this header; read without it")
            worlds, report, layout = second_worlds, second_report, _LIST
    if not worlds and report.warnings:
        raise BadInputError(f"{report.warnings[0]}; no world in the file can be read")
    if not worlds and not table:
        raise report.error(0, "holds no sector data: no line has a hex and a UWP")
    return SectorData(worlds, report.warnings, ". ".join((layout, *report.assumptions)))


def read_rows(rows: Iterable[Row], position: SectorXY, report: Report) -> SectorData:
    """Those of a list of worlds in JSON or XML."""
    worlds, _ = _worlds(with_t5_bases(rows, report), position, report)
    if not worlds:
        raise BadInputError(f"{report.warnings[0]}; no world of this sector can be read")
    layout = "a list of worlds, each with a hex and a UWP"
    return SectorData(worlds, report.warnings, ". ".join((layout, *report.assumptions)))


def looks_like_data(text: str) -> bool:
    """Whether it has a header or a world, as notes kept beside sector files do not."""
    from misjump.atlas.formats.headless import headless_rows
    from misjump.atlas.formats.legacy import legacy_rows

    unheard = Report("")
    lines = _lines(text[:MOST_LINES], unheard)
    return bool(
        find_table(lines) or headless_rows(lines, unheard) or any(legacy_rows(lines, unheard))
    )


def _list_rows(lines: list[Line], report: Report) -> list[Row]:
    from misjump.atlas.formats.legacy import legacy_rows

    return with_t5_bases(legacy_rows(lines, report), report, is_legacy=True)


def _layout(table: DelimitedTable | ColumnTable) -> str:
    by = "fixed columns" if isinstance(table, ColumnTable) else _DELIMITERS[table.delimiter]
    return f"a table with {by}, under the header on line {table.header[0]}"


def _regular_worlds(
    table: DelimitedTable, lines: list[Line], sector: SectorXY
) -> dict[Hex, World] | None:
    columns = table.columns(lines)
    if columns is None or not are_t5(columns[Field.BASES], columns[Field.ALLEGIANCE]):
        return None
    return clean_worlds(sector, columns)


def _lines(text: str, report: Report) -> list[Line]:
    """Those that are neither blank nor comments."""
    if text.count("\n") > MOST_LINES:
        raise report.error(0, f"is longer than the limit of {MOST_LINES:,} lines")
    texts = without_terminal_codes(text).split("\n")
    # Looking for single characters first is several times quicker.
    if "`" in text or ("*" in text and "**" in text) or ("|" in text and "[[" in text):
        texts = list(map(_without_markdown, texts))
    lines = [line for line in enumerate(texts, 1) if line[1].lstrip(' "')[:1] not in "#"]
    if max(map(len, texts)) <= LONGEST_LINE:
        return lines
    for number, line in lines:
        if len(line) > LONGEST_LINE:
            report.warn(number, f"longer than the limit of {LONGEST_LINE:,} characters; skipped")
    return [line for line in lines if len(line[1]) <= LONGEST_LINE]


def _without_markdown(text: str) -> str:
    if "`" in text or "**" in text or "[[" in text:
        return _MARKDOWN.sub(lambda found: found[found.lastindex or 0], text)
    return text


def _commented_header(text: str) -> list[Line]:
    """The last of the comments at the top, which some generators use for a tab header."""
    header: list[Line] = []
    for number, line in enumerate(text.split("\n", 100)[:100], 1):
        if not line.startswith("#"):
            break
        header = [(number, line[1:LONGEST_LINE])] if "\t" in line else []
    return header


def _worlds(rows: list[Row], sector: SectorXY, report: Report) -> tuple[dict[Hex, World], int]:
    """The worlds, and how many rows made none."""
    if rows and (clean := clean_worlds(sector, list(zip(*(row[1] for row in rows), strict=True)))):
        return clean, 0
    worlds: dict[Hex, World] = {}
    skipped = 0
    for row in rows:
        try:
            world = make_world(sector, row, report)
        except BadRowError as error:
            report.warn(row[0], f"{error}; row skipped")
            skipped += 1
            continue
        earlier = worlds.setdefault(world.hex, world)
        if earlier is not world and earlier != world:
            lost = earlier.name or earlier.uwp
            report.warn(row[0], f"hex {world.hex.number} is given twice; this row replaces {lost}")
            worlds[world.hex] = world
    return worlds, skipped
