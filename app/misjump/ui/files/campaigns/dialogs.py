"""Asks for a campaign's name, or for one of a list. Neither blocks; each calls back."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QWidget

from misjump.ui.kit.dialogs import Then


def ask_name(parent: QWidget, title: str, name: str, then: Callable[[str], object]) -> None:
    dialog = _input(parent, title, "The campaign's &name:")
    dialog.setTextValue(name)
    dialog.resize(380, 0)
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


def _input(parent: QWidget, title: str, label: str) -> QInputDialog:
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.setLabelText(label)
    return dialog
