"""Frees the worlds of sectors that are no longer used, a few sectors at a time.

Caches and hidden pages hold an old atlas for a while. Whichever let go last would otherwise free a
whole milieu, in the middle of some click or frame.
"""

from collections import deque
from collections.abc import Iterator
from functools import cache
from weakref import ref

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from misjump.atlas.atlas import Atlas
from misjump.atlas.sector import Sector
from misjump.ui.kit.background import SlicedWork

_POLL_MS = 1000
_SLICE_SECONDS = 0.002


class SectorFreer(QObject):
    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._contents: dict[ref[Sector], object] = {}
        self._unused: deque[ref[Sector]] = deque()
        self._work = SlicedWork(self)
        # Polled, since any thread may be the last to let go of a sector.
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._free_unused)
        self._timer.start()

    def watch(self, atlas: Atlas) -> None:
        """What its sectors hold will outlive them, until there is time to free it."""
        note_unused = self._unused.append
        for sector in atlas.sectors.values():
            self._contents.setdefault(ref(sector, note_unused), vars(sector))

    def _free_unused(self) -> None:
        if self._unused and not self._work.is_running:
            self._work.start(self._freeing(), lambda: None, slice_seconds=_SLICE_SECONDS)

    def _freeing(self) -> Iterator[None]:
        while self._unused:
            del self._contents[self._unused.popleft()]
            yield


@cache
def sector_freer() -> SectorFreer:
    return SectorFreer(QCoreApplication.instance())
