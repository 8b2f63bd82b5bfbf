"""The Ship place."""

from collections.abc import Iterator
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from misjump.rulebook.fuel_rules import load_fuel_rules
from misjump.rulebook.upkeep_rules import load_upkeep_rules
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.ui.kit.combat_loading import reading_combat_rules
from misjump.ui.kit.commands import Command
from misjump.ui.kit.getting_ready import building
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.place import HexCommand, Place
from misjump.ui.session import PlaceName, Session
from misjump.ui.ship.actions import ShipActions
from misjump.ui.ship.crew.actions import CrewActions
from misjump.ui.ship.wording import REFUELLING

if TYPE_CHECKING:
    from misjump.ui.ship.page import ShipPage
    from misjump.ui.ship.status import StatusPanel

_GROUP = 30


class ShipPlace(Place["ShipPage"]):
    NAME, ICON, KEY = PlaceName.SHIP, "ship", "F3"

    def __init__(self, session: Session, window: QWidget, rng: Random) -> None:
        super().__init__(session, window)
        self.crew = CrewActions(session, window)
        self.do = ShipActions(session, window, rng)

    def build_page(self) -> "ShipPage":
        from misjump.ui.ship.page import ShipPage

        return ShipPage(self.session, self.crew, self.do, self._status, self.holder)

    @cached_property
    def _status(self) -> "StatusPanel":
        from misjump.ui.ship.status import StatusPanel

        return StatusPanel(self.session, self.do)

    def getting_ready(self) -> Iterator[object]:
        yield from reading_combat_rules()
        yield load_upkeep_rules()
        yield load_fuel_rules()
        yield from building(self, "_status", "page")
        yield from self.page.getting_ready(self.holder.size())

    def commands(self) -> list[Command]:
        return [*self.crew.commands(), *self._upkeep_commands(), *self._ships(), *self._roles()]

    def hex_commands(self, hex_: Hex) -> list[HexCommand]:
        return [("Put the ship here", partial(self.do.move, hex_))] if self._has_ship() else []

    def _upkeep_commands(self) -> list[Command]:
        """They stay enabled when they cannot be done, so that their keys can say why."""
        do = self.do
        chore = partial(Command, menu="Campaign", group=_GROUP, enabled=self._has_ship)
        fuel = partial(chore, menu="Campaign/Re&fuel")
        time = partial(Command, menu="Campaign", group=_GROUP + 1)
        return [
            chore(
                "ship.go",
                text="&Go to the ship",
                run=do.go_to_ship,
                keys=("Ctrl+0",),
                enabled=lambda: self.session.campaign.ship_hex is not None,
            ),
            chore(
                "ship.put_here",
                text="Put the ship here",
                run=lambda: do.move(self.session.selected or self.session.near),
                tip="Move it to the selected hex, with no jump",
                enabled=lambda: self._has_ship() and self.session.selected is not None,
            ),
            fuel("ship.ask_fuel", text="Refuel…", run=do.ask_fuel),
            fuel(
                "ship.refuel",
                text="Refuel the &best way",
                run=do.refuel_or_ask,
                keys=("Ctrl+Shift+T",),
            ),
            *(
                fuel(f"ship.refuel.{source}", text=REFUELLING[source], run=refuel)
                for source in FuelSource
                for refuel in [partial(do.refuel_or_ask, source)]
            ),
            fuel("ship.refine", text="Refine the fuel", run=do.refine),
            chore("ship.maintain", text="&Maintain the ship", run=do.maintain),
            chore(
                "ship.repair",
                text="Repair the ship…",
                run=do.repair,
                tip="Lasting repairs, with their time and their cost",
            ),
            chore(
                "crew.heal",
                text="Heal the crew…",
                run=do.heal,
                tip="First aid, surgery, medical care and rest",
                enabled=lambda: bool(self.session.campaign.crew),
            ),
            time("time.ask", text="Pass &time…", run=do.ask_time, keys=("Ctrl+T",)),
            time("ship.set", text="Set position, date and fuel…", run=do.catch_up),
        ]

    def _ships(self) -> list[Command]:
        fleet = partial(Command, menu="Campaign/S&hips", group=_GROUP + 1, enabled=self._has_ship)
        return [
            fleet("ship.add", text="&Add a ship…", run=self.do.add, enabled=None),
            fleet(
                "ship.edit",
                text=partial(self._naming, "&Edit {}…"),
                run=self.do.edit,
                tip="Edit the ship's figures, weapons and damage",
            ),
            fleet(
                "ship.board",
                text="&Board another ship…",
                run=self._offer_ships,
                enabled=lambda: len(self.session.campaign.ships) > 1,
            ),
            fleet("ship.remove", text=partial(self._naming, "&Remove {}"), run=self.do.remove),
        ]

    def _roles(self) -> list[Command]:
        roles = partial(Command, menu="Battle", group=15, needs=self.getting_ready)
        return [
            roles(
                "battle.roles",
                text="Battle &roles",
                run=self._go_to_roles,
                tip="Choose who does what when a battle begins",
            ),
            roles(
                "battle.best_roles",
                text="Best crew for battle",
                run=self._pick_best_roles,
                enabled=lambda: self._has_ship() and bool(self.session.campaign.crew),
            ),
        ]

    def _offer_ships(self) -> None:
        self.visit().status.offer_ships()

    def _go_to_roles(self) -> None:
        self.visit().posts.take_focus()

    def _pick_best_roles(self) -> None:
        self.visit().posts.pick_best()

    def _has_ship(self) -> bool:
        return self.session.campaign.ship is not None

    def _naming(self, text: str) -> str:
        return text.format(menu_text(self.session.campaign.aboard) or "the ship")
