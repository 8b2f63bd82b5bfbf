"""A lettered option of a battle's question, painted alike on the referee's screen and the
players'."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from misjump.rules.combat.prompts.prompt import Option
from misjump.ui.kit.lettering import paint_line
from misjump.ui.kit.theme import CORNER, Size, theme

_PADDING, _INSET, _LINE, _KEY = 9, 12, 18, 23
_PIP, _MOST_PIPS = 15, 6
_SHORT_LINE = 50
"""Letters. Other targets follow the title if the two are no longer than this."""


def option_height(option: Option, scale: float) -> float:
    return scale * (2 * _PADDING + _LINE * (1 + len(_details(option))) + 2)


def words_inset(option: Option, scale: float) -> float:
    """How much of a card's width is not for its words."""
    needs = QFontMetricsF(_font(Size.HEADING, scale, bold=True)).horizontalAdvance(option.needs)
    return needs + scale * (_INSET * (2 + bool(needs)) + (_KEY + _INSET) * bool(option.letter))


def paint_option_card(
    painter: QPainter,
    room: QRectF,
    option: Option,
    scale: float,
    edge: QColor | None = None,
    ground: QColor | None = None,
) -> QRectF:
    """With its letter and what it needs. Gives the room that is left for its words."""
    colours, inset = theme().colours, _INSET * scale
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge or colours.edge))
    painter.setBrush(ground or colours.card)
    painter.drawRoundedRect(room.adjusted(0.5, 0.5, -0.5, -0.5), CORNER, CORNER)
    words, font = room.adjusted(inset, 0, -inset, 0), _font(Size.HEADING, scale, bold=True)
    paint_line(painter, words, option.needs, font, colours.text, Qt.AlignmentFlag.AlignRight)
    if option.letter:
        words.setLeft(_paint_letter(painter, words, option.letter, scale) + inset)
    words.setWidth(room.width() - words_inset(option, scale))
    return words


def paint_option_words(
    painter: QPainter, words: QRectF, option: Option, scale: float, points: int
) -> None:
    """A line to each, cut short to fit. ``points`` are those that it has been given."""
    colours, inset = theme().colours, _INSET * scale
    if points:
        words.setRight(_paint_points(painter, words, points, scale) - inset)
    details, line = _details(option), _LINE * scale
    top = words.center().y() - line * (1 + len(details)) / 2
    words = QRectF(words.left(), top, words.width(), line)
    bold = _font(Size.BODY, scale, bold=True)
    paint_line(painter, words, option.title, bold, colours.text)
    if others := _after_title(option):
        after = words.adjusted(QFontMetricsF(bold).horizontalAdvance(f"{option.title}  "), 0, 0, 0)
        paint_line(painter, after, others, _font(Size.BODY, scale), colours.quiet)
    for detail in details:
        words.translate(0, line)
        paint_line(painter, words, detail, _font(Size.BODY, scale), colours.quiet)


def _details(option: Option) -> list[str]:
    others = "" if _after_title(option) else option.alternatives
    return [line for line in (*option.does.splitlines(), others) if line]


def _after_title(option: Option) -> str:
    others = option.alternatives
    return "" if len(option.title) + len(others) > _SHORT_LINE else others[:1].lower() + others[1:]


def _font(size: Size, scale: float, bold: bool = False) -> QFont:
    font = theme().font(bold=bold)
    font.setPixelSize(max(1, round(size * scale)))
    return font


def _paint_letter(painter: QPainter, room: QRectF, letter: str, scale: float) -> float:
    """At the left of the room. Gives its right edge."""
    colours, side = theme().colours, _KEY * scale
    cap = QRectF(room.left(), room.center().y() - side / 2, side, side)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.chip)
    painter.drawRoundedRect(cap, 5 * scale, 5 * scale)
    font = _font(Size.BODY, scale, bold=True)
    paint_line(painter, cap, letter, font, colours.text, Qt.AlignmentFlag.AlignHCenter)
    return cap.right()


def _paint_points(painter: QPainter, room: QRectF, points: int, scale: float) -> float:
    """At the right of the room, as pips or, if they are many, a figure. Gives their left edge."""
    accent, pitch = theme().colours.accent, _PIP * scale
    if points > _MOST_PIPS:
        font = _font(Size.HEADING, scale, bold=True)
        paint_line(painter, room, str(points), font, accent, Qt.AlignmentFlag.AlignRight)
        return room.right() - 2 * pitch
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(accent)
    side = 0.75 * pitch
    for place in range(points):
        left = room.right() - side - place * pitch
        painter.drawEllipse(QRectF(left, room.center().y() - side / 2, side, side))
    return room.right() - points * pitch
