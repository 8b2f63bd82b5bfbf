"""The selected hex's card: a few figures, its note, and everything else under More."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from misjump.atlas.places import address, place_name, sector_name
from misjump.atlas.profile import Fact, features, main_figures
from misjump.atlas.world import World, Zone
from misjump.rules.hexes import Hex
from misjump.rules.words import counted
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Rule
from misjump.ui.kit.chips import Chip, Chips, Tag
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import Hint, OneLine, tooltip
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.card import MapCard
from misjump.ui.map.world.details import FactTable, facts_of, in_full
from misjump.ui.map.world.note_box import NoteBox
from misjump.ui.session import Session

_ZONES = {Zone.AMBER: Tag("Amber zone", Tone.WARNING), Zone.RED: Tag("Red zone", Tone.HARM)}
_MOST_CHIPS = 8
_MOST_NEAREST = 4
_FIGURES = 5


class WorldCard(MapCard):
    back_wanted = Signal()
    menu_wanted = Signal(object, QPoint)
    """With the hex, and the place on the screen."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        run = partial(partial, session.command_wanted.emit)
        self.back = Button("Search results", self.back_wanted.emit, kind=Kind.LINK, icon="left")
        self.hidden_chip = Chip(Tag("Hidden", Tone.WARNING, tip="The players do not see it"))
        self.sector = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.hex_and_uwp = Hint(size=Size.CAPTION)
        self.hex_and_uwp.setWordWrap(False)
        self.figures = _Figures()
        self.remark = Hint()
        self.chips = Chips()
        self.generate = Button("Generate the sector", run("universe.generate"), icon="dice")
        self.note = NoteBox(session)
        self.write = Button("Note", run("notes.write"), "Write a note", Kind.LINK, "note")
        tip = "Jump here, put the ship here, hide or change the world, and more"
        self.menu = Button("Actions", self._offer_menu, tip, Kind.LINK, "more")
        tip = "Its stars, orbits and gas giants. A double click on the world opens it too"
        self.system = Button("Inside the system", run("system.open"), tip, icon="world")
        self.add = Button("Add a world…", run("universe.add"), icon="plus")
        self.more = Button("More", self._toggle_details)
        self.details: FactTable | None = None
        self._rule = Rule()
        self._lay_out()
        session.campaign_changed.connect(self._follow_session)
        session.atlas_changed.connect(self._follow_session)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self.note.forget()
            if not self._rule.isHidden():
                self._toggle_details()
        super().hideEvent(event)

    def refresh(self) -> None:
        atlas, hex_ = self._session.atlas, self._session.selected
        if hex_ is None:
            return
        if world := atlas.world_at(hex_):
            self._show_world(world)
        else:
            self._show_space(hex_)
        uwp = f" · {world.uwp}" if world and not world.is_placeholder else ""
        self.setAccessibleName(self.title.text())
        self.title.setToolTip(tooltip(self.title.text()))
        self.sector.setText(sector_name(atlas, hex_))
        self.hex_and_uwp.setText(hex_.number + uwp)
        self.figures.show_facts(main_figures(world) if world else (), in_full(world))
        self.chips.setVisible(bool(self.chips.chips))
        self.note.show_note(hex_, place_name(atlas, hex_))
        self._offer_actions(hex_, world is not None)
        if self.details and not self.details.isHidden():
            sector = atlas.sector_at(hex_)
            self.details.show_facts(facts_of(atlas, hex_), sector.credits if sector else "")
        self.ignore_double_clicks()

    def _lay_out(self) -> None:
        self.title_row.insertWidget(1, self.hidden_chip)
        where = row(self.sector, self.hex_and_uwp, gap=3)
        where.addStretch(1)
        heading = QVBoxLayout()
        heading.setSpacing(0)
        heading.addWidget(self.back)
        heading.addLayout(self.title_row)
        heading.addLayout(where)
        actions = row(self.write, self.menu, gap=10)
        actions.addStretch(1)
        actions.addWidget(self.more)
        self.body.addLayout(heading)
        for part in (self.figures, self.remark, self.chips, self.generate, self.add, self.note):
            self.body.addWidget(part)
        self.body.addWidget(self.system)
        self.body.addLayout(actions)
        self.body.addWidget(self._rule)
        self._rule.hide()

    def _follow_session(self) -> None:
        if self.isVisible():
            self.refresh()

    def _show_world(self, world: World) -> None:
        self.title.setText(world.name or ("Anomaly" if world.is_anomaly else "Unnamed system"))
        if world.is_anomaly:
            self.remark.show_text("An anomaly, not an ordinary system.")
        else:
            self.remark.show_text("It has not been surveyed." if world.is_placeholder else "")
        tags = [_ZONES[world.zone]] if world.zone else []
        tags += map(Tag, features(self._session.atlas.sector_at(world.hex), world))
        self.chips.show_tags(tags[:_MOST_CHIPS])

    def _show_space(self, hex_: Hex) -> None:
        atlas, show = self._session.atlas, self._session.show_on_map
        is_charted, nearest = atlas.is_charted(hex_), atlas.nearest_systems(hex_)
        self.title.setText("Empty hex" if is_charted else "Uncharted space")
        remark = "No system, so no fuel." if is_charted else "No sector data is loaded here."
        if fuel := self._session.campaign.plans.fuel.get(hex_):
            remark = f"You have put a {fuel.kind} here."
        if nearest:
            away = counted(hex_.parsecs_to(nearest[0]), "parsec")
            remark += f"\nNearest, {away} away:"
        self.remark.show_text(remark)
        self.chips.show_tags(
            Tag(
                place_name(atlas, each),
                run=partial(show, each),
                tip=address(atlas, each),
                icon="world",
            )
            for each in nearest[:_MOST_NEAREST]
        )

    def _offer_actions(self, hex_: Hex, has_world: bool) -> None:
        self.hidden_chip.setVisible(hex_ in self._session.campaign.hidden)
        self.system.setVisible(has_world)
        self.add.setVisible(not has_world)
        self.generate.setVisible(not (has_world or self._session.atlas.is_charted(hex_)))

    def _offer_menu(self) -> None:
        self.menu_wanted.emit(
            self._session.selected, self.menu.mapToGlobal(self.menu.rect().bottomLeft())
        )

    def _toggle_details(self) -> None:
        if self.details is None:
            self.details = FactTable("Everything about this hex")
            # Beneath the buttons, so that More stays under the pointer.
            self.body.addWidget(self.details, stretch=1)
        is_opening = self._rule.isHidden()
        for part in (self._rule, self.details):
            part.setVisible(is_opening)
        self.more.setText("Less" if is_opening else "More")
        self.refresh()


class _Figures(QWidget):
    """A heading, a digit and a few words on each line."""

    def __init__(self) -> None:
        super().__init__()
        self.lines = [
            (OneLine(size=Size.CAPTION, tone=Tone.QUIET), OneLine(bold=True), OneLine())
            for _ in range(_FIGURES)
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(11)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(2, 1)
        for at, line in enumerate(self.lines):
            line[1].setAlignment(Qt.AlignmentFlag.AlignCenter)
            for across, label in enumerate(line):
                grid.addWidget(label, at, across)

    def show_facts(self, facts: Sequence[Fact], tips: Sequence[Fact]) -> None:
        self.setVisible(bool(facts))
        for (heading, digit, words), fact, tip in zip(self.lines, facts, tips, strict=False):
            heading.setText(fact.heading)
            digit.setText(fact.code)
            words.setText(fact.words)
            words.setAccessibleDescription(tip.words)
            for label in (heading, digit, words):
                label.setToolTip(tooltip(tip.words))
