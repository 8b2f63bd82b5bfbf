"""Turns the cells of one row into a world, whichever format they were cut from."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache

from misjump.atlas.formats.report import quoted
from misjump.atlas.world import EHEX, World
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, Hex, SectorXY


class Field(IntEnum):
    """Where each cell stands in a row."""

    HEX = 0
    NAME = 1
    UWP = 2
    BASES = 3
    REMARKS = 4
    ZONE = 5
    PBG = 6
    ALLEGIANCE = 7
    STARS = 8
    IMPORTANCE = 9
    ECONOMY = 10
    CULTURE = 11
    NOBILITY = 12
    WORLD_COUNT = 13
    RESOURCE_UNITS = 14


Line = tuple[int, str]
"""A line number and its text."""
Row = tuple[int, Sequence[str]]
"""A line number, and a cell as written for every field."""

UWP = r"[A-HXY?][0-9A-Z?]{6}[-–—−][0-9A-Z?-]"
WORD = re.compile(r"(?:[^\s,;(\[{]|\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|[(\[{])+")
"""One remark. Brackets may hold spaces."""
ZONE_WORDS = {"AMBER": "A", "RED": "R", "GREEN": "G"}
LEGACY_BASES = {
    **dict.fromkeys("A2", "NS"),
    **dict.fromkeys("FZ", "KM"),
    **dict.fromkeys("GJLP", "K"),
    **{"B": "NW", "H": "CK", "Q": "M", "U": "RT", "X": "W", "Y": "D"},
}

_BASE_WORDS = {"NAVAL": "N", "NAVY": "N", "SCOUT": "S", "DEPOT": "D", "MILITARY": "M"}
_NOTHING = frozenset({"", "-", "--", "–", "—", "?", "N/A", "#N/A", "NONE", "NULL"})
_CLEAN_UWP = re.compile(r"[A-HXY?][0-9A-Z?]{6}-[0-9A-Z?]").fullmatch
_TYPED_UWP = re.compile(r"([A-HXY?][0-9A-Z?]{6})[-–—−]?([0-9A-Z?-]|[12][0-9])").fullmatch
# A spreadsheet takes 0412 for a number, or guards it as '0412 or ="0412".
_SPREADSHEET_NUMBER = re.compile(r"""['="]*([0-9]{1,4})(?:[.,]0{1,2})?"?""").fullmatch
_HAS_LETTERS = re.compile(r"[^\W_]").search

# Most cells repeat from row to row. Remembering them saves the work, and shares the result.
_remembered = lru_cache(maxsize=8192)


class BadRowError(Exception):
    """The row makes no world."""


class _BadCellError(Exception):
    def __init__(self, field: Field, reason: str, instead: str = "") -> None:
        super().__init__(reason)
        self.field = field
        self.instead = instead


def make_world(sector: SectorXY, row: Row, warn: Callable[[int, str], None]) -> World:
    """Only the hex and the UWP must be readable; another bad cell costs a warning."""
    line, cells = row
    while True:
        try:
            return _world(sector, cells)
        except _BadCellError as error:
            warn(line, str(error))
            cells = [*cells[: error.field], error.instead, *cells[error.field + 1 :]]


def _world(sector: SectorXY, cells: Sequence[str]) -> World:
    hex_, name, uwp, bases, remarks, zone, pbg, allegiance, stars, ix, ex, cx, nobles, w, ru = cells
    return World(
        Hex.at(sector, *_column_and_row(hex_)),
        name.strip() if _HAS_LETTERS(name) else "",
        uwp if _CLEAN_UWP(uwp) else _typed_uwp(uwp),
        _bases(bases),
        _remarks(remarks),
        _zone(zone),
        _pbg(pbg),
        _allegiance(allegiance),
        _text(stars),
        _extension(ix),
        _extension(ex),
        _extension(cx),
        _text(nobles),
        _integer(w),
        _integer(ru),
    )


@_remembered
def _column_and_row(cell: str) -> tuple[int, int]:
    number = _SPREADSHEET_NUMBER(cell.strip())
    if not number:
        raise BadRowError(f"{quoted(cell)} is not a hex such as 0412")
    column, row = divmod(int(number[1]), 100)
    if not (1 <= column <= SECTOR_COLUMNS and 1 <= row <= SECTOR_ROWS):
        raise BadRowError(f"hex {cell.strip()} is outside the sector (0101 to 3240)")
    return column, row


def _typed_uwp(cell: str) -> str:
    parts = _TYPED_UWP("".join(cell.upper().split()))
    # Without its dash, a ninth character could as well be a slip as a two-digit tech level.
    if not parts or (len(parts[2]) == 2 and len(parts[0]) != 10):
        raise BadRowError(f"{quoted(cell)} is not a UWP such as B565677-9")
    profile, tech = parts.groups()
    if tech == "-":
        reason = f"UWP {quoted(cell)} has no tech level; read as unknown"
        raise _BadCellError(Field.UWP, reason, f"{profile}-?")
    return f"{profile}-{EHEX[int(tech)] if len(tech) == 2 else tech}"


@_remembered
def _bases(cell: str) -> str:
    words = WORD.findall(_text(cell))
    letters = "".join(_BASE_WORDS.get(word.upper(), word) for word in words)
    if len(letters) > 1 and not re.fullmatch(r"[A-Z0-9*]{2,8}|[a-z]{2,3}", letters):
        raise _BadCellError(Field.BASES, f"{quoted(cell)} is not a list of bases; left out")
    return letters.upper() if len(letters) > 1 else letters


@_remembered
def _remarks(cell: str) -> tuple[str, ...]:
    return tuple(WORD.findall(_text(cell)))


@_remembered
def _zone(cell: str) -> str:
    code = _text(cell).upper()
    code = ZONE_WORDS.get(code, code)
    if code not in {"", "G", "A", "R", "B", "F", "U"}:
        raise _BadCellError(Field.ZONE, f"{quoted(cell)} is not a travel zone; left out")
    return code


@_remembered
def _pbg(cell: str) -> str:
    digits = _text(cell).upper().strip("-") or "???"
    if number := _SPREADSHEET_NUMBER(digits):
        digits = number[1].zfill(3)
    if not re.fullmatch(r"[0-9A-Z?]{3}", digits):
        raise _BadCellError(Field.PBG, f"{quoted(cell)} is not a PBG such as 412; read as unknown")
    return digits


@_remembered
def _allegiance(cell: str) -> str:
    code = _text(cell)
    return code if code.strip("-?") and code != "XXXX" else ""


@_remembered
def _text(cell: str) -> str:
    text = " ".join(cell.split())
    return "" if text.upper() in _NOTHING else text


@_remembered
def _extension(cell: str) -> str:
    inside = "".join(cell.split()).strip("{}()[]").removeprefix("+")
    return inside if inside.strip("-") else ""


@_remembered
def _integer(cell: str) -> int | None:
    digits = re.sub(r"[\s,']|[.,]00?$|\.(?=\d{3})", "", cell.strip()).replace("−", "-")
    return int(digits) if re.fullmatch(r"[-+]?[0-9]{1,9}", digits) else None
