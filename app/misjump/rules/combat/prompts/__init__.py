"""What a battle is waiting for, in the words in which it is put to the table.

Both screens show a ``Prompt``. It has no arithmetic, and one that is for the players has no
secrets. It is made only when it is shown, so trials never pay for it.
"""

from dataclasses import replace

from misjump.rules.asks import RollAsk
from misjump.rules.combat import asks
from misjump.rules.combat.answers import Pick
from misjump.rules.combat.battle import Battle, waiting
from misjump.rules.combat.free_moves import FreeMove
from misjump.rules.combat.picks import PickAsk
from misjump.rules.combat.prompts import actions, defences, points, rolls
from misjump.rules.combat.prompts.prompt import Option, Prompt, put_to


def prompt_for(battle: Battle) -> Prompt | None:
    """None once the battle is over."""
    match ask := battle.ask:
        case None:
            return None
        case RollAsk():
            return rolls.roll(battle, ask)
        case asks.ActionAsk() if isinstance(waiting(battle.state), FreeMove):
            return actions.free_move(battle, ask)
        case asks.ActionAsk():
            return actions.go(battle, ask)
        case asks.WoundAsk():
            return actions.wound(battle, ask)
        case asks.ReactionAsk():
            return defences.reaction(battle, ask)
        case asks.PointDefenceAsk():
            return defences.point_defence(battle, ask)
        case asks.ThrustAsk():
            return points.thrust(battle, ask)
        case asks.RestoreAsk():
            return points.first_aid(battle, ask)
        case asks.SharesAsk():
            return points.shares(battle, ask)
        case PickAsk():
            return _pick(ask)
    raise NotImplementedError(f"{type(ask).__name__} has no prompt")


def _pick(ask: PickAsk) -> Prompt:
    options = (
        Option(
            each.key, each.title, each.detail, each.roll.call if each.roll else "", Pick(each.name)
        )
        for each in ask.options
    )
    prompt = put_to(ask, "", ask.title, ask.detail, options, Pick(ask.usual))
    return prompt if ask.players else replace(prompt, question=ask.title)
