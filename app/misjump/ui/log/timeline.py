"""The log's entries down a line, newest first."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from misjump.campaign.log import LogEntry
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.lettering import paint_line
from misjump.ui.kit.painted_list import PaintedList
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.log.pictures import JumpPictures
from misjump.ui.log.summary import Summary, summary
from misjump.ui.session import Session

_ROW_HEIGHT = 72
_DATE_WIDTH = 76
_BADGE = 30
_PICTURE = 92, 58
_MOST_PICTURES = 200


class Timeline(PaintedList[LogEntry]):
    def __init__(self, session: Session) -> None:
        super().__init__("Log entries", _ROW_HEIGHT)
        self._session = session
        self.pictures = JumpPictures(session, self.viewport(), _MOST_PICTURES, corner=7)

    @property
    def chosen_index(self) -> int:
        """In the campaign's log, which has the oldest first."""
        return len(self.rows) - 1 - self.currentIndex().row()

    def row_words(self, row: int) -> str:
        told = summary(self._session.atlas, self.rows[row])
        return f"{self.rows[row].listed_on}: {told.headline}. {told.detail}".strip()

    def paint_row(self, painter: QPainter, room: QRectF, row: int) -> None:
        entry, look, middle = self.rows[row], theme(), room.center().y()
        told, line = summary(self._session.atlas, entry), look.px(18)
        self._paint_date(painter, QRectF(0, middle - line, look.px(_DATE_WIDTH), line), row)
        side = look.px(_BADGE)
        badge = QRectF(look.px(_DATE_WIDTH) + 10, middle - side / 2, side, side)
        self._paint_thread(painter, room, badge, row)
        _paint_badge(painter, badge, told)
        right = room.right() - 9
        if entry.jump:
            width, height = map(look.px, _PICTURE)
            frame = QRectF(right - width, round(middle - height / 2), width, height)
            self.pictures.paint(painter, frame, entry.jump)
            right = frame.left() - 10
        words = QRectF(badge.right() + 10, middle - line, right - badge.right() - 10, line)
        words.translate(0, 0 if told.detail else line / 2)
        paint_line(painter, words, told.headline, look.font(bold=True), look.colours.text)
        words.translate(0, line)
        paint_line(painter, words, told.detail, look.font(12), look.colours.quiet)

    def _paint_date(self, painter: QPainter, room: QRectF, row: int) -> None:
        """A day is written once, beside its latest entry."""
        look, right = theme(), Qt.AlignmentFlag.AlignRight
        day, time = self.rows[row].listed_on.with_time.split()
        if row and str(self.rows[row - 1].listed_on) == day:
            room.translate(0, room.height() / 2)
        else:
            paint_line(painter, room, day, look.font(12, bold=True), look.colours.text, right)
            room.translate(0, room.height())
        paint_line(painter, room, time, look.font(Size.CAPTION), look.colours.quiet, right)

    def _paint_thread(self, painter: QPainter, room: QRectF, badge: QRectF, row: int) -> None:
        x = badge.center().x()
        painter.setPen(QPen(theme().colours.outline, 2, c=Qt.PenCapStyle.FlatCap))
        if row:
            painter.drawLine(QPointF(x, room.top()), QPointF(x, badge.top() - 3))
        if row < len(self.rows) - 1:
            painter.drawLine(QPointF(x, badge.bottom() + 3), QPointF(x, room.bottom()))


def _paint_badge(painter: QPainter, room: QRectF, told: Summary) -> None:
    colours, inset = theme().colours, room.width() * 0.23
    is_neutral = told.tone in (Tone.PLAIN, Tone.QUIET)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.chip if is_neutral else colours.wash(told.tone, 0.18))
    painter.drawEllipse(room)
    ink = colours.quiet if is_neutral else colours.of(told.tone)
    paint_icon(painter, told.icon, room.adjusted(inset, inset, -inset, -inset), ink)
