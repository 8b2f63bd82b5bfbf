"""A picture, fitted to the room that there is."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from misjump.ui.kit.theme import CORNER, theme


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
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme().colours.edge)
            painter.setBrush(theme().colours.card)
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), CORNER, CORNER
            )
            if self.image is None:
                painter.setPen(theme().colours.quiet)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(40, 0, -40, 0), flags, self.message)
                return
            ratio = self.devicePixelRatioF()
            fitted = self.image.scaled(
                (self.size() - QSize(28, 28)) * ratio,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            fitted.setDevicePixelRatio(ratio)
            spare = (self.size() - fitted.size() / ratio) / 2
            painter.drawImage(QPointF(spare.width(), spare.height()), fitted)
