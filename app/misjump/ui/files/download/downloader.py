"""The ways into a download, and what becomes of one that has ended."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from misjump.campaign.universe import has_starter
from misjump.rules.hexes import Hex
from misjump.ui.kit.banner import Banner
from misjump.ui.kit.commands import Command
from misjump.ui.kit.settings import open_settings
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.atlas.download.client import Patience
    from misjump.atlas.download.store import Store
    from misjump.ui.files.download.dialog import DownloadDialog

_OFFERED = "download/offered"


class Downloader(QObject):
    open_wanted = Signal(object)
    """With the Path of a folder that the referee wants in the campaign: for SectorOpener.open."""
    reload_wanted = Signal()
    """A folder that the campaign reads has changed: for SectorOpener.reload."""

    def __init__(self, session: Session, window: QWidget, map_panel: MapPanel) -> None:
        super().__init__(window)
        self._session, self._window, self._map = session, window, map_panel
        self.dialog: DownloadDialog | None = None
        self.banner = Banner("Published sectors", {"Download…": self.open})
        self._sources = session.campaign.sectors
        session.campaign_changed.connect(self._withdraw_offer)

    @cached_property
    def patience(self) -> "Patience":
        from misjump.atlas.download.client import Patience

        return Patience()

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

    def offer_on_first_start(self) -> None:
        settings = open_settings()
        if not settings.contains(_OFFERED):
            settings.setValue(_OFFERED, True)
            self.banner.offer("Do you play in the published universe? Its sectors can be fetched.")

    def download_around(self, hex_: Hex) -> None:
        self._show().centre_on(hex_.sector)

    def open(self) -> None:
        is_new = self.dialog is None
        dialog, middle = self._show(), self._map.view.middle_hex()
        if is_new and not has_starter(self._session.campaign.sectors):
            dialog.choice.centre_on(middle.sector)

    def _show(self) -> "DownloadDialog":
        from misjump.ui.files.download.dialog import DownloadDialog

        self.banner.hide()
        if self.dialog is None:
            self.dialog = DownloadDialog(self._session, self._window, self.patience)
            self.dialog.stored.connect(self._follow_store)
            self.dialog.use_wanted.connect(lambda store: self.open_wanted.emit(store.folder))
            self.dialog.finished.connect(self._forget_dialog)
        self.dialog.show()
        self.dialog.raise_()
        self.dialog.activateWindow()
        return self.dialog

    def _withdraw_offer(self) -> None:
        """A referee who has opened sectors of their own needs no others."""
        if self._session.campaign.sectors != self._sources:
            self.banner.hide()

    def _forget_dialog(self) -> None:
        self.dialog = None

    def _follow_store(self, store: "Store") -> None:
        if any(map(store.is_read_by, self._session.campaign.sectors)):
            self.reload_wanted.emit()
