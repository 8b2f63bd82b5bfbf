"""Writes a referee's file so that it is always whole: the old contents or the new."""

import contextlib
import os
import re
import shutil
import stat
import time
from pathlib import Path

from misjump.errors import BadInputError
from misjump.files.held import when_free

_DRAFT = re.compile(r"\..+\.misjump-[0-9a-f]{8}\.tmp")
_DRAFT_SECONDS = 3600


def save_bytes(path: Path, data: bytes) -> None:
    """Write beside ``path``, sync to disk, then replace it."""
    # Through a link, so that a file kept in a synced folder stays there.
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:50]}.misjump-{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        when_free(lambda: draft.replace(target))
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.chmod(stat.S_IWRITE)  # Windows will not delete a read-only file.
        with contextlib.suppress(OSError):
            draft.unlink()
        raise _unwritable(path, error) from error
    _sync_folder(target.parent)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(folder, error) from error


def clear_old_drafts(folder: Path) -> None:
    """Remove what a killed save left behind. A fresh draft may be a save in progress."""
    with contextlib.suppress(OSError):
        for path in folder.iterdir():
            if _DRAFT.fullmatch(path.name) and time.time() - path.stat().st_mtime > _DRAFT_SECONDS:
                path.unlink()


def _unwritable(path: Path, error: OSError) -> BadInputError:
    return BadInputError(f"{path}: cannot be written: {error.strerror or error}")


def _sync_folder(folder: Path) -> None:
    # Makes the rename itself survive a power cut. Windows cannot open a folder, and need not.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
