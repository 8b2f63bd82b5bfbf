"""The commands by which the referee plots a jump under fire, and improvises."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from misjump.rules.combat.answers import CancelJump
from misjump.rules.combat.battle import Battle
from misjump.ui.battle.play import BattlePlay
from misjump.ui.kit.commands import Command

IMPROVISE = "Battle/Impro&vise"
_JUMP_OUT = "Battle/&Jump out"


def referee_commands(play: BattlePlay, screen: Callable[[], QWidget]) -> list[Command]:
    session = play.session

    def battle() -> Battle:
        from misjump.campaign.edits.battle import battle_on

        return battle_on(session.campaign)

    def plot_jump() -> None:
        from misjump.ui.battle.jump_dialog import JumpDialog

        JumpDialog(session, battle(), screen()).open()

    def make_check() -> None:
        from misjump.ui.battle.check_dialog import CheckDialog

        CheckDialog(session, battle(), screen()).open()

    def bring_in() -> None:
        from misjump.ui.battle.bring_in_dialog import BringInDialog

        BringInDialog(session, battle(), screen()).open()

    def is_plotted() -> bool:
        out = play.battle.state.jump_out if play.battle else None
        return play.is_on and out is not None and not out.has_failed

    is_on = partial(Command, group=70, enabled=lambda: play.is_on)
    return [
        Command(
            "battle.jump",
            _JUMP_OUT,
            "Plot a &jump under fire…",
            plot_jump,
            group=70,
            enabled=lambda: play.can_jump and not is_plotted(),
        ),
        Command(
            "battle.no_jump",
            _JUMP_OUT,
            "Call o&ff the jump",
            lambda: play.answer(CancelJump()),
            group=70,
            enabled=is_plotted,
        ),
        is_on("battle.check", IMPROVISE, "M&ake a check…", make_check, tip="Any skill, for anyone"),
        is_on(
            "battle.bring_in", IMPROVISE, "&Bring in a ship…", bring_in, tip="An enemy or an ally"
        ),
    ]
