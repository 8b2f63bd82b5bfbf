"""What happens after a fault in the program: the work is saved, and the referee told once."""

import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from misjump import __version__
from misjump.files.home import home_folder
from misjump.ui.kit.messages import message_box

_MOST_LOG_BYTES = 2**20


def install_crash_handler(window: QWidget, rescue: Callable[[], Path | None]) -> None:
    """``rescue`` writes unsaved work, and says where."""
    handler = _Handler(window, rescue)
    sys.excepthook = handler.catch
    threading.excepthook = lambda fault: handler.catch(
        fault.exc_type, fault.exc_value, fault.exc_traceback
    )


class _Handler(QObject):
    _caught = Signal(str, str)

    def __init__(self, window: QWidget, rescue: Callable[[], Path | None]) -> None:
        super().__init__(window)
        self._window = window
        self._rescue = rescue
        self._seen: set[str] = set()
        self._is_telling = False
        # Queued, since the fault may come from another thread or from the middle of painting.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        # A fault in painting comes back with every frame.
        place = "".join(traceback.format_tb(trace)) + kind.__name__
        if place in self._seen:
            return
        self._seen.add(place)
        report = "".join(traceback.format_exception(kind, error, trace))
        log = _write_log(report)
        if sys.stderr:
            with suppress(OSError, ValueError):
                sys.stderr.write(report)
        if threading.current_thread() is threading.main_thread():
            self._save_work()  # At once, in case the event loop never runs again.
        with suppress(RuntimeError):  # The window has gone.
            self._caught.emit(report, log)

    def _save_work(self) -> str:
        try:
            if path := self._rescue():
                return f"Your unsaved work is safe in {path}, and comes back at the next start."
            if not self._window.isWindowModified():
                return "There was no unsaved work."
        except Exception:
            _write_log(traceback.format_exc())
        return "Your unsaved work could not be copied. Try File > Save as now."

    def _tell(self, report: str, log: str) -> None:
        if self._is_telling:
            return
        self._is_telling = True
        text = "Misjump has run into a fault of its own. It is best to save and start it again."
        box = message_box(
            self._window, "Something went wrong", "\n\n".join([text, self._save_work(), log])
        )
        box.setDetailedText(report)
        copy = box.addButton("Copy the report", QMessageBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(report))
        box.setDefaultButton(close := box.addButton(QMessageBox.StandardButton.Close))
        box.setEscapeButton(close)
        box.finished.connect(self._told)
        box.open()

    def _told(self) -> None:
        self._is_telling = False


def _write_log(report: str) -> str:
    """Returns a sentence on where it went."""
    path = home_folder() / "crash.log"
    versions = f"Misjump {__version__}, Python {sys.version.split()[0]}, Qt {qVersion()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MOST_LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}, {sys.platform}\n{report}\n")
    except OSError as error:
        return f"The details could not be written to {path}: {error.strerror or error}"
    return f"The details are in {path}"
