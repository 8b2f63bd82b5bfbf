"""The dialog that sets the roles with which the crew begins a battle."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.campaign.edits.battle_roles import set_battle_roles
from misjump.rules.ship import Ship
from misjump.ui.kit.board.roles import RolesBoard
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import Hint
from misjump.ui.session import Session


class RolesDialog(Dialog):
    def __init__(self, session: Session, ship: Ship, parent: QWidget) -> None:
        super().__init__(f"Battle roles aboard {ship.name}", parent)
        self.resize(760, 520)
        self._session = session
        campaign = session.campaign
        self.roles = RolesBoard(ship, campaign.crew, campaign.battle_roles)
        buttons = self.ok_and_cancel()
        layout = QVBoxLayout(self)
        layout.addWidget(self.roles, stretch=1)
        if campaign.battle:
            layout.addWidget(Hint("These are for the next battle. This one has its own board."))
        layout.addWidget(buttons)

    def accept(self) -> None:
        self._session.do(set_battle_roles(self._session.campaign, self.roles.roles))
        super().accept()
