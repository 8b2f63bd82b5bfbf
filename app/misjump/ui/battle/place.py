"""The Battle place: encounters and their trials, and then the fight."""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from misjump.ui.battle.encounters.menu import Encounters
from misjump.ui.kit.commands import Command
from misjump.ui.kit.place import Place
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import PlaceName, Session

if TYPE_CHECKING:
    from misjump.ui.battle.screen import BattleScreen


class BattlePlace(Place[QWidget]):
    NAME, ICON, KEY = PlaceName.BATTLE, "target", "F4"
    commands_added = Signal(list)

    def __init__(self, session: Session, window: QWidget, rng: Random, jump: JumpPlay) -> None:
        super().__init__(session, window)
        self._rng = rng
        self._jump = jump
        self._had_battle = False
        self.encounters = Encounters(session, window, rng)
        session.campaign_changed.connect(self.follow_campaign)

    @cached_property
    def screen(self) -> "BattleScreen":
        from misjump.ui.battle.screen import BattleScreen

        screen = BattleScreen(self.session, self._jump, self._rng)
        screen.setParent(self.window)
        screen.hide()
        screen.jumped.connect(lambda: self.session.command_wanted.emit("jump.plot"))
        self.commands_added.emit(screen.commands())
        return screen

    def build_page(self) -> QWidget:
        return self.screen

    def commands(self) -> list[Command]:
        return [
            *self.encounters.commands(),
            Command(
                "battle.map",
                "Battle",
                "Look at the &map",
                self._swap_with_map,
                keys=("F12",),
                group=95,
                tip="Leave the battle as it stands; again to go back to it",
                enabled=lambda: self._had_battle,
            ),
        ]

    def follow_campaign(self) -> None:
        has_battle = self.session.campaign.battle is not None
        if has_battle != self._had_battle:
            self._had_battle = has_battle
            self.session.go_to(self.NAME if has_battle else PlaceName.MAP)

    def _swap_with_map(self) -> None:
        self.session.go_to(PlaceName.MAP if self.session.place is self.NAME else self.NAME)
