"""Which symbols and words stand for a world, and where in its hex they go."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from misjump.atlas.world import World, Zone
from misjump.rules.words import clipped
from misjump.starmap import detail


# These two are IntEnums because marks are hashed by the thousand, and an Enum's hash is slow.
class Shape(IntEnum):
    DISC = auto()
    BELT = auto()
    ASTERISK = auto()
    TWO_ASTERISKS = auto()
    CROSSHAIR = auto()
    RINGED_DISC = auto()
    RING = auto()
    OPEN_RING = auto()
    STAR = auto()
    FOUR_POINTED_STAR = auto()
    TRIANGLE = auto()
    SQUARE = auto()
    DIAMOND = auto()


class Ink(IntEnum):
    TEXT = auto()
    FAINT = auto()
    WET = auto()
    DRY = auto()
    AMBER = auto()
    RED = auto()
    CAPITAL = auto()


class Symbol(NamedTuple):
    """A shape. Its radius and its place from the hex's centre are in parsecs, with y down."""

    shape: Shape
    ink: Ink
    radius: float
    x: float = 0.0
    y: float = 0.0


class Word(NamedTuple):
    text: str
    ink: Ink
    size: float
    x: float
    y: float
    bold: bool = False
    is_backed: bool = False
    """Whether it dims any route or border that runs beneath it."""


Mark = Symbol | Word

NAME_SIZE = 0.18
LONGEST_NAME = 24
"""In letters."""
_LEVELS = (
    detail.PROFILES,
    detail.LONG_ALLEGIANCES,
    detail.ALL_NAMES,
    detail.ALLEGIANCES,
    detail.SYMBOLS,
)
_UNMARKED = ("Im", "Na", "XX", "--", "??")
"""Imperial, non-aligned and unknown allegiances are too common to be worth printing."""
_UPPER, _LOWER = -0.18, 0.18
_BASES = {
    "N": (Shape.STAR, Ink.TEXT, _UPPER),
    "K": (Shape.STAR, Ink.RED, _UPPER),
    "T": (Shape.STAR, Ink.RED, _UPPER),
    "O": (Shape.SQUARE, Ink.RED, _UPPER),
    "D": (Shape.SQUARE, Ink.RED, _UPPER),
    "S": (Shape.TRIANGLE, Ink.TEXT, _LOWER),
    "W": (Shape.TRIANGLE, Ink.RED, _LOWER),
    "M": (Shape.FOUR_POINTED_STAR, Ink.TEXT, _LOWER),
    "C": (Shape.TWO_ASTERISKS, Ink.TEXT, _LOWER),
    "R": (Shape.TWO_ASTERISKS, Ink.TEXT, _LOWER),
    "E": (Shape.TWO_ASTERISKS, Ink.TEXT, _LOWER),
}
_IMPERIAL_BASES = _BASES | {"D": (Shape.SQUARE, Ink.TEXT, _UPPER)}
_ZHODANI_BASES = _BASES | {
    "KM": (Shape.DIAMOND, Ink.TEXT, _UPPER),
    "W": (Shape.DIAMOND, Ink.RED, _UPPER),
}
_STATIONS = dict(zip("ABGDEZHTIKLMNXOPR", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡ", strict=True))
_SITES = {
    "rs": ("Γ", Ink.RED),
    **{f"rs{code.lower()}": (letter, Ink.RED) for code, letter in _STATIONS.items()},
    "re": ("R", Ink.TEXT),
    "pe": ("P", Ink.RED),
    "px": ("X", Ink.TEXT),
    "ex": ("X", Ink.TEXT),
}
_WET = Symbol(Shape.DISC, Ink.WET, 0.1)
_DRY = Symbol(Shape.DISC, Ink.DRY, 0.1)
_BELT = Symbol(Shape.BELT, Ink.DRY, 0.16)
_UNKNOWN = Symbol(Shape.ASTERISK, Ink.DRY, 0.11)
_ANOMALY = Symbol(Shape.CROSSHAIR, Ink.RED, 0.16)
_GAS_GIANT = Symbol(Shape.DISC, Ink.TEXT, 0.05, 0.25, _UPPER)
_RINGED_GAS_GIANT = Symbol(Shape.RINGED_DISC, Ink.TEXT, 0.09, 0.25, _UPPER)


def marking_level(scale: float) -> int:
    """The least scale at which worlds carry the same marks as at this one."""
    return next((level for level in _LEVELS if scale >= level), detail.WORLD_GLYPHS)


def marks_of(world: World, level: int, named: bool) -> Iterator[Mark]:
    """All but the name. With ``named``, a zone's ring leaves room for it."""
    yield _glyph(world)
    if zone := world.zone:
        yield _ring(zone, named)
    if level < detail.SYMBOLS:
        return
    if starport := world.starport:
        yield _starport(starport, level)
    if world.gas_giants:
        yield _RINGED_GAS_GIANT if level >= detail.PROFILES else _GAS_GIANT
    if world.bases:
        yield from _bases(world.bases, world.allegiance[:2], level >= detail.PROFILES)
    if level >= detail.ALLEGIANCES:
        yield from _small_print(world, level)


def name_of(world: World, level: int) -> Word:
    text = clipped(world.name.upper() if is_populous(world) else world.name, LONGEST_NAME)
    ink = Ink.CAPITAL if world.is_capital else Ink.TEXT
    if level >= detail.PROFILES:
        return Word(text, ink, 0.14, 0, 0.38, True, is_backed=True)
    return Word(text, ink, NAME_SIZE, 0, 0.37, True, is_backed=True)


def is_populous(world: World) -> bool:
    return (world.population or 0) >= 9


def _glyph(world: World) -> Symbol:
    if "{" in "".join(world.remarks) and world.is_anomaly:
        return _ANOMALY
    if world.is_wet:
        return _BELT if world.size == 0 else _WET
    if world.is_placeholder:
        return _UNKNOWN
    return _BELT if world.size == 0 else _DRY


@cache
def _ring(zone: Zone, is_open: bool) -> Symbol:
    ink = Ink.RED if zone is Zone.RED else Ink.AMBER
    return Symbol(Shape.OPEN_RING if is_open else Shape.RING, ink, 0.4)


@cache
def _starport(letter: str, level: int) -> Word:
    return Word(letter, Ink.TEXT, 0.19, 0, -0.225 if level >= detail.ALL_NAMES else -0.28, True)


@lru_cache(maxsize=512)
def _bases(bases: str, polity: str, above_uwp: bool) -> tuple[Symbol, ...]:
    """The first two, as a hex has two places for them."""
    table = {"Im": _IMPERIAL_BASES, "Zh": _ZHODANI_BASES}.get(polity, _BASES)
    codes = ["KM", *bases.replace("KM", "")] if polity == "Zh" and "KM" in bases else list(bases)
    symbols: list[Symbol] = []
    for code in codes[:2]:
        shape, ink, y = table.get(code, (Shape.DISC, Ink.TEXT, _LOWER))
        if symbols and (symbols[0].y > 0) == (y > 0):
            y = -y
        if above_uwp:
            y = min(y, 0.1)
        symbols.append(Symbol(shape, ink, 0.035 if shape is Shape.DISC else 0.08, -0.25, y))
    return tuple(symbols)


def _small_print(world: World, level: int) -> Iterator[Word]:
    close = level >= detail.PROFILES
    if level >= detail.ALL_NAMES:
        yield Word(world.hex.number, Ink.FAINT, 0.1 if close else 0.135, 0, -0.405)
    if close and not world.is_placeholder:
        yield Word(world.uwp, Ink.TEXT, 0.105, 0, 0.245, is_backed=True)
    if world.allegiance and not world.allegiance.startswith(_UNMARKED):
        code = world.allegiance[: 4 if level >= detail.LONG_ALLEGIANCES else 2]
        yield Word(code, Ink.FAINT, 0.09 if close else 0.125, 0.26, 0.12 if close else 0.17)
    for remark in world.remarks:
        if site := _SITES.get(remark.lower()):
            yield Word(*site, 0.14, -0.32, -0.03, True)
            break
