"""What dialogs share. None blocks: a question calls back with its answer, or never if cancelled."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QWidget

from misjump.ui.kit.labels import message_box

Then = Callable[[], object]
_WithFile = Callable[[Path], object]


class Dialog(QDialog):
    """Made for one use, and deleted when it closes."""

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def ok_and_cancel(self) -> QDialogButtonBox:
        """Connected to ``accept`` and ``reject``, and for the caller to lay out."""
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons


def ask(parent: QWidget, title: str, text: str, choices: Mapping[str, Then]) -> None:
    """The first choice is the default."""
    box = message_box(parent, title, text)
    buttons = [box.addButton(label, QMessageBox.ButtonRole.AcceptRole) for label in choices]
    box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.setDefaultButton(buttons[0])
    for button, then in zip(buttons, choices.values(), strict=True):
        button.clicked.connect(lambda _=False, then=then: then())
    box.open()


def ask_file_to_open(
    parent: QWidget, title: str, kinds: str, then: _WithFile, folder: Path | None = None
) -> None:
    """``kinds`` is a Qt filter, such as ``Campaigns (*.yaml)``. "All files" is added to it."""
    dialog = _file_dialog(parent, title, kinds, then, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_file_to_save(
    parent: QWidget, title: str, kinds: str, then: _WithFile, offered: Path, suffix: str
) -> None:
    """A name that is typed without an ending gains ``suffix``."""
    dialog = _file_dialog(parent, title, kinds, then, offered.parent)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(offered.name)
    dialog.open()


def _file_dialog(
    parent: QWidget, title: str, kinds: str, then: _WithFile, folder: Path | None
) -> QFileDialog:
    # With no folder, Qt starts in the one that was last used.
    start = "" if folder in (None, Path()) else str(folder)
    dialog = QFileDialog(parent, title, start, f"{kinds};;All files (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog
