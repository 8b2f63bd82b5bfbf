"""Asks where a handout goes, writes it, and says how that went."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from misjump.errors import BadInputError
from misjump.ui.settings import open_settings
from misjump.ui.widgets.labels import show_problem

_FOLDER = "handouts/folder"
_KINDS = {
    "png": "PNG picture",
    "svg": "SVG drawing",
    "pdf": "PDF",
    "md": "Markdown",
    "csv": "Spreadsheet",
}
_LONGEST_NAME = 60


def save_as(
    parent: QWidget,
    name: str,
    ending: str,
    write: Callable[[Path], None],
    announce: Callable[[str], object],
    other_endings: tuple[str, ...] = (),
) -> None:
    endings = ending, *other_endings

    def save(chosen: str) -> None:
        path = Path(chosen)
        open_settings().setValue(_FOLDER, str(path.parent))
        # A name such as "St. Elmo" has an ending of its own, so the dialog adds none.
        if path.suffix.lower()[1:] not in endings:
            path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")
            if path.exists():
                show_problem(parent, "Nothing was saved", f"{path}: there is already such a file")
                return
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            write(path)
        except BadInputError as error:
            show_problem(parent, "Nothing was saved", str(error))
        else:
            announce(f"Saved {path}")
        finally:
            QGuiApplication.restoreOverrideCursor()

    folder = str(open_settings().value(_FOLDER, str(Path.home())))
    kinds = {f"{_KINDS[each]} (*.{each})": each for each in endings}
    dialog = QFileDialog(parent, "Save as", folder, ";;".join(kinds))
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(ending)
    stem = re.sub(r"[^\w'-]+", " ", name)[:_LONGEST_NAME].strip() or "Handout"
    dialog.selectFile(f"{stem}.{ending}")
    dialog.fileSelected.connect(save)
    dialog.open()
