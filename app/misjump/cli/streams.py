"""Standard output and error, which may be a console, a pipe, a full disk or missing."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TextIO


class OutputError(Exception):
    """Standard output could not be written."""


@contextmanager
def collected_output() -> Iterator[None]:
    """What is printed inside is written at the end, so a failed write is told from other errors."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            yield
    finally:
        try:
            _write(sys.stdout, printed.getvalue())
        except OSError as error:
            if not _is_closed_pipe(error):
                reason = error.strerror or error
                raise OutputError(f"standard output cannot be written: {reason}") from error


def print_error(message: str) -> None:
    with suppress(OSError):
        _write(sys.stderr, f"misjump: {message}\n")


def _write(stream: TextIO | None, text: str) -> None:
    # A Windows program without a console has no streams.
    if stream is None or not text:
        return
    try:
        if isinstance(stream, io.TextIOWrapper):
            # Left alone, Windows writes to a pipe or a file in a code page that has no arrows.
            is_settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_settled else "utf-8", errors="replace")
        stream.write(text)
        stream.flush()
    except OSError:
        # Or Python would try again on the way out, and change the exit status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def _is_closed_pipe(error: OSError) -> bool:
    """As when the output is piped into ``head``."""
    is_windows_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
    return is_windows_pipe or isinstance(error, BrokenPipeError)
