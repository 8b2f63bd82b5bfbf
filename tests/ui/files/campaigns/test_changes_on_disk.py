import os
import time
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QMessageBox

from misjump.campaign.campaign import Edit
from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.backups import list_backups, list_kept
from misjump.campaign.storage.file import open_file
from misjump.files.held import when_free
from misjump.ui.files.campaigns.dialogs import FileList


@pytest.fixture
def window(started, path):
    window = started(path)
    window.campaigns.saver.conflicts.timer.setInterval(10)
    return window


def change(path, new=b"Theirs", seconds=60):
    draft = path.with_name("draft")
    draft.write_bytes(path.read_bytes().replace(b"Saved", new))
    os.utime(draft, (time.time() + seconds,) * 2)
    # The window reads the file every 10 ms here, and Windows will not replace it meanwhile.
    when_free(lambda: draft.replace(path))


def is_asking(window):
    return any(box.isVisible() for box in window.findChildren(QMessageBox))


def question(qtbot, window):
    qtbot.waitUntil(lambda: is_asking(window))
    return window.dialog()


@pytest.mark.parametrize(
    ("seconds", "words", "newer", "older"),
    [(60, "on disk", "Theirs", "Mine"), (-60, "in this window", "Mine", "Theirs")],
)
def test_the_newer_is_the_default_and_the_other_can_be_restored(
    qtbot, window, path, seconds, words, newer, older
):
    window.rename("Mine")
    change(path, seconds=seconds)
    assert f"The one {words} is newer" in question(qtbot, window).text()
    window.dialog().defaultButton().click()
    assert (window.name, open_file(path)[0].name, window.isWindowModified()) == (
        newer,
        newer,
        False,
    )
    window.run("restore")
    versions = window.dialog(FileList)
    next(card for card in versions.cards if "kept for good" in card.title).click()
    versions.accept()
    assert window.name == older


def test_a_version_with_no_unsaved_edits_becomes_an_ordinary_backup(qtbot, window, path):
    change(path)
    question(qtbot, window).defaultButton().click()
    assert (window.name, list_kept(path)) == ("Theirs", [])
    assert open_file(list_backups(path)[0].path)[0].name == "Saved"


def test_putting_it_off_asks_no_more_until_the_save(qtbot, window, path):
    change(path)
    question(qtbot, window).escapeButton().click()
    qtbot.wait(200)
    assert (is_asking(window), window.isWindowModified()) == (False, True)
    window.run("save")
    assert "on disk is newer" in window.answer("Cancel")


def test_its_own_saves_raise_no_question(qtbot, window):
    for name in "ABC":
        window.rename(name)
        window.run("save")
        qtbot.wait(70)
    assert not is_asking(window)


def test_a_mistake_typed_meanwhile_is_named_and_its_cure_noticed(qtbot, window, path):
    change(path, b"Cargo: twelve tons")
    question(qtbot, window)
    assert "line 3" in window.answer("OK")
    path.write_bytes(path.read_bytes().replace(b"Cargo:", b"Cargo,"))
    question(qtbot, window).defaultButton().click()
    assert window.name == "Cargo, twelve tons"


def test_a_comment_added_meanwhile_is_kept_by_the_next_save(qtbot, window, path):
    change(path, b"Saved # by me")
    question(qtbot, window)
    assert "game (with comments).yaml" in window.answer("OK")
    window.rename("Mine")
    with qtbot.waitSignal(window.session.announced) as news:
        window.run("save")
    assert "game (with comments).yaml" in news.args[0]


def test_a_file_that_has_gone_leaves_the_campaign_unsaved(qtbot, window, path):
    when_free(path.unlink)
    qtbot.waitUntil(window.isWindowModified)
    window.run("save")
    assert open_file(path)[0].name == "Saved"


def test_the_question_says_what_is_unsaved_and_what_changed_on_disk(qtbot, window, path):
    change(path)
    text = question(qtbot, window).text()
    assert "You have no unsaved changes.\nOn disk: renamed it “Theirs”." in text
    window.answer("Decide later")
    window.session.do(Edit("Add", replace(window.session.campaign, crew=demo_campaign().crew[:2])))
    window.run("save")
    assert "You have unsaved changes: added Milford and Rosa." in window.answer("Cancel")


def test_words_lost_for_want_of_quotes_are_kept_by_a_button(qtbot, window, path):
    change(path, b"Saved #7")
    question(qtbot, window)
    window.answer("Keep the words")
    window.run("save")
    campaign, file = open_file(path)
    assert (campaign.name, file.warnings) == ("Saved #7", ())


def test_backups_are_described_listed_once_and_announced(qtbot, started, path):
    path.write_bytes(path.read_bytes().replace(b"Saved", b"Saved # by me"))
    window = started(path)
    window.answer("OK")
    for campaign in (demo_campaign(), replace(demo_campaign(), crew=demo_campaign().crew[::-1])):
        window.session.do(Edit("Play", campaign))
        window.run("save")
    window.run("restore")
    versions = window.dialog(FileList)
    newer, older = versions.cards
    qtbot.waitUntil(lambda: "crew" in newer.detail)
    assert newer.detail.startswith("014-1105 08:00 · Long Odds at ")
    assert "1326 · 8 crew" in newer.detail
    assert older.title.endswith("kept for good (with comments)")
    assert older.detail.startswith("“Saved” · 001-1105")
    with qtbot.waitSignal(window.session.announced) as news:
        versions.accept()
    assert news.args == [f"Restored the backup of {newer.title}"]
