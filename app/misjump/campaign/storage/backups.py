"""Earlier saves of a campaign, kept in a folder beside it."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from misjump.files.saving import make_folder, save_bytes

LATEST_KEPT = 5
DAYS_KEPT = 10
_FOLDER_ENDING = ".backups"
_TIME = "%Y-%m-%d_%H%M%S"
_NAME = re.compile(r"(\d+)_(\d{4}-\d\d-\d\d_\d{6})\.yaml")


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
                    found.append(Backup(int(match[1]), datetime.strptime(match[2], _TIME), path))
    return sorted(found, reverse=True)


def add_backup(campaign: Path, data: bytes) -> None:
    """``data`` is what the campaign's file holds now."""
    backups, saved = list_backups(campaign), datetime.now()
    with suppress(OSError, ValueError, OverflowError):
        saved = datetime.fromtimestamp(campaign.stat().st_mtime)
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
