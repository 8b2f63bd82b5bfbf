"""The two pools of +1s that stand in for the crew of a ship in brief."""

from dataclasses import replace

from misjump.rules.combat.asks import SharesAsk
from misjump.rules.combat.encounter import Shares
from misjump.rules.combat.events import Happened
from misjump.rules.combat.state import Fight
from misjump.rules.combat.steps import Choice
from misjump.rules.combat.vessel import Vessel
from misjump.rules.words import signed


class Share(Choice[Shares]):
    answered_by = Shares

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        has_points = vessel.brief is not None and vessel.brief.first + vessel.brief.second > 0
        return has_points and vessel.fights and not vessel.shares.whole_battle

    def ask(self, fight: Fight) -> SharesAsk:
        vessel = fight.vessels[self.ship]
        assert vessel.brief is not None
        return SharesAsk(
            *self.heading(fight, f"{self.ship} shares out its {vessel.brief.pools}"),
            vessel.brief.first,
            vessel.brief.second,
            tuple(vessel.working_guns()),
            repairs_this_turn(fight, vessel),
        )

    def refusal(self, fight: Fight, answer: Shares) -> str:
        vessel = fight.vessels[self.ship]
        assert vessel.brief is not None
        return vessel.brief.refusal(vessel.ship, answer)

    def take(self, fight: Fight, answer: Shares) -> None:
        vessel = fight.vessels[self.ship]
        vessel.shares = answer
        if fight.keeps_log:
            rest = (("initiative", answer.initiative), ("engineering", answer.engineering))
            given = [f"{signed(n)} to {name}" for name, n in (*answer.guns.items(), *rest) if n]
            fight.tell(f"{self.ask(fight).title}: {', '.join(given) or 'nothing'}.", vessel)


def repairs_this_turn(fight: Fight, vessel: Vessel) -> bool:
    has_engineer = vessel.brief is not None and vessel.brief.engineer is not None
    return has_engineer and fight.turn > 0 and fight.turn % fight.rules.brief_repairs_every == 0


def lose_brief_crew(fight: Fight, vessel: Vessel) -> None:
    assert vessel.brief is not None
    vessel.brief = replace(vessel.brief, first=max(0, vessel.brief.first - 1))
    trim_shares(vessel)
    fight.tell(f"{vessel.name} loses crew, and is now {vessel.brief.pools}.", vessel)
    fight.note(Happened.HURT, vessel.name, amount=1)


def trim_shares(vessel: Vessel) -> None:
    """Fit the shares to pools that have shrunk, taking from the guns that have most."""
    assert vessel.brief is not None
    brief, shares = vessel.brief, vessel.shares
    initiative = min(shares.initiative, brief.second)
    engineering = min(shares.engineering, brief.second - initiative)
    guns = dict(shares.guns)
    while sum(guns.values()) > brief.first + brief.second - initiative - engineering:
        guns[max(guns, key=guns.__getitem__)] -= 1
    vessel.shares = replace(shares, guns=guns, initiative=initiative, engineering=engineering)
