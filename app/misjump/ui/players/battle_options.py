"""A question's options on the players' screen. They are set closer, never smaller, to fit."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTextLayout, QTextOption

from misjump.rules.combat.prompts.prompt import Option
from misjump.ui.kit.option_row import paint_option_card, words_inset
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.players.column import LEAST_DETAIL, LEAST_TYPE, Column

_LINE = 1.2
"""Of the title's size."""
_GAP, _LEAST_PADDING, _MOST_PADDING = 0.2, 0.55, 1.4
"""In units."""
_MOST_UNLIKE = 7
"""The most options of different kinds that a question has."""
_NEW_LINE, _RUN_ON = "\N{LINE SEPARATOR}", "\N{EN SPACE}"


class Setting(NamedTuple):
    title_size: float
    detail_size: float
    separator: str
    abreast: int = 1


_SETTINGS = (
    Setting(1.05, 1, _NEW_LINE),
    Setting(1, 0.9, _NEW_LINE),
    Setting(LEAST_TYPE, LEAST_DETAIL, _NEW_LINE),
    Setting(LEAST_TYPE, LEAST_DETAIL, _RUN_ON),
    Setting(LEAST_TYPE, LEAST_DETAIL, _RUN_ON, abreast=2),
)
"""The roomiest first."""


class OptionGrid:
    def __init__(self, options: Sequence[Option], column: Column, setting: Setting) -> None:
        self._column, self._scale = column, setting.title_size * column.unit / Size.BODY
        self._width = (column.width + _GAP * column.unit) / setting.abreast - _GAP * column.unit
        self._line = _LINE * setting.title_size * column.unit
        cards = [(each, self._words(each, setting)) for each in options]
        self.wraps = any(w.lineCount() > w.text().count(_NEW_LINE) + 1 for _, w in cards)
        count = ceil(len(cards) / setting.abreast)
        self._rows = [cards[at::count] for at in range(count)]
        self._heights = [
            self._line * max(words.lineCount() for _, words in row) for row in self._rows
        ]
        self.least_height = sum(self._heights) + count * (_GAP + _LEAST_PADDING) * column.unit

    def add_to_column(self, height: float, marked: Container[str]) -> None:
        """Options with a ``marked`` letter have an edge of the accent."""
        column, unit = self._column, self._column.unit
        spare = (height - self.least_height) / len(self._rows) / unit
        for row, words_height in zip(self._rows, self._heights, strict=True):
            room = column.take(words_height / unit + min(_MOST_PADDING, _LEAST_PADDING + spare))
            room.setWidth(self._width)
            for option, words in row:
                card = QRectF(room.toRect())
                column.add(partial(self._paint, card, option, words, option.letter in marked))
                room.translate(self._width + _GAP * unit, 0)
            column.take(_GAP)

    def _words(self, option: Option, setting: Setting) -> QTextLayout:
        joint = _NEW_LINE if setting.separator == _NEW_LINE else ". "
        does = setting.separator.join(
            filter(None, (option.title, option.does.replace("\n", joint)))
        )
        text = _NEW_LINE.join(filter(None, (does, option.alternatives)))
        words = QTextLayout(text, self._column.font(setting.detail_size))
        title = QTextLayout.FormatRange()
        title.start, title.length = 0, len(option.title.encode("utf-16-le")) // 2
        title.format.setFont(self._column.font(setting.title_size, bold=True))
        title.format.setForeground(theme().colours.text)
        words.setFormats([title])
        wrapping = QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        words.setTextOption(wrapping)
        width = self._width - words_inset(option, self._scale)
        words.beginLayout()
        while (line := words.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, (line.lineNumber() + 0.5) * self._line - line.height() / 2))
        words.endLayout()
        return words

    def _paint(
        self, room: QRectF, option: Option, words: QTextLayout, is_marked: bool, painter: QPainter
    ) -> None:
        edge = theme().colours.wash(Tone.ACCENT, 0.7) if is_marked else None
        left = paint_option_card(painter, room, option, self._scale, edge).left()
        painter.setPen(theme().colours.quiet)
        words.draw(painter, QPointF(left, room.center().y() - words.lineCount() * self._line / 2))


def grids(options: Sequence[Option], column: Column) -> Iterator[OptionGrid]:
    """The roomiest first. Large letters are not worth a broken line."""
    for setting in _SETTINGS:
        grid = OptionGrid(options, column, setting)
        if not grid.wraps or setting.title_size == LEAST_TYPE:
            yield grid


def wordings(options: Sequence[Option]) -> Iterator[Sequence[Option]]:
    """The fullest first. Many options are one thing done at each of many mounts: the first can
    explain the rest, and at the least the question does, and they need only name the mount."""
    yield options
    brief = [replace(each, does=each.does.rpartition(". ")[0]) for each in options]
    yield [options[0], *brief[1:]]
    if len(options) > _MOST_UNLIKE:
        named = [replace(each, title=each.name or each.title) for each in brief]
        yield named
        yield [replace(each, does="") for each in named]
