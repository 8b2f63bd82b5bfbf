"""The Misjumps tab's column: all the landings and prepared misjumps, or one of them opened."""

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.plans import PreparedMisjump
from misjump.handouts.maps.jump_picture import jump_overlay
from misjump.prep.expedition import expedition_of
from misjump.prep.landings import assumed_parsecs, fuelled_for, on_landing
from misjump.prep.last_jump import last_misjump
from misjump.rules.hexes import Hex
from misjump.rules.jump.plan import Plan
from misjump.rules.jump.result import Result
from misjump.rules.words import counted
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import row
from misjump.ui.kit.theme import GAP
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.misjumps.overview import Overview
from misjump.ui.map.misjumps.prepared import can_play_now, new_misjump, toggle_armed
from misjump.ui.map.misjumps.prospects import Landing
from misjump.ui.map.misjumps.shading import Shading
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.picker import MapPicker
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.ui.map.misjumps.detail import LandingDetail

_MARGIN = 90
_LAYER = 2
"""Under the wizard's jump, since the lowest misjump is the one that is drawn in full."""


class MisjumpsPage(QWidget):
    def __init__(
        self, session: Session, play: JumpPlay, panel: MapPanel, picker: MapPicker, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._play = play
        self._panel = panel
        self._view = panel.view
        self._picker = picker
        self._is_in_front = False
        self._opened: Hex | str | None = None
        """A landing, or a prepared misjump by its name."""
        self._last_real: Hex | None = None
        self.shading = Shading(session, play, panel)
        self.overview = Overview(
            session, self.shading, self.open_prepared, self.pick_hex, self._go_to_real
        )
        self._detail: LandingDetail | None = None
        self.next_step = Button("", self._take_next_step, kind=Kind.PRIMARY)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(GAP)
        self._layout.addWidget(self.overview, stretch=1)
        self._foot = row(self.next_step, stretch=self.next_step, gap=4)
        self._layout.addLayout(self._foot)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        systems = self.overview.landings.systems
        systems.reached.connect(lambda landfall: session.select(landfall.hex))
        systems.opened.connect(lambda landfall: self._go_to(landfall.hex))
        session.campaign_opened.connect(self._forget)
        play.changed.connect(self._refresh)
        picker.offer_other_clicks(self._take_click)

    @cached_property
    def detail(self) -> "LandingDetail":
        from misjump.ui.map.misjumps.detail import LandingDetail

        detail = LandingDetail(self._session, self._view, self.close_detail, self._fit)
        self._detail = detail
        detail.renamed.connect(self._follow_name)
        detail.prospects.answered.connect(self._draw_prepared)
        detail.hide()
        self._layout.insertWidget(1, detail, stretch=1)
        # After the next step, so that Tab reaches that first.
        for button in (detail.play, detail.discard):
            self._foot.addWidget(button)
            button.hide()
        return detail

    def set_in_front(self, is_in_front: bool) -> None:
        self._is_in_front = is_in_front
        self._refresh()

    def show_all_landings(self) -> None:
        """They stay shaded under the other tabs too."""
        self._open(None)
        self.shading.keep(True)
        self.shading.fit()

    def prepare(self, landing: Hex | None = None) -> None:
        """With no landing, the dice choose it."""
        session = self._session
        self.commit_name()
        if plan := self.shading.plan:
            session.do(new_misjump(session, plan, landing, self._play.rng))
            self.open_prepared(session.campaign.plans.misjumps[-1].name)

    def pick_hex(self) -> None:
        self._picker.pick_one("the hex where the misjump is to land", self.prepare)

    def open_prepared(self, name: str) -> None:
        self._open(name)
        self._fit()

    @property
    def opened_name(self) -> str:
        """Of the prepared misjump that is open, if one is."""
        return self._opened if isinstance(self._opened, str) else ""

    def save_briefing(self) -> None:
        """Of the prepared misjump that is open."""
        from misjump.handouts.briefing_page import saving_briefing
        from misjump.ui.kit.saving import save_as

        self.commit_name()
        session, prepared, landing = self._session, self._prepared, self._landing()
        if prepared and landing and landing.expedition:
            write = partial(
                saving_briefing,
                campaign=session.campaign,
                expedition=landing.expedition,
                prepared=prepared,
                assumed=landing.assumed,
            )
            name = f"{prepared.name} briefing"
            save_as(self.window(), name, "pdf", write, session.announced.emit)

    def close_detail(self) -> None:
        self._open(None)
        self.overview.landings.systems.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._opened is not None:
            self.close_detail()
        else:
            super().keyPressEvent(event)

    @property
    def _prepared(self) -> PreparedMisjump | None:
        misjumps = self._session.campaign.plans.misjumps
        return next((each for each in misjumps if each.name == self._opened), None)

    @property
    def _real(self) -> Result | None:
        """The misjump in the Jump tab, or else the one that left the ship where it is."""
        came = self._play.result if self._play.jump else last_misjump(self._session.campaign)
        return came if came and came.is_off_course else None

    def _take_click(self, hex_: Hex) -> bool:
        """A world in jump range is left to set the course."""
        plotter, origin = self._play.plotter, self._play.plotter.origin
        if not self._is_in_front or origin is None:
            return False
        in_range = origin.parsecs_to(hex_) <= plotter.rating and self._session.atlas.world_at(hex_)
        if in_range and not self._play.is_under_way:
            self._open(None)
            return False
        self._session.select(hex_)
        self._open(hex_)
        return True

    def _open(self, opened: Hex | str | None) -> None:
        self.commit_name()
        self._opened = opened
        if not self._is_in_front:
            # Or the real misjump would take its place when the tab comes to the front.
            self._last_real = real.actual if (real := self._real) else None
        if opened is not None:
            # A widget that is hidden with the focus in it would hand it to a neighbour.
            self.setFocus()
        self._refresh()

    def _go_to(self, hex_: Hex | None) -> None:
        self._open(hex_)
        self._fit()

    def _go_to_real(self) -> None:
        self._go_to(self._last_real)

    def _follow_name(self, name: str) -> None:
        self._opened = name

    def _forget(self) -> None:
        self._opened = self._last_real = None

    def _fit(self) -> None:
        self._panel.wanted.emit()
        if prepared := self._prepared:
            self._view.jumps.frame(jump_overlay(self._session.atlas, prepared.jump))
        elif landing := self._landing():
            self._view.show_hexes((landing.hex, landing.destination), _MARGIN)

    def commit_name(self) -> None:
        """A click on a button leaves the focus in the name's field, so it is not yet read."""
        if self._detail:
            self._detail.commit_name()

    def _take_next_step(self) -> None:
        self.commit_name()
        if prepared := self._prepared:
            toggle_armed(self._session, prepared.name)
        else:
            self.prepare(self._opened if isinstance(self._opened, Hex) else None)

    def _landing(self) -> Landing | None:
        session, hex_, plan, real = self._session, self._opened, self.shading.plan, self._real
        expedition = expedition_of(session.campaign, session.atlas, session.rules)
        if prepared := self._prepared:
            hex_, plan = prepared.landing, Plan(prepared.jump.origin, prepared.jump.intended)
        elif real and real.actual and hex_ == real.actual and not self._play.jump:
            return Landing(real.actual, real.intended, expedition)
        if not (plan and isinstance(hex_, Hex)):
            return None
        if expedition is None:
            return Landing(hex_, plan.destination, None)
        if jump := self._play.jump:
            course, which = jump.plan, "as plotted now"
        elif plan.origin != plan.destination:
            course, which = plan, "as when it was prepared"
        else:
            course, which = None, "the longest it can make"
        parsecs = assumed_parsecs(expedition, course)
        tank = "" if fuelled_for(expedition, parsecs) is expedition else "a full tank and "
        assumed = f"Assumes {tank}a jump of {counted(parsecs, 'parsec')}, {which}."
        return Landing(hex_, plan.destination, on_landing(expedition, parsecs), assumed)

    def _refresh(self) -> None:
        landing = prepared = None
        if self._is_in_front:
            real = self._real
            if (lands := real.actual if real else None) != self._last_real:
                self._opened = self._last_real = lands
            landing, prepared = self._landing(), self._prepared
            self._show(landing, prepared)
        if self._detail and landing is None:
            self._detail.clear()
        is_real = landing is not None and landing.hex == self._last_real
        self.shading.set_showing(self._is_in_front, is_map_taken=bool(prepared) or is_real)
        self._draw_prepared()

    def _draw_prepared(self) -> None:
        prepared, picture = self._prepared if self._is_in_front else None, None
        if prepared:
            picture = jump_overlay(self._session.atlas, prepared.jump, prepared.name)
            if picture.fuel and (found := self.detail.prospects.found):
                # The fuel that the panel names, which is fuel that this ship can use.
                fuel, way = found.nearest_fuel, found.way_back
                # A way back that sets out for it has drawn that line already.
                is_shown = fuel and way and fuel.hex in way.stops[:2]
                is_marked = fuel and fuel.parsecs and not is_shown
                picture = replace(picture, fuel=fuel.hex if fuel and is_marked else None)
        if picture != self._view.overlay("prepared misjump"):
            self._view.set_overlay("prepared misjump", picture, _LAYER)

    def _is_made(self, landing: Landing | None) -> bool:
        """The ship has really gone there."""
        return landing is not None and landing.hex == self._last_real and not self._play.jump

    def _show(self, landing: Landing | None, prepared: PreparedMisjump | None) -> None:
        is_armed = prepared is not None and prepared.name == self._session.campaign.plans.armed
        step = "Roll a misjump for later"
        if landing is None:
            self._opened = None
            self.overview.refresh(has_real=self._last_real is not None)
        elif prepared:
            self.detail.show_prepared(landing, prepared)
            step = "Disarm it" if is_armed else "Arm it for the next jump"
        elif self._is_made(landing):
            self.detail.show_landing(landing, None, "The ship's last misjump")
            step = ""
        else:
            found = self.shading.forecast()
            landfalls = found.landfalls if found else ()
            landfall = next((each for each in landfalls if each.hex == landing.hex), None)
            self.detail.show_landing(landing, landfall, "The dice never land here")
            step = "Prepare this misjump"
        self.overview.setVisible(landing is None)
        if self._detail:
            self._detail.setVisible(landing is not None)
            self._detail.discard.setVisible(prepared is not None)
            self._detail.play.setVisible(prepared is not None and can_play_now(self._play))
        self.next_step.setText(step)
        self.next_step.setVisible(bool(step) and bool(prepared or self.shading.plan))
