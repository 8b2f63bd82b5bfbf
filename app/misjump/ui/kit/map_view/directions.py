"""The four ways in which the keys step across the map."""

from enum import Enum

from misjump.rules.hexes import SUBSECTOR, Hex


class Direction(Enum):
    """Each is so many steps right and down."""

    COREWARD = (0, -1)
    RIMWARD = (0, 1)
    SPINWARD = (-1, 0)
    TRAILING = (1, 0)

    def next_hex(self, hex_: Hex) -> Hex:
        return hex_.shifted(*self.value)

    def next_subsector(self, hex_: Hex) -> Hex:
        return SUBSECTOR.beyond(hex_, *self.value)
