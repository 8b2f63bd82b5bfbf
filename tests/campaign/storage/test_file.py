import errno
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.backups import DAYS_KEPT, LATEST_KEPT, list_backups, set_aside
from misjump.campaign.storage.file import (
    ChangedOnDiskError,
    create_file,
    newest_sound_backup,
    open_file,
    save_file,
)
from misjump.campaign.storage.text import CampaignWriter
from misjump.errors import BadInputError

OLD = Campaign("Old")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "start" / "game.yaml"
    path.parent.mkdir()
    create_file(OLD, path)
    return path


def save_named(path, name):
    campaign, file = open_file(path)
    save_file(replace(campaign, name=name), file, CampaignWriter())


def backed_up_names(path):
    return [open_file(backup.path)[0].name for backup in list_backups(path)]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and resource limits")
@pytest.mark.parametrize("mishap", ["kill_at_line", "kill_in_mid_write", "run_out_of_room"])
def test_an_interrupted_save_leaves_the_old_or_the_new_campaign_whole(path, tmp_path, mishap):
    script = Path(__file__).with_name("interrupt.py")
    run = subprocess.run(
        [sys.executable, script, tmp_path, mishap], capture_output=True, check=True, timeout=120
    )
    *endings, last = map(int, run.stdout.split())
    ending = {"kill_at_line": -signal.SIGKILL, "kill_in_mid_write": -signal.SIGXFSZ}.get(mishap, 3)
    assert (set(endings), last) == ({ending}, 0)
    new, left = replace(OLD, name="New " * 200), []
    for attempt in sorted(tmp_path.glob("attempt-*/game.yaml")):
        left.append(open_file(attempt)[0])
        assert left[-1] in (OLD, new)
        assert backed_up_names(attempt) in ([["Old"]] if left[-1] == new else [[], ["Old"]])
        if mishap == "run_out_of_room":
            assert not list(attempt.parent.rglob("*.tmp"))
    assert (left[0], left[-1]) == (OLD, new)
    if mishap == "kill_at_line":
        assert left[-2] == new


@pytest.mark.parametrize("call", ["fsync", "replace", "mkdir"])
def test_a_full_disk_is_explained_and_changes_nothing(path, monkeypatch, call):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(BadInputError, match=r"game\.yaml.*cannot be written: No space left"):
        save_named(path, "New")
    assert path.read_bytes() == before


def test_a_read_only_file_is_not_replaced(path):
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("this user may write to anything")
    with pytest.raises(BadInputError, match="read-only"):
        save_named(path, "New")


def test_a_change_is_noticed_though_the_size_and_time_are_the_same(path):
    file, stat = open_file(path)[1], path.stat()
    path.write_bytes(path.read_bytes().replace(b"Old", b"Odd"))
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    with pytest.raises(ChangedOnDiskError):
        save_file(Campaign("Mine"), file, CampaignWriter())
    assert open_file(path)[0].name == "Odd"


@pytest.mark.parametrize("meddle", [lambda path: path.unlink(), lambda path: path.touch()])
def test_a_file_only_touched_or_removed_is_no_conflict(path, meddle):
    file = open_file(path)[1]
    meddle(path)
    save_file(Campaign("Mine"), file, CampaignWriter())
    assert open_file(path)[0].name == "Mine"


def test_backups_keep_the_latest_saves_and_the_last_of_each_day(path):
    for day in range(DAYS_KEPT + 2):
        for save in range(2 if day <= DAYS_KEPT else LATEST_KEPT + 3):
            save_named(path, f"{day}.{save}")
            os.utime(path, (1.7e9 + day * 86400,) * 2)
    latest = [f"{DAYS_KEPT + 1}.{save}" for save in range(LATEST_KEPT + 1, 1, -1)]
    assert backed_up_names(path) == latest + [f"{day}.1" for day in range(DAYS_KEPT, 1, -1)]


def test_saving_nothing_new_uses_up_no_backup(path):
    for _ in range(3):
        save_named(path, "New")
    assert backed_up_names(path) == ["Old"]


def test_a_damaged_backup_is_passed_over(path):
    save_named(path, "Second")
    save_named(path, "Third")
    list_backups(path)[0].path.write_text("[")
    assert newest_sound_backup(path)[1] == OLD


def test_a_backup_finds_the_same_sectors_as_its_campaign(tmp_path):
    sectors = (SectorSource(tmp_path.resolve() / "maps" / "home.tab"),)
    create_file(Campaign("Old", sectors=sectors), tmp_path / "game.yaml")
    save_named(tmp_path / "game.yaml", "New")
    assert newest_sound_backup(tmp_path / "game.yaml")[1].sectors == sectors


def test_a_copy_set_aside_never_replaces_another(path):
    copies = [set_aside(path, "theirs", data) for data in (b"1", b"2")]
    assert [copy.read_bytes() for copy in copies] == [b"1", b"2"]


def test_a_save_clears_only_old_drafts(path):
    old, fresh = (path.with_name(f".game.yaml.misjump-0000000{n}.tmp") for n in (1, 2))
    foreign = path.with_name(".game.yaml.tmp")
    for each in (old, fresh, foreign):
        each.touch()
    for each in (old, foreign):
        os.utime(each, (1e9, 1e9))
    save_named(path, "New")
    assert [each.exists() for each in (old, fresh, foreign)] == [False, True, True]
