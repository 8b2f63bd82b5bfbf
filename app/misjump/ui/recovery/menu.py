"""The Campaign menu's commands for what comes after a battle."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QWidget

from misjump.campaign.edits.recovery import check_recovery
from misjump.errors import refusal
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.combat.ruleset import CombatRules
from misjump.ui.commands import Command
from misjump.ui.desk import Desk
from misjump.ui.widgets.labels import show_problem


class Recovery(QObject):
    def __init__(self, desk: Desk, window: QWidget, rng: Random) -> None:
        super().__init__(window)
        self._desk = desk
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
                enabled=lambda: self._desk.campaign.ship is not None,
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
        from misjump.ui.recovery.repairs import RepairDialog

        self._open(RepairDialog)

    def _heal(self) -> None:
        from misjump.ui.recovery.healing import HealingDialog

        self._open(HealingDialog)

    def _open(self, dialog: Callable[[Desk, CombatRules, Random, QWidget], QDialog]) -> None:
        if reason := refusal(lambda: check_recovery(self._desk.campaign)):
            show_problem(self._window, "Not yet", reason)
        else:
            dialog(self._desk, load_combat_rules(), self._rng, self._window).open()
