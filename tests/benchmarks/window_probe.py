"""Prints when a window was first painted: an empty one of Qt's, or else Misjump's."""

import os
import sys
import time

STARTED, *ARGUMENTS = sys.argv[1:]


def watch(window):
    from PySide6.QtCore import QEvent, QObject, QTimer

    def report():
        print((time.time() - float(STARTED)) * 1000, time.process_time() * 1000, flush=True)
        os._exit(0)

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                QTimer.singleShot(0, report)  # Once its children have been painted too.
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

        open_window = start.open_window
        start.open_window = lambda *arguments: watch(open_window(*arguments))

    program._import_qt = import_and_watch
    program.main(ARGUMENTS)


empty_window() if ARGUMENTS == ["empty"] else misjump()
