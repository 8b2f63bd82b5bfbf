"""The jump's stations, which fill in as the dice fall, with the rest of the crew beneath."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QVBoxLayout, QWidget

from misjump.rules.checks import Grade
from misjump.rules.jump.asks import Rolled
from misjump.rules.jump.play import Jump, pending
from misjump.rules.posts import Station
from misjump.rules.words import signed
from misjump.ui.kit.board.dragging import Carried, drag_character
from misjump.ui.kit.board.spot import Spot, SpotKey
from misjump.ui.kit.board.station_rows import Mark, StationRows
from misjump.ui.kit.board.stations import JumpStations
from misjump.ui.kit.controls import laying_out_once, popup_menu, row
from misjump.ui.kit.labels import Hint, tooltip
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face, paint_token
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

_ABREAST = 6


class Stations(QWidget):
    def __init__(self, session: Session, play: JumpPlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._model = JumpStations(session)
        self._shown: tuple[object, ...] = ()
        self.rows = StationRows(self._model)
        self.bench: list[_BenchToken] = []
        self._hint = Hint("Drag to a station", Size.CAPTION)
        self._tokens = QGridLayout()
        self._tokens.setSpacing(4)
        self._beneath = beneath = row(self._hint, stretch=self._hint)
        beneath.addLayout(self._tokens)
        self.bench_row = QWidget()
        self.bench_row.setLayout(beneath)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.addWidget(self.rows)
        layout.addWidget(self.bench_row)
        self.rows.menu_opening.connect(self._offer_best_crew)
        play.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        campaign, rules, jump = self._session.campaign, self._session.rules, self._play.jump
        if (state := (campaign.crew, campaign.stations, rules.procedure.stations)) != self._shown:
            self._shown = state
            self.rows.refresh()
            seated = {one.name for seat in self.rows.seats.values() for one in seat.occupants}
            free = [one for one in campaign.crew if one.name not in seated and one.is_fit_for_duty]
            self._show_bench([self._model.face(one.name) for one in free if self.rows.seats])
        ask = pending(jump) if jump and self._play.is_under_way else None
        up = ask.station if ask else None
        self.rows.show_marks({at: _mark(jump, at, at is up) for at in rules.procedure.stations})

    def making_tokens(self, count: int) -> Iterator[None]:
        while len(self.bench) < count:
            token = _BenchToken(self.bench_row)
            token.hide()
            token.lifted.connect(partial(self._lift, token))
            token.menu_wanted.connect(partial(self._offer_stations, token))
            self._tokens.addWidget(token, *divmod(len(self.bench), _ABREAST))
            self.bench.append(token)
            yield

    def _show_bench(self, faces: list[Face]) -> None:
        for _ in self.making_tokens(len(faces)):
            pass
        with laying_out_once(self._beneath):
            for place, token in enumerate(self.bench):
                token.setVisible(place < len(faces))
                if place < len(faces):
                    token.show_face(faces[place])
            self._hint.setVisible(bool(faces))

    def _lift(self, token: "_BenchToken") -> None:
        drag_character(self, Carried(token.face.name), token.face)

    def _offer_stations(self, token: "_BenchToken", at: QPoint) -> None:
        menu = popup_menu(self)
        self.rows.menus.offer_seats(menu, token.face.name)
        self._offer_best_crew(menu)
        menu.popup(at)

    def _offer_best_crew(self, menu: QMenu) -> None:
        if self._model.can_pick_best():
            menu.addAction("Best crew", self._model.pick_best)


def _mark(jump: Jump | None, station: Station, is_up: bool) -> Mark:
    checks = [
        entry
        for entry in (jump.record if jump else ())
        if isinstance(entry, Rolled) and entry.ask.station is station and entry.ask.check
    ]
    totals = [str(each.throw.total) for each in checks]
    if is_up:
        return Mark("rolling", Tone.ACCENT, ", ".join(totals[-4:]), is_up=True)
    if not checks or (check := checks[-1].ask.check) is None:
        return Mark()
    passed = check.grade(checks[-1].throw.total, checks[-1].ask.dm) is Grade.SUCCESS
    earlier = f"after {', '.join(totals[-4:-1])}" if totals[1:] else ""
    is_first = jump is not None and station is jump.rules.procedure.STATIONS[0]
    if jump and is_first and jump.progress.carried_dm:
        earlier = f"task chain {signed(jump.progress.carried_dm)}"
    return Mark(
        f"{totals[-1]} {'✓' if passed else '✗'}", Tone.GOOD if passed else Tone.HARM, earlier
    )


class _BenchToken(Spot):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(SpotKey(""), owner)
        self.face = Face("")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def show_face(self, face: Face) -> None:
        self.face, self.key = face, SpotKey("", face.name)
        self.setAccessibleName(face.name)
        self.setToolTip(tooltip(face.name))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme().px(27), theme().px(27))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            inset = 3 if self.hasFocus() else 0.5
            room = QRectF(self.rect())
            paint_token(painter, room.adjusted(inset, inset, -inset, -inset), self.face)
            if self.hasFocus():
                painter.setPen(theme().colours.accent)
                painter.drawEllipse(room.adjusted(0.5, 0.5, -0.5, -0.5))
