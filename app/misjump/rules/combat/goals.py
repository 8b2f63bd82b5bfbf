"""What comes of a ship's intent: when she runs, gets away, yields or boards."""

from misjump.rules.combat.intent import BreakingPoint, Goal
from misjump.rules.combat.ruleset import DESTROYED, Band
from misjump.rules.combat.state import Fight
from misjump.rules.combat.vessel import Status, Vessel
from misjump.rules.ship import Ammunition, Mount, System, Weapon
from misjump.rules.words import counted

_RACK, _SANDCASTER = Weapon.MISSILE_RACK, Weapon.SANDCASTER
_SENSORS, _J_DRIVE = System.SENSORS.value, System.J_DRIVE.value
_BEST_FIRST = (Ammunition.NUCLEAR_MISSILES, Ammunition.SMART_MISSILES, Ammunition.MISSILES)
_NEVER = BreakingPoint.NEVER


def best_missiles(vessel: Vessel, mount: Mount) -> Ammunition | None:
    if _RACK in mount.weapons:
        for kind in _BEST_FIRST:
            if vessel.magazine.get(kind):
                return kind
    return None


def usable_weapons(vessel: Vessel) -> list[Weapon]:
    """Those that could do harm, and that someone is there to fire."""
    return [
        weapon
        for mount in vessel.ship.mounts
        if vessel.works(mount.name) and vessel.gunner(mount.name) is not None
        for weapon in mount.weapons
        if weapon is not _SANDCASTER and (weapon is not _RACK or best_missiles(vessel, mount))
    ]


def cannot_fire(vessel: Vessel) -> bool:
    return vessel.hits.get(_SENSORS, 0) >= DESTROYED or not usable_weapons(vessel)


def is_adrift(fight: Fight, vessel: Vessel) -> bool:
    return not (vessel.has_bridge and vessel.thrust(fight.rules))


def is_beaten(vessel: Vessel) -> bool:
    """She cannot fight back, or another volley could wreck her."""
    is_silent = not vessel.works(_SENSORS) or cannot_fire(vessel)
    return is_silent or has_reached(vessel, BreakingPoint.HALF_STRUCTURE)


def demands_surrender(vessel: Vessel, foe: Vessel) -> bool:
    """A boarder does, of the players' beaten ship, and again whenever it is nearer to a wreck."""
    if not (foe.players and wants(vessel, Goal.BOARD)):
        return False
    is_due = foe.refused_surrender_at is None or foe.structure < foe.refused_surrender_at
    return is_due and is_beaten(foe) and not (wants_to_run(vessel) or cannot_fire(vessel))


def has_reached(vessel: Vessel, point: BreakingPoint) -> bool:
    ship = vessel.ship
    match point:
        case BreakingPoint.NEVER:
            return False
        case BreakingPoint.HALF_STRUCTURE:
            return 2 * vessel.structure <= ship.structure
        case BreakingPoint.STRUCTURE:
            return vessel.structure < ship.structure
        case BreakingPoint.HULL if ship.hull:
            return not vessel.hull
        case BreakingPoint.HALF_HULL if ship.hull:
            return 2 * vessel.hull <= ship.hull
    # A craft too small to have hull points reaches those two at her first damage.
    was = ship.damage
    had = ship.hull + ship.structure + ship.armour - was.hull - was.structure - was.armour
    has = vessel.hull + vessel.structure + vessel.armour
    return has < had or sum(vessel.hits.values()) > sum(was.hits.values())


def wants_to_run(vessel: Vessel) -> bool:
    intent = vessel.intent
    if intent is None:
        return bool(vessel.ship.hull and not vessel.hull) or cannot_fire(vessel)
    if intent.goal is Goal.GET_AWAY or has_reached(vessel, intent.runs):
        return True
    return intent.runs is not _NEVER and cannot_fire(vessel)


def wants(vessel: Vessel, goal: Goal) -> bool:
    return vessel.intent is not None and vessel.intent.goal is goal


def lets_go(vessel: Vessel, foe: Vessel) -> bool:
    """She neither chases nor fires on that ship, which is leaving as she wanted."""
    if not wants(vessel, Goal.DRIVE_OFF) or foe.last_split is None:
        return False
    split = foe.last_split
    if not foe.has_bridge or split.closing.get(vessel.name, 0) >= 0:
        return False
    # With no goal to go by, a ship is running only if her Pilot does nothing else.
    return wants_to_run(foe) if foe.intent else -sum(split.closing.values()) == split.spent


def why_she_yields(fight: Fight, vessel: Vessel) -> str:
    """Empty while she fights on."""
    intent = vessel.intent
    if intent is None or intent.yields is _NEVER:
        return ""
    if has_reached(vessel, intent.yields):
        return f"She yields {intent.yields.words}"
    if is_adrift(fight, vessel) and (wants_to_run(vessel) or cannot_fire(vessel)):
        return "She is beaten, and cannot run"
    return ""


def prize_alongside(fight: Fight, vessel: Vessel) -> Vessel | None:
    """The ship that a boarder has caught."""
    if not wants(vessel, Goal.BOARD) or vessel.docked_with or wants_to_run(vessel):
        return None
    near = (foe for foe, band in fight.foes(vessel) if band is Band.ADJACENT)
    return next((foe for foe in near if is_adrift(fight, foe) and not foe.docked_with), None)


def count_running(fight: Fight, vessel: Vessel) -> None:
    """At the end of a turn: a ship that has run for long enough is gone."""
    foes = [foe for foe, _ in fight.foes(vessel)]
    is_running = wants_to_run(vessel) if vessel.intent else all(lets_go(f, vessel) for f in foes)
    if not (foes and is_running):
        vessel.turns_running = vessel.turns_gaining = 0
        return
    if not vessel.turns_running:
        fight.tell(f"{vessel.name} is running.")
    is_gaining = all(
        vessel.closing.get(foe.name, 0) + foe.closing.get(vessel.name, 0) < 0 for foe in foes
    )
    vessel.turns_running += 1
    vessel.turns_gaining = (vessel.turns_gaining + 1) * is_gaining
    if vessel.turns_gaining >= fight.rules.turns_to_get_away:
        fight.retire(vessel, Status.ESCAPED)
    elif vessel.intent and turns_to_jump(fight, vessel) == 0:
        fight.retire(vessel, Status.JUMPED)


def turns_to_jump(fight: Fight, vessel: Vessel) -> int | None:
    """For a ship that runs by her intent, and makes no rolls for it. None if she cannot jump."""
    ship, rules = vessel.ship, fight.rules
    has_fuel = vessel.fuel >= round(rules.fuel_to_jump_away * ship.tons, 3)
    if not (ship.jump and has_fuel and vessel.has_bridge and vessel.works(_J_DRIVE)):
        return None
    return max(0, rules.turns_to_jump_away - vessel.turns_running, fight.limit.turns)


def running_words(fight: Fight, vessel: Vessel) -> str:
    """For the referee: how near a running ship is to being gone. Empty for any other."""
    if fight.ending or not (vessel.fights and vessel.turns_running):
        return ""
    ways = {}
    if vessel.turns_gaining:
        ways["gets away"] = fight.rules.turns_to_get_away - vessel.turns_gaining
    if vessel.intent and (turns := turns_to_jump(fight, vessel)) is not None:
        ways["jumps"] = turns
    soonest = min(ways, key=ways.__getitem__, default="")
    return f"Running: {soonest} in {counted(ways[soonest], 'turn')}" if soonest else "Running"
