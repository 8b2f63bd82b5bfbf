"""The kinds of step on a battle's agenda, and how a roll is asked for, made and logged."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, ClassVar, Generic, TypeVar

from misjump.fields import CrewName, Key, ShipName
from misjump.frozen import frozen
from misjump.rules.asks import Adjustment, Ask, Decree, RollAsk
from misjump.rules.checks import DM, RollOver, total_dm
from misjump.rules.combat.asks import Odds
from misjump.rules.combat.state import Fight, Line, Step
from misjump.rules.dice import Dice, Throw

_A = TypeVar("_A")
Person = Annotated[CrewName, Key("person")]
"""Whom a step is about, as against who rolls it."""


@frozen
class Question(Step):
    """A step that may wait for an answer from one ship."""

    ship: ShipName

    def run(self, fight: Fight) -> bool:
        return fight.vessels[self.ship].fights

    def person(self) -> str:
        """The step's ``who``, if it has one. Otherwise it is the whole ship that is asked."""
        return getattr(self, "who", "")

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
        dice, needs = self.dice(fight), self.needs(fight)
        check = None if needs is None else RollOver(dice, needs)
        heading = self.heading(fight, f"{self.person() or self.ship} {self.deed(fight)}")
        ask = RollAsk(*heading, dice, tuple(self.dms(fight)), check, self.incidental)
        return ask.adjusted(fight.adjustment)

    def odds(self, fight: Fight) -> Odds | None:
        ask = self.ask(fight)
        chance = ask.chance
        return None if chance is None else Odds(ask.dms, chance)

    def programs_throw(self, fight: Fight) -> Throw:
        """Settled by who rolls what, and how often they have this turn, so that no other answer
        changes it: one can be taken back and given again, or given differently."""
        kind = self._kind(fight)
        dice = Random(f"{fight.seed} {fight.turn} {kind} {fight.thrown.get(kind, 0)}")
        return self.ask(fight).dice.roll(dice)

    def _kind(self, fight: Fight) -> str:
        parts = [type(self).__name__, self.ship, self.person()]
        if shot := fight.shot:
            parts += shot.ship, shot.mount or str(fight.thrown.get(missiles_of(shot.ship), 0))
        return " ".join(filter(None, parts))

    def make(self, fight: Fight, throw: Throw | Decree) -> None:
        """Resolve and log the roll."""
        ask, deed, place = self.ask(fight), self.deed(fight), len(fight.log)
        if isinstance(throw, Throw):
            total = ask.dice.totalling(throw.total).total + ask.dm
            working = _working(ask.dice, throw, ask.dms)
        else:
            total, working = throw.total, f"{throw.total} by the referee's ruling"
        working += "" if ask.target is None else f", against {ask.target}"
        fight.adjustment, kind = Adjustment(), self._kind(fight)
        fight.thrown[kind] = fight.thrown.get(kind, 0) + 1
        shows_figures = self.shows_figures(fight)
        verdict = self.resolve(fight, total)
        text = f"{ask.title}: {working}. {verdict}".strip()
        name = ask.title if ask.players else f"{self.ship} {deed}"
        if shows_figures:
            public = f"{name}: {working}. {verdict}".strip()
        else:
            public = "" if self.secret else f"{name}. {verdict}".strip()
        fight.log.insert(place, Line(fight.turn, text, public))
        if ask.players and not self.incidental:
            fight.note_verdict(ask.who, ask.title, working, verdict)


@frozen
class Check(Roll):
    """A character's skill check, or that of a ship in brief, for which ``who`` is empty."""

    who: CrewName

    def run(self, fight: Fight) -> bool:
        return fight.vessels[self.ship].can_act(self.who)

    def needs(self, fight: Fight) -> int | None:
        return fight.rules.target

    def resolve(self, fight: Fight, total: int) -> str:
        if self.who:
            hand = fight.vessels[self.ship].crew[self.who]
            if hand.leadership and self.is_led(fight):
                hand.leadership = 0
            hand.has_acted = True
        return self.outcome(fight, total - fight.rules.target)

    def is_led(self, fight: Fight) -> bool:
        """Whether the Captain's Leadership goes on it, or is kept for their own action."""
        return True

    def outcome(self, fight: Fight, effect: int) -> str:
        raise NotImplementedError


class PilotCheck(Check):
    def dms(self, fight: Fight) -> list[DM]:
        vessel, rules = fight.vessels[self.ship], fight.rules
        return vessel.dms(rules, self.who, vessel.pilot_task(rules), is_led=self.is_led(fight))


def missiles_of(ship: str) -> str:
    """The key in ``thrown`` that counts its missiles, which tells one's rolls from the next's."""
    return f"missiles of {ship}"


def _working(dice: Dice, throw: Throw, dms: Sequence[DM]) -> str:
    """``7 on 2D6 + 2 Gunner − 1 Long range = 8``"""
    terms = [f" {'+' if dm.value > 0 else '−'} {abs(dm.value)} {dm.name}" for dm in dms if dm.value]
    total = f" = {throw.total + total_dm(dms)}".replace("-", "−") if terms else ""
    return f"{throw.total} on {dice}{''.join(terms)}{total}"
