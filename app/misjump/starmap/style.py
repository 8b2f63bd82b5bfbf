"""A map's colours and default lines, read from ``resources/styles``."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from fnmatch import fnmatchcase

from PySide6.QtGui import QColor

from misjump.atlas.sector import Sector, Stroke
from misjump.files.bundled import bundled
from misjump.files.node import Node
from misjump.files.yamlfile import read_yaml

_LEAST_CONTRAST = 0.25
"""The distance in the unit colour cube at which a line shows on the ground."""


@dataclass(frozen=True, slots=True)
class Colours:
    """Each is described in the style files."""

    ground: QColor
    uncharted: QColor
    hex_grid: QColor
    subsector_grid: QColor
    sector_grid: QColor
    watermark: QColor
    far_name: QColor
    text: QColor
    faint_text: QColor
    label: QColor
    wet: QColor
    dry: QColor
    amber: QColor
    red: QColor
    capital: QColor
    line: QColor
    plate: QColor
    selection: QColor
    match: QColor
    jump_range: QColor
    origin: QColor
    intended: QColor
    actual: QColor


@dataclass(frozen=True, slots=True)
class Tints:
    """From 0 to 1."""

    border: float
    region: float
    jump_range: float


@dataclass(frozen=True, slots=True)
class MapStyle:
    colours: Colours
    tints: Tints
    strokes: Mapping[str, Mapping[str, Stroke]]
    """For ``border`` and ``route``, by a pattern of codes. The first that matches wins."""

    def stroke_for(self, sector: Sector, element: str, code: str, own: Stroke) -> Stroke:
        """Each property from the first to give it: the line itself, the sector's rule for its
        code, this style's rule for its code, and the sector's rule for all such lines."""
        defaults = self.strokes[element]
        rules = (
            own,
            sector.stylesheet.get((element, code), Stroke()),
            next((defaults[each] for each in defaults if fnmatchcase(code, each)), Stroke()),
            sector.stylesheet.get((element, ""), Stroke()),
        )
        return Stroke(
            next((rule.colour for rule in rules if rule.colour), None),
            next((rule.style for rule in rules if rule.style), None),
            next((rule.width for rule in rules if rule.width), None),
        )

    def legible(self, name: str | None, otherwise: QColor) -> QColor:
        """The named colour, unless it is unknown or would be lost against the ground."""
        colour = QColor.fromString(name or "")
        contrast = math.dist(_rgb(colour), _rgb(self.colours.ground))
        return colour if colour.isValid() and contrast >= _LEAST_CONTRAST else otherwise


def load_style(name: str = "screen") -> MapStyle:
    root = read_yaml(bundled("resources", "styles", f"{name}.yaml"))
    root.only("colours", "tints", "borders", "routes")
    colour_names, tint_names = ([field.name for field in fields(kind)] for kind in (Colours, Tints))
    colours, tints = root["colours"].only(*colour_names), root["tints"].only(*tint_names)
    return MapStyle(
        Colours(*(_colour(colours[key]) for key in colour_names)),
        Tints(*(tints[key].number(0, 100) / 100 for key in tint_names)),
        {"border": _strokes(root["borders"]), "route": _strokes(root["routes"])},
    )


def _rgb(colour: QColor) -> tuple[float, float, float]:
    return colour.redF(), colour.greenF(), colour.blueF()


def _colour(node: Node) -> QColor:
    colour = QColor.fromString(node.text())
    if not colour.isValid():
        raise node.error('expected a colour such as "#33aa88", in quotes, or a name such as teal')
    return colour


def _strokes(rules: Node) -> dict[str, Stroke]:
    strokes: dict[str, Stroke] = {}
    for rule in rules:
        rule.only("codes", "colour", "style")
        style = rule.get("style")
        stroke = Stroke(
            _colour(rule["colour"]).name(),
            None if style is None else style.one_of(("solid", "dashed", "dotted", "none")),
        )
        for code in rule["codes"]:
            strokes.setdefault(code.text(), stroke)
    return strokes
