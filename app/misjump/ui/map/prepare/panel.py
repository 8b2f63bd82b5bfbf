"""The Prepare panel: landings, a voyage and prepared misjumps, with their commands."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from misjump.campaign.edits.plans import arm_misjump, place_fuel, remove_fuel
from misjump.prep.itinerary import Voyage
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.secret_fuel import SecretFuelOverlay
from misjump.ui.kit.commands import Command
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.prepare.fuel_notes import ask_fuel_notes
from misjump.ui.map.prepare.landings_tab import LandingsTab
from misjump.ui.map.prepare.measure import Measure
from misjump.ui.map.prepare.misjumps_tab import MisjumpsTab
from misjump.ui.map.prepare.picking import MapPicker
from misjump.ui.map.prepare.preparing import course_to_prepare
from misjump.ui.map.prepare.voyage_tab import VoyageTab
from misjump.ui.session import Session

_HexCommand = tuple[str, Callable[[], object]]


class PreparePanel(QTabWidget):
    summoned = Signal()
    """A command needs the panel in front."""

    def __init__(
        self, session: Session, play: JumpPlay, map_panel: MapPanel, rng: Random | None = None
    ) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self._view = view = map_panel.view
        self._marked: Mapping[Hex, SecretFuel] | None = None
        self.picker = MapPicker(session, view)
        self.measure = Measure(session, view, self.picker)
        self.landings = LandingsTab(session, play, view, self.picker)
        self.voyages = VoyageTab(session, play, view, self.picker, rng or Random())
        self.misjumps = MisjumpsTab(session, play, view, self.picker)
        self.setAccessibleName("Prepare")
        self.setDocumentMode(True)
        self.addTab(self.landings, "Landings")
        self.addTab(self.voyages, "Voyage")
        self.addTab(self.misjumps, "Misjumps")
        self.currentChanged.connect(self._wake_tabs)
        session.campaign_changed.connect(self._follow_plans)
        session.atlas_changed.connect(self._follow_plans)
        self._follow_plans()

    @property
    def voyage(self) -> Voyage | None:
        return self.voyages.voyage

    def commands(self) -> list[Command]:
        session, landings, voyages = self._session, self.landings, self.voyages
        command = partial(Command, menu="Prepare")
        return [
            command(
                "prepare.landings",
                text="Shade the &landings",
                run=self._toggle_landings,
                keys=("Ctrl+Shift+L",),
                group=10,
                tip="Shade every hex that a misjump on the plotted course can reach",
                checked=landings.shade.isChecked,
            ),
            command(
                "prepare.measure",
                text="&Measure",
                run=self.measure.toggle,
                keys=("Ctrl+Shift+M",),
                group=10,
                tip="The parsecs between two hexes, and the jumps that the ship needs",
                checked=lambda: self.measure.is_on,
            ),
            command(
                "prepare.voyage",
                text="Plan a &voyage…",
                run=partial(self._in, voyages, voyages.form.end.setFocus),
                keys=("Ctrl+Shift+V",),
                group=20,
            ),
            command(
                "prepare.save_voyage",
                text="Save the voya&ge",
                run=partial(self._in, voyages, voyages.saved.save_now),
                group=20,
                enabled=lambda: voyages.form.request is not None,
            ),
            command(
                "prepare.fly",
                text="&Fly the voyage",
                run=partial(self._in, voyages, voyages.fly),
                group=20,
                enabled=lambda: voyages.can_fly,
            ),
            command("prepare.clear", text="&Clear the voyage", run=voyages.start_afresh, group=20),
            command(
                "prepare.roll",
                text="&Roll a misjump for later",
                run=partial(self._in, self.misjumps, self.misjumps.add),
                group=30,
                enabled=self._can_prepare,
            ),
            command(
                "prepare.pick",
                text="&Pick a misjump's hex",
                run=partial(self._in, self.misjumps, self.misjumps.pick_hex),
                group=30,
                enabled=self._can_prepare,
            ),
            command(
                "prepare.disarm",
                text="&Disarm the misjump",
                run=lambda: session.do(arm_misjump(session.campaign, "")),
                group=30,
                enabled=lambda: bool(session.campaign.plans.armed),
            ),
            *(
                Command(
                    f"prepare.{kind.name.lower()}",
                    "Prepare/S&ecret fuel",
                    f"Place a {kind}…",
                    partial(
                        self.picker.pick_one,
                        f"Click the hex for the secret {kind}.",
                        partial(self._place, kind),
                    ),
                    group=31,
                )
                for kind in FindKind
            ),
            Command(
                "prepare.fuel_notes",
                "Prepare/S&ecret fuel",
                "&Notes on the selected one…",
                self._note_selected_fuel,
                group=32,
                enabled=lambda: session.selected in session.campaign.plans.fuel,
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[_HexCommand]:
        session, form = self._session, self.voyages.form
        in_voyage = partial(partial, self._in, self.voyages)
        offers: list[_HexCommand] = [
            ("Measure from here", partial(self.measure.start_at, hex_)),
            ("Voyage/To here", in_voyage(partial(form.set_end, hex_))),
        ]
        if form.request:
            offers += [
                ("Voyage/By way of here", in_voyage(partial(form.via.add, hex_))),
                ("Voyage/Avoid this hex", in_voyage(partial(form.options.worlds.add, hex_))),
            ]
        if self._can_prepare():
            add = partial(self._in, self.misjumps, partial(self.misjumps.add, hex_))
            offers.append(("Prepare a misjump to here", add))
        if find := session.campaign.plans.fuel.get(hex_):
            menu = f"Secret {find.kind}"
            return [
                *offers,
                (f"{menu}/Notes…", partial(ask_fuel_notes, session, hex_, self.window())),
                (f"{menu}/Remove it", lambda: session.do(remove_fuel(session.campaign, hex_))),
            ]
        places = [
            (f"Secret fuel/Place a {kind}", partial(self._place, kind, hex_)) for kind in FindKind
        ]
        return [*offers, *places]

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.Show, QEvent.Type.Hide):
            self._wake_tabs()
        return super().event(event)

    def _wake_tabs(self) -> None:
        shown = self.currentWidget() if self.isVisible() else None
        for tab in (self.landings, self.voyages, self.misjumps):
            tab.set_in_sight(tab is shown)
        self.voyages.give_way(shown in (self.landings, self.misjumps))

    def _in(self, tab: QWidget, run: Callable[[], object]) -> None:
        self.setCurrentWidget(tab)
        self.summoned.emit()
        run()

    def _toggle_landings(self) -> None:
        if self.landings.shade.isChecked():
            self.landings.toggle_shading()
        else:
            self._in(self.landings, self.landings.toggle_shading)

    def _can_prepare(self) -> bool:
        return course_to_prepare(self._play) is not None

    def _place(self, kind: FindKind, hex_: Hex) -> None:
        self._session.do(place_fuel(self._session.campaign, hex_, kind))

    def _note_selected_fuel(self) -> None:
        if self._session.selected is not None:
            ask_fuel_notes(self._session, self._session.selected, self.window())

    def _follow_plans(self) -> None:
        plans = self._session.campaign.plans
        self.setTabText(self.indexOf(self.misjumps), "Misjump ARMED" if plans.armed else "Misjumps")
        finds = plans.fuel
        if finds is not self._marked:
            self._marked = finds
            self._view.set_overlay("secret fuel", SecretFuelOverlay(finds) if finds else None, 4)
