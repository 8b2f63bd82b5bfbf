"""``milieu.tab``, which names index files in the order that they load."""

import re
from collections.abc import Iterator

from misjump.atlas.formats.report import Report, without_terminal_codes

MOST_INDEXES = 1000


def listed_indexes(text: str, report: Report) -> Iterator[tuple[str, frozenset[str]]]:
    """Each path, with the tags that all its sectors take."""
    rows = [
        (number, [cell for part in re.split("[\t,;]", line) if (cell := part.strip(' "'))])
        for number, line in enumerate(without_terminal_codes(text).split("\n"), 1)
        if line.strip('\t,; "')[:1] not in {"", "#"}
    ]
    if len(rows) > MOST_INDEXES:
        raise report.error(0, f"names more than the limit of {MOST_INDEXES:,} indexes")
    is_below_header = False
    for number, cells in rows:
        if path := next((cell for cell in cells if cell.lower().endswith(".xml")), None):
            yield path, frozenset(cells) - {path}
        elif "path" in map(str.lower, cells):
            is_below_header = True
        elif is_below_header:
            report.warn(number, "names no XML file; row skipped")
