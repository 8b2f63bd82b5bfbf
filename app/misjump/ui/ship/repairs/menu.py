"""The Campaign menu's commands for what comes after a battle."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QWidget

from misjump.campaign.edits.recovery import check_recovery
from misjump.errors import refusal
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.combat.ruleset import CombatRules
from misjump.ui.kit.commands import Command
from misjump.ui.kit.labels import show_problem
from misjump.ui.session import Session


class Recovery(QObject):
    def __init__(self, session: Session, window: QWidget, rng: Random) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._rng = rng

    def commands(self) -> list[Command]:
        return [
            Command(
                "repair-ship",
                "Campaign",
                "Repair the ship…",
                self._repair,
                group=70,
                tip="Lasting repairs, with their time and their cost",
                enabled=lambda: self._session.campaign.ship is not None,
            ),
            Command(
                "heal-crew",
                "Campaign",
                "Heal the crew…",
                self._heal,
                group=70,
                tip="First aid, surgery, medical care and rest",
            ),
        ]

    def _repair(self) -> None:
        from misjump.ui.ship.repairs.repairs import RepairDialog

        self._open(RepairDialog)

    def _heal(self) -> None:
        from misjump.ui.ship.repairs.healing import HealingDialog

        self._open(HealingDialog)

    def _open(self, dialog: Callable[[Session, CombatRules, Random, QWidget], QDialog]) -> None:
        if reason := refusal(lambda: check_recovery(self._session.campaign)):
            show_problem(self._window, "Not yet", reason)
        else:
            dialog(self._session, load_combat_rules(), self._rng, self._window).open()
