"""The jump's stations as rows that fill in as the dice fall, with the rest of the crew beneath."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QVBoxLayout, QWidget

from misjump.rules.checks import Grade
from misjump.rules.jump.asks import Rolled
from misjump.rules.jump.play import Jump, pending
from misjump.rules.posts import Station
from misjump.rules.words import signed
from misjump.ui.kit.board import model
from misjump.ui.kit.board.dragging import Carried, DropZone, drag_character, is_drag
from misjump.ui.kit.board.model import Move, Seat, Standing
from misjump.ui.kit.board.stations import JumpStations
from misjump.ui.kit.controls import popup_menu, row
from misjump.ui.kit.keys import DELETE, ENTER
from misjump.ui.kit.labels import Hint, menu_text, tooltip
from misjump.ui.kit.theme import CORNER, Size, Tone, theme
from misjump.ui.kit.tokens import Face, face_of, paint_token
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

_ABREAST = 6
_TONES = {model.Tone.PLAIN: Tone.PLAIN, model.Tone.GOOD: Tone.GOOD, model.Tone.BAD: Tone.HARM}


class Mark(NamedTuple):
    """At the right of a row: how its roll went, or how the person being dragged would do."""

    figure: str = ""
    tone: Tone = Tone.PLAIN
    note: str = ""


class Stations(DropZone):
    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self._session = session
        self._play = play
        self._model = JumpStations(session)
        self._carried: Carried | None = None
        self._dropped: Move | None = None
        self.rows = {station: _Row() for station in Station}
        self.bench: list[_Handle] = []
        self._hint = Hint("Drag to a station", Size.CAPTION)
        self._tokens = QGridLayout()
        self._tokens.setSpacing(4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        for station, each in self.rows.items():
            layout.addWidget(each)
            each.lifted.connect(partial(self._lift, each, station.value))
            each.clicked.connect(partial(self._offer_people, station))
            each.cleared.connect(partial(self._clear, station))
        beneath = row(self._hint, stretch=self._hint)
        beneath.addLayout(self._tokens)
        layout.addLayout(beneath)
        play.changed.connect(self._refresh)
        self._refresh()

    def begin_drag(self, carried: Carried) -> None:
        self._carried = carried
        self._preview(None)

    def end_drag(self) -> None:
        move, self._dropped, self._carried = self._dropped, None, None
        if move and move.source != move.target:
            self._model.apply(move)
        self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self._carried is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(self._carried is not None)
        self._preview(self._move_for(event))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._preview(None)

    def dropEvent(self, event: QDropEvent) -> None:
        event.setAccepted(self._carried is not None)
        self._dropped = self._move_for(event)

    def _move_for(self, event: QDropEvent) -> Move | None:
        under = self.childAt(event.position().toPoint())
        station = next((station for station, each in self.rows.items() if each is under), None)
        if not (self._carried and station):
            return None
        keeps_seat = event.proposedAction() == Qt.DropAction.CopyAction
        return Move(self._carried.name, None if keeps_seat else self._carried.seat, station.value)

    def _preview(self, pointed: Move | None) -> None:
        if self._carried:
            for station in self._session.rules.procedure.stations:
                would = self._model.preview(Move(*self._carried, station.value))
                mark = Mark(would.figure, _TONES[would.tone], would.caption or would.note)
                self.rows[station].show_mark(
                    mark, pointed is not None and pointed.target == station
                )

    def _lift(self, handle: "_Handle", seat: str | None) -> None:
        if (face := handle.face) and drag_character(self, Carried(face.name, seat), face) and seat:
            self._model.apply(Move(face.name, seat, None))

    def _clear(self, station: Station) -> None:
        if face := self.rows[station].face:
            self._model.apply(Move(face.name, station.value, None))

    def _offer_people(self, station: Station, _checked: bool = False) -> None:
        face = self.rows[station].face
        others = [name for name in self._model.candidates() if not face or name != face.name]
        self._offer(self.rows[station], {name: Move(name, None, station.value) for name in others})

    def _offer_stations(self, handle: "_Handle", _checked: bool = False) -> None:
        if face := handle.face:
            stations = self._session.rules.procedure.stations.items()
            self._offer(
                handle, {at.title: Move(face.name, None, id_.value) for id_, at in stations}
            )

    def _offer(self, at: QWidget, moves: dict[str, Move]) -> None:
        menu = popup_menu(self)
        for title, move in moves.items():
            text = menu_text(f"{title}\t{self._model.preview(move).in_full}")
            menu.addAction(text, partial(self._model.apply, move))
        menu.addSeparator()
        if self._model.can_pick_best():
            menu.addAction("Best crew", self._model.pick_best)
        else:
            menu.addAction("Add the crew…", lambda: self._session.command_wanted.emit("crew.add"))
        menu.popup(at.mapToGlobal(at.rect().bottomLeft()))

    def _refresh(self) -> None:
        campaign, jump = self._session.campaign, self._play.jump
        seats = {Station(seat.id): seat for room in self._model.rooms() for seat in room.seats}
        ask = pending(jump) if jump and self._play.is_under_way else None
        for station, each in self.rows.items():
            each.setVisible(station in seats)
            if seat := seats.get(station):
                face = face_of(campaign, seat.occupants[0].name) if seat.occupants else None
                is_up = ask is not None and ask.station is station
                each.show_seat(seat, face)
                each.show_mark(_mark(jump, station, is_up), is_up)
        seated = {one.name for seat in seats.values() for one in seat.occupants}
        free = [one for one in campaign.crew if one.name not in seated and one.is_fit_for_duty]
        self._show_bench([face_of(campaign, one.name) for one in free] if seats else [])

    def _show_bench(self, faces: list[Face]) -> None:
        while len(self.bench) < len(faces):
            handle = _Handle()
            handle.lifted.connect(partial(self._lift, handle, None))
            handle.clicked.connect(partial(self._offer_stations, handle))
            self._tokens.addWidget(handle, *divmod(len(self.bench), _ABREAST))
            self.bench.append(handle)
        for place, handle in enumerate(self.bench):
            handle.show_face(faces[place] if place < len(faces) else None)
            handle.setVisible(place < len(faces))
        self._hint.setVisible(bool(faces))


def _mark(jump: Jump | None, station: Station, is_up: bool) -> Mark:
    checks = [
        entry
        for entry in (jump.record if jump else ())
        if isinstance(entry, Rolled) and entry.ask.station is station and entry.ask.check
    ]
    totals = [str(each.throw.total) for each in checks]
    if is_up:
        return Mark("rolling", Tone.ACCENT, ", ".join(totals[-4:]))
    if not checks or (check := checks[-1].ask.check) is None:
        return Mark()
    passed = check.grade(checks[-1].throw.total, checks[-1].ask.dm) is Grade.SUCCESS
    earlier = f"after {', '.join(totals[-4:-1])}" if totals[1:] else ""
    is_first = jump is not None and station is jump.rules.procedure.STATIONS[0]
    if jump and is_first and jump.progress.carried_dm:
        earlier = f"passes on {signed(jump.progress.carried_dm)}"
    return Mark(
        f"{totals[-1]} {'✓' if passed else '✗'}", Tone.GOOD if passed else Tone.HARM, earlier
    )


class _Handle(QAbstractButton):
    """A token that can be dragged. A click or Enter offers the same moves in a menu."""

    lifted = Signal()
    cleared = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.face: Face | None = None
        self._pressed_at = QPoint()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def show_face(self, face: Face | None) -> None:
        self.face = face
        self.setAccessibleName(face.name if face else "")
        self.setToolTip(tooltip(self.accessibleName()))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme().px(27), theme().px(27))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.face and self.isDown() and is_drag(self._pressed_at, event):
            self.setDown(False)
            self.lifted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        elif event.key() in DELETE:
            self.cleared.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            inset = 3 if self.hasFocus() else 0.5
            room = QRectF(self.rect())
            paint_token(painter, room.adjusted(inset, inset, -inset, -inset), self.face)
            if self.hasFocus():
                painter.setPen(theme().colours.accent)
                painter.drawEllipse(room.adjusted(0.5, 0.5, -0.5, -0.5))


class _Row(_Handle):
    def __init__(self) -> None:
        super().__init__()
        self.title = self.worker = ""
        self._worker_tone = Tone.QUIET
        self.mark, self.is_lit = Mark(), False

    def show_seat(self, seat: Seat, face: Face | None) -> None:
        self.show_face(face)
        one = seat.occupants[0] if seat.occupants else Standing("", note=seat.caption)
        is_bad = model.Tone.BAD in (seat.tone, one.tone)
        self.title = seat.title
        self.worker = " · ".join(filter(None, [f"{one.name} {one.figure}".strip(), one.note]))
        self._worker_tone = Tone.WARNING if is_bad else Tone.QUIET
        self.setAccessibleName(f"{self.title}: {self.worker}")
        self.setToolTip(tooltip("\n".join(filter(None, [self.worker, one.detail or seat.caption]))))

    def show_mark(self, mark: Mark, is_lit: bool) -> None:
        self.mark, self.is_lit = mark, is_lit
        self.setAccessibleDescription(f"{mark.note} {mark.figure}".strip())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, theme().px(50))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, px = theme().colours, theme().px
        frame = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.accent if self.is_lit or self.hasFocus() else colours.edge)
            painter.setBrush(colours.selected if self.hasFocus() else colours.card)
            painter.drawRoundedRect(frame, CORNER, CORNER)
            paint_token(painter, QRectF(11, px(11), px(28), px(28)), self.face)
            room = frame.adjusted(px(28) + 19, 0, -11, 0)
            right = Qt.AlignmentFlag.AlignRight
            mark = self.mark
            used = _write(painter, room, mark.figure, Size.BODY, mark.tone, right)
            room.setRight(room.right() - used - 8)
            note = QRectF(room.left() + px(84), 0, room.width() - px(84), room.height())
            used = _write(painter, note, mark.note, Size.CAPTION, Tone.QUIET, right)
            room.setRight(room.right() - used - 4)
            upper = QRectF(room.left(), px(8), room.width(), px(18))
            _write(painter, upper, self.title, Size.BODY, Tone.PLAIN)
            _write(
                painter, upper.translated(0, px(16)), self.worker, Size.CAPTION, self._worker_tone
            )


def _write(
    painter: QPainter,
    room: QRectF,
    text: str,
    size: Size,
    tone: Tone,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> int:
    """Returns the width that it took."""
    painter.setFont(theme().font(size, bold=size is Size.BODY))
    painter.setPen(theme().colours.of(tone))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(room.width()))
    painter.drawText(room, side | Qt.AlignmentFlag.AlignVCenter, shown)
    return painter.fontMetrics().horizontalAdvance(shown)
