"""Works with the site, one job at a time, off the window's thread."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from misjump.atlas.download.client import Client, Patience
from misjump.errors import BadInputError

_POLL_MILLISECONDS = 30
_T = TypeVar("_T")
Progress = Callable[[int, str], object]
_Replies = SimpleQueue[Callable[[], object]]


class SiteWorker(QObject):
    """A thread never touches Qt. It posts to a queue of its own, which Cancel throws away."""

    advanced = Signal(int, str)
    retrying = Signal(str)
    failed = Signal(str)

    def __init__(self, parent: QObject, patience: Patience) -> None:
        super().__init__(parent)
        self._patience = patience
        self._cancelled = Event()
        self._replies: _Replies = SimpleQueue()
        self._thread: Thread | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._collect)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def start(
        self, address: str, work: Callable[[Client, Progress], _T], done: Callable[[_T], object]
    ) -> None:
        """Raises BadInputError if the address is none."""
        self.cancel()
        replies, earlier = self._replies, self._thread
        self._cancelled = Event()
        self.destroyed.connect(self._cancelled.set)

        def tell(text: str) -> None:
            replies.put(lambda: self.retrying.emit(text))

        def progress(count: int, name: str) -> None:
            replies.put(lambda: self.advanced.emit(count, name))

        client = Client(address, self._patience, self._cancelled, tell)

        def run() -> None:
            if earlier:
                earlier.join()  # One request at a time, even straight after Cancel.
            try:
                replies.put(partial(self._end, done, work(client, progress)))
            except CancelledError:
                pass
            except Exception as error:
                replies.put(partial(self._fail, error))

        self._thread = Thread(target=run, daemon=True)
        self._thread.start()
        self._timer.start()

    def cancel(self) -> None:
        self._cancelled.set()
        self._timer.stop()
        self._replies = SimpleQueue()

    def _collect(self) -> None:
        while not self._replies.empty():
            self._replies.get()()

    def _end(self, done: Callable[[_T], object], result: _T) -> None:
        self._timer.stop()
        done(result)

    def _fail(self, error: Exception) -> None:
        self._end(self.failed.emit, str(error))
        if not isinstance(error, BadInputError):
            raise error
