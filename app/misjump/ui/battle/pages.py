"""The body of the card for each kind of ask, and for a battle that is over."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from misjump.rules.asks import RollAsk
from misjump.rules.checks import total_dm
from misjump.rules.combat import aftermath, asks
from misjump.rules.combat.account import account_of, lapsing
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.stakes import stakes
from misjump.rules.jump.plan import Conditions
from misjump.ui.battle import allotments, choices
from misjump.ui.battle.choice_list import ChoiceList
from misjump.ui.battle.choices import Choice, Choices
from misjump.ui.battle.play import BattlePlay
from misjump.ui.battle.points_form import PointsForm
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import column
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import GAP, Size
from misjump.ui.session import Session


class Page(NamedTuple):
    title: str
    widget: QWidget
    button: str = ""
    """What Enter does. For a roll, the dice prompt has its own words."""
    placeholder: str = ""
    leads_to_roll: bool = False


def page_for(
    session: Session, play: BattlePlay, battle: Battle, chosen: Callable[[Choice], None]
) -> Page:
    def listed(title: str, offered: Choices) -> Page:
        hint = "Type the dice, or a letter and the dice, such as A 7"
        has_rolls = any(choice.chance for choice in offered.offered)
        listing, button = ChoiceList(offered, chosen), f"Choose {offered.usual.key}".strip()
        return Page(title, listing, button, hint if has_rolls else "Type a letter", has_rolls)

    def allotted(title: str, allotment: allotments.Allotment) -> Page:
        hint = "Click the pips, or type a letter a point; X for none"
        return Page(title, PointsForm(allotment), "Done", hint)

    match ask := play.ask:
        case RollAsk():
            return Page(ask.title, _at_stake(battle))
        case asks.ActionAsk():
            return listed(ask.title, choices.actions(battle, ask))
        case asks.ReactionAsk():
            return listed(ask.title, choices.reactions(battle, ask))
        case asks.WoundAsk():
            return listed(ask.title, choices.wounds(battle, ask))
        case asks.JumpAsk():
            inside = Conditions(inside_diameters=ask.inside_diameters)
            hazards = session.rules.procedure.modifiers.hazards(inside)
            return listed(ask.title, choices.jumping(ask, total_dm(hazards)))
        case asks.ThrustAsk():
            pushed = f" ({ask.pushed} from the push)" if ask.pushed else ""
            return allotted(ask.title + pushed, allotments.thrust(battle, ask))
        case asks.SharesAsk():
            return allotted(ask.title, allotments.shares(battle, ask))
        case asks.RestoreAsk():
            return allotted(ask.title, allotments.first_aid(battle, ask))
        case asks.PointDefenceAsk():
            return allotted(f"{ask.title}. Point defence?", allotments.point_defence(battle, ask))
    close = "Close and jump" if aftermath.departure(battle) else "Close the battle"
    return Page(
        account_of(battle).headline, _aftermath(battle), close, "Type C to close the battle"
    )


def _at_stake(battle: Battle) -> QWidget:
    lines = stakes(battle)
    return column(*_cards({"At stake": lines} if lines else {}))


def _aftermath(battle: Battle) -> QWidget:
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
    return column(*_cards(parts), closing, gap=GAP)


def _cards(parts: Mapping[str, Sequence[str]]) -> list[Card]:
    return [
        Card(column(Hint(heading, Size.CAPTION), Text("\n".join(lines)), gap=3))
        for heading, lines in parts.items()
    ]
