"""Where a ship's rooms and people go on its plan: rows from bow to stern, as roomy as will fit.

Lengths are in pixels at the usual size, and are multiplied by a scale only at the end.
"""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from misjump.rules.ship import Ship
from misjump.ui.kit.board.model import Room, Seat, Standing, Zone

NOSE, SKIN, NOZZLE, GUN = 44, 13, 8, 10
"""How far the hull reaches beyond the bridge, around the rooms, astern and at a mount."""
PADDING, LINE = 8, 15
_GAP, _ROW_GAP = 8, 11
_USUAL_BEAM, _USUAL_MOUNTS = 440, 4
_LEAST_ROOM, _LEAST_MOUNT = 67, 127
_SHORT_TITLE = 10
"""The letters that the least room has space for."""
_MOST_GROWTH = 34
"""That a row takes of the height to spare."""
_MOST_SQUEEZE = 9
"""That a row gives up, half of it from the gap behind it, rather than have the plan scroll."""
_CROWD = 3
"""More than this on one floor may be drawn smaller than the rest."""


class Style(Enum):
    """How a person is drawn, with the width and height that it takes."""

    TALL = 80, 64
    """The token over their name and role."""
    WIDE = 112, 33
    """The token beside their name and role."""
    NAMED = 102, 25
    """A small token beside their name."""
    LISTED = 76, 18
    """A dot of their colour beside their name."""
    TOKEN = 27, 27

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height


class _Packing(NamedTuple):
    usual: Style
    crowded: Style
    is_short: bool = False
    """The stores lie beside the drives, to save a row."""


_PACKINGS = (
    _Packing(Style.TALL, Style.TALL),
    _Packing(Style.TALL, Style.NAMED),
    _Packing(Style.WIDE, Style.WIDE),
    _Packing(Style.WIDE, Style.NAMED),
    _Packing(Style.WIDE, Style.NAMED, is_short=True),
    _Packing(Style.NAMED, Style.LISTED),
    _Packing(Style.NAMED, Style.LISTED, is_short=True),
    _Packing(Style.WIDE, Style.TOKEN),
    _Packing(Style.WIDE, Style.TOKEN, is_short=True),
    _Packing(Style.NAMED, Style.TOKEN, is_short=True),
)
"""The roomiest first."""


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
    rooms: Sequence[Room], space: QSizeF, text_scale: float, is_low: bool = False
) -> Layout:
    """Text is never made smaller than usual: what cannot fit is left to scroll.

    With ``is_low`` names go beside tokens and never under them, which leaves room for larger type.
    """
    if not rooms:
        return Layout()
    shapes = tuple(map(_shape, rooms))
    scale, packing, beam = _fitting(shapes, space.width(), space.height(), text_scale, is_low)
    return _placed(_rows(rooms, packing, beam), space, scale)


def _shape(room: Room) -> Room:
    """Only what decides its size, which seldom changes from one answer to the next."""
    seats = tuple(
        Seat("", "", (Standing(""),) * len(seat.occupants), is_floor=seat.is_floor)
        for seat in room.seats
    )
    level = None if room.level is None else 1
    return Room(room.title, seats, room.zone, "-" * bool(room.contents), level=level)


@lru_cache(maxsize=64)
def _fitting(
    rooms: tuple[Room, ...], width: float, height: float, text_scale: float, is_low: bool
) -> tuple[float, _Packing, float]:
    """The first scale, packing and beam that fit; or else the shortest."""
    zoom = min(1.4, height / text_scale / 620, width / text_scale / 520)
    tries = [(text_scale, packing) for packing in _PACKINGS]
    if zoom > 1.1:
        tries = [(text_scale * zoom, packing) for packing in _PACKINGS[:2]] + tries
    if is_low:
        tries = [each for each in tries if each[1].usual is not Style.TALL]
    heights = {}
    for scale, packing in tries:
        widest = max(2 * _LEAST_MOUNT + _GAP, width / scale - 2 * (SKIN + GUN + 1))
        for beam in sorted({min(widest, _USUAL_BEAM + 90 * step) for step in range(5)}):
            rows = _rows(rooms, packing, beam)
            heights[scale, packing, beam] = _height(rows) * scale
            # Rows are squeezed before anyone loses their name.
            squeeze = (_MOST_SQUEEZE - 1) * len(rows) * scale * (packing.crowded is Style.LISTED)
            if heights[scale, packing, beam] - squeeze <= height:
                return scale, packing, beam
    return min(heights, key=heights.__getitem__)


_People = list[tuple[Seat, Standing | None]]


class _Box:
    """A room that is being given its width."""

    def __init__(self, room: Room, usual: Style, crowded: Style) -> None:
        self.room = room
        if room.zone is Zone.STORES and usual is Style.TALL:
            # These rooms are low, and one visitor should not make the whole plan change its style.
            usual = crowded = Style.WIDE if crowded is usual else crowded
        posts: _People = [
            (seat, one)
            for seat in room.seats
            if not seat.is_floor
            for one in seat.occupants or (None,)
        ]
        floor: _People = [(s, one) for s in room.seats if s.is_floor for one in s.occupants]
        self.is_crowded = len(floor) > _CROWD
        apart = self.is_crowded and crowded is not usual
        groups = [(usual, posts), (crowded, floor)] if apart else [(usual, posts + floor)]
        self.groups = [(style, people) for style, people in groups if people]
        is_wordy = room.zone is Zone.MOUNTS or len(room.title) > _SHORT_TITLE
        least = _LEAST_MOUNT if is_wordy else _LEAST_ROOM
        self.width: float = max([least, *(style.width + PADDING for style, _ in self.groups)])
        self.heading = PADDING - 2 + LINE * (2 if room.contents else 1)
        self.heading += 6 * (room.level is not None)

    def lines(self, width: float) -> list[tuple[Style, _People]]:
        """As even in length as they can be."""
        lines = []
        for style, people in self.groups:
            count = _line_count(len(people), style, width)
            each = ceil(len(people) / count)
            lines += [(style, people[at : at + each]) for at in range(0, len(people), each)]
        return lines

    def height(self, width: float) -> float:
        people = 0
        for style, group in self.groups:
            people += style.height * _line_count(len(group), style, width)
        return float(self.heading + max(people + 3, 4) + PADDING - 1)

    def next_width(self, most: float) -> float | None:
        """The least that would make it shorter."""
        widths = {
            PADDING + style.width * abreast
            for style, people in self.groups
            for abreast in range(2, min(len(people), int(most // style.width)) + 1)
        }
        now = self.height(self.width)
        wider = (width for width in sorted(widths) if self.width < width <= most)
        return next((width for width in wider if self.height(width) < now), None)


def _line_count(people: int, style: Style, width: float) -> int:
    return ceil(people / max(1, (width - PADDING) // style.width))


def _rows(rooms: Sequence[Room], packing: _Packing, beam: float) -> list[list[_Box]]:
    boxes = [_Box(room, packing.usual, packing.crowded) for room in rooms]
    bridge, mounts, quarters, stores, drives = (
        [box for box in boxes if box.room.zone is zone] for zone in Zone
    )
    abreast = max(1, int((beam + _GAP) // (max((m.width for m in mounts), default=1) + _GAP)))
    count = ceil(len(mounts) / abreast)
    cuts = [ceil(len(mounts) * at / count) for at in range(count + 1)] if mounts else []
    midships = [mounts[start:end] for start, end in pairwise(cuts)]
    between = [*mounts[:1], *quarters, *mounts[1:]]
    among = [*stores[:1], *quarters, *stores[1:]]
    is_crowded = any(box.is_crowded for box in quarters)
    stern = [*([] if is_crowded else quarters), *stores[:1], *drives, *stores[1:]]
    if packing.is_short and _width(stern) <= beam:
        midships, stores, drives = [*midships, quarters if is_crowded else []], [], stern
    elif 0 < len(mounts) <= 2 and not is_crowded and _width(between) <= beam:
        midships = [between]
    elif _width(among) + is_crowded * 2.5 * _LEAST_MOUNT <= beam:
        stores = among
    else:
        midships.append(quarters)
    aft = (0.74 if stores else 0.94) * beam
    rows = [
        (bridge, 0.54 * beam, 0.8 * beam),
        *((row, beam, beam) for row in midships),
        (stores, aft if midships else 0.9 * beam, beam),
        (drives, aft, beam),
    ]
    for row, least, most in rows:
        _widen(row, least, most)
    # The hull has no waist.
    _widen(stores, _width(drives), 0)
    if midships and _width(stores) - _width(drives) < 0.15 * beam:
        _widen(drives, _width(stores), 0)
    return [row for row, *_ in rows if row]


def _widen(row: list[_Box], least: float, most: float) -> None:
    """Gives width to the tallest room while that helps, and then to the narrowest."""
    while row:
        tallest = max(row, key=lambda box: box.height(box.width))
        wanted = tallest.next_width(most - _width(row) + tallest.width)
        is_snug = tallest.room.zone is Zone.BRIDGE and len(tallest.lines(tallest.width)) <= 2
        if wanted is None or is_snug:
            break
        tallest.width = wanted
    narrowest = sorted(row, key=lambda box: box.width)
    while narrowest:
        share = (least - _width(row) + sum(box.width for box in narrowest)) / len(narrowest)
        if share >= narrowest[-1].width:
            for box in narrowest:
                box.width = share
            return
        narrowest.pop()


def _width(row: list[_Box]) -> float:
    return sum(box.width + _GAP for box in row) - _GAP


def _row_height(row: list[_Box]) -> float:
    return max(box.height(box.width) for box in row)


def _height(rows: list[list[_Box]]) -> float:
    return NOSE + sum(_row_height(row) + _ROW_GAP for row in rows) - _ROW_GAP + SKIN + NOZZLE + 4


def _placed(rows: list[list[_Box]], space: QSizeF, scale: float) -> Layout:
    spare = max(0, space.height() / scale - _height(rows))
    growth = min(_MOST_GROWTH, spare / len(rows))
    squeeze = min(_MOST_SQUEEZE, max(0, _height(rows) - space.height() / scale + 1) / len(rows))
    top, placed = 2 + NOSE + (spare - growth * len(rows)) / 2, []
    for row in rows:
        left = (space.width() / scale - _width(row)) / 2
        height = _row_height(row) + growth - squeeze / 2
        rooms = []
        for box in row:
            rect = QRectF(left, top, box.width, height)
            rooms.append(PlacedRoom(box.room, _scaled(rect, scale), _cells(box, rect, scale)))
            left += box.width + _GAP
        placed.append(tuple(rooms))
        top += height + _ROW_GAP - squeeze / 2
    return Layout(tuple(placed), scale, (_height(rows) - squeeze * len(rows)) * scale)


def _cells(box: _Box, rect: QRectF, scale: float) -> tuple[Cell, ...]:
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
