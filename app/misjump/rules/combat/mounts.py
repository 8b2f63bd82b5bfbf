"""What a mount can fire just now, and why not."""

from collections import Counter

from misjump.rules.combat.answers import Action
from misjump.rules.combat.ruleset import Band
from misjump.rules.combat.state import Fight
from misjump.rules.combat.vessel import Vessel
from misjump.rules.ship import Ammunition, Mount, System, Weapon

_SENSORS, _RACK, _SANDCASTER = System.SENSORS.value, Weapon.MISSILE_RACK, Weapon.SANDCASTER


def is_blind_at(vessel: Vessel, band: Band) -> bool:
    return not vessel.works(_SENSORS) and band is not Band.ADJACENT


def attack_refusal(fight: Fight, vessel: Vessel, mount: Mount, action: Action) -> str:
    band = fight.band(vessel.name, action.target)
    if band is None or not fight.vessels[action.target].fights:
        return f"{action.target} is not an enemy in range"
    if not vessel.works(mount.name):
        return f"{mount.name} is out of action"
    if is_blind_at(vessel, band):
        return "with the sensors out, only an Adjacent ship can be attacked"
    if not (action.beams or action.missiles):
        return f"{mount.name} has no weapon to fire"
    if Counter(action.beams) - Counter(mount.weapons) or _RACK in action.beams:
        return f"{mount.name} does not have those weapons"
    for beam in action.beams:
        if band not in fight.rules.range_dms[beam]:
            return f"a {beam} cannot fire at {band.title()} range"
    if action.beams.count(_SANDCASTER) > vessel.magazine.get(Ammunition.SAND, 0):
        return "there are too few sand canisters"
    return _launch_refusal(fight, vessel, mount, action.missiles, band) if action.missiles else ""


def can_fire(fight: Fight, vessel: Vessel, mount: Mount) -> bool:
    """Whether any attack at all is open to it."""
    if not vessel.works(mount.name):
        return False
    rules, magazine = fight.rules, vessel.magazine
    for _, band in fight.foes(vessel):
        for weapon in () if is_blind_at(vessel, band) else mount.weapons:
            if weapon is _RACK:
                if band in rules.missile_turns and any(map(magazine.get, rules.missiles)):
                    return True
            elif band in rules.range_dms[weapon] and (
                weapon is not _SANDCASTER or magazine.get(Ammunition.SAND)
            ):
                return True
    return False


def why_silent(fight: Fight, vessel: Vessel, mount: Mount) -> str:
    """In a few words, why no attack is open to it; empty if one is."""
    if can_fire(fight, vessel, mount):
        return ""
    if not mount.weapons:
        return "no weapons"
    if not vessel.works(mount.name):
        return f"{mount.name} disabled"
    if not vessel.works(_SENSORS):
        return "sensors disabled"
    is_loaded = {
        _RACK: any(map(vessel.magazine.get, fight.rules.missiles)),
        _SANDCASTER: vessel.magazine.get(Ammunition.SAND),
    }
    has_shot = any(is_loaded.get(weapon, True) for weapon in mount.weapons)
    return "nothing in range" if has_shot else "no ammunition"


def empty_guns(fight: Fight, vessel: Vessel) -> list[str]:
    """The mounts that could fire, had they a Gunner."""
    mounts = (mount for mount in vessel.ship.mounts if vessel.gunner(mount.name) is None)
    return [mount.name for mount in mounts if can_fire(fight, vessel, mount)]


def _launch_refusal(
    fight: Fight, vessel: Vessel, mount: Mount, kind: Ammunition, band: Band
) -> str:
    if _RACK not in mount.weapons or kind not in fight.rules.missiles:
        return f"{mount.name} cannot launch {kind}"
    if band not in fight.rules.missile_turns:
        return f"missiles cannot be launched at {band.title()} range"
    return "" if vessel.magazine.get(kind) else f"there are no {kind} left"


def salvo_size(fight: Fight, vessel: Vessel, mount: Mount, kind: Ammunition) -> int:
    racks = mount.weapons.count(_RACK) * fight.rules.missiles_per_rack[mount.kind]
    return min(racks, vessel.magazine.get(kind, 0))


def ways_to_fire(
    fight: Fight, vessel: Vessel, mount: Mount
) -> list[tuple[tuple[Weapon, ...], Ammunition | None]]:
    """Those that are worth a button: the beams, and the kind of missile."""
    sand = tuple(weapon for weapon in mount.weapons if weapon is _SANDCASTER)
    beams = tuple(each for each in mount.weapons if each in fight.rules.beams and each not in sand)
    # One kind alone matters where the other cannot reach.
    kinds = [(each,) * beams.count(each) for each in dict.fromkeys(beams)]
    volleys = [each for each in dict.fromkeys((beams, *kinds, beams + sand)) if each]
    aboard = [kind for kind in fight.rules.missiles if vessel.magazine.get(kind)]
    missiles = (aboard or [Ammunition.MISSILES]) if _RACK in mount.weapons else []
    return [
        *((beams, kind) for kind in missiles if beams),
        *((volley, None) for volley in volleys),
        *(((), kind) for kind in missiles),
    ] or [((), None)]
