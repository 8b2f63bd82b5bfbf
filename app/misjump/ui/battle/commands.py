"""The commands that play a battle. They exist before its screen does."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from misjump.rules.asks import RollAsk
from misjump.rules.checks import Edge
from misjump.rules.combat.answers import EnemyPlaysItself, HoldGo, ProgramRolls
from misjump.rules.combat.asks import SharesAsk
from misjump.rules.combat.state import Rolls
from misjump.rules.combat.vessel import Order
from misjump.ui.battle.play import ORDER_TITLES, BattlePlay
from misjump.ui.battle.referee_commands import IMPROVISE, referee_commands
from misjump.ui.kit.commands import Command

if TYPE_CHECKING:
    from misjump.ui.battle.screen import BattleScreen

_Screen = Callable[[], "BattleScreen"]
_THIS_ROLL = "Battle/This roll"
_PLAY_ON = "Battle/&Play on"
_ROLLS = {
    Rolls.ENEMY: "The &enemy's dice",
    Rolls.INCIDENTAL: "Hit &locations, leaks and sand clouds",
    Rolls.DAMAGE: "The &damage of the players' weapons",
    Rolls.PLAYERS: "All the &players' dice",
}


def battle_commands(play: BattlePlay, show: _Screen, is_shown: Callable[[], bool]) -> list[Command]:
    """Each brings the battle into view before it acts, but a key works only while it is in view."""

    def in_view(command: Command) -> Command:
        def run() -> None:
            show()
            command.run()

        return replace(command, run=run)

    turn = Command(
        "battle.turn",
        _PLAY_ON,
        "Play the rest of the &turn",
        play.play_turn,
        ("Ctrl+E",),
        group=30,
        enabled=lambda: play.is_on and is_shown(),
    )
    return [turn, *map(in_view, (*_answers(play, show), *_settings(play), *_rulings(play, show)))]


def _answers(play: BattlePlay, screen: _Screen) -> list[Command]:
    for_a_roll = partial(Command, group=20, enabled=lambda: isinstance(play.ask, RollAsk))

    def toggle(edge: Edge) -> None:
        screen().card.prompt.adjust.toggle(edge)

    return [
        for_a_roll("battle.roll", _THIS_ROLL, "&Roll", play.roll),
        for_a_roll(
            "battle.dm", _THIS_ROLL, "Extra &DM…", lambda: screen().card.prompt.adjust.ask_for_dm()
        ),
        for_a_roll("battle.boon", _THIS_ROLL, "&Boon", partial(toggle, Edge.BOON)),
        for_a_roll("battle.bane", _THIS_ROLL, "B&ane", partial(toggle, Edge.BANE)),
        for_a_roll(
            "battle.decree",
            _THIS_ROLL,
            "Decree the tota&l…",
            lambda: screen().card.prompt.ask_for_decree(),
        ),
        Command(
            "battle.hold",
            "Battle",
            "Hold this go until &later",
            lambda: play.answer(HoldGo(play.can_hold)),
            group=20,
            enabled=lambda: bool(play.can_hold),
        ),
        Command(
            "battle.speak_up",
            "Battle",
            "Someone speaks &up…",
            lambda: screen().card.ask_who_speaks(),
            group=20,
            tip="Give a go to someone who held theirs, or is being passed over",
            enabled=lambda: play.can_call_on,
        ),
        Command(
            "battle.keep_shares",
            "Battle",
            "&Keep these shares for the whole battle",
            lambda: screen().card.keep_shares(),
            group=20,
            enabled=lambda: isinstance(play.ask, SharesAsk),
        ),
        Command(
            "battle.finish",
            _PLAY_ON,
            "Play to the &end",
            play.play_to_end,
            group=30,
            enabled=lambda: play.is_on,
        ),
    ]


def _settings(play: BattlePlay) -> list[Command]:
    is_on = partial(Command, group=40, enabled=lambda: play.is_on)

    def plays_itself() -> bool:
        return play.battle is not None and play.battle.enemy_plays_itself

    def left_to_program() -> frozenset[Rolls]:
        return play.battle.state.program_rolls if play.battle else frozenset()

    def rolls(kind: Rolls) -> Command:
        return is_on(
            f"battle.rolls.{kind}",
            "Battle/The program rolls",
            _ROLLS[kind],
            lambda: play.answer(ProgramRolls(left_to_program() ^ {kind})),
            checked=lambda: kind in left_to_program(),
        )

    def orders(group: int, name: str, order: Order) -> Command:
        return is_on(
            f"battle.orders.{name}.{order}",
            "Battle/Standing orders",
            f"{ORDER_TITLES[name]}: {order}",
            partial(play.set_order, name, order),
            group=group,
            checked=lambda: play.order(name) is order,
        )

    return [
        is_on(
            "battle.enemy",
            "Battle",
            "The enemy plays &itself",
            lambda: play.answer(EnemyPlaysItself(not plays_itself())),
            checked=plays_itself,
        ),
        *map(rolls, Rolls),
        *(orders(*each, order) for each in enumerate(ORDER_TITLES, start=40) for order in Order),
    ]


def _rulings(play: BattlePlay, screen: _Screen) -> list[Command]:
    is_on = partial(Command, group=70, enabled=lambda: play.is_on)
    return [
        *referee_commands(play, screen),
        is_on("battle.overrule", IMPROVISE, "&Overrule a number…", lambda: screen().overrule()),
        Command(
            "battle.next_plan",
            "Battle",
            "Show the ne&xt ship's plan",
            lambda: screen().rooms.show_next_ship(),
            group=70,
            tip="Each other ship in turn, and then the players' again",
            enabled=lambda: play.battle is not None,
        ),
        is_on("battle.end", "Battle", "End t&he battle…", lambda: screen().end()),
        Command(
            "battle.close",
            "Battle",
            "&Close the battle",
            lambda: screen().close_battle(),
            group=70,
            tip="Put its damage, wounds and time into the campaign",
            enabled=lambda: play.battle is not None and not play.is_on,
        ),
    ]
