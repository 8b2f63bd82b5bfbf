"""Opens sector data from the File menu or from a drop."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from misjump.atlas.loading import Loaded, load_atlas
from misjump.errors import BadInputError
from misjump.rules.words import counted
from misjump.ui.commands import Command
from misjump.ui.desk import Desk
from misjump.ui.widgets.labels import show_problem

_WARNINGS_SHOWN = 4


class SectorOpener(QObject):
    opened = Signal()

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(window)
        self._desk = desk
        self._window = window

    def commands(self) -> list[Command]:
        return [
            Command("sectors.file", "File", "Open a sector &file…", self._choose_file, group=30),
            Command(
                "sectors.folder",
                "File",
                "Open a fol&der of sectors…",
                self._choose_folder,
                group=30,
            ),
            Command(
                "sectors.starter",
                "File",
                "Open the starter settin&g",
                lambda: self.open(None),
                group=30,
            ),
        ]

    def open(self, path: Path | None) -> None:
        try:
            loaded = load_atlas(path)
        except BadInputError as error:
            show_problem(self._window, "The sectors were not opened", str(error))
            return
        self._desk.set_atlas(loaded.atlas)
        self.opened.emit()
        self.report(loaded)

    def report(self, loaded: Loaded) -> None:
        sectors = loaded.atlas.sectors.values()
        worlds = sum(len(sector.worlds) for sector in sectors)
        summary = f"{loaded.atlas.title}: {worlds:,} worlds in {counted(len(sectors), 'sector')}"
        self._desk.announced.emit(summary)
        if warnings := loaded.warnings:
            lines = [
                f"{summary}, with {counted(len(warnings), 'warning')}.",
                *warnings[:_WARNINGS_SHOWN],
            ]
            rest = "\n".join(warnings) if len(warnings) > _WARNINGS_SHOWN else ""
            show_problem(self._window, "Opened with warnings", "\n\n".join(lines), rest)

    def _choose_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self._window, "Open a sector or an index")[0]:
            self.open(Path(name))

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._window, "Open a folder of sectors"):
            self.open(Path(name))
