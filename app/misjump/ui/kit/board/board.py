"""What every board does: it turns drops, keys and menus into moves. A subclass draws it."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMenu

from misjump.ui.kit.board.dragging import Carried, DropZone, drag_character
from misjump.ui.kit.board.menus import MoveMenus
from misjump.ui.kit.board.model import BoardModel, Move, Room, Seat, Standing
from misjump.ui.kit.board.spot import Spot, SpotKey
from misjump.ui.kit.controls import popup_menu
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.theme import theme


class Board(DropZone):
    aim_changed = Signal()
    """A drag has begun, has ended, or has come over another seat."""
    carried_to = Signal(int, int)
    """Where a drag is on the board, so that a scroll area can follow it."""
    menu_opening = Signal(QMenu, str)
    """A character's menu and their name, for the owner to add to."""
    room_menu_opening = Signal(QMenu, str)
    """Likewise, the menu of an empty seat, and its room's name."""

    def __init__(self, model: BoardModel) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.model = model
        self.menus = MoveMenus(self)
        self.rooms: Sequence[Room] = ()
        self.seats: dict[str, Seat] = {}
        self.spots: dict[SpotKey, Spot] = {}
        self.carried: Carried | None = None
        self.previews: dict[str, Standing] = {}
        """How whoever is being dragged would do at each seat."""
        self.target: str | None = None
        """The seat that they are over."""
        self.is_copying = False
        self._places: list[tuple[SpotKey, QRectF]] = []
        self._dropped: Move | None = None
        self._tab_stop = SpotKey("")
        theme().changed.connect(self.arrange)

    def arrange(self) -> None:
        """Works out where everything goes, and calls ``place_spots``."""
        raise NotImplementedError

    def seat_left_by(self, name: str) -> str | None:
        """When they come from elsewhere, such as a roster. By default they keep all they have."""
        return None

    def seat_at(self, point: QPoint) -> str | None:
        spot = self.childAt(point)
        return spot.key.seat if isinstance(spot, Spot) else None

    def refresh(self) -> None:
        self.rooms = self.model.rooms()
        self.seats = {seat.id: seat for room in self.rooms for seat in room.seats}
        self.arrange()

    def place_spots(self, places: Mapping[SpotKey, QRectF]) -> None:
        """Later ones lie over earlier ones. The focus follows someone who has moved."""
        homes = self._homes()
        if list(places.items()) != self._places:
            self._places = list(places.items())
            self._move_spots(places)
        for key, spot in self.spots.items():
            spot.describe(homes[key.seat], self.seats[key.seat])
        self.update()

    def _homes(self) -> dict[str, Room]:
        return {seat.id: room for room in self.rooms for seat in room.seats}

    def _move_spots(self, places: Mapping[SpotKey, QRectF]) -> None:
        focused = next((key for key, spot in self.spots.items() if spot.hasFocus()), None)
        old, self.spots = self.spots, {}
        for key, place in places.items():
            self.spots[key] = spot = old.pop(key, None) or self._new_spot(key)
            spot.setGeometry(place.toRect())
            spot.raise_()
            spot.show()
        if places:
            self._stop_tab_at(_nearest_key(focused or self._tab_stop, list(places)))
            if focused:
                self.spots[self._tab_stop].setFocus()
        for spot in old.values():
            spot.hide()
            spot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            spot.deleteLater()

    def make(self, move: Move) -> None:
        if move.source != move.target and (
            move.target is None or self.model.preview(move).is_allowed
        ):
            self.model.apply(move)

    def begin_drag(self, carried: Carried) -> None:
        if carried.name in self.model.candidates():
            # A seat on some other kind of board means nothing here.
            seat = carried.seat if carried.seat in self.seats else self.seat_left_by(carried.name)
            self.carried = Carried(carried.name, seat)
            self._aim(None, is_copying=False)

    def end_drag(self) -> None:
        move, self._dropped, self.carried, self.previews = self._dropped, None, None, {}
        self._aim(None, is_copying=False)
        if move:
            self.make(move)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.carried:
            event.acceptProposedAction()

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        # Taken even between seats, so that a near miss takes nobody off their post.
        event.setAccepted(self.carried is not None)
        self._follow(event)
        point = event.position().toPoint()
        self.carried_to.emit(point.x(), point.y())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._aim(None, self.is_copying)

    def dropEvent(self, event: QDropEvent) -> None:
        event.setAccepted(self.carried is not None)
        self._follow(event)
        self._dropped = self._move_to(self.target) if self.target else None

    def _follow(self, event: QDropEvent) -> None:
        seat = self.seat_at(event.position().toPoint()) if self.carried else None
        aim = seat, event.proposedAction() == Qt.DropAction.CopyAction
        if aim != (self.target, self.is_copying):
            self._aim(*aim)

    def _aim(self, target: str | None, is_copying: bool) -> None:
        is_stale = not self.previews or is_copying != self.is_copying
        self.target, self.is_copying = target, is_copying
        if self.carried and is_stale:
            self.previews = {seat: self.model.preview(self._move_to(seat)) for seat in self.seats}
        self.aim_changed.emit()
        self.update()

    def _move_to(self, seat: str) -> Move:
        assert self.carried is not None
        return Move(self.carried.name, None if self.is_copying else self.carried.seat, seat)

    def _new_spot(self, key: SpotKey) -> Spot:
        spot = Spot(key, self)
        spot.menu_wanted.connect(partial(self._open_menu, key))
        spot.lifted.connect(partial(self._lift, key))
        spot.cleared.connect(partial(self._take_off, key))
        spot.arrow_pressed.connect(partial(self._step_from, key))
        return spot

    def _stop_tab_at(self, key: SpotKey) -> None:
        """Tab stops once on a board, and a click leaves the focus where it was."""
        self._tab_stop, policy = key, Qt.FocusPolicy
        for spot in self.spots.values():
            spot.setFocusPolicy(policy.TabFocus if spot.key == key else policy.NoFocus)

    def _step_from(self, key: SpotKey, way: QPoint) -> None:
        """A room counts as being at its title, since its middle is often someone's place."""

        def is_room(key: SpotKey) -> bool:
            return self.seats[key.seat].is_floor and not key.name

        def anchor(spot: Spot) -> QPoint:
            return QPoint(middle(spot).x(), spot.y()) if is_room(spot.key) else middle(spot)

        def middle(spot: Spot) -> QPoint:
            return spot.geometry().center()

        homes, here, ahead = self._homes(), self.spots[key].geometry(), []
        for other, spot in self.spots.items():
            step, room = anchor(spot) - anchor(self.spots[key]), homes[other.seat]
            along = QPoint.dotProduct(step, way)
            across = (step - way * along).manhattanLength()
            is_at_home = room is homes[key.seat]
            # A room that has posts is entered at one of them.
            is_passed = is_room(other) and len(room.seats) > 1 and not is_at_home
            if along <= 2 or is_passed:
                continue
            there = spot.geometry()
            is_level = there.top() < here.bottom() and here.top() < there.bottom()
            # Up and Down visit each row of a room before leaving it; Left and Right keep level.
            if way.y() and is_at_home:
                ahead.append(((0, along, across), other))
            else:
                ahead.append(((1 if way.x() and is_level else 2, along + 2 * across, 0), other))
        if ahead:
            self._stop_tab_at(min(ahead)[1])
            spot = self.spots[self._tab_stop]
            spot.setFocus(Qt.FocusReason.TabFocusReason)
            self.carried_to.emit(middle(spot).x(), middle(spot).y())

    def _lift(self, key: SpotKey) -> None:
        if drag_character(self, Carried(key.name, key.seat), self.model.face(key.name)):
            self._take_off(key)

    def _take_off(self, key: SpotKey) -> None:
        if key.name:
            self.make(Move(key.name, key.seat, None))

    def _open_menu(self, key: SpotKey, at: QPoint) -> None:
        menu = popup_menu(self)
        if key.name:
            self.menus.offer_moves(menu, key)
            self.menu_opening.emit(menu, key.name)
            menu.addSeparator()
            menu.addAction(menu_text(f"Take {key.name} off"), partial(self._take_off, key))
        else:
            self.menus.offer_people(menu, key.seat)
            if menu.isEmpty():
                menu.addAction("There is nobody to put here").setEnabled(False)
            elif self.seats[key.seat].is_floor:
                title = QAction(
                    menu_text(f"Who stands by in {self._homes()[key.seat].title}?"), menu
                )
                title.setEnabled(False)
                menu.insertAction(menu.actions()[0], title)
            self.room_menu_opening.emit(menu, self._homes()[key.seat].name)
        menu.popup(at)


def _nearest_key(wanted: SpotKey, keys: list[SpotKey]) -> SpotKey:
    """Itself, or else that person elsewhere, or else that seat, or else anyone."""
    return max(
        keys,
        key=lambda key: (
            bool(key.name) and key.name == wanted.name,
            key.seat == wanted.seat,
            bool(key.name),
        ),
    )
