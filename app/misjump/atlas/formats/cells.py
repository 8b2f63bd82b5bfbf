"""Turns the cells of one row into a world, whichever format they were cut from."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import repeat
from typing import TypeVar

from misjump.atlas.formats.report import Report, quoted
from misjump.atlas.world import EHEX, World
from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, Hex, SectorXY, is_in_sector

_Value = TypeVar("_Value")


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

UWP = r"[A-HXY?][0-9A-Z?]{6}[-–—−](?:[012][0-9](?![0-9])|[0-9A-Z?-])"
"""Some generators write the tech level in decimal."""
WORD = re.compile(r"(?:[^\s,;(\[{]|\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|[(\[{])+")
"""One remark. Brackets may hold spaces."""
ZONE_WORDS = {"AMBER": "A", "RED": "R", "GREEN": "G"}
LEGACY_BASES = {
    **dict.fromkeys("A2", "NS"),
    **dict.fromkeys("FZ", "KM"),
    **dict.fromkeys("GJLP", "K"),
    **{"B": "NW", "H": "CK", "Q": "M", "U": "RT", "X": "W", "Y": "D"},
}

YES = frozenset({"true", "yes", "y", "g", "gg", "x", "✓"})

_NO = frozenset({"false", "no", "n", "none", "-", "–", "—"})
_BASE_WORDS = {"NAVAL": "N", "NAVY": "N", "SCOUT": "S", "DEPOT": "D", "MILITARY": "M"}
_BASE_WORDS |= {"PIRATE": "C", "CORSAIR": "C", "WAY": "W", "BASE": "", "STATION": ""}
_NOTHING = frozenset({"", "-", "--", "–", "—", "?", "N/A", "#N/A", "NONE", "NULL"})
_CLEAN_UWP = re.compile(r"[A-HXY?][0-9A-Z?]{6}-[0-9A-Z?]").fullmatch
_TYPED_UWP = re.compile(r"([A-HXY?][0-9A-Z?]{6})[-–—−]?([0-9A-Z?-]|[012][0-9])").fullmatch
# A spreadsheet takes 0412 for a number, or guards it as '0412 or ="0412".
_SPREADSHEET_NUMBER = re.compile(r"""['="]*([0-9]{1,4})(?:[.,]0{1,2})?"?""").fullmatch
_HAS_LETTERS = re.compile(r"[^\W_]").search
_CLEAN_UWPS = re.compile(r"(?:[A-HXY?][0-9A-Z?]{6}-[0-9A-Z?]\n)*+").fullmatch
_MOST_REMEMBERED = 2**15


class _Memo(dict[str, _Value]):
    """Most cells repeat from row to row. A look-up here costs a third of one in an lru_cache."""

    def __init__(self, read: Callable[[str], _Value]) -> None:
        self._read = read

    def __missing__(self, cell: str) -> _Value:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[cell] = self._read(cell)
        return value


def _remembered(read: Callable[[str], _Value]) -> Callable[[str], _Value]:
    return _Memo(read).__getitem__


class BadRowError(Exception):
    """The row makes no world."""


class _BadCellError(Exception):
    def __init__(self, reason: str, instead: str = "") -> None:
        super().__init__(reason)
        self.instead = instead


def clean_worlds(sector: SectorXY, columns: Sequence[Sequence[str]]) -> dict[Hex, World] | None:
    """The quick way, from a column for each field. None if anything calls for a warning."""
    numbers, names, uwps, *others = columns
    q, r = Hex.at(sector, 1, 1)
    # Listed, so that a sector's hexes share these numbers rather than each hold its own.
    qs = list(range(q, q + SECTOR_COLUMNS))
    rs = [*range(r, r + SECTOR_ROWS), *range(r - SECTOR_COLUMNS // 2, r)]
    new = tuple.__new__  # Calling the constructors would double the time that a row takes.
    try:
        hexes = [new(Hex, (qs[dq], rs[dr])) for dq, dr in map(_from_corner, numbers)]
        rows = zip(
            hexes,
            [name if name.isalnum() else _name(name) for name in names],
            uwps if _CLEAN_UWPS("\n".join(uwps) + "\n") else map(_uwp, uwps),
            *map(map, _READERS[2:], others),
            strict=True,
        )
        worlds = dict(zip(hexes, map(new, repeat(World), rows), strict=True))
    except (BadRowError, _BadCellError):
        return None
    return worlds if len(worlds) == len(hexes) else None


def make_world(sector: SectorXY, row: Row, report: Report) -> World:
    """Only the hex and the UWP must be readable; another bad cell costs a warning."""
    line, (number, *cells) = row
    values: list[object] = [Hex.at(sector, 1, 1).plus(_from_corner(number))]
    for read, cell in zip(_READERS, cells, strict=True):
        try:
            values.append(read(cell))
        except _BadCellError as error:
            report.warn(line, str(error))
            values.append(read(error.instead))
    return World._make(values)


def pbg_of_giants(said: str) -> str:
    """From a cell that only counts gas giants, or says whether there is one."""
    said = said.strip().lower()
    count = said if re.fullmatch("[0-9]", said) else "1" if said in YES else "?"
    return "??0" if said in _NO else f"??{count}"


def _name(cell: str) -> str:
    return cell.strip() if _HAS_LETTERS(cell) else ""


@_remembered
def _from_corner(cell: str) -> Hex:
    """The vector from a sector's 0101 to this hex."""
    number = _SPREADSHEET_NUMBER(cell.strip())
    if not number:
        raise BadRowError(f"{quoted(cell)} is not a hex such as 0412")
    column, row = divmod(int(number[1]), 100)
    if not is_in_sector(column, row):
        raise BadRowError(f"hex {cell.strip()} is outside the sector (0101 to 3240)")
    return Hex.at((0, 0), column, row)


def _uwp(cell: str) -> str:
    if _CLEAN_UWP(cell):
        return cell
    parts = _TYPED_UWP("".join(cell.upper().split()))
    # Without its dash, a ninth character could as well be a slip as a two-digit tech level.
    if not parts or (len(parts[2]) == 2 and len(parts[0]) != 10):
        raise BadRowError(f"{quoted(cell)} is not a UWP such as B565677-9")
    profile, tech = parts.groups()
    if tech == "-":
        reason = f"UWP {quoted(cell)} has no tech level; read as unknown"
        raise _BadCellError(reason, f"{profile}-?")
    return f"{profile}-{EHEX[int(tech)] if len(tech) == 2 else tech}"


@_remembered
def _bases(cell: str) -> str:
    words = WORD.findall(_plain(cell))
    letters = "".join(_BASE_WORDS.get(word.upper(), word) for word in words)
    if len(letters) > 1 and not re.fullmatch(r"[A-Z0-9*]{2,8}|[a-z]{2,3}", letters):
        raise _BadCellError(f"{quoted(cell)} is not a list of bases; left out")
    return letters.upper() if len(letters) > 1 else letters


@_remembered
def _remarks(cell: str) -> tuple[str, ...]:
    return tuple(WORD.findall(_plain(cell)))


@_remembered
def _zone(cell: str) -> str:
    code = _plain(cell).upper()
    code = ZONE_WORDS.get(code, code)
    if code not in {"", "G", "A", "R", "B", "F", "U"}:
        raise _BadCellError(f"{quoted(cell)} is not a travel zone; left out")
    return code


@_remembered
def _pbg(cell: str) -> str:
    digits = _plain(cell).upper().strip("-") or "???"
    if number := _SPREADSHEET_NUMBER(digits):
        digits = number[1].zfill(3)
    if not re.fullmatch(r"[0-9A-Z?]{3}", digits):
        raise _BadCellError(f"{quoted(cell)} is not a PBG such as 412; read as unknown")
    return digits


@_remembered
def _allegiance(cell: str) -> str:
    code = _plain(cell)
    return code if code.strip("-?") and code != "XXXX" else ""


def _plain(cell: str) -> str:
    text = " ".join(cell.split())
    return "" if text.upper() in _NOTHING else text


@_remembered
def _extension(cell: str) -> str:
    inside = "".join(cell.split()).strip("{}()[]｛｝（）［］").removeprefix("+")
    return inside if inside.strip("-") else ""


@_remembered
def _integer(cell: str) -> int | None:
    text = unicodedata.normalize("NFKC", _plain(cell)).replace("−", "-")
    if not text.strip("-?"):
        return None
    if len(text) == 1 and text in EHEX:
        return EHEX.index(text)
    try:
        # Spreadsheets group thousands, and write a negative as (10) or 10- too.
        size = float(re.sub(r"[,.' ](?=[0-9]{3}\b)", "", text.strip("()-")).replace(",", "."))
        return round(-size if text[0] in "-(" or text[-1] == "-" else size)
    except (ValueError, OverflowError) as error:
        raise _BadCellError(f"{quoted(cell)} is not a number; read as unknown") from error


_READERS: tuple[Callable[[str], object], ...] = (
    *(_name, _uwp, _bases, _remarks, _zone, _pbg, _allegiance, _remembered(_plain)),
    *(_extension, _extension, _extension, _remembered(_plain), _integer, _integer),
)
"""For each field after the hex."""
