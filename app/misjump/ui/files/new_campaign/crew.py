"""The new campaign's crew, as it was understood, with each person's duties."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from misjump.campaign.beginning import duties
from misjump.campaign.campaign import Campaign
from misjump.rules.character import Character
from misjump.rules.words import sentence
from misjump.ui.kit.crew_words import skill_list, upp
from misjump.ui.kit.lettering import Line
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.kit.tokens import face_of, paint_token

ROW_HEIGHT = 42
_TOKEN = 30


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
        self.setMinimumHeight(len(campaign.crew) * theme().px(ROW_HEIGHT))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = theme().px(ROW_HEIGHT)
        with QPainter(self) as painter:
            for place, one in enumerate(self.campaign.crew):
                room = QRect(0, place * height, self.width() - 4, height)
                if room.intersects(event.rect()):
                    self._paint_row(painter, room, one)

    def _paint_row(self, painter: QPainter, room: QRect, one: Character) -> None:
        px = theme().px
        token = QRectF(0, room.top() + px(ROW_HEIGHT - _TOKEN) / 2, px(_TOKEN), px(_TOKEN))
        paint_token(painter, token, face_of(self.campaign, one.name))
        upper = QRectF(px(40), room.top() + px(4), room.width() - px(40), px(18))
        line = Line(painter, upper)
        line.right(" · ".join(duties(self.campaign, one.name)), Tone.ACCENT, Size.BODY)
        line.left(one.name, Tone.PLAIN, Size.BODY, bold=True)
        notes = self._notes.get(one.name)
        particulars = sentence("; ".join(notes)) if notes else upp(one)
        lower = Line(painter, upper.translated(0, px(17)))
        lower.left(f"{particulars} · {skill_list(one)}", Tone.WARNING if notes else Tone.QUIET)
