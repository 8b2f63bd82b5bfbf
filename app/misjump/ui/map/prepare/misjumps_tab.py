"""The misjumps that the referee has prepared, of which one may be armed."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from misjump.atlas.jump_story import deviation
from misjump.atlas.places import describe_place, place_name
from misjump.campaign.edits.plans import arm_misjump, discard_misjump, note_misjump, rename_misjump
from misjump.campaign.plans import Plans, PreparedMisjump
from misjump.errors import BadInputError
from misjump.handouts.maps.jump_picture import jump_overlay
from misjump.prep.expedition import expedition_of
from misjump.prep.stranded import after_jump
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Plan
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import Hint, Problem, Text
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.note_field import NoteField
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.prepare.picking import MapPicker
from misjump.ui.map.prepare.plight_box import Landing, PlightBox
from misjump.ui.map.prepare.prepared_overlay import beside_the_wizards
from misjump.ui.map.prepare.preparing import course_to_prepare, prepare
from misjump.ui.session import Session

_MARGIN = 90


class MisjumpsTab(QWidget):
    def __init__(self, session: Session, play: JumpPlay, view: MapView, picker: MapPicker) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._view = view
        self._picker = picker
        self._is_in_sight = False
        self._listed: Plans | None = None
        self._named = ""
        self.roll = Button("Roll one", self.add, "On the course in the Jump panel")
        self.pick = Button(
            "Pick its hex", self.pick_hex, "The next click on the map is its landing"
        )
        self.armed = Problem()
        self.list = QListWidget()
        self.list.setAccessibleName("Prepared misjumps")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.name = QLineEdit()
        self.name.setAccessibleName("The prepared misjump's name")
        self.name.setToolTip("For you alone: the players give a misjump its own name")
        self.problem = Problem()
        self.where = Text()
        self.notes = NoteField("Notes on the prepared misjump")
        self.notes.setPlaceholderText("Your notes: what waits for them there")
        self.arm = Button("Arm", self.toggle_armed, "The next jump goes here, whatever is rolled")
        self.show_it = Button("Show", self._fit, "Fits it on the map")
        self.discard = Button("Discard", self._discard)
        self.plight = PlightBox(session, view, "prepared way back")
        self._hint = Hint()
        self._details = QWidget()
        self._lay_out()
        self.list.currentRowChanged.connect(self._follow_row)
        self.name.editingFinished.connect(self._rename)
        self.notes.edited.connect(self._note)
        play.changed.connect(self._refresh)

    @property
    def chosen(self) -> PreparedMisjump | None:
        misjumps, at = self._listed.misjumps if self._listed else (), self.list.currentRow()
        listed = misjumps[at] if 0 <= at < len(misjumps) else None
        # Out of sight, the list lags behind the campaign.
        return listed if listed in self._session.campaign.plans.misjumps else None

    def set_in_sight(self, is_in_sight: bool) -> None:
        self._is_in_sight = is_in_sight
        self._refresh()

    def add(self, landing: Hex | None = None) -> None:
        self._rename()
        prepare(self._session, self._play, landing)
        self._fit()

    def pick_hex(self) -> None:
        self._picker.pick_one("Click the hex where the prepared misjump lands.", self.add)

    def toggle_armed(self) -> None:
        self._rename()
        if chosen := self.chosen:
            campaign = self._session.campaign
            name = "" if campaign.plans.armed == chosen.name else chosen.name
            self._session.do(arm_misjump(campaign, name))

    def _lay_out(self) -> None:
        details = QVBoxLayout(self._details)
        details.setContentsMargins(0, 0, 0, 0)
        for each in (self.arm, self.show_it, self.discard):
            each.setMinimumWidth(50)
        details.addLayout(row(self.arm, self.show_it, self.discard))
        for widget in (self.name, self.problem, self.where):
            details.addWidget(widget)
        details.addWidget(self.notes, stretch=2)
        details.addWidget(self.plight, stretch=4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.addLayout(row(self.roll, self.pick))
        layout.addWidget(self.armed)
        layout.addWidget(self._hint)
        layout.addWidget(self.list, stretch=2)
        layout.addWidget(self._details, stretch=9)
        layout.addStretch()

    def _follow_row(self) -> None:
        self._refresh()
        self._fit()

    def _fit(self) -> None:
        if chosen := self.chosen:
            came = chosen.jump
            self._view.show_hexes((came.origin, came.intended, chosen.landing), _MARGIN)

    def _discard(self) -> None:
        if chosen := self.chosen:
            self._session.do(discard_misjump(self._session.campaign, chosen.name))

    def _rename(self) -> None:
        if (chosen := self.chosen) and self.name.isModified():
            self.name.setModified(False)
            try:
                self._session.do(
                    rename_misjump(self._session.campaign, chosen.name, self.name.text())
                )
            except BadInputError as error:
                self.name.setText(chosen.name)
                self.problem.show_text(str(error))

    def _note(self, text: str) -> None:
        if chosen := self.chosen:
            self._session.do(note_misjump(self._session.campaign, chosen.name, text))

    def _refresh(self) -> None:
        if self._is_in_sight:
            self._list(self._session.campaign.plans)
            self._describe(self.chosen)
        self._draw(self.chosen if self._is_in_sight else None)

    def _list(self, plans: Plans) -> None:
        if plans is self._listed:
            return
        before, at = self._listed.misjumps if self._listed else (), self.list.currentRow()
        if len(plans.misjumps) > len(before):
            at = max(index for index, each in enumerate(plans.misjumps) if each not in before)
        self._listed = plans
        with QSignalBlocker(self.list):
            self.list.clear()
            for each in plans.misjumps:
                is_armed = each.name == plans.armed
                item = QListWidgetItem(f"ARMED: {each.name}" if is_armed else each.name, self.list)
                font = item.font()
                font.setBold(is_armed)
                item.setFont(font)
            self.list.setCurrentRow(min(max(at, 0), len(plans.misjumps) - 1))

    def _describe(self, chosen: PreparedMisjump | None) -> None:
        atlas, armed = self._session.atlas, self._session.campaign.plans.armed_misjump
        can_add = course_to_prepare(self._play) is not None
        self.roll.setEnabled(can_add)
        self.pick.setEnabled(can_add)
        warning = f"{armed.name} is armed: the next jump goes there." if armed else ""
        self.armed.show_text(warning)
        advice = "Roll one, or pick its hex." if can_add else "First put the ship on the map."
        self._hint.show_text(
            ""
            if chosen
            else f"No misjump is prepared. {advice} It stays secret, and is offered when a jump "
            "goes astray. Arm it, and the next jump goes there whatever is rolled."
        )
        self.list.setVisible(chosen is not None)
        self._details.setVisible(chosen is not None)
        self.problem.show_text("")
        if chosen is None:
            return
        if chosen.name != self._named:
            self._named = chosen.name
            self.name.setText(chosen.name)
        self.notes.show_text(chosen.notes)
        self.arm.setText("Disarm" if chosen is armed else "Arm")
        self.where.setText(
            f"Lands at {describe_place(atlas, chosen.landing)}: "
            f"{deviation(chosen.jump)} from {place_name(atlas, chosen.jump.origin)}."
        )

    def _draw(self, chosen: PreparedMisjump | None) -> None:
        session, overlay, landing = self._session, None, None
        if chosen:
            came = chosen.jump
            wizards = self._view.overlay("jump")
            overlay = beside_the_wizards(
                jump_overlay(session.atlas, came, f"Prepared: {chosen.name}"),
                wizards if isinstance(wizards, JumpOverlay) else None,
            )
            expedition = expedition_of(session.campaign, session.atlas, session.rules)
            spent = expedition and after_jump(expedition, Plan(came.origin, came.intended))
            landing = Landing(chosen.landing, came.intended, spent)
        self._view.set_overlay("prepared misjump", overlay, layer=9)
        self.plight.show_landing(landing)
