"""Draws the worlds: as dots from afar, then with more and more of their marks."""

import math
from collections import defaultdict
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPen, QPolygonF, QTransform

from misjump.atlas.sector import Sector
from misjump.atlas.world import World
from misjump.rules.hexes import COLUMN_SPACING, SUBSECTOR_COLUMNS, SUBSECTOR_ROWS, Hex
from misjump.starmap import detail
from misjump.starmap.frame import Frame, faded, first_hex, in_parsecs, polygon
from misjump.starmap.lettering import CAP_HEIGHT, map_font, text_width
from misjump.starmap.outline import Point
from misjump.starmap.sector_cache import per_sector
from misjump.starmap.shapes import shape_paths
from misjump.starmap.style import MapStyle
from misjump.starmap.symbols import (
    Ink,
    Mark,
    Symbol,
    Word,
    is_populous,
    level_of,
    marks_of,
    name_of,
)

_LEAST_TEXT = 7
_LEAST_NAME = 9
_WIDEST_NAME = 1.15
"""In parsecs. A longer name is set smaller, to keep clear of the next hex's symbols."""
_Batches = dict[Mark, list[Point]]
"""Each mark, and the centres of the hexes that carry it."""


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
        self._backing = faded(colours.ground, 0.6)
        self._dots = per_sector(_dots)
        self._subsectors = per_sector(_by_subsector)
        self._landmarks = per_sector(_landmarks)
        self._batches = lru_cache(maxsize=1024)(self._batch)
        self._sprites = lru_cache(maxsize=128)(self._sprite)

    def paint(self, frame: Frame) -> None:
        if frame.scale >= detail.WORLD_GLYPHS:
            self._paint_marks(frame)
        elif frame.scale >= detail.WORLD_DOTS:
            self._paint_dots(frame)

    def _paint_dots(self, frame: Frame) -> None:
        # Whole device pixels keep every dot alike; brightness makes up the difference.
        wanted = 0.2 * frame.scale * frame.ratio
        pixels = max(1, round(wanted))
        colour = faded(self._colours.dry, min(1.0, 0.8 * wanted / pixels))
        pen = QPen(colour, pixels / frame.ratio / frame.scale * 0.999)
        for sector in frame.sectors():
            with in_parsecs(frame.painter, frame.viewport, first_hex(sector)):
                frame.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                frame.painter.setPen(pen)
                frame.painter.drawPoints(self._dots(sector))

    def _paint_marks(self, frame: Frame) -> None:
        level, scale = level_of(frame.scale), frame.scale
        margin = 0.7 + (60 / scale if level >= detail.SYMBOLS else 0)
        marks: _Batches = defaultdict(list)
        names: list[tuple[Word, Point]] = []
        for _, _, sector, number in frame.subsectors(margin):
            if sector is not None and sector.worlds:
                batches, named = self._batches(sector, number, level)
                names += named
                for mark, centres in batches.items():
                    marks[mark] += centres
        across, down = frame.viewport.to_pixels(0, 0)
        left, top = frame.viewport.to_parsecs(0, 0)
        right, bottom = frame.viewport.to_parsecs(frame.viewport.width, frame.viewport.height)

        def pixels(mark: Mark, centres: list[Point], reach: float) -> list[Point]:
            x0, y0 = across + mark.x * scale, down + mark.y * scale
            return [
                (x0 + x * scale, y0 + y * scale)
                for x, y in centres
                if left - reach < x < right + reach and top - 0.7 < y < bottom + 0.7
            ]

        for mark, centres in marks.items():
            if isinstance(mark, Symbol):
                self._stamp(frame, mark, pixels(mark, centres, 0.7))
        for mark, centres in marks.items():
            if isinstance(mark, Word) and (places := pixels(mark, centres, 0.7)):
                self._write(frame, mark, max(_LEAST_TEXT, round(mark.size * scale)), places)
        for name, centre in names:
            if places := pixels(name, [centre], margin):
                self._write_name(frame, name, places[0])

    def _batch(
        self, sector: Sector, subsector: int, level: int
    ) -> tuple[_Batches, list[tuple[Word, Point]]]:
        batches: _Batches = defaultdict(list)
        names = []
        landmarks = self._landmarks(sector) if detail.SYMBOLS <= level < detail.ALL_NAMES else ()
        for world in self._subsectors(sector).get(subsector, ()):
            centre = world.hex.centre
            named = bool(world.name) and (level >= detail.ALL_NAMES or world.hex in landmarks)
            if named:
                names.append((name_of(world, level), centre))
            for mark in marks_of(world, level, named or level >= detail.ALL_NAMES):
                batches[mark].append(centre)
        return batches, names

    def _write(self, frame: Frame, word: Word, size: int, places: list[Point]) -> None:
        painter = frame.painter
        painter.setFont(map_font(size, word.bold))
        painter.setPen(self._inks[word.ink])
        left, down = text_width(word.text, word.bold) * size / 2, size * CAP_HEIGHT / 2
        for x, y in places:
            painter.drawText(QPointF(x - left, y + down), word.text)

    def _write_name(self, frame: Frame, name: Word, place: Point) -> None:
        width = text_width(name.text, True)
        parsecs = min(name.size, _WIDEST_NAME / max(width, 1))
        size = max(_LEAST_NAME, round(parsecs * frame.scale))
        x, y = place[0] - width * size / 2, place[1] + size * CAP_HEIGHT / 2
        painter = frame.painter
        painter.setFont(map_font(size, True))
        # Dims any route or border beneath the name.
        painter.fillRect(QRectF(x - 1, y - 0.85 * size, width * size + 2, size), self._backing)
        painter.setPen(self._inks[name.ink])
        painter.drawText(QPointF(x, y), name.text)

    def _stamp(self, frame: Frame, symbol: Symbol, places: list[Point]) -> None:
        painter, ratio = frame.painter, frame.ratio
        if painter.paintEngine().type() != QPaintEngine.Type.Raster:
            radius = _radius(symbol, frame.scale)
            path = QTransform.fromScale(radius, radius).map(shape_paths()[symbol.shape])
            for x, y in places:
                painter.fillPath(path.translated(x, y), self._inks[symbol.ink])
            return
        # Copying pixels is ten times quicker than filling a curve.
        sprite = self._sprites(symbol, frame.scale, ratio)
        half = sprite.width() / 2
        painter.save()
        painter.scale(1 / ratio, 1 / ratio)
        for x, y in places:
            painter.drawImage(round(x * ratio - half), round(y * ratio - half), sprite)
        painter.restore()

    def _sprite(self, symbol: Symbol, scale: float, ratio: float) -> QImage:
        radius = _radius(symbol, scale) * ratio
        side = 2 * math.ceil(radius * 1.25) + 1
        image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(QColor(Qt.GlobalColor.transparent))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(side / 2, side / 2)
            painter.scale(radius, radius)
            painter.fillPath(shape_paths()[symbol.shape], self._inks[symbol.ink])
        return image


def _radius(symbol: Symbol, scale: float) -> float:
    """In pixels. From afar the small symbols are drawn a little over size, to stay legible."""
    boost = 1.25 if scale < detail.ALLEGIANCES and symbol.radius < 0.2 else 1.0
    return symbol.radius * scale * boost


def _dots(sector: Sector) -> QPolygonF:
    q0, r0 = first_hex(sector)
    return polygon([((q - q0) * COLUMN_SPACING, r - r0 + (q - q0) / 2) for q, r in sector.worlds])


def _by_subsector(sector: Sector) -> dict[int, list[World]]:
    groups: dict[int, list[World]] = defaultdict(list)
    for (q, r), world in sector.worlds.items():
        groups[q // SUBSECTOR_COLUMNS % 4 + (r + q // 2) // SUBSECTOR_ROWS % 4 * 4].append(world)
    return groups


def _landmarks(sector: Sector) -> set[Hex]:
    """The capitals and populous worlds whose names fit beside one another from afar."""
    named = [world for world in sector.worlds.values() if world.name]
    capitals = [world for world in named if world.is_capital]
    placed: dict[Hex, tuple[float, float, float]] = {}
    for world in capitals + [world for world in named if is_populous(world)]:
        x, y = world.hex.centre
        half = text_width(world.name.upper(), True) * _LEAST_NAME / detail.SYMBOLS / 2 + 0.1
        if all(
            abs(y - other_y) > 0.4 or abs(x - other_x) > half + other_half
            for other_x, other_y, other_half in placed.values()
        ):
            placed[world.hex] = x, y, half
    return set(placed)
