"""The body of the card for a battle that is over."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from misjump.rules.combat.account import account_of, lapsing
from misjump.rules.combat.battle import Battle
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import column
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import GAP, Size


def ending_page(battle: Battle) -> QWidget:
    _, *others = battle.state.vessels.values()
    still_there = [
        f"{each.name} has hull {each.hull} and structure {each.structure} left."
        for each in others
        if each.fights
    ]
    account = account_of(battle)
    parts = {
        f"After {account.length}": account.fates + still_there,
        battle.state.ours.name: account.losses + lapsing(battle) or ["No damage."],
        "The crew": account.casualties or ["Nobody is hurt."],
    }
    closing = Hint("Closing puts all this on the ship, the crew and the log.")
    return column(Text(account.headline, Size.TITLE, bold=True), *_cards(parts), closing, gap=GAP)


def _cards(parts: Mapping[str, Sequence[str]]) -> list[Card]:
    return [
        Card(column(Hint(heading, Size.CAPTION), Text("\n".join(lines)), gap=3))
        for heading, lines in parts.items()
    ]
