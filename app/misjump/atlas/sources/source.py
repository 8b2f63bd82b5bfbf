"""Where a campaign's sectors come from."""

from pathlib import Path
from typing import Annotated

from misjump.fields import Among, Form
from misjump.frozen import frozen
from misjump.rules.hexes import SUBSECTOR_LETTERS, SectorXY


@frozen
class SectorSource:
    """One of a campaign's sources. A later one lies over those before it."""

    path: Path | None = None
    """None is the starter setting."""
    milieu: str | None = None
    position: Annotated[SectorXY | None, Form("sector")] = None
    """Where the referee put a lone sector or subsector."""
    subsector: Annotated[str | None, Among(tuple(SUBSECTOR_LETTERS))] = None
    """The letter of the subsector that the file fills, however it numbers its hexes."""
    title: str | None = None
    """What the referee calls a lone sector or subsector, in place of the name in its file."""

    @property
    def name(self) -> str:
        return self.path.name if self.path else "the starter setting"
