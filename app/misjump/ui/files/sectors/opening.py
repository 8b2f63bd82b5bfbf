"""Keeps the map in step with the campaign's sectors, and offers the ways to change them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.listing import Listing
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.sectors import repoint_sectors
from misjump.campaign.importing import worlds_and_sectors
from misjump.rules.hexes import Hex
from misjump.rules.words import clipped
from misjump.ui.files.sectors.choosing import choose_path
from misjump.ui.files.sectors.loader import Loader, reading_ahead
from misjump.ui.files.sectors.status import SectorStatus
from misjump.ui.kit.commands import Command
from misjump.ui.kit.dialogs import Then, ask
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.ui.files.sectors.preview import SectorPreview

_MENU = "File/Sec&tors"
_SECONDS_BETWEEN_ATLASES = 0.3


class SectorOpener(QObject):
    loaded = Signal()
    """Loading has ended, whether it was finished or cancelled."""

    def __init__(self, session: Session, window: QWidget, view: MapView) -> None:
        super().__init__(window)
        self._session, self._window, self._view = session, window, view
        self.status = SectorStatus()
        self._sources = session.campaign.sectors
        self._moves_map = False
        """Whether the map goes to the focus, or else the ship, once the sources are listed."""
        self._focus: Hex | None = None
        self._news: str | None = None
        """What to say once the sectors have loaded. None is the size of the map."""
        self._shown_at = 0.0
        self._reusable: list[Layer] = []
        self.preview: SectorPreview | None = None
        self._waiting: list[Path] = []
        self._offered = 0
        """How many of the files that came together have had their preview."""
        self.loaded.connect(self._open_next)
        self._loader = Loader(self)
        self._loader.listed.connect(self._begin)
        self._loader.advanced.connect(self._advance)
        self._loader.finished.connect(self._finish)
        self.status.cancelled.connect(self.cancel)
        session.campaign_opened.connect(self._follow_opening)
        session.campaign_changed.connect(self._follow_change)

    @property
    def is_loading(self) -> bool:
        return self._loader.is_running

    @property
    def layers(self) -> tuple[Layer, ...]:
        """Those of the campaign's sources that could be read."""
        return tuple(layer for layer in self._loader.loading.layers if not layer.failure)

    def commands(self) -> list[Command]:
        command = partial(Command, menu=_MENU, group=30)
        choose = partial(choose_path, self._window, chosen=self.open)
        return [
            command(
                "sectors.file",
                text="Open a &file or zip…",
                run=choose,
                keys=("Ctrl+Shift+O",),
                tip="Look at sector data, then add it to the map or put it in the map's place",
            ),
            command(
                "sectors.folder",
                text="Open a fol&der…",
                run=partial(choose, folder=True),
            ),
            command(
                "sectors.starter", text="Open the &starter setting…", run=partial(self.open, None)
            ),
            command(
                "sectors.sources",
                text="The campaign's sectors and &milieu…",
                run=self._list_sources,
                group=31,
                tip="See where the map comes from, choose its era, or take a part away",
            ),
            command(
                "sectors.reload",
                text="&Reload",
                run=lambda: self.reload(self._view.middle_hex()),
                group=31,
                tip="Read the campaign's sector files again",
            ),
            command(
                "sectors.cancel",
                text="Stop &loading",
                run=self.cancel,
                group=31,
                enabled=lambda: self.is_loading,
            ),
            command(
                "sectors.warnings",
                text="&Warnings…",
                run=self.status.list_warnings,
                group=31,
                enabled=lambda: bool(self.status.warnings),
            ),
        ]

    def open(self, path: Path | None, turn: str = "") -> None:
        """Offer a file, a folder or a zip to the campaign; None is the starter setting."""
        from misjump.ui.files.sectors.preview import SectorPreview

        if self.preview:
            self.preview.reject()
        source = SectorSource(path and path.absolute())
        self.preview = SectorPreview(self._session, self._window, self._view, source, turn)
        self.preview.chosen.connect(self._take)
        self.preview.finished.connect(self._forget_preview)
        self.preview.open()

    def open_each(self, paths: Sequence[Path]) -> None:
        """One preview after another."""
        if not (self._waiting or self.preview):
            self._offered = 0
        self._waiting += paths
        self._open_next()

    def reuse(self, *layers: Layer) -> None:
        """Spare the next campaign that opens from listing and reading these again."""
        self._reusable = list(layers)

    def reading_for(self, campaign: Campaign) -> Iterator[object]:
        """Before it opens, so that its map is there at once."""
        self.reuse(*(yield from reading_ahead(campaign.sectors, campaign.ship_hex)))

    def reload(self, around: Hex | None = None) -> None:
        """With ``around``, the old map stays until the new one is read as far as can be seen."""
        self._sources = self._session.campaign.sectors
        reusable, self._reusable = self._reusable, []
        self._loader.start(self._sources, reusable, around, waits=around is None)

    def cancel(self) -> None:
        if self.is_loading:
            self._loader.stop()
            listed = {layer.source for layer in self._loader.loading.layers}
            if listed <= set(self._sources):
                self._show_atlas()
            else:
                self._session.set_atlas(Atlas())
            self._end("Loading was cancelled. File › Sectors › Reload reads the rest.")

    def offer_era(self, milieu: str) -> None:
        """Asks, if sectors of that milieu suggest another date or other rules."""
        from misjump.campaign.eras import adopt_era, era_of, suggestion

        session, era = self._session, era_of(milieu)
        if era and (suggested := suggestion(session.campaign, era)):
            text = f"{era.origin_note}\n\nThey suggest {suggested}."
            choice = {"Change the campaign": lambda: session.do(adopt_era(session.campaign, era))}
            ask(self._window, "Move to their era?", text, choice, "Leave it as it is")

    def _list_sources(self) -> None:
        from misjump.ui.files.sectors.sources import SourceList

        SourceList(self._session, self._window, self._listing_of, self.open).open()

    def _follow_opening(self) -> None:
        # A campaign that opens on its own map needs no word about it.
        self._moves_map, self._focus, self._news = True, None, ""
        self.reload()

    def _follow_change(self) -> None:
        if self._session.campaign.sectors != self._sources:
            # Whatever changed them, such as Undo or a restored backup, has its own words.
            self._news = ""
            self._load_changes()

    def _load_changes(self, *read: Layer) -> None:
        self._sources = self._session.campaign.sectors
        self._loader.start(self._sources, [*self.layers, *read], self._view.middle_hex())

    def _take(self, edit: Edit, layer: Layer, focus: Hex) -> None:
        # Set first, or the edit would have the files read a second time.
        self._sources = edit.campaign.sectors
        self._session.do(edit)
        self._moves_map, self._focus = True, focus
        verb = "Added" if len(self._sources) > 1 else "Opened"
        size = worlds_and_sectors(Atlas(layer.sectors.values()))
        self._news = f"{verb} {clipped(layer.title)}: {size}"
        self._load_changes(layer)

    def _forget_preview(self) -> None:
        self.preview = None
        # Later, since what it has chosen is taken only after it has closed.
        QTimer.singleShot(0, self, self._open_next)

    def _open_next(self) -> None:
        """Not while the map loads, or two sectors could be offered the same free place."""
        if self._waiting and not (self.preview or self.is_loading):
            total = self._offered + len(self._waiting)
            self._offered += 1
            self.open(self._waiting.pop(0), f"{self._offered} of {total}" if total > 1 else "")

    def _listing_of(self, source: SectorSource) -> Listing | None:
        layers = self._loader.loading.layers
        return next((layer.listing for layer in layers if layer.source == source), None)

    def _begin(self) -> None:
        view = self._view
        start = self._focus or self._session.campaign.ship_hex
        centre = self._loader.loading.begin_at(start if self._moves_map else view.middle_hex())
        self._show_atlas()
        if self._moves_map:
            view.show_around(centre)
        self._moves_map, self._focus = False, None

    def _advance(self) -> None:
        done, total = self._loader.progress
        self.status.show_progress(done, total)
        is_due = total and perf_counter() - self._shown_at > _SECONDS_BETWEEN_ATLASES
        # Every panel works anew for each atlas, so one that changes nothing in sight can wait.
        if is_due and self._has_new_sectors_in_sight():
            self._show_atlas()

    def _has_new_sectors_in_sight(self) -> bool:
        view, shown = self._view.destination, self._session.atlas.sectors
        left, top = view.hex_at(0, 0).sector
        right, bottom = view.hex_at(view.width, view.height).sector
        return any(
            left <= x <= right and top <= y <= bottom and shown.get((x, y)) is not sector
            for (x, y), sector in self._loader.loading.atlas().sectors.items()
        )

    def _finish(self) -> None:
        self._show_atlas()
        self._end()
        if failures := self._loader.failures:
            self._ask_where(*next(iter(failures.items())))

    def _show_atlas(self) -> None:
        atlas = self._loader.loading.atlas()
        if not atlas.is_same_as(self._session.source_atlas):
            self._session.set_atlas(atlas)
        self._shown_at = perf_counter()

    def _end(self, interruption: str = "") -> None:
        news, self._news = self._news, None
        faults = (interruption, *self._loader.failures.values(), *self._loader.loading.warnings)
        self.status.show_warnings(list(filter(None, dict.fromkeys(faults))))
        if news is None:
            news = f"The map has {worlds_and_sectors(self._session.atlas)}"
        if interruption or news:
            self._session.announced.emit(interruption or news)
        self._session.commands_changed.emit()
        self.loaded.emit()

    def _ask_where(self, source: SectorSource, reason: str) -> None:
        def found(path: Path) -> None:
            self._moves_map = True
            moved = replace(source, path=path)
            self._session.do(
                repoint_sectors(self._session.campaign, source, moved, f"Find {moved.name}")
            )
            if moved == source:
                self.reload()

        text = f"The campaign is open, but without {source.name}. Has it moved?\n\n{reason}"
        find = partial(choose_path, self._window, found, title=f"Find {source.name}")
        choices: dict[str, Then] = {
            "Find the fol&der…": partial(find, folder=True),
            "Find the &file…": find,
        }
        if source.path and source.path.suffix:
            choices = dict(reversed(choices.items()))
        ask(self._window, "Where are the sectors?", text, choices, "Carry on &without")
