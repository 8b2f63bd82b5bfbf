"""The copy of unsaved work, on a disk that is slow or fails."""

from queue import SimpleQueue
from threading import Timer

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.file import open_file
from misjump.campaign.storage.text import CampaignWriter
from misjump.errors import BadInputError
from misjump.files.saving import save_bytes
from misjump.ui.files.campaigns import safety_copy

FULL = BadInputError("the disk is full")


class Disk:
    """Holds each write until it is told how that one ends."""

    def __init__(self):
        self.begun = 0
        self.saved = []
        self._errors = SimpleQueue()

    def allow(self, *errors):
        for error in errors:
            self._errors.put(error)

    def save(self, path, data):
        self.begun += 1
        if error := self._errors.get(timeout=30):
            raise error
        save_bytes(path, data)
        self.saved.append(open_file(path)[0].name)


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()
    monkeypatch.setattr(safety_copy, "save_bytes", disk.save)
    monkeypatch.setattr(safety_copy, "_DELAY_MS", 0)
    return disk


@pytest.fixture
def copy(qapp, disk):
    parent = QObject()
    yield safety_copy.SafetyCopy(CampaignWriter(), parent)
    delete(parent)


@pytest.fixture
def writing(qtbot, copy, disk):
    """The first copy is on its way to the disk, and the delay before the next is over."""
    copy.keep(Campaign("One"), None)
    qtbot.waitUntil(lambda: disk.begun == 1)
    qtbot.wait(20)


def test_edits_during_a_slow_write_are_kept_after_it(qtbot, copy, disk, writing):
    for name in ("Two", "Three"):
        copy.keep(Campaign(name), None)
        qtbot.wait(20)
    assert (disk.begun, copy.is_idle) == (1, False)
    disk.allow(None, None)
    qtbot.waitUntil(lambda: copy.is_idle)
    assert disk.saved == ["One", "Three"]


def test_a_failed_write_is_tried_again_and_reported_once(qtbot, copy, disk, monkeypatch):
    monkeypatch.setattr(safety_copy, "_RETRY_MS", 0)
    reasons = []
    copy.failed.connect(reasons.append)
    for number, name in enumerate(("One", "Two"), 1):
        disk.allow(FULL, FULL, None)
        copy.keep(Campaign(name), None)
        qtbot.waitUntil(lambda: copy.is_idle)
        assert (disk.saved[-1], reasons) == (name, [str(FULL)] * number)


def test_an_edit_does_not_wait_for_the_retry(qtbot, copy, disk, monkeypatch):
    monkeypatch.setattr(safety_copy, "_RETRY_MS", 3_600_000)
    disk.allow(FULL, None)
    with qtbot.waitSignal(copy.failed):
        copy.keep(Campaign("One"), None)
    copy.keep(Campaign("Two"), None)
    qtbot.waitUntil(lambda: disk.saved == ["Two"])


def test_a_rescue_is_not_overwritten_by_a_slow_write(copy, disk, writing):
    Timer(0.05, disk.allow, (None, None)).start()
    copy.keep_now(Campaign("Two"), None)
    assert disk.saved == ["One", "Two"]


def test_work_is_still_kept_after_a_rescue_fails(qtbot, copy, disk, writing):
    copy.keep(Campaign("Two"), None)
    disk.allow(None, FULL, None)
    with pytest.raises(BadInputError):
        copy.keep_now(Campaign("Two"), None)
    qtbot.waitUntil(lambda: disk.saved == ["One", "Two"])


def test_a_slow_write_does_not_bring_back_a_discarded_copy(copy, disk, writing, private_home):
    Timer(0.05, disk.allow, (None,)).start()
    copy.discard()
    assert (disk.saved, list(private_home.glob("unsaved/*.yaml"))) == (["One"], [])
