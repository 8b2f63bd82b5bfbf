"""One star system, as a row of sector data describes it."""

from enum import StrEnum
from typing import NamedTuple

from misjump.rules.hexes import Hex

EHEX = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
# X is a digit in theory, but real data uses it for "unknown". I and O are typos for 1 and 0.
_DIGITS = {digit: value for value, digit in enumerate(EHEX) if digit != "X"} | {"I": 1, "O": 0}
_CAPITAL_REMARKS = frozenset({"cp", "cs", "cx", "capital"})


class Zone(StrEnum):
    AMBER = "amber"
    RED = "red"


_ZONES = {"A": Zone.AMBER, "U": Zone.AMBER, "R": Zone.RED, "F": Zone.RED}


class World(NamedTuple):
    """A system and its main world. A figure that the data does not give is None, never 0."""

    hex: Hex
    name: str
    """Empty for an unnamed world."""
    uwp: str
    """Always nine characters, such as ``B565677-9``, with ``?`` or ``X`` where unknown."""
    bases: str = ""
    """T5 letters, whatever the file's own format."""
    remarks: tuple[str, ...] = ()
    zone_code: str = ""
    pbg: str = "???"
    """Always three characters: population multiplier, belts, gas giants."""
    allegiance: str = ""
    """The code as written; empty for none or unknown."""
    stars: str = ""
    importance: str = ""
    economy: str = ""
    culture: str = ""
    nobility: str = ""
    world_count: int | None = None
    resource_units: int | None = None

    @property
    def is_placeholder(self) -> bool:
        """A system is there and nothing is known of it."""
        return not self.uwp.strip("?X-")

    @property
    def starport(self) -> str | None:
        """A to E, or X for none."""
        return None if self.uwp[0] == "?" or self.is_placeholder else self.uwp[0]

    @property
    def size(self) -> int | None:
        """0 is a belt. ``S``, a small world, counts as 1 so that it is not taken for one."""
        return 1 if self.uwp[1] == "S" else _DIGITS.get(self.uwp[1])

    @property
    def atmosphere(self) -> int | None:
        return _DIGITS.get(self.uwp[2])

    @property
    def hydrographics(self) -> int | None:
        return _DIGITS.get(self.uwp[3])

    @property
    def population(self) -> int | None:
        """The exponent: 6 is millions."""
        return _DIGITS.get(self.uwp[4])

    @property
    def government(self) -> int | None:
        return _DIGITS.get(self.uwp[5])

    @property
    def law(self) -> int | None:
        return _DIGITS.get(self.uwp[6])

    @property
    def tech_level(self) -> int | None:
        return _DIGITS.get(self.uwp[8])

    @property
    def population_multiplier(self) -> int | None:
        return _DIGITS.get(self.pbg[0])

    @property
    def belts(self) -> int | None:
        return _DIGITS.get(self.pbg[1])

    @property
    def gas_giants(self) -> int | None:
        return _DIGITS.get(self.pbg[2])

    @property
    def zone(self) -> Zone | None:
        return _ZONES.get(self.zone_code)

    @property
    def is_wet(self) -> bool:
        """It has seas of water, not of some other fluid."""
        air = self.atmosphere
        return bool(self.hydrographics) and air is not None and (2 <= air <= 9 or 13 <= air <= 15)

    @property
    def is_capital(self) -> bool:
        return not _CAPITAL_REMARKS.isdisjoint(map(str.lower, self.remarks))

    @property
    def is_anomaly(self) -> bool:
        return self.has_remark("{Anomaly}")

    def has_remark(self, code: str) -> bool:
        return any(remark.lower() == code.lower() for remark in self.remarks)
