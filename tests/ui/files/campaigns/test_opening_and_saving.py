import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QListView

from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.storage.backups import list_backups
from misjump.campaign.storage.file import open_file
from misjump.errors import BadInputError
from misjump.ui.files.campaigns.dialogs import FileList, RenameDialog


def name_in(path):
    return open_file(path)[0].name


def choose_file(window, path):
    dialog = window.dialog(QFileDialog)
    dialog.setDirectory(str(path.parent))
    dialog.findChild(QListView, "listView").clearSelection()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(path.name)
    dialog.accept()


@pytest.fixture
def edited(started, path):
    window = started(path)
    window.rename("Mine")
    return window


def test_the_first_start_opens_nothing_and_the_next_the_last_campaign(started, path):
    assert started().windowHandle().title() == "Misjump"
    started(path)
    assert started().name == "Saved"


def test_a_last_campaign_that_has_gone_is_explained(started, path):
    started(path)
    path.unlink()
    window = started()
    assert window.name == ""
    assert "game.yaml" in window.answer("OK")
    with pytest.raises(BadInputError, match=r"game\.yaml"):
        started(path)


def test_a_campaign_saved_as_windows_1252_opens_with_a_warning(started, path):
    path.write_bytes(path.read_text("utf-8").replace("Saved", "Café").encode("cp1252"))
    window = started(path)
    assert (window.name, "read as Windows-1252" in window.answer("OK")) == ("Café", True)


def test_the_title_and_its_mark_follow_edits_saves_and_undo(edited):
    def title():
        return edited.windowHandle().title()

    assert title() == "Mine (game.yaml)* – Misjump"
    edited.run("save")
    assert title() == "Mine (game.yaml) – Misjump"
    edited.session.history.undo()
    assert title() == "Saved (game.yaml)* – Misjump"
    edited.rename("<b>[*]")
    assert title() == "<b>[*] (game.yaml)* – Misjump"


def test_a_new_campaign_is_renamed_saved_and_found_again(started, path):
    window = started(path)
    window.campaigns.document.show(Campaign("Deep Night"), None)
    window.run("rename")
    QTest.keyClicks(window.dialog(RenameDialog).name, " 007\r")
    window.run("save")
    choose_file(window, path.with_name("night"))
    assert (name_in(path.with_name("night.yaml")), name_in(path)) == ("007", "Saved")
    window.run("recent")
    recent = window.dialog(FileList)
    recent.cards[1].click()
    QTest.keyClick(recent.cards[1], Qt.Key.Key_Return)
    assert window.name == "Saved"
    window.run("open")
    choose_file(window, path.with_name("night.yaml"))
    assert window.name == "007"


@pytest.mark.parametrize(
    ("answer", "is_open", "saved"),
    [("Save", False, "Mine"), ("Discard", False, "Saved"), ("Cancel", True, "Saved")],
)
def test_closing_asks_about_unsaved_work(edited, path, private_home, answer, is_open, saved):
    edited.close()
    edited.answer(answer)
    assert (edited.isVisible(), name_in(path)) == (is_open, saved)
    assert bool(list(private_home.glob("unsaved/*"))) == is_open


def test_work_is_given_up_only_once_the_next_campaign_has_opened(edited, path):
    edited.campaigns.open(path.with_name("missing.yaml"))
    edited.answer("Discard")
    edited.answer("OK")
    assert (edited.name, edited.isWindowModified()) == ("Mine", True)
    edited.run("demo")
    edited.answer("Save")
    assert (edited.session.campaign, name_in(path)) == (demo_campaign(), "Mine")


@pytest.mark.parametrize(
    ("answer", "kept", "copied"), [("window", "Mine", "Theirs"), ("disk", "Theirs", "Mine")]
)
def test_a_conflict_loses_neither_version(edited, path, answer, kept, copied):
    path.write_bytes(path.read_bytes().replace(b"Saved", b"Theirs"))
    edited.run("save")
    assert name_in(path) == "Theirs"
    edited.answer(answer)
    (copy,) = path.parent.glob("game (*).yaml")
    assert (edited.name, name_in(path), name_in(copy)) == (kept, kept, copied)
    assert not edited.isWindowModified()


def test_a_failed_save_keeps_the_window_open_and_offers_another_place(edited, path):
    path.with_name("game.yaml.backups").write_text("in the way")
    edited.close()
    edited.answer("Save")
    assert edited.isVisible()
    assert "cannot be written" in edited.answer("elsewhere")
    choose_file(edited, path.with_name("other.yaml"))
    assert (edited.isVisible(), name_in(path.with_name("other.yaml"))) == (False, "Mine")


def test_a_damaged_file_is_left_alone_and_its_backup_offered(edited, started, path):
    edited.run("save")
    path.write_bytes(damaged := path.read_bytes().replace(b"001-1105", b"soon"))
    window = started()
    assert "line 4: date" in window.answer("backup")
    assert (window.name, window.isWindowModified(), path.read_bytes()) == ("Saved", True, damaged)
    window.run("save")
    window.answer("window")
    assert path.with_name("game (from disk).yaml").read_bytes() == damaged


def test_restoring_a_backup_can_be_undone(edited):
    edited.run("save")
    edited.run("restore")
    edited.dialog(FileList).accept()
    assert edited.name == "Saved"
    edited.session.history.undo()
    assert edited.name == "Mine"


def test_a_backup_opened_directly_is_not_saved_into(edited, path):
    edited.run("save")
    edited.campaigns.open(list_backups(path)[0].path)
    assert (edited.name, edited.campaigns.document.file) == ("Saved", None)
