"""The Misjumps tab's commands, and the mark on it while a misjump is armed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QAbstractButton, QTabWidget

from misjump.rules.hexes import Hex
from misjump.rules.words import clipped
from misjump.ui.kit.chips import Chip, Tag
from misjump.ui.kit.commands import Command
from misjump.ui.kit.controls import column
from misjump.ui.kit.getting_ready import building
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.place import HexCommand
from misjump.ui.kit.theme import Tone
from misjump.ui.kit.waiting_clicks import in_next_turn
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.misjumps.prepared import can_play_now, play_now, set_armed
from misjump.ui.map.misjumps.secret_fuel import SecretFuelMenu
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.picker import MapPicker
from misjump.ui.map.side_tab import SideTab
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.ui.map.misjumps.page import MisjumpsPage


class MisjumpsTab(SideTab["MisjumpsPage"]):
    def __init__(
        self, session: Session, tabs: QTabWidget, play: JumpPlay, panel: MapPanel, picker: MapPicker
    ) -> None:
        super().__init__(session, tabs, "Misjumps")
        self._play = play
        self._panel = panel
        self._picker = picker
        self._fuel = SecretFuelMenu(session, panel.view, picker)
        self.armed = Chip(Tag(""))
        corner = column(self.armed)
        corner.setContentsMargins(0, 0, 0, 5)
        tabs.setCornerWidget(corner)
        self.sight_changed.connect(self._follow_sight)
        session.campaign_changed.connect(self._mark_armed)
        self._mark_armed()

    def build_page(self) -> "MisjumpsPage":
        from misjump.ui.map.misjumps.page import MisjumpsPage

        return MisjumpsPage(self.session, self._play, self._panel, self._picker, self)

    def getting_ready(self) -> Iterator[object]:
        yield from super().getting_ready()
        yield from building(self.page, "detail")

    def filled_button(self) -> QAbstractButton:
        return self.page.next_step

    def commands(self) -> list[Command]:
        session = self.session
        command = partial(
            Command, menu="Jump/Prepare m&isjumps", group=70, needs=self.getting_ready
        )
        return [
            command(
                "prepare.landings",
                text="Shade the &landings",
                run=self._toggle_landings,
                keys=("Ctrl+Shift+L",),
                tip="Shade every hex that a misjump on the plotted course can reach",
                checked=self._is_shaded,
            ),
            command(
                "prepare.roll",
                text="&Roll a misjump for later",
                run=lambda: self._prepare(None),
                enabled=self._can_prepare,
            ),
            command(
                "prepare.pick",
                text="&Pick a misjump's hex…",
                run=lambda: self.open().pick_hex(),
                enabled=self._can_prepare,
            ),
            command(
                "prepare.here",
                text="Prepare a misjump to the &selected hex",
                run=lambda: self._prepare(session.selected),
                enabled=lambda: self._can_prepare() and session.selected is not None,
            ),
            command(
                "prepare.arm",
                text=self._arm_text,
                run=self._arm,
                tip="The next jump goes there, whatever is rolled",
                enabled=lambda: self._to_arm() not in ("", session.campaign.plans.armed),
            ),
            command(
                "prepare.play",
                text="Play the prepared misjump &now",
                run=self._play_now,
                tip="The open one, or else the latest, with no rolls",
                enabled=lambda: bool(self._to_arm()) and can_play_now(self._play),
            ),
            command(
                "prepare.disarm",
                text="&Disarm the misjump",
                run=lambda: set_armed(session, ""),
                enabled=lambda: bool(session.campaign.plans.armed),
            ),
            command(
                "prepare.briefing",
                text="&Briefing page…",
                run=self._brief,
                tip="The open prepared misjump, or else the latest, as one page to print",
                enabled=lambda: bool(self._to_arm() and session.campaign.ship),
            ),
            *self._fuel.commands(),
        ]

    def named(self) -> list[tuple[str, str, Callable[[], object]]]:
        """For the search field: each prepared misjump's name, what it is, and how to open it."""
        return [
            (each.name, "A prepared misjump", partial(self._open_prepared, each.name))
            for each in self.session.campaign.plans.misjumps
        ]

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        prepare = "Prepare a misjump to here", partial(self._prepare, hex_)
        return [*([prepare] if self._can_prepare() else []), *self._fuel.hex_commands(hex_)]

    def _prepare(self, landing: Hex | None) -> None:
        """Before the tab opens, so that it works out no landings that would never be seen."""
        self.page.prepare(landing)
        self.open().setFocus()

    def _open_prepared(self, name: str) -> None:
        """Before the tab opens, as in ``_prepare``."""
        self.page.open_prepared(name)
        self.open().setFocus()

    def _can_prepare(self) -> bool:
        return self._play.plotter.origin is not None

    def _to_arm(self) -> str:
        """The prepared misjump that is open, or else the latest."""
        names = [each.name for each in self.session.campaign.plans.misjumps]
        opened = self.built.opened_name if self.built else ""
        return opened if opened in names else "".join(names[-1:])

    def _arm_text(self) -> str:
        name = menu_text(clipped(self._to_arm()))
        return f"&Arm the misjump “{name}”" if name else "&Arm a prepared misjump"

    def _arm(self) -> None:
        self.page.commit_name()
        set_armed(self.session, self._to_arm())
        self._open_prepared(self._to_arm())

    def _play_now(self) -> None:
        self.page.commit_name()
        misjumps = self.session.campaign.plans.misjumps
        prepared = next(each for each in misjumps if each.name == self._to_arm())
        # First, or this page would work out the landings of a course that it is about to leave.
        self.tabs.setCurrentIndex(0)
        play_now(self._play, prepared)

    def _brief(self) -> None:
        self.page.commit_name()
        self._open_prepared(self._to_arm())
        in_next_turn(self.session, self.page.save_briefing)

    def _is_shaded(self) -> bool:
        return self.built is not None and self.built.shading.is_on

    def _toggle_landings(self) -> None:
        if self._is_shaded():
            self.page.shading.keep(False)
        else:
            self.open().show_all_landings()

    def _follow_sight(self) -> None:
        if self.built:
            self.built.set_in_front(self.is_in_sight)

    def _mark_armed(self) -> None:
        """Beside the tabs, where it is seen from all three."""
        armed = self.session.campaign.plans.armed
        tip = f"Whatever is rolled, the next jump goes to {armed}"
        self.armed.show_tag(
            Tag("Armed", Tone.WARNING, partial(self._open_prepared, armed), tip, "hidden")
        )
        self.tabs.cornerWidget().setVisible(bool(armed))
