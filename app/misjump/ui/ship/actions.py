"""What the referee can do with ships, whether from a button, a menu or the map."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits import ships, upkeep
from misjump.campaign.log_words import entry_words
from misjump.errors import BadInputError, refusal
from misjump.rules.fuel import FuelSource
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from misjump.ui.session import Session
from misjump.ui.ship.dialogs import CatchUpDialog, PassTimeDialog
from misjump.ui.ship.editor import ShipEditor


class ShipActions(QObject):
    refused = Signal(str)

    def __init__(self, session: Session, rng: Random, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._owner = parent
        self._rng = rng
        self.refused.connect(session.announced)

    def refuel(self, source: FuelSource | None = None) -> None:
        atlas = self._session.atlas
        self._do(partial(upkeep.refuel, atlas=atlas, source=source, rng=self._rng))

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

    def remove(self, ship: Ship) -> None:
        self._do(partial(ships.remove_ship, ship=ship))

    def edit(self, ship: Ship | None = None) -> None:
        """With no ship, adds one."""
        if ship is None or self._is_at_peace("A ship cannot be edited"):
            ShipEditor(self._session, ship, self._near(), self._owner.window()).open()

    def ask_time(self) -> None:
        if self._is_at_peace("Time cannot pass"):
            PassTimeDialog(self._session, self._owner.window()).open()

    def catch_up(self) -> None:
        if reason := refusal(
            lambda: ships.refuse_in_jump(self._session.campaign, "be set by hand")
        ):
            self.refused.emit(reason)
        elif self._is_at_peace("The ship cannot be set by hand"):
            CatchUpDialog(self._session, self._near(), self._owner.window()).open()

    def can_go_to_ship(self) -> bool:
        ship = self._session.campaign.ship
        return bool(ship and ship.position is not None)

    def go_to_ship(self) -> None:
        """In jump, to where it set out."""
        self._session.show_on_map(self._near())

    def _is_at_peace(self, otherwise: str) -> bool:
        """Asked before a dialog opens, so that nobody fills it in for nothing."""
        if reason := refusal(lambda: ships.refuse_in_battle(self._session.campaign, otherwise)):
            self.refused.emit(reason)
        return not reason

    def _near(self) -> Hex:
        ship = self._session.campaign.ship
        return ship.position if ship and ship.position is not None else self._session.near

    def _do(self, make: Callable[[Campaign], Edit]) -> None:
        before = self._session.campaign
        try:
            edit = make(before)
        except BadInputError as error:
            self.refused.emit(str(error))
            return
        self._session.do(edit)
        after = edit.campaign
        if len(after.log) > len(before.log):
            self._session.announced.emit(entry_words(self._session.atlas, after.log[-1]))
        elif after.date != before.date:
            self._session.announced.emit(f"It is now {after.date.with_time}.")
