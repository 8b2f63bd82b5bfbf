"""Writes a referee's file so that it is always whole: the old contents or the new."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path

from misjump.errors import BadInputError


def save_bytes(path: Path, data: bytes) -> None:
    """Write beside ``path``, sync to disk, then replace it."""
    # Through a link, so that a file kept in a synced folder stays there.
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise BadInputError(f"{path}: cannot be written: {error.strerror or error}") from error
    _sync_folder(target.parent)


def _sync_folder(folder: Path) -> None:
    # Makes the rename itself survive a power cut. Windows cannot open a folder, and need not.
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
