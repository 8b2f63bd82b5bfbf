"""The new campaign's crew, as it was understood, with each person's duties."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from misjump.campaign.beginning import duties
from misjump.campaign.campaign import Campaign
from misjump.rules.character import Character
from misjump.rules.words import sentence
from misjump.ui.kit.crew_words import skill_list, upp
from misjump.ui.kit.theme import Size, theme
from misjump.ui.kit.tokens import face_of, paint_token

_ROW_HEIGHT = 42
_TOKEN = 30
_LEFT = Qt.AlignmentFlag.AlignVCenter


class CrewPreview(QWidget):
    """Painted, so that a keystroke costs the same however many have been pasted."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The crew, as it was understood")
        self.campaign = Campaign("")
        self._notes: Mapping[str, Sequence[str]] = {}

    def show_crew(self, campaign: Campaign, notes: Mapping[str, Sequence[str]]) -> None:
        """``notes`` say, by name, what was assumed."""
        self.campaign, self._notes = campaign, notes
        self.setAccessibleDescription(
            ". ".join(
                ", ".join([one.name, *duties(campaign, one.name), *notes.get(one.name, ())])
                for one in campaign.crew
            )
        )
        self.setMinimumHeight(len(campaign.crew) * theme().px(_ROW_HEIGHT))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = theme().px(_ROW_HEIGHT)
        with QPainter(self) as painter:
            for place, one in enumerate(self.campaign.crew):
                room = QRect(0, place * height, self.width() - 4, height)
                if room.intersects(event.rect()):
                    self._paint_row(painter, room, one)

    def _paint_row(self, painter: QPainter, room: QRect, one: Character) -> None:
        look, px = theme(), theme().px
        token = QRectF(0, room.top() + px(_ROW_HEIGHT - _TOKEN) / 2, px(_TOKEN), px(_TOKEN))
        paint_token(painter, token, face_of(self.campaign, one.name))
        upper = QRect(px(40), room.top() + px(4), room.width() - px(40), px(18))
        posts = " · ".join(duties(self.campaign, one.name))
        painter.setFont(look.font())
        painter.setPen(look.colours.accent)
        used = painter.drawText(upper, _LEFT | Qt.AlignmentFlag.AlignRight, posts).width()
        painter.setFont(look.font(bold=True))
        painter.setPen(look.colours.text)
        _write(painter, upper.adjusted(0, 0, -used - px(10), 0), one.name)
        notes = self._notes.get(one.name)
        painter.setFont(look.font(Size.CAPTION))
        painter.setPen(look.colours.warning if notes else look.colours.quiet)
        particulars = sentence("; ".join(notes)) if notes else upp(one)
        _write(painter, upper.translated(0, px(17)), f"{particulars} · {skill_list(one)}")


def _write(painter: QPainter, room: QRect, text: str) -> None:
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
    painter.drawText(room, _LEFT, shown)
