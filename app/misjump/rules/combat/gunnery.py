"""A mount's attack, from the roll to hit to the hits that wait for the damage phase."""

from functools import cache
from operator import attrgetter

from misjump.fields import CrewName
from misjump.frozen import frozen
from misjump.rules.checks import DM
from misjump.rules.combat.answers import Action
from misjump.rules.combat.defences import SandCloud, ScreenRoll, missile_name
from misjump.rules.combat.events import Happened
from misjump.rules.combat.hits import HIT_NAMES, Location
from misjump.rules.combat.mounts import salvo_size
from misjump.rules.combat.ruleset import Harm
from misjump.rules.combat.state import Fight, Salvo, Shot, Step
from misjump.rules.combat.steps import Check, Roll
from misjump.rules.combat.task_dms import gunnery_task
from misjump.rules.combat.vessel import Vessel
from misjump.rules.combat.wounds import CrewHit
from misjump.rules.dice import Dice
from misjump.rules.ship import Ammunition, MountKind, Screen, Weapon
from misjump.rules.words import counted, sentence

_RACK, _SANDCASTER = Weapon.MISSILE_RACK, Weapon.SANDCASTER
_value = attrgetter("value")


def aim(vessel: Vessel, who: str, mount: str, action: Action) -> Shot:
    if sand := action.beams.count(_SANDCASTER):
        vessel.magazine[Ammunition.SAND] -= sand
    return Shot(vessel.name, action.target, mount, action.beams, action.missiles, who=who)


def open_fire(fight: Fight, shot: Shot) -> None:
    fight.shot = shot
    fight.agenda += (SHOT_OVER, Attack(shot.ship, shot.who))


class NextShot(Step):
    """Rolls a volley that has been answered, one mount after another."""

    def run(self, fight: Fight) -> bool:
        if fight.volley:
            fight.agenda.append(self)
            open_fire(fight, fight.volley.pop(0))
        return False


def attack_dms(fight: Fight, vessel: Vessel, who: str, mount: str, target: str) -> list[DM]:
    """Those on every weapon of the mount, so without range or a dodge."""
    rules = fight.rules
    dms = vessel.dms(rules, who, gunnery_task(vessel.mount(mount)), mount)
    if lined_up := vessel.lined_up.get(mount):
        dms.append(DM("Lined up", lined_up))
    if target in vessel.locks.values():
        dms.append(rules.dm.locked_on)
    for other in fight.vessels.values():
        if other.jams and vessel.name in other.jams.values():
            dms.append(rules.dm.jammed)
            break
    if vessel.hits.get(mount):
        dms.append(rules.dm.damaged_mount)
    if not vessel.has_bridge:
        dms.append(rules.dm.disabled_bridge)
    return dms


class Attack(Check):
    """One roll for the mount. It shows the DMs of the beam that is likeliest to hit."""

    secret = False

    def run(self, fight: Fight) -> bool:
        shot = fight.attack
        if not (fight.vessels[self.ship].can_act(self.who) and fight.vessels[shot.target].fights):
            return False
        if not shot.beams and shot.ammunition is Ammunition.SMART_MISSILES:
            # They need the same whatever the launch, so there is nothing to roll.
            fight.tell(f"{self.ship} {self.deed(fight)}. {self.outcome(fight, 0)}")
            return False
        return True

    def deed(self, fight: Fight) -> str:
        return f"fires {fight.attack.mount} at {fight.attack.target}"

    def dms(self, fight: Fight) -> list[DM]:
        shot = fight.attack
        dms = attack_dms(fight, fight.vessels[self.ship], self.who, shot.mount, shot.target)
        if ranges := self._ranges(fight):
            dms.append(max(ranges.values(), key=_value))
            if shot.dodged:
                dms.append(fight.rules.dm.dodged)
        return dms

    def outcome(self, fight: Fight, effect: int) -> str:
        shot, ranges = fight.attack, self._ranges(fight)
        verdicts = []
        if ranges:
            effect -= max(map(_value, ranges.values()))
            hit = [beam for beam in shot.beams if beam in ranges and effect >= -ranges[beam].value]
            for beam in reversed(hit):
                strike(fight, self.who, beam)
            fight.note(Happened.FIRED, self.ship, shot.target, self.who, shot.mount, len(hit))
            verdicts.append(f"A hit with {weapon_list(tuple(hit))}." if hit else "A miss.")
            effect -= fight.rules.dm.dodged.value * shot.dodged
        if shot.ammunition:
            verdicts.append(self._launch(fight, shot.ammunition, effect))
        return " ".join(verdicts)

    def _ranges(self, fight: Fight) -> dict[Weapon, DM]:
        shot, table = fight.attack, fight.rules.range_dms
        band = fight.band(self.ship, shot.target)
        return {beam: table[beam][band] for beam in shot.beams if band and band in table[beam]}

    def _launch(self, fight: Fight, kind: Ammunition, effect: int) -> str:
        rules, shot, vessel = fight.rules, fight.attack, fight.vessels[self.ship]
        band = fight.band(self.ship, shot.target)
        count = salvo_size(fight, vessel, vessel.mount(shot.mount), kind)
        # The referee may have changed the range or the magazine since the order was given.
        if not count or band is None or band not in rules.missile_turns:
            return "No missile can be launched."
        needs = rules.missile_needs.at(effect, rules.missile_needs.rows[0][1])
        if kind is Ammunition.SMART_MISSILES:
            needs = rules.smart_missile_needs
        turns = rules.missile_turns[band]
        vessel.magazine[kind] -= count
        fight.salvos[max(fight.salvos, default=0) + 1] = Salvo(
            self.ship, shot.target, kind, count, needs, fight.turn, fight.turn + turns
        )
        fight.note(Happened.LAUNCHED, self.ship, shot.target, self.who, shot.mount, count)
        fight.tell(f"Each missile will need {needs}.", vessel)
        return f"{counted(count, missile_name(kind))} away, arriving in {counted(turns, 'turn')}."


def strike(fight: Fight, who: str, weapon: Weapon) -> None:
    """One beam, or the missile, of the attack under way has hit."""
    shot = fight.attack
    step = DamageRoll(shot.ship, who, weapon)
    fight.agenda.append(step)
    if shot.screened and step.is_screened(fight):
        fight.agenda.append(ScreenRoll(shot.target))
    if shot.sanded and step.harm(fight).sand:
        fight.agenda.append(SandCloud(shot.target))


@frozen
class DamageRoll(Roll):
    who: CrewName
    weapon: Weapon
    secret = False

    def run(self, fight: Fight) -> bool:
        damage = self.damage(fight)
        if isinstance(damage, Dice):
            return True
        verdict = self.resolve(fight, damage + sum(map(_value, self.dms(fight))))
        fight.tell(f"The {self.weapon} does {counted(damage, 'point')} before armour. {verdict}")
        return False

    def harm(self, fight: Fight) -> Harm:
        kind = fight.attack.ammunition
        if kind and self.weapon is _RACK:
            return fight.rules.missiles[kind]
        return fight.rules.beams[self.weapon]

    def is_screened(self, fight: Fight) -> bool:
        shot = fight.attack
        return shot.screened and self.harm(fight).screen in fight.vessels[shot.target].ship.screens

    def deed(self, fight: Fight) -> str:
        name = "missile" if self.weapon is _RACK else self.weapon
        return f"rolls {name} damage on {fight.attack.target}"

    def dice(self, fight: Fight) -> Dice:
        damage = self.damage(fight)
        assert isinstance(damage, Dice)
        return damage

    def dms(self, fight: Fight) -> list[DM]:
        shot, harm = fight.attack, self.harm(fight)
        target = fight.vessels[shot.target]
        dms = [DM("Sand and screens", -shot.stopped)] if shot.stopped else []
        if target.armour and not harm.meson:
            dms.append(DM("Armour", -target.armour))
        if harm.laser and target.ship.reflec:
            dms.append(DM("Reflec", -fight.rules.reflec_armour))
        return dms

    def shows_figures(self, fight: Fight) -> bool:
        return fight.vessels[fight.attack.target].players

    def resolve(self, fight: Fight, total: int) -> str:
        shot, harm = fight.attack, self.harm(fight)
        shot.stopped = 0
        hits = fight.rules.hits_from(total)
        fight.damage_to_come += [Location(shot.target, each, harm.meson) for each in hits]
        news = hit_list(hits)
        is_damped = self.is_screened(fight) and harm.screen is Screen.NUCLEAR_DAMPER
        if harm.radiation and not is_damped:
            armour = 0 if harm.meson else fight.vessels[shot.target].armour
            fight.damage_to_come.append(CrewHit(shot.target, True, armour))
            news += ", with radiation"
        shot.results += (news,)
        return f"{sentence(news)}."

    def damage(self, fight: Fight) -> Dice | int:
        harm, mount = self.harm(fight), fight.attack.mount
        if harm.bay_damage is None:
            return harm.damage
        is_bay = mount and fight.vessels[self.ship].mount(mount).kind is MountKind.BAY
        return harm.bay_damage if is_bay else harm.damage


class ShotOver(Step):
    def run(self, fight: Fight) -> bool:
        fight.shot = None
        return False


SHOT_OVER = ShotOver()


@cache
def weapon_list(weapons: tuple[Weapon, ...]) -> str:
    """``2 beam lasers and 1 pulse laser``"""
    return " and ".join(counted(weapons.count(each), each) for each in dict.fromkeys(weapons))


@cache
def hit_list(hits: tuple[int, ...]) -> str:
    sizes = dict.fromkeys(hits)
    return " and ".join(counted(hits.count(n), f"{HIT_NAMES[n]} hit") for n in sizes) or "no damage"
