"""The corners that frame a subsector or a sector, and the steps between subsectors."""

from enum import Enum

from misjump.rules.hexes import SECTOR_COLUMNS, SECTOR_ROWS, SUBSECTOR_COLUMNS, SUBSECTOR_ROWS, Hex


class Direction(Enum):
    """Each is so many steps right and down."""

    COREWARD = (0, -1)
    RIMWARD = (0, 1)
    SPINWARD = (-1, 0)
    TRAILING = (1, 0)

    def next_hex(self, hex_: Hex) -> Hex:
        """Sideways it keeps to the row, so that the opposite step comes back."""
        return self._beyond(hex_, 1, 1)

    def next_subsector(self, hex_: Hex) -> Hex:
        return self._beyond(hex_, SUBSECTOR_COLUMNS, SUBSECTOR_ROWS)

    def _beyond(self, hex_: Hex, columns: int, rows: int) -> Hex:
        right, down = self.value
        return Hex.at(hex_.sector, hex_.column + right * columns, hex_.row + down * rows)


def subsector_corners(hex_: Hex) -> tuple[Hex, Hex]:
    return _corners(hex_, SUBSECTOR_COLUMNS, SUBSECTOR_ROWS)


def sector_corners(hex_: Hex) -> tuple[Hex, Hex]:
    return _corners(hex_, SECTOR_COLUMNS, SECTOR_ROWS)


def _corners(hex_: Hex, columns: int, rows: int) -> tuple[Hex, Hex]:
    left = (hex_.column - 1) // columns * columns
    top = (hex_.row - 1) // rows * rows
    return Hex.at(hex_.sector, left + 1, top + 1), Hex.at(hex_.sector, left + columns, top + rows)
