"""Prints when a window was first painted, and when it was first painted with all that it holds."""

import os
import sys
import time

STARTED, *ARGUMENTS = sys.argv[1:]


def watch(window):
    from PySide6.QtCore import QEvent, QObject, QTimer

    times = []

    def report(is_whole):
        times.append((time.time() - float(STARTED)) * 1000)
        if is_whole:
            print(times[0], times[-1], flush=True)
            os._exit(0)

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                is_whole = getattr(window, "_is_filled", True)
                # Once its children have been painted too.
                QTimer.singleShot(0, lambda: report(is_whole))
            return False

    window.installEventFilter(Watcher(window))
    return window


def empty_window():
    from PySide6.QtWidgets import QApplication, QMainWindow

    application, window = QApplication([]), QMainWindow()
    window.resize(1366, 740)
    watch(window).show()
    application.exec()


def misjump():
    from misjump import __main__ as program

    import_qt = program._import_qt

    def import_and_watch():
        import_qt()
        from misjump.ui.shell import start

        window = start.MainWindow
        start.MainWindow = lambda: watch(window())

    program._import_qt = import_and_watch
    program.main(ARGUMENTS)


empty_window() if ARGUMENTS == ["empty"] else misjump()
