"""A jump under fire: the count of turns, and the crew's choice to go."""

from typing import NamedTuple

from misjump.rules.combat.answers import JumpNow
from misjump.rules.combat.asks import JumpAsk
from misjump.rules.combat.state import Countdown, Ending, Fight
from misjump.rules.combat.steps import Choice
from misjump.rules.combat.vessel import Status, Vessel
from misjump.rules.ship import System


class JumpCount(NamedTuple):
    """A ship jumps at the end of a turn, so each count is of further turns after this one."""

    turns_until_ready: int
    turns_to_limit: int
    inside_diameters: int | None
    """100 or 10, as the jump's Conditions want it, were the ship to go this turn."""
    blocked_by: str


def jump_blocked_by(vessel: Vessel) -> str:
    if not vessel.ship.jump:
        return "the ship has no J-drive"
    if not vessel.works(System.J_DRIVE):
        return "the J-drive is disabled"
    return "" if vessel.has_bridge else "the bridge is disabled"


def count_for(fight: Fight, countdown: Countdown) -> JumpCount:
    ready, to_100, to_10 = (
        max(0, -(-minute // fight.rules.minutes_per_turn) - max(1, fight.turn))
        for minute in countdown
    )
    inside = 10 if to_10 else 100 if to_100 else None
    return JumpCount(ready, to_100, inside, jump_blocked_by(fight.ours))


def hold_if_adrift(fight: Fight) -> None:
    """A turn without Thrust brings the limits no nearer."""
    if fight.countdown and not fight.ours.thrust(fight.rules):
        length = fight.rules.minutes_per_turn
        ready, *limits = fight.countdown
        behind = (fight.turn - 1) * length
        fight.countdown = Countdown(ready, *(at + length * (at > behind) for at in limits))


class Leave(Choice[JumpNow]):
    answered_by = JumpNow

    def run(self, fight: Fight) -> bool:
        if fight.countdown is None or not fight.ours.fights:
            return False
        count = count_for(fight, fight.countdown)
        if count.blocked_by and not count.turns_until_ready:
            fight.tell(f"{self.ship} cannot jump: {count.blocked_by}.")
        return not (count.turns_until_ready or count.blocked_by)

    def ask(self, fight: Fight) -> JumpAsk:
        assert fight.countdown is not None
        count = count_for(fight, fight.countdown)
        inside = count.inside_diameters
        where = f"inside {inside} diameters" if inside else "clear of the limit"
        title = f"{self.ship} is ready to jump, {where}"
        return JumpAsk(*self.heading(fight, title), inside, count.turns_to_limit)

    def take(self, fight: Fight, answer: JumpNow) -> None:
        if answer.go:
            fight.retire(fight.ours, Status.JUMPED)
            fight.ending = Ending.JUMP
            fight.agenda.clear()
