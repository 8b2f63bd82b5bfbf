"""A zip as a tree of files. It is read in memory, and nothing is unpacked to disk."""

import io
import os
import zipfile
import zlib
from pathlib import Path, PurePath

from misjump.atlas.sources.file_tree import LARGEST_FILE, OPENING_BYTES, in_order, opening_text
from misjump.errors import BadInputError
from misjump.files.reading import decode, read_bytes

LARGEST_ZIP = 128 * 2**20
MOST_UNPACKED = 512 * 2**20
MOST_MEMBERS = 20_000
MOST_FOLDERS_DEEP = 16
# The others can be made to fill the memory before any limit is checked.
_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


class Archive:
    """Its files have paths such as ``sectors.zip/M1105/Core.tab``."""

    def __init__(self, path: PurePath) -> None:
        data = read_bytes(Path(path), LARGEST_ZIP)
        # Counted by their signature, since listing millions of them would take long.
        if data.count(b"PK\x01\x02") > MOST_MEMBERS:
            raise BadInputError(f"{path}: holds more than the limit of {MOST_MEMBERS:,} files")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise BadInputError(f"{path}: is a damaged zip: {error}") from error
        if {"[Content_Types].xml", "mimetype"} & set(self._zip.namelist()):
            raise BadInputError(f"{path}: is a workbook or a document; save it as CSV or text")
        if sum(member.file_size for member in self._zip.infolist()) > MOST_UNPACKED:
            raise BadInputError(f"{path}: unpacks to over the limit of {MOST_UNPACKED >> 20} MB")
        self._files: dict[PurePath, zipfile.ZipInfo] = {}
        self._folders: dict[PurePath, set[str]] = {_plain(path): set()}
        for member in self._zip.infolist():
            self._add(_plain(path), member)

    def files_named(self, name: str) -> list[PurePath]:
        """In any case, and the nearest to the top first."""
        found = (file for file in self._files if file.name.lower() == name)
        return sorted(found, key=lambda file: len(file.parts))

    def names(self, folder: PurePath) -> list[str]:
        if not self.is_folder(folder):
            raise BadInputError(f"{folder}: is not in the zip")
        return in_order(self._folders[_plain(folder)])

    def is_folder(self, path: PurePath) -> bool:
        return _plain(path) in self._folders

    def is_file(self, path: PurePath) -> bool:
        return _plain(path) in self._files

    def text(self, file: PurePath) -> str:
        if self._member(file).file_size > LARGEST_FILE:
            raise BadInputError(f"{file}: is larger than the limit of {LARGEST_FILE >> 20} MB")
        return decode(self._read(file, LARGEST_FILE + 1))

    def opening(self, file: PurePath) -> str:
        return opening_text(self._read(file, OPENING_BYTES))

    def _add(self, folder: PurePath, member: zipfile.ZipInfo) -> None:
        name = member.filename.replace("\\", "/")
        parts = [part for part in name.split("/") if part not in {"", ".", ".."}]
        if len(parts) > MOST_FOLDERS_DEEP:
            raise BadInputError(f"{folder}: has folders over the limit of {MOST_FOLDERS_DEEP} deep")
        if not parts or name.endswith("/") or "__MACOSX" in parts:
            return
        for part in parts:
            self._folders.setdefault(folder, set()).add(part)
            folder /= part
        self._files[folder] = member

    def _member(self, file: PurePath) -> zipfile.ZipInfo:
        if not self.is_file(file):
            raise BadInputError(f"{file}: cannot be read: it is not in the zip")
        return self._files[_plain(file)]

    def _read(self, file: PurePath, most: int) -> bytes:
        member = self._member(file)
        if member.flag_bits & 1:
            raise BadInputError(f"{file}: has a password; unpack the zip first")
        if member.compress_type not in _SAFE_METHODS:
            raise BadInputError(f"{file}: is packed by an unusual method; unpack the zip first")
        try:
            with self._zip.open(member) as stream:
                return stream.read(most)
        except _DAMAGE as error:
            raise BadInputError(f"{file}: is damaged in the zip: {error}") from error


def _plain(path: PurePath) -> PurePath:
    return PurePath(os.path.normpath(path))
