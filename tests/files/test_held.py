import stat
import sys
from threading import Timer

import pytest

from misjump.errors import BadInputError
from misjump.files import held
from misjump.files.saving import save_bytes

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses these")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "campaign.yaml"
    path.write_bytes(b"old")
    return path


def test_a_refusal_is_tried_again_until_it_passes(monkeypatch):
    monkeypatch.setattr(held, "_WAIT_SECONDS", 60)
    refusals = [PermissionError(), PermissionError()]

    def use():
        if refusals:
            raise refusals.pop()
        return "done"

    assert held.when_free(use) == "done"


def test_another_error_is_not_waited_for(monkeypatch, tmp_path):
    monkeypatch.setattr(held, "_WAIT_SECONDS", 3600)
    with pytest.raises(FileNotFoundError):
        held.when_free((tmp_path / "missing").read_bytes)


@on_windows
def test_a_save_waits_for_a_file_that_is_held_open(path):
    with path.open("rb") as reader:
        Timer(1, reader.close).start()
        save_bytes(path, b"new")
    assert path.read_bytes() == b"new"


@on_windows
def test_a_file_that_stays_held_is_left_whole_and_the_cause_is_named(path, monkeypatch):
    monkeypatch.setattr(held, "_WAIT_SECONDS", 0.1)
    with path.open("rb"), pytest.raises(BadInputError, match="another program has it open"):
        save_bytes(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])


@on_windows
def test_a_read_only_file_leaves_no_draft_behind(path, monkeypatch):
    monkeypatch.setattr(held, "_WAIT_SECONDS", 0.1)
    path.chmod(stat.S_IREAD)
    with path.open("rb"), pytest.raises(BadInputError, match="protected"):
        save_bytes(path, b"new")
    assert list(path.parent.iterdir()) == [path]
