"""The dialog that sets the roles with which the crew begins a battle."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.edits.battle_roles import set_battle_roles
from misjump.rules.ship import Ship
from misjump.ui.commands import Command
from misjump.ui.desk import Desk
from misjump.ui.roles.board import RolesBoard
from misjump.ui.widgets.dialogs import Dialog
from misjump.ui.widgets.labels import Hint


class RolesMenu:
    def __init__(self, desk: Desk, window: QWidget) -> None:
        self._desk = desk
        self._window = window

    def commands(self) -> list[Command]:
        tip = "Choose who does what when a battle begins"
        return [Command("battle.roles", "Battle", "Battle &roles…", self.open, group=15, tip=tip)]

    def open(self) -> "RolesDialog | None":
        campaign = self._desk.campaign
        if campaign.ship is None or not campaign.crew:
            lacking = "characters on the Crew tab" if campaign.ship else "a ship on the Ship tab"
            self._desk.announced.emit(f"Add {lacking} before choosing battle roles")
            return None
        dialog = RolesDialog(self._desk, campaign.ship, self._window)
        dialog.open()
        return dialog


class RolesDialog(Dialog):
    def __init__(self, desk: Desk, ship: Ship, parent: QWidget) -> None:
        super().__init__(f"Battle roles aboard {ship.name}", parent)
        self.resize(760, 520)
        self._desk = desk
        campaign = desk.campaign
        self.roles = RolesBoard(ship, campaign.crew, campaign.battle_roles)
        buttons = self.ok_and_cancel()
        layout = QVBoxLayout(self)
        layout.addWidget(self.roles, stretch=1)
        if campaign.battle:
            layout.addWidget(Hint("These are for the next battle. This one has its own board."))
        layout.addWidget(buttons)

    def accept(self) -> None:
        self._desk.do(set_battle_roles(self._desk.campaign, self.roles.roles))
        super().accept()
