from threading import Event, current_thread, main_thread
from time import sleep
from weakref import ref

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from misjump.errors import BadInputError
from misjump.ui.kit import background
from misjump.ui.kit.background import ThreadedWork


@pytest.fixture
def parent(qapp):
    return QObject()


@pytest.fixture
def threaded(parent):
    return ThreadedWork(parent)


@pytest.fixture
def release():
    yield (event := Event())
    event.set()


def raising(error):
    def work(_job):
        raise error

    return work


def test_work_runs_on_a_thread_and_is_answered_on_the_windows(qtbot, threaded):
    heard = []
    threaded.start(
        lambda _: current_thread(),
        lambda worker: heard.extend([worker is main_thread(), current_thread() is main_thread()]),
    )
    assert (threaded.is_running, heard) == (True, [])
    qtbot.waitUntil(lambda: not threaded.is_running)
    assert heard == [False, True]


def test_work_that_computes_waits_for_the_window_to_give_it_turns(qtbot, threaded, monkeypatch):
    monkeypatch.setattr(background, "_LONGEST_PAUSE_SECONDS", 60)
    begun, steps, heard = Event(), [], []

    def work(job):
        begun.set()
        while len(steps) < 3 and not job.should_stop():
            steps.append(None)
        return "done"

    threaded.start(work, heard.append)
    begun.wait()
    sleep(0.02)
    assert steps == []
    qtbot.waitUntil(lambda: heard == ["done"])


def test_work_goes_on_by_itself_while_the_window_waits_for_it(threaded):
    ended = Event()

    def work(job):
        if not any(job.should_stop() for _ in range(10_000)):
            ended.set()

    threaded.start(work, print)
    assert ended.wait(30)


def test_posted_calls_arrive_in_order_while_the_work_goes_on(qtbot, threaded, release):
    heard = []

    def work(job):
        job.post(lambda: heard.append(current_thread()))
        release.wait()
        job.post(heard.append, "last")
        return "answer"

    threaded.start(work, heard.append)
    qtbot.waitUntil(lambda: heard == [main_thread()])
    release.set()
    threaded.wait()
    assert heard == [main_thread(), "last", "answer"]


def test_waiting_gives_up_when_the_time_is_up(threaded, release):
    heard = []
    threaded.start(lambda _: release.wait(), heard.append)
    threaded.wait(0)
    assert (threaded.is_running, heard) == (True, [])


@pytest.mark.parametrize("end", [lambda _: "answer", raising(KeyError())])
def test_cancelled_work_is_told_and_never_heard_from(threaded, end):
    heard, told = [], []

    def work(job):
        job.post(heard.append, "progress")
        told.append(job.cancelled.wait(30))
        return end(job)

    threaded.start(work, heard.append, heard.append)
    threaded.cancel()
    assert not threaded.is_running
    threaded.wait()
    assert (told, heard) == ([True], [])


def test_a_posted_call_may_cancel_the_rest(threaded):
    heard = []

    def work(job):
        job.post(threaded.cancel)
        job.post(heard.append, "progress")

    threaded.start(work, heard.append)
    threaded.wait()
    assert heard == []


def test_new_work_replaces_the_old_without_waiting_for_it(threaded, release):
    heard, jobs = [], []
    threaded.start(lambda job: (job.post(jobs.append, job), release.wait()), heard.append)
    while not jobs:
        threaded.wait(0.001)
    threaded.start(lambda _: "new", heard.append)
    threaded.wait()
    assert (heard, jobs[0].cancelled.is_set()) == (["new"], True)


def test_an_answer_may_start_more_work(qtbot, threaded):
    heard = []
    threaded.start(lambda _: 1, lambda one: threaded.start(lambda _: one + 1, heard.append))
    qtbot.waitUntil(lambda: not threaded.is_running)
    assert heard == [2]


def test_bad_input_goes_only_to_the_handler(threaded):
    heard, error = [], BadInputError("no such file")
    threaded.start(raising(error), heard.append, heard.append)
    threaded.wait()
    assert (threaded.is_running, heard) == (False, [error])


def test_a_fault_goes_to_the_handler_and_is_raised_in_the_event_loop(qtbot, threaded):
    heard, error = [], KeyError()
    with qtbot.captureExceptions() as raised:
        threaded.start(raising(error), heard.append, heard.append)
        qtbot.waitUntil(lambda: not threaded.is_running)
    assert heard == [each for _, each, _ in raised] == [error]


def test_bad_input_with_no_handler_is_raised(threaded):
    threaded.start(raising(BadInputError("no such file")), print)
    with pytest.raises(BadInputError):
        threaded.wait()


def test_destroying_the_parent_cancels_the_work(qtbot, parent, threaded):
    heard, told = [], []

    def work(job):
        job.post(heard.append, "progress")
        told.append(job.cancelled.wait(30))

    threaded.start(work, heard.append)
    delete(parent)
    qtbot.waitUntil(lambda: told == [True])
    threaded.wait()
    assert heard == []


@pytest.mark.parametrize("delays_exit", [False, True])
def test_the_program_waits_for_the_thread_only_if_asked(parent, delays_exit):
    heard, threaded = [], ThreadedWork(parent, delays_exit=delays_exit)
    threaded.start(lambda _: current_thread().daemon, heard.append)
    threaded.wait()
    assert heard == [not delays_exit]


def test_work_that_ends_as_its_parent_goes_is_still_there_to_be_cancelled(parent, threaded):
    """PySide would otherwise call an object that the thread has freed, and crash."""
    jobs = []
    threaded.start(lambda job: jobs.append((ref(job.cancelled), current_thread())), print)
    while not jobs:
        sleep(0.001)
    cancelled, thread = jobs[0]
    thread.join()
    # As Python does with a dying object, before Qt hears of it.
    vars(threaded).clear()
    alive = cancelled()
    assert alive is not None
    delete(parent)
    assert alive.is_set()
