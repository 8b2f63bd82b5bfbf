"""A roster beside a ship's plan, for giving posts to a crew that is not the campaign's."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from misjump.rules.character import Character
from misjump.rules.posts import BattleRoles
from misjump.rules.ship import Ship
from misjump.ui.kit.board.plan import PlanView
from misjump.ui.kit.board.posts import BEST_ROLES_TIP, BattlePosts
from misjump.ui.kit.board.roster import Roster
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import popup_menu


class RolesBoard(QWidget):
    changed = Signal()
    """The user has changed ``roles``."""

    def __init__(self, ship: Ship, crew: Sequence[Character], roles: BattleRoles) -> None:
        super().__init__()
        self._model = BattlePosts(self._take, self)
        self.roster = Roster()
        self.best = Button("Best crew", self._model.pick_best, BEST_ROLES_TIP)
        self.view = PlanView(self._model)
        self.plan = self.view.plan
        left = QVBoxLayout()
        left.addWidget(self.roster)
        left.addWidget(self.best)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(left, stretch=1)
        layout.addWidget(self.view, stretch=2)
        self.roster.menu_wanted.connect(self._open_menu)
        self.roster.edit_wanted.connect(self.roster.want_menu)
        self.plan.menu_opening.connect(self._model.add_to_menu)
        self.show_crew(ship, crew, roles)

    @property
    def roles(self) -> BattleRoles:
        """Always fit to begin a battle with: posts that the ship lacks are left out."""
        return self._model.roles

    def show_crew(self, ship: Ship, crew: Sequence[Character], roles: BattleRoles) -> None:
        self._model.look_at(ship, crew, roles)
        self.roster.show_crew(self._model.crew)
        self.best.setEnabled(bool(crew))
        self.view.refresh()

    def _take(self, roles: BattleRoles) -> None:
        before = self.roles
        self.show_crew(self._model.deck.ship, self._model.crew, roles)
        if self.roles != before:
            self.changed.emit()

    def _open_menu(self, at: QPoint) -> None:
        if chosen := self.roster.chosen:
            menu = popup_menu(self)
            self.plan.menus.offer_seats(menu, chosen.name)
            menu.popup(at)
