"""The checks of the Captain, the Engineer and the Sensors operator."""

from misjump.fields import Count, PartName, ShipName
from misjump.frozen import frozen
from misjump.rules.checks import DM
from misjump.rules.combat.events import Happened
from misjump.rules.combat.hits import HalfHit
from misjump.rules.combat.missiles import remove_missile
from misjump.rules.combat.rooms import the
from misjump.rules.combat.ruleset import DESTROYED, DISABLED, Task
from misjump.rules.combat.state import Fight
from misjump.rules.combat.steps import Check, Person
from misjump.rules.combat.task_dms import for_each
from misjump.rules.combat.vessel import Vessel
from misjump.rules.ship import Ammunition, System
from misjump.rules.words import signed

_M_DRIVE, _SENSORS = System.M_DRIVE.value, System.SENSORS.value


class Tactics(Check):
    def deed(self, fight: Fight) -> str:
        return "uses Tactics"

    def dms(self, fight: Fight) -> list[DM]:
        return fight.vessels[self.ship].dms(fight.rules, self.who, Task.TACTICS)

    def outcome(self, fight: Fight, effect: int) -> str:
        fight.vessels[self.ship].tactics = effect
        return f"The crew has {signed(effect)} initiative this turn."


@frozen
class Leadership(Check):
    helped: Person

    def deed(self, fight: Fight) -> str:
        return f"urges on {self.helped}"

    def dms(self, fight: Fight) -> list[DM]:
        return fight.vessels[self.ship].dms(fight.rules, self.who, Task.LEADERSHIP)

    def outcome(self, fight: Fight, effect: int) -> str:
        dm = fight.rules.task_chain.dm(effect)
        fight.vessels[self.ship].crew[self.helped].leadership = dm
        return f"{self.helped} has {signed(dm)} on their action this turn."


def repair_refusal(vessel: Vessel, part: str) -> str:
    hits = vessel.hits.get(part, 0)
    if hits >= DESTROYED:
        return "three hits are beyond repair in a battle"
    if part == _M_DRIVE and 0 < hits <= vessel.hits_from_pushing:
        return "damage from pushing the drive cannot be repaired in a battle"
    return "" if hits else "it is not damaged"


@frozen
class Repair(Check):
    part: PartName

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        return vessel.can_act(self.who) and not repair_refusal(vessel, self.part)

    def deed(self, fight: Fight) -> str:
        return f"works on {the(self.part)}"

    def dms(self, fight: Fight) -> list[DM]:
        vessel = fight.vessels[self.ship]
        dms = vessel.dms(fight.rules, self.who, Task.REPAIR)
        return [*dms, fight.rules.dm.second_hit] if vessel.hits[self.part] == DISABLED else dms

    def outcome(self, fight: Fight, effect: int) -> str:
        if effect < 0:
            return "The damage stays."
        vessel = fight.vessels[self.ship]
        vessel.patches[self.part] = vessel.patches.get(self.part, 0) + 1
        vessel.hits[self.part] -= 1
        if not vessel.hits[self.part]:
            del vessel.hits[self.part]
        fight.note(Happened.MENDED, self.ship, who=self.who, part=self.part)
        return "One hit is patched until the battle ends."


class Push(Check):
    def deed(self, fight: Fight) -> str:
        return "pushes the M-drive"

    def dms(self, fight: Fight) -> list[DM]:
        dms = fight.vessels[self.ship].dms(fight.rules, self.who, Task.PUSH)
        return [*dms, fight.rules.dm.pushing]

    def outcome(self, fight: Fight, effect: int) -> str:
        vessel = fight.vessels[self.ship]
        gain = max(0, min(effect, vessel.ship.thrust - vessel.pushed_thrust))
        vessel.pushed_thrust += gain
        fight.agenda.append(SpareDrive(self.ship, self.who))
        return f"The Pilot's next split has {signed(gain)} Thrust." if gain else "It gives no more."


class SpareDrive(Push):
    def deed(self, fight: Fight) -> str:
        return "tries to spare the M-drive"

    def outcome(self, fight: Fight, effect: int) -> str:
        if effect >= 0:
            return "It takes no harm."
        fight.damage_to_come.append(HalfHit(self.ship))
        return "It takes half a hit."


def sensor_dms(fight: Fight, vessel: Vessel, who: str, task: Task) -> list[DM]:
    dms = vessel.dms(fight.rules, who, task)
    if task is Task.JAM and vessel.ship.sensors_dm:
        dms.append(DM("Electronics suite", vessel.ship.sensors_dm))
    if vessel.hits.get(_SENSORS):
        dms.append(fight.rules.dm.damaged_sensors)
    return dms


@frozen
class Lock(Check):
    target: ShipName

    def deed(self, fight: Fight) -> str:
        return f"tries to lock on to {self.target}"

    def dms(self, fight: Fight) -> list[DM]:
        dms = sensor_dms(fight, fight.vessels[self.ship], self.who, Task.LOCK)
        return [*dms, fight.rules.dm.stealth] if fight.vessels[self.target].ship.stealth else dms

    def outcome(self, fight: Fight, effect: int) -> str:
        if effect < 0:
            return "No lock."
        fight.vessels[self.ship].locks[self.who] = self.target
        return "Locked on."


@frozen
class Jam(Check):
    target: ShipName

    def deed(self, fight: Fight) -> str:
        return f"tries to jam {self.target}"

    def dms(self, fight: Fight) -> list[DM]:
        return sensor_dms(fight, fight.vessels[self.ship], self.who, Task.JAM)

    def outcome(self, fight: Fight, effect: int) -> str:
        if effect < 0:
            return "It has no effect."
        fight.vessels[self.ship].jams[self.who] = self.target
        return f"Its attacks take {signed(fight.rules.dm.jammed.value)}."


def nearest_smart_salvo(fight: Fight, ship: str) -> int | None:
    incoming = [
        (salvo.arrives, number)
        for number, salvo in fight.salvos.items()
        if salvo.target == ship and salvo.kind is Ammunition.SMART_MISSILES
    ]
    return min(incoming)[1] if incoming else None


@frozen
class JamMissile(Check):
    stopped: Count = 0
    secret = False

    def run(self, fight: Fight) -> bool:
        is_threatened = nearest_smart_salvo(fight, self.ship) is not None
        return is_threatened and fight.vessels[self.ship].can_act(self.who)

    def deed(self, fight: Fight) -> str:
        return "tries to jam a smart missile"

    def dms(self, fight: Fight) -> list[DM]:
        dms = sensor_dms(fight, fight.vessels[self.ship], self.who, Task.JAM)
        dms.append(fight.rules.dm.jamming_missiles)
        return dms + for_each(fight.rules.dm.further_missile, self.stopped)

    def outcome(self, fight: Fight, effect: int) -> str:
        salvo = nearest_smart_salvo(fight, self.ship)
        if effect < 0 or salvo is None:
            return "It keeps coming."
        fight.note(Happened.SHOT_DOWN, self.ship, fight.salvos[salvo].ship, self.who)
        remove_missile(fight, salvo)
        fight.agenda.append(JamMissile(self.ship, self.who, self.stopped + 1))
        return "It goes astray."
