"""Works with the site, one job at a time, off the window's thread."""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from misjump.atlas.download.client import Client, Timeouts, checked_address
from misjump.ui.kit.background import Job, ThreadedWork

_T = TypeVar("_T")
Progress = Callable[[int, str], object]


class SiteWorker(QObject):
    advanced = Signal(int, str)
    retrying = Signal(str)
    failed = Signal(str)

    def __init__(self, parent: QObject, timeouts: Timeouts) -> None:
        super().__init__(parent)
        self._timeouts = timeouts
        self._requests = ThreadedWork(self)
        self._site_in_use = Lock()

    @property
    def is_running(self) -> bool:
        return self._requests.is_running

    def start(
        self, address: str, work: Callable[[Client, Progress], _T], done: Callable[[_T], object]
    ) -> None:
        """Raises BadInputError if the address is none."""
        self.cancel()
        address = checked_address(address)
        tell, advance = self.retrying.emit, self.advanced.emit

        def run(job: Job) -> _T:
            client = Client(address, self._timeouts, job.cancelled, partial(job.post, tell))
            # One request at a time, even straight after Cancel.
            with self._site_in_use:
                return work(client, partial(job.post, advance))

        self._requests.start(run, done, lambda error: self.failed.emit(str(error)))

    def cancel(self) -> None:
        self._requests.cancel()
