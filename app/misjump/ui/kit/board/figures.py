"""A ship's figures side by side: pips for what can be counted off, and numbers for the rest."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.handouts.battle.ship_figures import ship_figures
from misjump.rules.combat.board import ShipView
from misjump.ui.kit.board.lettering import Line, width_of
from misjump.ui.kit.gauges import paint_pips
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.theme import Size, Tone, theme

_GAP = 11
_MOST_EXTRA = 22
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
        self._figures = _figures(view) if view else []
        words = ", ".join(f"{each.title} {each.text}" for each in self._figures)
        self.setAccessibleDescription(words)
        self.setToolTip(tooltip(words))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, theme().px(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        widths = list(map(_least_width, self._figures))
        with_pips = sum(each.pips is not None for each in self._figures)
        spare = self.width() - sum(widths) - _GAP * (len(widths) - 1)
        extra = min(theme().px(_MOST_EXTRA), spare / max(1, with_pips))
        left = 0.0
        with QPainter(self) as painter:
            for figure, least in zip(self._figures, widths, strict=True):
                width = max(theme().px(26), least + extra) if figure.pips else least
                self._paint(painter, QRectF(left, 0, width, theme().px(15)), figure)
                left += width + _GAP

    def _paint(self, painter: QPainter, top: QRectF, figure: _Figure) -> None:
        px, line = theme().px, Line(painter, top)
        if figure.pips is None:
            line.left(figure.title, Tone.QUIET)
            below = top.translated(0, px(17))
            Line(painter, below).left(figure.text, figure.tone, Size.BODY, bold=True)
            return
        number = width_of(figure.left, theme().font(Size.CAPTION, bold=True)) + 3 * bool(
            figure.left
        )
        line.room = top.adjusted(0, 0, -number, 0)
        line.left(figure.title, Tone.QUIET)
        line.room = line.room.adjusted(0, 0, number, 0)
        line.left(figure.left, Tone.PLAIN, bold=True)
        pips = QRectF(top.left(), px(21), top.width(), px(8))
        paint_pips(painter, pips, *figure.pips, figure.tone)


def _least_width(figure: _Figure) -> float:
    caption, bold = theme().font(Size.CAPTION), theme().font(bold=True)
    title = width_of(figure.title, caption)
    if figure.pips is None:
        return max(title, width_of(figure.text, bold))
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
