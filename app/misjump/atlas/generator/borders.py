"""Grows polities outward from their seats, and traces the borders of what they come to hold."""

import heapq
from collections.abc import Iterable, Iterator, Mapping, Set

from misjump.rules.hexes import HEXSIDES, Hex

# A polity spreads along chains of stars twice as readily as across empty space.
_STAR_COST, _VOID_COST = 1, 2


def grow_territories(
    seats: Mapping[str, Mapping[Hex, int]], stars: Set[Hex], neutral: Set[Hex]
) -> dict[str, set[Hex]]:
    """The hexes of each polity, given how far each of its seats reaches. None takes ``neutral``."""
    queue = [(-reach, hex_, code) for code in seats for hex_, reach in seats[code].items()]
    heapq.heapify(queue)
    claimed = set(neutral)
    territories: dict[str, set[Hex]] = {code: set() for code in seats}
    while queue:
        spent, hex_, code = heapq.heappop(queue)
        if spent > 0 or hex_ in claimed:
            continue
        claimed.add(hex_)
        territories[code].add(hex_)
        for near in hex_.ring(1):
            if near not in claimed:
                cost = _STAR_COST if near in stars else _VOID_COST
                heapq.heappush(queue, (spent + cost, near, code))
    for territory in territories.values():
        _fill_holes(territory)
        _trim(territory, stars)
    return territories


def _fill_holes(territory: set[Hex]) -> None:
    # A border is one outline, so it cannot show a hole.
    qs, rs = [hex_.q for hex_ in territory], [hex_.r for hex_ in territory]
    box = {
        Hex(q, r) for q in range(min(qs) - 1, max(qs) + 2) for r in range(min(rs) - 1, max(rs) + 2)
    }
    _outside, *holes = _pieces(box - territory)
    territory.update(*holes)


def _trim(territory: set[Hex], stars: Set[Hex]) -> None:
    """Give up empty corners, so that the border hugs the worlds, but never cut a neck."""
    for _ in range(3):
        for hex_ in sorted(territory - stars):
            inside = [near in territory for near in hex_.ring(1)]
            stretches = sum(inside[side] and not inside[side - 1] for side in range(6))
            if stretches <= 1 and sum(inside) <= 3:
                territory.remove(hex_)


def _pieces(hexes: Iterable[Hex]) -> Iterator[set[Hex]]:
    """The connected parts, leftmost first."""
    left = set(hexes)
    while left:
        edge = [min(left)]
        piece = set(edge)
        while edge:
            found = [near for near in edge.pop().ring(1) if near in left and near not in piece]
            piece.update(found)
            edge += found
        left -= piece
        yield piece


def outlines(hexes: Iterable[Hex]) -> list[tuple[Hex, ...]]:
    """For each connected part, the hexes inside its edge: clockwise from upper left and back."""
    return [_outline(piece) for piece in _pieces(hexes)]


def _outline(piece: Set[Hex]) -> tuple[Hex, ...]:
    path = [min(piece)]
    if len(piece) == 1:
        return tuple(path)
    side = 0
    while True:
        # Keep the outside on the left hand: turn clockwise from it to the first hex inside.
        while (step := path[-1].plus(HEXSIDES[side % 6])) not in piece:
            side += 1
        if len(path) > 1 and path[-1] == path[0] and step == path[1]:
            return tuple(path)
        path.append(step)
        side -= 2
