"""Role cards on paper, two to a sheet, with a line to cut along."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPdfWriter, QPen

from misjump.frozen import frozen
from misjump.handouts.battle.role_actions import Section
from misjump.handouts.output.paper import Table
from misjump.handouts.output.writing import (
    CENTRE,
    FAINT,
    INK,
    RIGHT,
    RULE,
    fill,
    height_taken,
    write_line,
    write_wrapped,
)
from misjump.rules.character import Character
from misjump.rules.combat.health import DEX, END, STR, with_scores
from misjump.rules.combat.prompts.prompt import Option
from misjump.rules.words import signed
from misjump.starmap.lettering import map_font

_MARGIN, _PADDING, _BAND, _FOOT = 26, 16, 62, 22
_OPTIONS_SHARES = (0.59, 0.5, 0.66)
"""Of the width, in the order in which they are tried."""
_KEY, _BOX = 26, 22
_SCALES = (1.3, 1.2, 1.1, 1.0, 0.92, 0.85, 0.78, 0.7, 0.6, 0.5, 0.4)
_AMPLE, _LEAST_READABLE = 1.1, 0.78
_STRIP = 50
_Paint = Callable[[QPainter, float], float]
"""Is given a width, and gives the height that it took."""


@frozen
class RoleCard:
    character: Character
    colour: str
    roles: str
    about: str
    sections: tuple[Section, ...]
    tables: tuple[Table, ...]
    strips: tuple[Table, ...]
    """Of one row each, for the foot of a card that has room to spare."""
    wounds: str
    foot: str


class _Layout(NamedTuple):
    options_share: float
    options_scale: float
    reference_scale: float

    @property
    def least_scale(self) -> float:
        return min(self.options_scale, self.reference_scale)


def painting_sheets(cards: Sequence[RoleCard], pdf: QPdfWriter) -> Iterator[float]:
    """In steps. A card with too many roles to be read on half a sheet has a whole one."""
    width, half, used = pdf.width(), pdf.height() / 2, 0
    with QPainter(pdf) as painter:
        for number, card in enumerate(cards):
            for halves in (1, 2):
                frame = QRectF(_MARGIN, _MARGIN, width - 2 * _MARGIN, halves * half - 2 * _MARGIN)
                layouts: list[_Layout] = []
                for share in _OPTIONS_SHARES:
                    yield number / len(cards)
                    layouts.append(_lay_out(card, frame, share))
                    if layouts[-1].least_scale >= _AMPLE:
                        break
                layout = max(layouts, key=lambda each: each.least_scale)
                if layout.least_scale >= _LEAST_READABLE:
                    break
            yield number / len(cards)
            if used + halves > 2:
                pdf.newPage()
                used = 0
            if not used and halves == 1:
                painter.setPen(QPen(RULE, 1, Qt.PenStyle.DashLine))
                painter.drawLine(QLineF(0, half, width, half))
            _paint_card(painter, frame.translated(0, used * half), card, layout)
            used += halves


def _lay_out(card: RoleCard, frame: QRectF, share: float) -> _Layout:
    options, beside = _columns(frame, share)
    return _Layout(
        share,
        _scale_for(options, partial(_paint_sections, card.sections, card.colour)),
        _scale_for(beside, partial(_paint_reference, card)),
    )


def _columns(frame: QRectF, options_share: float) -> tuple[QRectF, QRectF]:
    body = frame.adjusted(_PADDING, _BAND + 12, -_PADDING, -_FOOT - 4)
    split = body.width() * options_share
    options = body.adjusted(0, 0, split - body.width() - _PADDING, 0)
    return options, body.adjusted(split + _PADDING / 2, 0, 0, 0)


def _paint_card(painter: QPainter, frame: QRectF, card: RoleCard, layout: _Layout) -> None:
    painter.save()
    painter.setClipRect(QRectF(frame.left(), frame.top(), frame.width(), _BAND))
    fill(painter, frame, _tint(card.colour, 0.6), 12)
    painter.restore()
    painter.setPen(QPen(QColor(card.colour), 3))
    painter.drawRoundedRect(frame, 12, 12)
    inside = frame.adjusted(_PADDING, 0, -_PADDING, 0)
    head = QRectF(inside.left(), frame.top() + 9, inside.width(), 28)
    taken = min(head.width() / 2, QFontMetricsF(map_font(18, True)).horizontalAdvance(card.roles))
    write_line(
        painter, head.adjusted(head.width() - taken - 2, 0, 0, 0), card.roles, 18, True, RIGHT
    )
    write_line(painter, head.adjusted(0, 0, -taken - _PADDING, 0), card.character.name, 24, True)
    write_line(painter, head.translated(0, 23), card.about, 11)
    foot = QRectF(inside.left(), frame.bottom() - _FOOT, inside.width(), _FOOT - 6)
    write_line(painter, foot, card.foot, 9, ink=FAINT)
    options, beside = _columns(frame, layout.options_share)
    _paint_options(painter, options, card, layout.options_scale)
    _paint_scaled(painter, beside, partial(_paint_reference, card), layout.reference_scale)


def _paint_options(painter: QPainter, room: QRectF, card: RoleCard, scale: float) -> None:
    paint = partial(_paint_sections, card.sections, card.colour)
    spare = room.height() - _paint_scaled(painter, room, paint, scale) - _PADDING / 2
    strips = card.strips[: max(0, int(spare // _STRIP))]
    for place, strip in enumerate(reversed(strips), 1):
        top = room.bottom() - place * _STRIP
        _paint_strip(painter, QRectF(room.left(), top, room.width(), _STRIP), strip, card.colour)


def _scale_for(room: QRectF, paint: _Paint) -> float:
    """The largest at which it fits."""

    def fits(scale: float) -> bool:
        height = height_taken(lambda painter: paint(painter, room.width() / scale))
        return height * scale <= room.height()

    return _SCALES[bisect(_SCALES[:-1], False, key=fits)]


def _paint_scaled(painter: QPainter, room: QRectF, paint: _Paint, scale: float) -> float:
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(scale, scale)
    height = paint(painter, room.width() / scale)
    painter.restore()
    return height * scale


def _paint_strip(painter: QPainter, room: QRectF, strip: Table, colour: str) -> None:
    (cells,), room = strip.rows, room.adjusted(0, 8, 0, 0)
    fill(painter, room, _tint(colour, 0.18), 6)
    widths = [max(len(head), len(cell)) + 2 for head, cell in zip(strip.header, cells, strict=True)]
    left = room.left()
    for head, cell, share in zip(strip.header, cells, widths, strict=True):
        box = QRectF(left, room.top() + 4, room.width() * share / sum(widths), 17)
        write_line(painter, box, head, 11, True, CENTRE)
        write_line(painter, box.translated(0, 17), cell, 11, side=CENTRE)
        left = box.right()


def _paint_sections(
    sections: Sequence[Section], colour: str, painter: QPainter, width: float
) -> float:
    top = 0.0
    for heading, options in sections:
        top += write_wrapped(painter, QRectF(0, top, width, 0), heading, 11, True, FAINT) + 3
        for option in options:
            top += _paint_option(painter, QRectF(0, top, width, 0), option, colour)
        top += 8
    return top - 8


def _paint_option(painter: QPainter, room: QRectF, option: Option, colour: str) -> float:
    painter.setPen(QPen(RULE, 0.5))
    painter.drawLine(room.topLeft(), room.topRight())
    key = QRectF(room.left(), room.top() + 3, _KEY, _KEY - 2)
    fill(painter, key, _tint(colour, 0.6), 5)
    write_line(painter, key, option.letter or "•", 13, True, CENTRE)
    words = QRectF(_KEY + 9, room.top() + (3 if option.does else 7), room.width() - _KEY - 9, 16)
    write_line(painter, words, option.title, 13, True)
    write_line(painter, words, option.needs, 13, True, RIGHT)
    does = write_wrapped(painter, words.translated(0, 16), option.does, 11) if option.does else 0
    return max(_KEY + 4, 23 + does)


def _paint_reference(card: RoleCard, painter: QPainter, width: float) -> float:
    top = 0.0
    for table in card.tables:
        top = _paint_table(painter, top, width, table) + 12
    top += write_wrapped(painter, QRectF(0, top, width, 0), "Wounds", 11, True, FAINT) + 4
    for each in (END, STR, DEX):
        full = card.character.full(each)
        write_line(painter, QRectF(0, top, 30, _BOX - 3), each, 10, True)
        step = min(_BOX, (width - 30) / max(1, full))
        for score in range(full, 0, -1):
            box = QRectF(30 + (full - score) * step, top, step * 0.87, _BOX - 3)
            dm = with_scores(card.character, {each: score}).characteristic_dm(each).value
            _paint_box(painter, box, score, dm, score > card.character.current(each))
        top += _BOX + 11
    return top + write_wrapped(painter, QRectF(0, top, width, 0), card.wounds, 10, ink=FAINT)


def _paint_box(painter: QPainter, box: QRectF, score: int, dm: int, is_lost: bool) -> None:
    painter.setPen(QPen(INK, 0.7))
    painter.drawRoundedRect(box, 2, 2)
    if is_lost:
        painter.drawLine(box.topLeft(), box.bottomRight())
        painter.drawLine(box.bottomLeft(), box.topRight())
    size, wide = max(4, min(10, round(box.width() * 0.65))), box.adjusted(-4, 0, 4, 0)
    write_line(painter, wide, str(score), size, side=CENTRE)
    write_line(painter, wide.translated(0, 15), signed(dm), size - 2, side=CENTRE, ink=FAINT)


def _paint_table(painter: QPainter, top: float, width: float, table: Table) -> float:
    """Gives its bottom. A column's width goes by its longest cell."""
    rows = (table.header, *table.rows)
    longest = [min(20, max(map(len, column))) + 2 for column in zip(*rows, strict=True)]
    for cells in rows:
        left, height, is_head = 0.0, 0.0, cells is table.header
        for text, share in zip(cells, longest, strict=True):
            cell = QRectF(left, top + 1, width * share / sum(longest) - 4, 0)
            ink = FAINT if is_head else INK
            height = max(height, write_wrapped(painter, cell, text, 11, is_head, ink))
            left += cell.width() + 4
        top += height + 3
        painter.setPen(QPen(RULE, 0.5))
        painter.drawLine(QLineF(0, top, width, top))
    return top


def _tint(colour: str, strength: float) -> QColor:
    """Pale enough, whatever the colour, for black to be read on it."""
    full = QColor(colour)
    parts = (full.redF(), full.greenF(), full.blueF())
    red, green, blue = (1 - strength * (1 - part) for part in parts)
    return QColor.fromRgbF(red, green, blue)
