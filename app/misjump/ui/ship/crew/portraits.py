"""Makes a portrait small enough to keep inside the campaign file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMimeData, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from misjump.errors import BadInputError
from misjump.files.reading import PICTURE_SUFFIXES

PICTURE_FILES = f"Pictures ({' '.join(f'*{each}' for each in PICTURE_SUFFIXES)})"
SIDE = 160
MOST_MEGABYTES = 25
MOST_MEGAPIXELS = 60
_QUALITY = 85


def is_picture(path: Path) -> bool:
    """By its name alone."""
    return path.suffix.lower() in PICTURE_SUFFIXES


def dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def read_portrait(path: Path) -> bytes:
    """A square JPEG. It touches no widget, so it may run on a thread."""
    try:
        if not path.is_file():
            raise BadInputError(f"{path.name} is not a file.")
        if path.stat().st_size > MOST_MEGABYTES * 10**6:
            raise BadInputError(f"{path.name} is too large: the most is {MOST_MEGABYTES} MB.")
        source = QBuffer()
        source.setData(path.read_bytes())
    except OSError as error:
        raise BadInputError(f"{path.name} cannot be read: {error.strerror}.") from error
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
        raise BadInputError(
            f"{path.name} is too large: it is {size.width():,} by {size.height():,} pixels, "
            f"and the most is {MOST_MEGAPIXELS} million in all."
        )
    picture = reader.read()
    if picture.isNull():
        raise BadInputError(f"{path.name} is not a picture that can be read. Try a PNG or a JPEG.")
    made = QBuffer()
    made.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(made, b"jpeg")
    writer.setQuality(_QUALITY)
    writer.write(_squared(picture))
    return bytes(made.data().data())


def _squared(picture: QImage) -> QImage:
    """From near the top of a tall picture, where the face usually is."""
    side = min(picture.width(), picture.height())
    part = picture.copy((picture.width() - side) // 2, (picture.height() - side) // 6, side, side)
    smooth = Qt.TransformationMode.SmoothTransformation
    square = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
    square.fill(Qt.GlobalColor.white)
    with QPainter(square) as painter:
        painter.drawImage(square.rect(), part.scaledToWidth(SIDE, smooth))
    return square
