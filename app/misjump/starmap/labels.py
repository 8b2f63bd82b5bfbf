"""The names of polities, and a sector's own labels."""

from typing import NamedTuple

from misjump.atlas.allegiances import allegiance_name
from misjump.atlas.sector import Border, Sector
from misjump.rules.hexes import Hex
from misjump.starmap import detail
from misjump.starmap.frame import Frame
from misjump.starmap.lettering import LINE_HEIGHT, draw_lines, text_width, wrapped
from misjump.starmap.name_layout import (
    COVERS_A_WORD,
    Box,
    chief_names,
    clear_spot,
    names_near,
    naming_level,
)
from misjump.starmap.sector_cache import per_sector

LABEL_REACH = 8
"""How many parsecs beyond its own sector a label is looked for."""
_SIZES = {"small": (0.16, 9), "large": (0.5, 16)}
_USUAL_SIZE = 0.21, 10
"""In parsecs, and the least in pixels."""


class _Label(NamedTuple):
    x: float
    y: float
    layouts: list[tuple[str, ...]]
    colour: str | None
    size: tuple[float, int]
    least_scale: float

    def pixels(self, scale: float) -> int:
        return max(self.size[1], round(self.size[0] * scale))

    def box(self, lines: tuple[str, ...], scale: float) -> Box:
        size = self.pixels(scale) / scale
        widest = max(text_width(line, True) for line in lines)
        return Box(self.x, self.y, widest * size / 2, (len(lines) * LINE_HEIGHT - 0.2) * size / 2)


def paint_labels(frame: Frame) -> None:
    if frame.scale < detail.LABELS:
        return
    style, level = frame.style, naming_level(frame.scale)
    left, top, right, bottom = frame.bounds(margin=0.5)
    for sector in frame.sectors(margin=LABEL_REACH):
        for label, lines, (x, y, across, down) in _placed(sector, level):
            if frame.scale >= label.least_scale and (
                left - across < x < right + across and top - down < y < bottom + down
            ):
                at_x, at_y = frame.viewport.to_pixels(x, y)
                size = label.pixels(frame.scale)
                colour = style.legible(label.colour, style.colours.label)
                draw_lines(frame.painter, at_x + 1, at_y + 1, lines, size, style.colours.ground)
                draw_lines(frame.painter, at_x, at_y, lines, size, colour)


@per_sector(kept=150)
def _placed(sector: Sector, level: int) -> list[tuple[_Label, tuple[str, ...], Box]]:
    placed: list[tuple[_Label, tuple[str, ...], Box]] = []
    scale = max(level, detail.LABELS)
    for label in _labels_in(sector):
        options: list[tuple[float, int, tuple[str, ...], Box]] = []
        for lines in label.layouts:
            box = label.box(lines, scale)
            if level >= detail.ALL_NAMES:
                words = names_near(sector, box, level)
            else:
                words = [name.box for name in chief_names(sector, level)]
            cost, spot = clear_spot(sector, box, words + [each for _, _, each in placed])
            options.append((cost, len(options), lines, spot))
            if cost < COVERS_A_WORD:
                break
        placed.append((label, *min(options)[2:]))
    return placed


def _labels_in(sector: Sector) -> list[_Label]:
    labels = []
    for border in sector.borders:
        text = border.label or _polity(sector, border.allegiance)
        if border.show_label and border.path and text.strip():
            x, y = (border.label_hex or _middle(border)).centre
            right, down = border.label_offset
            lines = _layouts(text, border.wrap_label)
            labels.append(_Label(x + right, y + down, lines, None, _USUAL_SIZE, 0))
    for label in sector.labels:
        if label.text.strip():
            x, y = label.hex.centre
            labels.append(
                _Label(
                    x + label.offset[0],
                    y + label.offset[1],
                    _layouts(label.text, label.wrap),
                    label.colour,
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


def _layouts(text: str, wrap: bool) -> list[tuple[str, ...]]:
    """As the data asks; and on longer lines, which can slip between rows of names."""
    return list(dict.fromkeys([wrapped(text, 12 if wrap else 32), wrapped(text, 32)]))
