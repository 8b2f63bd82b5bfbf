"""Reads a user's file as text, whichever program saved it."""

import codecs
from math import inf
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from misjump.errors import BadInputError
from misjump.files.held import when_free

# Latin-1 can hold any byte, so there is always a reading, and its reader can name the bad line.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_WINDOWS = ("cp1252", "latin_1")


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's contents, refusing one of more than ``limit`` bytes without reading it all."""
    try:
        if path.exists() and not path.is_file():
            raise BadInputError(f"{path}: this is not a file")
        with when_free(lambda: path.open("rb")) as stream:
            data = b"" if path.stat().st_size > limit else stream.read(limit + 1)
        too_large = path.stat().st_size > limit or len(data) > limit
    except OSError as error:
        raise BadInputError(f"{path}: cannot be read: {error.strerror or error}") from error
    if too_large:
        raise BadInputError(f"{path}: is larger than the limit of {limit / 2**20:g} MB")
    return data


class Decoded(NamedTuple):
    text: str
    """With ``\\n`` line ends."""
    is_windows_1252: bool

    def warning(self, path: Path) -> str:
        """Empty unless it had to be read as Windows-1252."""
        if not self.is_windows_1252:
            return ""
        return (
            f"{path}: is not UTF-8, so it was read as Windows-1252. If accented letters look "
            "wrong, correct them in a text editor and save the file as UTF-8"
        )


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
    return Decoded(str(best).replace("\r\n", "\n").replace("\r", "\n"), best.encoding in _WINDOWS)
