"""The steps at the end of a turn by which ships yield, board, get away and demand surrender."""

from dataclasses import replace

from misjump.fields import CrewName, ShipName
from misjump.frozen import frozen
from misjump.rules.combat.answers import Pick
from misjump.rules.combat.goals import (
    cannot_fire,
    count_running,
    demands_surrender,
    is_adrift,
    prize_alongside,
    why_she_yields,
)
from misjump.rules.combat.intent import BreakingPoint
from misjump.rules.combat.picks import PickAsk, Picking, PickOption
from misjump.rules.combat.piloting import dock
from misjump.rules.combat.rooms import BRIDGE
from misjump.rules.combat.state import Fight, Step
from misjump.rules.combat.vessel import Status, Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Role

_YES, _NO = "yes", "no"
_CAPTAIN = Post(Role.CAPTAIN)


def breaking_off(fight: Fight) -> list[Step]:
    """The players' ship comes last, so that she never yields to a ship that is yielding too."""
    ships = fight.fighting()[::-1]
    if not any(vessel.intent for vessel in ships):
        return []
    yielding = [Yielding(each.name) for each in ships if why_she_yields(fight, each)]
    boarding = [Boarding(each.name) for each in ships if prize_alongside(fight, each)]
    running = (Running(each.name) for each in ships)
    return [*yielding, *boarding, *running, Surrender(fight.ours.name, _in_command(fight.ours))]


class Yielding(Picking):
    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        return vessel.fights and bool(fight.foes(vessel) and why_she_yields(fight, vessel))

    def ask(self, fight: Fight) -> PickAsk:
        options = (
            PickOption("Y", _YES, "She yields", "She stops firing, and destroys her missiles"),
            PickOption("X", _NO, "She fights on", "And will not yield in this battle"),
        )
        why = why_she_yields(fight, fight.vessels[self.ship])
        return PickAsk(self.ship, "", False, f"Does {self.ship} yield?", why, options, _YES)

    def take(self, fight: Fight, answer: Pick) -> None:
        vessel = fight.vessels[self.ship]
        if answer.name == _YES:
            _give_up(fight, vessel)
        elif vessel.intent:
            vessel.intent = replace(vessel.intent, yields=BreakingPoint.NEVER)
            fight.tell(f"{self.ship} will not yield.", vessel)


@frozen
class Surrender(Picking):
    """A boarder's demand. In trials it is refused: there the crew yields at its own point."""

    who: CrewName = ""

    def run(self, fight: Fight) -> bool:
        return fight.ours.fights and self._boarder(fight) is not None

    def ask(self, fight: Fight) -> PickAsk:
        boarder, ours = self._boarder(fight), fight.ours
        assert boarder is not None
        risk = "She will fire again, and the ship may not survive it"
        if cannot_fire(ours) and is_adrift(fight, ours):
            risk = "You cannot fire or move, so she will come alongside"
        options = (
            PickOption("Y", _YES, "Surrender", "The ship is hers, and the firing stops"),
            PickOption("X", _NO, "Refuse", risk),
        )
        demand = f"{boarder.name} holds her fire, and demands your surrender"
        # Enter answered the turn's last roll a moment ago, so it must not give the ship away.
        return PickAsk(*self.heading(fight, "do you surrender?"), demand, options, _NO)

    def take(self, fight: Fight, answer: Pick) -> None:
        ours, boarder = fight.ours, self._boarder(fight)
        assert boarder is not None
        reply = "gives it" if answer.name == _YES else "refuses"
        fight.tell(f"{boarder.name} demands surrender, and {self.who or ours.name} {reply}.")
        if answer.name == _YES:
            _give_up(fight, ours)
        else:
            ours.refused_surrender_at = ours.structure

    def _boarder(self, fight: Fight) -> Vessel | None:
        foes = (foe for foe, _ in fight.foes(fight.ours))
        return next((foe for foe in foes if demands_surrender(foe, fight.ours)), None)


def _in_command(vessel: Vessel) -> str:
    """The Captain, or else whoever is awake, on the bridge if possible."""
    if captain := vessel.holder(_CAPTAIN):
        return captain
    awake = (name for name, hand in vessel.crew.items() if not hand.unconscious)
    return min(awake, key=lambda name: vessel.crew[name].room != BRIDGE, default="")


def _give_up(fight: Fight, vessel: Vessel) -> None:
    fight.retire(vessel, Status.SURRENDERED)
    fight.salvos = {n: each for n, each in fight.salvos.items() if each.ship != vessel.name}


class Boarding(Picking):
    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        return vessel.fights and prize_alongside(fight, vessel) is not None

    def ask(self, fight: Fight) -> PickAsk:
        prize = prize_alongside(fight, fight.vessels[self.ship])
        assert prize is not None
        options = (
            PickOption("Y", _YES, "She boards", f"{prize.name} is out of the fight"),
            PickOption("X", _NO, "She only docks", "The battle goes on, and the rest is yours"),
        )
        title, why = f"Does {self.ship} board?", f"{prize.name} is alongside, and cannot move"
        return PickAsk(self.ship, "", False, title, why, options, _YES)

    def take(self, fight: Fight, answer: Pick) -> None:
        if prize := prize_alongside(fight, fight.vessels[self.ship]):
            dock(fight, self.ship, prize.name)
            if answer.name == _YES:
                fight.retire(prize, Status.BOARDED)


@frozen
class Running(Step):
    ship: ShipName

    def run(self, fight: Fight) -> bool:
        if (vessel := fight.vessels[self.ship]).fights:
            count_running(fight, vessel)
        return False
