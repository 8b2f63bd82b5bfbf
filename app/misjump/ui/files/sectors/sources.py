"""Lists the campaign's sources of sectors, to remove one or choose another milieu of it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QDialogButtonBox, QListWidget, QVBoxLayout, QWidget

from misjump.atlas.sources.listing import Listing
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.edits.sectors import remove_sectors, repoint_sectors
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import Picker, form
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import Hint
from misjump.ui.session import Session


class SourceList(Dialog):
    def __init__(
        self,
        session: Session,
        window: QWidget,
        listing_of: Callable[[SectorSource], Listing | None],
    ) -> None:
        super().__init__("The campaign's sectors", window)
        self._session, self._listing_of = session, listing_of
        self.sources = QListWidget()
        self.sources.setAccessibleName("Sources of sectors")
        self.milieu = Picker[str]("Milieu")
        self.remove = Button("&Remove", self._remove, "Take it off the map; its files are kept")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton(self.remove, QDialogButtonBox.ButtonRole.ActionRole)
        choices = form()
        choices.addRow("&Milieu", self.milieu)
        layout = QVBoxLayout(self)
        layout.addWidget(Hint("Each lies over those listed before it. Open sectors to add more."))
        layout.addWidget(self.sources)
        layout.addLayout(choices)
        layout.addWidget(buttons)
        self.resize(620, 300)
        buttons.rejected.connect(self.reject)
        self.sources.currentRowChanged.connect(self._offer_milieux)
        self.milieu.picked.connect(self._change_milieu)
        session.campaign_changed.connect(self._refresh)
        session.atlas_changed.connect(self._offer_milieux)
        self._refresh()

    @property
    def _source(self) -> SectorSource | None:
        sectors, index = self._session.campaign.sectors, self.sources.currentRow()
        return sectors[index] if 0 <= index < len(sectors) else None

    def _refresh(self) -> None:
        sectors, index = self._session.campaign.sectors, self.sources.currentRow()
        self.sources.clear()
        self.sources.addItems([_described(source) for source in sectors])
        self.sources.setCurrentRow(min(max(index, 0), len(sectors) - 1))
        self.remove.setEnabled(sectors != (SectorSource(),))

    def _offer_milieux(self) -> None:
        listing = self._listing_of(self._source) if self._source else None
        self.milieu.offer((name, name) for name in (listing.milieux if listing else ()))
        self.milieu.show_value(listing.milieu if listing else "")
        self.milieu.setEnabled(self.milieu.count() > 1)

    def _change_milieu(self) -> None:
        if source := self._source:
            changed = replace(source, milieu=self.milieu.value())
            name = f"Open milieu {changed.milieu}"
            self._session.do(repoint_sectors(self._session.campaign, source, changed, name))

    def _remove(self) -> None:
        if source := self._source:
            self._session.do(remove_sectors(self._session.campaign, source))


def _described(source: SectorSource) -> str:
    parts = (
        str(source.path or "The starter setting"),
        source.milieu,
        source.position and f"at {source.position[0]},{source.position[1]}",
        source.subsector and f"subsector {source.subsector}",
    )
    return ", ".join(filter(None, parts))
