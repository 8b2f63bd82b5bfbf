"""Gives one slice to each turn of the events, however many pieces of work are under way."""

from functools import cache
from operator import attrgetter
from typing import Protocol
from weakref import WeakKeyDictionary

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QTimer
from shiboken6 import isValid

_LONG_TURN_MS = 10
_MOST_TURNS_MISSED = 2


class _Sliced(Protocol):
    is_urgent: bool

    def run_slice(self) -> None: ...


class SliceQueue:
    """A turn that has already been long, with a click or a painting, gets none."""

    def __init__(self) -> None:
        self._due: WeakKeyDictionary[_Sliced, None] = WeakKeyDictionary()
        self._timer = QTimer(QCoreApplication.instance(), singleShot=True, interval=0)
        self._timer.timeout.connect(self._run_next)
        self._since = QElapsedTimer()
        self._turns_missed = 0

    def join(self, work: _Sliced) -> None:
        self._due[work] = None
        self._since.start()
        self._timer.start()

    def leave(self, work: _Sliced) -> None:
        self._due.pop(work, None)

    def _run_next(self) -> None:
        if not (work := max(self._due, key=attrgetter("is_urgent"), default=None)):
            return
        self._timer.start()
        if self._since.restart() > _LONG_TURN_MS and self._turns_missed < _MOST_TURNS_MISSED:
            self._turns_missed += 1
            return
        self._turns_missed = 0
        self.leave(work)
        if isValid(work):
            work.run_slice()


slice_queue = cache(SliceQueue)
