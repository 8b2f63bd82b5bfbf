"""The order of the turn: its phases, whose go comes when, and when the battle is over."""

from collections.abc import Callable
from operator import itemgetter

from misjump.fields import CrewName
from misjump.frozen import frozen
from misjump.rules.character import Characteristic
from misjump.rules.checks import DM
from misjump.rules.combat.breaking_off import breaking_off
from misjump.rules.combat.escape import work_at_stations
from misjump.rules.combat.free_moves import first_free_moves
from misjump.rules.combat.goes import Go
from misjump.rules.combat.missiles import Arrival, Declare
from misjump.rules.combat.moves import finish_moves, set_out
from misjump.rules.combat.piloting import Helm, change_ranges
from misjump.rules.combat.pools import Share, repairs_this_turn
from misjump.rules.combat.rooms import PILOT, SOLE_ROLES
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.combat.state import Ending, Fight, Phase, Step
from misjump.rules.combat.steps import Roll
from misjump.rules.combat.task_dms import dex_dm
from misjump.rules.combat.vessel import Status, Vessel
from misjump.rules.combat.wounds import Waking
from misjump.rules.posts import Post
from misjump.rules.ship import Role, System
from misjump.rules.words import counted

PHASE_OF = {
    Role.CAPTAIN: Phase.CAPTAINS,
    Role.PILOT: Phase.PILOTS,
    Role.CO_PILOT: None,
    **dict.fromkeys((Role.ENGINEER, Role.GUNNER, Role.MEDIC, Role.SENSORS), Phase.CREW),
}
"""The Co-Pilot has no go: dodges interrupt."""
_DEX = Characteristic.DEX
_ENGINEER = Post(Role.ENGINEER)
_RANK = itemgetter(0, 1)

Seat = tuple[int, int, Vessel, str, Post]
"""Initiative, DEX, ship, character (empty on a ship in brief) and post."""


def settle(fight: Fight) -> None:
    """Go on until something must be answered, or the battle is over."""
    agenda = fight.agenda
    while fight.ending is None:
        if not agenda:
            _AFTER[fight.phase](fight)
        elif (step := agenda.pop()).run(fight):
            agenda.append(step)
            return


def seats(fight: Fight, phase: Phase) -> list[Seat]:
    """Every post with a go in this phase, first to last."""
    found: list[Seat] = []
    for vessel in fight.fighting():
        if vessel.brief:
            initiative = (vessel.initiative or 0) + vessel.shares.initiative + vessel.tactics
            for post in _brief_posts(fight, vessel, phase):
                found.append((initiative, vessel.brief.dex, vessel, "", post))
        for name, hand in vessel.crew.items():
            for post in hand.posts:
                if (Phase.CREW if post.role in hand.held else PHASE_OF[post.role]) is phase:
                    initiative = (hand.initiative or 0) + vessel.tactics
                    found.append((initiative, hand.character.current(_DEX), vessel, name, post))
    found.sort(key=_RANK, reverse=True)
    if phase is Phase.CREW and any(hand.held for hand in fight.ours.crew.values()):
        found.sort(key=_held_place)
    return found


def has_had_go(vessel: Vessel, who: str, post: Post) -> bool:
    if post in vessel.used and (not who or post.role in SOLE_ROLES):
        return True
    return bool(who) and post.role in vessel.crew[who].had_go


def go_of(vessel: Vessel, who: str, post: Post) -> Helm | Go:
    return Helm(vessel.name, who) if post == PILOT else Go(vessel.name, who, post)


def queue_goes(fight: Fight) -> None:
    """Line up this phase's remaining goes afresh, behind whatever is under way."""
    under_way = [step for step in fight.agenda if not isinstance(step, (Go, Helm))]
    fight.agenda[:] = [
        go_of(vessel, who, post)
        for _, _, vessel, who, post in reversed(seats(fight, fight.phase))
        if not has_had_go(vessel, who, post)
    ]
    fight.agenda += under_way


def _held_place(seat: Seat) -> int:
    """A go that is held comes last, or first once it is called for."""
    _, _, vessel, who, post = seat
    if not who or post.role not in vessel.crew[who].held or has_had_go(vessel, who, post):
        return 0
    return -1 if post.role in vessel.crew[who].called else 1


def _brief_posts(fight: Fight, vessel: Vessel, phase: Phase) -> list[Post]:
    if phase is not Phase.CREW:
        return [PILOT] if phase is Phase.PILOTS else []
    guns = [Post(Role.GUNNER, name) for name in vessel.working_guns()]
    return [*guns, _ENGINEER] if repairs_this_turn(fight, vessel) else guns


@frozen
class Initiative(Roll):
    who: CrewName

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        return (vessel.crew[self.who] if self.who else vessel).initiative is None

    def deed(self, fight: Fight) -> str:
        return "rolls initiative"

    def dms(self, fight: Fight) -> list[DM]:
        vessel, rules = fight.vessels[self.ship], fight.rules
        if vessel.brief:
            dms = [dex_dm(vessel.brief.dex)]
        else:
            dms = [vessel.crew[self.who].character.characteristic_dm(_DEX)]
        others = (other.thrust(rules) for other in fight.fighting() if other is not vessel)
        return (
            [*dms, rules.dm.most_thrust] if vessel.thrust(rules) > max(others, default=0) else dms
        )

    def resolve(self, fight: Fight, total: int) -> str:
        vessel = fight.vessels[self.ship]
        (vessel.crew[self.who] if self.who else vessel).initiative = total
        return ""


def retire_wrecks(fight: Fight) -> None:
    for vessel in fight.fighting():
        if not vessel.structure:
            fight.retire(vessel, Status.DESTROYED)
        elif vessel.hits.get(System.POWER_PLANT, 0) >= DESTROYED or _has_no_crew(vessel):
            fight.retire(vessel, Status.DISABLED)


def end_if_decided(fight: Fight) -> bool:
    """Missiles in flight keep a battle going after the ship that launched them has gone."""
    if fight.salvos or any(fight.foes(vessel) for vessel in fight.fighting()):
        return False
    sides = {vessel.side for vessel in fight.fighting()}
    left = f", and the {min(sides)} side holds the field" if len(sides) == 1 else ""
    end(fight, Ending.FOUGHT_OUT, f"The battle is over{left}.")
    return True


def end(fight: Fight, ending: Ending, news: str) -> None:
    fight.ending, fight.shot = ending, None
    fight.agenda.clear()
    fight.volley.clear()
    fight.damage_to_come.clear()
    fight.tell(news)


def _has_no_crew(vessel: Vessel) -> bool:
    crew = vessel.crew.values()
    return not vessel.brief and all(hand.unconscious and hand.character.is_down for hand in crew)


def _start_turn(fight: Fight) -> None:
    fight.turn += 1
    fight.thrown.clear()
    fight.phase = Phase.START
    fight.events = [event for event in fight.events if event.turn >= fight.turn - 1]
    fight.tell(f"Turn {fight.turn} begins.")
    steps: list[Step] = []
    for vessel in fight.fighting():
        vessel.tactics = vessel.dodges = 0
        vessel.closing, vessel.lined_up, vessel.point_defence, vessel.used = {}, {}, (), set()
        for name, hand in vessel.crew.items():
            hand.had_go, hand.has_acted, hand.leadership = (), False, 0
            if hand.held:
                hand.held = hand.called = ()
            if hand.unconscious:
                steps.append(Waking(vessel.name, name))
            elif hand.changing_to and not hand.moving:
                set_out(fight, vessel, name)
        if vessel.brief:
            steps.append(Share(vessel.name))
        if fight.salvos:
            steps.append(Declare(vessel.name))
    fight.next(steps)


def _start_captains(fight: Fight) -> None:
    fight.phase = Phase.CAPTAINS
    queue_goes(fight)


def _start_pilots(fight: Fight) -> None:
    fight.phase = Phase.PILOTS
    queue_goes(fight)


def _start_crew(fight: Fight) -> None:
    change_ranges(fight)
    if not end_if_decided(fight):
        fight.phase = Phase.CREW
        queue_goes(fight)
        fight.next(first_free_moves(fight))


def _start_missiles(fight: Fight) -> None:
    fight.phase = Phase.MISSILES
    fight.next([Arrival(n) for n, salvo in fight.salvos.items() if salvo.arrives <= fight.turn])


def _start_damage(fight: Fight) -> None:
    fight.phase = Phase.DAMAGE
    fight.next(fight.damage_to_come)
    fight.damage_to_come = []


def _start_end(fight: Fight) -> None:
    fight.phase = Phase.END
    for vessel in fight.fighting():
        if vessel.fuel_leak and (vessel.hits.get(System.FUEL) or System.FUEL not in vessel.patches):
            lost = vessel.fuel_leak * fight.rules.minutes_per_turn / 60
            vessel.fuel = max(0.0, round(vessel.fuel - lost, 2))
    retire_wrecks(fight)
    if end_if_decided(fight):
        return
    if fight.limit.turns and fight.ours.thrust(fight.rules):
        fight.limit = fight.limit.after()
    work_at_stations(fight)
    fight.next(breaking_off(fight))


def _finish_turn(fight: Fight) -> None:
    if fight.last_out and end_if_decided(fight):
        return
    for vessel in fight.fighting():
        finish_moves(fight, vessel)
    if fight.turn >= fight.rules.drawn_after_turns:
        end(fight, Ending.DRAWN, f"After {counted(fight.turn, 'turn')} the battle is drawn.")
    else:
        _start_turn(fight)


_AFTER: dict[Phase, Callable[[Fight], None]] = {
    Phase.INITIATIVE: _start_turn,
    Phase.START: _start_captains,
    Phase.CAPTAINS: _start_pilots,
    Phase.PILOTS: _start_crew,
    Phase.CREW: _start_missiles,
    Phase.MISSILES: _start_damage,
    Phase.DAMAGE: _start_end,
    Phase.END: _finish_turn,
}
