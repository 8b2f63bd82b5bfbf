"""How a battle ended and what it cost the players, as figures and in a few sentences."""

from collections.abc import Mapping
from dataclasses import field

from misjump.fields import Count, Tons
from misjump.frozen import frozen
from misjump.rules.combat.aftermath import Result, minutes_elapsed, results, ship_after
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.encounter import PLAYERS
from misjump.rules.combat.health import Health
from misjump.rules.combat.rooms import the
from misjump.rules.combat.state import Ending
from misjump.rules.combat.vessel import Status
from misjump.rules.ship import Ammunition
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


@frozen
class Account:
    ship: str
    ending: Ending
    result: Result
    status: Status
    turns: Count
    minutes: Count
    encounter: str = ""
    """Its name, which is the referee's secret."""
    out_of_the_fight: Mapping[str, Status] = field(default_factory=dict)
    """Of the other ships."""
    hull_lost: Count = 0
    structure_lost: Count = 0
    armour_lost: Count = 0
    fuel_lost: Tons = 0
    cargo_lost: Count = 0
    """Per cent."""
    hits: Mapping[str, Count] = field(default_factory=dict)
    """All that now stand on each part that is the worse for it."""
    half_hit: bool = False
    fuel_leak: Count = 0
    spent: Mapping[Ammunition, Count] = field(default_factory=dict)
    is_wreck: bool = False
    hurt: tuple[Health, ...] = ()

    @property
    def headline(self) -> str:
        words = _BY_ENDING.get(self.ending)
        if words is None and (self.status is Status.FIGHTING or self.result is Result.FLEE):
            words = _BY_RESULT.get(self.result)
        return words.format(self.ship) if words else _fate(self.ship, self.status)

    @property
    def length(self) -> str:
        return f"{counted(self.turns, 'turn')}, {duration(self.minutes)}"

    @property
    def fates(self) -> list[str]:
        return [f"{_fate(*each)}." for each in self.out_of_the_fight.items()]

    @property
    def stores_lost(self) -> list[str]:
        fuel = [f"{counted(self.fuel_lost, 'ton')} of fuel"] * bool(self.fuel_lost)
        return fuel + [f"{self.cargo_lost}% of the cargo"] * bool(self.cargo_lost)

    @property
    def ammunition_spent(self) -> list[str]:
        return [counted(count, kind.removesuffix("s")) for kind, count in self.spent.items()]

    @property
    def losses(self) -> list[str]:
        points = {
            "hull": self.hull_lost,
            "structure": self.structure_lost,
            "armour": self.armour_lost,
        }
        lost = [f"{amount} {layer}" for layer, amount in points.items() if amount]
        lost += self.stores_lost
        hits = [f"{counted(count, 'hit')} on {the(part)}" for part, count in self.hits.items()]
        hits += ["half a hit on the M-drive"] * self.half_hit
        lists = {"Lost": lost, "Lasting damage:": hits, "Spent": self.ammunition_spent}
        lines = [f"{verb} {', '.join(items)}." for verb, items in lists.items() if items]
        if self.fuel_leak:
            lines.append(f"The tanks leak {counted(self.fuel_leak, 'ton')} an hour.")
        return lines

    @property
    def casualties(self) -> list[str]:
        doubt = ["Whether anyone gets out of the wreck is not known."] * self.is_wreck
        return [*doubt, *map(_casualty, self.hurt)]


def account_of(battle: Battle) -> Account:
    ours, *others = battle.state.vessels.values()
    before, after = ours.ship, ship_after(battle)
    was, now = before.damage, after.damage
    left = after.magazine
    crew = (Health.of(hand.character, hand.unconscious) for hand in ours.crew.values())
    return Account(
        ship=ours.name,
        ending=battle.ending or Ending.CALLED_OFF,
        result=results(battle)[PLAYERS],
        status=ours.status,
        turns=battle.turn,
        minutes=minutes_elapsed(battle),
        encounter=battle.name,
        out_of_the_fight={each.name: each.status for each in others if not each.fights},
        hull_lost=max(0, now.hull - was.hull),
        structure_lost=max(0, now.structure - was.structure),
        armour_lost=max(0, now.armour - was.armour),
        fuel_lost=max(0, round(before.fuel - after.fuel, 2)),
        cargo_lost=max(0, now.cargo_lost - was.cargo_lost),
        hits={part: count for part, count in now.hits.items() if count > was.hits.get(part, 0)},
        half_hit=now.half_hit and not was.half_hit,
        fuel_leak=now.fuel_leak if after.fuel else 0,
        spent={
            k: had - left.get(k, 0) for k, had in before.magazine.items() if had > left.get(k, 0)
        },
        is_wreck=not ours.structure,
        hurt=tuple(one for one in crew if one.is_wounded or one.rads),
    )


def lapsing(battle: Battle) -> list[str]:
    patched = [the(part) for part, count in battle.state.ours.patches.items() if count]
    return (
        [f"Battle repairs lapse on {', '.join(patched)}."]
        if patched and battle.state.ours.structure
        else []
    )


def _casualty(one: Health) -> str:
    if one.is_dead:
        return f"{one.name} is dead."
    state = "unconscious" if one.unconscious else "wounded"
    harms = [f"is {state} ({one})"] * one.is_wounded + [f"has {one.rads} rads"] * bool(one.rads)
    return f"{one.name} {' and '.join(harms)}."


def _fate(name: str, status: Status) -> str:
    is_own_doing = status in (Status.ESCAPED, Status.JUMPED, Status.SURRENDERED)
    return sentence(f"{name} {'has' if is_own_doing else 'is'} {status}")
