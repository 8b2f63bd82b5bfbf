"""What Qt needs to draw without a window."""

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QGuiApplication


def ensure_qt() -> None:
    if QGuiApplication.instance() is None:
        # PySide keeps the application alive. The argument wins over QT_QPA_PLATFORM.
        QGuiApplication(["misjump", "-platform", "offscreen"])


def open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer
