"""Asks where a sector should be saved, and saves it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from misjump.atlas.sector import Sector
from misjump.errors import BadInputError
from misjump.ui.kit.labels import message_box, show_problem
from misjump.ui.kit.settings import open_settings
from misjump.ui.session import Session

_FOLDER = "universe/export_folder"
_FAILED = "The sector was not exported"


class SectorExporter:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session, self._window = session, window

    def ask(self, sector: Sector) -> None:
        from misjump.atlas.export.texts import file_stem

        folder = Path(str(open_settings().value(_FOLDER, str(Path.home()))))
        start = folder / f"{file_stem(sector.name, set())}.tab"
        title = f"Export {sector.name or 'the sector'}"
        dialog = QFileDialog(self._window, title, str(start), "T5 tab with XML metadata (*.tab)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        # It would ask about only one of the two files.
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.fileSelected.connect(lambda name: self.export(sector, Path(name)))
        dialog.open()

    def export(self, sector: Sector, chosen: Path) -> None:
        from misjump.atlas.export.saving import export_paths

        try:
            paths = export_paths(chosen, self._session.campaign.sectors)
        except BadInputError as error:
            show_problem(self._window, _FAILED, str(error))
            return
        write = partial(self._write, sector, *paths)
        if there := [path.name for path in paths if path.exists()]:
            box = message_box(self._window, "Export", f"Replace {' and '.join(there)}?")
            box.addButton("&Replace", QMessageBox.ButtonRole.AcceptRole).clicked.connect(
                lambda _checked=False: write()
            )
            box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
            box.open()
        else:
            write()

    def _write(self, sector: Sector, data: Path, metadata: Path) -> None:
        from misjump.atlas.export.saving import export_sector

        try:
            export_sector(sector, data, metadata)
        except BadInputError as error:
            show_problem(self._window, _FAILED, str(error))
        else:
            open_settings().setValue(_FOLDER, str(data.parent))
            self._session.announced.emit(
                f"Exported {data.name} and {metadata.name} to {data.parent}"
            )
