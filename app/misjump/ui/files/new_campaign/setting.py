"""Chooses a new campaign's sectors, and loads them for the page to show."""

from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.download.store import stored_milieux
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.eras import Era, era_of
from misjump.campaign.importing import worlds_and_sectors
from misjump.rules.words import counted, sentence
from misjump.ui.files.download.downloader import Downloader
from misjump.ui.files.sectors.choosing import choose_path
from misjump.ui.files.sectors.loader import Loader
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import Picker, row
from misjump.ui.kit.labels import OneLine, Problem
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.option_card import OptionCard
from misjump.ui.kit.theme import GAP, Tone, theme
from misjump.ui.session import Session

Sources = tuple[SectorSource, ...]


class Setting(Enum):
    STARTER = auto()
    DOWNLOAD = auto()
    OWN = auto()


_CARDS = {
    Setting.STARTER: ("hexagon", "Starter", "Ready to play"),
    Setting.DOWNLOAD: ("download", "Download", "Traveller Map"),
    Setting.OWN: ("folder", "Own files", "A file or a folder"),
}
_NOTHING_YET = {
    Setting.DOWNLOAD: "Fetch published sectors once, and play offline.",
    Setting.OWN: "Sector data in any of the usual formats.",
}


class SettingChoice(QWidget):
    """``draft`` is the page's own session, whose atlas follows the choice."""

    changed = Signal()
    """The draft has another setting's atlas, at least around its landmark, or has none."""

    def __init__(self, draft: Session, view: MapView) -> None:
        super().__init__()
        self._draft = draft
        self._setting = Setting.STARTER
        self._sources: dict[Setting, Sources] = {Setting.STARTER: (SectorSource(),)}
        self._known: list[Layer] = []
        self._is_listed = False
        self._loader = Loader(self)
        self.downloader = Downloader(draft, self, view)
        self.cards = {setting: OptionCard(*words) for setting, words in _CARDS.items()}
        self.summary, self.problem = OneLine(tone=Tone.QUIET), Problem()
        self.warnings = Button("", self._list_warnings, kind=Kind.LINK, icon="warning")
        self.warnings.hide()
        self.milieu = Picker[SectorSource]("Milieu")
        choose = partial(choose_path, self, chosen=self.use_files)
        self._buttons = {
            Setting.DOWNLOAD: [Button("Download…", self.downloader.open)],
            Setting.OWN: [
                Button("File or zip…", choose),
                Button("Folder…", partial(choose, folder=True)),
            ],
        }
        self._lay_out()
        self._loader.listed.connect(self._begin)
        self._loader.advanced.connect(self._show_progress)
        self._loader.finished.connect(self._finish)
        self.milieu.picked.connect(lambda: self._use(self._setting, (self.milieu.value(),)))
        self.downloader.open_wanted.connect(self._use_download)

    @property
    def sources(self) -> Sources:
        return self._sources.get(self._setting, ())

    @property
    def layers(self) -> tuple[Layer, ...]:
        return self._loader.loading.layers if self._is_listed else ()

    @property
    def era(self) -> Era | None:
        return era_of(self.layers[0].listing.milieu) if self.layers else None

    def begin_with(self, layers: tuple[Layer, ...]) -> None:
        """The open campaign's sectors, which are read already, are the first choice."""
        self._known = list(layers)
        sources = tuple(layer.source for layer in layers)
        if sources in ((), self._sources[Setting.STARTER]):
            self._choose(Setting.STARTER)
        else:
            is_download = sources in [(each,) for each in stored_milieux().values()]
            self._use(Setting.DOWNLOAD if is_download else Setting.OWN, sources)

    def use_files(self, *paths: Path) -> None:
        self._use(Setting.OWN, tuple(SectorSource(path.absolute()) for path in paths))

    def check(self) -> bool:
        """Whether there is a map to start on. If there is not, it says why."""
        self._loader.wait_for_listing()
        if self.layers and not self._loader.failures:
            return True
        if not self.sources:
            verb = "Download" if self._setting is Setting.DOWNLOAD else "Choose"
            self.problem.show_text(f"{verb} some sectors, or take the starter setting.")
        elif not self._loader.failures:
            self.problem.show_text("The sectors are still being looked through.")
        self._buttons.get(self._setting, [self.cards[self._setting]])[0].setFocus()
        return False

    def _lay_out(self) -> None:
        # Not a QButtonGroup, in which Tab reaches only one and an arrow chooses what it passes.
        for setting, card in self.cards.items():
            card.setCheckable(True)
            card.clicked.connect(partial(self._follow_card, setting))
        # As tall as its buttons, so that nothing moves when they come and go.
        self.summary.setFixedHeight(theme().px(32))
        buttons = (button for each in self._buttons.values() for button in each)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        layout.addLayout(row(*self.cards.values()))
        layout.addLayout(
            row(self.summary, self.warnings, self.milieu, *buttons, stretch=self.summary)
        )
        layout.addWidget(self.problem)

    def _follow_card(self, setting: Setting, _is_checked: bool = False) -> None:
        self.cards[setting].setChecked(True)
        if setting is not self._setting:
            self._choose(setting)

    def _use_download(self, folder: Path) -> None:
        # More of it may have arrived since it was read.
        self._known = [layer for layer in self._known if layer.source.path != folder]
        self._use(Setting.DOWNLOAD, (SectorSource(folder),))

    def _use(self, setting: Setting, sources: Sources) -> None:
        self._sources[setting] = sources
        self._choose(setting)

    def _choose(self, setting: Setting) -> None:
        self._setting, self._is_listed = setting, False
        if setting is Setting.DOWNLOAD and (stored := list(stored_milieux().values())):
            self._sources.setdefault(setting, (stored[0],))
        for each, card in self.cards.items():
            card.setChecked(each is setting)
        for owner, buttons in self._buttons.items():
            for button in buttons:
                button.setVisible(owner is setting)
        self.milieu.hide()
        self.warnings.hide()
        self.problem.show_text("")
        self._loader.start(self.sources, self._known)

    def _begin(self) -> None:
        loading = self._loader.loading
        self._is_listed = True
        if self.layers:
            loading.begin_at(None)
        self._draft.set_atlas(loading.atlas() if self.layers else Atlas())
        self._offer_milieux()
        self.changed.emit()

    def _offer_milieux(self) -> None:
        choices, chosen = {}, ""
        if len(self.layers) == 1:
            (layer,) = self.layers
            chosen = layer.listing.milieu
            choices = {
                code: SectorSource(layer.source.path, code) for code in layer.listing.milieux
            }
        if self._setting is Setting.DOWNLOAD:
            choices = stored_milieux()
        self.milieu.offer(choices.items())
        self.milieu.show_value(choices.get(chosen, SectorSource()))
        self.milieu.setVisible(len(choices) > 1)

    def _show_progress(self) -> None:
        done, total = self._loader.progress
        self.summary.setText(f"Reading {done} of {total} sectors…" if total else "Looking…")

    def _finish(self) -> None:
        loading = self._loader.loading
        self.problem.show_text("\n".join(map(sentence, self._loader.failures.values())))
        if self._loader.failures or not self.layers:
            self.summary.setText(_NOTHING_YET.get(self._setting, ""))
            return
        self._draft.set_atlas(atlas := loading.atlas())
        self.summary.setText(f"{atlas.title}: {worlds_and_sectors(atlas)}")
        self.warnings.setText(counted(len(loading.warnings), "warning"))
        self.warnings.setVisible(bool(loading.warnings))

    def _list_warnings(self) -> None:
        from misjump.ui.files.sectors.warnings import WarningsDialog

        WarningsDialog(self._loader.loading.warnings, self.window()).open()
