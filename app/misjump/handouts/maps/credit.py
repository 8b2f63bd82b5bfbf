"""The small print under a picture: whose game it is, and whose sectors."""

import textwrap

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from misjump.atlas.atlas import Atlas
from misjump.atlas.generator.sectors import CREDITS
from misjump.rules.words import listed
from misjump.starmap.frame import sectors_in_view
from misjump.starmap.lettering import elided, map_font, text_width
from misjump.starmap.style import MapStyle
from misjump.starmap.viewport import Viewport

_NOTICE = "The Traveller game and its registered trademark belong to Mongoose Publishing."
_SOURCE = "Published sectors come from Traveller Map (Joshua Bell)."
_SIZE = 9
_LINE = 11
_MARGIN = 5
_MOST_CREDITS = 3
_MOST_LINES, _WIDTH_PER_LINE = 4, 250
"""For one credit. A narrow picture has fewer, or it would be all small print."""


def credit_height(atlas: Atlas, viewport: Viewport, style: MapStyle) -> int:
    """Only painting the credit tells its height."""
    scrap = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(scrap) as painter:
        return paint_credit(painter, atlas, viewport, style)


def paint_credit(painter: QPainter, atlas: Atlas, viewport: Viewport, style: MapStyle) -> int:
    """Along the foot of the view, crediting the sectors nearest its middle. Gives its height."""
    in_view = sectors_in_view(atlas, viewport, margin=0)
    x, y = viewport.hex_at(viewport.width / 2, viewport.height / 2).sector
    credited = sorted(
        (sector for sector in in_view if sector.credits and sector.has_data),
        key=lambda sector: abs(sector.position[0] - x) + abs(sector.position[1] - y),
    )
    width = max(1, viewport.width - 2 * _MARGIN)
    names: dict[str, list[str]] = {}
    for sector in credited:
        names.setdefault(sector.credits, []).append(sector.name)
    named = [f"{listed(each)}: {credits}" for credits, each in names.items()][:_MOST_CREDITS]
    is_invented = all(sector.credits == CREDITS for sector in in_view)
    notice = _NOTICE if is_invented else f"{_SOURCE} {_NOTICE}"
    if len(names) > len(named):
        notice = f"Other sectors belong to their authors. {notice}"
    most = min(_MOST_LINES, 1 + width // _WIDTH_PER_LINE)
    lines = [line for each in named for line in _wrapped(each, width, most)]
    lines += _wrapped(notice, width)
    top = viewport.height - len(lines) * _LINE - _MARGIN
    painter.fillRect(QRectF(0, top, viewport.width, viewport.height - top), style.colours.ground)
    painter.setFont(map_font(_SIZE))
    painter.setPen(style.colours.faint_text)
    for number, line in enumerate(lines, start=1):
        painter.drawText(QPointF(_MARGIN, top + number * _LINE), elided(line, _SIZE, False, width))
    return viewport.height - top


def _wrapped(text: str, width: int, most_lines: int | None = None) -> list[str]:
    letters = len(text) * width / (text_width(text) * _SIZE)
    return textwrap.wrap(text, max(10, int(letters * 0.93)), max_lines=most_lines, placeholder="…")
