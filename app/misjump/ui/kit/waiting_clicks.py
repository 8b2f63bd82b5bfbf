"""Keeps the window alive under a click that must wait for code to be loaded or a page built."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from misjump.ui.kit.background import END_SLICE, SlicedWork
from misjump.ui.kit.getting_ready import Needs

_NO_WAIT_SECONDS, _SLICE_SECONDS = 0.002, 0.015


def when_ready(owner: QObject, needs: Needs, act: Callable[[], object]) -> None:
    """At once if the needs are already met, or if the owner's main window has no WaitingClicks."""
    while not isinstance(owner, QMainWindow) and (parent := owner.parent()):
        owner = parent
    if clicks := owner.findChild(WaitingClicks, options=Qt.FindChildOption.FindDirectChildrenOnly):
        clicks.take(needs, act)
    else:
        act()


def in_next_turn(owner: QObject, act: Callable[[], object]) -> None:
    """For the second half of a long click. Commands and keys that come later wait for it."""
    when_ready(owner, lambda: iter([END_SLICE]), act)


class WaitingClicks(QObject):
    """They are acted on in order. Keys that are typed meanwhile go to whatever they open."""

    changed = Signal()
    """A click has begun to wait, or has been acted on."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: deque[tuple[Needs, Callable[[], object]]] = deque()
        self._work = SlicedWork(self, is_urgent=True)
        self._is_trying = self._is_acting = False

    @property
    def is_waiting(self) -> bool:
        return self._work.is_running

    def take(self, needs: Needs, act: Callable[[], object]) -> None:
        if self.is_waiting or self._is_trying:
            self._waiting.append((needs, act))
        else:
            self._begin(needs, act)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if not event.isAutoRepeat():
            key = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
            self._waiting.append((lambda: iter(()), partial(self._type, key)))
        return True

    def _begin(self, needs: Needs, act: Callable[[], object]) -> None:
        steps, then = needs(), partial(self._act, act)
        if self._finishes_at_once(steps):
            then()
            return
        self._window.windowHandle().installEventFilter(self)
        next_turn = partial(self._work.later, then)
        self._work.start(steps, next_turn, self._drop, slice_seconds=_SLICE_SECONDS)
        self.changed.emit()

    def _finishes_at_once(self, steps: Iterator[object]) -> bool:
        deadline, self._is_trying = perf_counter() + _NO_WAIT_SECONDS, True
        try:
            return all(step is not END_SLICE and perf_counter() < deadline for step in steps)
        finally:
            self._is_trying = False

    def _act(self, act: Callable[[], object]) -> None:
        """One act may lead to another, and the next click must not come between them."""
        self._window.windowHandle().removeEventFilter(self)
        was_acting, self._is_acting = self._is_acting, True
        try:
            act()
        finally:
            self._is_acting = was_acting
            if self._waiting and not (self.is_waiting or was_acting):
                self._begin(*self._waiting.popleft())
            self.changed.emit()

    def _drop(self, _error: Exception) -> None:
        self._waiting.clear()
        self._act(lambda: None)

    def _type(self, key: QKeyEvent) -> None:
        window = QApplication.activeModalWidget() or self._window
        QApplication.sendEvent(window.focusWidget() or window, key)
