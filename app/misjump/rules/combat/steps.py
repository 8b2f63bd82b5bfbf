"""The kinds of step on a battle's agenda, and how a roll is asked for, made and logged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from misjump.rules.checks import DM, total_dm, with_edge
from misjump.rules.combat.asks import Ask, Odds, RollAsk
from misjump.rules.combat.ruleset import chance_of
from misjump.rules.combat.state import Fight, Line
from misjump.rules.dice import Dice, Throw
from misjump.rules.jump.asks import Adjustment

_A = TypeVar("_A")


@dataclass(frozen=True)
class Step:
    def run(self, fight: Fight) -> bool:
        """Do what needs no answer. True, with nothing changed, if it must wait for one."""
        raise NotImplementedError


@dataclass(frozen=True)
class Question(Step):
    """A step that may wait for an answer from one ship."""

    ship: str

    def run(self, fight: Fight) -> bool:
        return fight.vessels[self.ship].fights

    def person(self) -> str:
        return ""

    def ask(self, fight: Fight) -> Ask:
        raise NotImplementedError

    def heading(self, fight: Fight, title: str) -> tuple[str, str, bool, str]:
        """The fields that every Ask starts with."""
        return self.ship, self.person(), fight.vessels[self.ship].players, title


class Choice(Question, Generic[_A]):
    answered_by: ClassVar[type]

    def refusal(self, fight: Fight, answer: _A) -> str:
        """Why the answer is against the rules; empty if it is not."""
        return ""

    def take(self, fight: Fight, answer: _A) -> None:
        raise NotImplementedError


class Roll(Question):
    incidental: ClassVar[bool] = False
    secret: ClassVar[bool] = True
    """When another ship rolls it the players learn nothing, not even the verdict."""

    def deed(self, fight: Fight) -> str:
        """What the roller does, to follow their name."""
        raise NotImplementedError

    def dice(self, fight: Fight) -> Dice:
        return fight.rules.dice

    def dms(self, fight: Fight) -> list[DM]:
        return []

    def needs(self, fight: Fight) -> int | None:
        return None

    def resolve(self, fight: Fight, total: int) -> str:
        """Act on the total of dice and DMs. Returns the verdict, with no secret figure in it."""
        raise NotImplementedError

    def shows_figures(self, fight: Fight) -> bool:
        return fight.vessels[self.ship].players

    def ask(self, fight: Fight) -> RollAsk:
        dice = with_edge(self.dice(fight), fight.adjustment.edge)
        dms, needs = (*self.dms(fight), *fight.adjustment.dms), self.needs(fight)
        chance = None if needs is None else chance_of(dice, total_dm(dms), needs)
        title = f"{self.person() or self.ship} {self.deed(fight)}"
        return RollAsk(*self.heading(fight, title), dice, dms, needs, chance, self.incidental)

    def odds(self, fight: Fight) -> Odds | None:
        ask = self.ask(fight)
        return None if ask.chance is None else Odds(ask.dms, ask.chance)

    def make(self, fight: Fight, throw: Throw | int) -> None:
        """Resolve and log the roll. A bare number is a total that the referee decrees."""
        ask, deed, place = self.ask(fight), self.deed(fight), len(fight.log)
        if isinstance(throw, Throw):
            total = ask.dice.totalling(throw.total).total + ask.dm
            working = _working(ask.dice, throw, ask.dms)
        else:
            total, working = throw, f"{throw} by the referee's ruling"
        working += "" if ask.needs is None else f", needing {ask.needs}"
        fight.adjustment = Adjustment()
        shows_figures = self.shows_figures(fight)
        verdict = self.resolve(fight, total)
        text = f"{ask.title}: {working}. {verdict}".strip()
        name = ask.title if ask.players else f"{self.ship} {deed}"
        if shows_figures:
            public = f"{name}: {working}. {verdict}".strip()
        else:
            public = "" if self.secret else f"{name}. {verdict}".strip()
        fight.log.insert(place, Line(fight.turn, text, public))


@dataclass(frozen=True)
class Check(Roll):
    """A character's skill check, or that of a ship in brief, for which ``who`` is empty."""

    who: str

    def run(self, fight: Fight) -> bool:
        return fight.vessels[self.ship].can_act(self.who)

    def person(self) -> str:
        return self.who

    def needs(self, fight: Fight) -> int | None:
        return fight.rules.target

    def resolve(self, fight: Fight, total: int) -> str:
        if self.who:
            hand = fight.vessels[self.ship].crew[self.who]
            hand.leadership, hand.has_acted = 0, True
        return self.outcome(fight, total - fight.rules.target)

    def outcome(self, fight: Fight, effect: int) -> str:
        raise NotImplementedError


def _working(dice: Dice, throw: Throw, dms: Sequence[DM]) -> str:
    """``7 on 2D6 + 2 Gunner − 1 Long range = 8``"""
    terms = [f" {'+' if dm.value > 0 else '−'} {abs(dm.value)} {dm.name}" for dm in dms if dm.value]
    total = f" = {throw.total + total_dm(dms)}".replace("-", "−") if terms else ""
    return f"{throw.total} on {dice}{''.join(terms)}{total}"
