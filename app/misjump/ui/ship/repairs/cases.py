"""The list of repairs or of patients, each as a picture and two lines."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter

from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.lettering import Line
from misjump.ui.kit.painted_list import PaintedList
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import Face, paint_token


class Case(NamedTuple):
    title: str
    detail: str
    picture: Face | str
    """A patient's face, or an icon's name."""
    warning: str = ""


class Cases(PaintedList[Case]):
    def __init__(self) -> None:
        super().__init__("", row_height=50)

    @property
    def place(self) -> int:
        return max(0, self.currentIndex().row())

    def show_cases(self, cases: Sequence[Case]) -> None:
        """The same row stays chosen, so that one job leads on to the next."""
        place = self.place
        with QSignalBlocker(self):
            self.show_rows(cases)
            self.choose(min(place, len(cases) - 1))

    def row_words(self, row: int) -> str:
        case = self.rows[row]
        return ", ".join(filter(None, (case.title, case.warning, case.detail)))

    def paint_row(self, painter: QPainter, room: QRectF, row: int) -> None:
        case, px = self.rows[row], theme().px
        picture = QRectF(room.left() + 10, room.top() + px(11), px(28), px(28))
        if isinstance(case.picture, Face):
            paint_token(painter, picture, case.picture)
        else:
            paint_icon(painter, case.picture, picture.adjusted(5, 5, -5, -5), theme().colours.quiet)
        left = picture.right() + 9
        top = QRectF(left, room.top() + px(8), room.right() - left - 12, px(18))
        line = Line(painter, top)
        line.right(case.warning, Tone.HARM)
        line.left(case.title, Tone.PLAIN, Size.BODY, bold=True)
        Line(painter, top.translated(0, px(16))).left(case.detail, Tone.QUIET)
