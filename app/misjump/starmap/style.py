"""A map's colours and default lines, read from ``resources/styles``."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from PySide6.QtGui import QColor, qGray

from misjump.atlas.sector import Sector, Stroke
from misjump.files.bundled import bundled
from misjump.files.node import Node
from misjump.files.yamlfile import read_yaml
from misjump.frozen import frozen

_SILENT = Stroke()
_LEAST_CONTRAST = 0.25
"""The distance in the unit colour cube at which a line shows on the ground."""
_BRIGHTEST_ON_PAPER = 135


@frozen(slots=True)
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
    fuel: QColor
    ship: QColor
    inset_edge: QColor
    orbit: QColor
    gas_giant: QColor
    small_giant: QColor


@frozen(slots=True)
class Tints:
    """From 0 to 1."""

    border: float
    region: float
    jump_range: float
    ring: float
    lines: float
    dimming: float
    close_watermark: float


@dataclass(frozen=True, slots=True, eq=False)
class MapStyle:
    colours: Colours
    tints: Tints
    strokes: Mapping[str, Mapping[str, Stroke]]
    """For ``border`` and ``route``, by a pattern of codes. The first that matches wins."""
    stars: Mapping[str, QColor]
    landings: tuple[QColor, ...]

    def stroke_for(self, sector: Sector, element: str, code: str, own: Stroke) -> Stroke:
        """Each property from the first to give it: the line itself, the sector's rule for its
        code, this style's rule for its code, and the sector's rule for all such lines."""
        defaults, sheet = self.strokes[element], sector.stylesheet
        by_code, for_all = sheet.get((element, code), _SILENT), sheet.get((element, ""), _SILENT)
        default = defaults.get(_first_match(code, tuple(defaults)), _SILENT)
        return Stroke(
            own.colour or by_code.colour or default.colour or for_all.colour or None,
            own.style or by_code.style or default.style or for_all.style or None,
            own.width or by_code.width or default.width or for_all.width or None,
        )

    def legible(self, name: str | None, otherwise: QColor) -> QColor:
        """The named colour, unless it is unknown or would be lost against the ground.

        Sectors choose their colours for a black map, so on a pale one they are darkened.
        """
        colour, ground = QColor.fromString(name or ""), self.colours.ground
        if not colour.isValid() or math.dist(_rgb(colour), _rgb(ground)) < _LEAST_CONTRAST:
            return otherwise
        brightness = qGray(colour.rgb())
        if ground.lightness() > 127 and brightness > _BRIGHTEST_ON_PAPER:
            return colour.darker(100 * brightness // _BRIGHTEST_ON_PAPER)
        return colour


@cache
def load_style(name: str = "screen") -> MapStyle:
    root = read_yaml(bundled("resources", "styles", f"{name}.yaml"))
    root.only("colours", "stars", "landings", "tints", "borders", "routes")
    colour_names, tint_names = ([field.name for field in fields(kind)] for kind in (Colours, Tints))
    colours, tints = root["colours"].only(*colour_names), root["tints"].only(*tint_names)
    return MapStyle(
        Colours(*(_colour(colours[key]) for key in colour_names)),
        Tints(*(tints[key].number(0, 100) / 100 for key in tint_names)),
        {"border": _strokes(root["borders"]), "route": _strokes(root["routes"])},
        {letter: _colour(node) for letter, node in root["stars"].mapping().items()},
        tuple(map(_colour, root["landings"])),
    )


@lru_cache(maxsize=1024)
def _first_match(code: str, patterns: tuple[str, ...]) -> str:
    return next((pattern for pattern in patterns if fnmatchcase(code, pattern)), "")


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
