"""The command that opens the battle roles."""

from PySide6.QtWidgets import QDialog, QWidget

from misjump.ui.kit.commands import Command
from misjump.ui.session import Session


class RolesMenu:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session = session
        self._window = window

    def commands(self) -> list[Command]:
        tip = "Choose who does what when a battle begins"
        return [Command("battle.roles", "Battle", "Battle &roles…", self.open, group=15, tip=tip)]

    def open(self) -> QDialog | None:
        campaign = self._session.campaign
        if campaign.ship is None or not campaign.crew:
            lacking = "characters on the Crew tab" if campaign.ship else "a ship on the Ship tab"
            self._session.announced.emit(f"Add {lacking} before choosing battle roles")
            return None
        from misjump.ui.ship.roles.dialog import RolesDialog

        dialog = RolesDialog(self._session, campaign.ship, self._window)
        dialog.open()
        return dialog
