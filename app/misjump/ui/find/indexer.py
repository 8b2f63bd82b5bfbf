"""Indexes the desk's sectors while the window is idle, so that the first search is quick too."""

from PySide6.QtCore import QObject, Signal

from misjump.atlas.search.sector_index import indexing
from misjump.ui.desk import Desk
from misjump.ui.kit.background import SlicedWork

_SETTLE_MS = 150
"""While sectors are still arriving, loading them comes first."""
_SLICE_SECONDS = 0.003


class Indexer(QObject):
    finished = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._indexing = SlicedWork(self)
        desk.atlas_changed.connect(self._restart)
        self._restart()

    @property
    def is_finished(self) -> bool:
        return not self._indexing.is_running

    def _restart(self) -> None:
        # A reference to the desk, which owns this, would keep both from being freed.
        desk = self.parent()
        assert isinstance(desk, Desk)
        self._indexing.start(
            indexing(desk.atlas),
            self.finished.emit,
            slice_seconds=_SLICE_SECONDS,
            delay_ms=_SETTLE_MS,
        )


def indexer_of(desk: Desk) -> Indexer:
    """The desk's one indexer, started if need be."""
    return desk.findChild(Indexer) or Indexer(desk)
