from functools import partial
from itertools import count

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from misjump.errors import BadInputError
from misjump.ui.kit.background import END_SLICE, SlicedWork
from misjump.ui.kit.slice_queue import LongTurns


@pytest.fixture
def sliced(qapp):
    parent = QObject()
    yield SlicedWork(parent)  # noqa: PT022 (a return would free the parent)


@pytest.fixture
def heard():
    return []


@pytest.fixture
def start(sliced, heard):
    """Notes each step that is taken, the end of each slice, and how the work ends."""

    def start_(steps, slice_seconds=0, delay_ms=0):
        sliced.start(
            map(heard.append, steps),
            partial(heard.append, "done"),
            heard.append,
            slice_seconds=slice_seconds,
            after_slice=partial(heard.append, "|"),
            delay_ms=delay_ms,
        )

    return start_


def failing(error):
    yield "a"
    raise error


def test_a_slice_takes_steps_until_its_time_is_up(qtbot, sliced, start, heard, monkeypatch):
    monkeypatch.setattr("misjump.ui.kit.background.perf_counter", count().__next__)
    start("abcde", slice_seconds=2)
    assert (sliced.is_running, heard) == (True, [])
    qtbot.waitUntil(lambda: not sliced.is_running)
    assert heard == [*"ab|cd|e", "done"]


def test_events_are_handled_between_slices_and_cancel_stops_them(qtbot, qapp, sliced, start, heard):
    start(count())
    qtbot.waitUntil(lambda: 1 in heard)
    sliced.cancel()
    heard.clear()
    qapp.processEvents()
    sliced.run_slice()
    assert (sliced.is_running, heard) == (False, [])


def test_a_delay_holds_back_the_first_slice_only(qtbot, qapp, sliced, start, heard):
    start("ab", delay_ms=3_600_000)
    qapp.processEvents()
    assert heard == []
    sliced.run_slice()
    assert heard == [*"a|"]
    qtbot.waitUntil(lambda: heard == [*"a|b|", "done"])


def test_new_work_replaces_the_old(qtbot, sliced, start, heard):
    start("abc")
    sliced.run_slice()
    start("x")
    qtbot.waitUntil(lambda: not sliced.is_running)
    assert heard == [*"a|x|", "done"]


def test_a_step_may_cancel_its_own_work(sliced, start, heard):
    def steps():
        sliced.cancel()
        yield from "ab"

    start(steps(), slice_seconds=3600)
    sliced.run_slice()
    assert heard == ["a"]


def test_the_end_may_start_more_work(qtbot, sliced, start, heard):
    sliced.start(iter(()), partial(start, "a"), slice_seconds=0)
    qtbot.waitUntil(lambda: not sliced.is_running)
    assert heard == [*"a|", "done"]


@pytest.mark.parametrize(("error", "faults"), [(BadInputError("no"), 0), (KeyError(), 1)])
def test_an_error_ends_the_work_and_only_a_fault_is_raised(
    qtbot, sliced, start, heard, error, faults
):
    with qtbot.captureExceptions() as raised:
        start(failing(error))
        qtbot.waitUntil(lambda: not sliced.is_running)
    assert (heard, len(raised)) == ([*"a|", error], faults)


def test_destroying_the_parent_stops_the_work(qapp, sliced, start, heard):
    start("ab")
    delete(sliced.parent())
    qapp.processEvents()
    assert heard == []


def test_a_step_can_end_its_slice_early(qtbot, sliced, heard):
    def steps():
        yield heard.append("a")
        yield END_SLICE
        yield heard.append("b")

    sliced.start(steps(), list, slice_seconds=60, after_slice=partial(heard.append, "|"))
    qtbot.waitUntil(lambda: not sliced.is_running)
    assert heard == [*"a|b"]


def test_two_pieces_of_work_never_share_a_turn_of_the_events(qapp, sliced, heard):
    other = SlicedWork(sliced.parent())
    sliced.start(map(heard.append, "aaa"), list, slice_seconds=0)
    other.start(map(heard.append, "bbb"), list, slice_seconds=0)
    while sliced.is_running or other.is_running:
        before = len(heard)
        qapp.processEvents()
        assert len(heard) - before <= 1
    assert heard == [*"ababab"]


def test_urgent_work_goes_first(qtbot, sliced, heard):
    urgent = SlicedWork(sliced.parent(), is_urgent=True)
    urgent.start(map(heard.append, "uuu"), list, slice_seconds=0)
    sliced.start(map(heard.append, "aa"), list, slice_seconds=0)
    qtbot.waitUntil(lambda: not sliced.is_running)
    assert heard == [*"uuuaa"]


@pytest.mark.parametrize(("long_ms", "waits"), [(-1, [True, True, False]), (10**6, [False] * 3)])
def test_work_keeps_out_of_long_turns_but_not_for_good(monkeypatch, long_ms, waits):
    monkeypatch.setattr("misjump.ui.kit.slice_queue._LONG_TURN_MS", long_ms)
    turns = LongTurns()
    turns.begin()
    assert [turns.should_wait() for _ in range(6)] == waits * 2
