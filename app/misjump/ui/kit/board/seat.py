"""One seat on a board: who is in it, and how the character being dragged would do there."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from misjump.ui.kit.board.dragging import is_drag
from misjump.ui.kit.board.lettering import Line, tone_colour
from misjump.ui.kit.board.model import Seat, Shape, Standing, Tone
from misjump.ui.kit.keys import DELETE, ENTER
from misjump.ui.kit.labels import tooltip

_MARGIN = 4
_EMPTY = "Drop someone here, or click"


class SeatButton(QAbstractButton):
    menu_wanted = Signal(QPoint)
    lifted = Signal(str)
    """The pointer has begun to drag this occupant."""
    cleared = Signal()

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        # A drag leaves the keyboard's focus where it was, such as in the dice field.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.preview: Standing | None = None
        self.is_target = False
        self._pressed_at: QPoint | None = None
        self.show_seat(seat)
        self.clicked.connect(self._want_menu)

    def show_seat(self, seat: Seat) -> None:
        self.seat = seat
        people = [f"{one.name} {one.verdict}".strip() for one in seat.occupants]
        self.setAccessibleName(f"{seat.title}: {', '.join(people) or 'nobody'}")
        whose_go = [f"{one.name}'s go" for one in seat.occupants if one.is_up]
        self.setAccessibleDescription(", ".join(filter(None, [seat.caption, *whose_go])))
        details = [f"{one.name}: {one.detail or one.verdict}" for one in seat.occupants]
        self.setToolTip(tooltip("\n".join(filter(None, [seat.caption, seat.detail, *details]))))
        self.updateGeometry()
        self.update()

    def show_preview(self, preview: Standing | None, is_target: bool = False) -> None:
        if (preview, is_target) != (self.preview, self.is_target):
            self.preview, self.is_target = preview, is_target
            self.update()

    def occupant_at(self, point: QPoint) -> str:
        """The title counts as the first occupant, so that a seat for one is all handle."""
        occupants = self.seat.occupants
        place = max(0, (point.y() - self._margin()) // self._line_height() - self._title_lines())
        return occupants[min(place, len(occupants) - 1)].name if occupants else ""

    def sizeHint(self) -> QSize:
        lines = self._title_lines() + self._occupant_lines()
        return QSize(100, lines * self._line_height() + 2 * self._margin())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._pressed_at = event.position().toPoint() if is_left else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        start = self._pressed_at
        if start is None or not self.seat.occupants:
            super().mouseMoveEvent(event)
        elif is_drag(start, event):
            self._pressed_at = None
            self.setDown(False)
            self.lifted.emit(self.occupant_at(start))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._want_menu()
        elif event.key() in DELETE:
            self.cleared.emit()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_frame(painter)
            first = self._title_lines()
            if first:
                self._paint_title(self._line(painter, 0))
            for place in range(self._occupant_lines()):
                self._paint_occupant(self._line(painter, first + place), place)

    def _paint_frame(self, painter: QPainter) -> None:
        palette, frame = self.palette(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        edge = QColor(palette.text().color())
        edge.setAlphaF(0.3)
        pen = QPen(edge, 1, Qt.PenStyle.SolidLine if self.seat.occupants else Qt.PenStyle.DashLine)
        if self.is_target or (self.hasFocus() and not self.preview):
            pen = QPen(palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight), 2)
        painter.setPen(pen)
        painter.setBrush(palette.base())
        painter.drawRoundedRect(frame, 5, 5)
        if self.preview:
            wash = tone_colour(palette, self.preview.tone)
            wash.setAlphaF(0.2 if self.is_target else 0.07)
        elif any(one.is_up for one in self.seat.occupants):
            wash = QColor(palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight))
            wash.setAlphaF(0.3)
        else:
            return
        painter.setBrush(wash)
        painter.drawRoundedRect(frame, 5, 5)

    def _paint_title(self, line: Line) -> None:
        palette, seat = self.palette(), self.seat
        self._paint_badge(line)
        line.left(seat.title, self._quiet() if seat.shape is Shape.BARE else palette.text().color())
        if not self.preview:
            line.right(seat.caption, self._quiet(seat.tone))

    def _paint_badge(self, line: Line) -> None:
        if preview := self.preview:
            is_tight = self.seat.shape is not Shape.FULL and preview.figure
            text = preview.figure if is_tight else preview.verdict
            line.badge(text, tone_colour(self.palette(), preview.tone), self.palette())

    def _paint_occupant(self, line: Line, place: int) -> None:
        palette = self.palette()
        if self.preview and place == 0:
            if not self._title_lines():
                self._paint_badge(line)
            line.right(self.preview.caption, palette.text().color())
        if not self.seat.occupants:
            has_room = self.fontMetrics().horizontalAdvance(_EMPTY) < self.width() - 4 * _MARGIN
            line.left(_EMPTY if has_room and not self.preview else "Nobody", self._quiet())
            return
        one = self.seat.occupants[place]
        if self.preview:
            line.left(f"{one.name}  {one.figure}", self._quiet())
        else:
            line.right(one.figure, tone_colour(palette, one.tone), QFont.Weight.Bold)
            line.right(one.note, self._quiet(one.tone))
            name = f"▶ {one.name}" if one.is_up else one.name
            line.left(name, palette.text().color(), QFont.Weight.Bold)

    def _quiet(self, tone: Tone = Tone.PLAIN) -> QColor:
        palette = self.palette()
        return tone_colour(palette, tone) if tone is Tone.BAD else palette.placeholderText().color()

    def _title_lines(self) -> int:
        return 0 if self.seat.shape is Shape.BARE and self.seat.occupants else 1

    def _occupant_lines(self) -> int:
        return max(len(self.seat.occupants), int(self.seat.shape is Shape.FULL))

    def _margin(self) -> int:
        return _MARGIN if self.seat.shape is Shape.FULL else _MARGIN // 2

    def _line_height(self) -> int:
        return self.fontMetrics().height() + 3

    def _line(self, painter: QPainter, number: int) -> Line:
        height, inset = self._line_height(), 2 * _MARGIN
        room = QRect(inset, self._margin() + number * height, self.width() - 2 * inset, height)
        return Line(painter, room, self.font())

    def _want_menu(self) -> None:
        self.menu_wanted.emit(self.mapToGlobal(self.rect().bottomLeft()))
