"""Where hits land, and what each does to the ship."""

from misjump.fields import ShipName
from misjump.frozen import frozen
from misjump.rules.combat.events import Happened
from misjump.rules.combat.rooms import room_of, the
from misjump.rules.combat.ruleset import DESTROYED, HitPlace, Hits, Layer
from misjump.rules.combat.state import Fight, Step
from misjump.rules.combat.steps import Roll
from misjump.rules.combat.vessel import Status, Vessel
from misjump.rules.combat.wounds import CrewHit, numbered, picked, room_hit
from misjump.rules.dice import Amount, Dice
from misjump.rules.ship import MountKind, System
from misjump.rules.words import counted

HIT_NAMES = {1: "single", 2: "double", 3: "triple"}
_MOUNT_KINDS = frozenset(MountKind)
_SYSTEMS = frozenset(System)


@frozen
class Location(Roll):
    hits: Hits
    internal: bool = False
    incidental = True
    secret = False

    def deed(self, fight: Fight) -> str:
        return f"takes a {HIT_NAMES[self.hits]} hit"

    def place(self, fight: Fight, total: int) -> str:
        vessel, row = fight.vessels[self.ship], fight.rules.location(total)
        if not self.internal and vessel.ship.tons < fight.rules.small_craft_under_tons:
            return row.small_craft
        return row.external if vessel.hull and not self.internal else row.internal

    def resolve(self, fight: Fight, total: int) -> str:
        place = self.place(fight, total)
        fight.agenda.append(Landing(self.ship, place, self.hits, total))
        fight.note(Happened.STRUCK, self.ship, part=place, amount=self.hits)
        if place in _MOUNT_KINDS:
            return f"It strikes a {place}."
        return f"It strikes {the(place) if place in _SYSTEMS else f'the {place}'}."


@frozen
class Landing(Roll):
    """Hits arrive at a place in the table. It waits only to pick one of several mounts."""

    place: HitPlace
    hits: Hits
    row: int
    incidental = True

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        if not vessel.fights:
            return False
        if self.place in _MOUNT_KINDS:
            mounts = self._mounts(fight)
            if len(mounts) > 1:
                return True
            self._strike(fight, mounts[0] if mounts else None)
        elif self.place in _SYSTEMS:
            is_lacking = self.place == System.J_DRIVE and not vessel.ship.jump
            self._strike(fight, None if is_lacking else self.place)
        elif self.place == Layer.CREW:
            fight.next([CrewHit(self.ship)] * self.hits)
        else:
            self._wear(fight, vessel)
        return False

    def deed(self, fight: Fight) -> str:
        return f"finds which {self.place} is hit ({numbered(self._mounts(fight))})"

    def dice(self, fight: Fight) -> Dice:
        return Dice(1, len(self._mounts(fight)))

    def resolve(self, fight: Fight, total: int) -> str:
        mount = picked(self._mounts(fight), total)
        self._strike(fight, mount)
        return f"It is {mount}."

    def _mounts(self, fight: Fight) -> list[str]:
        return [m.name for m in fight.vessels[self.ship].ship.mounts if m.kind == self.place]

    def _pass_on(self, fight: Fight, place: str, hits: int) -> None:
        if hits:
            fight.agenda.append(Landing(self.ship, place, hits, self.row))

    def _wear(self, fight: Fight, vessel: Vessel) -> None:
        if self.place == Layer.ARMOUR:
            taken = min(self.hits, vessel.armour)
            left = vessel.armour = vessel.armour - taken
            self._pass_on(fight, Layer.HULL.value, self.hits - taken)
        elif self.place == Layer.HULL:
            taken = min(self.hits, vessel.hull)
            left = vessel.hull = vessel.hull - taken
            self._pass_on(fight, fight.rules.location(self.row).internal, self.hits - taken)
        else:
            taken = min(self.hits, vessel.structure)
            left = vessel.structure = vessel.structure - taken
        if taken:
            fight.tell(f"{self.ship} is down to {self.place} {left}.", vessel)
            fight.note(Happened.WORN, self.ship, part=self.place, amount=taken, left=left)
        if not vessel.structure:
            fight.retire(vessel, Status.DESTROYED)

    def _strike(self, fight: Fight, part: str | None) -> None:
        vessel, rules = fight.vessels[self.ship], fight.rules.systems[self.place]
        before = DESTROYED if part is None else vessel.hits.get(part, 0)
        taken = max(0, min(self.hits, DESTROYED - before))
        self._pass_on(fight, rules.then.value, self.hits - taken)
        if part is None or not taken:
            fight.tell(f"With nothing there to damage, it passes to the {rules.then}.", vessel)
            return
        # The bridge's first hit decides for itself who is hurt.
        is_first_on_bridge = part == System.BRIDGE and not before
        if part != System.SENSORS and not is_first_on_bridge:
            fight.next(room_hit(fight, vessel, room_of(part)))
        fight.next([step for _ in range(taken) for step in damage(fight, vessel, part, self.place)])


def damage(fight: Fight, vessel: Vessel, part: str, kind: str) -> list[Step]:
    """Put one more hit on a system or a mount. Returns the rolls that this calls for."""
    hits = vessel.hits[part] = vessel.hits.get(part, 0) + 1
    if fight.keeps_log:
        effect = fight.rules.systems[kind].effects[hits - 1]
        text = f"{vessel.name} now has {counted(hits, 'hit')} on {the(part)}: {effect}."
        fight.tell(text, vessel)
        fight.note(Happened.DAMAGED, vessel.name, part=part, amount=hits)
    match kind, hits:
        case System.BRIDGE, 1:
            return [CrewHit(vessel.name, bridge=True)]
        case System.POWER_PLANT, 2:
            return [CrewHit(vessel.name, radiation=True)]
        case System.FUEL, 1:
            return [FuelLeak(vessel.name)]
        case System.FUEL, 2:
            return [FuelLoss(vessel.name)]
        case System.FUEL, _:
            vessel.fuel = 0.0
        case System.HOLD, 1 | 2:
            return [CargoLoss(vessel.name)]
        case System.HOLD, _:
            vessel.cargo_lost = 100
    return []


@frozen
class HalfHit(Step):
    ship: ShipName

    def run(self, fight: Fight) -> bool:
        vessel, drive = fight.vessels[self.ship], System.M_DRIVE.value
        vessel.half_hit = not vessel.half_hit
        if not vessel.half_hit and vessel.hits.get(drive, 0) < DESTROYED:
            vessel.hits_from_pushing += 1
            damage(fight, vessel, drive, drive)
        return False


class _Loss(Roll):
    incidental = True

    def amount(self, fight: Fight) -> Amount:
        raise NotImplementedError

    def dice(self, fight: Fight) -> Dice:
        return self.amount(fight).dice

    def per_cent(self, fight: Fight, total: int) -> int:
        return min(100, max(0, self.amount(fight).of(total)))


class FuelLeak(_Loss):
    def amount(self, fight: Fight) -> Amount:
        return fight.rules.fuel_leak

    def deed(self, fight: Fight) -> str:
        return "springs a leak"

    def resolve(self, fight: Fight, total: int) -> str:
        tons = fight.vessels[self.ship].fuel_leak = max(0, self.amount(fight).of(total))
        return f"It loses {counted(tons, 'ton')} of fuel an hour."


class FuelLoss(_Loss):
    def amount(self, fight: Fight) -> Amount:
        return fight.rules.fuel_lost

    def deed(self, fight: Fight) -> str:
        return "loses fuel"

    def resolve(self, fight: Fight, total: int) -> str:
        vessel, lost = fight.vessels[self.ship], self.per_cent(fight, total)
        vessel.fuel = round(vessel.fuel * (100 - lost) / 100, 2)
        return f"{lost}% is gone, leaving {counted(vessel.fuel, 'ton')}."


class CargoLoss(_Loss):
    def amount(self, fight: Fight) -> Amount:
        return fight.rules.cargo_lost

    def deed(self, fight: Fight) -> str:
        return "loses cargo"

    def resolve(self, fight: Fight, total: int) -> str:
        vessel, lost = fight.vessels[self.ship], self.per_cent(fight, total)
        vessel.cargo_lost += round((100 - vessel.cargo_lost) * lost / 100)
        return f"{lost}% of what was left is gone, {vessel.cargo_lost}% in all."
