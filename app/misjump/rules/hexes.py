"""The hex grid of all space: one parsec to a hex, flat-topped, in axial coordinates."""

import math
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from misjump.fields import Form, Kept

SECTOR_COLUMNS = 32
SECTOR_ROWS = 40
SUBSECTOR_COLUMNS = 8
SUBSECTOR_ROWS = 10
SUBSECTOR_LETTERS = "ABCDEFGHIJKLMNOP"
COLUMN_SPACING = math.sqrt(3) / 2

SectorXY = tuple[int, int]
"""A sector's position: Core is (0, 0); x grows trailing (right) and y rimward (down)."""


class Hex(NamedTuple):
    """A hex anywhere in space, or the vector from one hex to another."""

    q: int
    r: int

    @staticmethod
    def at(sector: SectorXY, column: int, row: int) -> "Hex":
        """Hex ``column``, ``row`` of a sector. Numbers outside 0101–3240 carry next door."""
        q = SECTOR_COLUMNS * sector[0] + column - 1
        return Hex(q, SECTOR_ROWS * sector[1] + row - 1 - q // 2)

    @staticmethod
    def containing(x: float, y: float) -> "Hex":
        """The hex under a point of the map, in the parsecs of :attr:`centre`."""
        left = math.floor(x / COLUMN_SPACING)
        candidates = (Hex(q, round(y - q / 2)) for q in (left, left + 1))
        return min(candidates, key=lambda hex_: math.dist(hex_.centre, (x, y)))

    @property
    def sector(self) -> SectorXY:
        return self.q // SECTOR_COLUMNS, (self.r + self.q // 2) // SECTOR_ROWS

    @property
    def column(self) -> int:
        return self.q % SECTOR_COLUMNS + 1

    @property
    def row(self) -> int:
        return (self.r + self.q // 2) % SECTOR_ROWS + 1

    @property
    def number(self) -> str:
        """The four digits printed in the hex, such as ``0839``."""
        return f"{self.column:02}{self.row:02}"

    @property
    def subsector(self) -> str:
        across = (self.column - 1) // SUBSECTOR_COLUMNS
        down = (self.row - 1) // SUBSECTOR_ROWS
        return SUBSECTOR_LETTERS[across + 4 * down]

    @property
    def centre(self) -> tuple[float, float]:
        """Where the hex is drawn, in parsecs from Core 0101, with y growing down."""
        return self.q * COLUMN_SPACING, self.r + self.q / 2

    @property
    def length(self) -> int:
        return max(abs(self.q), abs(self.r), abs(self.q + self.r))

    def plus(self, vector: "Hex") -> "Hex":
        return Hex(self.q + vector.q, self.r + vector.r)

    def minus(self, other: "Hex") -> "Hex":
        return Hex(self.q - other.q, self.r - other.r)

    def shifted(self, columns: int, rows: int) -> "Hex":
        """Right and down. Sideways it keeps to the row, so that the opposite shift comes back."""
        return Hex.at(self.sector, self.column + columns, self.row + rows)

    def times(self, factor: int) -> "Hex":
        return Hex(self.q * factor, self.r * factor)

    def turned(self, hexsides: int) -> "Hex":
        """This vector turned clockwise by 60° for each hexside; anticlockwise if negative."""
        q, r = self
        for _ in range(hexsides % 6):
            q, r = -r, q + r
        return Hex(q, r)

    def parsecs_to(self, other: "Hex") -> int:
        q, r = other.q - self.q, other.r - self.r
        return max(abs(q), abs(r), abs(q + r))

    def ring(self, parsecs: int) -> Iterator["Hex"]:
        """The hexes exactly so far away, clockwise from coreward."""
        if parsecs == 0:
            yield self
            return
        for side, direction in enumerate(HEXSIDES):
            corner = self.plus(direction.times(parsecs))
            along = HEXSIDES[(side + 2) % 6]
            for step in range(parsecs):
                yield Hex(corner.q + along.q * step, corner.r + along.r * step)

    def within(self, parsecs: int) -> Iterator["Hex"]:
        """This hex and all those up to so far away, nearest first."""
        for radius in range(parsecs + 1):
            yield from self.ring(radius)


Place = Annotated[Hex, Form("place"), Kept.MERGED]
"""A hex that a file gives as ``sector`` and ``hex``, rather than in one line."""
HEXSIDES = tuple(Hex(0, -1).turned(side) for side in range(6))
"""The six steps to a neighbour, clockwise from coreward (up)."""


class Block(NamedTuple):
    """The size of a sector or of a subsector. Blocks of either size tile all space."""

    columns: int
    rows: int

    def corners(self, hex_: Hex) -> tuple[Hex, Hex]:
        """The top left and bottom right hexes of the block that holds a hex."""
        return self._numbered(hex_, 1, 1), self._numbered(hex_, self.columns, self.rows)

    def middle(self, hex_: Hex) -> Hex:
        return self._numbered(hex_, self.columns // 2, self.rows // 2)

    def hexes(self, hex_: Hex) -> list[Hex]:
        """Column by column, from the top left."""
        return [top.plus(Hex(0, down)) for top in self._top_row(hex_) for down in range(self.rows)]

    def rim(self, hex_: Hex) -> list[Hex]:
        """The top row and then the bottom one, clockwise. Straight sides join them."""
        top = self._top_row(hex_)
        return top + [each.plus(Hex(0, self.rows - 1)) for each in reversed(top)]

    def beyond(self, hex_: Hex, right: int, down: int) -> Hex:
        """The hex in the same place, so many blocks away."""
        return hex_.shifted(right * self.columns, down * self.rows)

    def _top_row(self, hex_: Hex) -> list[Hex]:
        return [self._numbered(hex_, column + 1, 1) for column in range(self.columns)]

    def _numbered(self, hex_: Hex, column: int, row: int) -> Hex:
        """Counting from 1 within the block that holds a hex."""
        left = (hex_.column - 1) // self.columns * self.columns
        top = (hex_.row - 1) // self.rows * self.rows
        return Hex.at(hex_.sector, left + column, top + row)


SECTOR = Block(SECTOR_COLUMNS, SECTOR_ROWS)
SUBSECTOR = Block(SUBSECTOR_COLUMNS, SUBSECTOR_ROWS)


def is_in_sector(column: int, row: int) -> bool:
    """Whether a hex number is one from 0101 to 3240."""
    return 1 <= column <= SECTOR_COLUMNS and 1 <= row <= SECTOR_ROWS


def first_hex(sector: SectorXY, subsector: str | None = None) -> Hex:
    """The top left hex of a sector, or of its subsector with this letter."""
    down, across = divmod(SUBSECTOR_LETTERS.index(subsector or "A"), 4)
    return Hex.at(sector, across * SUBSECTOR_COLUMNS + 1, down * SUBSECTOR_ROWS + 1)
