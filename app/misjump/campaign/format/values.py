"""The small values that several sections hold: places, dates, names, counts and paths."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol, TypeVar

from misjump.errors import BadInputError
from misjump.files.node import Node
from misjump.rules.calendar import Date
from misjump.rules.hexes import Hex, SectorXY, is_in_sector

MOST_COUNT = 10**9
_ADDRESS = re.compile(r"(?:([+-]?\d{1,6})\s*,\s*([+-]?\d{1,6})\s+)?(\d+)")


class _Named(Protocol):
    @property
    def name(self) -> str: ...


_N = TypeVar("_N", bound=_Named)


def write_place(hex_: Hex) -> dict[str, object]:
    return {"sector": hex_.sector, "hex": hex_.number}


def read_place(node: Node) -> Hex:
    """From a mapping's ``sector`` and ``hex``."""
    sector = read_sector(node["sector"])
    return node["hex"].parsed(lambda number: _hex(sector, number))


def read_sector(node: Node) -> SectorXY:
    if not isinstance(node.value, list) or len(node.value) != 2:
        raise node.error("expected the sector's x and y, such as [-4, -1]")
    x, y = (part.integer(-999_999, 999_999) for part in node)
    return x, y


def write_address(hex_: Hex) -> str:
    """A place in one short line, for sections that hold thousands."""
    return "{},{} {}".format(*hex_.sector, hex_.number)


def read_address(node: Node, near: Hex | None = None) -> Hex:
    """``-4,-1 1910``, or a bare hex in the sector of ``near``."""
    match = _ADDRESS.fullmatch(node.text().strip())
    sector = (int(match[1]), int(match[2])) if match and match[1] else near and near.sector
    if not match or sector is None:
        raise node.error(f"expected a sector and hex such as '-4,-1 1910', not '{node.text()}'")
    return node.parsed(lambda _: _hex(sector, match[3]))


def read_date(node: Node) -> Date:
    return node.parsed(Date.parse)


def read_count(node: Node) -> int:
    return node.integer(0, MOST_COUNT)


def read_tons(node: Node) -> float:
    return node.number(0, MOST_COUNT)


def read_name(node: Node) -> str:
    if not node.text().strip():
        raise node.error("must not be empty")
    return node.text()


def read_named(node: Node | None, read: Callable[[Node], _N]) -> tuple[_N, ...]:
    """A list whose items must differ in name, since other sections refer to them by it."""
    found: dict[str, _N] = {}
    for item in node or ():
        value = read(item)
        if found.setdefault(value.name.casefold(), value) is not value:
            raise item.error(f"the name '{value.name}' is used twice")
    return tuple(found.values())


def read_reference(node: Node, named: Iterable[_Named]) -> str:
    return match_name(node, node.text(), named)


def match_name(node: Node, typed: str, named: Iterable[_Named]) -> str:
    names = [each.name for each in named]
    for name in names:
        if name.strip().casefold() == typed.strip().casefold():
            return name
    raise node.error(f"'{typed}' is not one of: {', '.join(names) or 'nothing is listed'}")


def write_path(path: Path, folder: Path) -> str:
    """Relative to the campaign, so that the two can move to another computer together."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # Another drive, on Windows.
        return path.absolute().as_posix()


def read_path(node: Node, folder: Path) -> Path:
    if "\0" in node.text():
        raise node.error("is not a path")
    return Path(os.path.normpath(folder / read_name(node).replace("\\", "/")))


def _hex(sector: SectorXY, number: str) -> Hex:
    # A spreadsheet or another YAML tool may have dropped the leading zero.
    digits = number.strip().zfill(4)
    if re.fullmatch(r"[0-9]{4}", digits):
        column, row = int(digits[:2]), int(digits[2:])
        if is_in_sector(column, row):
            return Hex.at(sector, column, row)
    raise BadInputError(f"'{number}' is not a hex: they run from 0101 to 3240")
