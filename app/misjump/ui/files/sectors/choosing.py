"""Asks for a path to sector data, starting where the last one was."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from misjump.ui.kit.dialogs import file_dialog, open_in_steps
from misjump.ui.kit.settings import open_settings

_FOLDER = "sectors/folder"


def choose_path(
    parent: QWidget, chosen: Callable[[Path], object], *, folder: bool = False, title: str = ""
) -> None:
    def remember(name: str) -> None:
        open_settings().setValue(_FOLDER, str(Path(name).parent))
        chosen(Path(name))

    title = title or ("Open a folder of sectors" if folder else "Open a sector, an index or a zip")
    dialog = file_dialog(parent, title, str(open_settings().value(_FOLDER, str(Path.home()))))
    modes = QFileDialog.FileMode
    dialog.setFileMode(modes.Directory if folder else modes.ExistingFile)
    dialog.fileSelected.connect(remember)
    open_in_steps(dialog)
