"""A sensible way to play any ship, for the enemy that plays itself and for trial battles."""

from misjump.rules.checks import total_dm
from misjump.rules.combat import health
from misjump.rules.combat.answers import Action, Decision, Deed, PointDefence, Restore, TakeWound
from misjump.rules.combat.defences import Defend
from misjump.rules.combat.duties import nearest_smart_salvo, repair_refusal
from misjump.rules.combat.encounter import Shares
from misjump.rules.combat.free_moves import FreeMove
from misjump.rules.combat.goals import (
    best_missiles,
    cannot_fire,
    demands_surrender,
    is_adrift,
    is_beaten,
    lets_go,
    usable_weapons,
    wants,
    wants_to_run,
)
from misjump.rules.combat.goes import WAIT, Go
from misjump.rules.combat.idleness import work_for
from misjump.rules.combat.intent import Goal
from misjump.rules.combat.missiles import Declare, missiles_due
from misjump.rules.combat.mounts import can_fire, is_blind_at
from misjump.rules.combat.picks import Picking
from misjump.rules.combat.piloting import Helm, LineUp
from misjump.rules.combat.pools import Share, repairs_this_turn
from misjump.rules.combat.rooms import CO_PILOT, room_of
from misjump.rules.combat.ruleset import BANDS, Band, Task
from misjump.rules.combat.state import Fight
from misjump.rules.combat.steps import Question
from misjump.rules.combat.vessel import Split, Vessel
from misjump.rules.combat.wounds import Healing, Wound
from misjump.rules.ship import Role, System, Weapon

POLICY = (
    "Every ship makes for the range that suits its guns, fires on the nearest enemy, uses every "
    "defence it has, patches its worst damage and treats its wounded. It runs, yields, boards or "
    "lets an enemy go as its goal says. With no goal it runs once its hull is gone or it has "
    "nothing left to fire, and never yields. Nobody changes roles."
)
_SENSORS, _M_DRIVE = System.SENSORS.value, System.M_DRIVE.value
_RACK, _SANDCASTER = Weapon.MISSILE_RACK, Weapon.SANDCASTER
_HARMLESS = frozenset({System.HOLD, System.J_DRIVE, System.FUEL})
_NEEDED_TO_JUMP = frozenset({System.J_DRIVE, System.BRIDGE})
_PLACE = {band: place for place, band in enumerate(BANDS)}
_MISSILES_FOR_EACH_DEFENDER = 2


def decide(fight: Fight, step: Question) -> Decision:
    vessel = fight.vessels[step.ship]
    if isinstance(step, Go):
        return _ROLES[step.post.role](fight, vessel, step)
    if isinstance(step, Helm):
        return _split(fight, vessel, step)
    if isinstance(step, Defend):
        return step.against_heaviest(fight)
    if isinstance(step, Share):
        return _shares(fight, vessel)
    if isinstance(step, Declare):
        wanted = missiles_due(fight, step.ship) // _MISSILES_FOR_EACH_DEFENDER
        return PointDefence(step.ready(fight)[:wanted] if wanted else ())
    if isinstance(step, Wound):
        return TakeWound(health.higher_of_str_and_dex(vessel.crew[step.who].character))
    if isinstance(step, Healing):
        patient = vessel.crew[step.who].character
        return Restore(health.usual_shares(fight.rules, patient, step.points))
    if isinstance(step, FreeMove):
        return WAIT
    assert isinstance(step, Picking)
    return step.unattended(fight)


def _nearest(fight: Fight, vessel: Vessel) -> tuple[Vessel, Band] | None:
    foes = fight.foes(vessel)
    if len(foes) > 1:
        return min(foes, key=lambda foe: (_PLACE[foe[1]], foe[0].hull + foe[0].structure))
    return foes[0] if foes else None


def _best_band(fight: Fight, weapons: list[Weapon]) -> Band:
    """That of its first beam; for missiles alone, the longest that they cross soonest."""
    for weapon in weapons:
        if weapon is not _RACK:
            dms = fight.rules.range_dms[weapon]
            return max(dms, key=lambda band: dms[band].value)
    turns = fight.rules.missile_turns
    return min(reversed(list(turns)), key=turns.__getitem__)


def _split(fight: Fight, vessel: Vessel, helm: Helm) -> Split:
    thrust, nearest = vessel.thrust_to_split(fight.rules), _nearest(fight, vessel)
    can_dodge = not vessel.brief and vessel.holder(CO_PILOT) is not None
    if nearest is None:
        return Split(dodges=thrust * can_dodge)
    (foe, band), weapons = nearest, usable_weapons(vessel)
    threats = len(usable_weapons(foe)) if can_dodge else 0
    if wants_to_run(vessel):
        return _running(fight, vessel, foe, thrust, threats)
    is_boarding = wants(vessel, Goal.BOARD) and is_adrift(fight, foe)
    if lets_go(vessel, foe) or not (weapons or is_boarding):
        return Split(dodges=thrust * can_dodge)
    dodges = min(threats, (thrust + 1) // 2)
    closed = fight.gaps[fight.pair(vessel.name, foe.name)].closed
    here, best = _PLACE[band], 0 if is_boarding else _PLACE[_best_band(fight, weapons)]
    way = 1 if best < here else -1
    needed = sum(fight.rules.thrust_to_leave[BANDS[place]] for place in range(here, best, -way))
    # Already at the best range, it only makes up the ground that it has lost.
    closing = max(dodges - thrust, min(thrust - dodges, way * needed - closed))
    left = thrust - dodges - abs(closing)
    line_up: list[str] = []
    if left and helm.who and _helps(fight, vessel, helm.who, vessel.pilot_task(fight.rules)):
        mounts = (mount for mount in vessel.ship.mounts if can_fire(fight, vessel, mount))
        line_up = [m.name for m in mounts if isinstance(helm.line_up(vessel, m), LineUp)][:left]
    dodges += (left - len(line_up)) * can_dodge
    return Split({foe.name: closing}, dodges, tuple(line_up))


def _running(fight: Fight, vessel: Vessel, foe: Vessel, thrust: int, threats: int) -> Split:
    # Running from a faster ship gains nothing that a dodge would not.
    is_caught = thrust <= foe.thrust(fight.rules) and not wants(foe, Goal.DRIVE_OFF)
    dodges = min(thrust, threats) if is_caught else 0
    if vessel.intent is None:
        return Split({foe.name: dodges - thrust}, dodges)
    # She gets away only by gaining on them all.
    foes = [each for each, _ in fight.foes(vessel)]
    foes.sort(key=lambda each: each is not foe)
    each, spare = divmod(thrust - dodges, len(foes))
    return Split({one.name: -each - (n < spare) for n, one in enumerate(foes)}, dodges)


def _holds_fire(fight: Fight, vessel: Vessel, foe: Vessel) -> bool:
    if lets_go(vessel, foe) or (wants(foe, Goal.DRIVE_OFF) and lets_go(foe, vessel)):
        return True
    if demands_surrender(vessel, foe):
        return True
    return wants(vessel, Goal.BOARD) and is_adrift(fight, foe) and cannot_fire(foe)


def _helps(fight: Fight, vessel: Vessel, who: str, task: Task) -> bool:
    return total_dm(vessel.dms(fight.rules, who, task)) >= fight.rules.least_helpful_dm


def _shares(fight: Fight, vessel: Vessel) -> Shares:
    assert vessel.brief is not None
    guns = vessel.working_guns()
    is_needed = repairs_this_turn(fight, vessel) and _worst_damage(vessel)
    engineering = vessel.brief.second if is_needed else 0
    each, spare = divmod(vessel.brief.first + vessel.brief.second - engineering, len(guns) or 1)
    return Shares({gun: each + (n < spare) for n, gun in enumerate(guns)}, 0, engineering)


def _worst_damage(vessel: Vessel, room: str = "") -> str:
    """Of what can be patched. An Engineer in ``room`` prefers it to as bad a job elsewhere."""
    jobs = [
        (part not in _HARMLESS, hits, room_of(part) == room, part)
        for part, hits in vessel.hits.items()
        if not repair_refusal(vessel, part)
    ]
    return max(jobs)[-1] if jobs else ""


def _captain(fight: Fight, vessel: Vessel, go: Go) -> Action:
    if _helps(fight, vessel, go.who, Task.LEADERSHIP):
        for gun in vessel.working_guns():
            who = vessel.gunner(gun)
            if who and who != go.who and can_fire(fight, vessel, vessel.mount(gun)):
                return Action(Deed.LEADERSHIP, who)
    is_skilled = total_dm(vessel.dms(fight.rules, go.who, Task.TACTICS)) > 0
    return Action(Deed.TACTICS) if is_skilled else WAIT


def _gunner(fight: Fight, vessel: Vessel, go: Go) -> Action:
    nearest, mount = _nearest(fight, vessel), vessel.mount(go.post.room)
    if nearest is None or not vessel.works(mount.name):
        return WAIT
    (foe, band), rules = nearest, fight.rules
    if is_blind_at(vessel, band) or (vessel.intent and _holds_fire(fight, vessel, foe)):
        return WAIT
    beams = [
        weapon
        for weapon in mount.weapons
        if weapon is not _RACK and weapon is not _SANDCASTER and band in rules.range_dms[weapon]
    ]
    missiles = best_missiles(vessel, mount) if band in rules.missile_turns else None
    is_prize = wants(vessel, Goal.BOARD) and (not foe.hull or is_beaten(foe))
    if is_prize and not wants_to_run(vessel):
        # She wants her prize in one piece.
        beams, missiles = beams[:1], None if beams else missiles
    return Action(Deed.ATTACK, foe.name, tuple(beams), missiles) if beams or missiles else WAIT


def _engineer(fight: Fight, vessel: Vessel, go: Go) -> Action:
    room = vessel.crew[go.who].room if go.who else ""
    if part := vessel.hits and _worst_damage(vessel, room):
        if not go.who or room_of(part) == room:
            return Action(Deed.REPAIR, part)
        # A jump waits for its Engineer, who leaves the drives only if nothing else will do.
        is_jumping = vessel.players and fight.jump_out and not fight.jump_out.has_failed
        if not is_jumping or (not vessel.works(part) and part in _NEEDED_TO_JUMP):
            return _walk(vessel, go, room_of(part))
    is_sound = room == _M_DRIVE and _M_DRIVE not in vessel.hits and not vessel.half_hit
    if is_sound and not vessel.hull and _helps(fight, vessel, go.who, Task.PUSH):
        return Action(Deed.PUSH)
    return WAIT


def _medic(fight: Fight, vessel: Vessel, go: Go) -> Action:
    room = vessel.crew[go.who].room
    hurt = (vessel.crew[name] for name in work_for(fight, vessel, Role.MEDIC))
    patients = [(hand.room == room, hand.unconscious, hand.name) for hand in hurt]
    if not patients:
        return WAIT
    is_here, _, name = max(patients)
    return Action(Deed.FIRST_AID, name) if is_here else _walk(vessel, go, vessel.crew[name].room)


def _walk(vessel: Vessel, go: Go, room: str) -> Action:
    return WAIT if vessel.crew[go.who].has_acted else Action(Deed.MOVE, room)


def _sensors(fight: Fight, vessel: Vessel, go: Go) -> Action:
    if not (vessel.has_bridge and vessel.works(_SENSORS)):
        return WAIT
    if fight.salvos and nearest_smart_salvo(fight, vessel.name) is not None:
        return Action(Deed.JAM_MISSILES)
    nearest = _nearest(fight, vessel)
    if nearest is None:
        return WAIT
    foe = nearest[0]
    is_worth_a_lock = not foe.ship.stealth and vessel.working_guns()
    return Action(Deed.LOCK if is_worth_a_lock else Deed.JAM, foe.name)


_ROLES = {
    Role.CAPTAIN: _captain,
    Role.GUNNER: _gunner,
    Role.ENGINEER: _engineer,
    Role.MEDIC: _medic,
    Role.SENSORS: _sensors,
}
