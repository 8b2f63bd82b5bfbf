"""What dialogs share. None blocks: a question calls back with its answer, or never if cancelled."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QPushButton,
    QWidget,
)

from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import DialogHeading, message_box
from misjump.ui.kit.theme import GAP

Then = Callable[[], object]
_WithFile = Callable[[Path], object]


class Dialog(QDialog):
    """It has its heading and margins already. Unless it is kept, closing deletes it."""

    def __init__(self, title: str, parent: QWidget | None, *, is_kept: bool = False) -> None:
        super().__init__(parent)
        self.heading = DialogHeading(self, title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, not is_kept)

    def ok_and_cancel(self, verb: str = "Save") -> QDialogButtonBox:
        """For the caller to lay out. ``verb`` labels the filled button: say what will happen."""
        standard = QDialogButtonBox.StandardButton
        buttons = _button_box(self, standard.Ok | standard.Cancel)
        self.ok_button = buttons.button(standard.Ok)
        self.ok_button.setText(verb)
        # Not by being the default, which follows the focus from one button to the next.
        self.ok_button.setProperty("kind", "default")
        return buttons

    def close_only(self) -> QDialogButtonBox:
        """For a dialog that shows something, or whose changes count at once."""
        return _button_box(self, QDialogButtonBox.StandardButton.Close)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in ENTER and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)


def _button_box(dialog: QDialog, kinds: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
    buttons = QDialogButtonBox(kinds)
    buttons.setContentsMargins(0, GAP, 0, 0)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def ask(
    parent: QWidget, title: str, text: str, choices: Mapping[str, Then], cancel: str = "Cancel"
) -> None:
    """The first choice is the default, and is filled."""
    box = message_box(parent, title, text)
    buttons = [box.addButton(label, QMessageBox.ButtonRole.AcceptRole) for label in choices]
    refusal = box.addButton(QMessageBox.StandardButton.Cancel)
    refusal.setText(cancel)
    box.setEscapeButton(refusal)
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
