"""Missiles as they arrive: point defence, then each one's roll to hit."""

from misjump.fields import Count, MountName
from misjump.frozen import frozen
from misjump.rules.checks import DM
from misjump.rules.combat.answers import PointDefence
from misjump.rules.combat.asks import PointDefenceAsk
from misjump.rules.combat.defences import React, missile_name, option
from misjump.rules.combat.events import Happened
from misjump.rules.combat.gunnery import SHOT_OVER, strike
from misjump.rules.combat.ruleset import Task
from misjump.rules.combat.state import Fight, Shot, Step
from misjump.rules.combat.steps import Check, Choice, Roll, missiles_of
from misjump.rules.combat.task_dms import for_each
from misjump.rules.combat.vessel import Order, Vessel
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Mount, MountKind, Role, Weapon
from misjump.rules.words import counted


def missiles_due(fight: Fight, ship: str) -> int:
    salvos = fight.salvos.values()
    return sum(
        each.missiles for each in salvos if each.target == ship and each.arrives <= fight.turn
    )


def remove_missile(fight: Fight, number: int) -> None:
    salvo = fight.salvos[number]
    if salvo.missiles > 1 or salvo.missed:
        fight.salvos[number] = salvo._replace(missiles=salvo.missiles - 1)
    else:
        del fight.salvos[number]


def _defender(fight: Fight, vessel: Vessel, mount: Mount, salvo: int = 0) -> "ShootDown | str":
    """The check that this mount's point defence would be, or why it can stand none."""
    if fight.rules.lasers.isdisjoint(mount.weapons) or mount.kind is not MountKind.TURRET:
        return "only a turret with a laser can stand point defence"
    if not vessel.works(mount.name):
        return f"{mount.name} is out of action"
    who = vessel.gunner(mount.name)
    return "it has no Gunner" if who is None else ShootDown(vessel.name, who, mount.name, salvo)


class Declare(Choice[PointDefence]):
    answered_by = PointDefence

    def run(self, fight: Fight) -> bool:
        vessel = fight.vessels[self.ship]
        if not (missiles_due(fight, self.ship) and (ready := self.ready(fight))):
            return False
        if vessel.orders.point_defence is Order.ALWAYS:
            self.take(fight, PointDefence(ready))
        return vessel.orders.point_defence is Order.ASK

    def ready(self, fight: Fight) -> tuple[str, ...]:
        vessel = fight.vessels[self.ship]
        mounts = vessel.ship.mounts
        return tuple(m.name for m in mounts if isinstance(_defender(fight, vessel, m), ShootDown))

    def ask(self, fight: Fight) -> PointDefenceAsk:
        vessel, due = fight.vessels[self.ship], missiles_due(fight, self.ship)
        mounts = tuple(
            option(fight, mount.name, mount.name, _defender(fight, vessel, mount))
            for mount in vessel.ship.mounts
        )
        title = f"{counted(due, 'missile')} will reach {self.ship} this turn"
        return PointDefenceAsk(*self.heading(fight, title), due, mounts)

    def refusal(self, fight: Fight, answer: PointDefence) -> str:
        reasons = {each.name: each.why_not for each in self.ask(fight).mounts}
        unknown = f"{self.ship} has no such mount"
        return next(filter(None, (reasons.get(mount, unknown) for mount in answer.mounts)), "")

    def take(self, fight: Fight, answer: PointDefence) -> None:
        vessel = fight.vessels[self.ship]
        vessel.point_defence = tuple(dict.fromkeys(answer.mounts))
        for mount in vessel.point_defence:
            post = Post(Role.GUNNER, mount)
            vessel.used.add(post)
            if who := vessel.holder(post):
                vessel.crew[who].has_acted = True
            fight.tell(f"{mount} of {self.ship} stands point defence.", vessel)


@frozen
class Arrival(Step):
    salvo: Count

    def run(self, fight: Fight) -> bool:
        if salvo := fight.salvos.get(self.salvo):
            target = fight.vessels[salvo.target]
            fight.passed_up = ()
            fight.agenda.append(NextMissile(self.salvo))
            guns = (
                _defender(fight, target, target.mount(m), self.salvo) for m in target.point_defence
            )
            fight.next(gun for gun in guns if isinstance(gun, ShootDown))
        return False


@frozen
class ShootDown(Check):
    mount: MountName
    salvo: Count
    stopped: Count = 0
    secret = False

    def run(self, fight: Fight) -> bool:
        return self.salvo in fight.salvos and fight.vessels[self.ship].can_act(self.who)

    def deed(self, fight: Fight) -> str:
        return f"fires {self.mount} at a missile"

    def dms(self, fight: Fight) -> list[DM]:
        dms = fight.vessels[self.ship].dms(fight.rules, self.who, Task.TURRET, self.mount)
        return dms + for_each(fight.rules.dm.further_missile, self.stopped)

    def outcome(self, fight: Fight, effect: int) -> str:
        if effect < 0:
            return "A miss."
        fight.note(Happened.SHOT_DOWN, self.ship, fight.salvos[self.salvo].ship, self.who)
        remove_missile(fight, self.salvo)
        fight.agenda.append(
            ShootDown(self.ship, self.who, self.mount, self.salvo, self.stopped + 1)
        )
        return "It is shot down."


@frozen
class NextMissile(Step):
    salvo: Count

    def run(self, fight: Fight) -> bool:
        salvo = fight.salvos.get(self.salvo)
        if salvo is None or salvo.arrives > fight.turn:
            return False
        if salvo.missiles:
            counter = missiles_of(salvo.ship)
            fight.thrown[counter] = fight.thrown.get(counter, 0) + 1
            fight.shot = Shot(
                salvo.ship, salvo.target, ammunition=salvo.kind, answered=fight.passed_up
            )
            fight.agenda += (self, SHOT_OVER, Impact(salvo.ship, self.salvo), React(salvo.target))
        else:
            again = salvo._replace(missiles=salvo.missed, missed=0, arrives=fight.turn + 1)
            fight.salvos[self.salvo] = again
        return False


@frozen
class Impact(Roll):
    salvo: Count
    secret = False

    def run(self, fight: Fight) -> bool:
        return self.salvo in fight.salvos

    def deed(self, fight: Fight) -> str:
        salvo = fight.salvos[self.salvo]
        return f"rolls to hit {salvo.target} with a {missile_name(salvo.kind)}"

    def dms(self, fight: Fight) -> list[DM]:
        return [fight.rules.dm.dodged] if fight.attack.dodged else []

    def needs(self, fight: Fight) -> int:
        return fight.salvos[self.salvo].needs

    def resolve(self, fight: Fight, total: int) -> str:
        salvo = fight.salvos[self.salvo]
        has_fuel = fight.turn - salvo.launched < fight.rules.smart_missile_turns
        fight.note(Happened.MISSILE, salvo.ship, salvo.target, amount=int(total >= salvo.needs))
        if total >= salvo.needs:
            strike(fight, "", Weapon.MISSILE_RACK)
            verdict = "A hit."
        elif salvo.kind is Ammunition.SMART_MISSILES and has_fuel:
            fight.salvos[self.salvo] = salvo._replace(missed=salvo.missed + 1)
            verdict = "A miss. It comes round for another try."
        else:
            verdict = "A miss."
        remove_missile(fight, self.salvo)
        return verdict
