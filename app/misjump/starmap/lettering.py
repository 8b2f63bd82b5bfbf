"""Plain text on the map, measured and placed in pixels."""

import textwrap
from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter

from misjump.errors import BadInputError
from misjump.files.bundled import bundled
from misjump.rules.words import clipped
from misjump.starmap.symbols import LONGEST_NAME

CAP_HEIGHT = 0.69
"""Of the bundled font, as a share of its size."""
LINE_HEIGHT = 1.15
_LONGEST_TEXT = 72


@lru_cache(maxsize=64)
def map_font(size: int, bold: bool = False) -> QFont:
    font = QFont(_load_fonts())
    font.setPixelSize(size)
    font.setBold(bold)
    # Full hinting would make a word's width depend on the screen's density.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


@lru_cache(maxsize=2)
def _metrics(bold: bool) -> QFontMetricsF:
    return QFontMetricsF(map_font(100, bold))


@lru_cache(maxsize=8192)
def text_width(text: str, bold: bool = False) -> float:
    """As a multiple of the font's size."""
    return _metrics(bold).horizontalAdvance(text) / 100


@lru_cache(maxsize=2048)
def wrapped(text: str, letters: int) -> tuple[str, ...]:
    """A text too long for a map, or a word, is cut short."""
    words = (clipped(word, LONGEST_NAME) for word in clipped(text, _LONGEST_TEXT).split())
    return tuple(
        textwrap.wrap(" ".join(words), letters, break_long_words=False, break_on_hyphens=False)
    )


def elided(text: str, size: int, bold: bool, width: float) -> str:
    """On one line, and cut short with an ellipsis if wider than ``width`` pixels."""
    line = " ".join(text.split())
    return _metrics(bold).elidedText(line, Qt.TextElideMode.ElideRight, width * 100 / size)


def draw_lines(
    painter: QPainter, x: float, y: float, lines: Sequence[str], size: int, colour: QColor
) -> None:
    """Bold lines of text, centred on a point."""
    painter.setFont(map_font(size, True))
    painter.setPen(colour)
    baseline = y + size * (CAP_HEIGHT - LINE_HEIGHT * (len(lines) - 1)) / 2
    for line in lines:
        painter.drawText(QPointF(x - text_width(line, True) * size / 2, baseline), line)
        baseline += size * LINE_HEIGHT


@cache
def _load_fonts() -> str:
    """Gives the bundled font's family, with which a map looks the same on every machine."""
    families: list[str] = []
    for name in ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"):
        path = bundled("resources", "fonts", name)
        families = QFontDatabase.applicationFontFamilies(
            QFontDatabase.addApplicationFont(str(path))
        )
        if not families:
            raise BadInputError(f"{path}: the map's font cannot be loaded; install Misjump again")
    return families[0]
