"""Every move that a drag can make on a board, as entries of a menu that show the same DMs."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from misjump.ui.kit.board.model import Move
from misjump.ui.kit.board.spot import SpotKey
from misjump.ui.kit.labels import menu_text

if TYPE_CHECKING:
    from misjump.ui.kit.board.board import Board


class MoveMenus:
    def __init__(self, board: "Board") -> None:
        self._board = board

    def offer_seats(self, menu: QMenu, name: str, source: str | None = None) -> None:
        source = source or self._board.seat_left_by(name)
        for seat, title in self._titles().items():
            if seat != source:
                self._offer(menu, title, Move(name, source, seat))

    def offer_people(self, menu: QMenu, seat: str) -> None:
        board = self._board
        seated = [one.name for one in board.seats[seat].occupants]
        for name in board.model.candidates():
            if name not in seated:
                self._offer(menu, name, Move(name, board.seat_left_by(name), seat))

    def offer_moves(self, menu: QMenu, key: SpotKey) -> None:
        """For someone who is in a seat."""
        board, (seat, name) = self._board, key
        if len(board.seats) > 1:
            self.offer_seats(menu.addMenu(menu_text(f"Move {name} to")), name, seat)
        extras = {
            title: move
            for other, title in self._titles().items()
            if other != seat and board.model.preview(move := Move(name, None, other)).is_extra
        }
        if extras:
            more = menu.addMenu("Add a role")
            for title, move in extras.items():
                self._offer(more, title, move)
        if not board.seats[seat].is_floor and len(board.model.candidates()) > 1:
            self.offer_people(menu.addMenu("Put someone else here"), seat)

    def _offer(self, menu: QMenu, title: str, move: Move) -> None:
        standing = self._board.model.preview(move)
        role = standing.role if self._board.seats[str(move.target)].is_floor else ""
        words = f"{role} {standing.in_full}".strip()
        action = menu.addAction(menu_text(f"{title}\t{words}"), partial(self._board.make, move))
        action.setEnabled(standing.is_allowed)

    def _titles(self) -> dict[str, str]:
        """Posts, then floors."""
        seats = [(room, seat) for room in self._board.rooms for seat in room.seats]
        return {
            seat.id: ": ".join(filter(None, (room.title, seat.title)))
            for room, seat in sorted(seats, key=lambda pair: pair[1].is_floor)
        }
