"""The commands that play a battle."""

from functools import partial

from misjump.rules.asks import RollAsk
from misjump.rules.checks import Edge
from misjump.rules.combat.answers import CancelJump, EnemyPlaysItself, ProgramRolls
from misjump.rules.combat.asks import SharesAsk, ThrustAsk
from misjump.rules.combat.state import Rolls
from misjump.ui.battle.card import BattleCard
from misjump.ui.battle.play import BattlePlay
from misjump.ui.kit.commands import Command

_THIS_ROLL = "Battle/This roll"
_ROLLS = {
    Rolls.ENEMY: "The &enemy's dice",
    Rolls.INCIDENTAL: "Hit &locations, leaks and sand clouds",
    Rolls.DAMAGE: "The &damage of the players' weapons",
    Rolls.PLAYERS: "All the &players' dice",
}


def battle_commands(play: BattlePlay, card: BattleCard) -> list[Command]:
    is_on = partial(Command, group=30, enabled=lambda: play.is_on)
    for_a_roll = partial(Command, group=20, enabled=lambda: isinstance(play.ask, RollAsk))
    adjust = card.prompt.adjust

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
            group=40,
            checked=lambda: kind in left_to_program(),
        )

    return [
        for_a_roll("battle.roll", _THIS_ROLL, "&Roll", play.roll),
        for_a_roll("battle.dm", _THIS_ROLL, "Extra &DM…", adjust.ask_for_dm),
        for_a_roll("battle.boon", _THIS_ROLL, "&Boon", partial(adjust.toggle, Edge.BOON)),
        for_a_roll("battle.bane", _THIS_ROLL, "B&ane", partial(adjust.toggle, Edge.BANE)),
        for_a_roll("battle.decree", _THIS_ROLL, "Decree the tota&l…", card.prompt.ask_for_decree),
        Command(
            "battle.co_pilot",
            "Battle",
            "Make the Pilot Co-&Pilot too",
            card.take_co_pilot,
            group=20,
            enabled=lambda: isinstance(play.ask, ThrustAsk) and bool(play.ask.take_co_pilot),
        ),
        Command(
            "battle.keep_shares",
            "Battle",
            "&Keep these shares for the whole battle",
            card.keep_shares,
            group=20,
            enabled=lambda: isinstance(play.ask, SharesAsk),
        ),
        is_on("battle.turn", "Battle", "Play the rest of the &turn", play.play_turn, ("Ctrl+E",)),
        is_on("battle.finish", "Battle", "Play to the &end", play.play_to_end),
        is_on(
            "battle.enemy",
            "Battle",
            "The enemy plays &itself",
            lambda: play.answer(EnemyPlaysItself(not plays_itself())),
            group=40,
            checked=plays_itself,
        ),
        *map(rolls, Rolls),
        Command(
            "battle.no_jump",
            "Battle",
            "Call o&ff the jump",
            lambda: play.answer(CancelJump()),
            group=60,
            enabled=lambda: bool(play.is_on and play.battle and play.battle.state.countdown),
        ),
    ]
