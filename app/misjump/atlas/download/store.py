"""The folder of one downloaded milieu. Campaigns point at it, so its layout never changes.

downloads/Traveller Map M1105/index.xml    every sector's name, and the files that it has
downloads/Traveller Map M1105/x-4y-1.tab   a sector's worlds, as the site sent them
downloads/Traveller Map M1105/x-4y-1.xml   its metadata, with its authors' credits
downloads/Traveller Map M1105.unfinished   the sectors still to be fetched, one to a line
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from misjump.atlas.export.texts import IndexEntry, index_xml
from misjump.atlas.sector import Sector
from misjump.atlas.sources.source import SectorSource
from misjump.errors import BadInputError
from misjump.files.held import when_free
from misjump.files.home import home_folder
from misjump.files.reading import decode, read_bytes
from misjump.files.saving import clear_old_drafts, make_folder, save_bytes
from misjump.rules.hexes import SectorXY

if TYPE_CHECKING:
    from misjump.atlas.download.site import Catalogue, SectorFiles

_PREFIX = "Traveller Map "
_STEM = re.compile(r"x(-?[0-9]{1,4})y(-?[0-9]{1,4})")
_MOST_UNFINISHED_BYTES = 2**20


class Store:
    def __init__(self, milieu: str) -> None:
        self.folder = (home_folder() / "downloads" / f"{_PREFIX}{milieu}").absolute()
        self._index = self.folder / "index.xml"
        self._unfinished = self.folder.with_suffix(".unfinished")

    def is_read_by(self, source: SectorSource) -> bool:
        path = source.path and source.path.resolve()
        return path in {self.folder.resolve(), self._index.resolve()}

    def held(self) -> set[SectorXY]:
        """The metadata is written last, so a sector that has it is whole."""
        return self._having(".xml")

    def unfinished(self) -> list[SectorXY]:
        with suppress(BadInputError):
            return _positions(decode(read_bytes(self._unfinished, _MOST_UNFINISHED_BYTES)).split())
        return []

    def note_unfinished(self, positions: Iterable[SectorXY]) -> None:
        if text := "".join(f"{_stem(position)}\n" for position in positions):
            make_folder(self._unfinished.parent)
            save_bytes(self._unfinished, text.encode())
        else:
            with suppress(OSError):
                when_free(self._unfinished.unlink)

    def keep(self, position: SectorXY, files: "SectorFiles") -> None:
        """An empty reply never takes away worlds that an earlier download brought."""
        make_folder(self.folder)
        if files.data:
            save_bytes(self.folder / f"{_stem(position)}.tab", files.data)
        save_bytes(self.folder / f"{_stem(position)}.xml", files.metadata)

    def write_index(self, catalogue: "Catalogue") -> None:
        """From the files that are there, so a sector that the site has dropped stays on the map."""
        held, charted = self.held(), self._having(".tab")
        if not held:
            return
        outlines = catalogue.outlines.sectors
        entries = (
            IndexEntry(
                outlines.get(position) or Sector(position, ""),
                f"{_stem(position)}.tab" if position in charted else "",
                f"{_stem(position)}.xml" if position in held else "",
            )
            for position in sorted({*outlines, *held})
        )
        save_bytes(self._index, index_xml(entries, catalogue.milieu).encode())
        clear_old_drafts(self.folder)

    def _having(self, suffix: str) -> set[SectorXY]:
        return set(_positions(path.stem for path in self.folder.glob(f"*{suffix}")))


def stored_milieux() -> dict[str, SectorSource]:
    """Those of which something has been downloaded, by their codes. The latest is first."""
    indexes = (home_folder() / "downloads").absolute().glob(f"{_PREFIX}*/index.xml")
    latest_first = sorted(indexes, key=lambda index: -index.stat().st_mtime)
    return {at.parent.name.removeprefix(_PREFIX): SectorSource(at.parent) for at in latest_first}


def _stem(position: SectorXY) -> str:
    return "x{}y{}".format(*position)


def _positions(stems: Iterable[str]) -> list[SectorXY]:
    return [(int(found[1]), int(found[2])) for found in map(_STEM.fullmatch, stems) if found]
