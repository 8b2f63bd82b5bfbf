"""Opens and saves a campaign's file."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from misjump.campaign.campaign import Campaign
from misjump.campaign.format.document import VERSION_KEY, read_campaign
from misjump.campaign.storage.backups import (
    Backup,
    Label,
    add_backup,
    backup_folder,
    is_backup,
    kept_name,
    list_backups,
    modified_time,
    set_aside,
    thin_backups,
)
from misjump.campaign.storage.text import CampaignWriter, read_text
from misjump.errors import BadInputError
from misjump.files.reading import decode, decoded, read_bytes
from misjump.files.saving import clear_old_drafts, save_bytes
from misjump.files.yamlfile import MOST_BYTES, parse_yaml

KEEPING = "Saving keeps this version for good"
_VERSION = re.compile(rf"""{VERSION_KEY}["']?\s*:\s*["']?\+?(\d{{1,9}})""")


class CampaignFile(NamedTuple):
    path: Path
    fingerprint: str = ""
    """Of what it held when last opened or saved; empty if that is not known."""
    modified: float = 0
    """When the version that is held here was last changed."""
    warnings: tuple[str, ...] = ()
    """Of what was amiss in it when it was opened."""
    label: str | None = None
    """Why what it holds must be kept for good; empty if it need not be, None if not known."""
    kept_as: Path | None = None
    """Where a save will keep the version that was opened, or has kept the one it replaced."""
    quoted: str = ""
    """Its text as it was probably meant, if words were lost for want of quotes."""

    @property
    def notices(self) -> list[str]:
        """The warnings, and what becomes of the version that they are about."""
        if not (self.warnings and self.kept_as):
            return list(self.warnings)
        *others, last = self.warnings
        return [*others, f"{last}. {KEEPING}, as “{self.kept_as.name}”"]

    @property
    def kept_news(self) -> str:
        """After a save."""
        copy = self.kept_as
        return f"The version before is kept for good, as “{copy.name}”" if copy else ""


class ChangedOnDiskError(BadInputError):
    """Saving would destroy contents that were never opened here."""


def real_path(path: Path) -> Path:
    """One name for one file, so that its relative paths and its backups are always found."""
    return Path(os.path.realpath(path))


def open_file(path: Path) -> tuple[Campaign, CampaignFile]:
    real = real_path(path)
    modified, data = modified_time(real), read_bytes(path, MOST_BYTES)
    read = decoded(data)
    campaign, warnings, label, quoted = read_text(read, path, _folder_of(real))
    label = Label.FORMAT_1 if _is_format_1(read.text) else label
    kept_as = kept_name(real, label, data) if label and not is_backup(real) else None
    fingerprint = _fingerprint(read.text.encode())
    return campaign, CampaignFile(real, fingerprint, modified, warnings, label, kept_as, quoted)


def with_lost_words(file: CampaignFile) -> Campaign | None:
    """The campaign as it was typed; None if no words were lost, or it would not open with them."""
    with suppress(BadInputError):
        if file.quoted:
            return read_campaign(parse_yaml(file.quoted, str(file.path)), _folder_of(file.path))
    return None


def fingerprint_on_disk(file: CampaignFile) -> str:
    return _fingerprint_of(read_bytes(file.path, MOST_BYTES), file)


def save_file(
    campaign: Campaign, file: CampaignFile, writer: CampaignWriter, overwrite: bool = False
) -> CampaignFile:
    """Whatever is replaced becomes a backup first, and is kept for good if it holds more than a
    save can."""
    path, kept_as = file.path, None
    data = writer.write(campaign, path.parent)
    old = read_bytes(path, MOST_BYTES) if os.path.exists(path) else None  # noqa: PTH110 - never raises
    if old is not None and old != data:
        is_known = _fingerprint_of(old, file) == file.fingerprint
        if not (overwrite or is_known):
            raise ChangedOnDiskError(f"{path}: has changed since it was opened")
        # A rename would go straight through the file's own protection.
        if not os.access(path, os.W_OK):
            raise BadInputError(f"{path}: cannot be written: it is read-only")
        if label := file.label if is_known and file.label is not None else _label_of(path):
            kept_as = set_aside(path, label, old, modified_time(path))
        add_backup(path, old, modified_time(path))
    if old != data:
        save_bytes(path, data)
        thin_backups(path)
        clear_old_drafts(path.parent)
        clear_old_drafts(backup_folder(path))
    return CampaignFile(path, _fingerprint(data), modified_time(path), (), "", kept_as)


def create_file(campaign: Campaign, path: Path) -> None:
    if os.path.lexists(path):
        raise BadInputError(f"{path}: already exists; choose another name")
    save_file(campaign, CampaignFile(real_path(path)), CampaignWriter())


def newest_sound_backup(path: Path) -> tuple[Backup, Campaign] | None:
    for backup in list_backups(real_path(path)):
        try:
            return backup, open_file(backup.path)[0]
        except BadInputError:
            continue
    return None


@contextmanager
def naming_the_backup(path: Path) -> Iterator[None]:
    """For a refusal that is only printed, where no button can offer the backup."""
    try:
        yield
    except BadInputError as error:
        if backups := list_backups(real_path(path)):
            raise BadInputError(f"{error} (its latest backup is {backups[0].path})") from error
        raise


def _folder_of(path: Path) -> Path:
    """What the paths in it are relative to."""
    return path.parent.parent if is_backup(path) else path.parent


def _label_of(path: Path) -> str:
    try:
        return open_file(path)[1].label or ""
    except BadInputError:
        return Label.FROM_DISK


def _is_format_1(text: str) -> bool:
    """It is kept for good, since an older Misjump cannot open what replaces it."""
    stated = _VERSION.search(text)
    return bool(stated and int(stated[1]) == 1)


def _fingerprint_of(data: bytes, file: CampaignFile) -> str:
    # As it was saved, it is known by its bytes. Decoding years of play would stall the window.
    is_as_saved = _fingerprint(data) == file.fingerprint
    return file.fingerprint if is_as_saved else _fingerprint(decode(data).encode())


def _fingerprint(utf8_text: bytes) -> str:
    # Of the text, since a sync tool that changes only the line ends has changed nothing.
    return hashlib.sha256(utf8_text).hexdigest()
