"""The key to a map: only the symbols that its worlds carry."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QTransform

from misjump.atlas.allegiances import allegiance_name
from misjump.atlas.atlas import Atlas
from misjump.atlas.profile import code_words
from misjump.atlas.world import World
from misjump.frozen import frozen
from misjump.rules.words import sentence
from misjump.starmap.lettering import elided, map_font, text_width
from misjump.starmap.shapes import shape_paths
from misjump.starmap.style import MapStyle
from misjump.starmap.symbols import Ink, Shape, Symbol, Word, is_populous, marking_level, marks_of

ROW = 17
_SIZE = 11
_RADIUS = 6
_GAP, _SPACE = 5, 18
_MOST_ALLEGIANCES = 12
_MEANINGS = {
    (Shape.DISC, Ink.WET): "Water",
    (Shape.DISC, Ink.DRY): "No water",
    (Shape.BELT, Ink.DRY): "Asteroid belt",
    (Shape.ASTERISK, Ink.DRY): "Not surveyed",
    (Shape.CROSSHAIR, Ink.RED): "Anomaly",
    (Shape.DISC, Ink.TEXT): "Gas giant",
    (Shape.RINGED_DISC, Ink.TEXT): "Gas giant",
    (Shape.RING, Ink.AMBER): "Amber zone",
    (Shape.RING, Ink.RED): "Red zone",
}
_SITES = {"R": "Reserve", "P": "Prison", "X": "Prison or exile camp"}


@frozen
class Key:
    sign: Shape | str
    ink: Ink
    meaning: str
    radius: float = _RADIUS

    @property
    def indent(self) -> float:
        is_word = isinstance(self.sign, str)
        return _GAP + (text_width(str(self.sign), True) * _SIZE if is_word else 2 * _RADIUS)


def legend_of(atlas: Atlas, worlds: Sequence[World], scale: float) -> list[Key]:
    plain: set[tuple[Shape, Ink]] = set()
    bases: dict[tuple[Shape, Ink], set[str]] = {}
    sites: dict[tuple[Ink, str], set[str]] = {}
    allegiances: Counter[Key] = Counter()
    for world in worlds:
        marks = list(marks_of(world, marking_level(scale), named=False))
        symbols = [mark for mark in marks if isinstance(mark, Symbol)]
        # Bases and sites are drawn left of a world, and its allegiance right.
        plain.update((mark.shape, mark.ink) for mark in symbols if mark.x >= 0)
        for mark, name in _bases(world, [mark for mark in symbols if mark.x < 0]):
            bases.setdefault((mark.shape, mark.ink), set()).add(name)
        for word in (mark for mark in marks if isinstance(mark, Word)):
            if word.x < 0:
                site = word.ink, _SITES.get(word.text, "Research station")
                sites.setdefault(site, set()).add(word.text)
            elif word.x > 0:
                name = allegiance_name(atlas.sector_at(world.hex), world.allegiance)
                if name != world.allegiance:
                    allegiances[Key(word.text, word.ink, name)] += 1
    keys = [_shape_key(*sign, words) for sign, words in _MEANINGS.items() if sign in plain]
    if any(world.starport for world in worlds):
        keys.append(Key("A–E", Ink.TEXT, "Starport, best to worst; X none"))
    keys += [_shape_key(*sign, " / ".join(sorted(bases[sign]))) for sign in sorted(bases)]
    keys += [Key(" ".join(sorted(sites[site])), *site) for site in sorted(sites)]
    if any(world.name and is_populous(world) for world in worlds):
        keys.append(Key("NAME", Ink.TEXT, "A billion people or more"))
    if any(world.name and world.is_capital for world in worlds):
        keys.append(Key("Name", Ink.CAPITAL, "Capital"))
    return keys + [key for key, _ in allegiances.most_common(_MOST_ALLEGIANCES)]


def _shape_key(shape: Shape, ink: Ink, meaning: str) -> Key:
    return Key(shape, ink, meaning, 3 if (shape, ink) == (Shape.DISC, Ink.TEXT) else _RADIUS)


def _bases(world: World, marks: Sequence[Symbol]) -> Iterator[tuple[Symbol, str]]:
    names, codes = code_words("bases"), world.bases
    if marks and marks[0].shape is Shape.DIAMOND and "KM" in codes:
        yield marks[0], "Naval and military base"
        marks, codes = marks[1:], codes.replace("KM", "")
    for mark, code in zip(marks, codes, strict=False):
        yield mark, sentence(names.get(code, "other base"))


def placed_keys(keys: Sequence[Key], width: float) -> list[tuple[Key, float, int]]:
    """Each with its left edge and its row, set like words in a paragraph."""
    placed, x, row = [], 0.0, 0
    for key in keys:
        span = key.indent + text_width(key.meaning) * _SIZE
        if x and x + span > width:
            x, row = 0.0, row + 1
        placed.append((key, x, row))
        x += span + _SPACE
    return placed


def paint_legend(painter: QPainter, keys: Sequence[Key], width: float, style: MapStyle) -> None:
    for key, x, row in placed_keys(keys, width):
        baseline, colour = row * ROW + 12, _colour(key.ink, style)
        if isinstance(key.sign, str):
            painter.setFont(map_font(_SIZE, True))
            painter.setPen(colour)
            painter.drawText(QPointF(x, baseline), key.sign)
        else:
            place = QTransform().translate(x + _RADIUS, baseline - 4).scale(key.radius, key.radius)
            painter.fillPath(place.map(shape_paths()[key.sign]), colour)
        painter.setFont(map_font(_SIZE))
        painter.setPen(style.colours.text)
        meaning = elided(key.meaning, _SIZE, False, width - key.indent + 1)
        painter.drawText(QPointF(x + key.indent, baseline), meaning)


def _colour(ink: Ink, style: MapStyle) -> QColor:
    colours = style.colours
    inks = {Ink.FAINT: colours.faint_text, Ink.WET: colours.wet, Ink.DRY: colours.dry}
    inks |= {Ink.AMBER: colours.amber, Ink.RED: colours.red, Ink.CAPITAL: colours.capital}
    return inks.get(ink, colours.text)
