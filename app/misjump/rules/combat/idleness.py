"""Whether a role has anything to do this turn. One that has nothing is passed over."""

from misjump.rules.combat import duties
from misjump.rules.combat.mounts import can_fire, empty_guns
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.combat.state import Fight
from misjump.rules.combat.vessel import Vessel
from misjump.rules.combat.wounds import first_aid_times
from misjump.rules.posts import Post
from misjump.rules.ship import Role, System


def work_for(fight: Fight, vessel: Vessel, role: Role) -> list[str]:
    """A Medic's patients or an Engineer's repairs, wherever aboard they are."""
    if role is Role.MEDIC:
        crew = vessel.crew.items()
        return [name for name, hand in crew if hand.untreated and first_aid_times(fight, hand)]
    if role is Role.ENGINEER:
        return [part for part in vessel.hits if not duties.repair_refusal(vessel, part)]
    return []


def gun_at_hand(fight: Fight, vessel: Vessel, who: str) -> Post | None:
    """The empty seat of the mount in which they stand, if they could still fire it this turn."""
    hand = vessel.crew[who]
    if hand.has_acted or all(mount.name != hand.room for mount in vessel.ship.mounts):
        return None
    seat = Post(Role.GUNNER, hand.room)
    return seat if seat not in vessel.used and hand.room in empty_guns(fight, vessel) else None


def is_idle(fight: Fight, vessel: Vessel, who: str, post: Post) -> bool:
    """Whether their role gives them nothing to do, so that their go is passed over."""
    match post.role:
        case Role.GUNNER:
            return not can_fire(fight, vessel, vessel.mount(post.room))
        case Role.SENSORS:
            if not (vessel.has_bridge and vessel.works(System.SENSORS)):
                return True
            return not fight.foes(vessel) and duties.nearest_smart_salvo(fight, vessel.name) is None
        case Role.MEDIC:
            return not _has_work(fight, vessel, who, post.role)
        case Role.ENGINEER:
            is_at_drive = vessel.crew[who].room == System.M_DRIVE
            can_push = is_at_drive and vessel.hits.get(System.M_DRIVE, 0) < DESTROYED
            return not (can_push or _has_work(fight, vessel, who, post.role))
    return False


def _has_work(fight: Fight, vessel: Vessel, who: str, role: Role) -> bool:
    return bool(work_for(fight, vessel, role) or gun_at_hand(fight, vessel, who))
