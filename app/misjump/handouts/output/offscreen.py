"""Starts Qt for drawing when no window has."""

from PySide6.QtGui import QGuiApplication


def ensure_qt() -> None:
    if QGuiApplication.instance() is None:
        # PySide keeps the application alive. The argument wins over QT_QPA_PLATFORM.
        QGuiApplication(["misjump", "-platform", "offscreen"])
