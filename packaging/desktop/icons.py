"""Draws the icon in the form that each system wants. Qt's own writers hold only one size."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImageWriter

from misjump.ui.shell.help.icon import icon_image

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_icons(stem: Path) -> None:
    stem.parent.mkdir(parents=True, exist_ok=True)
    for suffix, data in ((".png", _png(256)), (".ico", _ico()), (".icns", _icns())):
        stem.with_suffix(suffix).write_bytes(data)


def _png(size: int) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(icon_image(size))
    return bytes(buffer.data().data())


def _ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    start = len(directory) + 16 * len(_ICO_SIZES)
    for size in _ICO_SIZES:
        png = _png(size)
        side = size % 256  # One byte, in which 0 stands for 256.
        directory += struct.pack("<2B2x2H2I", side, side, 1, 32, len(png), start + len(pictures))
        pictures += png
    return directory + pictures


def _icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in _ICNS_SIZES.items()))
