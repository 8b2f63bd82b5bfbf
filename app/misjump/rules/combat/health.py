"""What damage, radiation and healing do to a character."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from misjump.fields import Count
from misjump.rules.character import PHYSICAL, Character, Characteristic
from misjump.rules.combat.ruleset import CombatRules

STR, DEX, END = PHYSICAL


class Health(NamedTuple):
    """How someone stood at one moment, for the record."""

    name: str
    scores: tuple[Count, ...]
    """STR, DEX and END."""
    unwounded: tuple[Count, ...]
    rads: Count = 0
    unconscious: bool = False

    @staticmethod
    def of(character: Character, unconscious: bool = False) -> "Health":
        now, full = map(character.current, PHYSICAL), map(character.full, PHYSICAL)
        return Health(character.name, tuple(now), tuple(full), character.rads, unconscious)

    @property
    def is_wounded(self) -> bool:
        return self.scores != self.unwounded

    @property
    def is_dead(self) -> bool:
        return self.is_wounded and not any(self.scores)

    def __str__(self) -> str:
        """``STR 7/7, DEX 3/8, END 0/6``"""
        figures = zip(PHYSICAL, self.scores, self.unwounded, strict=False)
        return ", ".join(f"{name} {now}/{full}" for name, now, full in figures)


def with_scores(character: Character, scores: Mapping[Characteristic, int]) -> Character:
    """With these current scores, kept between 0 and the unwounded ones."""
    wounds = dict(character.wounds)
    for each, score in scores.items():
        wounds[each] = character.full(each) - min(character.full(each), max(0, score))
    return replace(character, wounds={each: lost for each, lost in wounds.items() if lost})


def higher_of_str_and_dex(character: Character) -> Characteristic:
    return DEX if character.current(DEX) > character.current(STR) else STR


def wounded(character: Character, points: int, second: Characteristic | None = None) -> Character:
    """Less END, then ``second`` (by default the higher of STR and DEX), then the third."""
    second = second or higher_of_str_and_dex(character)
    scores = {}
    for each in (END, second, STR if second is DEX else DEX):
        scores[each] = character.current(each) - points
        points = max(0, -scores[each])
    return with_scores(character, scores)


def irradiated(rules: CombatRules, character: Character, rads: int) -> Character:
    """With this total of rads. The END that they cost is a wound that never heals."""
    sickness = rules.radiation_sickness
    lost = sickness.at(rads, 0) - sickness.at(character.rads, 0)
    return with_scores(replace(character, rads=rads), {END: character.current(END) - lost})


def is_seriously_wounded(character: Character) -> bool:
    return all(each in character.wounds for each in PHYSICAL)


def healable(rules: CombatRules, character: Character) -> dict[Characteristic, int]:
    """The lost points that can come back."""
    if not character.wounds or character.is_dead:
        return {}
    lost = {each: character.wounds.get(each, 0) for each in (DEX, STR, END)}
    lost[END] -= rules.radiation_sickness.at(character.rads, 0)
    return {each: points for each, points in lost.items() if points > 0}


def usual_shares(
    rules: CombatRules, character: Character, points: int
) -> dict[Characteristic, int]:
    """A point for whichever of DEX and STR is at 0, so that they can wake; then DEX, STR, END."""
    lost = healable(rules, character)
    shares = dict.fromkeys(lost, 0)
    to_wake = [(each, 1) for each in lost if each is not END and not character.current(each)]
    for each, most in (*to_wake, *lost.items()):
        given = min(points, most - shares[each])
        shares[each] += given
        points -= given
    return {each: given for each, given in shares.items() if given}


def restored(character: Character, shares: Mapping[Characteristic, int]) -> Character:
    return with_scores(character, {each: character.current(each) + n for each, n in shares.items()})


def condition(character: Character) -> str:
    return str(Health.of(character))
