"""Reads a user's file as text, whichever program saved it."""

import codecs
from math import inf
from pathlib import Path

from misjump.errors import BadInputError

# Latin-1 can hold any byte, so there is always a reading, and its reader can name the bad line.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_WINDOWS = ("cp1252", "latin_1")


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's contents, refusing one of more than ``limit`` bytes without reading it all."""
    try:
        if path.exists() and not path.is_file():
            raise BadInputError(f"{path}: this is not a file")
        with path.open("rb") as stream:
            data = b"" if path.stat().st_size > limit else stream.read(limit + 1)
        too_large = path.stat().st_size > limit or len(data) > limit
    except OSError as error:
        raise BadInputError(f"{path}: cannot be read: {error.strerror or error}") from error
    if too_large:
        raise BadInputError(f"{path}: is larger than the limit of {limit / 2**20:g} MB")
    return data


def decode(data: bytes) -> str:
    """Text with ``\\n`` line ends: by its byte-order mark, else UTF-8, else Windows-1252."""
    return _reading(data)[0].replace("\r\n", "\n").replace("\r", "\n")


def encoding_warning(path: Path, data: bytes) -> str:
    """Empty unless the text had to be read as Windows-1252."""
    if _reading(data)[1] not in _WINDOWS:
        return ""
    return (
        f"{path}: is not UTF-8, so it was read as Windows-1252. If accented letters look wrong, "
        "correct them in a text editor and save the file as UTF-8"
    )


def _reading(data: bytes) -> tuple[str, str]:
    """The text, and its encoding."""
    if data.isascii() and b"\0" not in data:
        # As the program's own files are, so a start need not wait for the import below.
        return data.decode("ascii"), "ascii"
    from charset_normalizer import from_bytes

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
    return str(best), best.encoding
