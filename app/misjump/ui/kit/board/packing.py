"""Shares a ship's rooms among rows, in the roomiest style that will fit.

Lengths are in pixels at the usual size.
"""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from misjump.ui.kit.board.model import Room, Seat, Standing, Zone

NOSE, SKIN, NOZZLE, GUN = 44, 13, 8, 10
"""How far the hull reaches beyond the bridge, around the rooms, astern and at a mount."""
PADDING, LINE = 8, 15
ROOM_GAP, ROW_GAP = 8, 11
_USUAL_BEAM = 440
_LEAST_ROOM, _LEAST_MOUNT = 67, 127
_SHORT_TITLE = 10
"""The letters that the least room has space for."""
MOST_SQUEEZE = 9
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


class Packing(NamedTuple):
    usual: Style
    crowded: Style
    is_short: bool = False
    """The stores lie beside the drives, to save a row."""


_PACKINGS = (
    Packing(Style.TALL, Style.TALL),
    Packing(Style.TALL, Style.NAMED),
    Packing(Style.WIDE, Style.WIDE),
    Packing(Style.WIDE, Style.NAMED),
    Packing(Style.WIDE, Style.NAMED, is_short=True),
    Packing(Style.NAMED, Style.LISTED),
    Packing(Style.NAMED, Style.LISTED, is_short=True),
    Packing(Style.WIDE, Style.TOKEN),
    Packing(Style.WIDE, Style.TOKEN, is_short=True),
    Packing(Style.NAMED, Style.TOKEN, is_short=True),
)
"""The roomiest first."""


@lru_cache(maxsize=64)
def fitting(
    rooms: tuple[Room, ...], width: float, height: float, text_scale: float, names_beside: bool
) -> tuple[float, Packing, float]:
    """The first scale, packing and beam that fit; or else the shortest."""
    zoom = min(1.4, height / text_scale / 620, width / text_scale / 520)
    tries = [(text_scale, packing) for packing in _PACKINGS]
    if zoom > 1.1:
        tries = [(text_scale * zoom, packing) for packing in _PACKINGS[:2]] + tries
    if names_beside:
        tries = [each for each in tries if each[1].usual is not Style.TALL]
    heights = {}
    for scale, packing in tries:
        widest = max(2 * _LEAST_MOUNT + ROOM_GAP, width / scale - 2 * (SKIN + GUN + 1))
        for beam in sorted({min(widest, _USUAL_BEAM + 90 * step) for step in range(5)}):
            rows = packed_rows(rooms, packing, beam)
            heights[scale, packing, beam] = plan_height(rows) * scale
            # Rows are squeezed before anyone loses their name.
            squeeze = (MOST_SQUEEZE - 1) * len(rows) * scale * (packing.crowded is Style.LISTED)
            if heights[scale, packing, beam] - squeeze <= height:
                return scale, packing, beam
    return min(heights, key=heights.__getitem__)


_People = list[tuple[Seat, Standing | None]]


class RoomBox:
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


def packed_rows(rooms: Sequence[Room], packing: Packing, beam: float) -> list[list[RoomBox]]:
    boxes = [RoomBox(room, packing.usual, packing.crowded) for room in rooms]
    bridge, mounts, quarters, stores, drives = (
        [box for box in boxes if box.room.zone is zone] for zone in Zone
    )
    abreast = max(
        1, int((beam + ROOM_GAP) // (max((m.width for m in mounts), default=1) + ROOM_GAP))
    )
    count = ceil(len(mounts) / abreast)
    cuts = [ceil(len(mounts) * at / count) for at in range(count + 1)] if mounts else []
    midships = [mounts[start:end] for start, end in pairwise(cuts)]
    among = [*stores[:1], *quarters, *stores[1:]]
    is_crowded = any(box.is_crowded for box in quarters)
    stern = [*([] if is_crowded else quarters), *stores[:1], *drives, *stores[1:]]
    if packing.is_short and row_width(stern) <= beam:
        midships, stores, drives = [*midships, quarters if is_crowded else []], [], stern
    elif row_width(among) + is_crowded * 2.5 * _LEAST_MOUNT <= beam:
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
    _widen(stores, row_width(drives), 0)
    if midships and row_width(stores) - row_width(drives) < 0.15 * beam:
        _widen(drives, row_width(stores), 0)
    return [row for row, *_ in rows if row]


def _widen(row: list[RoomBox], least: float, most: float) -> None:
    """Gives width to the tallest room while that helps, and then to the narrowest."""
    while row:
        tallest = max(row, key=lambda box: box.height(box.width))
        wanted = tallest.next_width(most - row_width(row) + tallest.width)
        is_snug = tallest.room.zone is Zone.BRIDGE and len(tallest.lines(tallest.width)) <= 2
        if wanted is None or is_snug:
            break
        tallest.width = wanted
    narrowest = sorted(row, key=lambda box: box.width)
    while narrowest:
        share = (least - row_width(row) + sum(box.width for box in narrowest)) / len(narrowest)
        if share >= narrowest[-1].width:
            for box in narrowest:
                box.width = share
            return
        narrowest.pop()


def row_width(row: list[RoomBox]) -> float:
    return sum(box.width + ROOM_GAP for box in row) - ROOM_GAP


def row_height(row: list[RoomBox]) -> float:
    return max(box.height(box.width) for box in row)


def plan_height(rows: list[list[RoomBox]]) -> float:
    return NOSE + sum(row_height(row) + ROW_GAP for row in rows) - ROW_GAP + SKIN + NOZZLE + 4
