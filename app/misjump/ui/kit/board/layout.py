"""Where a ship's rooms and people go on its plan: in rows, from bow to stern.

Lengths are in pixels at the usual size, and are multiplied by a scale only at the end.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from misjump.rules.ship import Ship
from misjump.ui.kit.board.model import Room, Seat, Standing
from misjump.ui.kit.board.packing import (
    MOST_SQUEEZE,
    NOSE,
    PADDING,
    ROOM_GAP,
    ROW_GAP,
    RoomBox,
    Style,
    fitting,
    packed_rows,
    plan_height,
    row_height,
    row_width,
)

_USUAL_MOUNTS = 4
_MOST_GROWTH = 34
"""That a row takes of the height to spare."""


class Cell(NamedTuple):
    seat: Seat
    one: Standing | None
    """None for a post that nobody holds."""
    style: Style
    rect: QRectF


class PlacedRoom(NamedTuple):
    room: Room
    rect: QRectF
    cells: tuple[Cell, ...]


class Layout(NamedTuple):
    rows: tuple[tuple[PlacedRoom, ...], ...] = ()
    scale: float = 1
    height: float = 0
    """That it needs, which may be more than it was offered."""

    @property
    def rooms(self) -> list[PlacedRoom]:
        return [placed for row in self.rows for placed in row]

    @property
    def cells(self) -> list[Cell]:
        return [cell for placed in self.rooms for cell in placed.cells]


def is_big(ship: Ship) -> bool:
    """Its plan needs more of a screen's width than usual."""
    return len(ship.mounts) > _USUAL_MOUNTS


def lay_out(
    rooms: Sequence[Room], space: QSizeF, text_scale: float, names_beside: bool = False
) -> Layout:
    """Text is never made smaller than usual: what cannot fit is left to scroll.

    With ``names_beside`` no name goes under its token, which leaves room for larger type.
    """
    if not rooms:
        return Layout()
    shapes = tuple(map(_shape, rooms))
    scale, packing, beam = fitting(shapes, space.width(), space.height(), text_scale, names_beside)
    return _placed(packed_rows(rooms, packing, beam), space, scale)


def _shape(room: Room) -> Room:
    """Only what decides its size, which seldom changes from one answer to the next."""
    seats = tuple(
        Seat("", "", (Standing(""),) * len(seat.occupants), is_floor=seat.is_floor)
        for seat in room.seats
    )
    level = None if room.level is None else 1
    return Room(room.title, seats, room.zone, "-" * bool(room.contents), level=level)


def _placed(rows: list[list[RoomBox]], space: QSizeF, scale: float) -> Layout:
    spare = max(0, space.height() / scale - plan_height(rows))
    growth = min(_MOST_GROWTH, spare / len(rows))
    squeeze = min(MOST_SQUEEZE, max(0, plan_height(rows) - space.height() / scale + 1) / len(rows))
    top, placed = 2 + NOSE + (spare - growth * len(rows)) / 2, []
    for row in rows:
        left = (space.width() / scale - row_width(row)) / 2
        height = row_height(row) + growth - squeeze / 2
        rooms = []
        for box in row:
            rect = QRectF(left, top, box.width, height)
            rooms.append(PlacedRoom(box.room, _scaled(rect, scale), _cells(box, rect, scale)))
            left += box.width + ROOM_GAP
        placed.append(tuple(rooms))
        top += height + ROW_GAP - squeeze / 2
    return Layout(tuple(placed), scale, (plan_height(rows) - squeeze * len(rows)) * scale)


def _cells(box: RoomBox, rect: QRectF, scale: float) -> tuple[Cell, ...]:
    """Each line is centred, and its cells share out the width of the longest in their style."""
    lines, cells = box.lines(box.width), []
    spare = rect.height() - box.height(box.width)
    slack = max(0, spare) / (len(lines) + 1)
    top = rect.top() + box.heading + 3 + slack + min(0, spare / 2)
    for style, people in lines:
        abreast = max(len(others) for each, others in lines if each is style)
        width = min((rect.width() - PADDING) / abreast, style.width * 1.5)
        centred = len(people) if style is Style.TALL else abreast
        left = rect.center().x() - width * centred / 2
        for at, (seat, one) in enumerate(people):
            place = QRectF(left + at * width, top, width, style.height)
            cells.append(Cell(seat, one, style, _scaled(place, scale)))
        top += style.height + slack
    return tuple(cells)


def _scaled(rect: QRectF, scale: float) -> QRectF:
    """To whole pixels, so that edges are sharp."""
    return QRectF(QRectF(rect.topLeft() * scale, rect.size() * scale).toRect())
