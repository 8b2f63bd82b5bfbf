"""Puts a ship's trouble on the Jump tab when there is any, and gives its commands."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from misjump.campaign.edits import berths, stranded, upkeep, ways_out
from misjump.campaign.reserves import Reserves
from misjump.rules.upkeep import Power
from misjump.ui.kit.commands import Command
from misjump.ui.kit.getting_ready import building
from misjump.ui.kit.waiting_clicks import in_next_turn
from misjump.ui.map.jump.additions import Addition, Slot
from misjump.ui.map.jump.wizard import JumpWizard
from misjump.ui.map.stranded.play import StrandedPlay
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.ui.map.stranded.panel import TroublePanel
    from misjump.ui.map.stranded.prompt import StopCard

_MENU = "Jump/Stra&nded"
_POWER_TEXTS = {Power.NORMAL: "&Normal power", Power.LOW: "&Low power", Power.COLD: "&Cold ship"}


class StrandedTab(QObject):
    def __init__(self, session: Session, wizard: JumpWizard, rng: Random) -> None:
        super().__init__(wizard)
        self._session = session
        self._wizard = wizard
        self.play = StrandedPlay(session, rng, self)
        self._is_asked_for = False
        self._last = session.campaign
        between = Addition(Slot.BETWEEN_JUMPS, self._applies, lambda: self.panel, self.play.steps)
        self._addition = between._replace(
            order=20,
            prompt=self._prompt,
            leads=self._leads,
            title="Power and air",
            fills_column=True,
        )
        wizard.add(self._addition)
        session.campaign_changed.connect(self._follow_campaign)
        session.atlas_changed.connect(wizard.refresh)
        self.play.tons_wanted.connect(self._ask_tons)

    @cached_property
    def panel(self) -> "TroublePanel":
        from misjump.ui.map.stranded.panel import TroublePanel

        return TroublePanel(self._session, self.play, partial(self._ask_for, False))

    @cached_property
    def card(self) -> "StopCard":
        from misjump.ui.map.stranded.prompt import StopCard

        return StopCard(self._session, self.play)

    def getting_ready(self) -> Iterator[object]:
        yield from building(self, "panel", "card")
        self._wizard.build_ahead(self._addition)
        yield None
        yield from self.panel.getting_ready(self._wizard.size())

    def commands(self) -> list[Command]:
        play = self.play

        def command(
            name: str,
            text: str,
            run: Callable[[], object],
            applies: Callable[[Reserves], object],
            checked: Callable[[], bool] | None = None,
        ) -> Command:
            def show_and_run() -> None:
                run()
                is_wanted = self._is_asked_for or not play.is_in_trouble
                in_next_turn(self, partial(self._ask_for, is_wanted))

            def enabled() -> bool:
                return bool(play.now and applies(play.now))

            id_, needs = f"stranded.{name}", self.getting_ready
            return Command(id_, _MENU, text, show_and_run, (), 60, "", enabled, checked, needs)

        def is_at(power: Power) -> bool:
            return bool(play.now and play.now.state.power is power)

        search = partial(play.do, ways_out.start_search)
        return [
            command("open", "&Power, air and low berths", lambda: None, bool),
            command("on", "&On to the next thing that happens", play.go_on, Reserves.coming),
            *(
                command(
                    power,
                    text,
                    partial(play.do, partial(stranded.set_power, power=power)),
                    lambda now: now.is_counted and now.has_power,
                    partial(is_at, power),
                )
                for power, text in _POWER_TEXTS.items()
            ),
            command(
                "search",
                "&Search for ice",
                search,
                lambda now: not (now.why_no_search or play.is_searching),
            ),
            command(
                "call",
                "Send a &distress call",
                play.call,
                lambda now: now.can_call and not play.has_called,
            ),
            command(
                "rescue",
                "Change the &rescue's date…",
                self._ask_rescue_date,
                lambda _: play.has_called,
            ),
            command(
                "sleep",
                "&Fill the low berths",
                partial(play.do, berths.fill_the_berths),
                lambda now: now.awake and not berths.why_no_sleep(now),
            ),
            command("wake", "&Wake the sleepers", play.wake_all, lambda now: now.asleep),
        ]

    def _applies(self) -> bool:
        return self.play.is_in_trouble or (self._is_asked_for and self.play.now is not None)

    def _leads(self) -> bool:
        return self._is_asked_for or self.play.is_waiting

    def _prompt(self) -> QWidget | None:
        if not self.play.is_waiting:
            return None
        self.card.refresh()
        return self.card

    def _ask_for(self, is_wanted: bool) -> None:
        self._is_asked_for = is_wanted
        if self._applies():
            self._bring_forward()
        self._wizard.refresh()

    def _bring_forward(self) -> None:
        jump = self._wizard.play
        if jump.jump and not (jump.is_under_way or jump.shown):
            jump.clear()
        self._wizard.refresh()
        self._wizard.bring_forward()

    def _ask_rescue_date(self) -> None:
        from misjump.ui.map.stranded.ways_out import RescueDialog

        RescueDialog(self._session, self._wizard.window()).open()

    def _ask_tons(self) -> None:
        from misjump.ui.map.stranded.ways_out import FindFuelDialog

        if find := self.play.find:
            FindFuelDialog(self._session, self.play, find, self._wizard.window()).open()

    def _follow_campaign(self) -> None:
        """Wherever time was passed from, what it has stopped for comes to the front."""
        before, now = self._last, self._session.campaign
        self._last = now
        self._is_asked_for &= now.ship_hex == before.ship_hex and not now.transit
        is_last_day = self.play.now and upkeep.is_last_day(self.play.now)
        if now.date > before.date and (self.play.is_waiting or is_last_day):
            self._bring_forward()
