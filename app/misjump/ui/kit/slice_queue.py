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


class LongTurns:
    """Lets work that can wait keep out of a turn that is already long, with a click or a painting.

    It is kept out of only a few in a row, or an animation would hold it up for good.
    """

    def __init__(self) -> None:
        self._since = QElapsedTimer()
        self._missed = 0

    def begin(self) -> None:
        self._since.start()

    def should_wait(self, expected_ms: int = 0) -> bool:
        """Judged by the time since ``begin``, or since it was last asked."""
        is_long = self._since.restart() > expected_ms + _LONG_TURN_MS
        self._missed = self._missed + 1 if is_long and self._missed < _MOST_TURNS_MISSED else 0
        return self._missed > 0


class SliceQueue:
    def __init__(self) -> None:
        self._due: WeakKeyDictionary[_Sliced, None] = WeakKeyDictionary()
        self._timer = QTimer(QCoreApplication.instance(), singleShot=True, interval=0)
        self._timer.timeout.connect(self._run_next)
        self._turns = LongTurns()

    def join(self, work: _Sliced) -> None:
        self._due[work] = None
        self._turns.begin()
        self._timer.start()

    def leave(self, work: _Sliced) -> None:
        self._due.pop(work, None)

    def _run_next(self) -> None:
        if not (work := max(self._due, key=attrgetter("is_urgent"), default=None)):
            return
        self._timer.start()
        if not self._turns.should_wait():
            self.leave(work)
            if isValid(work):
                work.run_slice()


slice_queue = cache(SliceQueue)
