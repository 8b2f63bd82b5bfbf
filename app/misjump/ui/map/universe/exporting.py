"""Asks where a sector should be saved, and saves it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from misjump.atlas.export.saving import export_paths, export_sector
from misjump.atlas.export.texts import file_stem
from misjump.atlas.sector import Sector
from misjump.errors import BadInputError
from misjump.ui.kit.dialogs import file_dialog, open_in_steps
from misjump.ui.kit.messages import message_box, show_problem
from misjump.ui.kit.settings import open_settings
from misjump.ui.session import Session

_FOLDER = "universe/export_folder"
_FAILED = "The sector was not exported"


def ask_to_export(session: Session, window: QWidget, sector: Sector) -> None:
    folder = Path(str(open_settings().value(_FOLDER, str(Path.home()))))
    start = folder / f"{file_stem(sector.name, set())}.tab"
    title = f"Export {sector.name or 'the sector'}"
    dialog = file_dialog(window, title, str(start), "T5 tab with XML metadata (*.tab)")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # It would ask about only one of the two files.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.fileSelected.connect(lambda name: _export(session, window, sector, Path(name)))
    open_in_steps(dialog)


def _export(session: Session, window: QWidget, sector: Sector, chosen: Path) -> None:
    try:
        paths = export_paths(chosen, session.campaign.sectors)
    except BadInputError as error:
        show_problem(window, _FAILED, str(error))
        return
    write = partial(_write, session, window, sector, *paths)
    if there := [path.name for path in paths if path.exists()]:
        text = f"Exporting would write over {' and '.join(there)}."
        box = message_box(window, "Replace what is there?", text)
        replace = box.addButton("Replace", QMessageBox.ButtonRole.AcceptRole)
        replace.clicked.connect(lambda _checked=False: write())
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.open()
    else:
        write()


def _write(session: Session, window: QWidget, sector: Sector, data: Path, metadata: Path) -> None:
    try:
        export_sector(sector, data, metadata)
    except BadInputError as error:
        show_problem(window, _FAILED, str(error))
    else:
        open_settings().setValue(_FOLDER, str(data.parent))
        session.announced.emit(f"Exported {data.name} and {metadata.name} to {data.parent}")
