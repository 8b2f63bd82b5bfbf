"""Loads sectors without holding up the window."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from misjump.atlas.loading import Loading, collector_paused
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from misjump.ui.kit.background import END_SLICE, Job, SlicedWork, ThreadedWork, waiting_for
from misjump.ui.kit.getting_ready import importing

_SLICE_SECONDS = 0.008
_LISTING_WAIT_SECONDS = 0.25
_MOST_READING_AHEAD_SECONDS = 1
_SECONDS_BETWEEN_REPORTS = 0.1
_read_ahead: list[Layer] = []


def reading_the_starter() -> Iterator[None]:
    """The starter setting never changes, so once these steps have read it every Loader has it."""
    if not _read_ahead:
        loading = Loading([Layer(SectorSource())])
        yield
        yield from loading.reading()
        _read_ahead[:] = loading.layers


def reading_ahead(
    sources: Sequence[SectorSource], around: Hex | None
) -> Generator[object, None, list[Layer]]:
    """Returns their layers, read as far as can be seen. Any trouble is left for a Loader."""
    if SectorSource() in sources:
        yield from reading_the_starter()
    others = [source for source in sources if source != SectorSource()]
    listing = yield from waiting_for(lambda: list(map(Layer, others)), _MOST_READING_AHEAD_SECONDS)
    if not listing.done() or listing.exception():
        return []
    if around is not None:
        yield from Loading(listing.result()).reading_around(around)
    return listing.result()


class Loader(QObject):
    """Sectors are read in slices, but listed on a thread.

    Listing cannot be cut into slices, and may wait on a drive that is asleep or gone.
    """

    listed = Signal()
    """``loading`` and ``failures`` now describe the new sources."""
    advanced = Signal()
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.loading = Loading(())
        self.failures: dict[SectorSource, str] = {}
        self._told_at = 0.0
        self._listing = ThreadedWork(self)
        self._reading = SlicedWork(self)
        self._begin: Callable[[], None] | None = None
        """While the first sectors are being read, it sends ``listed`` without waiting for them."""

    @property
    def is_running(self) -> bool:
        return self._listing.is_running or self._reading.is_running

    @property
    def progress(self) -> tuple[int, int]:
        """Sectors read, and how many there are to read; 0 of 0 until they are listed."""
        total = self.loading.total
        return (0, 0) if self._listing.is_running else (total - self.loading.left, total)

    def start(
        self,
        sources: Sequence[SectorSource],
        kept: Sequence[Layer] = (),
        around: Hex | None = None,
        *,
        waits: bool = False,
    ) -> None:
        """What has been read of the kept layers is not read again.

        With ``waits``, or with nothing new to list, it waits for the listing, so that no wrong map
        is drawn first. Otherwise ``listed`` comes once the sectors in sight of ``around``, or else
        of a landmark, are read.
        """
        known = {layer.source: layer for layer in (*_read_ahead, *kept)}
        layers: list[Layer] = []
        failures: dict[SectorSource, str] = {}

        def list_sources(job: Job) -> None:
            for source in sources:
                try:
                    layers.append(known.get(source) or Layer(source, job.should_stop))
                except BadInputError as error:
                    failures[source] = str(error)

        def read_listed(_outcome: object) -> None:
            with collector_paused():
                loading = Loading(layers)
            if loading.is_done:
                begin(loading)
            else:
                self._begin = then = partial(begin, loading)
                steps = loading.reading_around(around)
                self._reading.start(steps, then, lambda _: then(), slice_seconds=_SLICE_SECONDS)

        def begin(loading: Loading) -> None:
            self._begin = None
            with collector_paused():
                self.loading, self.failures = loading, failures
                self._read_rest()
                self.listed.emit()
            if loading.is_done:
                self._reading.run_slice()
            else:
                self._tell()

        self.stop()
        self._listing.start(list_sources, done=read_listed, failed=read_listed)
        if waits or all(source in known or source.path is None for source in sources):
            self.wait_for_listing()
        if self._listing.is_running:
            self.advanced.emit()

    def wait_for_listing(self) -> None:
        """Only for a moment, which is enough for most."""
        if self._listing.is_running:
            self._listing.wait(_LISTING_WAIT_SECONDS)
        if self._begin:
            self._begin()

    def stop(self) -> None:
        self._begin = None
        self._listing.cancel()
        self._reading.cancel()

    def _read_rest(self) -> None:
        self._reading.start(
            self._steps(),
            self._finish,
            # A fault costs only the sector that it was in.
            lambda _error: self._read_rest(),
            slice_seconds=_SLICE_SECONDS,
        )

    def _steps(self) -> Iterator[object]:
        if not self.loading.is_done:
            # Or the first file in an older format would wait for it, in the middle of a step.
            yield from importing("misjump.atlas.formats.headless")
        for _ in self.loading.reading():
            yield None
            if perf_counter() - self._told_at > _SECONDS_BETWEEN_REPORTS:
                # Showing the sectors that are read may take as long as a slice.
                yield END_SLICE
                self._tell()
                yield END_SLICE

    def _tell(self) -> None:
        self._told_at = perf_counter()
        self.advanced.emit()

    def _finish(self) -> None:
        layers = self.loading.layers
        self.failures |= {layer.source: layer.failure for layer in layers if layer.failure}
        self.finished.emit()
