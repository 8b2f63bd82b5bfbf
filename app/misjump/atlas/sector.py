"""A sector: its worlds, and the names, borders and routes drawn around them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from misjump.atlas.world import World
from misjump.frozen import frozen
from misjump.rules.hexes import Hex, SectorXY


# This and Route are made and hashed by the thousand, which a dataclass does slowly.
class Stroke(NamedTuple):
    """How a line is drawn, as far as the data says. None leaves it to a stylesheet."""

    colour: str | None = None
    """``#RRGGBB`` or an HTML colour name."""
    style: str | None = None
    """``solid``, ``dashed``, ``dotted`` or ``none``."""
    width: float | None = None
    """A multiple of the usual width."""


_UNSAID = Stroke()


@frozen(slots=True)
class Border:
    """A polity's outline, or a region, which is only filled."""

    path: tuple[Hex, ...]
    """The hexes just inside the edge, clockwise. They may stray a hex outside the sector."""
    allegiance: str = ""
    stroke: Stroke = _UNSAID
    is_region: bool = False
    label: str = ""
    """Replaces the allegiance's name on the map."""
    show_label: bool = True
    wrap_label: bool = False
    label_hex: Hex | None = None
    label_offset: tuple[float, float] = (0.0, 0.0)


class Route(NamedTuple):
    start: Hex
    end: Hex
    allegiance: str = ""
    kind: str = ""
    stroke: Stroke = _UNSAID


@frozen(slots=True)
class Label:
    hex: Hex
    text: str
    colour: str | None = None
    size: str | None = None
    """``small`` or ``large``."""
    wrap: bool = False
    offset: tuple[float, float] = (0.0, 0.0)


@frozen(slots=True)
class Allegiance:
    name: str
    parent: str = ""
    """The code of the polity that this one is part of."""


# Compared by identity, so that a painter can cache its work for as long as the sector lives.
@dataclass(frozen=True, eq=False)
class Sector:
    position: SectorXY
    name: str
    worlds: Mapping[Hex, World] = field(default_factory=dict)
    has_data: bool = True
    """False when only the name and perhaps borders are known: its hexes are uncharted."""
    abbreviation: str = ""
    other_names: tuple[str, ...] = ()
    map_label: str = ""
    """Replaces the name on the map."""
    prominent: bool = False
    """Its name stays on the map when far out."""
    tags: frozenset[str] = frozenset()
    credits: str = ""
    """Authors and sources, as plain text."""
    subsector_names: Mapping[str, str] = field(default_factory=dict)
    """By letter, A to P; unnamed subsectors are left out."""
    allegiances: Mapping[str, Allegiance] = field(default_factory=dict)
    borders: tuple[Border, ...] = ()
    routes: tuple[Route, ...] = ()
    labels: tuple[Label, ...] = ()
    stylesheet: Mapping[tuple[str, str], Stroke] = field(default_factory=dict)
    """By element and code, such as ``("route", "Trade")``; a bare rule has the code ``""``."""
