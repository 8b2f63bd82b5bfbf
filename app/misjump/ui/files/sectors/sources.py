"""Lists the campaign's sources of sectors, to remove one or choose another milieu of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from misjump.atlas.sources.listing import Listing
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.edits.sectors import remove_sectors, repoint_sectors
from misjump.campaign.eras import Era, adopt_era, era_of, suggestion
from misjump.ui.files.sectors.choosing import choose_path
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import Picker, row
from misjump.ui.kit.dialogs import Dialog, Subtitle
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.kit.theme import GAP, Tone, theme
from misjump.ui.session import Session


class SourceList(Dialog):
    def __init__(
        self,
        session: Session,
        window: QWidget,
        listing_of: Callable[[SectorSource], Listing | None],
        open_sectors: Callable[[Path], object],
    ) -> None:
        super().__init__("The campaign's sectors", window)
        self._session, self._listing_of = session, listing_of
        self._era: Era | None = None
        self.sources = QListWidget()
        self.sources.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.sources.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.sources.setAccessibleName("Sources of sectors")
        self.milieu = Picker[str]("Milieu")
        self.milieu_note = OneLine(tone=Tone.QUIET)
        self.remove = Button("&Remove", self._remove, "Take it off the map; its files are kept")
        self.era = Button("", self._take_era, icon="clock")
        self.era_note = Hint()
        add = partial(choose_path, self, chosen=partial(self._add, open_sectors))
        buttons = row(
            Button("Add a &file…", add),
            Button("Add a fol&der…", partial(add, folder=True)),
            self.remove,
        )
        buttons.addStretch()
        buttons.addWidget(self.milieu_note)
        buttons.addWidget(self.milieu)
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addWidget(Subtitle("Each lies over those listed before it."))
        layout.addWidget(self.sources)
        layout.addLayout(buttons)
        layout.addWidget(self.era_note)
        layout.addWidget(self.era)
        layout.addWidget(self.close_only())
        self.resize(theme().px(620), theme().px(320))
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
        self.remove.setVisible(sectors != (SectorSource(),))

    def _offer_milieux(self) -> None:
        listing = self._listing_of(self._source) if self._source else None
        self.milieu.offer((name, name) for name in (listing.milieux if listing else ()))
        self.milieu.show_value(listing.milieu if listing else "")
        self.milieu.setVisible(self.milieu.count() > 1)
        self.milieu_note.show_text(_milieu_words(listing))
        self._era = era = era_of(listing.milieu) if listing else None
        suggested = suggestion(self._session.campaign, era)
        self.era.setText(f"Use {suggested}")
        self.era.setVisible(bool(suggested))
        self.era_note.show_text(era.origin_note if era and suggested else "")

    def _take_era(self) -> None:
        if self._era:
            self._session.do(adopt_era(self._session.campaign, self._era))

    def _add(self, open_sectors: Callable[[Path], object], path: Path) -> None:
        self.accept()
        open_sectors(path)

    def _change_milieu(self) -> None:
        if source := self._source:
            changed = replace(source, milieu=self.milieu.value())
            name = f"Open milieu {changed.milieu}"
            self._session.do(repoint_sectors(self._session.campaign, source, changed, name))

    def _remove(self) -> None:
        if source := self._source:
            self._session.do(remove_sectors(self._session.campaign, source))


def _milieu_words(listing: Listing | None) -> str:
    if listing is None:
        return ""
    if len(listing.milieux) > 1:
        return "Milieu"
    return f"Milieu {listing.milieu}, its only one" if listing.milieu else "It names no milieu"


def _described(source: SectorSource) -> str:
    parts = (
        source.title,
        str(source.path or "The starter setting"),
        source.milieu,
        source.position and f"at {source.position[0]},{source.position[1]}",
        source.subsector and f"subsector {source.subsector}",
    )
    return ", ".join(filter(None, parts))
