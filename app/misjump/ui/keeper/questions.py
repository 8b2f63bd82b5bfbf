"""The keeper's dialogs. None blocks: each calls back with its answer, or never if cancelled."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from misjump.ui.widgets.labels import message_box

Then = Callable[[], object]
_FILTERS = "Campaigns (*.yaml *.yml);;All files (*)"


def ask(parent: QWidget, title: str, text: str, choices: Mapping[str, Then]) -> None:
    """The first choice is the default."""
    box = message_box(parent, title, text)
    buttons = [box.addButton(label, QMessageBox.ButtonRole.AcceptRole) for label in choices]
    box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.setDefaultButton(buttons[0])
    for button, then in zip(buttons, choices.values(), strict=True):
        button.clicked.connect(lambda _=False, then=then: then())
    box.open()


def ask_name(parent: QWidget, title: str, name: str, then: Callable[[str], object]) -> None:
    dialog = _input(parent, title, "The campaign's &name:")
    dialog.setTextValue(name)
    dialog.textValueSelected.connect(lambda typed: then(" ".join(typed.split()) or name))
    dialog.open()


def pick(parent: QWidget, title: str, label: str, choices: Mapping[str, Then]) -> None:
    dialog = _input(parent, title, label)
    dialog.setOption(QInputDialog.InputDialogOption.UseListViewForComboBoxItems)
    dialog.setComboBoxItems(list(choices))
    dialog.setTextValue(next(iter(choices)))
    dialog.setOkButtonText("Open")
    dialog.resize(560, 320)
    dialog.textValueSelected.connect(lambda chosen: choices[chosen]())
    dialog.open()


def ask_file_to_open(parent: QWidget, folder: Path, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, "Open a campaign", folder, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_file_to_save(parent: QWidget, offered: Path, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, "Save the campaign as", offered.parent, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("yaml")
    dialog.selectFile(offered.name)
    dialog.open()


def _input(parent: QWidget, title: str, label: str) -> QInputDialog:
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.setLabelText(label)
    return dialog


def _file_dialog(
    parent: QWidget, title: str, folder: Path, then: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder), _FILTERS)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog
