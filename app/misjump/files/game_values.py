"""How dice, dates and hexes are written, in any of the program's files."""

import re
from functools import lru_cache

from misjump.errors import BadInputError
from misjump.files.codecs import simple
from misjump.files.converter import Forms
from misjump.files.node import Node
from misjump.rules.calendar import Date
from misjump.rules.dice import Amount, Dice
from misjump.rules.hexes import Hex, SectorXY, is_in_sector

_ADDRESS = re.compile(r"(?:([+-]?\d{1,6})\s*,\s*([+-]?\d{1,6})\s+)?(\d+)")
_WITH_EDGE = re.compile(r"(.*) keeping the (highest|lowest) \d+")


def write_place(hex_: Hex) -> dict[str, object]:
    return {"sector": hex_.sector, "hex": hex_.number}


def read_place(node: Node) -> Hex:
    """From a mapping's ``sector`` and ``hex``."""
    return _hex(node["hex"], read_sector(node["sector"]), node["hex"].text())


def read_sector(node: Node) -> SectorXY:
    if not isinstance(node.value, list) or len(node.value) != 2:
        raise node.error("expected the sector's x and y, such as [-4, -1]")
    x, y = (part.integer(-999_999, 999_999) for part in node)
    return x, y


def _write_address(hex_: Hex) -> str:
    """A place in one short line, for sections that hold thousands."""
    return "{},{} {}".format(*hex_.sector, hex_.number)


def _read_address(node: Node) -> Hex:
    """``-4,-1 1910``, or a bare hex in the sector of the ``from`` beside it."""
    match = _ADDRESS.fullmatch(node.text().strip())
    if match and match[1]:
        return _hex(node, (int(match[1]), int(match[2])), match[3])
    beside = node.parent.value if node.parent else ""
    start = beside.get("from") if isinstance(beside, dict) else None
    if not match or start is None or start is node:
        raise node.error(f"expected a sector and hex such as '-4,-1 1910', not '{node.text()}'")
    return _hex(node, _read_address(start).sector, match[3])


def _hex(node: Node, sector: SectorXY, number: str) -> Hex:
    if (hex_ := _hex_numbered(sector, number)) is None:
        raise node.error(f"'{number}' is not a hex: they run from 0101 to 3240")
    return hex_


@lru_cache(maxsize=4096)
def _hex_numbered(sector: SectorXY, number: str) -> Hex | None:
    # A spreadsheet or another YAML tool may have dropped the leading zero.
    digits = number.strip().zfill(4)
    if len(digits) == 4 and digits.isascii() and digits.isdecimal():
        column, row = int(digits[:2]), int(digits[2:])
        if is_in_sector(column, row):
            return Hex.at(sector, column, row)
    return None


def _parse_thrown(text: str) -> Dice:
    """As ``str`` gives them, with any Boon or Bane."""
    match = _WITH_EDGE.fullmatch(text)
    if match is None:
        return Dice.parse(text)
    thrown = Dice.parse(match[1])
    if thrown.count < 2:
        raise BadInputError(f"'{text}' leaves no die to keep")
    return Dice(thrown.count - 1, thrown.sides, "highest" if match[2] == "highest" else "lowest")


FORMS: Forms = {
    Dice: simple(lambda node: node.parsed(Dice.parse), str),
    "thrown dice": simple(lambda node: node.parsed(_parse_thrown), str),
    Amount: simple(lambda node: node.parsed(Amount.parse), str),
    Date: simple(lambda node: node.parsed(Date.parse), lambda date: date.with_time),
    Hex: simple(_read_address, _write_address),
    "place": simple(read_place, write_place, "sector", "hex"),
    "sector": simple(read_sector, tuple),
}
