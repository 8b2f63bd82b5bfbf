"""Starts Qt and opens the main window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEventLoop
from PySide6.QtWidgets import QApplication

from misjump import __version__
from misjump.errors import BadInputError
from misjump.ui.kit.messages import message_box
from misjump.ui.kit.theme import theme
from misjump.ui.shell.window import MainWindow

_MOST_WAIT_MS = 150
"""For the desktop to show the window. A slower one shows it once it is filled."""


def run_window(campaign: Path | None, sectors: Path | None, milieu: str | None) -> int:
    application = QApplication(["misjump"])
    application.setApplicationName("Misjump")
    application.setApplicationVersion(__version__)
    theme().load()
    # Qt's loop never hands control back to Python, so Ctrl+C would otherwise be ignored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = _show_at_once()
    from misjump.atlas.sources.source import SectorSource
    from misjump.ui.shell.crash import install_crash_handler
    from misjump.ui.shell.opening import open_window
    from misjump.ui.shell.preloading import Preloader

    source = SectorSource(sectors.absolute(), milieu) if sectors else None
    try:
        open_window(campaign, source, window)
    except BadInputError as error:
        window.hide()
        if not _has_terminal():
            message_box(None, "Misjump cannot open that", str(error)).exec()
        raise
    install_crash_handler(window, window.campaigns.rescue)
    Preloader(window)
    gc.enable()
    return application.exec()


def _has_terminal() -> bool:
    """Started from an icon, a message on standard error would reach nobody."""
    is_desktop_build = hasattr(sys, "frozen")
    return sys.stderr is not None and (sys.stderr.isatty() or not is_desktop_build)


def _show_at_once() -> MainWindow:
    window = MainWindow()
    window.show()
    deadline = QDeadlineTimer(_MOST_WAIT_MS)
    while not (window.windowHandle().isExposed() or deadline.hasExpired()):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents, 5)
    QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    return window
