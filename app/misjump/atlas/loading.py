"""Opens sector files as an atlas: first lists what a path holds, then reads each sector."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from misjump.atlas.atlas import Atlas
from misjump.atlas.formats.data import read_data
from misjump.atlas.formats.metadata import merged, parse_metadata, read_metadata
from misjump.atlas.formats.report import Report
from misjump.atlas.listing import Entry, Listing, list_file, list_folder
from misjump.atlas.sector import Sector
from misjump.atlas.shelf import Disk, Shelf
from misjump.errors import BadInputError
from misjump.files.bundled import bundled

STARTER_TITLE = "Starter setting"


@dataclass(frozen=True, slots=True)
class Loaded:
    atlas: Atlas
    warnings: tuple[str, ...]


def load_atlas(path: Path | None = None, milieu: str | None = None) -> Loaded:
    """The starter setting if there is no path. Raises BadInputError if nothing can be read."""
    listing = list_sectors(path or bundled("sectors"), milieu)
    results = [read_sector(listing.shelf, entry) for entry in listing.entries]
    sectors = [sector for sector, _ in results]
    warnings = [warning for _, found in results for warning in found]
    promised_data = any(entry.data_file for entry in listing.entries)
    if promised_data and not any(sector.has_data for sector in sectors):
        raise BadInputError(warnings[0])
    if path is None:
        title = STARTER_TITLE
    else:
        title = sectors[0].name if len(sectors) == 1 else path.resolve().stem
    return Loaded(Atlas(_abbreviated(sectors), title), (*listing.warnings, *warnings))


def list_sectors(path: Path, milieu: str | None = None) -> Listing:
    disk = Disk()
    return (list_folder if disk.is_folder(path) else list_file)(disk, path, milieu)


def read_sector(shelf: Shelf, entry: Entry) -> tuple[Sector, list[str]]:
    """The sector and its warnings. A file that cannot be read is one of them."""
    sector = entry.outline
    warnings = []
    if entry.data_file:
        try:
            data = read_data(shelf.text(entry.data_file), sector.position, str(entry.data_file))
            sector = replace(sector, worlds=data.worlds, has_data=True)
            warnings += data.warnings
        except BadInputError as error:
            warnings.append(str(error))
    if entry.metadata_file:
        report = Report(str(entry.metadata_file))
        try:
            element = parse_metadata(shelf.text(entry.metadata_file), report)
            sector = merged(sector, read_metadata(element, sector.position, report))
            warnings += report.warnings
        except BadInputError as error:
            warnings.append(str(error))
    return sector, warnings


def _abbreviated(sectors: Sequence[Sector]) -> Iterator[Sector]:
    """Gives an official sector that lacks an abbreviation the one that Traveller Map would."""
    taken = {sector.abbreviation.lower() for sector in sectors}
    for sector in sectors:
        if sector.abbreviation or "OTU" not in sector.tags:
            yield sector
            continue
        letters = re.sub("[^A-Za-z]", "x", sector.name.replace(" ", ""))[:4]
        numbered = (f"{letters[: 4 - len(str(number))]}{number}" for number in range(2, 1000))
        choice = next(
            (each for each in chain([letters], numbered) if each.lower() not in taken), ""
        )
        taken.add(choice.lower())
        yield replace(sector, abbreviation=choice)
