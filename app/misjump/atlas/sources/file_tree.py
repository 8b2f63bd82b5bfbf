"""Where sector files are kept. Everything that opens them goes through a FileTree."""

import os
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import Protocol

from misjump.errors import BadInputError
from misjump.files.reading import decode, read_bytes

LARGEST_FILE = 8 * 2**20
OPENING_BYTES = 8192


class FileTree(Protocol):
    """Folders of files. Each method raises BadInputError for what cannot be read."""

    def names(self, folder: PurePath) -> list[str]:
        """Of its files and folders, in alphabetical order, without the hidden ones."""

    def is_folder(self, path: PurePath) -> bool: ...

    def is_file(self, path: PurePath) -> bool: ...

    def text(self, file: PurePath) -> str: ...

    def opening(self, file: PurePath) -> str:
        """Enough of the text to tell what kind of file it is."""


class Disk:
    def __init__(self) -> None:
        self._names: dict[PurePath, list[str]] = {}
        """An index asks again for each file that it names wrongly."""

    def names(self, folder: PurePath) -> list[str]:
        if folder not in self._names:
            try:
                self._names[folder] = in_order(os.listdir(folder))  # noqa: PTH208
            except OSError as error:
                raise _unreadable(folder, error) from error
        return self._names[folder]

    # Unlike Path's methods, these two do not raise for a path that is too long or forbidden.
    def is_file(self, path: PurePath) -> bool:
        return os.path.isfile(path)  # noqa: PTH113

    def is_folder(self, path: PurePath) -> bool:
        return os.path.isdir(path)  # noqa: PTH112

    def text(self, file: PurePath) -> str:
        return decode(read_bytes(Path(file), LARGEST_FILE))

    def opening(self, file: PurePath) -> str:
        if not self.is_file(file):
            return self.text(file)  # Which says what is wrong, and never waits on a pipe.
        try:
            with Path(file).open("rb") as stream:
                return opening_text(stream.read(OPENING_BYTES))
        except OSError as error:
            raise _unreadable(file, error) from error


def opening_text(data: bytes) -> str:
    # A zip's many zero bytes could have it taken for UTF-16, hiding its signature.
    return data[:4].decode() if data.startswith((b"PK\x03\x04", b"PK\x05\x06")) else decode(data)


def in_order(names: Iterable[str]) -> list[str]:
    return sorted(sorted(name for name in names if name[0] != "."), key=str.lower)


def find_file(tree: FileTree, folder: PurePath, name: str) -> PurePath:
    """The file that an index names: exactly, else in any case, else as named though missing."""
    parts = name.replace("\\", "/").split("/")
    exact = folder.joinpath(*parts)
    if tree.is_file(exact):
        return exact
    found = folder
    for part in parts:
        try:
            names = tree.names(found)
        except BadInputError:
            return exact
        found /= next((name for name in names if name.lower() == part.lower()), part)
    return found


def _unreadable(path: PurePath, error: OSError) -> BadInputError:
    return BadInputError(f"{path}: cannot be read: {error.strerror or error}")
