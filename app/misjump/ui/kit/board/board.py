"""The board: lays out a model's rooms, and turns drops, keys and menus into moves."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QGridLayout, QMenu

from misjump.ui.kit.board.dragging import Carried, DropZone, drag_character
from misjump.ui.kit.board.model import BoardModel, Move, Room
from misjump.ui.kit.board.room import RoomBox
from misjump.ui.kit.board.seat import SeatButton
from misjump.ui.kit.controls import popup_menu
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.tokens import Face


class Board(DropZone):
    aimed = Signal(str)
    """With the detail of the drop that a drag is over; empty when it is over none."""
    carried_to = Signal(int, int)
    """Where a drag is on the board, so that a scroll area can follow it."""
    menu_opening = Signal(QMenu, str)
    """A seat's menu and the seat's id, for the owner to add to."""

    def __init__(self, model: BoardModel, columns: int = 1) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.seats: dict[str, SeatButton] = {}
        self._model = model
        self._columns = columns
        self._boxes: list[RoomBox] = []
        self._carried: Carried | None = None
        self._dropped: Move | None = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        for column in range(columns):
            self._grid.setColumnStretch(column, 1)
        self.refresh()

    def refresh(self) -> None:
        rooms = self._model.rooms()
        if _plan(rooms) != _plan([box.room for box in self._boxes]):
            self._lay_out(rooms)
        for box, room in zip(self._boxes, rooms, strict=True):
            box.show_room(room)

    def make(self, move: Move) -> None:
        if move.source != move.target and (
            move.target is None or self._model.preview(move).is_allowed
        ):
            self._model.apply(move)

    def offer_seats(self, menu: QMenu, carried: Carried) -> None:
        """Adds an entry for each seat that they could be dropped on."""
        for box in self._boxes:
            for seat in box.room.seats:
                if seat.id != carried.seat:
                    title = ": ".join(filter(None, (box.room.title, seat.title)))
                    self._offer(menu, title, Move(carried.name, carried.seat, seat.id))

    def begin_drag(self, carried: Carried) -> None:
        if carried.name in self._model.candidates():
            # A seat on some other kind of board means nothing here.
            self._carried = carried if carried.seat in self.seats else Carried(carried.name)
            self._preview()

    def end_drag(self) -> None:
        move, self._dropped, self._carried = self._dropped, None, None
        self._preview()
        if move:
            self.make(move)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._carried:
            event.acceptProposedAction()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        # Taken even between seats, so that a near miss takes nobody off their station.
        event.setAccepted(self._carried is not None)
        self._preview(self._move_for(event))
        point = event.position().toPoint()
        self.carried_to.emit(point.x(), point.y())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._preview()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setAccepted(self._carried is not None)
        self._dropped = self._move_for(event)

    def _move_for(self, event: QDropEvent) -> Move | None:
        point = event.position().toPoint()
        button = self.childAt(point)
        if not (self._carried and isinstance(button, SeatButton)):
            return None
        keeps_seat = event.proposedAction() == Qt.DropAction.CopyAction
        onto = button.occupant_at(button.mapFrom(self, point))
        source = None if keeps_seat else self._carried.seat
        return Move(self._carried.name, source, button.seat.id, onto)

    def _preview(self, pointed: Move | None = None) -> None:
        self.aimed.emit(self._model.preview(pointed).detail if pointed else "")
        for id_, button in self.seats.items():
            if self._carried is None:
                button.show_preview(None)
            elif pointed and pointed.target == id_:
                button.show_preview(self._model.preview(pointed), is_target=True)
            else:
                button.show_preview(self._model.preview(Move(*self._carried, id_)))

    def _lay_out(self, rooms: Sequence[Room]) -> None:
        for box in self._boxes:
            self._grid.removeWidget(box)
            box.hide()
            box.deleteLater()
        self._boxes = list(map(RoomBox, rooms))
        row = column = 0
        for box in self._boxes:
            span = min(box.room.columns, self._columns)
            if column + span > self._columns:
                row, column = row + 1, 0
            self._grid.addWidget(box, row, column, 1, span)
            box.show()
            column += span
        self.seats = {button.seat.id: button for box in self._boxes for button in box.buttons}
        for id_, button in self.seats.items():
            button.menu_wanted.connect(partial(self._open_menu, id_))
            button.lifted.connect(partial(self._lift, id_))
            button.cleared.connect(partial(self._clear, id_))

    def _lift(self, seat: str, name: str) -> None:
        if drag_character(self, Carried(name, seat), Face(name)):
            self.make(Move(name, seat, None))

    def _clear(self, seat: str) -> None:
        """One at a time, the last first."""
        if occupants := self.seats[seat].seat.occupants:
            self.make(Move(occupants[-1].name, seat, None))

    def _open_menu(self, seat: str, at: QPoint) -> None:
        menu = popup_menu(self)
        seated = [one.name for one in self.seats[seat].seat.occupants]
        for name in self._model.candidates():
            if name not in seated:
                self._offer(menu, name, Move(name, None, seat))
        menu.addSeparator()
        for name in seated:
            self.offer_seats(menu.addMenu(menu_text(f"Move {name} to")), Carried(name, seat))
            take_off = partial(self.make, Move(name, seat, None))
            menu.addAction(menu_text(f"Take {name} off"), take_off)
        self.menu_opening.emit(menu, seat)
        if menu.isEmpty():
            menu.addAction("There is nobody to put here").setEnabled(False)
        menu.popup(at)

    def _offer(self, menu: QMenu, title: str, move: Move) -> None:
        standing = self._model.preview(move)
        text = menu_text(f"{title}\t{standing.in_full}")
        menu.addAction(text, partial(self.make, move)).setEnabled(standing.is_allowed)


def _plan(rooms: Sequence[Room]) -> list[tuple[int, list[str]]]:
    return [(room.columns, [seat.id for seat in room.seats]) for room in rooms]
