"""How a battle ended and what it cost, as both screens tell it. Nothing in it is secret."""

from collections.abc import Iterator
from typing import NamedTuple

from misjump.rules.combat.account import Account, account_of
from misjump.rules.combat.aftermath import Result
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.news import Item, Tone, fate, layers_left, part_damage
from misjump.rules.words import counted, listed

_TONES = {Result.WIN: Tone.GOOD, Result.DIE: Tone.BAD, Result.YIELD: Tone.BAD}


class FinalReport(NamedTuple):
    headline: str
    tone: Tone
    detail: str
    """What became of the other ships, and how long it took."""
    costs: tuple[Item, ...]
    """The worst first."""


def final_report(battle: Battle) -> FinalReport:
    account = account_of(battle)
    harm = [*_people(account), *_ship(battle, account)]
    unharmed = Item("No damage, and nobody is hurt", "", Tone.GOOD)
    told = [account.headline, *(fate(*each) for each in account.out_of_the_fight.items())]
    foes = [each for each in battle.state.vessels.values() if each.side != PLAYERS]
    if account.result is Result.WIN and len(foes) == 1 and not foes[0].fights:
        # How the one enemy left the fight says more than "wins".
        headline = fate(foes[0].name, foes[0].status)
        told = list(dict.fromkeys([headline, *told]))
    return FinalReport(
        told[0],
        _TONES.get(account.result, Tone.PLAIN),
        ". ".join([*told[1:], f"It took {account.length}."]),
        (*(harm or [unharmed]), *_stores(account)),
    )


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
    effects = [part_damage(battle.state, ours, *each).headline for each in worst_first]
    effects += ["M-drive strained"] * account.half_hit
    if effects:
        yield Item(f"{counted(len(effects), 'system')} to repair", " · ".join(effects), Tone.BAD)


def _stores(account: Account) -> Iterator[Item]:
    lost = [f"{counted(account.fuel_lost, 'ton')} of fuel"] * bool(account.fuel_lost)
    lost += [f"{account.cargo_lost}% of the cargo"] * bool(account.cargo_lost)
    leak = f"The tanks leak {counted(account.fuel_leak, 'ton')} an hour" * bool(account.fuel_leak)
    if lost or leak:
        yield (
            Item(f"Lost {listed(lost)}", leak, Tone.THREAT) if lost else Item(leak, "", Tone.THREAT)
        )
    if spent := [counted(n, kind.removesuffix("s")) for kind, n in account.spent.items()]:
        yield Item(f"Spent {listed(spent)}")
