"""The ways into a download, and what becomes of one that has ended."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from misjump.campaign.universe import has_starter
from misjump.rules.hexes import Hex
from misjump.ui.kit.commands import Command
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.atlas.download.client import Timeouts
    from misjump.atlas.download.store import Store
    from misjump.ui.files.download.dialog import DownloadDialog


class Downloader(QObject):
    open_wanted = Signal(object)
    """With the Path of a folder that the referee wants in the campaign: for SectorOpener.open."""
    reload_wanted = Signal()
    """A folder that the campaign reads has changed: for SectorOpener.reload."""

    def __init__(self, session: Session, window: QWidget, view: MapView) -> None:
        super().__init__(window)
        self._session, self._window, self._view = session, window, view
        self.dialog: DownloadDialog | None = None

    @cached_property
    def timeouts(self) -> "Timeouts":
        from misjump.atlas.download.client import Timeouts

        return Timeouts()

    def commands(self) -> list[Command]:
        return [
            Command(
                "download",
                "File/Sec&tors",
                "D&ownload from Traveller Map…",
                self.open,
                group=30,
                tip="Fetch published sectors, to use offline",
            )
        ]

    def download_around(self, hex_: Hex) -> None:
        self._show().centre_on(hex_.sector)

    def open(self) -> None:
        is_new = self.dialog is None
        dialog, campaign = self._show(), self._session.campaign
        if is_new and not has_starter(campaign.sectors):
            dialog.choice.centre_on((campaign.ship_hex or self._view.middle_hex()).sector)

    def _show(self) -> "DownloadDialog":
        from misjump.ui.files.download.dialog import DownloadDialog

        if self.dialog is None:
            self.dialog = DownloadDialog(self._session, self._window, self.timeouts)
            self.dialog.stored.connect(self._follow_store)
            self.dialog.use_wanted.connect(lambda store: self.open_wanted.emit(store.folder))
            self.dialog.finished.connect(self._forget_dialog)
        self.dialog.show()
        self.dialog.raise_()
        self.dialog.activateWindow()
        return self.dialog

    def _forget_dialog(self) -> None:
        self.dialog = None

    def _follow_store(self, store: "Store") -> None:
        if any(map(store.is_read_by, self._session.campaign.sectors)):
            self.reload_wanted.emit()
