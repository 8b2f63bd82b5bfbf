"""Runs one route search at a time, off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

_T = TypeVar("_T")
Search = Callable[[Callable[[], bool]], _T]
"""It is handed the question "have I been cancelled?"."""

_POLL_MS = 15


class Searcher(QObject, Generic[_T]):
    """The thread touches nothing of Qt's, so the window may close while it is still at work."""

    def __init__(self, found: Callable[[_T], None], parent: QObject) -> None:
        super().__init__(parent)
        self._found = found
        self._answer: Future[_T] = Future()
        self._stop = Event()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def start(self, search: Search[_T]) -> None:
        """In place of any that is running, whose answer will never be given."""
        self.cancel()
        self._answer, self._stop = Future(), Event()
        Thread(target=_run, args=(search, self._stop, self._answer), daemon=True).start()
        self._timer.start()

    def cancel(self) -> None:
        self._stop.set()
        self._timer.stop()

    def _collect(self) -> None:
        if self._answer.done():
            self._timer.stop()
            self._found(self._answer.result())


def _run(search: Search[_T], stop: Event, answer: Future[_T]) -> None:
    try:
        answer.set_result(search(stop.is_set))
    except Exception as error:
        # Raised again on the window's thread, unless the search was cancelled.
        answer.set_exception(error)
