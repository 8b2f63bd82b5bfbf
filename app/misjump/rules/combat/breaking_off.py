"""The steps at the end of a turn by which ships yield, board and get away."""

from dataclasses import dataclass, replace

from misjump.fields import ShipName
from misjump.rules.combat.answers import Pick
from misjump.rules.combat.goals import count_running, prize_alongside, why_she_yields
from misjump.rules.combat.intent import BreakingPoint
from misjump.rules.combat.picks import PickAsk, Picking, PickOption
from misjump.rules.combat.piloting import dock
from misjump.rules.combat.state import Fight, Step
from misjump.rules.combat.vessel import Status

_YES, _NO = "yes", "no"


def breaking_off(fight: Fight) -> list[Step]:
    """The players' ship comes last, so that she never yields to a ship that is yielding too."""
    ships = fight.fighting()[::-1]
    if not any(vessel.intent for vessel in ships):
        return []
    yielding = [Yielding(each.name) for each in ships if why_she_yields(fight, each)]
    boarding = [Boarding(each.name) for each in ships if prize_alongside(fight, each)]
    return [*yielding, *boarding, *(Running(each.name) for each in ships)]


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
            fight.retire(vessel, Status.SURRENDERED)
            fight.salvos = {n: each for n, each in fight.salvos.items() if each.ship != self.ship}
        elif vessel.intent:
            vessel.intent = replace(vessel.intent, yields=BreakingPoint.NEVER)
            fight.tell(f"{self.ship} will not yield.", vessel)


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


@dataclass(frozen=True)
class Running(Step):
    ship: ShipName

    def run(self, fight: Fight) -> bool:
        if (vessel := fight.vessels[self.ship]).fights:
            count_running(fight, vessel)
        return False
