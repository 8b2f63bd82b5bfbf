"""Indexes the session's sectors while the window is idle, so that the first search is quick too."""

from PySide6.QtCore import QObject, Signal

from misjump.atlas.search.sector_index import indexing_steps
from misjump.ui.kit.background import SlicedWork
from misjump.ui.session import Session

_SETTLE_MS = 150
"""While sectors are still arriving, loading them comes first."""
_SLICE_SECONDS = 0.003


class Indexer(QObject):
    finished = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._indexing = SlicedWork(self)
        session.atlas_changed.connect(self._restart)
        self._restart()

    @property
    def is_finished(self) -> bool:
        return not self._indexing.is_running

    def _restart(self) -> None:
        # A reference to the session, which owns this, would keep both from being freed.
        session = self.parent()
        assert isinstance(session, Session)
        self._indexing.start(
            indexing_steps(session.atlas),
            self.finished.emit,
            slice_seconds=_SLICE_SECONDS,
            delay_ms=_SETTLE_MS,
        )


def indexer_of(session: Session) -> Indexer:
    """The session's one indexer, started if need be."""
    return session.findChild(Indexer) or Indexer(session)
