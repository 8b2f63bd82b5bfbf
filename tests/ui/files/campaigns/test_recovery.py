import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from shiboken6 import delete

from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.backups import list_kept
from misjump.campaign.storage.file import open_file
from misjump.campaign.storage.text import CampaignWriter
from misjump.campaign.storage.unsaved import unsaved_bytes
from tests.ui.files.campaigns import bare_window


@pytest.fixture
def copies(private_home):
    return lambda: list(private_home.glob("unsaved/*.yaml"))


@pytest.fixture
def other_misjump(qtbot, copies):
    """Has unsaved work while the block lasts, and is then killed."""

    @contextmanager
    def run(*arguments):
        with subprocess.Popen([sys.executable, bare_window.__file__, *arguments]) as process:
            try:
                qtbot.waitUntil(lambda: bool(copies()), timeout=30_000)
                yield
            finally:
                process.kill()

    return run


def test_untitled_work_comes_back_after_a_kill_and_not_before(other_misjump, started):
    with other_misjump():
        assert started().name != "Unsaved"
    window = started()
    assert (window.name, window.isWindowModified()) == ("Unsaved", True)
    assert "Your changes are back" in window.answer("OK")
    assert started().name != "Unsaved"


def test_recovered_work_saves_to_its_own_file(other_misjump, started, path, copies):
    with other_misjump(path):
        assert started(path).name == "Saved"
    window = started(path)
    window.answer("OK")
    window.run("save")
    assert (open_file(path)[0].name, copies()) == ("Unsaved", [])


@pytest.fixture
def crashed(path, private_home):
    """Leaves unsaved work, and then changes the file, dating it so many seconds from now."""

    def crash(seconds):
        folder, file = private_home / "unsaved", open_file(path)[1]
        folder.mkdir()
        work = unsaved_bytes(Campaign("Unsaved"), file, CampaignWriter(), folder)
        (folder / "work.yaml").write_bytes(work)
        path.write_bytes(path.read_bytes().replace(b"Saved", b"Theirs"))
        os.utime(path, (time.time() + seconds,) * 2)

    return crash


@pytest.mark.parametrize(
    ("seconds", "words", "newer", "older"),
    [(60, "on disk", "Theirs", "Unsaved"), (-60, "in this window", "Unsaved", "Theirs")],
)
def test_after_a_crash_the_newer_version_is_shown_and_is_the_default(
    crashed, started, path, copies, seconds, words, newer, older
):
    crashed(seconds)
    window = started(path)
    assert (window.name, f"The one {words} is newer" in window.dialog().text()) == (newer, True)
    window.dialog().defaultButton().click()
    (kept,) = list_kept(path)
    assert (window.name, open_file(path)[0].name) == (newer, newer)
    assert (open_file(kept.path)[0].name, copies()) == (older, [])


def test_older_unsaved_work_waits_for_an_answer_and_can_be_chosen(crashed, started, path):
    crashed(60)
    started().answer("later")
    window = started()
    window.answer("unsaved one")
    assert (window.name, open_file(path)[0].name) == ("Unsaved", "Unsaved")
    assert open_file(path.with_name("game (from disk).yaml"))[0].name == "Theirs"


def test_opening_something_else_leaves_unsaved_work_for_later(other_misjump, started, path):
    with other_misjump():
        pass
    assert started(fresh=Campaign("Fresh")).name == "Fresh"
    window = started(path)
    assert window.name == "Saved"
    window.run("recover")
    assert (window.name, window.campaigns.document.file) == ("Unsaved", None)


def test_the_copy_follows_each_edit_and_goes_when_all_is_undone(qtbot, started, copies):
    window = started()
    for name in ("One", "Two"):
        window.rename(name)
        qtbot.waitUntil(lambda n=name: [open_file(each)[0].name for each in copies()] == [n])
    window.session.history.setIndex(0)
    assert copies() == []


def test_steady_typing_does_not_put_the_copy_off(qtbot, started, copies):
    window = started()
    qtbot.waitUntil(lambda: window.rename(window.name + "x") or bool(copies()))


def test_a_window_destroyed_without_closing_leaves_its_copy(qtbot, copies):
    window = bare_window.BareWindow()
    window.campaigns.start(None)
    window.rename("Unsaved")
    copy = window.campaigns.rescue()
    delete(window)
    assert copies() == [copy]


def test_an_unreadable_copy_is_reported_once_and_kept(started, private_home):
    (private_home / "unsaved").mkdir()
    (private_home / "unsaved" / "old.yaml").write_text("[")
    assert "old.unreadable" in started().answer("OK")
    assert (private_home / "unsaved" / "old.unreadable").read_text() == "["


def test_the_referee_hears_when_no_copy_can_be_kept(qtbot, started, private_home):
    (private_home / "unsaved").write_text("in the way")
    window = started()
    with qtbot.waitSignal(window.campaigns.document.safety_copy.failed):
        window.rename("Unsaved")
    assert "a crash would lose it" in window.answer("OK")
    assert window.campaigns.rescue() is None
