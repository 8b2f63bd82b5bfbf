"""The plan of the crew's ship, on which their battle roles are set."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from misjump.campaign.edits.battle_roles import set_battle_roles
from misjump.campaign.edits.jump_out import crew_under_fire, ship_under_fire
from misjump.rules.posts import BattleRoles
from misjump.ui.kit.board.plan import PlanView
from misjump.ui.kit.board.posts import BEST_ROLES_TIP, BattlePosts
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Invitation
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import MARGIN, Size, theme
from misjump.ui.kit.tokens import faces_of
from misjump.ui.session import Session
from misjump.ui.ship.actions import ShipActions


class PostsPanel(QWidget):
    def __init__(self, session: Session, do: ShipActions) -> None:
        super().__init__()
        self._session, self._do = session, do
        self._shown: tuple[object, ...] = ()
        self._model = BattlePosts(self._take, self)
        self.view = PlanView(self._model)
        self.plan = self.view.plan
        self._heading = OneLine("Battle roles", Size.HEADING, bold=True)
        self.best = Button("Best crew", self.pick_best, BEST_ROLES_TIP, Kind.LINK)
        self.best.setAccessibleName("Best crew for battle")
        self.add_ship = Button("Add a ship…", do.add, kind=Kind.PRIMARY)
        detail = "Start from a far trader, a scout or another design, and its plan is drawn here."
        self.invitation = Invitation("ship", "No ship yet", detail, self.add_ship)
        self._heading.setMinimumHeight(theme().px(32))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(MARGIN, 8, MARGIN, 2)
        layout.setSpacing(0)
        layout.addLayout(row(self._heading, self.best, stretch=self._heading))
        layout.addWidget(self.view, stretch=1)
        layout.addWidget(self.invitation, stretch=1)
        self.plan.menu_opening.connect(self._model.add_to_menu)
        self.plan.room_menu_opening.connect(self._offer_weapons)

    def refresh(self) -> None:
        campaign = self._session.campaign
        ship = campaign.ship and ship_under_fire(campaign, campaign.ship)
        crew, roles = crew_under_fire(campaign), campaign.battle_roles
        state = ship, crew, roles, campaign.battle is None
        if state == self._shown:
            return
        self._shown = state
        self.invitation.setVisible(ship is None)
        self._heading.setVisible(ship is not None)
        self.view.setVisible(ship is not None)
        self.best.setVisible(bool(ship and crew))
        if ship:
            self._model.look_at(ship, crew, roles, faces_of(crew))
            self.view.refresh(self._advice())

    def pick_best(self) -> None:
        self._model.pick_best()

    def take_focus(self) -> None:
        self.view.fit()
        spots = self.plan.spots.values()
        if stop := next((s for s in spots if s.focusPolicy() is Qt.FocusPolicy.TabFocus), None):
            stop.setFocus()

    def offer_posts(self, menu: QMenu, name: str) -> None:
        if self._session.campaign.ship:
            self.plan.menus.offer_seats(menu.addMenu("Battle role"), name)

    def _offer_weapons(self, menu: QMenu, room: str) -> None:
        if mount := next(
            (each for each in self._model.deck.ship.mounts if each.name == room), None
        ):
            menu.addSeparator()
            text = "Change the weapons…" if mount.weapons else "Fit weapons…"
            menu.addAction(text, lambda: self._do.edit(at_weapons=True))

    def _advice(self) -> str:
        campaign = self._session.campaign
        if campaign.battle:
            return "These roles are for the next battle. The one being fought has its own."
        if campaign.crew and not any(campaign.battle_roles.values()):
            return "Drag someone to a post. Until then, a battle begins with the best crew."
        return ""

    def _take(self, roles: BattleRoles) -> None:
        self._session.do(set_battle_roles(self._session.campaign, roles))
