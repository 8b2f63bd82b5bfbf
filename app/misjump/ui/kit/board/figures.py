"""A ship's figures side by side: pips for what can be counted off, and numbers for the rest."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.handouts.battle.ship_figures import ship_figures
from misjump.rules.combat.board import ShipView
from misjump.ui.kit.gauges import paint_pips
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.lettering import Line, width_of
from misjump.ui.kit.theme import Size, Tone, theme

_GAP, _HEIGHT = 11, 34
_MOST_EXTRA = 26
_COUNTABLE = 6
_WORN = ("Hull", "Structure", "Armour")


class _Figure(NamedTuple):
    title: str
    text: str
    tone: Tone
    pips: tuple[int, int] | None
    """How many are left, of how many."""

    @property
    def left(self) -> str:
        """What is left, where there are too many pips to take in at a glance."""
        return str(self.pips[0]) if self.pips and self.pips[1] > _COUNTABLE else ""


class FigureStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The ship's figures")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._figures: list[_Figure] = []
        theme().changed.connect(self.updateGeometry)

    def show_ship(self, view: ShipView | None) -> None:
        if (figures := _figures(view) if view else []) == self._figures:
            return
        self._figures = figures
        words = ", ".join(f"{each.title} {each.text}" for each in self._figures)
        self.setAccessibleDescription(words)
        self.setToolTip(tooltip(words))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, theme().px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _paint_row(painter, QRectF(self.rect()), self._figures)


def paint_figures(painter: QPainter, room: QRectF, view: ShipView) -> None:
    """As large as the room is high."""
    _paint_row(painter, room, _figures(view))


def _paint_row(painter: QPainter, room: QRectF, figures: list[_Figure]) -> None:
    """It is drawn at the usual size and scaled, smaller if that is what keeps its words whole."""
    px, widths = theme().px, list(map(_least_width, figures))
    needed = sum(widths) + px(_GAP) * (len(widths) - 1)
    zoom = min(room.height() / px(_HEIGHT), room.width() / max(1, needed))
    with_pips = sum(each.pips is not None for each in figures)
    extra = min(px(_MOST_EXTRA), (room.width() / max(zoom, 0.01) - needed) / max(1, with_pips))
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(zoom, zoom)
    left = 0.0
    for figure, least in zip(figures, widths, strict=True):
        width = least + extra if figure.pips else least
        _paint(painter, QRectF(left, 0, width, px(15)), figure)
        left += width + px(_GAP)
    painter.restore()


def _paint(painter: QPainter, top: QRectF, figure: _Figure) -> None:
    px, line = theme().px, Line(painter, top)
    line.left(figure.title, Tone.QUIET)
    if figure.pips is None:
        below = top.translated(0, px(17))
        Line(painter, below).left(figure.text, figure.tone, Size.BODY, bold=True)
    else:
        line.left(figure.left, Tone.PLAIN, bold=True)
        pips = QRectF(top.left(), px(21), top.width() - px(_GAP) / 3, px(8))
        paint_pips(painter, pips, *figure.pips, figure.tone)


def _least_width(figure: _Figure) -> float:
    caption, bold = theme().font(Size.CAPTION), theme().font(bold=True)
    title = width_of(figure.title, caption) + 1
    if figure.pips is None:
        return max(title, width_of(figure.text, bold) + 1)
    return max(theme().px(44), title + (figure.left != "") * 3 + width_of(figure.left, bold))


def _figures(view: ShipView) -> list[_Figure]:
    """Without what the ship never had, and without Thrust while it is as built."""
    figures = []
    for title, text, share, is_low, left, full in ship_figures(view):
        if title == "Thrust" and not (is_low or view.pushed):
            continue
        if title not in _WORN:
            figures.append(_Figure(title, text, Tone.HARM if is_low else Tone.PLAIN, None))
        elif full:
            tone = Tone.GOOD if not is_low else Tone.WARNING if share >= 0.5 else Tone.HARM
            figures.append(_Figure(title, text, tone, (left, full)))
    return figures
