"""A picture, fitted to the room that there is."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.message = ""
        """Shown when there is no image."""
        self.setAccessibleName("Preview of the handout")
        self.setMinimumSize(320, 320)

    def show_image(self, image: QImage | None, message: str) -> None:
        self.image, self.message = image, message
        self.setAccessibleDescription(message)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image is None:
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(40, 0, -40, 0), flags, self.message)
                return
            painter.fillRect(self.rect(), self.palette().mid())
            ratio = self.devicePixelRatioF()
            fitted = self.image.scaled(
                (self.size() - QSize(16, 16)) * ratio,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            fitted.setDevicePixelRatio(ratio)
            spare = (self.size() - fitted.size() / ratio) / 2
            painter.drawImage(QPointF(spare.width(), spare.height()), fitted)
