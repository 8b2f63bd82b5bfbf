"""Where a misjump on the wizard's course would land, and what the ship would face there."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QVBoxLayout, QWidget

from misjump.atlas.places import describe_place, place_name
from misjump.prep.expedition import Expedition, expedition_of
from misjump.prep.landings import Finding, Forecast, forecast
from misjump.prep.last_jump import last_misjump
from misjump.prep.stranded import after_jump
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Plan
from misjump.rules.words import counted, percent, sentence
from misjump.starmap.overlays.landings import LandingsOverlay
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.prepare.buttons import small_button
from misjump.ui.map.prepare.picking import MapPicker, Mode
from misjump.ui.map.prepare.plight_box import Landing, PlightBox
from misjump.ui.map.prepare.preparing import prepare
from misjump.ui.map.prepare.system_list import SystemList
from misjump.ui.session import Session

_PROMPT = "Landings: click a shaded hex to inspect it. A world in jump range still sets the course."
_TOTALS = {
    Finding.SYSTEM: "System",
    Finding.EMPTY: "Empty hex",
    Finding.UNCHARTED: "Uncharted",
    Finding.RED_ZONE: "Red zone",
    Finding.FOREIGN: "Foreign",
    Finding.STRANDED: "Stranded",
}
_MARGIN = 45


class LandingsTab(QWidget):
    def __init__(self, session: Session, play: JumpPlay, view: MapView, picker: MapPicker) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._view = view
        self._picker = picker
        self._mode = Mode(_PROMPT, self.inspect, self.toggle_shading, self._wants)
        self._is_in_sight = False
        self._wants_fit = False
        self._asked: object = None
        self._chosen: Hex | None = None
        self._rolled: Hex | None = None
        self._shading: LandingsOverlay | None = None
        self.forecast: Forecast | None = None
        self.shade = QCheckBox("Shade the landings")
        self.fit = small_button("Fit", self._fit, "Fit all the landings on the map")
        self.course = Text()
        self.totals = {finding: QLabel() for finding in _TOTALS}
        self.systems = SystemList()
        self.title = Text(bold=True)
        self.plight = PlightBox(session, view, "way back")
        self.keep = Button(
            "Prepare this misjump",
            lambda: prepare(session, play, self._chosen),
            "Keeps this landing among the secret, prepared misjumps",
        )
        self._hint = Hint("Choose a system, or click a shaded hex, to see the ship's plight there.")
        self._figures = QWidget()
        self._lay_out()
        self.shade.toggled.connect(self._follow_shade)
        self.systems.chosen.connect(self._go_to)
        play.changed.connect(self._refresh)

    def set_in_sight(self, is_in_sight: bool) -> None:
        self._is_in_sight = is_in_sight
        self._refresh()

    def toggle_shading(self) -> None:
        self.shade.toggle()

    def inspect(self, hex_: Hex) -> None:
        self._chosen = hex_
        self._refresh()

    def _lay_out(self) -> None:
        grid = QGridLayout(self._figures)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.setColumnMinimumWidth(2, 6)
        for at, (finding, words) in enumerate(_TOTALS.items()):
            self.totals[finding].setAlignment(Qt.AlignmentFlag.AlignRight)
            self.totals[finding].setAccessibleDescription(f"The chance of: {finding}")
            grid.addWidget(QLabel(words), at % 3, at // 3 * 3)
            grid.addWidget(self.totals[finding], at % 3, at // 3 * 3 + 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.addLayout(row(self.shade, self.fit, stretch=self.shade))
        layout.addWidget(self.course)
        layout.addWidget(self._figures)
        layout.addWidget(self.systems, stretch=12)
        layout.addWidget(self._hint)
        layout.addWidget(self.title)
        layout.addWidget(self.plight, stretch=10)
        layout.addWidget(self.keep)
        layout.addStretch()

    def _wants(self, hex_: Hex) -> bool:
        plotter, origin = self._play.plotter, self._play.plotter.origin
        in_range = origin is not None and origin.parsecs_to(hex_) <= plotter.rating
        return self._play.is_under_way or not (in_range and self._session.atlas.world_at(hex_))

    def _go_to(self, hex_: Hex) -> None:
        self._session.select(hex_)
        self.inspect(hex_)
        self._view.show_hexes((hex_, self._play.plotter.destination or hex_), 2 * _MARGIN)

    def _follow_shade(self, is_on: bool) -> None:
        self._wants_fit = is_on
        self._refresh()
        self._session.commands_changed.emit()

    def _refresh(self) -> None:
        is_shaded, session, play = self.shade.isChecked(), self._session, self._play
        plan = play.jump.plan if play.jump else None
        self._picker.stand(self._mode if is_shaded and self._is_in_sight and plan else None)
        landing = None
        if is_shaded or self._is_in_sight:
            expedition = expedition_of(session.campaign, session.atlas, session.rules)
            self._forecast(plan, expedition)
            if self._is_in_sight:
                landing = self._landing(plan, expedition)
                self._describe(landing)
        self.plight.show_landing(landing)
        self._shade(self._shading if is_shaded else None)

    def _shade(self, overlay: LandingsOverlay | None) -> None:
        self._view.set_overlay("landings", overlay, layer=-3)
        self.fit.setEnabled(overlay is not None)
        if overlay and self._wants_fit:
            self._wants_fit = False
            self._fit()

    def _fit(self) -> None:
        if self._shading:
            self._view.show_hexes(self._shading.hexes, _MARGIN)

    def _forecast(self, plan: Plan | None, expedition: Expedition | None) -> None:
        atlas, rules = self._session.atlas, self._play.plotter.rules
        course = plan and (plan.origin, plan.destination)
        if (asked := (course, atlas, rules, expedition)) == self._asked:
            return
        self._asked = asked
        self._figures.setVisible(plan is not None)
        self.systems.setVisible(plan is not None)
        if plan is None:
            self.forecast = self._shading = None
            self.course.setText(
                "Click a destination on the map, or type one in the Jump panel, "
                "to see where a misjump on that course would land."
            )
            return
        self.forecast = found = forecast(atlas, rules, plan, expedition)
        self._shading = LandingsOverlay({each.hex: each.chance for each in found.landfalls})
        systems = found.systems
        hexes = "1 hex" if len(found.landfalls) == 1 else f"{len(found.landfalls)} hexes"
        self.course.setText(
            f"{place_name(atlas, plan.origin)} to {place_name(atlas, plan.destination)}, "
            f"if misdirected: {hexes}, {counted(len(systems), 'system')}."
        )
        for finding, label in self.totals.items():
            label.setText(percent(found.totals[finding]) if finding in found.totals else "no ship")
        self.systems.show_systems(atlas, systems, plan.destination)

    def _landing(self, plan: Plan | None, expedition: Expedition | None) -> Landing | None:
        """The latest of the referee's choice and the wizard's misjump; else the ship's own."""
        if plan is None:
            self._chosen = self._rolled = None
            came = last_misjump(self._session.campaign)
            return Landing(came.actual, came.intended, expedition) if came and came.actual else None
        came = self._play.result
        rolled = came.actual if came and came.is_off_course else None
        if rolled != self._rolled:
            self._chosen = self._rolled = rolled
        if self._chosen is None:
            return None
        return Landing(self._chosen, plan.destination, expedition and after_jump(expedition, plan))

    def _describe(self, landing: Landing | None) -> None:
        shading = self._shading
        self._hint.setVisible(shading is not None and landing is None)
        self.plight.setVisible(landing is not None)
        self.keep.setVisible(shading is not None and landing is not None)
        self.systems.mark(landing.hex if landing else None)
        if landing is None:
            self.title.show_text("")
            return
        place = describe_place(self._session.atlas, landing.hex)
        if shading is None:
            self.title.show_text(f"The ship's misjump to {place}")
        elif chance := shading.chances.get(landing.hex):
            self.title.show_text(f"{sentence(place)}: {percent(chance)}")
        else:
            self.title.show_text(f"{sentence(place)}: not by the dice")
