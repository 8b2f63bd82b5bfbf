"""The Battle menu's commands for what comes before a fight."""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from misjump.errors import BadInputError
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.ui.kit.commands import Command
from misjump.ui.kit.labels import show_problem
from misjump.ui.kit.saving import save_as
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.ui.battle.encounters.listing import EncounterList


class Encounters(QObject):
    def __init__(self, session: Session, window: QWidget, rng: Random) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._rng = rng

    @cached_property
    def listing(self) -> "EncounterList":
        """Made when it is first wanted, so that the window opens no later for it."""
        from misjump.ui.battle.encounters.listing import EncounterList

        return EncounterList(self._session, load_combat_rules(), self._rng, self._window)

    def commands(self) -> list[Command]:
        return [
            Command(
                "start-battle",
                "Battle",
                "&Start a battle…",
                lambda: self.listing.offer(self.listing.fight),
                ("Ctrl+K",),
                group=5,
                tip="Pick an encounter and press Enter",
                enabled=lambda: self._session.campaign.battle is None,
            ),
            Command(
                "encounters",
                "Battle",
                "E&ncounters…",
                lambda: self.listing.offer(self.listing.edit),
                ("Ctrl+Shift+K",),
                group=5,
                tip="Prepare fights ahead of the game",
            ),
            Command(
                "try-encounter",
                "Battle",
                "Tr&y an encounter…",
                lambda: self.listing.offer(self.listing.try_),
                group=5,
                tip="Play it a thousand times, to see whether it will kill them",
            ),
            Command(
                "role-cards",
                "Battle",
                "Save role car&ds…",
                self._save_cards,
                group=90,
                tip="A page to print for each battle role, with that character's numbers",
            ),
        ]

    def _save_cards(self) -> None:
        from misjump.handouts.battle.role_cards import role_cards, save_role_cards

        campaign = self._session.campaign
        try:
            cards = role_cards(load_combat_rules(), campaign)
        except BadInputError as error:
            show_problem(self._window, "No role cards", str(error))
            return
        save_as(
            self._window,
            f"{campaign.aboard} role cards",
            "pdf",
            lambda path: save_role_cards(path, campaign.aboard, cards),
            self._session.announced.emit,
        )
