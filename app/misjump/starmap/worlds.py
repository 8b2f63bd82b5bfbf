"""Draws the worlds: as dots from afar, then with more and more of their marks."""

from collections import defaultdict
from functools import lru_cache
from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPen, QPolygonF, QTransform

from misjump.atlas.sector import Sector
from misjump.rules.hexes import COLUMN_SPACING, SUBSECTOR_COLUMNS, SUBSECTOR_ROWS, Hex, first_hex
from misjump.starmap import detail
from misjump.starmap.drawing import faded, in_parsecs, polygon
from misjump.starmap.frame import Frame
from misjump.starmap.lettering import CAP_HEIGHT, map_font, text_width
from misjump.starmap.name_layout import chief_names, name_size, naming_level
from misjump.starmap.outline import Point
from misjump.starmap.sector_cache import per_sector
from misjump.starmap.shapes import shape_paths
from misjump.starmap.stamps import copy_sprite, is_raster, sprite_of
from misjump.starmap.style import MapStyle
from misjump.starmap.symbols import Ink, Mark, Symbol, Word, marking_level, marks_of, name_of

_LEAST_TEXT = 7
_MARK_REACH = 0.6
_NAME_REACH = 2
"""How many parsecs from its world any part of a mark, or of a name, may be."""
_Marked = tuple[float, float, tuple[Mark, ...], Word | None]
"""A world's centre and marks, and its name if every world has one."""


class Worlds:
    def __init__(self, style: MapStyle) -> None:
        colours = self._colours = style.colours
        self._inks = {
            Ink.TEXT: colours.text,
            Ink.FAINT: colours.faint_text,
            Ink.WET: colours.wet,
            Ink.DRY: colours.dry,
            Ink.AMBER: colours.amber,
            Ink.RED: colours.red,
            Ink.CAPITAL: colours.capital,
        }
        self._pens = {ink: QPen(colour) for ink, colour in self._inks.items()}
        self._backing = faded(colours.ground, 0.75)
        self._sprites = lru_cache(maxsize=128)(self._sprite)

    def paint(self, frame: Frame) -> None:
        if frame.scale >= detail.WORLD_GLYPHS:
            self._paint_marks(frame)
        elif frame.scale >= detail.WORLD_DOTS:
            self._paint_dots(frame)
        if detail.CHIEF_NAMES <= frame.scale < detail.ALL_NAMES:
            self._paint_chief_names(frame)

    def _paint_dots(self, frame: Frame) -> None:
        # Whole device pixels keep every dot alike; brightness makes up the difference.
        wanted = 0.2 * frame.scale * frame.ratio
        pixels = max(1, round(wanted))
        colour = faded(self._colours.dry, min(1.0, 0.8 * wanted / pixels))
        painter, pixel = frame.painter, 1 / frame.ratio / frame.scale
        pen, steps = QPen(colour, pixels * pixel * 0.999), [0.0]
        if is_raster(painter):
            # Qt plots a single pixel forty times faster than a square of them.
            pen.setWidth(0)
            steps = [(step - (pixels - 1) / 2) * pixel for step in range(pixels)]
        for sector in frame.sectors():
            if not sector.worlds:
                continue
            dots = _dots(sector)
            with in_parsecs(painter, frame.viewport, first_hex(sector.position)):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.setPen(pen)
                for right in steps:
                    for down in steps:
                        painter.drawPoints(dots.translated(right, down))

    def _paint_marks(self, frame: Frame) -> None:
        level, scale = marking_level(frame.scale), frame.scale
        across, down = frame.viewport.to_pixels(0, 0)
        left, top, right, bottom = frame.bounds(_MARK_REACH)
        places: dict[Mark, list[Point]] = defaultdict(list)
        names: list[tuple[Word, Point]] = []
        reach = _NAME_REACH if level >= detail.ALL_NAMES else _MARK_REACH
        for column, row, sector, _ in frame.subsectors(reach):
            if sector is None or not sector.worlds:
                continue
            for x, y, marks, name in _marked(sector, column, row, level):
                if top < y < bottom:
                    pixel = across + x * scale, down + y * scale
                    if left < x < right:
                        for mark in marks:
                            places[mark].append(pixel)
                    if name and left - reach < x < right + reach:
                        names.append((name, (pixel[0], pixel[1] + name.y * scale)))
        # Always in one order, so that marks which touch look the same in every tile.
        for symbol in sorted(mark for mark in places if isinstance(mark, Symbol)):
            self._stamp(frame, symbol, _shifted(places[symbol], symbol, scale))
        for word in sorted(mark for mark in places if isinstance(mark, Word)):
            size = max(_LEAST_TEXT, round(word.size * scale))
            self._write(frame, word, size, _shifted(places[word], word, scale))
        for word, place in names:
            self._write_name(frame, word, place)

    def _paint_chief_names(self, frame: Frame) -> None:
        left, top, right, bottom = frame.bounds(0.3)
        level = naming_level(frame.scale)
        for sector in frame.sectors(_NAME_REACH):
            for name in chief_names(sector, level):
                x, y, across, down = name.box
                if left - across < x < right + across and top - down < y < bottom + down:
                    place = frame.viewport.to_pixels(*name.box_at(frame.scale)[:2])
                    self._write_name(frame, name.word, place)

    def _write(self, frame: Frame, word: Word, size: int, places: list[Point]) -> None:
        painter, width = frame.painter, text_width(word.text, word.bold) * size
        painter.setFont(map_font(size, word.bold))
        painter.setPen(self._pens[word.ink])
        for x, y in places:
            left, baseline = x - width / 2, y + size * CAP_HEIGHT / 2
            if word.is_backed:
                backing = QRectF(left - 1, baseline - 0.85 * size, width + 2, size)
                painter.fillRect(backing, self._backing)
            painter.drawText(QPointF(left, baseline), word.text)

    def _write_name(self, frame: Frame, name: Word, place: Point) -> None:
        self._write(frame, name, name_size(name, frame.scale), [place])

    def _stamp(self, frame: Frame, symbol: Symbol, places: list[Point]) -> None:
        painter = frame.painter
        if not is_raster(painter):
            radius = _radius(symbol, frame.scale)
            path = QTransform.fromScale(radius, radius).map(shape_paths()[symbol.shape])
            for x, y in places:
                painter.fillPath(path.translated(x, y), self._inks[symbol.ink])
            return
        copy_sprite(painter, self._sprites(symbol, frame.scale, frame.ratio), places)

    def _sprite(self, symbol: Symbol, scale: float, ratio: float) -> QImage:
        radius = _radius(symbol, scale)

        def draw(painter: QPainter) -> None:
            painter.scale(radius, radius)
            painter.fillPath(shape_paths()[symbol.shape], self._inks[symbol.ink])

        return sprite_of(draw, radius * 1.25, radius * 1.25, ratio)


def _radius(symbol: Symbol, scale: float) -> float:
    """In pixels. From afar the small symbols are drawn a little over size, to stay legible."""
    boost = 1.25 if scale < detail.ALLEGIANCES and symbol.radius < 0.2 else 1.0
    return symbol.radius * scale * boost


def _shifted(centres: list[Point], mark: Mark, scale: float) -> list[Point]:
    right, down = mark.x * scale, mark.y * scale
    return [(x + right, y + down) for x, y in centres] if right or down else centres


@per_sector()
def _dots(sector: Sector) -> QPolygonF:
    x, y = first_hex(sector.position).centre
    return QTransform(COLUMN_SPACING, 0.5, 0, 1, -x, -y).map(polygon(sector.worlds))


@per_sector(kept=400)
def _marked(sector: Sector, column: int, row: int, level: int) -> list[_Marked]:
    """The worlds of the subsector in this column and row of all space."""
    names_all, marked = level >= detail.ALL_NAMES, []
    chiefs = (
        chief_names(sector, detail.SYMBOLS) if not names_all and level >= detail.SYMBOLS else ()
    )
    named = {name.hex for name in chiefs}
    for hex_ in _subsector_hexes(column, row):
        if world := sector.worlds.get(hex_):
            marks = tuple(marks_of(world, level, names_all or hex_ in named))
            name = name_of(world, level) if names_all and world.name else None
            marked.append((*world.hex.centre, marks, name))
    return marked


def _subsector_hexes(column: int, row: int) -> list[Hex]:
    left, top = column * SUBSECTOR_COLUMNS, row * SUBSECTOR_ROWS
    # A plain pair finds a Hex, and is far quicker to make.
    pairs = [
        (q, r)
        for q in range(left, left + SUBSECTOR_COLUMNS)
        for r in range(top - q // 2, top - q // 2 + SUBSECTOR_ROWS)
    ]
    return cast("list[Hex]", pairs)
