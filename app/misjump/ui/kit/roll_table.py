"""Rolls as a table: the dice, what they were for and what came of it, then the sums."""

from collections.abc import Iterable
from typing import NamedTuple

from misjump.handouts.output.markup import element, escaped, html_table
from misjump.ui.kit.theme import Size, Tone, theme


class RollRow(NamedTuple):
    total: str
    what: str
    result: str
    tone: Tone
    sums: str


def roll_table(rows: Iterable[RollRow | str]) -> str:
    """As HTML, in the theme's present colours. A plain line is a remark between the rolls."""
    return html_table(map(_cells, rows), cellspacing=0, cellpadding=4)


def _cells(row: RollRow | str) -> tuple[str, str]:
    if isinstance(row, str):
        return element("td", ""), element("td", escaped(row))
    look = theme()
    strong = f"font-weight:600; color:{look.colours.of(row.tone).name()}"
    small = f"font-size:{look.px(Size.CAPTION)}px; color:{look.colours.quiet.name()}"
    result = element("span", escaped(row.result), style=strong)
    sums = element("span", escaped(row.sums), style=small)
    return (
        element("td", row.total, width=look.px(26), align="right", style=strong),
        element("td", f"{escaped(row.what)} {result}<br>{sums}"),
    )
