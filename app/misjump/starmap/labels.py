"""The names of sectors, subsectors and polities, and a sector's own labels."""

import textwrap
from typing import NamedTuple

from PySide6.QtGui import QColor

from misjump.atlas.allegiances import allegiance_name
from misjump.atlas.sector import Border, Sector
from misjump.rules.hexes import SUBSECTOR_LETTERS, Hex
from misjump.starmap import detail
from misjump.starmap.frame import SECTOR_SIZE, SUBSECTOR_SIZE, Frame, faded
from misjump.starmap.lettering import LINE_HEIGHT, draw_lines, text_width
from misjump.starmap.sector_cache import per_sector
from misjump.starmap.style import MapStyle

_SLANT = -50
_SIZES = {"small": (0.16, 9), "large": (0.5, 16)}
_USUAL_SIZE = 0.21, 10
"""In parsecs, and the least in pixels."""


class _Label(NamedTuple):
    x: float
    y: float
    lines: list[str]
    colour: QColor
    size: tuple[float, int]
    least_scale: float


class Labels:
    def __init__(self, style: MapStyle) -> None:
        self._style = style
        self._labels = per_sector(self._gather)

    def paint(self, frame: Frame) -> None:
        if frame.scale < detail.LABELS:
            return
        viewport, shadow = frame.viewport, self._style.colours.ground
        for sector in frame.sectors(margin=8):
            for label in self._labels(sector):
                x, y = viewport.to_pixels(label.x, label.y)
                size = max(label.size[1], round(label.size[0] * frame.scale))
                reach = size * max(len(label.lines), *map(len, label.lines))
                if frame.scale >= label.least_scale and (
                    -reach < x < viewport.width + reach and -reach < y < viewport.height + reach
                ):
                    draw_lines(frame.painter, x + 1, y + 1, label.lines, size, shadow)
                    draw_lines(frame.painter, x, y, label.lines, size, label.colour)

    def _gather(self, sector: Sector) -> list[_Label]:
        usual, labels = self._style.colours.label, []
        for border in sector.borders:
            text = border.label or _polity(sector, border.allegiance)
            if border.show_label and border.path and text.strip():
                x, y = (border.label_hex or _middle(border)).centre
                right, down = border.label_offset
                lines = _lines(text, border.wrap_label)
                labels.append(_Label(x + right, y + down, lines, usual, _USUAL_SIZE, 0))
        for label in sector.labels:
            if label.text.strip():
                x, y = label.hex.centre
                labels.append(
                    _Label(
                        x + label.offset[0],
                        y + label.offset[1],
                        _lines(label.text, label.wrap),
                        self._style.legible(label.colour, usual),
                        _SIZES.get(label.size or "", _USUAL_SIZE),
                        detail.ALLEGIANCES if label.size == "small" else 0,
                    )
                )
        return labels


def _polity(sector: Sector, code: str) -> str:
    """Its name. A bare code would mean nothing as a label."""
    name = allegiance_name(sector, code) if code else ""
    return "" if name == code else name


def _middle(border: Border) -> Hex:
    xs, ys = zip(*(hex_.centre for hex_ in border.path), strict=True)
    return Hex.containing((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)


def _lines(text: str, wrap: bool) -> list[str]:
    return textwrap.wrap(text, 12 if wrap else 32, break_long_words=False, break_on_hyphens=False)


def paint_watermarks(frame: Frame) -> None:
    """The name of each sector, or from closer each subsector, slanted across it."""
    colours, scale = frame.style.colours, frame.scale
    if detail.PROMINENT_SECTOR_NAMES <= scale < detail.SUBSECTOR_NAMES:
        colour = colours.far_name if scale < detail.WORLD_DOTS else faded(colours.watermark, 2)
        for sector in frame.sectors():
            if sector.prominent or scale >= detail.SECTOR_NAMES:
                strength = 1.0 if sector.has_data else 0.5
                name = sector.map_label or sector.name
                _slant(frame, SECTOR_SIZE, sector.position, name, faded(colour, strength))
    elif scale >= detail.SUBSECTOR_NAMES:
        for x, y, holder, number in frame.subsectors():
            letter = SUBSECTOR_LETTERS[number]
            if holder is None or not holder.has_data:
                _slant(frame, SUBSECTOR_SIZE, (x, y), "uncharted", faded(colours.watermark, 0.5))
            elif scale < detail.LONG_ALLEGIANCES:
                name = holder.subsector_names.get(letter, letter)
                _slant(frame, SUBSECTOR_SIZE, (x, y), name, colours.watermark)


def _slant(
    frame: Frame, cell: tuple[float, float], at: tuple[int, int], name: str, colour: QColor
) -> None:
    lines = _lines(name, wrap=True)
    if not lines:
        return
    widest = max(text_width(line, True) for line in lines)
    # Turned, the block of text must still fit the cell's width.
    fitting = 0.92 / (0.65 * widest + 0.77 * LINE_HEIGHT * len(lines))
    size = max(7, round(min(0.18, fitting) * cell[0] * frame.scale))
    painter = frame.painter
    painter.save()
    painter.translate(*frame.corner_of(cell, at[0] + 0.5, at[1] + 0.5))
    painter.rotate(_SLANT)
    draw_lines(painter, 0, 0, lines, size, colour)
    painter.restore()
