"""The Pilot's split of Thrust, and how ranges change once every Pilot has made theirs."""

from dataclasses import replace
from fractions import Fraction

from misjump.fields import CrewName, MountName, ShipName
from misjump.frozen import frozen
from misjump.rules.asks import RollAsk
from misjump.rules.checks import DM, RollOver, chance_of_success, total_dm
from misjump.rules.combat.answers import Reassign
from misjump.rules.combat.asks import Course, ThrustAsk
from misjump.rules.combat.defences import dodge_by, option
from misjump.rules.combat.events import Happened
from misjump.rules.combat.goes import is_at_post, use_go
from misjump.rules.combat.rooms import CO_PILOT, PILOT
from misjump.rules.combat.ruleset import BANDS, Band, CombatRules
from misjump.rules.combat.state import Fight, Gap, Phase, Step
from misjump.rules.combat.steps import Choice, PilotCheck
from misjump.rules.combat.vessel import Split, Status, Vessel
from misjump.rules.ship import Mount, Role
from misjump.rules.words import signed


def course(fight: Fight, ship: str, other: str, band: Band) -> Course:
    return course_at(fight.rules, other, band, fight.gaps[fight.pair(ship, other)].closed)


def course_at(rules: CombatRules, other: str, band: Band, closed: int) -> Course:
    cost = rules.thrust_to_leave[band]
    return Course(other, band, None if band is Band.ADJACENT else cost - closed, cost + closed)


def moved(rules: CombatRules, gap: Gap, thrust: int) -> Gap:
    """After so much net closing, with what is left over carried into each new band."""
    band, closed = gap.band, gap.closed + thrust
    while band and abs(closed) >= rules.thrust_to_leave[band]:
        way = 1 if closed > 0 else -1
        place = BANDS.index(band) - way
        if place < 0:
            break
        closed -= way * rules.thrust_to_leave[band]
        band = BANDS[place] if place < len(BANDS) else None
    if band is None:
        return Gap(None)
    return Gap(band, min(0, closed) if band is BANDS[0] else closed)


def set_gap(fight: Fight, pair: tuple[str, str], gap: Gap) -> None:
    before, fight.gaps[pair] = fight.gaps[pair], gap
    if gap.band is before.band:
        return
    one, other = pair
    now = f"are now at {gap.band.title()} range" if gap.band else "have lost each other"
    fight.tell(f"{one} and {other} {now}.")
    bands = (*BANDS, None)
    is_nearer = bands.index(gap.band) < bands.index(before.band)
    fight.note(Happened.RANGE, one, other, part=gap.band or "", amount=int(is_nearer))
    if fight.vessels[one].docked_with == other:
        fight.undock(fight.vessels[one])


def change_ranges(fight: Fight, late: Vessel | None = None) -> None:
    """By every ship's Thrust, or by that of one whose Pilot held their go."""
    closing = {each.name: each.closing for each in ([late] if late else fight.fighting())}
    fleeing = []
    for pair, gap in fight.gaps.items():
        one, other = fight.vessels[pair[0]], fight.vessels[pair[1]]
        ones = closing.get(one.name, {}).get(other.name, 0)
        others = closing.get(other.name, {}).get(one.name, 0)
        if gap.band and ones + others:
            set_gap(fight, pair, moved(fight.rules, gap, ones + others))
            if fight.gaps[pair].band is None:
                fleeing += [ship for ship, spent in ((one, ones), (other, others)) if spent < 0]
    for vessel in fleeing:
        if vessel.fights and not fight.foes(vessel):
            fight.retire(vessel, Status.ESCAPED)
    for vessel in (fight.vessels[name] for name in closing):
        if vessel.pushed_thrust and (
            late or not any(Role.PILOT in hand.held for hand in vessel.crew.values())
        ):
            vessel.pushed_thrust = 0


@frozen
class LineUp(PilotCheck):
    mount: MountName

    def deed(self, fight: Fight) -> str:
        return f"lines up a shot for {self.mount}"

    def outcome(self, fight: Fight, effect: int) -> str:
        dm = fight.vessels[self.ship].lined_up[self.mount] = fight.rules.task_chain.dm(effect)
        return f"Its attack has {signed(dm)} this turn."


@frozen
class Dock(PilotCheck):
    target: ShipName

    def resister(self, fight: Fight) -> str | None:
        other = fight.vessels[self.target]
        return other.holder(PILOT) if other.has_bridge and other.thrust(fight.rules) else None

    def ask(self, fight: Fight) -> RollAsk:
        """An opposed roll has no number to reach, but it has a chance."""
        ask, resister = super().ask(fight), self.resister(fight)
        if resister is None:
            return ask
        theirs = total_dm(ResistDocking(self.target, resister, self.ship, 0).dms(fight))
        throws = fight.rules.dice.chances().items()
        wins = (
            p * chance_of_success(RollOver(ask.dice, total + theirs + 1), ask.dice, ask.dm)
            for total, p in throws
        )
        return replace(ask, check=None, opposed=sum(wins, Fraction()))

    def deed(self, fight: Fight) -> str:
        opposed = "" if self.resister(fight) is None else ", whose Pilot will roll against it"
        return f"tries to dock with {self.target}{opposed}"

    def dms(self, fight: Fight) -> list[DM]:
        resisted = [] if self.resister(fight) is None else [fight.rules.dm.docking_resisted]
        return super().dms(fight) + resisted

    def outcome(self, fight: Fight, effect: int) -> str:
        resister = self.resister(fight)
        if resister is not None:
            fight.agenda.append(ResistDocking(self.target, resister, self.ship, effect))
            return f"The Effect is {signed(effect)}."
        if effect >= 0:
            dock(fight, self.ship, self.target)
        return "It works." if effect >= 0 else "It fails."


@frozen
class ResistDocking(PilotCheck):
    target: ShipName
    effect: int

    def needs(self, fight: Fight) -> int:
        return fight.rules.target + self.effect

    def is_led(self, fight: Fight) -> bool:
        return False

    def deed(self, fight: Fight) -> str:
        return f"tries to keep clear of {self.target}"

    def outcome(self, fight: Fight, effect: int) -> str:
        if effect >= self.effect:
            fight.tell(f"{self.target} fails to dock.", fight.vessels[self.target])
            return "The ships stay apart."
        dock(fight, self.target, self.ship)
        return "It fails."


def dock(fight: Fight, ship: str, other: str) -> None:
    fight.vessels[ship].docked_with, fight.vessels[other].docked_with = other, ship
    fight.tell(f"{ship} has docked with {other}, and boarding is possible.")


@frozen
class Helm(Choice[Split]):
    """The Pilot's go."""

    who: CrewName
    answered_by = Split

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        if not is_at_post(vessel, self.who, PILOT):
            return False
        if vessel.has_bridge and vessel.thrust_to_split(fight.rules):
            return True
        why = "it has no Thrust" if vessel.has_bridge else "its bridge is disabled"
        use_go(vessel, self.who, PILOT, acts=False)
        fight.tell(f"{self.ship} cannot manoeuvre: {why}.", vessel)
        return False

    def ask(self, fight: Fight) -> ThrustAsk:
        vessel = fight.vessels[self.ship]
        foes, thrust = fight.foes(vessel), vessel.thrust_to_split(fight.rules)
        take_co_pilot = None
        if self.who and vessel.holder(CO_PILOT) is None and not vessel.crew[self.who].has_acted:
            take_co_pilot = Reassign(self.ship, self.who, (*vessel.crew[self.who].posts, CO_PILOT))
        return ThrustAsk(
            *self.heading(fight, f"{self.who or self.ship} splits Thrust {thrust}"),
            thrust=thrust,
            pushed=vessel.pushed_thrust,
            courses=tuple(course(fight, self.ship, foe.name, band) for foe, band in foes),
            docking=tuple(
                option(fight, foe.name, f"Dock with {foe.name}", self._dock(vessel, foe, band))
                for foe, band in foes
            ),
            line_ups=tuple(
                option(fight, mount.name, f"Line up {mount.name}", self.line_up(vessel, mount))
                for mount in vessel.ship.mounts
            ),
            dodge=option(fight, "", "Dodge", dodge_by(vessel)),
            take_co_pilot=take_co_pilot,
            last_split=vessel.last_split,
        )

    def refusal(self, fight: Fight, answer: Split) -> str:
        ask = self.ask(fight)
        if answer.dodges < 0 or answer.spent > ask.thrust:
            return f"that is not a way to spend Thrust {ask.thrust}"
        if len(set(answer.line_up)) < len(answer.line_up):
            return "a gun can be lined up only once a turn"
        if unknown := set(answer.closing) - {each.other for each in ask.courses}:
            return f"{min(unknown)} is not an enemy in range"
        guns = {each.name: each.why_not for each in ask.line_ups}
        docks = {"": ""} | {each.name: each.why_not for each in ask.docking}
        reasons = [
            *(guns.get(name, f"there is no mount called {name}") for name in answer.line_up),
            docks.get(answer.dock, f"{answer.dock} is not an enemy in range"),
            ask.dodge.why_not if answer.dodges else "",
        ]
        return next(filter(None, reasons), "")

    def take(self, fight: Fight, answer: Split) -> None:
        vessel = fight.vessels[self.ship]
        if fight.keeps_log:
            fight.tell(f"{self.ask(fight).title}: {_uses(answer)}.", vessel)
            if vessel.players:
                title = f"{self.who} spends {answer.spent or 'no'} Thrust"
                fight.note_verdict(
                    self.who, title, "", _uses(answer) if answer.spent else "Coasting"
                )
        use_go(vessel, self.who, PILOT, acts=answer.spent > 0)
        vessel.closing, vessel.dodges = dict(answer.closing), answer.dodges
        vessel.last_split = answer
        checks: list[Step] = [LineUp(self.ship, self.who, mount) for mount in answer.line_up]
        if answer.dock:
            checks.insert(0, Dock(self.ship, self.who, answer.dock))
        fight.next(checks)
        if fight.phase is Phase.CREW:
            change_ranges(fight, vessel)

    def line_up(self, vessel: Vessel, mount: Mount) -> LineUp | str:
        if vessel.brief:
            return "a ship in brief spends its Thrust on range alone"
        if not (mount.weapons and vessel.works(mount.name)):
            return f"{mount.name} cannot fire"
        if mount.name in vessel.point_defence:
            return f"{mount.name} is standing point defence"
        if vessel.gunner(mount.name) is None:
            return f"{mount.name} has no Gunner"
        return LineUp(self.ship, self.who, mount.name)

    def _dock(self, vessel: Vessel, foe: Vessel, band: Band) -> Dock | str:
        if vessel.brief:
            return "a ship in brief spends its Thrust on range alone"
        if vessel.docked_with or foe.docked_with:
            return "one of the two is already docked"
        if band is not Band.ADJACENT:
            return "docking needs Adjacent range"
        return Dock(self.ship, self.who, foe.name)


def _uses(split: Split) -> str:
    uses = [
        f"{abs(thrust)} to {'close with' if thrust > 0 else 'draw away from'} {ship}"
        for ship, thrust in split.closing.items()
        if thrust
    ]
    uses += [f"1 to dock with {split.dock}"] if split.dock else []
    uses += [f"1 to line up {mount}" for mount in split.line_up]
    uses += [f"{split.dodges} for dodging"] if split.dodges else []
    return ", ".join(uses) or "none of it is used"
