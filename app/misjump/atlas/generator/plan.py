"""The outline of a setting: what is decided before any dice are thrown."""

from collections.abc import Mapping

from misjump.atlas.generator.starfield import Feature
from misjump.atlas.generator.systems import Society
from misjump.atlas.generator.tongues import Tongue
from misjump.atlas.sector import Label
from misjump.atlas.world import World
from misjump.frozen import frozen
from misjump.rules.hexes import Hex, SectorXY


@frozen
class Polity:
    name: str
    society: Society
    tongue: Tongue
    colour: str
    route_colour: str
    seats: Mapping[Hex, int]
    """Where it spreads from, and how far: 1 for each hex with a star, 2 for each without."""


@frozen
class SettingPlan:
    seed: int
    sector_names: Mapping[SectorXY, str]
    subsector_names: Mapping[tuple[SectorXY, str], str]
    """Those not given here are invented."""
    features: tuple[Feature, ...]
    labels: tuple[Label, ...]
    polities: tuple[Polity, ...]
    landmarks: tuple[World, ...]
    """Worlds fixed in advance, less whatever ``complete_world`` adds and their allegiance."""
    stars: frozenset[Hex]
    """Further hexes that must hold a system."""
    voids: frozenset[Hex]
    """Hexes that must not, unless they are listed above."""
    neutral: frozenset[Hex]
    """Hexes through which no polity spreads."""
    trade_routes: tuple[tuple[Hex, ...], ...]
    """The ports at which each route between polities must call."""
