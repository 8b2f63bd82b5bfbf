"""A lettered option of a battle's question, painted alike on the referee's screen and the
players'."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from misjump.rules.combat.prompts.prompt import Option
from misjump.ui.kit.painted_list import paint_line
from misjump.ui.kit.theme import CORNER, Size, theme

_PADDING, _INSET, _LINE, _KEY = 9, 12, 18, 23
_PIP, _MOST_PIPS = 15, 6
_SHORT_LINE = 50
"""Letters. Other targets follow the title if the two are no longer than this."""


def option_height(option: Option, scale: float) -> float:
    return scale * (2 * _PADDING + _LINE * (1 + len(_details(option))) + 2)


def option_width(option: Option) -> float:
    """The least that leaves its words whole, at the usual size."""

    def width(text: str, size: Size, bold: bool = False) -> float:
        return QFontMetricsF(_font(size, 1, bold)).horizontalAdvance(text)

    title = width(f"{option.title}  ", Size.BODY, True) + width(_after_title(option), Size.BODY)
    words = (title, *(width(detail, Size.BODY) for detail in _details(option)))
    needs = width(option.needs, Size.HEADING, True) + _INSET * bool(option.needs)
    return 3 * _INSET + _KEY + max(words) + needs


def paint_option(
    painter: QPainter,
    room: QRectF,
    option: Option,
    scale: float,
    edge: QColor | None = None,
    ground: QColor | None = None,
    points: int = 0,
) -> None:
    """``scale`` is 1 for text of the usual size. ``points`` are those that it has been given."""
    colours, inset = theme().colours, _INSET * scale
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge or colours.edge))
    painter.setBrush(ground or colours.card)
    painter.drawRoundedRect(room.adjusted(0.5, 0.5, -0.5, -0.5), CORNER, CORNER)
    words = room.adjusted(inset, 0, -inset, 0)
    if option.letter:
        words.setLeft(_paint_letter(painter, words, option.letter, scale) + inset)
    if option.needs:
        font = _font(Size.HEADING, scale, bold=True)
        paint_line(painter, words, option.needs, font, colours.text, Qt.AlignmentFlag.AlignRight)
        words.adjust(0, 0, -QFontMetricsF(font).horizontalAdvance(option.needs) - inset, 0)
    if points:
        words.setRight(_paint_points(painter, words, points, scale) - inset)
    details, line = _details(option), _LINE * scale
    top = room.center().y() - line * (1 + len(details)) / 2
    words = QRectF(words.left(), top, words.width(), line)
    bold = _font(Size.BODY, scale, bold=True)
    paint_line(painter, words, option.title, bold, colours.text)
    if others := _after_title(option):
        after = words.adjusted(QFontMetricsF(bold).horizontalAdvance(f"{option.title}  "), 0, 0, 0)
        paint_line(painter, after, others, _font(Size.BODY, scale), colours.quiet)
    for detail in details:
        words.translate(0, line)
        paint_line(painter, words, detail, _font(Size.BODY, scale), colours.quiet)
    painter.restore()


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
