"""Who is awake and who sleeps, as two rows of tokens to click or drag."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from misjump.campaign.edits import berths
from misjump.campaign.edits.stranded import the_dead
from misjump.campaign.reserves import Reserves
from misjump.rules.character import Character
from misjump.rules.words import clipped, listed, whole_percent
from misjump.ui.kit.board import model
from misjump.ui.kit.board.board import Board
from misjump.ui.kit.board.marks import figure_tone, paint_faded, paint_pill, pill_around
from misjump.ui.kit.board.model import Move, Room, Seat, Standing
from misjump.ui.kit.board.spot import Spot, SpotKey
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.labels import OneLine, Text
from misjump.ui.kit.lettering import Line
from misjump.ui.kit.theme import CORNER, Size, Tone, theme
from misjump.ui.kit.tokens import Face, face_of, paint_token
from misjump.ui.map.stranded.play import StrandedPlay
from misjump.ui.session import Session

AWAKE, ASLEEP = "awake", "asleep"
_TOKEN, _STEP, _LABEL, _PADDING, _GAP = 24, 27, 64, 6, 4


class BerthsModel:
    def __init__(self, session: Session, play: StrandedPlay) -> None:
        self._session = session
        self._play = play

    @property
    def free_places(self) -> int:
        now = self._play.now
        return berths.free_places(now) if now else 0

    def rooms(self) -> list[Room]:
        now = self._play.now
        awake, asleep = (now.awake, now.asleep) if now else ([], [])
        seats = (
            Seat(AWAKE, "", tuple(map(self._waker, awake)), is_floor=True),
            Seat(ASLEEP, "", tuple(map(self._sleeper, asleep)), is_floor=True),
        )
        return [
            Room("Awake", seats[:1], detail="Drag a sleeper here to revive them"),
            Room("Asleep", seats[1:], detail=f"Low berths free: {self.free_places}"),
        ]

    def candidates(self) -> list[str]:
        now = self._play.now
        return [one.name for one in (*now.awake, *now.asleep)] if now else []

    def face(self, name: str) -> Face:
        return face_of(self._session.campaign, name)

    def preview(self, move: Move) -> Standing:
        now, one = self._play.now, self._session.campaign.character(move.name)
        if now is None or one is None or bool(one.asleep_in) == (move.target == ASLEEP):
            return Standing(move.name)
        if not one.asleep_in and (reason := berths.why_no_sleep(now)):
            return Standing(move.name, "", "no room", model.Tone.BAD, reason, is_allowed=False)
        return self._sleeper(one)

    def apply(self, move: Move) -> None:
        """Taking someone off the berths wakes them. There is nowhere to take the waking off to."""
        if move.target == ASLEEP:
            self._play.do(partial(berths.put_to_sleep, name=move.name))
        elif move.source == ASLEEP:
            self._play.do(lambda campaign: berths.wake(campaign, move.name))

    def _waker(self, one: Character) -> Standing:
        chance = self._sleeper(one).verdict
        return Standing(one.name, detail=f"Click to put in a low berth: {chance}")

    def _sleeper(self, one: Character) -> Standing:
        """With their chance of being revived by those who are now awake."""
        now = self._play.now
        if now is None:
            return Standing(one.name)
        chance = berths.revival_chance(now, self._session.rules, one)
        tone = model.Tone.GOOD if chance >= 0.8 else model.Tone.BAD
        return Standing(one.name, whole_percent(chance), "to revive", tone)


class BerthsBoard(Board):
    def __init__(self, session: Session, play: StrandedPlay) -> None:
        self._berths = BerthsModel(session, play)
        super().__init__(self._berths)
        self.setAccessibleName("Who is awake, and who is in the low berths")
        self._rows: dict[str, QRectF] = {}
        self._empty: list[QRectF] = []

    def seat_left_by(self, name: str) -> str | None:
        return next((key.seat for key in self.spots if key.name == name), None)

    def arrange(self) -> None:
        px, top, places = theme().px, 0.0, {}
        abreast = max(1, (self.width() - px(_LABEL) - _PADDING) // px(_STEP))
        self._rows, self._empty = {}, []
        for seat in self.seats.values():
            # No more empty berths than there are people to fill them.
            waiting = len(self.seats[AWAKE].occupants) if seat.id == ASLEEP else 0
            count = len(seat.occupants) + min(waiting, self._berths.free_places)
            height = max(1, -(-count // abreast)) * px(_STEP) - px(_STEP - _TOKEN) + 2 * _PADDING
            self._rows[seat.id] = places[SpotKey(seat.id)] = QRectF(0, top, self.width(), height)
            for at in range(count):
                line, place = divmod(at, abreast)
                corner = px(_LABEL) + place * px(_STEP), top + _PADDING + line * px(_STEP)
                token = QRectF(*corner, px(_TOKEN), px(_TOKEN))
                if at < len(seat.occupants):
                    places[SpotKey(seat.id, seat.occupants[at].name)] = token
                else:
                    self._empty.append(token)
            top += height + _GAP
        self.setFixedHeight(max(0, round(top - _GAP)))
        self.place_spots(places)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme().colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for room, (seat, rect) in zip(self.rooms, self._rows.items(), strict=True):
                is_lit = seat == self.target or self.spots[SpotKey(seat)].hasFocus()
                painter.setPen(QPen(colours.accent if is_lit else colours.edge, 1))
                painter.setBrush(colours.selected if is_lit else colours.card)
                painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), CORNER, CORNER)
                label = QRectF(11, rect.top() + _PADDING, theme().px(_LABEL), theme().px(_TOKEN))
                Line(painter, label).left(room.title, Tone.QUIET)
            for token in self._empty:
                paint_token(painter, token, None)
            self._paint_people(painter)
            self._paint_preview(painter)

    def _paint_people(self, painter: QPainter) -> None:
        for (seat, name), spot in self.spots.items():
            token, is_lifted = QRectF(spot.geometry()), self.carried == (name, seat)
            if not name:
                continue
            paint_token(painter, token, None if is_lifted else self.model.face(name))
            if seat == ASLEEP and not is_lifted:
                paint_faded(painter, token)
            if spot.hasFocus():
                painter.setPen(QPen(theme().colours.accent, 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(token.adjusted(-2, -2, 2, 2))

    def _paint_preview(self, painter: QPainter) -> None:
        for seat, preview in self.previews.items():
            if preview.verdict:
                rect = self._rows[seat]
                pill = pill_around(QPointF(0, rect.center().y()), preview.verdict)
                pill.moveRight(rect.right() - _PADDING)
                tone = figure_tone(preview)
                paint_pill(painter, pill, preview.verdict, tone, seat == self.target)

    def _new_spot(self, key: SpotKey) -> Spot:
        spot = super()._new_spot(key)
        if key.name:
            spot.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        return spot

    def _open_menu(self, key: SpotKey, at: QPoint) -> None:
        """With only one other place to go, a click or Enter on a person makes that move."""
        if key.name:
            self.model.apply(Move(key.name, key.seat, AWAKE if key.seat == ASLEEP else ASLEEP))
        else:
            super()._open_menu(key, at)


class Berths(QWidget):
    """The board, with how to work it, a way to move everyone, and the dead."""

    def __init__(self, session: Session, play: StrandedPlay) -> None:
        super().__init__()
        self._play = play
        self.board = BerthsBoard(session, play)
        self.hint = OneLine("Click or drag them", Size.CAPTION, tone=Tone.QUIET)
        tip = "If there is not room for all, the best searcher and medic stay up"
        self.sleep = Button("", partial(play.do, berths.fill_the_berths), tip, Kind.LINK)
        self.wake = Button("Wake all", play.wake_all, "Each has a revival roll", Kind.LINK)
        self.dead = Text(tone=Tone.HARM)
        self._helps = QWidget()
        self._helps.setLayout(row(self.hint, self.sleep, self.wake, stretch=self.hint))
        for link in (self.sleep, self.wake):
            link.setProperty("tone", Tone.ACCENT.value)
        self.hint.setMinimumHeight(self.sleep.sizeHint().height())
        self.setLayout(row(column(self.board, self._helps, self.dead, gap=2)))

    def show_crew(self, now: Reserves) -> None:
        has_berths = bool(now.asleep or (now.awake and not berths.why_no_sleep(now)))
        sleepers = 0 if berths.why_no_sleep(now) else min(len(now.awake), berths.free_places(now))
        self.sleep.setText(f"Put {'all' if sleepers == len(now.awake) else sleepers} to sleep")
        self.sleep.setVisible(bool(sleepers) and not now.state.revival)
        self.wake.setVisible(bool(now.asleep) and not now.state.revival)
        dead = [clipped(name, 24) for name in the_dead(now.campaign)]
        self.dead.show_text(f"Dead: {listed(dead)}" if dead else "")
        for part in (self.board, self._helps):
            part.setVisible(has_berths)
        self.setVisible(has_berths or bool(dead))
        self.board.refresh()
