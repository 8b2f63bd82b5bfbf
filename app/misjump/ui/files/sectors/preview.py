"""Shows what some sector data holds, and asks where it goes, before the campaign takes it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from os import sep

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from misjump.atlas.atlas import Atlas
from misjump.atlas.places import describe_place
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.edits.sectors import open_sectors
from misjump.campaign.eras import adopt_era, suggestion
from misjump.campaign.importing import Import, worlds_and_sectors
from misjump.rules.hexes import SECTOR, SUBSECTOR, SUBSECTOR_LETTERS, Hex, first_hex
from misjump.rules.words import counted, sentence
from misjump.ui.files.sectors.loader import Loader
from misjump.ui.files.sectors.placer import Placer
from misjump.ui.files.sectors.status import SectorProgress
from misjump.ui.files.sectors.warnings import WarningList
from misjump.ui.files.sectors.world_table import WorldTable
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Fold, Rule
from misjump.ui.kit.controls import Number, Picker, column, form, line, row, scrolling
from misjump.ui.kit.dialogs import Dialog, Then
from misjump.ui.kit.labels import Hint, OneLine, Problem, Text, menu_text
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.theme import GAP, Size, Tone, theme
from misjump.ui.session import PlaceName, Session

_FARTHEST_SECTOR = 9999
_LONGEST_NAME = 60
_FEW_WORLDS = 40


class SectorPreview(Dialog):
    chosen = Signal(object, object, object)
    """The Edit, the Layer that has been read for it, and the Hex to look at."""

    def __init__(
        self, session: Session, window: QWidget, view: MapView, source: SectorSource, turn: str = ""
    ) -> None:
        """``turn`` is its place among several files, such as ``2 of 6``."""
        super().__init__(f"Open sectors: {turn}" if turn else "Open sectors", window)
        self._is_one_of_several = bool(turn)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._session, self._view, self._source = session, view, source
        self.found: Import | None = None
        """None while it is being read, and if it cannot be."""
        self.picture = MapView(Atlas())
        self.picture.setAccessibleName("What the files hold")
        self.worlds = WorldTable()
        self.name = line("Name", "")
        self.name.setMaxLength(_LONGEST_NAME)
        self.title = OneLine(sentence(source.name), Size.HEADING, bold=True)
        self.counts, self.assumed, self.covered = Hint(), Hint(), Text(tone=Tone.WARNING)
        self.problem, self.bar, self.warnings = Problem(), SectorProgress(), WarningList()
        self.milieu = Picker[str]("Milieu")
        self.across = Number("Sector X", -_FARTHEST_SECTOR, _FARTHEST_SECTOR)
        self.down = Number("Sector Y", -_FARTHEST_SECTOR, _FARTHEST_SECTOR)
        self.beneath = OneLine(tone=Tone.QUIET)
        self.subsector = Picker("Subsector", ((letter, letter) for letter in SUBSECTOR_LETTERS))
        self.place = Button("&Place on the map…", self._begin_placing)
        self.adds = QRadioButton("&Add to the campaign's sectors")
        self.replaces = QRadioButton("&Replace the campaign's sectors")
        self.moves_ship = QCheckBox()
        self.takes_era, self.era_note = QCheckBox(), Hint()
        self._warnings_fold = Fold("", self.warnings)
        self._placer, self._loader = Placer(view, self), Loader(self)
        self._placer.ended.connect(self._end_placing)
        self._loader.advanced.connect(self._show_progress)
        self._loader.finished.connect(self._show_result)
        self.name.textEdited.connect(self._follow_name)
        self.milieu.picked.connect(self._follow_milieu)
        for changed in (self.across.valueChanged, self.down.valueChanged, self.subsector.picked):
            changed.connect(self._follow_position)
        self.adds.toggled.connect(self._show_consequences)
        session.campaign_opened.connect(self.reject)

    def last_steps(self) -> Sequence[Then]:
        return self._lay_out_choices, self._lay_out, partial(self._load, self._source)

    def accept(self) -> None:
        if found := self.found:
            campaign, adds = self._session.campaign, self.adds.isChecked()
            if found.era and self.takes_era.isChecked():
                campaign = adopt_era(campaign, found.era).campaign
            moves = found.leaves_ship_off_map(adds=adds) and self.moves_ship.isChecked()
            ship_to = found.landmark if moves else None
            edit = open_sectors(campaign, self._source, adds=adds, ship_to=ship_to)
            at = edit.campaign.ship_hex
            stays = at is not None and not adds and found.atlas.is_charted(at)
            super().accept()
            self.chosen.emit(edit, found.layer, at if stays else found.landmark)

    def done(self, result: int) -> None:
        self._loader.stop()
        self._placer.stop()
        super().done(result)

    def _lay_out_choices(self) -> None:
        self._choices = QWidget()
        self._form = form(self._choices)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._position = row(self.across, self.down, self.beneath, stretch=self.beneath)
        self._form.addRow("&Name", self.name)
        self._form.addRow("&Milieu", self.milieu)
        self._form.addRow("Sector X, Y", self._position)
        self._form.addRow("&Subsector", self.subsector)
        for widget in (self.place, Rule(), self.adds, self.replaces, self.covered):
            self._form.addRow(widget)
        for offer in (self.moves_ship, self.takes_era, self.era_note):
            self._form.addRow(offer)
        self._choices.hide()

    def _lay_out(self) -> None:
        self._warnings_fold.hide()
        self.warnings.setMinimumHeight(theme().px(150))
        facts = (self.title, self.bar, self.problem, self.counts, self.assumed)
        self.worlds.setMinimumHeight(theme().px(130))
        self.worlds.hide()
        rest = column(self.worlds)
        side = scrolling(
            column(*facts, self._choices, self._warnings_fold, rest, stretch=rest, gap=GAP)
        )
        side.setFixedWidth(theme().px(500))
        layout = QVBoxLayout(self)
        layout.addLayout(row(self.picture, side, stretch=self.picture, gap=20), stretch=1)
        layout.addWidget(self.ok_and_cancel("Open"))
        self.resize(theme().px(1000), min(theme().px(660), 690))

    def _load(self, source: SectorSource) -> None:
        self._source, self.found = source, None
        self.ok_button.setEnabled(False)
        self._loader.start([source])

    def _show_progress(self) -> None:
        self.bar.show_progress(*self._loader.progress)

    def _show_result(self) -> None:
        self.bar.hide()
        failure = self._loader.failures.get(self._source, "")
        self.problem.show_text(self._shortened(failure))
        if failure:
            return
        (layer,) = self._loader.loading.layers
        if len(layer.listing.milieux) > 1:
            layer.source = self._source = replace(self._source, milieu=layer.listing.milieu)
        found = Import(layer, self._session.campaign, self._session.atlas)
        if found.settled_source != self._source:
            self._load(found.settled_source)
            return
        self.found = found
        self._describe(found)
        self._offer_choices(found)
        self.ok_button.setEnabled(True)
        self.ok_button.setDefault(True)
        # The picture has the focus at first, and would keep Enter to itself.
        if self.focusWidget() in (None, self.picture, self.worlds):
            self.ok_button.setFocus()

    def _describe(self, found: Import) -> None:
        warnings = found.layer.warnings
        self.title.setText(found.atlas.title)
        self.counts.setText(found.counts)
        self.assumed.show_text(" ".join(found.assumptions))
        self.warnings.show_warnings([self._shortened(each) for each in warnings])
        self._warnings_fold.button.setText(counted(len(warnings), "warning"))
        self._warnings_fold.setVisible(bool(warnings))
        self.worlds.show_worlds(found.atlas)
        letter, sectors = self._source.subsector, found.atlas.sectors
        block = SUBSECTOR if letter else SECTOR
        # From any farther out, the worlds of a whole milieu would be too small to draw.
        home = found.landmark.sector
        shown = [at for at in sectors if math.dist(at, home) < 2] or list(sectors)
        hexes = [hex_ for at in shown for hex_ in block.corners(first_hex(at, letter))]
        worlds = [hex_ for at in shown for hex_ in sectors[at].worlds]
        self.picture.set_atlas(found.atlas)
        # A few worlds would be specks in a whole sector.
        self.picture.show_hexes(*((worlds, 40) if 0 < len(worlds) <= _FEW_WORLDS else (hexes, 8)))

    def _offer_choices(self, found: Import) -> None:
        listing, letter = found.layer.listing, self._source.subsector
        self.milieu.offer((name, name) for name in listing.milieux)
        self.milieu.show_value(listing.milieu)
        self._form.setRowVisible(self.milieu, len(listing.milieux) > 1)
        self._form.setRowVisible(self.name, found.lone is not None)
        self._form.setRowVisible(self._position, found.lone is not None)
        self._form.setRowVisible(self.place, found.lone is not None)
        self._form.setRowVisible(self.subsector, letter is not None)
        if found.lone:
            self.name.setPlaceholderText(found.lone.name)
            if not self.name.isModified():
                self.name.setText(found.lone.name)
            self.across.show_value(found.lone.position[0])
            self.down.show_value(found.lone.position[1])
            self.subsector.show_value(letter or "A")
        if self._choices.isHidden():
            adds = found.usually_adds or self._is_one_of_several
            (self.adds if adds else self.replaces).setChecked(True)
            self._choices.show()
        self._show_consequences()

    def _show_consequences(self) -> None:
        if found := self.found:
            adds, ship = self.adds.isChecked(), self._session.campaign.ship
            name = found.sector_beneath if adds else ""
            self.beneath.setText(name and f"in {name}")
            self.covered.show_text(self._loss(found, adds))
            place = describe_place(found.atlas, found.landmark)
            self.moves_ship.setText(menu_text(f"Move {ship.name} to {place}") if ship else "")
            self.moves_ship.setChecked(found.leaves_starter_setting(adds=adds))
            self.moves_ship.setVisible(found.leaves_ship_off_map(adds=adds))
            self.ok_button.setText("Add to the map" if adds else "Replace the map")
            self._offer_era(found, adds)

    def _loss(self, found: Import, adds: bool) -> str:
        if adds:
            covered = found.worlds_covered
            return f"It hides {covered:,} of the map's worlds." if covered else ""
        if not (current := self._session.source_atlas).sectors:
            return ""
        return f"The present map goes: {worlds_and_sectors(current)}. Undo brings it back."

    def _offer_era(self, found: Import, adds: bool) -> None:
        """Ticked only for a campaign that is leaving the starter setting, or has not begun."""
        campaign, era = self._session.campaign, found.era
        suggested = suggestion(campaign, era)
        is_beginning = found.leaves_starter_setting(adds=adds) or not (adds or campaign.log)
        self.takes_era.setText(f"Use {suggested}")
        self.takes_era.setChecked(bool(suggested) and is_beginning)
        self.takes_era.setVisible(bool(suggested))
        self.era_note.show_text(era.origin_note if era and suggested else "")

    def _shortened(self, message: str) -> str:
        path = self._source.path
        return message.removeprefix(f"{path.parent}{sep}") if path else message

    def _follow_name(self, text: str) -> None:
        self._load(replace(self._source, title=" ".join(text.split()) or None))

    def _follow_milieu(self) -> None:
        self._load(SectorSource(self._source.path, self.milieu.value()))

    def _follow_position(self) -> None:
        position = self.across.value(), self.down.value()
        letter = self._source.subsector and self.subsector.value()
        self._load(replace(self._source, position=position, subsector=letter))

    def _begin_placing(self) -> None:
        if self.found and (sector := self.found.lone):
            letter = self._source.subsector
            self.hide()
            self._session.go_to(PlaceName.MAP)
            start = first_hex(sector.position, letter)
            if self.found.lacks_position:
                start = self._view.middle_hex()
            self._placer.begin(sector.name, start, is_subsector=letter is not None)

    def _end_placing(self, hex_: Hex | None) -> None:
        source = self._source
        if hex_ is not None:
            # A place on this map means nothing once the map is replaced.
            self.adds.setChecked(True)
            letter = source.subsector and hex_.subsector
            source = replace(source, position=hex_.sector, subsector=letter)
        self._load(source)  # Even after Escape, since the campaign may have changed meanwhile.
        self.show()
        self.ok_button.setFocus()
