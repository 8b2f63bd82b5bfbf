"""Lists the sectors that a file, a folder or an index holds, leaving their worlds for later."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import PurePath

from misjump.atlas.formats.cells import Row
from misjump.atlas.formats.data import looks_like_data
from misjump.atlas.formats.index_list import listed_indexes
from misjump.atlas.formats.kinds import METADATA, Kind, is_world_list, kind_of
from misjump.atlas.formats.metadata import parse_metadata, read_metadata, read_milieu, read_position
from misjump.atlas.formats.report import Report
from misjump.atlas.formats.xml_tree import parse_xml
from misjump.atlas.sector import Sector
from misjump.atlas.sources.file_tree import OPENING_BYTES, Disk, FileTree, find_file
from misjump.atlas.sources.loose import ListedPart, LooseSector, sectors_in_list
from misjump.errors import BadInputError
from misjump.frozen import frozen
from misjump.rules.hexes import SectorXY

DEFAULT_MILIEU = "M1105"
_FOLDER_DEPTH = 2
_DATA_ENDINGS = frozenset({".tab", ".sec", ".uwp", ".tsv", ".csv"})
_UNPLACED_PER_ROW = 4

Pause = Callable[[], object]
"""Called between files, so that a listing on a thread can let the window have its turn."""
_Pair = tuple[PurePath, PurePath | None]
"""A data file and any metadata file; a metadata file twice when it has no data."""


@frozen(slots=True)
class Entry:
    """One sector, placed and named, and the files still to be read for it."""

    outline: Sector
    """All that is known of it so far: no worlds."""
    source: str
    """Where it is listed, for messages."""
    milieu: str
    """Empty for a sector outside an index that names none: it suits any."""
    data_file: PurePath | None = None
    metadata_file: PurePath | None = None
    is_placed: bool = True
    """False when nothing says where it lies, so that it took a free position."""
    rows: Sequence[Row] = ()
    """Already cut from a list of worlds, which may cover several sectors."""


@frozen(slots=True)
class Listing:
    tree: FileTree
    entries: tuple[Entry, ...]
    warnings: tuple[str, ...]
    milieu: str
    """The one listed; empty if the files name none."""
    milieux: tuple[str, ...]


def list_sectors(path: PurePath, milieu: str | None = None, pause: Pause = lambda: None) -> Listing:
    """A folder, a zip, a list of indexes, an index, or a sector by either of its files."""
    tree: FileTree = Disk()
    start = path
    if tree.is_file(path) and kind_of(tree.opening(path)) is Kind.ZIP:
        from misjump.atlas.sources.archive import Archive

        tree = Archive(path)
        start = next(iter(tree.files_named("milieu.tab")), path)
    lister = _Lister(tree, pause)
    entries = lister.folder(start, _FOLDER_DEPTH) if tree.is_folder(start) else lister.file(start)
    return lister.listing(path, entries, milieu)


class _Lister:
    def __init__(self, tree: FileTree, pause: Pause) -> None:
        self._tree, self._pause = tree, pause
        self._warnings: list[str] = []

    def listing(self, path: PurePath, entries: Sequence[Entry], milieu: str | None) -> Listing:
        if not entries:
            cause = f" ({self._warnings[0]})" if self._warnings else ""
            raise BadInputError(f"{path}: holds no sectors{cause}")
        milieux = {entry.milieu.upper(): entry.milieu for entry in entries if entry.milieu}
        chosen = self._choice(path, milieux, milieu)
        placed: dict[SectorXY, Entry] = {}
        for entry in (entry for entry in entries if entry.milieu.upper() in {chosen, ""}):
            first = placed.setdefault(entry.outline.position, entry)
            if first is not entry:
                x, y = entry.outline.position
                reason = f"{x},{y} is taken by {first.outline.name} ({first.source})"
                self._warnings.append(f"{entry.source}: {reason}; {entry.outline.name} skipped")
        listed, warnings = tuple(placed.values()), tuple(self._warnings)
        return Listing(self._tree, listed, warnings, milieux.get(chosen, ""), (*milieux.values(),))

    def _choice(self, path: PurePath, milieux: dict[str, str], wish: str | None) -> str:
        names = ", ".join(milieux.values())
        if wish and milieux and wish.upper() not in milieux:
            raise BadInputError(f"{path}: has no milieu {wish}; it has {names}")
        usual = DEFAULT_MILIEU if DEFAULT_MILIEU in milieux else next(iter(milieux), "")
        return (wish or usual).upper()

    def file(self, file: PurePath) -> list[Entry]:
        text = self._tree.text(file)
        if is_world_list(text):
            return self._loose([], [file])
        kind = kind_of(text[:OPENING_BYTES])
        if kind is Kind.INDEX:
            return self._index(file)
        if kind is Kind.INDEX_LIST:
            return self._indexes_named_by(file)
        if entry := self._listed_nearby(file):
            return [entry]
        neighbours = {other: self._kind(other) for other in self._neighbours(file)}
        if kind is not Kind.TEXT:
            texts = (other for other, its in neighbours.items() if its is Kind.TEXT)
            twins = (other for other in texts if _stem(other) == _stem(file))
            data = self._data_named_by(file) or next(filter(self._is_data, twins), file)
            return self._loose([(data, file)])
        return self._loose(self._paired([file], _metadata_among(neighbours)))

    def folder(self, folder: PurePath, depth: int) -> list[Entry]:
        names = self._tree.names(folder)
        # Going by names first spares opening every data file of a large milieu.
        for candidates in (_likely_indexes(names), names):
            files = filter(self._tree.is_file, map(folder.joinpath, candidates))
            kinds = {file: self._kind(file) for file in files}
            if lists := [file for file, kind in kinds.items() if kind is Kind.INDEX_LIST]:
                return self._indexes_named_by(lists[0])
            if indexes := [file for file, kind in kinds.items() if kind is Kind.INDEX]:
                return [entry for index in indexes for entry in self._index_if_sound(index)]
        for file, kind in kinds.items():
            if kind is Kind.ZIP and file.suffix.lower() == ".zip":
                self._warnings.append(f"{file}: a zip inside a folder or a zip is not opened")
            elif kind in (Kind.FOREIGN, Kind.JSON, Kind.XML) and self._lists_worlds(file, kind):
                kinds[file] = Kind.WORLD_LIST
        metadata = _metadata_among(kinds)
        data = [file for file, kind in kinds.items() if kind is Kind.TEXT and self._is_data(file)]
        pairs = self._paired(data, metadata)
        used = {file for _, file in pairs}
        pairs += [(file, file) for file in metadata if file not in used]
        lists = [file for file, kind in kinds.items() if kind is Kind.WORLD_LIST]
        if pairs or lists or not depth:
            return self._loose(pairs, lists)
        entries = []
        inners = list(filter(self._tree.is_folder, map(folder.joinpath, names)))
        # The folders that a zip wraps everything in do not count, and cannot loop as links can.
        is_wrapper = len(inners) == 1 and not isinstance(self._tree, Disk)
        for inner in inners:
            with self._warning_of_failure():
                entries += self.folder(inner, depth if is_wrapper else depth - 1)
        return entries

    @contextmanager
    def _warning_of_failure(self) -> Iterator[None]:
        try:
            yield
        except BadInputError as error:
            self._warnings.append(str(error))

    def _files(self, folder: PurePath) -> list[PurePath]:
        return list(filter(self._tree.is_file, map(folder.joinpath, self._tree.names(folder))))

    def _neighbours(self, file: PurePath) -> list[PurePath]:
        with suppress(BadInputError):
            return [other for other in self._files(file.parent) if other != file]
        return []

    def _kind(self, file: PurePath) -> Kind:
        self._pause()
        with suppress(BadInputError):
            return kind_of(self._tree.opening(file))
        return Kind.TEXT

    def _lists_worlds(self, file: PurePath, kind: Kind) -> bool:
        """Its first UWP may come long after its opening. Metadata reports its own failure."""
        with self._warning_of_failure() if kind is Kind.FOREIGN else suppress(BadInputError):
            return is_world_list(self._tree.text(file))
        return False

    def _is_data(self, file: PurePath) -> bool:
        """Also true of a file that only claims to be, so that its failure is reported."""
        if file.suffix.lower() in _DATA_ENDINGS and file.name.lower() != "milieu.tab":
            return True
        with self._warning_of_failure():
            return "\0" not in self._tree.opening(file) and looks_like_data(self._tree.text(file))
        return False

    def _paired(self, data: Sequence[PurePath], metadata: Sequence[PurePath]) -> list[_Pair]:
        """Each data file with the metadata file of its own name, else with one that names it."""
        by_stem = {_stem(file): file for file in metadata}
        unmatched = any(_stem(file) not in by_stem for file in data)
        by_mention = {self._data_named_by(file): file for file in metadata} if unmatched else {}
        return [(file, by_stem.get(_stem(file)) or by_mention.get(file)) for file in data]

    def _data_named_by(self, metadata: PurePath) -> PurePath | None:
        with suppress(BadInputError):
            name = parse_metadata(self._tree.text(metadata), Report("")).first("DataFile").text
            if name and self._tree.is_file(file := find_file(self._tree, metadata.parent, name)):
                return file
        return None

    def _listed_nearby(self, file: PurePath) -> Entry | None:
        """An index in the same folder knows best where a sector lies."""
        for other in self._neighbours(file):
            if other.suffix.lower() == ".xml" and self._kind(other) is Kind.INDEX:
                for entry in _Lister(self._tree, self._pause)._index_if_sound(other):
                    if file in (entry.data_file, entry.metadata_file):
                        return entry
        return None

    def _indexes_named_by(self, file: PurePath) -> list[Entry]:
        report = Report(str(file))
        entries = []
        for name, tags in dict(listed_indexes(self._tree.text(file), report)).items():
            if "meta" in tags:  # The legend of Traveller Map, drawn as though it were a sector.
                continue
            for entry in self._index_if_sound(find_file(self._tree, file.parent, name)):
                outline = replace(entry.outline, tags=entry.outline.tags | tags)
                entries.append(replace(entry, outline=outline))
        self._warnings += report.warnings
        return entries

    def _index_if_sound(self, index: PurePath) -> list[Entry]:
        with self._warning_of_failure():
            return self._index(index)
        return []

    def _index(self, index: PurePath) -> list[Entry]:
        report = Report(str(index))
        entries = []
        for element in parse_xml(self._tree.text(index), report).all("Sector"):
            self._pause()
            position = read_position(element, report)
            if position is None:
                name = element.first("Name").text or "a sector"
                report.warn(element.line, f"{name} has no X and Y; skipped")
                continue
            names = element.first("DataFile").text, element.first("MetadataFile").text
            data, metadata = (
                find_file(self._tree, index.parent, name) if name else None for name in names
            )
            outline = _named(read_metadata(element, position, report), data or metadata)
            milieu = read_milieu(element) or DEFAULT_MILIEU
            entries.append(Entry(outline, f"{index}, line {element.line}", milieu, data, metadata))
        self._warnings += report.warnings
        return entries

    def _loose(self, pairs: Sequence[_Pair], lists: Sequence[PurePath] = ()) -> list[Entry]:
        """Sectors outside an index. Those that do not say where they lie take free positions."""
        sectors: list[LooseSector | ListedPart] = []
        for file, metadata_file in pairs:
            self._pause()
            with self._warning_of_failure():
                sectors.append(LooseSector(self._tree, file, metadata_file))
        for file in lists:
            with self._warning_of_failure():
                sectors += sectors_in_list(self._tree, file)
        taken = {sector.position for sector in sectors}
        grid = ((step % _UNPLACED_PER_ROW, step // _UNPLACED_PER_ROW) for step in count())
        free = (position for position in grid if position not in taken)
        entries = []
        for sector in sectors:
            position = sector.position or next(free)
            outline = _named(sector.outline(position), sector.file)
            entry = Entry(outline, str(sector.file), sector.milieu, sector.data_file)
            entries.append(replace(entry, is_placed=sector.position is not None, rows=sector.rows))
            self._warnings += sector.warnings
            if sector.position is None and len(sectors) > 1:
                x, y = position
                self._warnings.append(f"{sector.file}: gives no position; placed at {x},{y}")
        return entries


def _likely_indexes(names: Sequence[str]) -> list[str]:
    """XML with the name of a data file is that sector's metadata."""
    lower = {name.lower() for name in names}
    return [
        name
        for name in names
        if name.lower().endswith((".xml", "milieu.tab"))
        and lower.isdisjoint(name.lower().removesuffix(".xml") + end for end in (".tab", ".sec"))
    ]


def _metadata_among(kinds: dict[PurePath, Kind]) -> list[PurePath]:
    """Of several with one name, only that in the fullest format."""
    best: dict[str, PurePath] = {}
    for wanted in METADATA:
        for file, kind in kinds.items():
            if kind is wanted:
                best.setdefault(_stem(file), file)
    return list(best.values())


def _stem(file: PurePath) -> str:
    return file.stem.lower()


def _named(sector: Sector, file: PurePath | None) -> Sector:
    x, y = sector.position
    return sector if sector.name else replace(sector, name=file.stem if file else f"{x},{y}")
