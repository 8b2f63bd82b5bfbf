"""Asks where a picture or a document goes, writes it, and says how that went."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QProgressDialog, QWidget

from misjump.errors import BadInputError
from misjump.ui.kit.background import SlicedWork
from misjump.ui.kit.dialogs import file_dialog, open_in_steps
from misjump.ui.kit.messages import DialogHeading, show_problem
from misjump.ui.kit.settings import open_settings
from misjump.ui.kit.theme import Size

_FOLDER = "handouts/folder"
_KINDS = {
    "png": "PNG picture",
    "svg": "SVG drawing",
    "pdf": "PDF",
    "md": "Markdown",
    "csv": "Spreadsheet",
}
_LONGEST_NAME = 60
_DELAY_MS = 500
_STEPS = 1000


def save_as(
    parent: QWidget,
    name: str,
    ending: str,
    write: Callable[[Path], Iterator[float] | None],
    announce: Callable[[str], object],
    other_endings: tuple[str, ...] = (),
) -> None:
    """A slow ``write`` takes steps, each of which gives the share done."""
    endings = ending, *other_endings

    def save(chosen: str) -> None:
        dialog.hide()  # Qt would leave it open, and its buttons live, until the file is written.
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
            steps = write(path)
        except BadInputError as error:
            show_problem(parent, "Nothing was saved", str(error))
        else:
            saved = partial(announce, f"Saved {path}")
            if steps is None:
                saved()
            else:
                _write_in_steps(parent, steps, saved, announce)
        finally:
            QGuiApplication.restoreOverrideCursor()

    folder = str(open_settings().value(_FOLDER, str(Path.home())))
    kinds = {f"{_KINDS[each]} (*.{each})": each for each in endings}
    dialog = file_dialog(parent, "Save as", folder, ";;".join(kinds))
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(ending)
    stem = re.sub(r"[^\w'-]+", " ", name)[:_LONGEST_NAME].strip() or "Handout"
    dialog.selectFile(f"{stem}.{ending}")
    dialog.fileSelected.connect(save)
    open_in_steps(dialog)


def _write_in_steps(
    parent: QWidget,
    steps: Iterator[float],
    saved: Callable[[], object],
    announce: Callable[[str], object],
) -> None:
    """The window stays alive. If it takes long, a dialog shows how far it has got."""
    dialog = QProgressDialog("Writing the file…", "Cancel", 0, _STEPS, parent)
    DialogHeading(dialog, "Saving", Size.HEADING)
    dialog.setMinimumDuration(_DELAY_MS)
    dialog.setAutoReset(False)
    work = SlicedWork(dialog)

    def end(outcome: Callable[[], object]) -> None:
        work.cancel()
        dialog.reset()
        dialog.deleteLater()
        outcome()

    dialog.canceled.connect(partial(end, partial(announce, "Cancelled. Nothing was saved.")))
    work.start(
        map(dialog.setValue, (int(share * _STEPS) for share in steps)),
        partial(end, saved),
        lambda error: end(partial(show_problem, parent, "Nothing was saved", str(error))),
        slice_seconds=0.005,
    )
