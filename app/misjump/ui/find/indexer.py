"""Indexes the desk's sectors while the window is idle, so that the first search is quick too."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from misjump.atlas.search.sector_index import indexing
from misjump.ui.desk import Desk

_SETTLE_MS = 150
"""While sectors are still arriving, loading them comes first."""
_SLICE_SECONDS = 0.003


class Indexer(QObject):
    finished = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)
        desk.atlas_changed.connect(self._restart)
        self._restart()

    @property
    def is_finished(self) -> bool:
        return not self._timer.isActive()

    def _restart(self) -> None:
        # A reference to the desk, which owns this, would keep both from being freed.
        desk = self.parent()
        assert isinstance(desk, Desk)
        self._steps = indexing(desk.atlas)
        self._timer.start(_SETTLE_MS)

    def _work(self) -> None:
        deadline = time.perf_counter() + _SLICE_SECONDS
        for _ in self._steps:
            if time.perf_counter() > deadline:
                self._timer.start(0)
                return
        self.finished.emit()


def indexer_of(desk: Desk) -> Indexer:
    """The desk's one indexer, started if need be."""
    return desk.findChild(Indexer) or Indexer(desk)
