"""Where a campaign's sectors come from."""

from dataclasses import dataclass
from pathlib import Path

from misjump.rules.hexes import SectorXY


@dataclass(frozen=True)
class SectorSource:
    """One of a campaign's sources. A later one lies over those before it."""

    path: Path | None = None
    """None is the starter setting."""
    milieu: str | None = None
    position: SectorXY | None = None
    """Where the referee put a lone sector or subsector."""
    subsector: str | None = None
    """The letter of the subsector that the file fills, however it numbers its hexes."""

    @property
    def name(self) -> str:
        return self.path.name if self.path else "the starter setting"
