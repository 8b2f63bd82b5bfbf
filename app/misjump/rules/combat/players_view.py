"""The battle as the players know it. Their screen is given this and nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from misjump.rules.asks import Ask, RollAsk, dice_call
from misjump.rules.combat import overview
from misjump.rules.combat.asks import ActionAsk
from misjump.rules.combat.battle import Battle, pending
from misjump.rules.combat.board import ShipView, ships
from misjump.rules.combat.escape import JumpCount
from misjump.rules.combat.overview import Flight, Slot, Volley
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Ending, Phase
from misjump.rules.combat.vessel import Status
from misjump.rules.ship import Role


class Contact(NamedTuple):
    """Another ship, as it looks from outside."""

    name: str
    design: str
    side: str
    status: Status
    band: Band | None
    """None for an ally, or a ship that is out of reach. The Thrust still needed to change band
    is left out, since it would show how the other Pilot had spent theirs."""


@dataclass(frozen=True)
class PlayersView:
    edition: str
    turn: int
    phase: Phase
    ending: Ending | None
    waiting_for: str
    """What the players must answer, and the dice needed; empty while it is the referee's."""
    ship: ShipView
    contacts: tuple[Contact, ...]
    order: tuple[Slot, ...]
    """Their own goes, and the other ships' guns with no names or initiatives."""
    flights: tuple[Flight, ...]
    volleys: tuple[Volley, ...]
    jump: JumpCount | None
    log: tuple[str, ...]


def players_view(battle: Battle) -> PlayersView:
    fight, ask = battle.state, pending(battle)
    ours, *others = fight.vessels.values()
    return PlayersView(
        edition=battle.rules.edition,
        turn=battle.turn,
        phase=battle.phase,
        ending=battle.ending,
        waiting_for=_prompt(battle, ask) if ask and ask.players else "",
        ship=ships(battle)[0],
        contacts=tuple(
            Contact(o.name, o.ship.design, o.side, o.status, fight.band(ours.name, o.name))
            for o in others
        ),
        order=_order(battle),
        flights=tuple(
            flight if flight.ship == ours.name else flight._replace(needs=None)
            for flight in overview.flights(battle)
        ),
        volleys=overview.volleys(battle),
        jump=overview.jump_count(battle),
        log=tuple(line.public for line in fight.log if line.public),
    )


def _prompt(battle: Battle, ask: Ask) -> str:
    if isinstance(ask, RollAsk):
        return f"{ask.title}: {ask.call}" if ask.call else f"{ask.title}: roll {ask.dice}"
    if not isinstance(ask, ActionAsk):
        return ask.title
    # An action and its dice are often given together, so that no RollAsk is ever shown.
    dms: dict[str, set[int]] = {}
    for offer in ask.offers:
        if offer.odds:
            dms.setdefault(offer.action.deed, set()).add(offer.odds.dm)
    calls = [
        f"{deed} {dice_call(battle.rules.check, max(each))}" + " at best" * (len(each) > 1)
        for deed, each in dms.items()
    ]
    return f"{ask.title}: {', '.join(calls)}" if calls else ask.title


def _order(battle: Battle) -> tuple[Slot, ...]:
    """Another ship's gun shows only once it has fired: where it stands in the queue beforehand
    would give away its Captain's Tactics, and its absence the damage to it."""
    fired = (overview.Progress.NOW, overview.Progress.DONE)
    ours = battle.state.ours.name
    return tuple(
        slot if slot.ship == ours else slot._replace(who="", initiative=None)
        for slot in overview.turn_order(battle)
        if slot.ship == ours or (slot.post.role is Role.GUNNER and slot.progress in fired)
    )
