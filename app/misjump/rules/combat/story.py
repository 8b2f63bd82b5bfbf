"""A battle in a few sentences: how it ended, and what it cost."""

from misjump.rules.combat import health
from misjump.rules.combat.aftermath import Result, minutes_elapsed, results, ship_after
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.rooms import the
from misjump.rules.combat.state import Ending
from misjump.rules.combat.vessel import Hand
from misjump.rules.ship import Ship
from misjump.rules.words import counted, duration, sentence

_BY_ENDING = {
    Ending.JUMP: "{} jumps out under fire",
    Ending.PARLEY: "The battle ends in a parley",
    Ending.CALLED_OFF: "The battle is called off",
}
_BY_RESULT = {
    Result.WIN: "{} wins",
    Result.FLEE: "{} escapes",
    Result.DRAW: "The battle is drawn",
}


def headline(battle: Battle) -> str:
    ours = battle.state.ours
    words = _BY_ENDING.get(battle.ending or Ending.CALLED_OFF)
    if words is None and (ours.fights or results(battle)[PLAYERS] is Result.FLEE):
        words = _BY_RESULT[results(battle)[PLAYERS]]
    return words.format(ours.name) if words else _fate(ours.name, ours.status)


def length(battle: Battle) -> str:
    return f"{counted(battle.turn, 'turn')}, {duration(minutes_elapsed(battle))}"


def fates(battle: Battle) -> list[str]:
    """Of the other ships that are out of the fight."""
    _, *others = battle.state.vessels.values()
    return [f"{_fate(each.name, each.status)}." for each in others if not each.fights]


def losses(battle: Battle) -> list[str]:
    """What the players' ship has lost for good in this battle."""
    before, after = battle.state.ours.ship, ship_after(battle)
    was, now = before.damage, after.damage
    points = {
        "hull": now.hull - was.hull,
        "structure": now.structure - was.structure,
        "armour": now.armour - was.armour,
        "tons of fuel": round(before.fuel - after.fuel, 2),
    }
    lost = [f"{amount:g} {name}" for name, amount in points.items() if amount > 0]
    if now.cargo_lost > was.cargo_lost:
        lost.append(f"{now.cargo_lost - was.cargo_lost}% of the cargo")
    hits = [
        f"{counted(count, 'hit')} on {the(part)}"
        for part, count in now.hits.items()
        if count > was.hits.get(part, 0)
    ]
    if now.half_hit and not was.half_hit:
        hits.append("half a hit on the M-drive")
    lists = {"Lost": lost, "Lasting damage:": hits, "Spent": _spent(before, after)}
    lines = [f"{verb} {', '.join(items)}." for verb, items in lists.items() if items]
    if now.fuel_leak and after.fuel:
        lines.append(f"The tanks leak {counted(now.fuel_leak, 'ton')} an hour.")
    return lines


def lapsing(battle: Battle) -> list[str]:
    patched = [the(part) for part, count in battle.state.ours.patches.items() if count]
    return [f"Battle repairs lapse on {', '.join(patched)}."] if patched else []


def casualties(battle: Battle) -> list[str]:
    """Everyone aboard the players' ship who ends the battle hurt."""
    ours = battle.state.ours
    hurt = [line for hand in ours.crew.values() if (line := _casualty(hand))]
    return hurt if ours.structure else ["Whether anyone gets out of the wreck is not known.", *hurt]


def _casualty(hand: Hand) -> str:
    character = hand.character
    if character.is_dead:
        return f"{character.name} is dead."
    state = "unconscious" if hand.unconscious else "wounded"
    harms = [f"is {state} ({health.condition(character)})"] if character.wounds else []
    harms += [f"has {character.rads} rads"] if character.rads else []
    return f"{character.name} {' and '.join(harms)}." if harms else ""


def _spent(before: Ship, after: Ship) -> list[str]:
    return [
        counted(spent, kind.removesuffix("s"))
        for kind, had in before.magazine.items()
        if (spent := had - after.magazine.get(kind, 0)) > 0
    ]


def _fate(name: str, status: str) -> str:
    is_own_doing = status in ("escaped", "jumped", "surrendered")
    return sentence(f"{name} {'has' if is_own_doing else 'is'} {status}")
