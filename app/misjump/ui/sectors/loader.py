"""Loads sectors without holding up the window."""

from collections.abc import Mapping, Sequence
from threading import Thread
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from misjump.atlas.loading import Loading, collector_paused
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.errors import BadInputError

_SLICE_SECONDS = 0.008
_PATIENCE_SECONDS = 0.25
_POLL_MILLISECONDS = 15
_SECONDS_BETWEEN_NEWS = 0.1


class _Lister(Thread):
    """Listing cannot be cut into slices, and may wait on a drive that is asleep or gone."""

    def __init__(self, sources: Sequence[SectorSource], kept: Mapping[SectorSource, Layer]) -> None:
        super().__init__(daemon=True)
        self._sources, self._kept = sources, kept
        self.layers: list[Layer] = []
        self.failures: dict[SectorSource, str] = {}

    def run(self) -> None:
        for source in self._sources:
            try:
                self.layers.append(self._kept.get(source) or Layer(source))
            except BadInputError as error:
                self.failures[source] = str(error)


class Loader(QObject):
    """Sectors are read between events: a thread would contend with each frame for the GIL."""

    listed = Signal()
    """``loading`` and ``failures`` now describe the new sources."""
    advanced = Signal()
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.loading = Loading(())
        self.failures: dict[SectorSource, str] = {}
        self._lister: _Lister | None = None
        self._told_at = 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    @property
    def progress(self) -> tuple[int, int]:
        """Sectors read, and how many there are to read; 0 of 0 until they are listed."""
        total = self.loading.total
        return (0, 0) if self._lister else (total - self.loading.left, total)

    def start(self, sources: Sequence[SectorSource], kept: Sequence[Layer] = ()) -> None:
        """What has been read of the kept layers is not read again."""
        self._lister = _Lister(sources, {layer.source: layer for layer in kept})
        self._lister.start()
        self._told_at = 0.0
        # Most listings are quick, and waiting for one saves drawing the wrong map first.
        self._lister.join(_PATIENCE_SECONDS)
        self._timer.start(_POLL_MILLISECONDS)
        self._work()

    def stop(self) -> None:
        self._timer.stop()
        self._lister = None

    def _work(self) -> None:
        if self._lister and self._lister.is_alive():
            self.advanced.emit()
            return
        with collector_paused():
            if lister := self._lister:
                self._lister = None
                self.loading, self.failures = Loading(lister.layers), lister.failures
                self._timer.start(0)
                self.listed.emit()
            deadline = perf_counter() + _SLICE_SECONDS
            while not self.loading.is_done and perf_counter() < deadline:
                self.loading.step()
        if self.loading.is_done:
            self.stop()
            layers = self.loading.layers
            self.failures |= {layer.source: layer.failure for layer in layers if layer.failure}
            self.finished.emit()
        elif perf_counter() - self._told_at > _SECONDS_BETWEEN_NEWS:
            self._told_at = perf_counter()
            self.advanced.emit()
