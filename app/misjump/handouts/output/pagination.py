"""Cuts a document into pages. Qt would split a table's row, and strand a heading at the foot."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from misjump.frozen import frozen

_SPACE = 6
_SPACE_OVER_HEADING = 10


@frozen
class SetBlock:
    """One block, set at its full height."""

    paint: Callable[[QPainter, QRectF], Iterator[object] | None]
    """Given the part that is wanted. It may take steps."""
    cuts: Sequence[float]
    """The depths at which a page may end. The last is its foot."""
    head: float = 0
    """The depth of a table's header, which goes above each part of it."""
    is_heading: bool = False
    starts_page: bool = False


class Strip(NamedTuple):
    block: SetBlock
    top: float
    bottom: float
    y: float
    """On the page."""


def paginated(blocks: Sequence[SetBlock], height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    y = 0.0
    for index, block in enumerate(blocks):
        needed = block.cuts[0]
        if block.is_heading:
            y += _SPACE_OVER_HEADING if y else 0
            needed += sum(_SPACE + after.cuts[0] for after in blocks[index + 1 : index + 2])
        # What follows a heading was allowed for with it, however tall.
        follows_heading = index and blocks[index - 1].is_heading
        if y and (block.starts_page or (y + needed > height and not follows_heading)):
            pages.append([])
            y = 0
        top = 0.0
        while top < block.cuts[-1]:
            if top:
                pages.append([Strip(block, 0, block.head, 0)] if block.head else [])
                y = block.head
            room = top + max(1, height - y)
            # A row taller than a page has to be cut through.
            bottom = max((cut for cut in block.cuts if top < cut <= room), default=room)
            pages[-1].append(Strip(block, top, bottom, y))
            y, top = y + bottom - top, bottom
        y += _SPACE
    return pages
