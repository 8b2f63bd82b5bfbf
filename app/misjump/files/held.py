"""Waits for a file that another program holds open, as sync and antivirus tools briefly do."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

# Only Windows refuses a file for being open, and it says no more than "access is denied".
_WAIT_SECONDS = 3.0 if sys.platform == "win32" else 0.0
_PAUSE_SECONDS = 0.05
_T = TypeVar("_T")


def when_free(use: Callable[[], _T]) -> _T:
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            return use()
        except PermissionError as error:
            if not _WAIT_SECONDS:
                raise
            if time.monotonic() > deadline:
                reason = "another program has it open, or it is protected"
                raise PermissionError(error.errno, reason, error.filename) from error
            time.sleep(_PAUSE_SECONDS)
