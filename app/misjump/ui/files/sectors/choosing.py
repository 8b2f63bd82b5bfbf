"""Asks for a path to sector data, starting where the last one was."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from misjump.ui.kit.dialogs import file_dialog
from misjump.ui.kit.settings import open_settings

_FOLDER = "sectors/folder"


def choose_path(
    parent: QWidget, title: str, chosen: Callable[[Path], object], *, folder: bool = False
) -> None:
    def remember(name: str) -> None:
        open_settings().setValue(_FOLDER, str(Path(name).parent))
        chosen(Path(name))

    dialog = file_dialog(parent, title, str(open_settings().value(_FOLDER, str(Path.home()))))
    modes = QFileDialog.FileMode
    dialog.setFileMode(modes.Directory if folder else modes.ExistingFile)
    dialog.fileSelected.connect(remember)
    dialog.open()
