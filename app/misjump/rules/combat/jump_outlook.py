"""How a jump under fire stands: who is at the stations, the turns to go, and the exact odds."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from misjump.rules.checks import DM, total_dm
from misjump.rules.combat.encounter import Limit
from misjump.rules.combat.jump_out import JumpOut
from misjump.rules.combat.rooms import BRIDGE, the
from misjump.rules.combat.state import Fight, Phase
from misjump.rules.combat.vessel import Vessel
from misjump.rules.jump.odds import odds
from misjump.rules.jump.operators import operator_at
from misjump.rules.jump.outcomes import GETS_THERE, STAYS, Outcome
from misjump.rules.jump.plan import Operator
from misjump.rules.jump.play import Jump
from misjump.rules.jump.procedure import End
from misjump.rules.posts import Station
from misjump.rules.ship import System
from misjump.rules.words import counted, sentence, whole_percents

_ROOMS = {Station.ENGINEER: (System.M_DRIVE.value, System.J_DRIVE.value)}
_FAILURES = {
    Outcome.ABORTED: "Jump aborted",
    Outcome.NO_JUMP: "The drive did not fire",
    Outcome.DISASTER: "J-drive wrecked",
}


class Chances(NamedTuple):
    """They sum to 1."""

    arrives: Fraction
    misjump: Fraction
    disaster: Fraction
    stays: Fraction

    @property
    def headline(self) -> str:
        whole = whole_percents(self)[0]
        if whole in (0, 100) and self.arrives.denominator > 1:
            return f"{'over 99%' if whole else 'under 1%'} to arrive"
        return f"{whole}% to arrive"

    @property
    def risks(self) -> str:
        """``12% disaster, 4% misjump, 23% no jump``. With the headline, they add up to 100."""
        _, misjump, disaster, stays = whole_percents(self)
        risks = {"disaster": disaster, "misjump": misjump, "no jump": stays}
        return ", ".join(f"{whole}% {name}" for name, whole in risks.items() if whole)

    @property
    def in_words(self) -> str:
        return sentence(", ".join(filter(None, (self.headline, self.risks))))


class JumpCount(NamedTuple):
    """With nothing in it that the players may not know."""

    headline: str
    detail: str


def drive_refusal(vessel: Vessel) -> str:
    if not vessel.ship.jump:
        return "the ship has no J-drive"
    if not vessel.works(System.J_DRIVE):
        return "the J-drive is disabled"
    return "" if vessel.has_bridge else "the bridge is disabled"


def ship_refusal(vessel: Vessel, jump: Jump) -> str:
    """Asked afresh at every roll, since tanks leak and drives are hit."""
    needed = jump.rules.jump_fuel(vessel.ship.tons, jump.plan.parsecs)
    if vessel.hits.get(System.J_DRIVE, 0) >= jump.rules.drive_hits_to_disable:
        return "the J-drive is disabled"
    if needed > vessel.fuel and vessel.ship.jump:
        return f"the jump takes {counted(needed, 'ton')} of fuel, and there are {vessel.fuel:g}"
    return drive_refusal(vessel)


def operator(fight: Fight, out: JumpOut, station: Station) -> Operator | None:
    """Its usual one, if able and in its room, or else the best of those who are."""
    rooms = _ROOMS.get(station, (BRIDGE,))
    there = {n: h.character for n, h in fight.ours.crew.items() if h.able and h.room in rooms}
    usual = there.get(out.staff.get(station, ""))
    able = (
        operator_at(out.jump.rules, station, one) for one in ([usual] if usual else there.values())
    )
    return max(able, key=lambda each: (each.trained, total_dm(each.dms)), default=None)


def hindrance(fight: Fight, out: JumpOut, stations: Collection[Station]) -> str:
    """Why the ship cannot jump, or one of these stations cannot work; empty if all is well."""
    if reason := ship_refusal(fight.ours, out.jump):
        return reason
    for station in stations:
        if operator(fight, out, station) is None:
            title = out.jump.rules.procedure.stations[station].title
            rooms = " or ".join(map(the, _ROOMS.get(station, (BRIDGE,))))
            return f"nobody is at the {title} station: it is worked from {rooms}"
    return ""


def as_rolled(fight: Fight, out: JumpOut, limit: Limit, hurried: Collection[Station]) -> Jump:
    """The jump with those who are at its stations now, and the drive as it is."""
    plan, operators = out.jump.plan, dict(out.jump.plan.operators)
    hurry = DM("Hurried", fight.rules.hurried_jump_dm)
    for station in out.stations_left:
        one = operator(fight, out, station) or operator_at(out.jump.rules, station, None)
        operators[station] = replace(one, dms=(*one.dms, hurry)) if station in hurried else one
    conditions = replace(
        plan.conditions,
        inside_diameters=limit.inside_diameters,
        drive_hits=fight.ours.hits.get(System.J_DRIVE, 0),
    )
    return replace(out.jump, plan=replace(plan, operators=operators, conditions=conditions))


def chances(jump: Jump) -> Chances:
    of = odds(jump)
    there, stays = (sum((of[each] for each in kind), Fraction()) for kind in (GETS_THERE, STAYS))
    return Chances(there, 1 - there - stays - of[Outcome.DISASTER], of[Outcome.DISASTER], stays)


class Outlook(NamedTuple):
    """Counts include this turn, until it has ended."""

    ready_in: int
    now: Jump
    """As it would be rolled at the next chance, by stations that hurry if they must."""
    waits: dict[int, Jump]
    """The same once they are ready, and once she is clear, by the turns to wait; if that helps."""


def outlook(fight: Fight, out: JumpOut) -> Outlook:
    length, dues = fight.rules.minutes_per_turn, out.dues()
    has_thrust = bool(fight.ours.thrust(fight.rules))

    def after(turns: int) -> Jump:
        hurried = [each for each, due in dues.items() if out.turns_until(due, length) > turns]
        return as_rolled(fight, out, fight.limit.after(turns * has_thrust), hurried)

    ready_in = out.ready_in(length)
    first = int(fight.phase is not Phase.END)
    now = last = after(first)
    if not out.is_before_attempt:
        # An attempt that has begun, and its catch, keep their DMs.
        plan, working = out.jump.plan, out.stations_left[:1]
        operators = {**now.plan.operators, **{each: plan.operator(each) for each in working}}
        return Outlook(ready_in, replace(out.jump, plan=replace(plan, operators=operators)), {})
    waits = {}
    for turns in sorted({ready_in, fight.limit.turns * has_thrust}):
        if turns > first and _is_safer(later := after(turns), last):
            waits[turns] = last = later
    return Outlook(ready_in, now, waits)


def _is_safer(one: Jump, other: Jump) -> bool:
    """By enough to show."""
    first, second = chances(one), chances(other)
    is_better = first.arrives > second.arrives or first.disaster < second.disaster
    return is_better and first.in_words != second.in_words


def already_settled(jump: Jump) -> str:
    """What the stations' rolls so far have made certain, if any went wrong for good.

    It follows from dice that the players threw, and never tells one misjump from another.
    """
    procedure = jump.rules.procedure
    ends = dict(zip(procedure.STATIONS, jump.progress.ends, strict=False))
    if End.DISASTER in ends.values():
        return "A catch failed critically, so the jump is a disaster"
    if not procedure.HAS_CATCHES or End.ABORTED in ends.values():
        return ""
    if _has_pilots_mishap(jump):
        title = procedure.stations[Station.PILOT].title
        return f"The {title} mishap means no jump, and no other mishap is rolled"
    if ends.get(Station.ASTROGATION) is End.MISHAP and Station.ENGINEER not in ends:
        title = procedure.stations[Station.ASTROGATION].title
        return f"The {title} mishap makes any jump a misjump"
    return ""


def _has_pilots_mishap(jump: Jump) -> bool:
    ends = zip(jump.rules.procedure.STATIONS, jump.progress.ends, strict=False)
    return jump.rules.procedure.HAS_CATCHES and (Station.PILOT, End.MISHAP) in ends


def limit_words(fight: Fight) -> str:
    if not (turns := fight.limit.turns):
        return "Clear of the limit"
    if not fight.ours.thrust(fight.rules):
        return f"Adrift, {counted(turns, 'turn')} from the limit"
    return f"Clear of the limit in {counted(turns, 'turn')}"


def jump_count(fight: Fight, secret_rolls: bool = False) -> JumpCount | None:
    """None unless a jump has been plotted, and the battle is on."""
    out = fight.jump_out
    if out is None or fight.ending:
        return None
    if out.has_failed and out.jump.outcome:
        return JumpCount(_FAILURES[out.jump.outcome], "Still under fire")
    if out.has_rolls and (secret_rolls or not out.stations_left):
        return JumpCount("Jump under way", limit_words(fight))
    if out.failed_roll:
        return JumpCount("Jump roll failed", f"At the {out.failed_roll} station")
    if reason := hindrance(fight, out, out.stations_left):
        return JumpCount("Cannot jump", sentence(reason))
    if _has_pilots_mishap(out.jump):
        return JumpCount("No jump from this plot", "Because of the Pilot's mishap")
    turns = out.ready_in(fight.rules.minutes_per_turn)
    headline = f"Jump ready in {counted(turns, 'turn')}" if turns else "Ready to jump"
    return JumpCount(headline, limit_words(fight))
