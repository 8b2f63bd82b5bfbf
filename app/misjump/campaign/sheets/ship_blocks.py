"""Finds where each ship begins and ends, in text that may hold several, and their crews."""

import re
from collections.abc import Collection, Iterator
from itertools import islice, pairwise

from misjump.campaign.sheets.design_table import is_design_heading, with_design_rows
from misjump.campaign.sheets.layout import Line
from misjump.campaign.sheets.ship_text import describes_a_ship, states_tonnage

_SECTION = re.compile(r"(?i)(?:ship )?(?:spec\w*|stat\w*|details|data|design|overview|hull)\W*")
_NAME_FIELD = re.compile(r"(?i)(?:ship(?:'s)? name|name|ship)[ \t]*[:=|]")
_MOST_TITLE_LINES = 25
_MOST_LINES = 150
_MOST_HULLS = 500


def ship_blocks(text: list[Line], people: Collection[int]) -> Iterator[list[Line]]:
    """Each runs from her title to the next title or person. ``people`` are where those start."""
    lines = with_design_rows(text)
    starts = {at for at, line in enumerate(lines) if line.number in people}
    titles: list[int] = []
    floor, after_hull, hulls = 0, False, 0
    for at, line in enumerate(lines):
        if hulls > _MOST_HULLS:
            break
        if at in starts:
            floor, after_hull = at + 1, False
        elif states_tonnage(line):
            title = _title(lines, max(floor, at - _MOST_TITLE_LINES), at)
            # A second word about the same hull belongs to the ship above.
            if not after_hull or describes_a_ship(lines[titles[-1] : title][:_MOST_LINES]):
                titles.append(title)
            floor, after_hull, hulls = at + 1, True, hulls + 1
    for block in _cut(lines, {*(titles or _paragraph_titles(lines, starts)), *starts}):
        if block[0].number not in people and describes_a_ship(block):
            yield block


def _paragraph_titles(lines: list[Line], people: Collection[int]) -> list[int]:
    """Where no line names a hull: each paragraph that is a ship, or else the text as one."""
    tops = sorted({*people, *(at for at, line in enumerate(lines) if line.starts_paragraph)})
    paragraphs = zip(tops, _cut(lines, tops), strict=True)
    ships = [at for at, each in paragraphs if at not in people and describes_a_ship(each)]
    if people or len(ships) > 1:
        return ships
    # A sentence above her is a remark, not her name.
    names = (at for at in tops if at in ships or not lines[at].text.endswith((".", "!", "?")))
    return list(islice(names, 1)) if ships else tops[:1]


def _cut(lines: list[Line], starts: Collection[int]) -> Iterator[list[Line]]:
    ends = pairwise(sorted({*starts, len(lines)}))
    return (lines[start:end][:_MOST_LINES] for start, end in ends)


def _title(lines: list[Line], floor: int, hull: int) -> int:
    """Her name or heading, or else the top of her paragraph, or a short line just above that."""
    near = range(hull, floor - 1, -1)
    if hull > floor + 1 and is_design_heading(lines[hull - 1]) and not lines[hull - 2].is_item:
        return hull - 2
    for at in near:
        text = lines[at].text
        if _NAME_FIELD.match(text) or (lines[at].is_heading and not _SECTION.fullmatch(text)):
            return at
    tops = [at for at in near if lines[at].starts_paragraph]
    alone = [at for at in tops[1:2] if at + 1 == tops[0] and len(lines[at].text) < 60]
    return next(iter(alone or tops), hull)
