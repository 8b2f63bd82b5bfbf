"""What the referee can do with ships, whether from a button, a menu or the map."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits import refuelling, ships, upkeep
from misjump.campaign.edits.recovery import check_recovery
from misjump.campaign.log_words import entry_words
from misjump.errors import BadInputError, refusal
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from misjump.ui.session import Session


class ShipActions:
    """Each dialog is imported when it is first opened. A refusal is announced."""

    def __init__(self, session: Session, window: QWidget, rng: Random) -> None:
        self._session = session
        self._window = window
        self._rng = rng

    def refuel(self, source: FuelSource | None = None) -> None:
        self._do(
            partial(refuelling.refuel, atlas=self._session.atlas, source=source, rng=self._rng)
        )

    def refuel_or_ask(self, source: FuelSource | None = None) -> None:
        """A flight to the fuel may take days, so it is shown before it is made."""
        if refuelling.needs_flight(self._session.campaign, self._session.atlas, source):
            self.ask_fuel(wanted=source)
        else:
            self.refuel(source)

    def refine(self) -> None:
        self._do(upkeep.refine_fuel)

    def maintain(self) -> None:
        self._do(upkeep.maintain)

    def pass_time(self, minutes: int) -> None:
        self._do(partial(upkeep.pass_time, minutes=minutes))

    def move(self, hex_: Hex) -> None:
        self._do(partial(ships.move_ship, atlas=self._session.atlas, hex_=hex_))

    def board(self, ship: Ship) -> None:
        self._do(partial(ships.board_ship, ship=ship))

    def remove(self, ship: Ship | None = None) -> None:
        """By default, the crew's own."""
        ship = ship or ships.ship_aboard(self._session.campaign)
        if self._do(partial(ships.remove_ship, ship=ship)):
            self._session.announced.emit(f"{ship.name} is removed. Undo brings it back.")

    def add(self) -> None:
        self._open_editor(None)

    def edit(self, ship: Ship | None = None, *, at_weapons: bool = False) -> None:
        """By default, the crew's own."""
        if self._allows(partial(ships.refuse_in_battle, refusal="A ship cannot be edited")):
            self._open_editor(ship or self._session.campaign.ship, at_weapons)

    def ask_time(self) -> None:
        from misjump.ui.ship.popovers import TimePopover

        TimePopover(self._session, self, self._window).open_at(self._readout("date"))

    def ask_fuel(self, anchor: QWidget | None = None, wanted: FuelSource | None = None) -> None:
        from misjump.ui.ship.popovers import FuelPopover

        popover = FuelPopover(self._session, self, self._window, wanted)
        popover.open_at(anchor or self._readout("fuel"))

    def catch_up(self) -> None:
        from misjump.ui.ship.catch_up import CatchUpDialog

        if self._allows(ships.check_catching_up):
            CatchUpDialog(self._session, self._near(), self._window).open()

    def repair(self) -> None:
        from misjump.ui.ship.repairs.repairs import RepairDialog

        if self._allows(check_recovery):
            RepairDialog(self._session, self._rng, self._window).open()

    def heal(self) -> None:
        from misjump.ui.ship.repairs.healing import HealingDialog

        if self._allows(check_recovery):
            HealingDialog(self._session, self._rng, self._window).open()

    def go_to_ship(self) -> None:
        """In jump, to where it set out."""
        self._session.show_on_map(self._near())

    def _open_editor(self, ship: Ship | None, at_weapons: bool = False) -> None:
        from misjump.ui.ship.editor import ShipEditor

        ShipEditor(self._session, ship, self._near(), self._window, at_weapons=at_weapons).open()

    def _readout(self, name: str) -> QWidget:
        return self._window.findChild(QWidget, f"{name}_readout") or self._window

    def _allows(self, check: Callable[[Campaign], object]) -> bool:
        """Asked before a dialog opens, so that nobody fills it in for nothing."""
        if reason := refusal(lambda: check(self._session.campaign)):
            self._session.announced.emit(reason)
        return not reason

    def _near(self) -> Hex:
        position = self._session.campaign.ship_hex
        return self._session.near if position is None else position

    def _do(self, make: Callable[[Campaign], Edit]) -> bool:
        before = self._session.campaign
        try:
            edit = make(before)
        except BadInputError as error:
            self._session.announced.emit(str(error))
            return False
        self._session.do(edit)
        after = edit.campaign
        if len(after.log) > len(before.log):
            news = (entry_words(self._session.atlas, each) for each in after.log[len(before.log) :])
            self._session.announced.emit(" ".join(news))
        elif after.date != before.date:
            self._session.announced.emit(upkeep.date_news(after))
        return True
