"""How a battle ended and what it cost, as both screens tell it. Nothing in it is secret."""

from collections.abc import Iterator
from typing import NamedTuple

from misjump.rules.combat.account import Account, account_of
from misjump.rules.combat.aftermath import Result, jump_fuel
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.board import ship_view
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.events import Happened
from misjump.rules.combat.news import Item, Tone, fate, layers_left, part_damage
from misjump.rules.combat.vessel import Status
from misjump.rules.ship import System
from misjump.rules.words import counted, listed

_TONES = {Result.WIN: Tone.GOOD, Result.DIE: Tone.BAD, Result.YIELD: Tone.BAD}
_EARLIER = {Status.ESCAPED: "got away", Status.JUMPED: "jumped out", Status.SURRENDERED: "yielded"}


class FinalReport(NamedTuple):
    headline: str
    tone: Tone
    detail: str
    """What became of the other ships, and how long it took."""
    costs: tuple[Item, ...]
    """The worst first."""


def final_report(battle: Battle) -> FinalReport:
    account = account_of(battle)
    if account.is_wreck:
        # Nothing of a wreck is left to repair, refuel or reload.
        costs = [*_people(account)]
    else:
        harm = [*_people(account), *_ship(battle, account)]
        unharmed = Item("No damage, and nobody is hurt", "", Tone.GOOD)
        costs = [*(harm or [unharmed]), *_stores(account, jump_fuel(battle))]
    told = [account.headline, *_victors(battle, account), *_fates(battle, account)]
    foes = [each for each in battle.state.vessels.values() if each.side != PLAYERS]
    if account.result is Result.WIN and len(foes) == 1 and not foes[0].fights:
        # How the one enemy left the fight says more than "wins".
        told = [
            fate(foes[0].name, foes[0].status),
            account.headline,
            *_fates(battle, account, foes[0].name),
        ]
    return FinalReport(
        told[0],
        _TONES.get(account.result, Tone.PLAIN),
        ". ".join([*told[1:], f"It took {account.length}."]),
        tuple(costs),
    )


def _victors(battle: Battle, account: Account) -> Iterator[str]:
    left = [each.name for each in battle.state.fighting()]
    if left and account.result in (Result.DIE, Result.YIELD):
        yield f"{listed(left)} {'win' if left[1:] else 'wins'}"


def _fates(battle: Battle, account: Account, but: str = "") -> Iterator[str]:
    """Those of the last turn, and then those that are old news."""
    events = battle.state.events
    fresh = {e.ship for e in events if e.kind is Happened.LEFT and e.turn == battle.turn}
    out = {name: status for name, status in account.out_of_the_fight.items() if name != but}
    yield from (fate(name, status) for name, status in out.items() if name in fresh)
    for name, status in out.items():
        if name not in fresh:
            yield f"{name} {_EARLIER.get(status, f'was {status}')} earlier"


def _people(account: Account) -> Iterator[Item]:
    if account.is_wreck:
        yield Item("The ship is a wreck", "Whether anyone gets out is not known", Tone.BAD)
    living = [one for one in account.hurt if not one.is_dead]
    groups = {
        "dead": [one for one in account.hurt if one.is_dead],
        "unconscious": [one for one in living if one.unconscious],
        "wounded": [one for one in living if one.is_wounded and not one.unconscious],
        "irradiated": [one for one in living if one.rads],
    }
    for state, group in groups.items():
        names = [one.name for one in group]
        if names[2:]:
            yield Item(f"{len(names)} are {state}", listed(names, most=8), Tone.BAD)
        elif names:
            yield Item(f"{listed(names)} {'are' if names[1:] else 'is'} {state}", "", Tone.BAD)


def _ship(battle: Battle, account: Account) -> Iterator[Item]:
    ours = battle.state.ours
    lost = {
        "structure": account.structure_lost,
        "hull": account.hull_lost,
        "armour": account.armour_lost,
    }
    if left := {layer: getattr(ours, layer) for layer, points in lost.items() if points}:
        points = listed([f"{lost[layer]} {layer}" for layer in left])
        yield Item(f"Lost {points}", f"Down to {layers_left(ours, left).lower()}", Tone.BAD)
    worst_first = sorted(account.hits.items(), key=lambda each: -each[1])
    effects = [_lasting(battle, *each) for each in worst_first]
    effects += ["M-drive strained"] * account.half_hit
    if effects:
        yield Item(f"{counted(len(effects), 'system')} to repair", " · ".join(effects), Tone.BAD)


def _lasting(battle: Battle, part: str, hits: int) -> str:
    """``M-drive hit twice, leaving Thrust 0``, once the patches have lapsed."""
    words = part_damage(battle.state, battle.state.ours, part, hits).headline
    if hits > 1 and words.endswith(" hit"):
        words += " twice" if hits == 2 else f" {hits} times"
    return (
        f"{words}, leaving Thrust {ship_view(battle).thrust}" if part == System.M_DRIVE else words
    )


def _stores(account: Account, for_the_jump: float) -> Iterator[Item]:
    lost = account.stores_lost
    leak = f"The tanks leak {counted(account.fuel_leak, 'ton')} an hour" * bool(account.fuel_leak)
    if lost or leak:
        yield (
            Item(f"Lost {listed(lost)}", leak, Tone.THREAT) if lost else Item(leak, "", Tone.THREAT)
        )
    if for_the_jump:
        yield Item(f"The jump takes {counted(for_the_jump, 'ton')} of fuel")
    if spent := account.ammunition_spent:
        yield Item(f"Spent {listed(spent)}")
