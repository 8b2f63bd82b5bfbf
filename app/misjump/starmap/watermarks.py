"""The names of sectors and subsectors, slanted across them."""

from PySide6.QtGui import QColor

from misjump.rules.hexes import SUBSECTOR_LETTERS
from misjump.starmap import detail
from misjump.starmap.drawing import faded
from misjump.starmap.frame import SECTOR_SIZE, SUBSECTOR_SIZE, Frame
from misjump.starmap.lettering import LINE_HEIGHT, draw_lines, text_width, wrapped

_SLANT = -50
_LARGEST = 0.18
"""Of the width of what is named."""
_SIZES = (256, 200, 160, 128, 100, 80, 64, 52, 42, 34, 28, 23, 19, 16, 13, 11, 9, 8, 7)
"""In pixels. Qt renders the letters afresh for each size and keeps them, so there are few."""


def paint_watermarks(frame: Frame) -> None:
    """Sectors from afar, and subsectors from closer."""
    colours, scale = frame.style.colours, frame.scale
    if detail.PROMINENT_SECTOR_NAMES <= scale < detail.SUBSECTOR_NAMES:
        colour = colours.far_name if scale < detail.WORLD_DOTS else faded(colours.watermark, 2)
        for sector in frame.sectors():
            if sector.prominent or scale >= detail.SECTOR_NAMES:
                strength = 1.0 if sector.has_data else 0.5
                name = sector.map_label or sector.name
                _slant(frame, SECTOR_SIZE, sector.position, name, faded(colour, strength))
    elif scale >= detail.SUBSECTOR_NAMES:
        strength = frame.style.tints.close_watermark if scale >= detail.SYMBOLS else 1.0
        for x, y, holder, number in frame.subsectors():
            letter = SUBSECTOR_LETTERS[number]
            if holder is None or not holder.has_data:
                _slant(frame, SUBSECTOR_SIZE, (x, y), "uncharted", faded(colours.watermark, 0.5))
            elif strength and scale < detail.LONG_ALLEGIANCES:
                name = holder.subsector_names.get(letter, letter)
                _slant(frame, SUBSECTOR_SIZE, (x, y), name, faded(colours.watermark, strength))


def _slant(
    frame: Frame, cell: tuple[float, float], at: tuple[int, int], name: str, colour: QColor
) -> None:
    lines = wrapped(name, 12)
    if not lines:
        return
    widest = max(text_width(line, True) for line in lines)
    # Turned, the block of text must still fit the cell's width.
    fitting = 0.92 / (0.65 * widest + 0.77 * LINE_HEIGHT * len(lines))
    wanted = min(_LARGEST, fitting) * cell[0] * frame.scale
    size = next((size for size in _SIZES if size <= wanted), _SIZES[-1])
    painter = frame.painter
    painter.save()
    painter.translate(*frame.corner_of(cell, at[0] + 0.5, at[1] + 0.5))
    painter.rotate(_SLANT)
    draw_lines(painter, 0, 0, lines, size, colour)
    painter.restore()
