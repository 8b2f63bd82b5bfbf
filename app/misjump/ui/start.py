"""Starts Qt and opens the main window."""

import signal
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from misjump import __version__
from misjump.atlas.loading import load_atlas
from misjump.starmap.fonts import load_fonts
from misjump.ui.window import MainWindow


def run_window(sectors: Path | None, milieu: str | None) -> int:
    loaded = load_atlas(sectors, milieu)
    application = QApplication(["misjump"])
    application.setApplicationName("Misjump")
    application.setApplicationVersion(__version__)
    if not QFontDatabase.families():
        application.setFont(QFont(load_fonts(), 10))
    # Qt's loop never hands control back to Python, so Ctrl+C would otherwise be ignored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(loaded.atlas)
    window.show()
    window.sectors.report(loaded)
    return application.exec()
