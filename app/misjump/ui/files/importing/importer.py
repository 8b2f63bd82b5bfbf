"""Takes whatever is dropped, pasted or chosen, and sends it to the preview that suits it."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QMimeData, QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from misjump.errors import BadInputError
from misjump.files.home import home_folder
from misjump.files.saving import make_folder, save_bytes
from misjump.ui.files.importing.dropping import DropWatcher, dropped_paths
from misjump.ui.files.new_campaign.stock import reading_the_stock
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.combat_loading import reading_combat_rules
from misjump.ui.kit.commands import Command
from misjump.ui.kit.dialogs import file_dialog, open_in_steps
from misjump.ui.kit.getting_ready import imports_of
from misjump.ui.kit.messages import show_problem
from misjump.ui.session import PlaceName, Session

if TYPE_CHECKING:
    from misjump.campaign.sheets.sources import Source
    from misjump.ui.files.importing.dialog import ImportDialog

_CHOOSE = "Import files (you can also drop them on the window, or paste text into it)"


class Receiver(Protocol):
    """What fills the window: the open campaign, or one that is being started."""

    def importing_session(self) -> Session: ...

    def open_sectors(self, paths: Sequence[Path]) -> None: ...


class Importer(QObject):
    """The readers and the dialog are imported when they are first wanted."""

    def __init__(
        self, window: QWidget, receiver: Receiver, open_campaign: Callable[[Path], object]
    ) -> None:
        super().__init__(window)
        self._window, self._receiver, self._open_campaign = window, receiver, open_campaign
        self._reading = ThreadedWork(self)
        self.dialog: ImportDialog | None = None
        DropWatcher(window, self.take)

    def commands(self) -> list[Command]:
        return [
            Command(
                "import.files",
                "File",
                "&Import…",
                self.choose_files,
                ("Ctrl+Shift+I",),
                group=30,
                tip="Characters, ships or sectors, from files of any kind that Misjump knows",
            ),
            Command(
                "import.paste",
                "Edit",
                "&Paste to import…",
                self.paste,
                (QKeySequence.StandardKey.Paste,),
                tip="Characters, a ship or sector data that you have copied",
                needs=self._readying_dialog,
            ),
            Command(
                "import.type",
                "Campaign",
                "&Add characters…",
                self._opened,
                ("Ctrl+Shift+N",),
                group=10,
                tip="Type them, paste them, or choose their files",
                needs=self._readying_dialog,
            ),
        ]

    def choose_files(self) -> None:
        chooser = file_dialog(self.dialog or self._window, _CHOOSE, "")
        chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
        chooser.filesSelected.connect(lambda names: self.take_files(list(map(Path, names))))
        open_in_steps(chooser)

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        if data and (paths := dropped_paths(data)):
            self.take_files(paths)
        else:
            self.take_text(data.text() if data else "")

    def take_files(self, paths: Sequence[Path]) -> None:
        from misjump.campaign.sheets.sources import read_sources

        if self.dialog:
            self.dialog.add_files(paths)
        else:
            self._reading.start(lambda _job: read_sources(paths), self._offer)

    def take_text(self, text: str) -> None:
        from misjump.campaign.sheets.sources import Holds, read_text

        def offer(source: "Source") -> None:
            if source.holds is Holds.SECTORS and not self.dialog:
                self._open_sectors([source])
            else:
                dialog = self._opened()
                dialog.text.add(text)
                dialog.text.setFocus()
                if not source.is_empty:
                    once = Qt.ConnectionType.SingleShotConnection
                    dialog.text.was_read.connect(lambda _source: dialog.found.setFocus(), once)

        self._reading.start(lambda _job: read_text(text), offer)

    def _readying_dialog(self) -> Iterator[object]:
        yield from imports_of(self.paste)
        yield from reading_combat_rules()
        yield from reading_the_stock()

    def _offer(self, sources: list["Source"]) -> None:
        from misjump.campaign.sheets.sources import Holds

        holds = {each.holds for each in sources}
        if holds == {Holds.CAMPAIGN} and len(sources) == 1 and sources[0].path:
            self._open_campaign(sources[0].path)
        elif holds == {Holds.SECTORS}:
            self._open_sectors(sources)
        else:
            self._opened().add_sources(sources)

    def _opened(self) -> "ImportDialog":
        from misjump.atlas.landmark import landmark
        from misjump.ui.files.importing.dialog import ImportDialog

        if self.dialog is None:
            session = self._receiver.importing_session()
            needs_port = session.campaign.ship is None and bool(session.atlas.sectors)
            port = (session.selected or landmark(session.atlas)) if needs_port else None
            self.dialog = dialog = ImportDialog(session, self._window, self.choose_files, port)
            dialog.sectors_wanted.connect(self._open_sectors)
            dialog.finished.connect(self._forget_dialog)
            dialog.accepted.connect(lambda: _show_result(session, dialog))
            dialog.setWindowModality(Qt.WindowModality.WindowModal)
            dialog.open()
            DropWatcher(dialog, self.take)
        return self.dialog

    def _forget_dialog(self) -> None:
        self.dialog = None

    def _open_sectors(self, sources: Sequence["Source"]) -> None:
        try:
            paths = [each.path or _kept(each.text) for each in sources]
        except BadInputError as error:
            show_problem(self._window, "The sector data could not be kept", str(error))
        else:
            self._receiver.open_sectors(paths)


def _kept(text: str) -> Path:
    """A campaign refers to its sectors by their files, so pasted ones need a file."""
    data = text.encode(errors="replace")
    path = home_folder() / "pasted" / sha256(data).hexdigest()[:12] / "Pasted sector.txt"
    make_folder(path.parent)
    save_bytes(path, data)
    return path


def _show_result(session: Session, dialog: "ImportDialog") -> None:
    if dialog.summary:
        session.go_to(PlaceName.BATTLE if dialog.is_all_enemies else PlaceName.SHIP)
        session.announced.emit(f"Imported {dialog.summary}. Undo takes it all back.")
