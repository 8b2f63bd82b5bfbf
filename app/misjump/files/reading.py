"""Reads a user's file as text, whichever program saved it."""

import codecs
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from misjump.errors import BadInputError
from misjump.files.held import when_free

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
# Latin-1 can hold any byte, so there is always a reading, and its reader can name the bad line.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_WINDOWS = ("cp1252", "latin_1")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_SOUND_LETTER = re.compile("[^\0-\x7f\udc80-\udcff]")


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's contents, refusing one of more than ``limit`` bytes without reading it all."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise BadInputError(f"{path}: this is not a file")
        with when_free(lambda: path.open("rb")) as stream:
            data = b"" if status.st_size > limit else stream.read()
    except OSError as error:
        raise BadInputError(f"{path}: cannot be read: {error.strerror or error}") from error
    if max(status.st_size, len(data)) > limit:
        raise BadInputError(f"{path}: is larger than the limit of {limit / 2**20:g} MB")
    return data


class Decoded(NamedTuple):
    text: str
    """With ``\\n`` line ends."""
    windows_bytes: bytes | None
    """What it was read from, if that had to be as Windows-1252."""

    def warning(self, path: Path) -> str:
        """Empty unless it had to be read as Windows-1252."""
        if self.windows_bytes is None:
            return ""
        text = _with_line_feeds(self.windows_bytes.decode("utf-8-sig", "surrogateescape"))
        if not (stray := _STRAY_BYTE.search(text)):
            return ""
        line = text.count("\n", 0, stray.start()) + 1
        cause = (
            f"{path}: is not UTF-8, because of the “{_as_windows(stray[0])}” on line {line}, "
            "so it was read as Windows-1252"
        )
        if not (sound := _SOUND_LETTER.search(text)):
            return f"{cause}. Check its accented letters, and save it as UTF-8 in a text editor"
        # Saving this one as UTF-8, as an editor would read it, makes the damage permanent.
        return (
            f"{cause}, and each “{sound[0]}” became “{_as_windows(sound[0])}”. Open it as UTF-8 in "
            f"a text editor, retype the odd letters from line {line} on, and save it"
        )

    @contextmanager
    def explaining_errors(self, path: Path) -> Iterator[None]:
        """A misread letter can look like any other mistake."""
        try:
            yield
        except BadInputError as error:
            if self.windows_bytes is None or "\0" in self.text:
                raise
            raise BadInputError(f"{error}. {self.warning(path)}") from error


def decode(data: bytes) -> str:
    return decoded(data).text


def decoded(data: bytes) -> Decoded:
    """By its byte-order mark, else as UTF-8, else as Windows-1252."""
    # A sample of one character, so that the first encoding that fits wins. Judging more of the
    # text takes some sound UTF-8, such as a note with a "×" in it, for Windows-1252.
    best = from_bytes(
        data.removeprefix(codecs.BOM_UTF8),
        steps=1,
        chunk_size=1,
        threshold=inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    )[0]
    return Decoded(_with_line_feeds(str(best)), data if best.encoding in _WINDOWS else None)


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _as_windows(letter: str) -> str:
    return letter.encode(errors="surrogateescape").decode("cp1252", "replace")
