"""Chips: short facts in a row that wraps."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.ui.kit.buttons import PaintedButton
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.lettering import paint_line
from misjump.ui.kit.theme import Tone, theme

_TEXT_SIZE = 12
_HEIGHT = 22
_PADDING = 8
_GAP = 5


class Tag(NamedTuple):
    """What a chip says and does."""

    text: str
    tone: Tone = Tone.PLAIN
    run: Callable[[], object] | None = None
    tip: str = ""
    icon: str = ""
    is_offer: bool = False
    """Dashed: something that could be added."""


class Chip(PaintedButton):
    def __init__(self, tag: Tag, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._run)
        self.show_tag(tag)

    def show_tag(self, tag: Tag) -> None:
        self.tag = tag
        self.setAccessibleName(tag.text)
        self.setToolTip(tooltip(tag.tip))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if tag.run else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if tag.run else Qt.CursorShape.ArrowCursor)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        words = _text_width(self.tag.text, theme().text_scale)
        return QSize(words + self._icon_room() + 2 * _PADDING + 1, theme().px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, tag = theme().colours, self.tag
        is_neutral = tag.tone in (Tone.PLAIN, Tone.QUIET)
        ink, frame = colours.of(tag.tone), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not tag.is_offer:
                painter.setBrush(colours.chip if is_neutral else colours.wash(tag.tone))
            painter.setPen(self._edge())
            painter.drawRoundedRect(frame, 6, 6)
            if tag.icon:
                side = theme().px(13)
                room = QRectF(_PADDING - 1, (self.height() - side) / 2, side, side)
                paint_icon(painter, tag.icon, room, ink)
            words = self.rect().adjusted(_PADDING + self._icon_room(), 0, -_PADDING + 1, 0)
            paint_line(painter, words.toRectF(), tag.text, theme().font(_TEXT_SIZE), ink)

    def _edge(self) -> QPen:
        colours = theme().colours
        if self.hasFocus() or (self.tag.run and self.underMouse()):
            return QPen(colours.accent if self.hasFocus() else colours.quiet)
        if self.tag.is_offer:
            return QPen(colours.disabled, 1, Qt.PenStyle.DashLine)
        return QPen(Qt.PenStyle.NoPen)

    def _icon_room(self) -> int:
        return theme().px(17) if self.tag.icon else 0

    def _run(self) -> None:
        if self.tag.run:
            self.tag.run()


class Chips(QWidget):
    """With no tags it takes no room."""

    def __init__(self, tags: Iterable[Tag] = ()) -> None:
        super().__init__()
        self._made: list[Chip] = []
        self.chips: list[Chip] = []
        self._widths: dict[int, tuple[int, ...]] = {}
        """Of the chips, by the scale of the text."""
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.show_tags(tags)

    def show_tags(self, tags: Iterable[Tag]) -> None:
        listed = list(tags)
        self._made += [Chip(tag, self) for tag in listed[len(self._made) :]]
        self.chips = self._made[: len(listed)]
        for chip, tag in zip(self.chips, listed, strict=True):
            chip.show_tag(tag)
        for chip in self._made:
            chip.setVisible(chip in self.chips)
        self._widths.clear()
        self._arrange()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(10**6))

    def heightForWidth(self, width: int) -> int:
        places = self._places(width)
        return places[-1].bottom() + 1 if places else 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for chip, place in zip(self.chips, self._places(self.width()), strict=True):
            chip.setGeometry(place)

    def _places(self, width: int) -> list[QRect]:
        if (scale := theme().text_scale) not in self._widths:
            self._widths[scale] = tuple(chip.sizeHint().width() for chip in self.chips)
        return _wrapped(self._widths[scale], theme().px(_HEIGHT), width)


@lru_cache(maxsize=256)
def _wrapped(widths: tuple[int, ...], height: int, room: int) -> list[QRect]:
    """A layout asks many times over."""
    places, x, y = [], 0, 0
    for width in (min(each, room) for each in widths):
        if x and x + width > room:
            x, y = 0, y + height + _GAP
        places.append(QRect(x, y, width, height))
        x += width + _GAP
    return places


@lru_cache(maxsize=512)
def _text_width(text: str, _text_scale: int) -> int:
    return QFontMetrics(theme().font(_TEXT_SIZE)).horizontalAdvance(text)
