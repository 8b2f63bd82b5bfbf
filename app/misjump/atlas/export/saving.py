"""Saves one sector as a pair of files, anywhere but over those that the map is read from."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from misjump.atlas.export.texts import metadata_xml, tab_text
from misjump.atlas.formats.kinds import Kind, kind_of
from misjump.atlas.sector import Sector
from misjump.atlas.sources.file_tree import Disk
from misjump.atlas.sources.listing import list_sectors
from misjump.atlas.sources.source import SectorSource
from misjump.errors import BadInputError
from misjump.files.bundled import bundled
from misjump.files.saving import save_bytes

_NOTICE = (
    "Mongoose Publishing owns the Traveller game and its registered trademark. Published sectors "
    "come from Traveller Map (Joshua Bell), belong to their authors, and are for personal, "
    "non-commercial use."
)


def export_paths(chosen: Path, sources: Iterable[SectorSource]) -> tuple[Path, Path]:
    """For the worlds and the metadata. Raises BadInputError if a source would be changed."""
    stem = chosen.stem if chosen.suffix.lower() in {".tab", ".xml"} else chosen.name
    paths = chosen.with_name(f"{stem}.tab"), chosen.with_name(f"{stem}.xml")
    for source in sources:
        if any(_is_part_of(path, source) for path in paths):
            raise BadInputError(
                f"{chosen}: the campaign's map ({source.name}) is read from there, and its files "
                "are never changed. Choose another folder."
            )
    return paths


def export_sector(sector: Sector, data: Path, metadata: Path) -> None:
    named = replace(sector, name=sector.name or data.stem)
    save_bytes(data, tab_text(named).encode())
    save_bytes(metadata, metadata_xml(named, _NOTICE).encode())


def _is_part_of(path: Path, source: SectorSource) -> bool:
    origin, target = (source.path or bundled("sectors")).resolve(), path.resolve()
    # Even a new file counts if the next reading would pick it up.
    if any(_is_same(origin, folder) for folder in target.parents):
        return True
    if _is_same(origin.parent, target.parent):
        is_twin = target.stem.casefold() == origin.stem.casefold()
        if is_twin or _speaks_for(target, origin):
            return True
    return target.exists() and any(_is_same(target, file) for file in _listed(origin, source))


def _speaks_for(file: Path, data: Path) -> bool:
    """An index places the files beside it, and metadata may name its data file."""
    with suppress(BadInputError):
        text = Disk().text(file)
        return kind_of(text) is Kind.INDEX or f">{data.name}<".casefold() in text.casefold()
    return False


def _listed(origin: Path, source: SectorSource) -> Iterator[Path]:
    yield origin
    with suppress(BadInputError):
        for entry in list_sectors(origin, source.milieu).entries:
            yield from map(Path, filter(None, (entry.data_file, entry.metadata_file)))
            yield Path(entry.source.rpartition(", line ")[0] or entry.source)


def _is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False
