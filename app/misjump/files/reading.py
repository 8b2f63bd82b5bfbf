"""Reads a user's file as text, whichever program saved it."""

import codecs
from pathlib import Path

from misjump.errors import BadInputError

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    return _characters(data).replace("\r\n", "\n").replace("\r", "\n")


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Without a mark, UTF-16 shows in the zero byte beside each plain letter.
    start = data[:200]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > max(1, len(zeros) * 0.7):
            return data.decode(encoding, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
