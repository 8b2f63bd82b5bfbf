"""A character's token in the editor, with its colour and portrait to choose."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QHBoxLayout, QVBoxLayout, QWidget

from misjump.campaign.colours import COLOURS
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.dialogs import ask_file_to_open
from misjump.ui.kit.theme import theme
from misjump.ui.kit.tokens import Face, Token
from misjump.ui.ship.crew.portraits import PICTURE_FILES, read_portrait


class FacePicker(QWidget):
    """The token and its portrait's button. Its ``colours`` are for the owner to lay out."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self, face: Face) -> None:
        super().__init__()
        self.face = face
        self._reading = ThreadedWork(self)
        self._token = Token(84, face)
        tip = "Or drop a picture here. It is kept inside the campaign's file"
        self.portrait = Button("", self._choose_or_clear, tip, Kind.LINK)
        self.colours = QWidget()
        self.swatches: dict[str, _Swatch] = {}
        self._group = QButtonGroup(self)
        self._lay_out()
        self._show(face)

    def show_name(self, name: str) -> None:
        self.face = self.face._replace(name=name)
        self._token.show_face(self.face)

    def take_picture(self, path: Path) -> None:
        self._reading.start(
            lambda _job: read_portrait(path),
            lambda portrait: self._show(self.face._replace(portrait=portrait)),
            lambda error: self.refused.emit(str(error)),
        )

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self._token, self.portrait):
            layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch()
        self.setFixedWidth(theme().px(120))
        line = QHBoxLayout(self.colours)
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(0)
        own = {} if self.face.colour in COLOURS.values() else {"Their own": self.face.colour}
        for name, colour in (COLOURS | own).items():
            self.swatches[name] = swatch = _Swatch(name, colour)
            self._group.addButton(swatch)
            swatch.setChecked(colour == self.face.colour)
            swatch.toggled.connect(partial(self._pick, colour))
            line.addWidget(swatch)
        line.addStretch()

    def _pick(self, colour: str, is_picked: bool) -> None:
        if is_picked:
            self._show(self.face._replace(colour=colour))

    def _choose_or_clear(self) -> None:
        if self.face.portrait:
            self._show(self.face._replace(portrait=b""))
        else:
            ask_file_to_open(self, "Choose a portrait", PICTURE_FILES, self.take_picture)

    def _show(self, face: Face) -> None:
        self.face = face
        self._token.show_face(face)
        self.portrait.setText("Remove portrait" if face.portrait else "Add a portrait…")
        self.changed.emit()


class _Swatch(QAbstractButton):
    def __init__(self, name: str, colour: str) -> None:
        super().__init__()
        self._colour = QColor(colour)
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(theme().px(28), theme().px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side = theme().colours, min(self.width(), self.height())
        ring = QRectF(1, 1, side - 2, side - 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus():
                painter.setPen(QPen(colours.accent if self.hasFocus() else colours.text, 1.5))
                painter.drawEllipse(ring)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._colour)
            painter.drawEllipse(ring.adjusted(3, 3, -3, -3))
