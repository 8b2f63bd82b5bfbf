"""The Voyage tab's commands, and the mark on it while a voyage is being planned."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QTabWidget, QWidget

from misjump.atlas.places import short_place_name
from misjump.campaign.plans import NEW_VOYAGE, VoyageDraft
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.ui.kit.commands import Command
from misjump.ui.kit.getting_ready import building
from misjump.ui.kit.labels import tooltip
from misjump.ui.kit.place import HexCommand
from misjump.ui.map.jump.additions import Addition, Slot
from misjump.ui.map.jump.endings import end_jump
from misjump.ui.map.jump.next_step import Step
from misjump.ui.map.jump.wizard import JumpWizard
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.picker import MapPicker
from misjump.ui.map.side_tab import SideTab
from misjump.ui.map.voyage.wording import NEXT_LEG_KEY, NEXT_LEG_TIP
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.prep.itinerary import Voyage
    from misjump.ui.map.voyage.course import CourseForm
    from misjump.ui.map.voyage.page import VoyagePage
    from misjump.ui.map.voyage.planner import Planner
    from misjump.ui.map.voyage.route import RouteView


class VoyageTab(SideTab["VoyagePage"]):
    def __init__(
        self,
        session: Session,
        tabs: QTabWidget,
        wizard: JumpWizard,
        panel: MapPanel,
        picker: MapPicker,
        rng: Random,
    ) -> None:
        super().__init__(session, tabs, "Voyage")
        self._wizard = wizard
        self._panel = panel
        self._picker = picker
        self._rng = rng
        self.sight_changed.connect(self._follow_tabs)
        tabs.currentChanged.connect(self._follow_tabs)
        session.campaign_changed.connect(self._follow_draft)
        session.campaign_opened.connect(self._resume)
        wizard.add(
            Addition(
                Slot.BETWEEN_JUMPS,
                lambda: self._draft.under_way is not None and session.campaign.ship_hex is not None,
                self._build_panel,
                self._steps,
                order=60,
            )
        )
        # Once the window is up, so that a campaign with a voyage opens no slower.
        QTimer.singleShot(0, self, self._follow_draft)
        QTimer.singleShot(0, self, self._resume)

    @property
    def voyage(self) -> "Voyage | None":
        return self.planner.voyage if self._draft.end else None

    @cached_property
    def planner(self) -> "Planner":
        """Apart from the page, since the route is on the map whichever tab is in front."""
        from misjump.ui.map.voyage.planner import Planner

        return Planner(self.session, self._wizard.play, self._panel, self._rng)

    def build_page(self) -> "VoyagePage":
        from misjump.ui.map.voyage.page import VoyagePage

        return VoyagePage(self.session, self.planner, self._picker, self._course, self._route, self)

    @cached_property
    def _course(self) -> "CourseForm":
        from misjump.ui.map.voyage.course import CourseForm

        return CourseForm(self.session, self.planner, self._picker)

    @cached_property
    def _route(self) -> "RouteView":
        from misjump.ui.map.voyage.route import RouteView

        return RouteView(self.session, self.planner)

    def getting_ready(self) -> Iterator[object]:
        yield from building(self, "planner", "_course", "_route")
        yield from super().getting_ready()

    def filled_button(self) -> QAbstractButton:
        return self.page.next_step

    def commands(self) -> list[Command]:
        command = partial(Command, menu="Jump/&Voyage", group=70, needs=self.getting_ready)
        return [
            command(
                "prepare.voyage",
                text="&Plan a voyage…",
                run=lambda: self.open().focus_destination(),
                keys=("F6", "Ctrl+Shift+V"),
                tip="A route of many jumps, with its fuel stops, dates and risk",
            ),
            command(
                "prepare.voyage_here",
                text="Voyage &to the selected hex",
                run=lambda: self._plan(replace(self._draft, end=self.session.selected)),
                enabled=lambda: self.session.selected is not None,
            ),
            command(
                "prepare.next_leg",
                text="&Next leg",
                run=self._next_leg,
                keys=(NEXT_LEG_KEY,),
                tip=NEXT_LEG_TIP,
                enabled=self._has_next_leg,
            ),
            command(
                "prepare.pass_port",
                text="&Go on without calling at port",
                run=lambda: self.planner.pass_port(),
                tip="The next leg from where the ship lies, skimming a gas giant if it must",
                enabled=lambda: self._can_fly() and self.planner.past_port is not None,
            ),
            command(
                "prepare.skip",
                text="Skip &ahead to a stop…",
                run=lambda: self.open().ask_where_to_skip(),
                tip="The program rolls each jump on the way",
                enabled=self._can_fly,
            ),
            command(
                "prepare.save_voyage",
                text="&Save the voyage…",
                run=lambda: self.open().ask_name(),
                enabled=lambda: self._draft.request(self.session.campaign.ship_hex) is not None,
            ),
            command(
                "prepare.clear",
                text="&Clear the voyage",
                run=lambda: self.planner.set_draft(NEW_VOYAGE),
                enabled=lambda: self._draft != NEW_VOYAGE,
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        offers = {"Voyage/To here": replace(self._draft, end=hex_)}
        if self._draft.end:
            offers["Voyage/By way of here"] = self._draft.by_way_of(hex_)
            offers["Voyage/Avoid this hex"] = self._draft.avoiding(hex_)
        return [(text, partial(self._plan, draft)) for text, draft in offers.items()]

    @property
    def _draft(self) -> VoyageDraft:
        return self.session.campaign.plans.voyage_at(self.session.campaign.ship_hex)

    def _can_fly(self) -> bool:
        return self.voyage is not None and self.planner.can_fly

    def _has_next_leg(self) -> bool:
        if self._draft.under_way and (self._has_leg_gone_well() or self.planner.is_searching):
            return True
        return self._can_fly()

    def _has_leg_gone_well(self) -> bool:
        """Its dice are done, and nothing has come of them that the table should stop for."""
        play = self._wizard.play
        came = play.result if play.plotter.is_real else None
        return bool(self._draft.under_way and came and came.outcome is Outcome.ARRIVED)

    def _next_leg(self) -> None:
        """After a leg that has gone well it first arrives, so a leg is this key and the dice."""
        play = self._wizard.play
        if self._has_leg_gone_well() and not end_jump(self.session, play, in_stages=False):
            return
        if self._draft.end:
            self.planner.next_leg()

    def _build_panel(self) -> QWidget:
        from misjump.ui.map.voyage.under_way import UnderWayPanel

        self.planner.changed.connect(self._wizard.refresh)
        return UnderWayPanel(self.session, self.planner, self.open)

    def _steps(self) -> list[Step]:
        from misjump.ui.map.voyage.under_way import steps_on

        return steps_on(self.session, self.planner, self.open)

    def _plan(self, draft: VoyageDraft) -> None:
        self.open()
        self.planner.set_draft(draft)

    def _follow_tabs(self) -> None:
        if self.built or self._draft.end:
            front = self.tabs.currentWidget()
            self.planner.set_showing(
                self.is_in_sight, isinstance(front, SideTab) and front is not self
            )

    def _follow_draft(self) -> None:
        index, end = self.tabs.indexOf(self), self._draft.end
        state = "under way" if self._draft.under_way else "planned"
        tip = f"A voyage to {short_place_name(self.session.atlas, end)} is {state}" if end else ""
        self.tabs.setTabText(index, "Voyage •" if end else "Voyage")
        self.tabs.setTabToolTip(index, tooltip(tip))
        self._follow_tabs()

    def _resume(self) -> None:
        """A campaign that was left with a voyage planned opens on it, unless a jump comes first."""
        campaign = self.session.campaign
        if self._draft.end and not (campaign.jump or campaign.transit or self._draft.under_way):
            self.tabs.setCurrentWidget(self)
            if self.is_in_sight:
                # The Enter that opened the file must not go on to set out.
                self._panel.setFocus()
