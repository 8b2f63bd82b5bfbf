"""Earlier versions of a campaign: backups in a folder beside it, and copies kept for good."""

import filecmp
import os
import re
from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import NamedTuple

from misjump.errors import BadInputError
from misjump.files.reading import read_bytes
from misjump.files.saving import make_folder, save_bytes

LATEST_KEPT = 5
DAYS_KEPT = 10
_FOLDER_ENDING = ".backups"
_TIME = "%Y-%m-%d_%H%M%S"
_NAME = re.compile(r"(\d+)_(\d{4}-\d\d-\d\d_\d{6})\.yaml")


class Label(StrEnum):
    """Why a version is kept for good, as its name says: ``game (with comments).yaml``."""

    FORMAT_1 = "format 1"
    WINDOWS_1252 = "Windows-1252"
    AS_TYPED = "as typed"
    CUT = "no closing line"
    COMMENTS = "with comments"
    FROM_DISK = "from disk"
    FROM_WINDOW = "from window"
    UNSAVED = "unsaved work"


class KeptVersion(NamedTuple):
    saved: datetime
    path: Path


class Backup(NamedTuple):
    number: int
    """Gives the order, which clocks on two computers would not."""
    saved: datetime
    path: Path


def backup_folder(campaign: Path) -> Path:
    return campaign.with_name(campaign.name + _FOLDER_ENDING)


def is_backup(path: Path) -> bool:
    return path.parent.name.endswith(_FOLDER_ENDING) and bool(_NAME.fullmatch(path.name))


def list_backups(campaign: Path) -> list[Backup]:
    """Newest first."""
    found = []
    with suppress(OSError, ValueError):
        for path in backup_folder(campaign).iterdir():
            if match := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    found.append(Backup(int(match[1]), datetime.fromisoformat(match[2]), path))
    return sorted(found, reverse=True)


def list_kept(campaign: Path) -> list[KeptVersion]:
    """Newest first."""
    stem, suffix = map(re.escape, (campaign.stem, campaign.suffix))
    name, found = re.compile(rf"{stem} \(({'|'.join(Label)})( \d+)?\){suffix}"), []
    with suppress(OSError):
        for path in campaign.parent.iterdir():
            if name.fullmatch(path.name):
                found.append(KeptVersion(local_time(modified_time(path)), path))
    return sorted(found, reverse=True)


def list_versions(campaign: Path) -> list[Backup | KeptVersion]:
    """Newest first. One that is both a backup and kept for good is listed once, as kept."""
    versions: list[Backup | KeptVersion] = [*list_backups(campaign)]
    for kept in list_kept(campaign):
        if twin := next((each for each in versions if _are_twins(each, kept)), None):
            versions[versions.index(twin)] = kept
        else:
            # Among the backups by its time, since their own order is surer than any clock.
            versions.insert(sum(each.saved > kept.saved for each in versions), kept)
    return versions


def _are_twins(backup: Backup | KeptVersion, kept: KeptVersion) -> bool:
    with suppress(OSError):
        if isinstance(backup, Backup) and backup.saved == kept.saved.replace(microsecond=0):
            return filecmp.cmp(backup.path, kept.path, shallow=False)
    return False


def modified_time(path: Path) -> float:
    """Zero if there is no telling."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def kept_name(path: Path, label: str, data: bytes) -> Path:
    """A free name beside ``path``, or that of a copy which holds ``data`` already."""
    labels = (label if number == 1 else f"{label} {number}" for number in count(1))
    for copy in (path.with_stem(f"{path.stem} ({each})") for each in labels):
        if not os.path.lexists(copy):
            break
        # A save that fails again and again must not leave a copy each time.
        with suppress(BadInputError):
            if read_bytes(copy, len(data)) == data:
                break
    return copy


def set_aside(path: Path, label: str, data: bytes, modified: float = 0) -> Path:
    """Write a copy beside ``path``, which no thinning of backups will touch."""
    copy = kept_name(path, label, data)
    if not os.path.lexists(copy):
        save_bytes(copy, data)
        if modified:
            with suppress(OSError):
                os.utime(copy, (modified, modified))
    return copy


def add_backup(campaign: Path, data: bytes, modified: float) -> None:
    backups, saved = list_backups(campaign), local_time(modified)
    # A save that fails again and again must not crowd out the older ones.
    with suppress(OSError):
        if backups and backups[0].path.read_bytes() == data:
            return
    number = backups[0].number + 1 if backups else 1
    folder = backup_folder(campaign)
    make_folder(folder)
    save_bytes(folder / f"{number:05}_{saved:{_TIME}}.yaml", data)


def thin_backups(campaign: Path) -> None:
    """Keep the latest few, and the last of each day, so that one bad evening cannot take all."""
    backups = list_backups(campaign)
    last_of_day: dict[object, Backup] = {}
    for backup in backups:
        last_of_day.setdefault(backup.saved.date(), backup)
    kept = {*backups[:LATEST_KEPT], *list(last_of_day.values())[:DAYS_KEPT]}
    for backup in set(backups) - kept:
        with suppress(OSError):
            backup.path.unlink()


def local_time(modified: float) -> datetime:
    with suppress(OSError, ValueError, OverflowError):
        if modified:
            return datetime.fromtimestamp(modified)
    return datetime.now()
