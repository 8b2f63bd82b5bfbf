"""One source of sectors, listed at once and then read a sector at a time, in any order."""

import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from misjump.atlas.formats.data import read_rows, reading_data
from misjump.atlas.formats.metadata import merged, parse_metadata, read_metadata
from misjump.atlas.formats.report import Report
from misjump.atlas.formats.world_list import world_report
from misjump.atlas.sector import Sector
from misjump.atlas.sources.listing import Entry, Pause, list_sectors
from misjump.atlas.sources.placing import only_subsector, placed
from misjump.atlas.sources.source import SectorSource
from misjump.errors import BadInputError
from misjump.files.bundled import bundled
from misjump.rules.hexes import SectorXY

STARTER_TITLE = "Starter setting"


class Layer:
    def __init__(self, source: SectorSource, pause: Pause = lambda: None) -> None:
        """Raises BadInputError if the source holds no sectors."""
        self.source = source
        self.listing = list_sectors(source.path or bundled("sectors"), source.milieu, pause)
        entries = self.listing.entries
        self.unread = {entry.outline.position: entry for entry in entries}
        self.sectors = {entry.outline.position: entry.outline for entry in entries}
        """In the order listed. One that is unread is a name, and its hexes are uncharted."""
        self._warnings: dict[SectorXY, list[str]] = {position: [] for position in self.sectors}
        self.layouts: set[str] = set()
        """What its data files were taken for."""
        self._abbreviations = _abbreviations([entry.outline for entry in entries])
        if source.position is not None or source.subsector or source.title:
            self._place()

    @property
    def title(self) -> str:
        if self.source.path is None:
            return STARTER_TITLE
        if len(self.sectors) == 1:
            return next(iter(self.sectors.values())).name
        path = self.source.path.resolve()
        return path.parent.name if path.name.lower() == "milieu.tab" else path.stem

    @property
    def warnings(self) -> list[str]:
        listing = self.listing
        found = [*listing.warnings, *chain.from_iterable(self._warnings.values())]
        if len(listing.milieux) > 1 and not self.source.milieu:
            choice = f"holds the milieux {', '.join(listing.milieux)}; opened {listing.milieu}"
            found.insert(0, f"{self.source.path}: {choice}")
        return found

    @property
    def failure(self) -> str:
        """Why there is nothing to show, if data was promised and none of it could be read."""
        if self.unread or any(sector.has_data for sector in self.sectors.values()):
            return ""
        promised = (entry for entry in self.listing.entries if entry.data_file)
        return next((self._warnings[entry.outline.position][0] for entry in promised), "")

    def read(self, position: SectorXY) -> None:
        for _ in self.reading(position):
            pass

    def reading(self, position: SectorXY) -> Iterator[None]:
        """Until the last step the sector is still unread, so the steps may be left unfinished."""
        if entry := self.unread.get(position):
            sector, warnings = yield from self._reading_files(entry)
            if not sector.abbreviation and "OTU" in sector.tags:
                sector = replace(sector, abbreviation=self._abbreviations.get(position, ""))
            if self.unread.pop(position, None):
                self.sectors[position], self._warnings[position] = sector, warnings

    def _place(self) -> None:
        first, *others = self.sectors
        self.read(first)
        if others:
            reason = "holds several sectors, so they stay where their files put them"
            self._warnings[first].append(f"{self.source.path}: {reason}")
            return
        sector, letter = self.sectors[first], self.source.subsector
        if letter and sector.worlds and not only_subsector(sector):
            reason = f"has worlds in several subsectors, so it is a sector, not subsector {letter}"
            self._warnings[first].append(f"{self.source.path}: {reason}")
        position = self.source.position or first
        sector = placed(sector, position, letter)
        if title := self.source.title:
            names = {**sector.subsector_names, letter: title} if letter else sector.subsector_names
            sector = replace(sector, name=title, subsector_names=names)
        self.sectors = {position: sector}

    def _reading_files(self, entry: Entry) -> Generator[None, None, tuple[Sector, list[str]]]:
        """The sector and its warnings. A file that cannot be read is one of them."""
        sector, tree = entry.outline, self.listing.tree
        warnings = []
        if entry.data_file:
            try:
                file = str(entry.data_file)
                if entry.rows:
                    data = read_rows(entry.rows, sector.position, world_report(file))
                else:
                    text = tree.text(entry.data_file)
                    data = yield from reading_data(text, sector.position, file)
                sector = replace(sector, worlds=data.worlds, has_data=True)
                warnings += data.warnings
                self.layouts.add(data.layout)
            except BadInputError as error:
                warnings.append(str(error))
        if entry.metadata_file:
            report = Report(str(entry.metadata_file))
            try:
                element = parse_metadata(tree.text(entry.metadata_file), report)
                sector = merged(sector, read_metadata(element, sector.position, report))
                warnings += report.warnings
            except BadInputError as error:
                warnings.append(str(error))
        return sector, warnings


def _abbreviations(sectors: Sequence[Sector]) -> dict[SectorXY, str]:
    """For each official sector that lacks one, what Traveller Map would make up."""
    taken = {sector.abbreviation.lower() for sector in sectors}
    made = {}
    for sector in sectors:
        if sector.abbreviation or "OTU" not in sector.tags:
            continue
        letters = re.sub("[^A-Za-z]", "x", sector.name.replace(" ", ""))[:4]
        numbered = (f"{letters[: 4 - len(str(number))]}{number}" for number in range(2, 1000))
        choices = (each for each in chain([letters], numbered) if each.lower() not in taken)
        made[sector.position] = next(choices, "")
        taken.add(made[sector.position].lower())
    return made
