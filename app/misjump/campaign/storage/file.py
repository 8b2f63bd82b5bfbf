"""Opens and saves a campaign's file."""

import hashlib
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from misjump.campaign.campaign import Campaign
from misjump.campaign.format.document import FORMAT_VERSION, VERSION_KEY
from misjump.campaign.storage.backups import (
    Backup,
    add_backup,
    backup_folder,
    is_backup,
    list_backups,
    thin_backups,
)
from misjump.campaign.storage.text import CampaignWriter, parse_campaign
from misjump.errors import BadInputError
from misjump.files.reading import decode, decoded, read_bytes
from misjump.files.saving import clear_old_drafts, save_bytes
from misjump.files.yamlfile import MOST_BYTES

_VERSION = re.compile(rf"""{VERSION_KEY}["']?\s*:\s*["']?\+?(\d{{1,9}})""")


class CampaignFile(NamedTuple):
    path: Path
    fingerprint: str = ""
    """Of what it held when last opened or saved; empty if that is not known."""
    warning: str = ""
    """Of something amiss in it when it was opened."""


class ChangedOnDiskError(BadInputError):
    """Saving would destroy contents that were never opened here."""


def real_path(path: Path) -> Path:
    """One name for one file, so that its relative paths and its backups are always found."""
    return Path(os.path.realpath(path))


def open_file(path: Path) -> tuple[Campaign, CampaignFile]:
    read, real = decoded(read_bytes(path, MOST_BYTES)), real_path(path)
    folder = real.parent.parent if is_backup(real) else real.parent
    file = CampaignFile(real, _fingerprint(read.text), read.warning(path))
    return parse_campaign(read.text, path, folder), file


def save_file(
    campaign: Campaign, file: CampaignFile, writer: CampaignWriter, overwrite: bool = False
) -> CampaignFile:
    """Whatever is replaced becomes a backup first."""
    path = file.path
    data = writer.write(campaign, path.parent)
    old = read_bytes(path, MOST_BYTES) if os.path.exists(path) else None  # noqa: PTH110 - never raises
    if old is not None and old != data:
        old_text = decode(old)
        if not overwrite and _fingerprint(old_text) != file.fingerprint:
            raise ChangedOnDiskError(f"{path}: has changed since it was opened")
        # A rename would go straight through the file's own protection.
        if not os.access(path, os.W_OK):
            raise BadInputError(f"{path}: cannot be written: it is read-only")
        _keep_older_format(path, old, old_text)
        add_backup(path, old)
    if old != data:
        save_bytes(path, data)
        thin_backups(path)
        clear_old_drafts(path.parent)
        clear_old_drafts(backup_folder(path))
    return CampaignFile(path, _fingerprint(data.decode()))


def create_file(campaign: Campaign, path: Path) -> None:
    if os.path.lexists(path):
        raise BadInputError(f"{path}: already exists; choose another name")
    save_file(campaign, CampaignFile(real_path(path)), CampaignWriter())


def set_aside(path: Path, label: str, data: bytes) -> Path:
    """Write a copy beside ``path`` under a new name, which no thinning of backups will touch."""
    labels = (label if number == 1 else f"{label} {number}" for number in count(1))
    for copy in (path.with_stem(f"{path.stem} ({each})") for each in labels):
        if not os.path.lexists(copy):
            save_bytes(copy, data)
            break
        # A save that fails again and again must not leave a copy each time.
        with suppress(BadInputError):
            if read_bytes(copy, len(data)) == data:
                break
    return copy


def newest_sound_backup(path: Path) -> tuple[Backup, Campaign] | None:
    for backup in list_backups(real_path(path)):
        try:
            return backup, open_file(backup.path)[0]
        except BadInputError:
            continue
    return None


def with_backup_hint(error: BadInputError, path: Path) -> BadInputError:
    """For a refusal that is only printed, where no button can offer the backup."""
    backups = list_backups(real_path(path))
    return BadInputError(f"{error} (its latest backup is {backups[0].path})") if backups else error


def _keep_older_format(path: Path, data: bytes, text: str) -> None:
    """For good, since an older Misjump cannot open what is about to replace it."""
    stated = _VERSION.search(text)
    if stated and int(stated[1]) < FORMAT_VERSION:
        set_aside(path, f"format {int(stated[1])}", data)


def _fingerprint(text: str) -> str:
    # Of the text, since a sync tool that changes only the line ends has changed nothing.
    return hashlib.sha256(text.encode()).hexdigest()
