"""Draws a battle's shots, missiles and hits for a moment. Nothing ever waits for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPen

from misjump.rules.combat.events import Event, Happened
from misjump.rules.combat.news import ATTACKS
from misjump.rules.combat.rooms import room_of
from misjump.rules.combat.vessel import Status
from misjump.ui.kit.battle.ranges import DART, RangeStrip, paint_shape
from misjump.ui.kit.lettering import paint_line, width_of
from misjump.ui.kit.theme import Tone, theme

_FRAME_MS, _SHOT_MS = 16, 900
_MOST_APART_MS, _ALL_BEGUN_MS = 380, 1200
_MOST_DRAWN = 12
_FLIGHT = 0.3
"""The share of a shot's time that it takes to get there."""
_FLYING = (Happened.FIRED, Happened.LAUNCHED, Happened.MISSILE, Happened.SHOT_DOWN)
_FELT = (Happened.WORN, Happened.DAMAGED)


class _Drawn(NamedTuple):
    event: Event
    starts: float


class Shots(QObject):
    advanced = Signal()
    """At each frame, and once more when all is over."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._seen: Sequence[Event] | None = None
        self._drawn: list[_Drawn] = []
        self._ours = ""
        self._hit: set[str] = set()
        """The ships that are hit by any of what is being drawn."""
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def forget(self) -> None:
        """What it is next given happened while nobody was watching."""
        self._seen, self._drawn = None, []

    def follow(self, ours: str, events: Sequence[Event]) -> None:
        """Plays those that are new. After an undo there are none, and what was playing stops."""
        new = None if self._seen is None else _added(self._seen, events)
        self._ours, self._seen = ours, events
        if new is None or not theme().has_motion:
            self._drawn = []
            return
        shown = [each for each in new if self._is_drawn(each)][-_MOST_DRAWN:]
        apart, now = min(_MOST_APART_MS, _ALL_BEGUN_MS / max(1, len(shown))), self._clock.elapsed()
        self._drawn += [_Drawn(each, now + at * apart) for at, each in enumerate(shown)]
        self._hit = {e.other for e, _ in self._drawn if e.kind in ATTACKS and e.amount}
        if self._drawn:
            self._timer.start()

    def glows(self) -> dict[str, float]:
        """For the plan of the players' ship: how brightly each room that was hit is lit."""
        return {
            room_of(event.part) if event.kind is Happened.DAMAGED else "": 1 - share
            for event, share in self._under_way()
            if event.kind in _FELT
        }

    def paint(self, painter: QPainter, strip: RangeStrip) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(strip.room)
        captions: dict[str, tuple[str, Tone, float]] = {}
        for event, share in self._under_way():
            if {event.ship, event.other or event.ship} <= strip.ships.keys():
                shot = _Shot(painter, strip, event, share, self._ours)
                shot.paint()
                # A miss among hits is not called, or the last word on a volley could belie it.
                is_belied = shot.caption == "Miss" and shot.target in self._hit
                if shot.caption and share > _FLIGHT and not is_belied:
                    captions[shot.target] = shot.caption, shot.tone, min(1, 4 * (1 - share))
        for ship, caption in captions.items():
            _paint_caption(painter, strip, strip.ships[ship], *caption)
        painter.restore()

    def _is_drawn(self, event: Event) -> bool:
        if event.kind in _FELT:
            return event.ship == self._ours
        if event.kind is Happened.STRUCK:
            return event.ship != self._ours
        return event.kind in _FLYING or (event.kind, event.part) == (
            Happened.LEFT,
            Status.DESTROYED,
        )

    def _under_way(self) -> Iterator[tuple[Event, float]]:
        now = self._clock.elapsed()
        for event, starts in self._drawn:
            if 0 <= (share := (now - starts) / _SHOT_MS) < 1:
                yield event, share

    def _advance(self) -> None:
        now = self._clock.elapsed()
        self._drawn = [each for each in self._drawn if each.starts + _SHOT_MS > now]
        if not self._drawn:
            self._timer.stop()
        self.advanced.emit()


def _added(before: Sequence[Event], now: Sequence[Event]) -> list[Event] | None:
    """None unless ``now`` goes on from ``before``. A battle forgets its older turns."""
    oldest = min((each.turn for each in now), default=0)
    kept = [each for each in before if each.turn >= oldest]
    return list(now[len(kept) :]) if list(now[: len(kept)]) == kept else None


class _Shot:
    """One event at one instant, ``share`` of the way through."""

    def __init__(
        self, painter: QPainter, strip: RangeStrip, event: Event, share: float, ours: str
    ) -> None:
        self._painter, self._event, self._share, self._size = painter, event, share, strip.size
        source, self.target = event.ship, event.other or event.ship
        if event.kind is Happened.SHOT_DOWN:
            source, self.target = self.target, source
        self._from, self._to = strip.ships[source], strip.ships[self.target]
        self._ink = Tone.ACCENT if source == ours else Tone.HARM
        self._hits = event.amount > 0 or event.kind is Happened.LEFT
        self.tone = (
            Tone.QUIET if not self._hits else Tone.HARM if self.target == ours else Tone.GOOD
        )
        self.caption = ""
        if event.kind in ATTACKS:
            self.caption = "Hit" if self._hits else "Miss"
        elif event.kind is Happened.SHOT_DOWN:
            self.caption = "Stopped"

    def paint(self) -> None:
        kind, flown = self._event.kind, min(1, self._share / _FLIGHT)
        after = max(0, (self._share - _FLIGHT) / (1 - _FLIGHT))
        if kind is Happened.FIRED:
            self._beam(self._along(flown), 1 - after)
        elif kind is Happened.LAUNCHED:
            self._dart(self._along(0.45 * self._share), min(1, 3 * (1 - self._share)))
        elif kind is Happened.MISSILE and not after:
            self._dart(self._along(0.5 + 0.5 * flown), 1)
        elif kind is Happened.SHOT_DOWN:
            if after:
                self._burst(self._along(0.8), after, 0.7)
            else:
                self._dart(self._along(0.4 + 0.4 * flown), 1)
        if kind not in _FLYING:
            self._burst(self._to, self._share, 2.4 if kind is Happened.LEFT else 1.2)
        elif self._hits and after and kind is not Happened.LAUNCHED:
            self._burst(self._to, after, 1)

    def _along(self, share: float) -> QPointF:
        """A miss goes wide, and on past its target."""
        end = self._to
        if not self._hits and self._event.kind is not Happened.SHOT_DOWN:
            end = end + (end - self._from) * 0.12 + QPointF(0, -1.7 * self._size)
        return self._from + (end - self._from) * share

    def _beam(self, end: QPointF, strength: float) -> None:
        for width, alpha in ((0.55, 0.25), (0.17, 1)):
            ink = theme().colours.wash(self._ink, alpha * strength)
            self._painter.setPen(QPen(ink, width * self._size, c=Qt.PenCapStyle.RoundCap))
            self._painter.drawLine(self._from, end)

    def _dart(self, at: QPointF, strength: float) -> None:
        way = 1 if self._to.x() > self._from.x() else -1
        tone = Tone.ACCENT if self._ink is Tone.ACCENT else Tone.WARNING
        self._painter.setPen(QPen(theme().colours.wash(tone, 0.35 * strength), 0.25 * self._size))
        self._painter.drawLine(at, at - QPointF(way * 2.2 * self._size, 0))
        ink = theme().colours.wash(tone, strength)
        paint_shape(self._painter, DART, at, way * 0.65 * self._size, ink)

    def _burst(self, at: QPointF, share: float, scale: float) -> None:
        colours, radius = theme().colours, self._size * scale * (0.6 + 1.5 * share**0.5)
        self._painter.setPen(QPen(colours.wash(Tone.WARNING, 1 - share), 0.16 * self._size))
        self._painter.setBrush(colours.wash(Tone.WARNING, 0.55 * (1 - share) ** 2))
        self._painter.drawEllipse(at, radius, radius)


def _paint_caption(
    painter: QPainter, strip: RangeStrip, ship: QPointF, text: str, tone: Tone, strength: float
) -> None:
    colours, font, size = theme().colours, strip.font(bold=True), strip.size
    box = QRectF(0, 0, width_of(text, font) + size, size * 1.5)
    box.moveCenter(ship - QPointF(0, size * 1.8))
    if box.intersects(strip.headings):
        box.moveCenter(ship - QPointF(box.width() / 2 + size * 1.4, 0))
    box.moveLeft(max(strip.room.left(), min(box.left(), strip.room.right() - box.width())))
    painter.setOpacity(strength)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.of(tone))
    painter.drawRoundedRect(box, size * 0.75, size * 0.75)
    paint_line(painter, box, text, font, colours.on_accent, Qt.AlignmentFlag.AlignHCenter)
