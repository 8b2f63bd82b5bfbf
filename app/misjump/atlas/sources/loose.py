"""Sectors that no index lists: described by a metadata file and comments, or by a list's worlds."""

from pathlib import PurePath

from misjump.atlas.formats.comments import commented_position, commented_sector
from misjump.atlas.formats.metadata import (
    merged,
    parse_metadata,
    read_metadata,
    read_milieu,
    read_position,
)
from misjump.atlas.formats.report import Report
from misjump.atlas.formats.world_list import ListedSector, listed_sectors, world_report
from misjump.atlas.formats.xml_tree import Element
from misjump.atlas.sector import Sector
from misjump.atlas.sources.file_tree import FileTree
from misjump.errors import BadInputError
from misjump.rules.hexes import SectorXY


class LooseSector:
    """``file`` is the data file, or the metadata file again for a sector without data."""

    rows = ()

    def __init__(self, tree: FileTree, file: PurePath, metadata_file: PurePath | None) -> None:
        self.file = file
        self.data_file = None if file == metadata_file else file
        lines = tree.text(file).split("\n") if self.data_file else []
        # Rows are blanked rather than dropped, to keep line numbers true.
        self._comments = "\n".join(line[:1000] if line[:1] == "#" else "" for line in lines)
        self._data_report, self._metadata_report = Report(str(file)), Report(str(metadata_file))
        self._failures: list[str] = []
        self._metadata = Element("Sector", 0, {})
        try:
            if metadata_file:
                self._metadata = parse_metadata(tree.text(metadata_file), self._metadata_report)
        except BadInputError as error:
            if not self.data_file:
                raise
            self._failures.append(str(error))
        self.milieu = read_milieu(self._metadata)
        described = read_position(self._metadata, self._metadata_report)
        self.position = described or commented_position(self._comments, self._data_report)

    def outline(self, position: SectorXY) -> Sector:
        metadata = read_metadata(self._metadata, position, self._metadata_report)
        return merged(commented_sector(self._comments, position), metadata)

    @property
    def warnings(self) -> list[str]:
        return [*self._failures, *self._metadata_report.warnings, *self._data_report.warnings]


class ListedPart:
    """One of the sectors that a list of worlds covers."""

    milieu = ""

    def __init__(self, file: PurePath, listed: ListedSector, warnings: list[str]) -> None:
        self.file = self.data_file = file
        self.position, self.rows, self.outline = listed.position, listed.rows, listed.outline
        self.warnings = warnings


def sectors_in_list(tree: FileTree, file: PurePath) -> list[ListedPart]:
    report = world_report(str(file))
    first, *others = listed_sectors(tree.text(file), report)
    return [
        ListedPart(file, first, report.warnings),
        *(ListedPart(file, each, []) for each in others),
    ]
