"""The program's icon."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from misjump.files.bundled import bundled


def app_icon() -> QIcon:
    # A window manager is offered only the sizes that an icon lists, and an SVG lists none.
    icon = QIcon()
    for size in (16, 24, 32, 48, 64, 128):
        icon.addPixmap(QPixmap.fromImage(icon_image(size)))
    return icon


def icon_image(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(bundled("resources", "icons", "misjump.svg"))).render(painter)
    return image
