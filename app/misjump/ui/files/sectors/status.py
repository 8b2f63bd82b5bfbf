"""How the loading of sectors stands, for the status bar, and the list of their warnings."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QPlainTextEdit,
    QProgressBar,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from misjump.rules.words import counted
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.dialogs import Dialog


class LoadingBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Sectors loaded")
        self.setFormat("%v of %m sectors")

    def show_progress(self, done: int, total: int) -> None:
        self.setRange(0, total)
        self.setValue(done)
        self.show()


class WarningList(QPlainTextEdit):
    def __init__(self, warnings: Sequence[str] = ()) -> None:
        super().__init__()
        self.setAccessibleName("Warnings")
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setPlainText("\n".join(warnings))


class SectorStatus(QWidget):
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.warnings: tuple[str, ...] = ()
        self.bar = LoadingBar()
        self.bar.setFixedWidth(170)
        self.cancel = Button("Cancel", self.cancelled.emit, "Stop, and keep what has loaded")
        self.count = Button("", self.list_warnings, "List what was wrong in the sector files")
        for each in (self.bar, self.cancel, self.count):
            each.setMaximumHeight(self.fontMetrics().height() + 4)
        self.count.setFlat(True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.setLayout(row(self.bar, self.cancel, self.count))
        self.show_warnings(())

    def show_progress(self, done: int, total: int) -> None:
        self.bar.show_progress(done, total)
        self.cancel.show()
        self.count.hide()

    def show_warnings(self, warnings: Sequence[str]) -> None:
        self.warnings = tuple(warnings)
        self.bar.hide()
        self.cancel.hide()
        self.count.setText(counted(len(warnings), "sector warning"))
        self.count.setVisible(bool(warnings))

    def list_warnings(self) -> None:
        dialog = Dialog("Sector warnings", self.window())
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(dialog.reject)
        layout = QVBoxLayout(dialog)
        layout.addWidget(WarningList(self.warnings))
        layout.addWidget(buttons)
        dialog.resize(820, 420)
        dialog.show()
