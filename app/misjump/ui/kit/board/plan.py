"""A ship's plan: its hull and rooms, with the crew's tokens at their posts."""

from collections.abc import Iterator, Mapping
from math import ceil

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QObject,
    QPoint,
    QPointF,
    QRectF,
    QSizeF,
    Qt,
)
from PySide6.QtCore import QVariantAnimation as Animation
from PySide6.QtGui import QDropEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.ui.kit.background import END_SLICE, SlicedWork
from misjump.ui.kit.board.board import Board
from misjump.ui.kit.board.hull import paint_hull
from misjump.ui.kit.board.layout import Cell, Layout, PlacedRoom, lay_out
from misjump.ui.kit.board.model import BoardModel
from misjump.ui.kit.board.painting import PlanPainter, floor_pill, token_rect
from misjump.ui.kit.board.spot import SpotKey
from misjump.ui.kit.controls import scrolling
from misjump.ui.kit.kept_picture import KeptPicture
from misjump.ui.kit.keys import COPY_DRAG_KEY
from misjump.ui.kit.labels import Hint
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face

_GLIDE_MS = 220
_HOW = "Drag someone to another room or role, or click them."
_WHILE_DRAGGING = f"Hold {COPY_DRAG_KEY} for an extra role. Escape cancels."


class ShipPlan(Board):
    def __init__(self, model: BoardModel) -> None:
        super().__init__(model)
        self.setAccessibleName("The ship's plan")
        self.placed = Layout()
        self.space = QSizeF()
        """How much of it can be seen without scrolling."""
        self._arranged: tuple[object, ...] = ()
        self._backdrop = KeptPicture(self, self._paint_rooms)
        self._words = KeptPicture(self, self._paint_words)
        self._tokens = KeptPicture(self, self._paint_tokens)
        self._starts: dict[SpotKey, QPointF] = {}
        """Where each token that is gliding set out from."""
        self._faces: list[Face] = []
        self._let_go: dict[str, QPointF] = {}
        self._glows: Mapping[str, float] = {}
        self._glide = Animation(self, startValue=0.0, endValue=1.0, duration=_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(lambda _share: self.update())

    def refresh(self) -> None:
        before = self._token_middles()
        super().refresh()
        if self._faces != (faces := list(map(self.model.face, self.model.candidates()))):
            self._faces = faces
            self._tokens.forget()
            self.update()
        now = self._token_middles()
        left = {key.name: at for key, at in before.items() if key not in now} | self._let_go
        starts = {key: left.get(key.name) or before.get(key) for key in now}
        moved = {key: at for key, at in starts.items() if at and at != now[key]}
        if moved and theme().has_motion and self.isVisible():
            self._starts = moved
            self._glide.stop()
            self._glide.start()

    def getting_ready(self) -> Iterator[object]:
        """Shapes its words and loads their letters. The pictures are too large to keep unseen."""
        for picture in (self._backdrop, self._words, self._tokens):
            yield END_SLICE
            if self.placed.rows:
                picture.pixmap()
                picture.forget()

    def show_hits(self, glows: Mapping[str, float]) -> None:
        if glows != self._glows:
            self._glows = glows
            self.update()

    def arrange(self) -> None:
        wanted = self.rooms, self.space, theme().text_scale / 100
        if self.space.isEmpty() or wanted == self._arranged:
            return
        before = self.placed
        self._arranged, self.placed = wanted, lay_out(*wanted)
        self._tokens.forget()
        for picture, drawn in ((self._backdrop, _walls), (self._words, _captions)):
            if drawn(self.placed) != drawn(before):
                picture.forget()
        self.setMinimumHeight(ceil(self.placed.height))
        floors = {SpotKey(seat): each.rect for seat, each in self._floors().items()}
        self.place_spots(floors | {_key(cell): cell.rect for cell in self.placed.cells})

    def seat_left_by(self, name: str) -> str | None:
        held = (s.id for s in self.seats.values() if any(o.name == name for o in s.occupants))
        return next(held, None)

    def seat_at(self, point: QPoint) -> str | None:
        """A turret is its Gunner's, but for the label that offers its floor."""
        for seat, each in self._floors().items():
            preview = self.previews.get(seat)
            if preview and floor_pill(each, preview, self.placed.scale).contains(point):
                return seat
        under = super().seat_at(point)
        room = self._floors().get(under or "")
        posts = [seat.id for seat in room.room.seats if not seat.is_floor] if room else []
        return posts[0] if len(posts) == 1 else under

    def dropEvent(self, event: QDropEvent) -> None:
        super().dropEvent(event)
        self._let_go = {self.carried.name: event.position()} if self.carried else {}

    def end_drag(self) -> None:
        super().end_drag()
        self._let_go = {}

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.placed.rows:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._backdrop.pixmap())
            paint = PlanPainter(painter, self.placed.scale)
            paint.hits(self.placed, self._glows)
            self._paint_outlines(paint)
            if self.carried or self._glide.state() is Animation.State.Running:
                self._paint_words(painter)
                self._paint_tokens(painter)
            else:
                painter.drawPixmap(0, 0, self._words.pixmap())
                painter.drawPixmap(0, 0, self._tokens.pixmap())

    def _paint_rooms(self, painter: QPainter) -> None:
        paint_hull(painter, self.placed)
        for each in self.placed.rooms:
            PlanPainter(painter, self.placed.scale).room(each)

    def _paint_words(self, painter: QPainter) -> None:
        paint = PlanPainter(painter, self.placed.scale)
        for cell in self.placed.cells:
            preview = None if cell.seat.is_floor else self.previews.get(cell.seat.id)
            paint.words(cell, preview, self.target == cell.seat.id)

    def _paint_tokens(self, painter: QPainter) -> None:
        paint = PlanPainter(painter, self.placed.scale)
        for cell in self.placed.cells:
            self._paint_token(paint, cell)
        for seat, each in self._floors().items():
            if (preview := self.previews.get(seat)) and preview.is_allowed:
                paint.floor_preview(each, preview, self.target == seat)

    def _paint_outlines(self, paint: PlanPainter) -> None:
        for key, spot in self.spots.items():
            is_floor, rect = self.seats[key.seat].is_floor, QRectF(spot.geometry())
            if key.name or not is_floor:
                rect.adjust(0, -1, 0, 3)
            if key.seat == self.target and not (is_floor and key.name):
                tone = Tone.ACCENT if self.previews[key.seat].is_allowed else Tone.HARM
                paint.outline(rect, tone, 1.5)
            elif not self.carried and spot.hasFocus():
                paint.outline(rect, Tone.ACCENT, 1)
            elif not self.carried and spot.underMouse():
                paint.outline(rect, Tone.QUIET, 0)

    def _paint_token(self, paint: PlanPainter, cell: Cell) -> None:
        key, rect = _key(cell), token_rect(cell, self.placed.scale)
        is_lifted = self.carried == (key.name, key.seat) and not self.is_copying
        if cell.one is None or is_lifted:
            paint.token(rect, None, None)
            return
        if key in self._starts and self._glide.state() is Animation.State.Running:
            rect.translate((self._starts[key] - rect.center()) * (1 - self._glide.currentValue()))
        paint.token(rect, cell.one, self.model.face(key.name))

    def _floors(self) -> dict[str, PlacedRoom]:
        return {s.id: each for each in self.placed.rooms for s in each.room.seats if s.is_floor}

    def _token_middles(self) -> dict[SpotKey, QPointF]:
        scale, cells = self.placed.scale, self.placed.cells
        return {_key(cell): token_rect(cell, scale).center() for cell in cells if cell.one}


class PlanView(QWidget):
    """A plan that scrolls if it must, over a line that says what a drop would do."""

    def __init__(self, model: BoardModel) -> None:
        super().__init__()
        self.plan = ShipPlan(model)
        self.area = scrolling(self.plan)
        self.hint = Hint(size=Size.CAPTION)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignVCenter)
        self._advice = ""
        self._fitting = SlicedWork(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.area, stretch=1)
        layout.addWidget(self.hint)
        self.area.installEventFilter(self)
        self.plan.aim_changed.connect(self._show_hint)
        self.plan.carried_to.connect(self.area.ensureVisible)
        theme().changed.connect(self._show_hint)

    def refresh(self, advice: str = "") -> None:
        """``advice`` is said in place of how to drag."""
        self._advice = advice
        self.plan.refresh()
        self._show_hint()
        self._scroll_to_who_is_up()

    def getting_ready(self) -> Iterator[object]:
        """Once its page has been laid out."""
        self.fit()
        yield from self.plan.getting_ready()

    def fit(self) -> None:
        # The scroll bar's width is always left, or its coming and going would reshape the plan.
        bar = self.area.verticalScrollBar().sizeHint().width()
        self.plan.space = QSizeF(self.area.width() - bar, self.area.height())
        self.plan.arrange()
        self._scroll_to_who_is_up()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.plan.space.isEmpty():
            self.fit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.plan.space.isEmpty():
            # A new page is painted first, since a crowded plan takes as long again.
            self._fitting.later(self.fit)

    def _scroll_to_who_is_up(self) -> None:
        for cell in self.plan.placed.cells:
            if cell.one and cell.one.is_up:
                self.area.ensureWidgetVisible(self.plan.spots[_key(cell)], 0, 0)

    def _show_hint(self) -> None:
        plan = self.plan
        # Were it to grow in mid-drag, the rooms would move under the pointer.
        self.hint.setFixedHeight(theme().px(30))
        self.hint.set_tone(Tone.PLAIN if plan.target else Tone.QUIET)
        if plan.target:
            self.hint.setText(plan.previews[plan.target].detail)
        elif plan.carried:
            self.hint.setText(_WHILE_DRAGGING)
        else:
            self.hint.setText(self._advice or (_HOW if plan.model.candidates() else ""))


def _walls(layout: Layout) -> list[object]:
    """All of it but its people."""
    return [layout.scale, *((each.rect, each.room._replace(seats=())) for each in layout.rooms)]


def _captions(layout: Layout) -> list[object]:
    """All that the words beside its tokens depend on, which whose go it is does not change."""
    return [
        (rect, style, seat.title, one and one._replace(is_up=False, has_acted=False))
        for seat, one, style, rect in layout.cells
    ]


def _key(cell: Cell) -> SpotKey:
    return SpotKey(cell.seat.id, cell.one.name if cell.one else "")
