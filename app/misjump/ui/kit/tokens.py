"""A character's token, which is the same wherever they appear."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QImageReader,
    QPainter,
    QPaintEvent,
    QPen,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.campaign.campaign import Campaign
from misjump.campaign.colours import crew_colours
from misjump.rules.character import Character
from misjump.rules.names import without_rank
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.lettering import paint_line
from misjump.ui.kit.theme import DARK, LIGHT, theme

_LARGEST_PORTRAIT = 1024
"""Pixels across. A file that was edited by hand could otherwise stall every frame."""


class Face(NamedTuple):
    name: str
    colour: str = "#cbd5e1"
    portrait: bytes = b""

    @property
    def initials(self) -> str:
        name = without_rank(self.name)
        words = name.split()
        return words[0][0] + words[-1][0] if words[1:] else name[:2]


def faces_of(crew: Sequence[Character]) -> dict[str, Face]:
    """By name."""
    colours = crew_colours(crew)
    return {one.name: Face(one.name, colours[one.name], one.portrait) for one in crew}


def face_of(campaign: Campaign, name: str) -> Face:
    """Anyone who is not of the crew has a plain one."""
    character = campaign.character(name)
    if character is None:
        return Face(name)
    return Face(name, character.colour or crew_colours(campaign.crew)[name], character.portrait)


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
        if face.portrait and not _decoded(face.portrait).isNull():
            _paint_portrait(painter, room, face.portrait)
        else:
            _paint_initials(painter, room, face)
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


def _paint_initials(painter: QPainter, room: QRectF, face: Face) -> None:
    font = theme().font(bold=True)
    font.setPixelSize(max(1, round(room.height() * 0.4)))
    ink = DARK.on_accent if _is_pale(face.colour) else LIGHT.on_accent
    paint_line(painter, room, face.initials, font, ink, Qt.AlignmentFlag.AlignCenter)


def _paint_portrait(painter: QPainter, room: QRectF, portrait: bytes) -> None:
    """Inside a rim of their colour."""
    rim = max(1.5, room.height() / 16)
    inside = room.adjusted(rim, rim, -rim, -rim)
    pixels = painter.deviceTransform().mapRect(inside).width()
    side = min(_LARGEST_PORTRAIT, max(1, round(pixels)))
    brush, scale = QBrush(_scaled(portrait, side)), inside.width() / side
    brush.setTransform(QTransform(scale, 0, 0, scale, inside.left(), inside.top()))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setBrush(brush)
    painter.drawEllipse(inside)


@lru_cache(maxsize=128)
def _is_pale(colour: str) -> bool:
    """Whether black has more contrast with it than white has."""
    ground = QColor(colour)
    parts = ((0.2126, ground.redF()), (0.7152, ground.greenF()), (0.0722, ground.blueF()))
    return bool(sum(weight * part**2.2 for weight, part in parts) > 0.18)


@lru_cache(maxsize=128)
def _decoded(portrait: bytes) -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(portrait))
    reader = QImageReader(buffer)
    size = reader.size()
    return reader.read() if 0 < max(size.width(), size.height()) <= _LARGEST_PORTRAIT else QImage()


@lru_cache(maxsize=256)
def _scaled(portrait: bytes, side: int) -> QImage:
    """A painter's own scaling is too coarse for a small token."""
    return _decoded(portrait).scaled(
        side,
        side,
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
