"""Tells which column of a table without a header holds which of T5's fields."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from misjump.atlas.formats.cells import Field
from misjump.atlas.formats.report import Report, quoted

_LOOKS = {
    field: re.compile(pattern).fullmatch
    for field, pattern in {
        Field.BASES: r"[A-Z0-9*]{1,5}",
        Field.REMARKS: r"[(\[{]?[A-Za-z].+",
        Field.ZONE: r"(?i:[A-Z]|amber|red|green)",
        Field.PBG: r"'?[0-9A-FX?]{3}|[0-9]{1,2}",
        Field.ALLEGIANCE: r"\S{2,4}",
        Field.STARS: r"[(\[*]?(?:[OBAFGKM][0-9]|B?D|NS|PSR|BH|Un).*",
        Field.IMPORTANCE: r"\{.*\}|[-+]?[0-9]",
        Field.ECONOMY: r"\(.*\)|\w{3}[-+][0-9]",
        Field.CULTURE: r"\[.*\]|[0-9A-Z]{4}",
        Field.NOBILITY: r"[BcCDeEfFGH]{1,10}",
        Field.WORLD_COUNT: r"[0-9]{1,2}|\?+",
        Field.RESOURCE_UNITS: r"[-−(]?[0-9][0-9,.' ]*[)-]?",
    }.items()
}
_ANCHORS = (Field.HEX, Field.NAME, Field.UWP)
_TAB_ORDER = tuple(_LOOKS)
_COLUMN_ORDER = (
    *(Field.REMARKS, Field.IMPORTANCE, Field.ECONOMY, Field.CULTURE, Field.NOBILITY, Field.BASES),
    *(
        Field.ZONE,
        Field.PBG,
        Field.WORLD_COUNT,
        Field.ALLEGIANCE,
        Field.STARS,
        Field.RESOURCE_UNITS,
    ),
)
_MOST_CELLS = 0.8
_MOST_COLUMNS = 40
_FEWEST_COLUMNS = 4

_Match = tuple[int, dict[Field, int]]
"""How well it fits, and each field's column."""


def fits(field: Field, cell: str) -> bool:
    return not cell.strip(" -") or bool(_LOOKS[field](cell.strip()))


def tell_columns(rows: Mapping[int, Sequence[str]], report: Report) -> dict[Field, int] | None:
    """Of rows, by their line, that begin at the hex. None unless they are in one of T5's orders.

    Either order may lack a column or have one more, which is left out with a warning.
    """
    columns = list(zip_longest(*(row[:_MOST_COLUMNS] for row in rows.values()), fillvalue=""))
    filled = [[cell for cell in column if cell.strip(" -")] for column in columns]
    _, found = max(
        (_best_match(filled, order) for order in (_TAB_ORDER, _COLUMN_ORDER)), key=lambda m: m[0]
    )
    pbg = found.get(Field.PBG, 0)
    if pbg < len(_ANCHORS) + _FEWEST_COLUMNS - 1 or not filled[pbg]:
        return None
    found |= {field: at for at, field in enumerate(_ANCHORS)}
    for at in set(range(len(columns))).difference(found.values()):
        if filled[at]:
            line = list(rows)[columns[at].index(filled[at][0])]
            reason = f"the column that holds {quoted(filled[at][0])} is none of T5's; left out"
            report.warn(line, reason)
    return found


def _best_match(columns: Sequence[Sequence[str]], order: Sequence[Field]) -> _Match:
    """Pairs columns with fields, both in order, so that the most filled columns fit."""
    best: list[_Match] = [(0, {})] * (len(order) + 1)
    for at in reversed(range(len(_ANCHORS), len(columns))):
        later, best, cells = best, best.copy(), columns[at]
        for index in reversed(range(len(order))):
            choices = [later[index], best[index + 1]]
            if sum(fits(order[index], cell) for cell in cells) >= _MOST_CELLS * len(cells):
                score, found = later[index + 1]
                # A blank column counts a little, so that it keeps its neighbours in their places.
                gain = len(order) if cells else 1
                choices.insert(0, (score + gain, {order[index]: at, **found}))
            best[index] = max(choices, key=lambda match: match[0])
    return best[0]
