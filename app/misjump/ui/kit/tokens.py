"""A character's token, which is the same wherever they appear."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.campaign.campaign import Campaign
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import DARK, theme

TOKEN_COLOURS = (
    *("#a5b4fc", "#fda4af", "#fcd34d", "#c4b5fd", "#86efac", "#fdba74"),
    *("#67e8f9", "#f0abfc", "#bef264", "#5eead4", "#e7c9a9", "#cbd5e1"),
)


class Face(NamedTuple):
    name: str
    colour: str = TOKEN_COLOURS[-1]

    @property
    def initials(self) -> str:
        words = self.name.split()
        return words[0][0] + words[-1][0] if words[1:] else self.name.strip()[:2]


def face_of(campaign: Campaign, name: str) -> Face:
    """Anyone who is not of the crew has a plain one."""
    for place, character in enumerate(campaign.crew):
        if character.name == name:
            return Face(name, TOKEN_COLOURS[place % len(TOKEN_COLOURS)])
    return Face(name)


def paint_token(painter: QPainter, room: QRectF, face: Face | None) -> None:
    """With no face, an empty place."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if face is None:
        painter.setPen(QPen(theme().colours.quiet, 1, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(room.adjusted(0.5, 0.5, -0.5, -0.5))
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(face.colour))
        painter.drawEllipse(room)
        font = theme().font(bold=True)
        font.setPixelSize(max(1, round(room.height() * 0.4)))
        painter.setFont(font)
        painter.setPen(DARK.on_accent)
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, face.initials)
    painter.restore()


class Token(QWidget):
    def __init__(self, side: int = 28, face: Face | None = None) -> None:
        super().__init__()
        self._side = side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_face(face)

    def show_face(self, face: Face | None) -> None:
        self.face = face
        self.setAccessibleName(face.name if face else "Nobody")
        self.setToolTip(tooltip(face.name if face else ""))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme().px(self._side), theme().px(self._side))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_token(painter, QRectF(self.rect()), self.face)
