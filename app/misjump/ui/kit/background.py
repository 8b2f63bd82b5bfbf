"""Does long work without holding up the window: on a thread, or in slices between its events.

A thread suits work that waits, or that cannot be cut into steps. It contends with each frame for
Python's lock, so work that computes for long takes turns with the window through ``should_stop``.

Either class does one piece of work at a time, and calls back only on the window's thread. Work that
is cancelled or replaced, or whose parent is destroyed, never calls back.
"""

import math
import sys
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from time import perf_counter
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

from misjump.errors import BadInputError
from misjump.frozen import frozen
from misjump.ui.kit.slice_queue import LongTurns, slice_queue

_T = TypeVar("_T")
Failed = Callable[[Exception], object]
"""Hears of any error. All but BadInputError are faults, and are then raised again."""

FIRST_PAINT_MS = 50
"""Slow work waits so long, so that what is already built is painted first."""
END_SLICE = object()
"""Yielded before a long step, so that it has a slice to itself."""
_POLL_MS = 15
_TURN_SECONDS = 0.004
_LONGEST_PAUSE_SECONDS = 0.1
_SWITCH_SECONDS = 0.0003
"""A frame takes Python's lock a hundred times, and would wait 5 ms for it each time."""


class Job:
    """What work on a thread has of the window. It must touch nothing of Qt's itself."""

    def __init__(self) -> None:
        self.cancelled = Event()
        self._calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._turn = Event()
        self._turn_ends = 0.0
        self.has_taken_turns = False

    def should_stop(self) -> bool:
        """To be asked often. Between its turns, the work waits here."""
        if perf_counter() > self._turn_ends and not self.cancelled.is_set():
            self.has_taken_turns = True
            if not self._turn.wait(_LONGEST_PAUSE_SECONDS):
                # The window may itself be waiting, for a lock that this work holds.
                self._turn_ends = math.inf
            self._turn.clear()
        return self.cancelled.is_set()

    def give_turn(self, seconds: float) -> None:
        self._turn_ends = perf_counter() + seconds
        self._turn.set()

    def post(self, call: Callable[..., object], *arguments: object) -> None:
        """Has the window's thread make the call, in order, before the answer is given."""
        self._calls.put(partial(call, *arguments))

    def make_posted_calls(self) -> None:
        while not (self.cancelled.is_set() or self._calls.empty()):
            self._calls.get()()


@frozen
class _Running(Generic[_T]):
    job: Job
    answer: Future[_T]
    done: Callable[[_T], object]
    failed: Failed | None


class ThreadedWork(QObject):
    """The thread is polled, not signalled from, so the window may go while it is still at work."""

    def __init__(self, parent: QObject, *, delays_exit: bool = False) -> None:
        """With ``delays_exit``, the program does not end until the thread has."""
        super().__init__(parent)
        self._delays_exit = delays_exit
        self._thread: Thread | None = None
        self._running: _Running[Any] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._poll)
        self._turns = LongTurns()
        self._uncancelled = jobs = list[Job]()
        # Not a bound method: PySide holds its object weakly, and the thread may free it mid-call.
        self.destroyed.connect(lambda: _cancel_all(jobs))

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def start(
        self, work: Callable[[Job], _T], done: Callable[[_T], object], failed: Failed | None = None
    ) -> None:
        self.cancel()
        job, answer = Job(), Future[_T]()
        thread = _started(work, job, answer, is_daemon=not self._delays_exit)
        self._thread, self._running = thread, _Running(job, answer, done, failed)
        self._uncancelled.append(job)
        self._timer.start(_POLL_MS)
        self._turns.begin()

    def cancel(self) -> None:
        """Returns at once. The thread goes on until its work heeds ``Job.cancelled``, or ends."""
        if self._running:
            self._running = None
            _cancel_all(self._uncancelled)
            self._timer.stop()

    def wait(self, seconds: float | None = None) -> None:
        """Blocks until the latest thread ends or the time is up, and gives any answer at once."""
        if self._running:
            self._running.job.give_turn(math.inf if seconds is None else seconds)
        if self._thread:
            self._thread.join(seconds)
        self._collect()

    def _poll(self) -> None:
        if self._turns.should_wait(self._timer.interval()):
            return
        is_taking_turns = self._running is not None and self._running.job.has_taken_turns
        self._timer.setInterval(0 if is_taking_turns else _POLL_MS)
        self.wait(_TURN_SECONDS if is_taking_turns else 0)

    def _collect(self) -> None:
        if not (running := self._running):
            return
        # Asked first, or a call posted just before the end could be missed.
        has_ended = running.answer.done()
        running.job.make_posted_calls()
        if not has_ended or running.job.cancelled.is_set():
            return
        self.cancel()
        try:
            answer = running.answer.result()
        except Exception as error:
            _report(error, running.failed)
        else:
            running.done(answer)


@frozen
class _Slicing:
    steps: Iterator[object]
    done: Callable[[], object]
    failed: Failed | None
    after_slice: Callable[[], object] | None
    slice_seconds: float


class SlicedWork(QObject):
    """Takes a generator's steps on the window's thread, a few at a time."""

    def __init__(self, parent: QObject, *, is_urgent: bool = False) -> None:
        """Other sliced work waits for what is urgent."""
        super().__init__(parent)
        self.is_urgent = is_urgent
        self._slicing: _Slicing | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._join_queue)

    @property
    def is_running(self) -> bool:
        return self._slicing is not None

    def start(
        self,
        steps: Iterator[object],
        done: Callable[[], object],
        failed: Failed | None = None,
        *,
        slice_seconds: float,
        after_slice: Callable[[], object] | None = None,
        delay_ms: int = 0,
    ) -> None:
        """A slice is at least one step. ``after_slice`` follows every slice but the last."""
        self._slicing = _Slicing(steps, done, failed, after_slice, slice_seconds)
        slice_queue().leave(self)
        self._timer.start(delay_ms)

    def later(self, act: Callable[[], object], delay_ms: int = 0) -> None:
        """One long step, in a turn of its own."""
        self.start(iter(()), act, slice_seconds=0, delay_ms=delay_ms)

    def cancel(self) -> None:
        self._slicing = None
        slice_queue().leave(self)
        self._timer.stop()

    def run_slice(self) -> None:
        """Runs the next slice now, without waiting for its turn among the events."""
        if not (slicing := self._slicing):
            return
        deadline = perf_counter() + slicing.slice_seconds
        try:
            # A step may itself cancel the work, or replace it.
            has_more = any(
                step is END_SLICE or self._slicing is not slicing or perf_counter() >= deadline
                for step in slicing.steps
            )
        except Exception as error:
            if self._slicing is not slicing:
                raise
            self.cancel()
            _report(error, slicing.failed)
            return
        if self._slicing is not slicing:
            return
        if has_more:
            self._timer.stop()
            self._join_queue()
            if slicing.after_slice:
                slicing.after_slice()
        else:
            self.cancel()
            slicing.done()

    def _join_queue(self) -> None:
        slice_queue().join(self)


def waiting_for(
    work: Callable[[], _T], most_seconds: float = math.inf
) -> Generator[object, None, Future[_T]]:
    """Steps that wait for work on a thread. If the time runs out, it is left to end by itself."""
    answer, deadline = Future[_T](), perf_counter() + most_seconds
    thread = _started(lambda _job: work(), Job(), answer, is_daemon=True)
    while thread.is_alive() and perf_counter() < deadline:
        yield END_SLICE
        thread.join(_TURN_SECONDS)
    return answer


def _started(work: Callable[[Job], _T], job: Job, answer: Future[_T], is_daemon: bool) -> Thread:
    sys.setswitchinterval(_SWITCH_SECONDS)
    thread = Thread(target=_run, args=(work, job, answer), daemon=is_daemon)
    thread.start()
    return thread


def _cancel_all(jobs: list[Job]) -> None:
    while jobs:
        jobs.pop().cancelled.set()


def _run(work: Callable[[Job], _T], job: Job, answer: Future[_T]) -> None:
    try:
        answer.set_result(work(job))
    except Exception as error:
        answer.set_exception(error)


def _report(error: Exception, failed: Failed | None) -> None:
    if failed:
        failed(error)
    if not (failed and isinstance(error, BadInputError)):
        raise error
