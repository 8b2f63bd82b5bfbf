"""What Qt needs to draw without a window."""

import sys

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QGuiApplication

# On Windows the offscreen plugin finds none of the system's fonts, and warns of it.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def ensure_qt() -> None:
    if QGuiApplication.instance() is None:
        # PySide keeps the application alive. The argument wins over QT_QPA_PLATFORM.
        QGuiApplication(["misjump", "-platform", _PLATFORM])


def open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer
